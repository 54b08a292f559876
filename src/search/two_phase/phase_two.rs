//! Phase 2: solves a cube of the domino group with that group's turns.

use crate::cube::Turn;
use crate::search::coordinate;
use crate::search::packed::Packed;
use crate::search::tables::phase_two::{DOMINO_TURNS, Orders, PhaseTwoTables};
use crate::search::turn_set::TurnSet;

/// The shortest solution that is no longer than `limit` and starts with one of `allowed`.
#[inline]
pub fn shortest(
    tables: &PhaseTwoTables,
    cube: &Packed,
    allowed: TurnSet,
    limit: u8,
    nodes: &mut u64,
) -> Option<Vec<Turn>> {
    *nodes += 1;
    // Most cubes fail on the corners, before the edges are worth ranking.
    let (corners, slice) = (coordinate::corner_order(cube) as u16, coordinate::slice_order(cube) as u16);
    if tables.corner_bound(corners, slice) > limit {
        return None;
    }
    let at = Orders { corners, edges: coordinate::edge_order(cube) as u16, slice };
    if tables.edge_bound(at) > limit {
        return None;
    }
    let mut search = Search { tables, nodes, backwards: Vec::new() };
    let (mut best, mut limit) = (None, Some(limit));
    while let Some(spare) = limit.and_then(|limit| search.solve(at, PhaseTwoTables::numbered(allowed), limit))
    {
        limit = limit.and_then(|limit| limit.checked_sub(spare + 1));
        best = Some(search.backwards.drain(..).rev().collect());
    }
    best
}

struct Search<'a> {
    tables: &'a PhaseTwoTables,
    nodes: &'a mut u64,
    /// The solution, last turn first, filled in as the recursion returns.
    backwards: Vec<Turn>,
}

impl Search<'_> {
    /// Finds any solution within `remaining`, and says how many moves it had to spare.
    fn solve(&mut self, at: Orders, allowed: u16, remaining: u8) -> Option<u8> {
        if at == Orders::default() {
            return Some(remaining);
        }
        *self.nodes += 1;
        let (tables, mut promising) = (self.tables, 0u16);
        let after = tables.after(at);
        for turn in 0..DOMINO_TURNS {
            let next = after(turn);
            let bound = tables.edge_bound(next).max(tables.corner_bound(next.corners, next.slice));
            promising |= u16::from(bound + tables.costs[turn] <= remaining) << turn;
        }
        promising &= allowed;
        while promising != 0 {
            let turn = promising.trailing_zeros() as usize;
            promising &= promising - 1;
            if let Some(spare) = self.solve(after(turn), tables.follows[turn], remaining - tables.costs[turn])
            {
                self.backwards.push(tables.turns[turn]);
                return Some(spare);
            }
        }
        None
    }
}
