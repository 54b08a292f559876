//! Checks the tables against counts that are known, and against plain searches.

use std::collections::HashSet;
use std::sync::LazyLock;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::pairing::{DISTANCE_CAP, Pairing};
use super::phase_three::State;
use super::pieces::Pieces;
use super::tables::{ReductionTables, Tables};
use super::turns::{BlockTurn, BlockTurns};
use crate::cube::{LegalCube, Move, Size, Stickers, holdings};

fn tables() -> &'static ReductionTables {
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::default);
    while TABLES.get().is_none() {
        TABLES.build_some();
    }
    TABLES.get().unwrap()
}

fn histogram(distances: &[u8]) -> Vec<usize> {
    let mut counts = vec![0; usize::from(*distances.iter().max().unwrap()) + 1];
    distances.iter().for_each(|&distance| counts[usize::from(distance)] += 1);
    counts
}

/// The solved cube, held in a random way.
fn held_solved(rng: &mut Xoshiro256PlusPlus) -> Stickers {
    Stickers::solved_of(Size::Four).permuted(&holdings(Size::Four).into_iter().choose(rng).unwrap())
}

#[test]
fn the_tables_of_the_centres_have_their_histograms() {
    let ReductionTables { phase_one, phase_two, centers, .. } = tables();
    let all = [&phase_one.distances, &phase_two.distances, &centers.distances];
    // 8 of 24 slots; 8 of 16 either way round, and a parity; 12 patterns, a parity and twice 4 of 8.
    assert_eq!(all.map(Vec::len), [735_471, 12_870, 12 * 2 * 70 * 70]);
    // These counts were recorded from the tables, so they only catch a change.
    assert_eq!(histogram(all[0]), [3, 6, 108, 1434, 15_210, 126_306, 420_312, 172_092]);
    assert_eq!(histogram(all[1]), [1, 1, 14, 117, 652, 2784, 6158, 3051, 92]);
    assert_eq!(histogram(all[2]), [4, 12, 136, 952, 4472, 14_876, 27_964, 33_440, 26_400, 8832, 512]);
}

#[test]
fn the_pairing_table_has_the_published_histogram() {
    // Chen Shuang's counts of the entries at each distance below the cap, out of 31,006,080.
    let published = [1, 3, 12, 39, 269, 1598, 10_353, 65_365, 407_719, 2_292_838];
    let mut expected = [31_006_080 - published.iter().sum::<usize>(), 0, 0, 0];
    (0..).zip(published).for_each(|(distance, count)| expected[1 + distance % 3] += count);
    assert_eq!(tables().pairings.entry_counts(), expected);
}

#[test]
fn the_pairing_table_agrees_with_a_search_that_has_no_symmetry_and_no_ranks() {
    let pairings = &tables().pairings;
    let (mut layer, mut seen) = (vec![Pairing::JOINED], HashSet::from([Pairing::JOINED.lanes()]));
    for distance in 1..=6 {
        let children = layer
            .iter()
            .flat_map(|&each| BlockTurns::PHASE_THREE.map(move |turn| pairings.after(each, turn)));
        layer = children.filter(|child| seen.insert(child.lanes())).collect();
        assert!(!layer.is_empty() && layer.iter().all(|&each| pairings.distance(each) == distance));
    }
}

#[test]
fn pieces_move_as_stickers_do() {
    let (motions, mut rng) = (&tables().motions, Xoshiro256PlusPlus::seed_from_u64(1));
    let mut stickers = *LegalCube::random(Size::Four, &mut rng).stickers();
    for turn in BlockTurns::ALL {
        let moved = motions.turn(turn).apply(&Pieces::of(&stickers));
        stickers = stickers.after(turn);
        assert_eq!(moved, Pieces::of(&stickers), "{}", Move::from(turn));
        for axis in 0..3 {
            let (view, own_turn) = (motions.viewed_from(axis), motions.turn(turn.viewed_from(axis)));
            assert_eq!(motions.turn(turn).apply(&view.apply(&moved)), view.apply(&own_turn.apply(&moved)));
        }
    }
}

#[test]
fn no_bound_exceeds_the_turns_made() {
    let (tables, mut rng) = (tables(), Xoshiro256PlusPlus::seed_from_u64(2));
    let mut largest = [0; 2];
    for _ in 0..200 {
        let (mut any, mut split) = (Pieces::of(&held_solved(&mut rng)), Pieces::of(&held_solved(&mut rng)));
        let mut distance = 0;
        for made in 1..=rng.random_range(8..16) {
            let [turn, third]: [BlockTurn; 2] =
                [BlockTurns::ALL, BlockTurns::PHASE_THREE].map(|set| set.choose(&mut rng).unwrap());
            let before = Pairing::of(&split, tables.motions.high_slots()).unwrap().0;
            (any, split) = (tables.motions.turn(turn).apply(&any), tables.motions.turn(third).apply(&split));
            let first = any.color_pairs().map(|mask| tables.phase_one.bound(mask)).into_iter().max().unwrap();
            let state = State::of(&tables.centers, &tables.pairings, &split).unwrap();
            assert!(first <= made && state.bound(&tables.centers) <= made);
            // The search decodes each distance from the one before.
            let index = tables.pairings.locate_neighbours(before, BlockTurns::PHASE_THREE)[third.index()];
            distance = tables.pairings.distance_from_neighbour(index, distance);
            assert_eq!(
                distance,
                tables.pairings.distance(Pairing::of(&split, tables.motions.high_slots()).unwrap().0)
            );
            largest = [largest[0].max(first), largest[1].max(distance)];
        }
    }
    assert_eq!(largest, [7, DISTANCE_CAP]);
}
