//! Brings one or two pieces of a 3×3×3 home by chaining triggers: short sequences, such as `R U R'`, that put back any solved
//! piece they move. A shortest solution would save few moves, and could not be explained to a learner.

use std::sync::OnceLock;

use super::held_cube::HeldCube;
use super::sequence::{Sequence, cost};
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Move, Size, Turn};

/// The most targets that a stage has.
const MAX_TARGETS: usize = 4;

/// The position of the first sticker of each of two pieces, which gives the piece's slot and orientation. A single
/// piece is listed twice.
type Positions = [u8; 2];

/// For every [`Positions`], the first trigger of the cheapest way home, if there is a way.
type NextTriggers = Vec<Option<u8>>;

pub struct Triggers {
    triggers: Vec<Sequence>,
    /// Computed on first use, for each target and each set of targets that are home.
    next_triggers: Vec<[OnceLock<NextTriggers>; 1 << MAX_TARGETS]>,
}

impl Triggers {
    /// Triggers with commas between them. `U*` stands for each of `U`, `U'` and `U2`.
    pub fn new(text: &str) -> Triggers {
        let expanded = text.split(", ").flat_map(|trigger| {
            let amounts = if trigger.contains('*') { &["", "'", "2"][..] } else { &[""] };
            amounts.iter().map(|amount| Sequence::parse(Size::Three, &trigger.replace('*', amount)))
        });
        Triggers { triggers: expanded.collect(), next_triggers: vec![Default::default(); MAX_TARGETS] }
    }

    /// The turns that take `pieces` home and leave the `preserved` stickers in place, if triggers can.
    /// `key` is the target's index and the bit set of targets that are home. The table is cached under it, so the same
    /// `key` must always come with the same `pieces` and `preserved`.
    pub fn solve_pieces(
        &self,
        held: &HeldCube,
        pieces: &[Vec<u8>],
        key: (usize, usize),
        preserved: impl FnOnce() -> Vec<u8>,
    ) -> Option<Sequence> {
        let home = [pieces[0][0], pieces[pieces.len() - 1][0]];
        let next_triggers =
            self.next_triggers[key.0][key.1].get_or_init(|| self.next_triggers_to(home, &preserved()));
        let (mut positions, mut moves) = (home.map(|sticker| held.position_of(sticker)), Vec::new());
        while positions != home {
            let trigger = &self.triggers[usize::from(next_triggers[index(positions)]?)];
            trigger.moves.iter().for_each(|&each| push_merged(&mut moves, each));
            positions = positions.map(|position| trigger.destination(position));
        }
        Some(Sequence::new(Size::Three, moves))
    }

    /// Bellman–Ford, over at most 576 pairs of positions.
    fn next_triggers_to(&self, home: Positions, preserved: &[u8]) -> NextTriggers {
        let usable: Vec<_> = (0..)
            .zip(&self.triggers)
            .filter(|(_, trigger)| preserved.iter().all(|&sticker| trigger.destination(sticker) == sticker))
            .map(|(number, trigger)| (number, trigger, cost(&trigger.moves)))
            .collect();
        let [ones, others] = home.map(|sticker| match CORNERS.faces_at(sticker) {
            Some(_) => CORNERS.stickers.as_flattened(),
            None => EDGES.stickers.as_flattened(),
        });
        let (mut costs, mut next_triggers) = (vec![u32::MAX; 54 * 54], vec![None; 54 * 54]);
        costs[index(home)] = 0;
        let mut has_converged = false;
        while !std::mem::replace(&mut has_converged, true) {
            for positions in ones.iter().flat_map(|&one| others.iter().map(move |&other| [one, other])) {
                for &(number, trigger, cost) in &usable {
                    let total = costs[index(positions.map(|position| trigger.destination(position)))]
                        .saturating_add(cost);
                    if total < costs[index(positions)] {
                        (costs[index(positions)], next_triggers[index(positions)]) = (total, Some(number));
                        has_converged = false;
                    }
                }
            }
        }
        next_triggers
    }
}

fn index([one, other]: Positions) -> usize {
    usize::from(one) * 54 + usize::from(other)
}

/// Appends a face turn, and merges it with the last one if both turn the same face.
fn push_merged(moves: &mut Vec<Move>, next: Move) {
    let face = next.turn().face();
    let earlier = moves.pop_if(|last| last.turn().face() == face).map_or(0, |last| last.turn().quarters());
    let quarters = (earlier + next.turn().quarters()) % 4;
    moves.extend((quarters > 0).then(|| Move::from(Turn::new(face, quarters))));
}
