//! Checks each table against something independent: a simple search, published counts, or the length of random walks. A
//! wrong entry would silently give a false proof.

use std::collections::HashSet;
use std::sync::LazyLock;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::domino::DominoTable;
use super::h48::H48Table;
use super::phase_one::{PhaseOneCoords, PhaseOneTables};
use super::small::SmallTables;
use super::{TableSet, TableSize, Tables, two_bit};
use crate::cube::Cube;
use crate::search::coordinate::{self, FLIPS};
use crate::search::packed::PackedCube;
use crate::search::turn_set::TurnSet;
use crate::search::{Metric, TableWriter};

pub fn standard(metric: Metric) -> &'static TableSet {
    static HTM: LazyLock<TableSet> =
        LazyLock::new(|| Tables::new().prepare(TableSize::Standard, Metric::Htm).unwrap());
    static QTM: LazyLock<TableSet> =
        LazyLock::new(|| Tables::new().prepare(TableSize::Standard, Metric::Qtm).unwrap());
    metric.pick(&HTM, &QTM)
}

/// Visits each cube of many random walks, with the length walked so far.
fn random_walks(small: &SmallTables, turns: TurnSet, walks: usize, mut visit: impl FnMut(&PackedCube, u8)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for _ in 0..walks {
        let (mut cube, mut length, mut allowed) = (PackedCube::SOLVED, 0, turns);
        while length < 14 {
            let turn = allowed.nth(rng.random_range(0..allowed.size()) as usize).unwrap();
            (cube, allowed) = (cube.then(small.group.turn(turn)), turns & TurnSet::after(turn));
            length += small.metric.cost(turn);
            visit(&cube, length);
        }
    }
}

/// For each distance up to `radius`, a cube for each value of `key`. It is a breadth-first search without symmetry.
fn levels(
    small: &SmallTables,
    turns: TurnSet,
    radius: u8,
    key: impl Fn(&PackedCube) -> [usize; 3],
) -> Vec<Vec<PackedCube>> {
    let (mut levels, mut seen) = (vec![vec![PackedCube::SOLVED]], HashSet::from([key(&PackedCube::SOLVED)]));
    for distance in 1..=radius {
        let mut level = Vec::new();
        for turn in turns & TurnSet::costing_at_most(small.metric, distance) {
            let inner = levels[usize::from(distance - small.metric.cost(turn))].iter();
            level.extend(
                inner.map(|cube| cube.then(small.group.turn(turn))).filter(|cube| seen.insert(key(cube))),
            );
        }
        levels.push(level);
    }
    levels
}

fn h48_bound(set: &TableSet, cube: &PackedCube) -> u8 {
    let table = set.h48.as_ref().unwrap();
    let entry_index = table.locate(&set.small.group, cube);
    table.bound_in(table.byte(entry_index), entry_index)
}

/// How many entries hold 0, 1, 2 and 3, after each run of `group` bytes is merged into its least entry.
fn histogram(bytes: &[u8], group: usize) -> [u64; 4] {
    let least: [u8; 256] =
        std::array::from_fn(|byte| (0..4).map(|at| two_bit::get(&[byte as u8], at)).min().unwrap());
    let mut counts = [0; 4];
    for run in bytes.chunks(group) {
        counts[usize::from(run.iter().map(|&byte| least[usize::from(byte)]).min().unwrap())] += 1;
    }
    counts
}

fn checksum(set: &TableSet) -> u64 {
    u64::from_le_bytes(TableWriter::new(set).unwrap().last().unwrap().try_into().unwrap())
}

#[test]
fn small_tables_match_breadth_first_search() {
    for metric in Metric::ALL {
        let small = SmallTables::build(metric);
        let (one, two) = (&small.phase_one, &small.phase_two);
        let check =
            |turns, radius, key: &dyn Fn(&PackedCube) -> [usize; 3], bound: &dyn Fn(&PackedCube) -> u8| {
                for (distance, level) in levels(&small, turns, radius, key).iter().enumerate() {
                    assert!(
                        level.iter().all(|cube| usize::from(bound(cube)) == distance),
                        "{metric} at {distance}"
                    );
                }
            };
        check(TurnSet::ALL, 5, &|cube| [coordinate::twist(cube), coordinate::flip(cube), 0], &|cube| {
            one.one_bound::<0>(PhaseOneCoords::of(cube))
        });
        check(
            TurnSet::DOMINO,
            9,
            &|cube| [coordinate::corner_order(cube), coordinate::slice_order(cube), 0],
            &|cube| two.corners.bound(two.corner_coords(cube)),
        );
        check(
            TurnSet::DOMINO,
            6,
            &|cube| [coordinate::edge_order(cube), coordinate::corner_combination(cube), 0],
            &|cube| two.edges.bound(two.edge_coords(cube)),
        );
    }
}

#[test]
fn the_filter_passes_near_cubes_and_few_others() {
    for metric in Metric::ALL {
        let small = SmallTables::build(metric);
        let (filter, radius) = (small.near_domino(), PhaseOneTables::distance_cap(metric) - 1);
        let passes =
            |cube: &PackedCube, length| filter.may_reach(&small.phase_one, PhaseOneCoords::of(cube), length);
        random_walks(&small, TurnSet::ALL, 20_000, |cube, length| assert!(passes(cube, length)));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
        let others = (0..1000).filter(|_| passes(&PackedCube::from(&Cube::random(&mut rng)), radius)).count();
        assert!(others < 300, "{others} of 1000 in {metric}");
    }
}

#[test]
fn phase_two_looks_up_the_inverse_cube() {
    for metric in Metric::ALL {
        let small = SmallTables::build(metric);
        let two = &small.phase_two;
        random_walks(&small, TurnSet::DOMINO, 2_000, |cube, _| {
            let inverse = cube.inverse_permutation();
            assert_eq!(cube.then(&inverse), PackedCube::SOLVED);
            let bound = two.inverse_bound(&small.group, two.corner_coords(cube), two.edge_coords(cube));
            assert_eq!(bound, two.edges.bound(two.edge_coords(&inverse)));
        });
    }
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn no_bound_exceeds_the_moves_made() {
    for metric in Metric::ALL {
        let set = standard(metric);
        let (small, domino, h48) = (&*set.small, set.domino.as_ref().unwrap(), set.h48.as_ref().unwrap());
        let mut tight = [false; 3];
        random_walks(small, TurnSet::ALL, 100_000, |cube, length| {
            let coords = PhaseOneCoords::of(cube);
            let (small_bound, exact, h48_bound) =
                (small.phase_one.bound(coords), domino.distance(small, coords), h48_bound(set, cube));
            assert!(
                small_bound <= exact
                    && exact <= length
                    && h48_bound <= length
                    && small.near_solved.bound(cube) <= length
            );
            tight[0] |= small_bound == length && length == PhaseOneTables::distance_cap(metric);
            tight[1] |= exact == length && length == domino.distance_cap;
            tight[2] |= h48_bound == length && length == h48.base + 3;
        });
        assert_eq!(tight, [true; 3], "each table's largest bound is met");
        random_walks(small, TurnSet::DOMINO, 20_000, |cube, length| {
            let two = &small.phase_two;
            assert!(
                two.corners.bound(two.corner_coords(cube)).max(two.edges.bound(two.edge_coords(cube)))
                    <= length
            );
        });
    }
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn corners_conjugate_to_their_class_representative() {
    let set = standard(Metric::Htm);
    let (group, table) = (&set.small.group, set.h48.as_ref().unwrap());
    let (_, representatives) = H48Table::with_representatives(&set.small, TableSize::Standard).unwrap();
    random_walks(&set.small, TurnSet::ALL, 20_000, |cube, _| {
        let corners = table.corner_class(group, cube);
        let seen = group.conjugations[corners.symmetry()].apply(cube);
        assert_eq!(
            coordinate::corner_split(&seen),
            coordinate::corner_split(&representatives[corners.class()])
        );
    });
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn the_domino_table_has_the_published_histogram() {
    // Kociemba's counts of the 2,217,093,120 cosets of the domino group, for distances 0 to 9.
    const COSETS: [u64; 10] = [1, 4, 50, 592, 7156, 87236, 1043817, 12070278, 124946368, 821605960];
    let set = standard(Metric::Htm);
    let (_, representatives) = DominoTable::with_representatives(&set.small).unwrap();
    let mut counts = [0; 4];
    for (row, (_, representative)) in representatives.iter().enumerate() {
        let orbit = 16 / (1 + representative.self_symmetries().count() as u64);
        for flip in 0..FLIPS {
            counts[usize::from(set.domino.as_ref().unwrap().entry(row * FLIPS + flip))] += orbit;
        }
    }
    let modulo_three = |residue: usize| COSETS.iter().skip(residue).step_by(3).sum::<u64>();
    assert_eq!(
        counts,
        [modulo_three(0), modulo_three(1), modulo_three(2), 2_217_093_120 - COSETS.iter().sum::<u64>()]
    );
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn domino_distances_match_breadth_first_search() {
    for metric in Metric::ALL {
        let (small, table) = (&*standard(metric).small, standard(metric).domino.as_ref().unwrap());
        let key =
            |cube: &PackedCube| [coordinate::twist(cube), coordinate::flip(cube), coordinate::slice(cube)];
        for (distance, level) in levels(small, TurnSet::ALL, 5, key).iter().enumerate() {
            assert!(
                level
                    .iter()
                    .all(|cube| usize::from(table.distance(small, PhaseOneCoords::of(cube))) == distance)
            );
        }
    }
}

/// Tronto's counts for the H48 coordinate without flips: distance 8 or less, 9, 10, and 11 or more.
const WITHOUT_FLIPS: [u64; 4] = [5_473_562, 34_776_317, 68_566_704, 8_750_867];

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn the_h48_table_has_the_published_histogram() {
    assert_eq!(histogram(&standard(Metric::Htm).h48.as_ref().unwrap().entries, 1), WITHOUT_FLIPS);
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn tables_change_only_with_their_format() {
    assert_eq!(super::TABLE_FORMAT, 1);
    assert_eq!(
        Metric::ALL.map(|metric| checksum(standard(metric))),
        [6573459924623922304, 11965977156489225944]
    );
    assert!(Metric::ALL.iter().all(|&metric| standard(metric).bytes() <= 160_000_000));
    assert!(Metric::ALL.iter().all(|&metric| standard(metric).small.bytes() <= 4_000_000));
}

#[test]
#[ignore = "builds 2 GB of tables; `npm run test:long` runs it"]
fn large_tables_agree_with_the_standard_ones() {
    for metric in Metric::ALL {
        let large = Tables::new().prepare(TableSize::Large, metric).unwrap();
        assert!(large.bytes() <= 1_000_000_000);
        random_walks(&large.small, TurnSet::ALL, 2_000_000, |cube, length| {
            assert!(h48_bound(&large, cube) <= length)
        });
        // With the flips merged, the two tables hold the same distances, but their bases differ by one.
        let [a, b, c, d] = histogram(&standard(metric).h48.as_ref().unwrap().entries, 1);
        let [near, next, far, further] = histogram(&large.h48.as_ref().unwrap().entries, 8);
        assert_eq!([near, next, far + further], [a + b, c, d]);
    }
}
