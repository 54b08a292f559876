//! The tables of phase 2, which solves a cube of the domino group with that group's ten turns.
//!
//! One table pairs the order of the corners with an outline of the edges, and the other the order of the U and D
//! edges with an outline of the corners.

use std::array::from_fn;

use super::move_table::Values;
use super::pair::PairTable;
use super::symmetry_classes::{Classes, Member};
use crate::cube::Turn;
use crate::search::Metric;
use crate::search::coordinate::{self, CORNER_OUTLINES, EDGE_OUTLINES, ORDERS_OF_8};
use crate::search::packed::{Group, Packed};
use crate::search::turn_set::TurnSet;

/// How many turns phase 2 has. It numbers them in the order of [`TurnSet::DOMINO`].
pub const DOMINO_TURNS: usize = TurnSet::DOMINO.size() as usize;

/// A cube as one of the two tables sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    order: Member,
    outline: u16,
}

/// One table, with what it takes to follow a cube through it.
#[derive(Debug)]
pub struct Half {
    members: Vec<Member>,
    leader_after: Vec<[Member; DOMINO_TURNS]>,
    outline_after: Vec<[u16; DOMINO_TURNS]>,
    outline_seen: Vec<[u16; 16]>,
    /// Each turn's number through each symmetry.
    turns_seen: [[u8; DOMINO_TURNS]; 16],
    table: PairTable,
}

impl Half {
    fn build(
        group: &Group,
        metric: Metric,
        order: fn(&Packed) -> usize,
        outlines: Values<DOMINO_TURNS>,
        ceiling: u8,
    ) -> Half {
        let classes = Classes::explore(group, ORDERS_OF_8, TurnSet::DOMINO, 16, order);
        let turns = domino_turns();
        let number = |turn| turns.iter().take_while(|&&each| each != turn).count() as u8;
        Half {
            table: PairTable::build(&classes, &outlines, turns.map(|turn| metric.cost(turn)), ceiling),
            turns_seen: from_fn(|symmetry| {
                turns.map(|turn| number(group.turns_seen[symmetry][turn.index()]))
            }),
            members: classes.members,
            leader_after: classes.after,
            outline_after: outlines.after,
            outline_seen: outlines.seen,
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.members[..])
            + size_of_val(&self.leader_after[..])
            + size_of_val(&self.outline_after[..])
            + size_of_val(&self.outline_seen[..])
            + self.table.bytes()
    }

    /// The cube after each turn, by the turn's number.
    #[inline(always)]
    pub fn after<'a>(&'a self, group: &'a Group, at: Place) -> impl Fn(usize) -> Place + 'a {
        let (orders, turns) =
            (&self.leader_after[at.order.class()], &self.turns_seen[at.order.symmetry() % 16]);
        let outlines = &self.outline_after[usize::from(at.outline)];
        move |turn| {
            let order = orders[usize::from(turns[turn])];
            let symmetry = group.product(at.order.symmetry(), order.symmetry());
            Place { order: Member::new(order.class(), symmetry), outline: outlines[turn] }
        }
    }

    /// No fewer moves solve the cube.
    #[inline(always)]
    pub fn bound(&self, at: Place) -> u8 {
        let outline = self.outline_seen[usize::from(at.outline)][at.order.symmetry() % 16];
        self.table.entry(self.table.locate(at.order, outline))
    }
}

fn domino_turns() -> [Turn; DOMINO_TURNS] {
    let turns: Vec<Turn> = TurnSet::DOMINO.collect();
    from_fn(|number| turns[number])
}

#[derive(Debug)]
pub struct PhaseTwoTables {
    pub turns: [Turn; DOMINO_TURNS],
    pub costs: [u8; DOMINO_TURNS],
    /// The turns that may follow each turn, as from [`Self::numbered`].
    pub follows: [u16; DOMINO_TURNS],
    pub corners: Half,
    pub edges: Half,
}

impl PhaseTwoTables {
    pub fn build(group: &Group, metric: Metric) -> PhaseTwoTables {
        let edge_outlines = Values::explore(group, EDGE_OUTLINES, TurnSet::DOMINO, &coordinate::edge_outline);
        let corner_outlines =
            Values::explore(group, CORNER_OUTLINES, TurnSet::DOMINO, &coordinate::corner_outline);
        let turns = domino_turns();
        PhaseTwoTables {
            turns,
            costs: turns.map(|turn| metric.cost(turn)),
            follows: turns.map(|turn| Self::numbered(TurnSet::after(turn))),
            corners: Half::build(group, metric, coordinate::corner_order, edge_outlines, metric.pick(12, 15)),
            edges: Half::build(group, metric, coordinate::edge_order, corner_outlines, metric.pick(10, 15)),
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
        self.corners.bytes() + self.edges.bytes()
    }

    #[inline(always)]
    pub fn corner_place(&self, cube: &Packed) -> Place {
        Place {
            order: self.corners.members[coordinate::corner_order(cube)],
            outline: coordinate::edge_outline(cube) as u16,
        }
    }

    #[inline(always)]
    pub fn edge_place(&self, cube: &Packed) -> Place {
        Place {
            order: self.edges.members[coordinate::edge_order(cube)],
            outline: coordinate::corner_outline(cube) as u16,
        }
    }
}
