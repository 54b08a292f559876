//! The tables of phase 2, which solves a cube of the domino group with that group's ten turns.

use super::pair::{Axis, PairTable};
use super::values::{Member, Values};
use crate::cube::Turn;
use crate::search::Metric;
use crate::search::coordinate::{self, LAYERINGS, ORDERS_OF_4, ORDERS_OF_8};
use crate::search::packed::Group;
use crate::search::turn_set::TurnSet;

/// How many turns phase 2 has. It numbers them in the order of [`TurnSet::DOMINO`].
pub const DOMINO_TURNS: usize = TurnSet::DOMINO.size() as usize;

/// A cube of the domino group: the order of its corners, of its U and D edges, and of its E edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    pub corners: u16,
    pub edges: u16,
    pub slice: u16,
}

#[derive(Debug)]
pub struct PhaseTwoTables {
    pub turns: [Turn; DOMINO_TURNS],
    pub costs: [u8; DOMINO_TURNS],
    /// The turns that may follow each turn, as from [`Self::numbered`].
    pub follows: [u16; DOMINO_TURNS],
    corners_after: Vec<[u16; DOMINO_TURNS]>,
    edges_after: Vec<[u16; DOMINO_TURNS]>,
    slice_after: Vec<[u16; DOMINO_TURNS]>,
    corner_classes: Vec<Member>,
    edge_classes: Vec<Member>,
    slice_seen: Vec<[u16; 16]>,
    /// By corner order.
    layerings: Vec<u8>,
    layering_seen: Vec<[u16; 16]>,
    corners_slice: PairTable<ORDERS_OF_4>,
    edges_layering: PairTable<LAYERINGS>,
}

impl PhaseTwoTables {
    pub fn build(group: &Group, metric: Metric) -> PhaseTwoTables {
        let corners = Values::explore(group, ORDERS_OF_8, TurnSet::DOMINO, coordinate::corner_order);
        let edges = Values::explore(group, ORDERS_OF_8, TurnSet::DOMINO, coordinate::edge_order);
        let slices = Values::explore(group, ORDERS_OF_4, TurnSet::DOMINO, coordinate::slice_order);
        let layerings = Values::explore(group, LAYERINGS, TurnSet::DOMINO, coordinate::layering);
        let (corners_after, edges_after) = (corners.after_turns(), edges.after_turns());
        let (corner_classes, edge_classes) = (corners.classes(16), edges.classes(16));
        let (slice_after, slice_seen) = (slices.after_turns(), slices.through_symmetries());
        let layering_seen = layerings.through_symmetries();
        let turns: Vec<Turn> = TurnSet::DOMINO.collect();
        let turns = std::array::from_fn(|at| turns[at]);
        let costs = turns.map(|turn| metric.cost(turn));
        let ceiling = metric.pick(12, 21);
        PhaseTwoTables {
            turns,
            costs,
            follows: turns.map(|turn| Self::numbered(TurnSet::after(turn))),
            corners_slice: PairTable::build(
                &Axis { after: &corners_after, symmetric: &corner_classes },
                &Axis { after: &slice_after, symmetric: &slice_seen[..] },
                costs,
                ceiling,
            ),
            edges_layering: PairTable::build(
                &Axis { after: &edges_after, symmetric: &edge_classes },
                &Axis { after: &layerings.after_turns(), symmetric: &layering_seen[..] },
                costs,
                ceiling,
            ),
            layerings: corners.cubes.iter().map(|cube| coordinate::layering(cube) as u8).collect(),
            corner_classes: corner_classes.members,
            edge_classes: edge_classes.members,
            corners_after,
            edges_after,
            slice_after,
            slice_seen,
            layering_seen,
        }
    }

    /// A bit for each turn of phase 2 that is in `set`, by its number.
    #[inline]
    pub fn numbered(set: TurnSet) -> u16 {
        TurnSet::DOMINO
            .enumerate()
            .fold(0, |bits, (number, turn)| bits | u16::from(set.contains(turn)) << number)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.corners_after[..])
            + size_of_val(&self.edges_after[..])
            + size_of_val(&self.slice_after[..])
            + size_of_val(&self.corner_classes[..])
            + size_of_val(&self.edge_classes[..])
            + size_of_val(&self.slice_seen[..])
            + size_of_val(&self.layering_seen[..])
            + self.layerings.len()
            + self.distances().iter().map(|table| table.len()).sum::<usize>()
    }

    pub fn distances(&self) -> [&[u8]; 2] {
        [&self.corners_slice.distances, &self.edges_layering.distances]
    }

    /// The cube after each turn, by the turn's number.
    #[inline(always)]
    pub fn after(&self, at: Orders) -> impl Fn(usize) -> Orders + '_ {
        let corners = &self.corners_after[usize::from(at.corners)];
        let edges = &self.edges_after[usize::from(at.edges)];
        let slice = &self.slice_after[usize::from(at.slice)];
        move |turn| Orders { corners: corners[turn], edges: edges[turn], slice: slice[turn] }
    }

    /// No fewer moves solve the corners and the E edges.
    #[inline(always)]
    pub fn corner_bound(&self, corners: u16, slice: u16) -> u8 {
        let row = self.corner_classes[usize::from(corners)];
        self.corners_slice.get(row, self.slice_seen[usize::from(slice)][row.symmetry() % 16])
    }

    /// No fewer moves solve the other edges and bring each corner to its layer.
    #[inline(always)]
    pub fn edge_bound(&self, at: Orders) -> u8 {
        let row = self.edge_classes[usize::from(at.edges)];
        let layering = self.layerings[usize::from(at.corners)];
        self.edges_layering.get(row, self.layering_seen[usize::from(layering)][row.symmetry() % 16])
    }
}
