//! The tables of phase 2, which solves a cube of the domino group with that group's ten turns.
//!
//! Each of the two pruning tables pairs a permutation with a smaller, secondary coordinate. One has the corners' order
//! with the E slice's order. The other has the order of the U and D edges with the corners' combination.

use std::array::from_fn;

use super::move_table::MoveTable;
use super::pair::PairTable;
use super::symmetry_classes::{SymCoordinate, SymmetryClasses};
use crate::cube::Turn;
use crate::search::Metric;
use crate::search::coordinate::{self, CORNER_COMBINATIONS, ORDERS_OF_8, SLICE_ORDERS};
use crate::search::packed::{Group, PackedCube};
use crate::search::turn_set::TurnSet;

/// How many turns phase 2 has. It numbers them in the order of [`TurnSet::DOMINO`].
pub const DOMINO_TURNS: usize = TurnSet::DOMINO.size() as usize;

/// A cube's two coordinates in one of the tables.
#[derive(Clone, Copy, Debug, Default)]
pub struct PhaseTwoCoords {
    order: SymCoordinate,
    secondary: u16,
}

/// One pruning table, with the move tables of its coordinates.
#[derive(Debug)]
pub struct PhaseTwoTable {
    sym_coordinates: Vec<SymCoordinate>,
    representative_after: Vec<[SymCoordinate; DOMINO_TURNS]>,
    secondary_after: Vec<[u16; DOMINO_TURNS]>,
    secondary_conjugates: Vec<[u16; 16]>,
    /// Each turn's number after conjugation by each symmetry.
    turn_conjugates: [[u8; DOMINO_TURNS]; 16],
    table: PairTable,
}

impl PhaseTwoTable {
    fn build(
        group: &Group,
        metric: Metric,
        classes: SymmetryClasses<DOMINO_TURNS>,
        secondaries: MoveTable<DOMINO_TURNS>,
        distance_cap: u8,
    ) -> PhaseTwoTable {
        let turns = domino_turns();
        let number = |turn| turns.iter().take_while(|&&each| each != turn).count() as u8;
        PhaseTwoTable {
            table: PairTable::build(
                &classes,
                &secondaries,
                turns.map(|turn| metric.cost(turn)),
                distance_cap,
            ),
            turn_conjugates: from_fn(|symmetry| {
                turns.map(|turn| number(group.turn_conjugates[symmetry][turn.index()]))
            }),
            sym_coordinates: classes.sym_coordinates,
            representative_after: classes.after,
            secondary_after: secondaries.after,
            secondary_conjugates: secondaries.conjugates,
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.sym_coordinates[..])
            + size_of_val(&self.representative_after[..])
            + size_of_val(&self.secondary_after[..])
            + size_of_val(&self.secondary_conjugates[..])
            + self.table.bytes()
    }

    /// A function from a turn's number to the coordinates after that turn.
    #[inline(always)]
    pub fn after<'a>(
        &'a self,
        group: &'a Group,
        coords: PhaseTwoCoords,
    ) -> impl Fn(usize) -> PhaseTwoCoords + 'a {
        let (orders, turns) = (
            &self.representative_after[coords.order.class()],
            &self.turn_conjugates[coords.order.symmetry() % 16],
        );
        let secondaries = &self.secondary_after[usize::from(coords.secondary)];
        move |turn| {
            let order = orders[usize::from(turns[turn])];
            let symmetry = group.product(coords.order.symmetry(), order.symmetry());
            PhaseTwoCoords {
                order: SymCoordinate::new(order.class(), symmetry),
                secondary: secondaries[turn],
            }
        }
    }

    /// A lower bound on the moves that solve the cube.
    #[inline(always)]
    pub fn bound(&self, coords: PhaseTwoCoords) -> u8 {
        let secondary =
            self.secondary_conjugates[usize::from(coords.secondary)][coords.order.symmetry() % 16];
        self.table.entry(self.table.locate(coords.order, secondary))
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
    /// The turns that may follow each turn, as bits from [`Self::numbered`].
    pub follows: [u16; DOMINO_TURNS],
    pub corners: PhaseTwoTable,
    pub edges: PhaseTwoTable,
    /// By the class of the edges' order: the order in the inverse of its representative.
    inverse_edge_orders: Vec<SymCoordinate>,
    /// By the class of the corners' order: the combination in the inverse of its representative.
    inverse_combinations: Vec<u16>,
}

impl PhaseTwoTables {
    pub fn build(group: &Group, metric: Metric) -> PhaseTwoTables {
        let slice_orders = MoveTable::explore(group, SLICE_ORDERS, TurnSet::DOMINO, &coordinate::slice_order);
        let corner_combinations =
            MoveTable::explore(group, CORNER_COMBINATIONS, TurnSet::DOMINO, &coordinate::corner_combination);
        let classes = |order| SymmetryClasses::explore(group, ORDERS_OF_8, TurnSet::DOMINO, 16, order);
        let (corners, edges) = (classes(coordinate::corner_order), classes(coordinate::edge_order));
        let inverse_order =
            |cube: &PackedCube| edges.sym_coordinates[coordinate::edge_order(&cube.inverse_permutation())];
        let inverse_combination =
            |cube: &PackedCube| coordinate::corner_combination(&cube.inverse_permutation()) as u16;
        let turns = domino_turns();
        PhaseTwoTables {
            inverse_edge_orders: edges.cubes.iter().map(inverse_order).collect(),
            inverse_combinations: corners.cubes.iter().map(inverse_combination).collect(),
            turns,
            costs: turns.map(|turn| metric.cost(turn)),
            follows: turns.map(|turn| Self::numbered(TurnSet::after(turn))),
            corners: PhaseTwoTable::build(group, metric, corners, slice_orders, metric.pick(12, 15)),
            edges: PhaseTwoTable::build(group, metric, edges, corner_combinations, metric.pick(10, 15)),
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
        self.corners.bytes()
            + self.edges.bytes()
            + size_of_val(&self.inverse_edge_orders[..])
            + size_of_val(&self.inverse_combinations[..])
    }

    /// The edges' bound for a cube's inverse. That is as far from solved as the cube, but has another entry.
    #[inline(always)]
    pub fn inverse_bound(&self, group: &Group, corners: PhaseTwoCoords, edges: PhaseTwoCoords) -> u8 {
        let order = self.inverse_edge_orders[edges.order.class()];
        let combination = usize::from(self.inverse_combinations[corners.order.class()]);
        self.edges.bound(PhaseTwoCoords {
            order: SymCoordinate::new(order.class(), group.product(edges.order.symmetry(), order.symmetry())),
            secondary: self.edges.secondary_conjugates[combination]
                [group.inverse(corners.order.symmetry()) % 16],
        })
    }

    #[inline(always)]
    pub fn corner_coords(&self, cube: &PackedCube) -> PhaseTwoCoords {
        PhaseTwoCoords {
            order: self.corners.sym_coordinates[coordinate::corner_order(cube)],
            secondary: coordinate::slice_order(cube) as u16,
        }
    }

    #[inline(always)]
    pub fn edge_coords(&self, cube: &PackedCube) -> PhaseTwoCoords {
        PhaseTwoCoords {
            order: self.edges.sym_coordinates[coordinate::edge_order(cube)],
            secondary: coordinate::corner_combination(cube) as u16,
        }
    }
}
