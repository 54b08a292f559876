//! The types that a method's table of stages is written with.

use std::fmt::{self, Write};

use super::held_cube::{HeldCube, column, slot};
use super::names::{Algorithm, BasicCase, Case, StageName};
use super::sequence::Sequence;
use super::triggers::Triggers;
use crate::cube::{Face, PerSticker, Size, geometry};
use crate::search::masks::{Mask, MoveSet};

pub struct StageRule {
    pub name: StageName,
    pub goal: Goal,
    /// The pieces or pairs that the stage solves one at a time. Empty if it solves all its pieces together.
    pub targets: Vec<Target>,
    pub strategy: Strategy,
    /// The turns with which the stage, or a step of it, is solved in the fewest moves.
    pub turns: MoveSet,
    /// How many partial solutions are kept from step to step. With 1, the easiest step is always taken.
    pub beam_width: usize,
}

impl StageRule {
    /// The targets that are home, as a bit set.
    pub fn placed(&self, held: &HeldCube) -> usize {
        self.targets.iter().rev().fold(0, |bits, target| bits << 1 | usize::from(target.is_home(held)))
    }

    /// The side that this piece's home shares with a target that is home. Without centres, only that shows where it belongs.
    pub fn shared_side(&self, piece: &[u8], held: &HeldCube) -> Option<Face> {
        let placed = self.targets.iter().filter(|target| target.is_home(held)).flat_map(|target| &target.0);
        let sides =
            placed.fold(0, |sides, other| sides | column(held.size(), other)) & column(held.size(), piece);
        Face::ALL.into_iter().find(|side| sides >> side.index() & 1 == 1)
    }

    /// How many targets are not home.
    pub fn missing(&self, held: &HeldCube) -> usize {
        self.targets.len() - self.placed(held).count_ones() as usize
    }
}

/// The colour that each sticker must have, if it matters, with the first face down. It includes the goals of earlier
/// stages.
#[derive(Clone, Copy)]
pub struct Goal(PerSticker<Option<Face>>);

impl Goal {
    /// From a mask's name or its 54 symbols, which are face letters and `-`. A 2×2×2 takes the mask's corners.
    pub fn new(size: Size, mask: &str) -> Goal {
        let symbols = Mask::NAMED.iter().find(|(name, _)| *name == mask).map_or(mask, |(_, symbols)| symbols);
        Goal(PerSticker::from_fn(size, |sticker| {
            Face::from_letter(symbols.as_bytes()[geometry::place_on_3x3(size, sticker)].into())
        }))
    }

    /// Only these stickers matter.
    pub fn of_stickers(size: Size, homes: &[u8]) -> Goal {
        Goal(PerSticker::from_fn(size, |home| homes.contains(&(home as u8)).then(|| size.face_of(home))))
    }

    pub fn covers(&self, sticker: u8) -> bool {
        self.color(sticker).is_some()
    }

    pub fn stickers(&self) -> impl Iterator<Item = u8> {
        (0..self.0.len() as u8).filter(|&sticker| self.covers(sticker))
    }

    pub fn is_reached(&self, held: &HeldCube) -> bool {
        self.stickers().all(|home| self.accepts(held, home))
    }

    /// Whether the sticker with this home does not matter, or lies where the goal wants it.
    pub fn accepts(&self, held: &HeldCube, home: u8) -> bool {
        !self.covers(home) || self.color(held.position_of(home)) == self.color(home)
    }

    fn color(&self, sticker: u8) -> Option<Face> {
        self.0[usize::from(sticker)]
    }
}

/// As a mask.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|color| f.write_char(color.map_or('-', Face::letter)))
    }
}

/// Pieces that are solved together, such as an F2L pair. Each is the home positions of its stickers.
pub struct Target(pub Vec<Vec<u8>>);

impl Target {
    /// Targets with commas between them, such as `DFR FR, DFL FL`.
    pub fn list(size: Size, text: &str) -> Vec<Target> {
        text.split(", ")
            .map(|target| Target(target.split(' ').map(|name| slot(size, name)).collect()))
            .collect()
    }

    pub fn is_home(&self, held: &HeldCube) -> bool {
        self.0.iter().all(|piece| held.are_home(piece))
    }
}

/// How a stage finds its steps.
pub enum Strategy {
    /// One step with the fewest face turns. It highlights these pieces.
    Shortest(BasicCase, Target),
    /// One target at a time, by the cheapest chain of triggers that keep the solved pieces.
    Triggers(BasicCase, Triggers),
    /// Recognise a case, with the cheapest lining up. Cases come in tiers, and a tier is tried only if no earlier one
    /// has a match.
    Cases(LineUp, Vec<Vec<CaseRule>>),
}

/// What may be turned to line the cube up for a case.
#[derive(Clone, Copy, PartialEq)]
pub enum LineUp {
    Top,
    Cube,
    CubeAndTop,
}

pub struct CaseRule {
    pub case: Case,
    pub condition: Condition,
    pub algorithm: Option<(Algorithm, Sequence)>,
    pub repeats: usize,
}

impl CaseRule {
    /// The stage needs only a turn of the top.
    pub fn top_turn() -> CaseRule {
        CaseRule {
            case: Case::Basic(BasicCase::TopTurn),
            condition: Condition::Solved,
            algorithm: None,
            repeats: 0,
        }
    }
}

/// How a case is recognised, once the cube is lined up.
pub enum Condition {
    /// The piece whose stickers belong at `home` has them at `at`.
    Piece { home: Vec<u8>, at: Vec<u8> },
    /// This slot holds its own piece, the wrong way round.
    Misoriented(Vec<u8>),
    /// This slot holds a target that belongs in another.
    WrongSlot(Vec<u8>),
    /// All of these checks pass.
    Shows(Vec<StickerCheck>),
    /// The algorithm reaches the goal.
    Solved,
    /// The algorithm reaches the goal, except for a turn of the top.
    SolvedExceptTopTurn,
}

impl Condition {
    pub fn piece(size: Size, home: &str, at: &str) -> Condition {
        Condition::Piece { home: slot(size, home), at: slot(size, at) }
    }

    /// Checks such as `FU=L`: the F sticker of the slot FU has the colour of L. With `!` it has another colour, and a
    /// bare name is only highlighted.
    pub fn shows(size: Size, text: &str) -> Condition {
        let check = |word: &str| {
            let (name, color) = word.split_once(['=', '!']).unwrap_or((word, ""));
            let color = color.chars().next().and_then(Face::from_letter);
            StickerCheck { position: slot(size, name)[0], color, is_negated: word.contains('!') }
        };
        Condition::Shows(text.split(' ').map(check).collect())
    }
}

pub struct StickerCheck {
    pub position: u8,
    pub color: Option<Face>,
    pub is_negated: bool,
}
