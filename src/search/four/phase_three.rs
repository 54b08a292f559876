//! Phase 3: solves the centres and joins the wings, so that the cube is a legal 3×3×3. That is a *reduction*.
//!
//! It keeps the cubes that phase 2 gives it, and always searches the one that could give the shortest reduction.

use super::coordinate::{Coordinate, distances, ends, sides};
use super::pairing::{Pairing, PairingTable};
use super::pieces::{AXIS_MASKS, Motions, Pieces, face_mask};
use super::queue::Queue;
use super::stack::{Node, Stack};
use super::turns::{BlockTurn, BlockTurns};
use crate::cube::Face;

/// No state of the centres is as far as this.
const DISTANCE_CAP: u8 = 15;

/// The centres, and whether the corners' and the edges' parities differ.
#[derive(Clone, Copy, Debug)]
struct Centers {
    /// U and D, with the parity.
    ends: u16,
    sides: u16,
}

#[derive(Debug)]
pub struct CenterTable {
    ends: Coordinate,
    sides: Coordinate,
    pub distances: Vec<u8>,
    high_slots: u32,
}

impl CenterTable {
    pub fn build(motions: &Motions) -> CenterTable {
        use Face::{B, D, F, L, R, U};
        let turns = BlockTurns::PHASE_THREE;
        // Where the colours D, L and B are when the cube is solved, and after half a rotation about each axis.
        let goals =
            [[D, L, B], [D, R, F], [U, L, F], [U, R, B]].map(|faces| faces.map(face_mask).iter().sum());
        // A wide half turn exchanges three pairs of high wings, and two pairs of corners.
        let ends = Coordinate::explore(motions, goals[0], ends, turns, BlockTurns::WIDE);
        let sides = Coordinate::explore(motions, goals[0], sides, turns, BlockTurns::default());
        let mut table = CenterTable { ends, sides, distances: Vec::new(), high_slots: motions.high_slots() };
        table.distances = distances(
            table.ends.count() * table.sides.count(),
            &goals.map(|goal| table.centers(goal, false).expect("phase 3 reaches each goal")),
            DISTANCE_CAP,
            turns,
            |centers| table.locate(centers),
            |centers, turn| table.after(centers, turn),
        );
        table
    }

    fn centers(&self, far_colors: u32, odd: bool) -> Option<Centers> {
        Some(Centers { ends: self.ends.of(far_colors, odd)?, sides: self.sides.of(far_colors, false)? })
    }

    #[inline(always)]
    fn after(&self, centers: Centers, turn: BlockTurn) -> Centers {
        Centers {
            ends: self.ends.after[usize::from(centers.ends)][turn.index()],
            sides: self.sides.after[usize::from(centers.sides)][turn.index()],
        }
    }

    #[inline(always)]
    fn locate(&self, centers: Centers) -> usize {
        usize::from(centers.sides) * self.ends.count() + usize::from(centers.ends)
    }

    #[inline(always)]
    fn distance(&self, centers: Centers) -> u8 {
        self.distances[self.locate(centers)]
    }
}

/// A cube in phase 3.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pairing: Pairing,
    pairing_distance: u8,
    centers: Centers,
}

impl State {
    /// `pieces` must have each pair of colours on an axis, and split wings in an even order. `None` if the turns of
    /// phase 3 still cannot reduce the cube, which is so for eleven in twelve.
    #[inline]
    pub fn of(centers: &CenterTable, pairings: &PairingTable, pieces: &Pieces) -> Option<State> {
        centers.ends.of(pieces.far_colors, false)?;
        let (pairing, odd_edges) = Pairing::of(pieces, centers.high_slots)?;
        // If two pairs have exchanged their axes, the cube ends a quarter rotation from its letters. That rotation also
        // exchanges the colours of one pair, and is an odd permutation of the edges alone.
        let [first, second, _] = pieces.color_pairs();
        let is_rotated =
            !(0..3).any(|axis| [first, second] == [AXIS_MASKS[axis], AXIS_MASKS[(axis + 1) % 3]]);
        let far_colors = pieces.far_colors ^ if is_rotated { AXIS_MASKS[2] } else { 0 };
        let centers = centers.centers(far_colors, odd_edges ^ pieces.odd_corners ^ is_rotated)?;
        Some(State { pairing, pairing_distance: pairings.distance(pairing), centers })
    }

    /// A lower bound on the turns that reduce the cube.
    pub fn bound(&self, centers: &CenterTable) -> u8 {
        self.pairing_distance.max(centers.distance(self.centers))
    }
}

/// A cube after phase 2.
#[derive(Debug)]
pub struct Start {
    /// The cube as viewed from `axis`.
    pub state: State,
    pub axis: usize,
    pub path: Vec<BlockTurn>,
}

#[derive(Debug)]
pub struct PhaseThree {
    /// By the length of the reductions that each is to be searched for next.
    waiting: Queue<Start>,
    current: Option<(u8, Start)>,
    stack: Stack<State>,
    limit: u8,
}

impl PhaseThree {
    pub fn new(limit: u8) -> PhaseThree {
        PhaseThree { waiting: Queue::new(), current: None, stack: Stack::new(), limit }
    }

    /// The length of the longest reductions that are wanted.
    pub fn limit(&self) -> u8 {
        self.limit
    }

    pub fn lower_limit(&mut self, limit: u8) {
        self.limit = self.limit.min(limit);
        self.waiting.truncate(limit);
        if self.current.take_if(|(length, _)| *length > limit).is_some() {
            self.stack.clear();
        }
    }

    /// How many cubes are still to be searched.
    pub fn count(&self) -> usize {
        self.waiting.count() + usize::from(self.current.is_some())
    }

    pub fn add(&mut self, centers: &CenterTable, start: Start) {
        self.enqueue(start.path.len() as u8 + start.state.bound(centers), start);
    }

    fn enqueue(&mut self, length: u8, start: Start) {
        if length <= self.limit {
            self.waiting.push(length, start);
        }
    }

    /// Visits one node. Returns `None` if none is left, and else any reduction that ends there.
    #[inline]
    pub fn advance(
        &mut self,
        centers: &CenterTable,
        pairings: &PairingTable,
    ) -> Option<Option<Vec<BlockTurn>>> {
        let Some(node) = self.stack.pop() else {
            if let Some((length, start)) = self.current.take() {
                self.enqueue(length + 1, start);
            }
            let (length, start) = self.current.insert(self.waiting.pop()?);
            let path = start.path.iter().map(|turn| turn.viewed_from(3 - start.axis));
            self.stack.restart(path, start.state, *length - start.path.len() as u8);
            return Some(None);
        };
        if node.remaining > 0 {
            self.expand(centers, pairings, &node);
            return Some(None);
        }
        // Outer turns keep a cube reduced, so a reduction that ends with one only starts on the 3×3×3.
        let (path, (_, start)) = (self.stack.path(), self.current.as_ref()?);
        let is_minimal = path.last().is_none_or(|&turn| BlockTurns::WIDE.contains(turn));
        Some(is_minimal.then(|| path.iter().map(|turn| turn.viewed_from(start.axis)).collect()))
    }

    #[inline(always)]
    fn expand(&mut self, centers: &CenterTable, pairings: &PairingTable, node: &Node<State>) {
        let (state, remaining) = (&node.state, node.remaining);
        // The centres first: their table stays in the cache, and the pairings' does not.
        let turns = (node.next_turns() & BlockTurns::PHASE_THREE)
            .retain(|turn| centers.distance(centers.after(state.centers, turn)) < remaining);
        let indices = pairings.locate_neighbours(state.pairing, turns);
        let distance =
            |turn: BlockTurn| pairings.distance_from_neighbour(indices[turn.index()], state.pairing_distance);
        for turn in turns.retain(|turn| distance(turn) < remaining) {
            let child = State {
                pairing: pairings.after(state.pairing, turn),
                pairing_distance: distance(turn),
                centers: centers.after(state.centers, turn),
            };
            self.stack.push(node, turn, child);
        }
    }
}
