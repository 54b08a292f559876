//! The last-layer cases of the methods' tables, and random cubes on which to practise them. `D` is the first colour.
//!
//! ```
//! use rand::SeedableRng;
//! use turnwise::cube::Face;
//! use turnwise::method::{self, Method};
//!
//! let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(7);
//! let cube = method::case_cube("oll-27".parse()?, &mut rng);
//! let lesson = method::solve_in_stages(&cube, Method::Cfop, Face::D);
//! let step = lesson.stages.iter().flat_map(|stage| &stage.steps).next().unwrap();
//! assert_eq!(step.case.to_string(), "oll-27");
//! # Ok::<(), method::UnknownCase>(())
//! ```

use std::str::FromStr;
use std::sync::LazyLock;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::Serialize;

use super::held_cube::{HeldCube, slot};
use super::methods::Method;
use super::names::{Case, LastLayerCase, StageName};
use super::rules::{Goal, StageRule, Strategy};
use super::sequence::{Sequence, top_turns};
use crate::cube::pieces::{CORNERS, EDGES, Piece, Slots, is_odd};
use crate::cube::{Cube, Face, Move, Size, Stickers, Turn, inverse_moves};
use crate::search::{Tables, face_turns, random_scramble};

const SIZE: Size = Size::Three;

/// A scramble never has this many turns in a row of the algorithm backwards.
const RECOGNISABLE_TURNS: usize = 4;

/// A case, as a sheet of algorithms shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ListedCase {
    /// Its name.
    pub name: LastLayerCase,
    /// The stage that it is a case of.
    pub set: StageName,
    /// What it shares with cases that look alike. For OLL, the edges' shape: `dot`, `hook`, `line` or `cross`. For PLL,
    /// the corners to swap: `none`, `adjacent` or `diagonal`. For CMLL, the corners' shape, as in its name.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(
            type = r#""dot" | "hook" | "line" | "cross" | "none" | "adjacent" | "diagonal" | (string & {})"#
        )
    )]
    pub group: &'static str,
    /// The moves that solve it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub algorithm: Vec<Move>,
    /// The case where its algorithm starts, with as many pieces at home as it can have.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// The stickers that the case is recognised by, as a mask's 54 symbols.
    pub mask: String,
}

/// One attempt at a case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CaseDrill {
    /// The cube that `case_cube` gives for the same seed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// Face turns that make it from a solved cube. Neither they nor their number tell which case it is.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub scramble: Vec<Move>,
    /// The turn of the top before the algorithm, if it needs one.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub line_up: Vec<Move>,
    /// The case's algorithm.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub algorithm: Vec<Move>,
    /// The turn of the top that then finishes the stage, if it needs one.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub finish: Vec<Move>,
}

/// The error for a name that no case has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no case `{0}`. Cases have names such as `oll-27` and `pll-T`.")]
pub struct UnknownCase(pub String);

impl FromStr for LastLayerCase {
    type Err = UnknownCase;

    fn from_str(name: &str) -> Result<LastLayerCase, UnknownCase> {
        CASES.iter().map(|case| case.name).find(|case| case.0 == name).ok_or_else(|| UnknownCase(name.into()))
    }
}

/// Every case that cubers know by number or name, in the order of the methods' tables.
pub fn last_layer_cases() -> Vec<ListedCase> {
    CASES.iter().map(TableCase::listed).collect()
}

/// A cube in this case. Each such cube has the same probability: the top is turned at random before and after the
/// algorithm, and the pieces that the stage leaves open are random.
pub fn case_cube(case: LastLayerCase, rng: &mut impl Rng) -> Cube {
    let case = TableCase::named(case);
    let [before, after] = [(); 2].map(|()| top_turns(SIZE).choose(rng).expect("the top has four positions"));
    let unsolved = case.undone(&random_at_goal(&case.stage.goal, rng).after(after)).after(before);
    Cube::from_stickers(&unsolved.stickers()).expect("turns keep a cube legal")
}

/// [`case_cube`], with a scramble that makes the cube and the moves that solve its case.
pub fn case_drill(case: LastLayerCase, tables: &mut Tables, rng: &mut impl Rng) -> CaseDrill {
    let cube = case_cube(case, rng);
    let &TableCase { stage, algorithm, .. } = TableCase::named(case);
    let held = HeldCube::new(&cube);
    let tops = top_turns(SIZE);
    let (line_up, finish) = (tops.iter().flat_map(|before| tops.iter().map(move |after| (before, after))))
        .filter(|(before, after)| stage.goal.is_reached(&held.after(before).after(algorithm).after(after)))
        .min_by_key(|(before, after)| before.moves.len() + after.moves.len())
        .expect("a case's algorithm solves it");
    let backwards = face_turns(&inverse_moves(&algorithm.moves));
    let hides_algorithm = |scramble: &Vec<Turn>| {
        let mut runs = scramble.windows(RECOGNISABLE_TURNS);
        !runs.any(|run| backwards.windows(RECOGNISABLE_TURNS).any(|known| known == run))
    };
    let scramble = std::iter::repeat_with(|| random_scramble(tables, &cube, rng)).find(hides_algorithm);
    CaseDrill {
        facelets: cube.stickers(),
        scramble: scramble.into_iter().flatten().map(Move::from).collect(),
        line_up: line_up.moves.clone(),
        algorithm: algorithm.moves.clone(),
        finish: finish.moves.clone(),
    }
}

/// A case in a method's table.
struct TableCase {
    name: LastLayerCase,
    stage: &'static StageRule,
    algorithm: &'static Sequence,
}

/// A case that two methods share is taken from the first.
static CASES: LazyLock<Vec<TableCase>> = LazyLock::new(|| {
    let mut cases: Vec<TableCase> = Vec::new();
    for stage in Method::of(SIZE).filter_map(|method| method.table(SIZE)).flat_map(|table| table.iter()) {
        let Strategy::Cases(_, tiers) = &stage.strategy else { continue };
        for rule in tiers.iter().flatten() {
            if let (Case::LastLayer(name), Some((_, algorithm))) = (rule.case, &rule.algorithm)
                && cases.iter().all(|case| case.name != name)
            {
                cases.push(TableCase { name, stage, algorithm });
            }
        }
    }
    cases
});

impl TableCase {
    fn named(name: LastLayerCase) -> &'static TableCase {
        CASES.iter().find(|case| case.name == name).expect("only the tables make names")
    }

    /// The cube that the algorithm takes to `end`.
    fn undone(&self, end: &HeldCube) -> HeldCube {
        end.after(&self.algorithm.inverse())
    }

    fn listed(&self) -> ListedCase {
        let (solved, goal) = (HeldCube::new(&Cube::solved()), &self.stage.goal);
        // An algorithm may leave the top turned. Of two equal pictures, sheets show the one with an even
        // permutation of the corners.
        let disorder = |held: &HeldCube| {
            let is_away = |piece: &[u8]| !piece.iter().all(|&home| goal.accepts(held, home));
            let corners = CORNERS.stickers.iter().filter(|piece| is_away(&piece[..])).count();
            let edges = EDGES.stickers.iter().filter(|piece| is_away(&piece[..])).count();
            (corners + edges, Cube::from_stickers(&held.stickers()).is_ok_and(|cube| is_odd(cube.corners())))
        };
        let pictures = top_turns(SIZE).iter().map(|top| self.undone(&solved.after(top)));
        let facelets = pictures.min_by_key(disorder).expect("the top has four positions").stickers();
        ListedCase {
            name: self.name,
            set: self.stage.name,
            group: self.group(&facelets),
            algorithm: self.algorithm.moves.clone(),
            facelets,
            mask: goal.to_string(),
        }
    }

    fn group(&self, facelets: &Stickers) -> &'static str {
        let color = |name| facelets.0[usize::from(slot(SIZE, name)[0])];
        match self.stage.name {
            StageName::Oll => match ["UF", "UB", "UL", "UR"].map(|edge| color(edge) == Face::U) {
                [false, false, false, false] => "dot",
                [true, true, true, true] => "cross",
                [front, back, ..] if front == back => "line",
                _ => "hook",
            },
            StageName::Pll => {
                let sides = [["FUL", "FUR"], ["RUF", "RUB"], ["BUR", "BUL"], ["LUB", "LUF"]];
                match sides.iter().filter(|[one, other]| color(one) == color(other)).count() {
                    0 => "diagonal",
                    1 => "adjacent",
                    _ => "none",
                }
            }
            _ => self.name.0.split('-').nth(1).unwrap_or_default(),
        }
    }
}

/// A random cube that is at the goal. Each is equally likely. At least one in four of the draws is legal.
fn random_at_goal(goal: &Goal, rng: &mut impl Rng) -> HeldCube {
    loop {
        let mut stickers = Stickers::solved();
        shuffle_open_pieces(&CORNERS, goal, &mut stickers, rng);
        shuffle_open_pieces(&EDGES, goal, &mut stickers, rng);
        if let Ok(cube) = Cube::from_stickers(&stickers) {
            return HeldCube::new(&cube);
        }
    }
}

/// A piece may move unless the goal has all its stickers, and may also twist or flip if the goal has none.
fn shuffle_open_pieces<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    goal: &Goal,
    stickers: &mut Stickers,
    rng: &mut impl Rng,
) {
    let covered = |slot: usize| slots.stickers[slot].iter().filter(|&&sticker| goal.covers(sticker)).count();
    let open = Vec::from_iter((0..N).filter(|&slot| covered(slot) < K));
    let mut homes = open.clone();
    homes.shuffle(rng);
    let mut pieces = std::array::from_fn(|slot| Piece { home: slot as u8, orientation: 0 });
    for (slot, home) in open.into_iter().zip(homes) {
        let orientation = if covered(slot) == 0 { rng.random_range(0..K as u8) } else { 0 };
        pieces[slot] = Piece { home: home as u8, orientation };
    }
    slots.paint(&pieces, stickers);
}
