//! Solves reduced cubes as 3×3×3s, with the two-phase search.
//!
//! A short solution is likeliest where the reduction and the 3×3×3's first phase are short together. So the searches of
//! all the reductions take turns, one depth at a time, in the order of that sum.

use super::queue::Queue;
use crate::cube::{Cube, Move, PerSticker, Size, Stickers};
use crate::search::two_phase::TwoPhase;
use crate::search::{Metric, Question, TableSet};

/// The length that the first solution of a 3×3×3 may have. Two-phase finds one within a millisecond or so.
const FIRST_TARGET: u8 = 22;

/// With this many reductions, only a shorter one is added. That bounds the memory.
const MAX_REDUCTIONS: usize = 256;

#[derive(Debug)]
struct Reduction {
    moves: Vec<Move>,
    search: Box<TwoPhase>,
    nodes: u64,
}

#[derive(Debug)]
pub struct Finish {
    /// By the length of the reduction plus the depth of its search.
    waiting: Queue<Reduction>,
    current: Option<(u8, Reduction)>,
    /// Each 3×3×3 so far, with the length of its reduction.
    seen: Vec<(Cube, usize)>,
}

impl Finish {
    pub fn new() -> Finish {
        Finish { waiting: Queue::new(), current: None, seen: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.current.is_none() && self.waiting.count() == 0
    }

    /// Whether it wants only reductions that are shorter than all that it has.
    pub fn is_full(&self) -> bool {
        self.seen.len() >= MAX_REDUCTIONS
    }

    /// Adds the reduction that `moves` make of `start`.
    pub fn add(&mut self, tables: &TableSet, start: &Stickers, moves: Vec<Move>) {
        let cube = reduced_3x3(&moves.iter().fold(*start, |stickers, &step| stickers.after(step)));
        if self.seen.iter().all(|&(other, length)| other != cube || moves.len() < length) {
            self.seen.push((cube, moves.len()));
            let question = Question::new(&cube, &Cube::solved(), Metric::Htm);
            let search = Box::new(TwoPhase::new(tables, &question, FIRST_TARGET));
            self.waiting.push(moves.len() as u8, Reduction { moves, search, nodes: 0 });
        }
    }

    /// Does up to a millisecond of search, adding to `nodes`. Returns any solution shorter than `best` that it finds.
    /// One call may also build the `NearDominoFilter`.
    pub fn advance(&mut self, tables: &TableSet, best: Option<usize>, nodes: &mut u64) -> Option<Vec<Move>> {
        let (sum, mut reduction) = self.current.take().or_else(|| self.waiting.pop())?;
        let Reduction { moves, search, nodes: own_nodes } = &mut reduction;
        let to_beat = best.map_or(u8::MAX, |best| best.saturating_sub(moves.len()) as u8);
        if search.is_exhausted(to_beat) {
            return None;
        }
        let before = *own_nodes;
        let turns = search.advance(tables, to_beat, own_nodes);
        *nodes += *own_nodes - before;
        let solution =
            turns.map(|turns| moves.iter().copied().chain(turns.into_iter().map(Move::from)).collect());
        match moves.len() as u8 + search.depth() {
            same if same == sum => self.current = Some((sum, reduction)),
            deeper => self.waiting.push(deeper, reduction),
        }
        solution
    }
}

/// The 3×3×3 that a reduced cube stands for.
fn reduced_3x3(reduced: &Stickers) -> Cube {
    const LAYERS: [usize; 3] = [0, 1, 3];
    let color = |sticker: usize| {
        reduced.face(Size::Three.face_of(sticker))[4 * LAYERS[sticker / 3 % 3] + LAYERS[sticker % 3]]
    };
    let stickers = Stickers(PerSticker::from_fn(Size::Three, color)).relettered();
    stickers
        .and_then(|stickers| Cube::from_stickers(&stickers).ok())
        .expect("a reduction gives a legal 3×3×3")
}
