//! Phase 2: solves a cube of the domino group with that group's turns.

use crate::cube::Turn;
use crate::search::packed::PackedCube;
use crate::search::tables::phase_two::{PhaseTwoCoords, PhaseTwoTables};
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;

/// Phase 2 gives up after this many nodes, about a millisecond. It cannot be paused, and a few distant cubes look
/// nearly solved in its tables. Another first phase is then more promising.
pub const MAX_NODES: u64 = 10_000;

/// The shortest solution found within [`MAX_NODES`] nodes. It has at most `limit` moves, uses only `turns`, and starts
/// with one of `allowed`.
#[inline]
pub fn shortest(
    small: &SmallTables,
    cube: &PackedCube,
    turns: TurnSet,
    allowed: TurnSet,
    limit: u8,
    nodes: &mut u64,
) -> Option<Vec<Turn>> {
    // One node for checking the cube, and another below if it is searched.
    *nodes += 1;
    // Check the corners first. Most cubes fail there, which saves computing the edges' coordinates.
    let tables = &small.phase_two;
    let corners = Some(tables.corner_coords(cube)).filter(|&coords| tables.corners.bound(coords) <= limit)?;
    let edges = tables.edge_coords(cube);
    if tables.edges.bound(edges).max(tables.inverse_bound(&small.group, corners, edges)) > limit {
        return None;
    }
    if *cube == PackedCube::SOLVED {
        return Some(Vec::new());
    }
    *nodes += 1;
    let turns = PhaseTwoTables::numbered(turns);
    let mut search = Search { small, turns, last_node: *nodes + MAX_NODES, nodes, backwards: Vec::new() };
    let (mut best, mut limit, allowed) = (None, limit, PhaseTwoTables::numbered(allowed));
    while let Some(spare) = search.solve(corners, edges, allowed, limit) {
        limit -= spare + 1;
        best = Some(search.backwards.drain(..).rev().collect());
    }
    best
}

struct Search<'a> {
    small: &'a SmallTables,
    turns: u16,
    nodes: &'a mut u64,
    last_node: u64,
    /// The solution, last turn first, filled in as the recursion returns.
    backwards: Vec<Turn>,
}

impl Search<'_> {
    /// Finds any solution of an unsolved cube in at most `remaining` moves. Returns how many moves were left over.
    fn solve(
        &mut self,
        corners: PhaseTwoCoords,
        edges: PhaseTwoCoords,
        allowed: u16,
        remaining: u8,
    ) -> Option<u8> {
        let (tables, group) = (&self.small.phase_two, &self.small.group);
        let (corners_after, edges_after) =
            (tables.corners.after(group, corners), tables.edges.after(group, edges));
        // Each test is made for all turns before the next test, so that the cache misses overlap. The corners come
        // first, since their table stays in the cache.
        let fits = |turn: usize, bound: u8| bound + tables.costs[turn] <= remaining;
        let promising =
            retain(allowed & self.turns, |turn| fits(turn, tables.corners.bound(corners_after(turn))));
        let promising = retain(promising, |turn| fits(turn, tables.edges.bound(edges_after(turn))));
        // A child counts as a node once it has passed the corners' and the edges' bounds.
        *self.nodes += u64::from(promising.count_ones());
        let inverse_bound = |turn| tables.inverse_bound(group, corners_after(turn), edges_after(turn));
        for turn in numbers(retain(promising, |turn| fits(turn, inverse_bound(turn)))) {
            let (corners, edges, left) =
                (corners_after(turn), edges_after(turn), remaining - tables.costs[turn]);
            let spare = if *self.nodes >= self.last_node {
                return None;
            } else if tables.corners.bound(corners) == 0 && tables.edges.bound(edges) == 0 {
                Some(left)
            } else {
                self.solve(corners, edges, tables.follows[turn], left)
            };
            if spare.is_some() {
                self.backwards.push(tables.turns[turn]);
                return spare;
            }
        }
        None
    }
}

/// The numbers of the turns that have a bit in `turns`.
#[inline(always)]
fn numbers(turns: u16) -> impl Iterator<Item = usize> {
    TurnSet(turns.into()).map(Turn::index)
}

/// [`TurnSet::retain`] for phase 2's numbering of the turns.
#[inline(always)]
fn retain(turns: u16, test: impl Fn(usize) -> bool) -> u16 {
    TurnSet(turns.into()).retain(|turn| test(turn.index())).0 as u16
}
