//! The types that a method's table of stages is written with.

use std::fmt::{self, Write};

use super::held_cube::{HeldCube, column, slot};
use super::names::{Algorithm, BasicCase, Case, LastLayerCase, StageName};
use super::sequence::{Sequence, top_turns};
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
    /// Whether the next stage turns the top away from the goal. The stage then stays finished with the top turned.
    pub frees_top: bool,
    /// How many partial solutions are kept from step to step. With 1, the easiest step is always taken.
    pub beam_width: usize,
}

impl StageRule {
    /// Whether a learner with this cube is past the stage.
    pub fn is_finished(&self, held: &HeldCube) -> bool {
        self.goal.is_reached(held) || (self.frees_top && self.goal.is_reached_but_for_top_turn(held))
    }

    /// The targets that are home, as a bit set.
    pub fn placed(&self, held: &HeldCube) -> usize {
        self.targets.iter().rev().fold(0, |bits, target| bits << 1 | usize::from(target.is_home(held)))
    }

    /// The pieces of the targets that are home. One that two targets share is listed once.
    pub fn placed_pieces(&self, held: &HeldCube) -> Vec<Vec<u8>> {
        let mut pieces = Vec::new();
        for piece in self.targets.iter().filter(|target| target.is_home(held)).flat_map(|target| &target.0) {
            if !pieces.contains(piece) {
                pieces.push(piece.clone());
            }
        }
        pieces
    }

    /// The side that this piece's home shares with a target that is home. Without centres, only that shows where it belongs.
    pub fn shared_side(&self, piece: &[u8], held: &HeldCube) -> Option<Face> {
        let placed = self.placed_pieces(held);
        let sides = placed.iter().fold(0, |sides, other| sides | column(held.size(), other))
            & column(held.size(), piece);
        Face::ALL.into_iter().find(|side| sides >> side.index() & 1 == 1)
    }

    /// How many targets are not home.
    pub fn missing(&self, held: &HeldCube) -> usize {
        self.targets.len() - self.placed(held).count_ones() as usize
    }
}

/// How many of the first stages are finished.
pub fn finished_stages(stages: &[StageRule], held: &HeldCube) -> usize {
    stages.iter().take_while(|stage| stage.is_finished(held)).count()
}

/// The symbol that each sticker must have, if it matters, with the first face down. A sticker has the symbol of its
/// home, as in a [`Mask`]. A stage's goal includes those of earlier stages.
#[derive(Clone, Copy)]
pub struct Goal(PerSticker<Option<char>>);

impl Goal {
    /// From a mask's name or its 54 symbols. A 2×2×2 takes the mask's corners.
    pub fn new(size: Size, mask: &str) -> Goal {
        let symbols = Mask::NAMED.iter().find(|(name, _)| *name == mask).map_or(mask, |(_, symbols)| symbols);
        Goal(PerSticker::from_fn(size, |sticker| {
            Some(symbols.as_bytes()[geometry::place_on_3x3(size, sticker)].into()).filter(|&each| each != '-')
        }))
    }

    /// Only these stickers matter.
    pub fn of_stickers(size: Size, homes: &[u8]) -> Goal {
        Goal(PerSticker::from_fn(size, |home| {
            homes.contains(&(home as u8)).then(|| size.face_of(home).letter())
        }))
    }

    /// This goal, and these stickers in their homes.
    pub fn with(&self, homes: &[u8]) -> Goal {
        let added = Goal::of_stickers(self.0.size(), homes);
        Goal(PerSticker::from_fn(self.0.size(), |home| added.0[home].or(self.0[home])))
    }

    pub fn covers(&self, sticker: u8) -> bool {
        self.symbol(sticker).is_some()
    }

    pub fn stickers(&self) -> impl Iterator<Item = u8> {
        (0..self.0.len() as u8).filter(|&sticker| self.covers(sticker))
    }

    /// The centres among its stickers.
    pub fn centers(&self) -> Vec<u8> {
        self.stickers().filter(|&home| self.0.size().is_center(home.into())).collect()
    }

    pub fn is_reached(&self, held: &HeldCube) -> bool {
        self.stickers().all(|home| self.accepts(held, home))
    }

    pub fn is_reached_but_for_top_turn(&self, held: &HeldCube) -> bool {
        top_turns(held.size()).iter().any(|top| self.is_reached(&held.after(top)))
    }

    /// Whether the sticker with this home does not matter, or lies where the goal wants it.
    pub fn accepts(&self, held: &HeldCube, home: u8) -> bool {
        !self.covers(home) || self.symbol(held.position_of(home)) == self.symbol(home)
    }

    fn symbol(&self, sticker: u8) -> Option<char> {
        self.0[usize::from(sticker)]
    }
}

/// As a mask.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|symbol| f.write_char(symbol.unwrap_or('-')))
    }
}

/// Pieces that are solved together, such as an F2L pair. Each is the home positions of its stickers.
pub struct Target(pub Vec<Vec<u8>>);

impl Target {
    /// From the names of its slots, such as `DFR FR`.
    pub fn new(size: Size, text: &str) -> Target {
        Target(text.split(' ').map(|name| slot(size, name)).collect())
    }

    /// Targets with commas between them, such as `DFR FR, DFL FL`.
    pub fn list(size: Size, text: &str) -> Vec<Target> {
        text.split(", ").map(|target| Target::new(size, target)).collect()
    }

    pub fn is_home(&self, held: &HeldCube) -> bool {
        self.0.iter().all(|piece| held.are_home(piece))
    }
}

/// How a stage finds its steps.
pub enum Strategy {
    /// Steps with the fewest of the stage's turns. They come in tiers, and a tier is tried only if the cube is ready
    /// for no step of an earlier one.
    Shortest(Vec<Vec<ShortestStep>>),
    /// One target at a time, by the cheapest chain of triggers that keep the solved pieces.
    Triggers(BasicCase, Triggers),
    /// Recognise a case, with the cheapest lining up. Cases come in tiers, and a tier is tried only if no earlier one
    /// has a match.
    Cases(LineUp, Vec<Vec<CaseRule>>),
}

/// A part of a stage that is solved in the fewest turns.
pub struct ShortestStep {
    pub case: BasicCase,
    /// What must be built before it.
    pub start: Goal,
    pub goal: Goal,
    pub focus: Focus,
}

/// What a [`ShortestStep`] highlights.
pub enum Focus {
    Pieces(Target),
    /// The stickers that are not yet where its goal wants them.
    Misplaced,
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

    /// A case for each name and algorithm of a table.
    pub fn last_layer(table: &[(&'static str, &str)], condition: fn() -> Condition) -> Vec<CaseRule> {
        let case = |&(name, moves): &(&'static str, &str)| CaseRule {
            case: Case::LastLayer(LastLayerCase(name)),
            condition: condition(),
            algorithm: Some((Algorithm::LastLayer(LastLayerCase(name)), Sequence::parse(Size::Three, moves))),
            repeats: 1,
        };
        table.iter().map(case).collect()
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
