//! Every way to end phase 2 in a few turns, listed by the value of the coordinate that it solves.
//!
//! An ending brings twelve wing slots to the high ones. It *splits* a cube's wings if those slots hold one wing of each
//! edge, which is so for one cube in 660. The endings are stored 64 to a word, so twelve XORs test them all.

use std::ops::Range;

use super::coordinate::Coordinate;
use super::pieces::{Motions, Pieces, SLOTS};
use super::turns::{BlockTurn, BlockTurns};

/// The most turns that an ending has.
pub const ENDING_LENGTH: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// A shorter ending uses only the first ones.
    pub turns: [BlockTurn; ENDING_LENGTH as usize],
    /// The axis that phase 3 views the cube from.
    pub axis: u8,
}

/// Up to 64 endings.
#[derive(Debug)]
struct Block {
    /// By slot: a bit for each ending that brings it to a high slot.
    high: [u64; SLOTS],
    /// The index of the first ending.
    first: u32,
}

#[derive(Debug)]
pub struct Endings {
    endings: Vec<Ending>,
    blocks: Vec<Block>,
    /// By length and value: the index of the first block.
    starts: Vec<Vec<u32>>,
}

impl Endings {
    pub fn build(motions: &Motions, coordinate: &Coordinate) -> Endings {
        let mut all = Endings { endings: Vec::new(), blocks: Vec::new(), starts: Vec::new() };
        // Viewing from an axis is undone by viewing from the axis that makes a full turn with it.
        let empty = |axis: u8| {
            let high = motions.viewed_from(usize::from(3 - axis) % 3).wings.mask(motions.high_slots());
            (0, high, Ending { turns: [BlockTurn::default(); _], axis })
        };
        let mut level: Vec<(u16, u32, Ending)> = (0..3).map(empty).collect();
        all.add_length(coordinate.count(), &level);
        for length in 1..=ENDING_LENGTH {
            for (value, high, mut ending) in std::mem::take(&mut level) {
                let (next, back) = (ending.turns[0], usize::from(3 - ending.axis));
                // A last turn that phase 3 has would be part of phase 3.
                let may_come_first = |turn: BlockTurn| match length {
                    1 => !BlockTurns::PHASE_THREE.contains(turn.viewed_from(back)),
                    _ => BlockTurns::after(Some(turn)).contains(next),
                };
                ending.turns.rotate_right(1);
                for turn in BlockTurns::PHASE_TWO.retain(may_come_first) {
                    ending.turns[0] = turn;
                    let before = coordinate.after[usize::from(value)][turn.inverse().index()];
                    level.push((before, motions.turn(turn.inverse()).wings.mask(high), ending));
                }
            }
            level.sort_by_key(|&(value, ..)| value);
            all.add_length(coordinate.count(), &level);
        }
        all
    }

    /// Adds the endings of the next length. They come sorted by value, each with the slots that it makes high.
    fn add_length(&mut self, values: usize, mut level: &[(u16, u32, Ending)]) {
        let mut starts = vec![self.blocks.len() as u32];
        for value in 0..values {
            let count = level.iter().take_while(|each| usize::from(each.0) == value).count();
            for chunk in level[..count].chunks(64) {
                let column =
                    |slot| chunk.iter().rev().fold(0, |bits, each| bits << 1 | u64::from(each.1 >> slot & 1));
                self.blocks
                    .push(Block { high: std::array::from_fn(column), first: self.endings.len() as u32 });
                self.endings.extend(chunk.iter().map(|each| each.2));
            }
            level = &level[count..];
            starts.push(self.blocks.len() as u32);
        }
        self.starts.push(starts);
    }

    /// The indices of the blocks with the endings of this length that solve `value`.
    #[inline(always)]
    pub fn blocks(&self, value: usize, length: u8) -> Range<usize> {
        let starts = &self.starts[usize::from(length)];
        starts[value] as usize..starts[value + 1] as usize
    }

    /// Calls `visit` with each ending in these blocks that splits the wings.
    #[inline(always)]
    pub fn each_that_splits(&self, blocks: Range<usize>, pieces: &Pieces, mut visit: impl FnMut(&Ending)) {
        for block in &self.blocks[blocks] {
            let mut splits =
                pieces.partners().fold(u64::MAX, |all, (a, b)| all & (block.high[a] ^ block.high[b]));
            while splits != 0 {
                visit(&self.endings[(block.first + splits.trailing_zeros()) as usize]);
                splits &= splits - 1;
            }
        }
    }
}
