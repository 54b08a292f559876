//! What people do in place of a move, and how often. The shares are estimates: nobody's turning was recorded.

use std::sync::LazyLock;

use serde::Serialize;

use crate::cube::{Layers, Move, Size, Stickers, Turn};

/// How a move went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WrongMoveKind {
    /// A quarter turn the other way. `moves` is that turn.
    WrongWay,
    /// A quarter turn, either way, for a half turn. `moves` is that turn.
    QuarterForHalf,
    /// A quarter turn made twice, which is the same as a half turn for it. `moves` is the move twice.
    MadeTwice,
    /// Another face or other layers, by any amount. `moves` is that turn.
    WrongFace,
    /// On a 4×4×4, the right turn of too many or too few layers, such as one for two. `moves` is that turn.
    WrongLayers,
    /// The move was left out, or was a half turn made twice. `moves` is empty.
    LeftOut,
    /// The cube was held another way from this move on. `moves` is one or two rotations, then the move.
    WrongHold,
    /// The person stopped before this move. Each move from there to the last one made is listed. `moves` is empty.
    Behind,
    /// The person went on past the last move made. `moves` is that move, then the further ones.
    Ahead,
    /// A wrong turn was made for the next move. `moves` is the last move made, then what was done for the next.
    WrongNextMove,
}

/// What was done in place of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WrongMove {
    /// The index of the move that was meant.
    pub at: usize,
    /// How it went wrong.
    pub kind: WrongMoveKind,
    /// What was done, named as the cube was then held.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub moves: Vec<Move>,
}

/// The layers that can turn with a face of a 4×4×4, and how readily each is turned by mistake.
const DEPTHS: [(Layers, f64); 4] =
    [(Layers::Face, 6.0), (Layers::Wide, 6.0), (Layers::Inner, 1.0), (Layers::Three, 1.0)];
/// How often that happens, against 1 for all other kinds together.
const LAYERS_SHARE: f64 = 0.3;

/// The ways to make `meant` wrongly, each with its share. The shares add up to 1.
pub fn replacements(size: Size, at: usize, meant: Move) -> Vec<(WrongMove, f64)> {
    use WrongMoveKind::{LeftOut, MadeTwice, QuarterForHalf, WrongFace, WrongHold, WrongLayers, WrongWay};
    let mut all = Vec::new();
    let mut add = |kind, share: f64, ways: Vec<(Vec<Move>, f64)>| {
        let total: f64 = ways.iter().map(|(_, weight)| weight).sum();
        all.extend(
            ways.into_iter().map(|(moves, weight)| (WrongMove { at, kind, moves }, share * weight / total)),
        );
    };
    let only = |moves: &[Move]| vec![(moves.to_vec(), 1.0)];
    if is_half(meant) {
        let quarter = Move::new(Turn::new(meant.turn().face(), 1), meant.layers());
        add(QuarterForHalf, 0.3, [only(&[quarter]), only(&[quarter.inverse()])].concat());
        add(LeftOut, 0.25, only(&[]));
    } else {
        add(WrongWay, 0.22, only(&[meant.inverse()]));
        add(MadeTwice, 0.18, only(&[meant, meant]));
        add(LeftOut, 0.15, only(&[]));
    }
    let is_other_face = |other: &Move| match other.layers() == meant.layers() {
        true => other.turn().face() != meant.turn().face(),
        false => other.layers() == Layers::Face,
    };
    let by_amount = |other: Move| (vec![other], if is_half(other) == is_half(meant) { 2.0 } else { 1.0 });
    add(WrongFace, 0.25, Move::all(size).filter(is_other_face).map(by_amount).collect());
    let by_length =
        |hold: &Vec<Move>| ([hold, &[meant][..]].concat(), if hold.len() == 1 { 3.0 } else { 1.0 });
    add(WrongHold, 0.2, OTHER_HOLDS.iter().map(by_length).collect());
    if size == Size::Four && DEPTHS.iter().any(|&(layers, _)| layers == meant.layers()) {
        let others = DEPTHS.iter().filter(|&&(layers, _)| layers != meant.layers());
        let ways = others.map(|&(layers, weight)| (vec![Move::new(meant.turn(), layers)], weight));
        add(WrongLayers, LAYERS_SHARE, ways.collect());
        all.iter_mut().for_each(|(_, share)| *share /= 1.0 + LAYERS_SHARE);
    }
    all
}

/// The wrong turns for `next`, each with its share. Someone who notices one has not yet counted that move as made, so it
/// is listed as part of `last`, the move at `at`.
pub fn wrong_next_moves(
    size: Size,
    at: usize,
    last: Move,
    next: Move,
) -> impl Iterator<Item = (WrongMove, f64)> {
    use WrongMoveKind::{LeftOut, WrongHold, WrongNextMove};
    let turns = replacements(size, at, next)
        .into_iter()
        .filter(|(wrong, _)| !matches!(wrong.kind, LeftOut | WrongHold));
    turns.map(move |(wrong, share)| {
        (WrongMove { at, kind: WrongNextMove, moves: [&[last], &wrong.moves[..]].concat() }, share)
    })
}

fn is_half(each: Move) -> bool {
    each.turn().quarters() == 2
}

/// The fewest rotations that lead to each of the 23 other ways to hold a cube.
static OTHER_HOLDS: LazyLock<Vec<Vec<Move>>> = LazyLock::new(|| {
    let rotations = Vec::from_iter(Move::all(Size::Three).filter(|each| each.layers() == Layers::Whole));
    let singles = rotations.iter().map(|&only| vec![only]);
    let pairs = rotations.iter().flat_map(|&first| rotations.iter().map(move |&second| vec![first, second]));
    let mut reached = vec![Stickers::solved()];
    let is_new = |hold: &Vec<Move>| {
        let held = hold.iter().fold(Stickers::solved(), |cube, &each| cube.after(each));
        let is_new = !reached.contains(&held);
        reached.push(held);
        is_new
    };
    singles.chain(pairs).filter(is_new).collect()
});
