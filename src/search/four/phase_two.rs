//! Phase 2: brings the cube to where the turns of phase 3 can reduce it, as viewed from any of the three axes.
//!
//! A table leads to the cubes with each pair of opposite colours on an axis and an even order of the wings. The goal
//! also needs one wing of each edge in a high slot, which no small table describes. So the search stops a few turns
//! early, and tests all the [`Endings`] at once.

use super::coordinate::{Coordinate, distances, sides};
use super::endings::{ENDING_LENGTH, Endings};
use super::phase_one::Separated;
use super::pieces::{AXIS_MASKS, Motions, Pieces};
use super::stack::Stack;
use super::turns::{BlockTurn, BlockTurns};

/// No value of the coordinate is as far as this.
const DISTANCE_CAP: u8 = 12;

/// How many blocks of endings one visit tests. A cube that is nearly solved passes thousands of endings, which would
/// otherwise make one visit take many milliseconds.
const BLOCKS_PER_NODE: u16 = 8;

#[derive(Debug)]
pub struct PhaseTwoTables {
    /// Which side centres have the same pair of colours, and the wings' parity.
    coordinate: Coordinate,
    pub distances: Vec<u8>,
    /// By coordinate: the turns that bring it closer, and those that bring it no further.
    good_turns: Vec<[BlockTurns; 2]>,
    endings: Endings,
}

impl PhaseTwoTables {
    pub fn build(motions: &Motions) -> PhaseTwoTables {
        // Either pair of colours may end on either axis.
        let key = |mask| sides(mask).min(!sides(mask));
        let (turns, odd_turns) =
            (BlockTurns::PHASE_TWO, BlockTurns::ALL.retain(|turn| motions.turn(turn).odd_wings));
        let coordinate = Coordinate::explore(motions, AXIS_MASKS[1], key, turns, odd_turns);
        let after = |value: usize, turn: BlockTurn| usize::from(coordinate.after[value][turn.index()]);
        let distances = distances(coordinate.count(), &[0], DISTANCE_CAP, turns, |value| value, after);
        let good_turns = |value: usize| {
            [0, 1].map(|spare| turns.retain(|turn| distances[after(value, turn)] < distances[value] + spare))
        };
        PhaseTwoTables {
            good_turns: (0..coordinate.count()).map(good_turns).collect(),
            endings: Endings::build(motions, &coordinate),
            coordinate,
            distances,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct State {
    pieces: Pieces,
    /// The coordinate's value.
    value: u16,
    /// How many blocks of endings earlier visits have tested.
    tested_blocks: u16,
}

/// Lists the second phases of one length, for one first phase.
#[derive(Debug)]
pub struct PhaseTwo {
    stack: Stack<State>,
    axis: usize,
}

impl PhaseTwo {
    pub fn new() -> PhaseTwo {
        PhaseTwo { stack: Stack::new(), axis: 0 }
    }

    /// `path` is the first phase that led to `start`.
    pub fn restart(&mut self, tables: &PhaseTwoTables, path: &[BlockTurn], start: &Separated, length: u8) {
        let [first, second, _] = start.pieces.color_pairs();
        let on_sides = if first == AXIS_MASKS[0] { second } else { first };
        let value =
            tables.coordinate.of(on_sides, start.pieces.odd_wings).expect("phase 2 reaches every value");
        self.stack.clear();
        if tables.distances[usize::from(value)] <= length {
            self.axis = start.axis;
            let path = path.iter().map(|turn| turn.viewed_from(3 - start.axis));
            self.stack.restart(path, State { pieces: start.pieces, value, tested_blocks: 0 }, length);
        }
    }

    /// Visits one node, and returns whether there was one.
    ///
    /// `found` gets each cube that has its centres on their axes and its wings split, as viewed from the axis that
    /// comes with it. It also gets a function that lists the turns that led there.
    #[inline]
    pub fn advance(
        &mut self,
        motions: &Motions,
        tables: &PhaseTwoTables,
        nodes: &mut u64,
        mut found: impl FnMut(&Pieces, usize, &dyn Fn() -> Vec<BlockTurn>),
    ) -> bool {
        let Some(mut node) = self.stack.pop() else { return false };
        let (pieces, value) = (&node.state.pieces, usize::from(node.state.value));
        *nodes += 1;
        if node.remaining > ENDING_LENGTH {
            let spare = usize::from(node.remaining - tables.distances[value]);
            for turn in
                node.next_turns() & *tables.good_turns[value].get(spare).unwrap_or(&BlockTurns::PHASE_TWO)
            {
                let (pieces, value) =
                    (motions.turn(turn).apply(pieces), tables.coordinate.after[value][turn.index()]);
                self.stack.push(&node, turn, State { pieces, value, tested_blocks: 0 });
            }
            return true;
        }
        let blocks = tables.endings.blocks(value, node.remaining);
        let first = blocks.start + usize::from(node.state.tested_blocks);
        let end = blocks.end.min(first + usize::from(BLOCKS_PER_NODE));
        tables.endings.each_that_splits(first..end, pieces, |ending| {
            let (turns, axis) = (&ending.turns[..usize::from(node.remaining)], usize::from(ending.axis));
            if turns.first().is_none_or(|&turn| node.next_turns().contains(turn)) {
                let split = turns.iter().fold(*pieces, |pieces, &turn| motions.turn(turn).apply(&pieces));
                let path = || {
                    self.stack.path().iter().chain(turns).map(|turn| turn.viewed_from(self.axis)).collect()
                };
                found(&motions.viewed_from(axis).apply(&split), (self.axis + axis) % 3, &path);
                *nodes += 2;
            }
        });
        if end < blocks.end {
            node.state.tested_blocks += BLOCKS_PER_NODE;
            self.stack.put_back(node);
        }
        true
    }
}
