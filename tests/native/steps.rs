//! Named masks and steps that chain, against goals that are written as pieces on the reference model.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use turnwise::cube::{self, Cube, Face};
use turnwise::search::masks::{self, Cache, Error, Hold, Mask, NextHolding, Obstacle, Options};
use turnwise::search::{Metric, Tables};

use crate::model::{self, line};

const FACES: &str = "U R F D L B";
const SCRAMBLE: &str = "D2 F' U R2 B L' D F2 R' U B2 L F D' R2 U B' L2 D R";

/// For each position, the home of the sticker that is there after the moves.
fn homes(moves: &str) -> Vec<usize> {
    let numbered: String = (0..54).map(char::from).collect();
    model::play(&numbered, moves).bytes().map(usize::from).collect()
}

/// The stickers of the pieces named, such as `DF L`. A piece lies on the faces whose turns move it.
fn stickers_of(pieces: &str) -> Vec<usize> {
    let turns: Vec<_> = FACES.split(' ').map(|face| (face, homes(face))).collect();
    let is_on = |piece: &str, at: usize| {
        (0..6).all(|face| piece.contains(turns[face].0) == (at / 9 == face || turns[face].1[at] != at))
    };
    (0..54).filter(|&at| pieces.split(' ').any(|piece| is_on(piece, at))).collect()
}

/// Whether every edge can go home without a quarter turn of F or B.
fn edges_are_oriented(state: &[usize]) -> bool {
    static ORBIT: LazyLock<BTreeSet<usize>> = LazyLock::new(|| {
        let turns = ["U", "D", "R", "L", "F2", "B2"].map(homes);
        let grow = |orbit: BTreeSet<usize>| {
            orbit.iter().flat_map(|&at| turns.iter().map(move |turn| turn[at]).chain([at])).collect()
        };
        (0..12).fold([1].into(), |orbit, _| grow(orbit))
    });
    ORBIT.iter().all(|&at| ORBIT.contains(&state[at]))
}

/// Every sequence of exactly `length` moves that ends at the goal.
fn sequences(
    state: &[usize],
    length: usize,
    turns: &[(String, Vec<usize>)],
    goal: &dyn Fn(&[usize]) -> bool,
) -> Vec<Vec<String>> {
    if length == 0 {
        return vec![Vec::new(); goal(state).into()];
    }
    let then = |(name, turn): &(String, Vec<usize>)| {
        let next: [usize; 54] = std::array::from_fn(|at| state[turn[at]]);
        let rests = sequences(&next, length - 1, turns, goal);
        rests.into_iter().map(|rest| [vec![name.clone()], rest].concat()).collect::<Vec<_>>()
    };
    turns.iter().flat_map(then).collect()
}

/// The cube after the moves, as it then lies, and the hold that brings its centres home.
fn after(moves: &str) -> (Cube, Hold) {
    let state = model::play(model::SOLVED, moves);
    let is_home = |hold: &String| model::play(&state, hold).bytes().skip(4).step_by(9).eq(*b"URFDLB");
    (cube::read_legal(&state, None).unwrap(), model::holds().find(is_home).unwrap().parse().unwrap())
}

fn options(mask: &str, moves: &str) -> Options {
    Options { mask: mask.parse().unwrap(), moves: moves.parse().unwrap(), time: None, ..Options::default() }
}

#[test]
fn the_masks_of_later_steps_agree_with_a_plain_search() {
    const BLOCKS: &str = "L DL FL BL DFL DBL R DR FR BR DFR DBR";
    let (with_corners, sune) = (format!("{BLOCKS} UFR UFL UBR UBL"), "R U R' U R U2 R'");
    let (mut rng, mut cache) = (Xoshiro256PlusPlus::seed_from_u64(26), Cache::default());
    // The sequences at the end of each row keep its goal, and mix all else.
    for (mask, pieces, allowed, keeping) in [
        ("eoline", "U R F D L B DF DB", FACES, &["U", "R", "L"][..]),
        ("xxcross", "U R F D L B DF DR DB DL FR DFR BR DBR", FACES, &["U", "L U L'", "L' U L", "F U F'"]),
        ("f2b", BLOCKS, FACES, &["U", "M", sune]),
        ("f2b", BLOCKS, "U R Rw M", &["U", "M", sune]),
        ("cmll", &with_corners, FACES, &["M", "U M U'", "U2 M U2"]),
    ] {
        let stickers = stickers_of(pieces);
        let goal = |state: &[usize]| {
            stickers.iter().all(|&at| state[at] == at) && (mask != "eoline" || edges_are_oriented(state))
        };
        let names =
            allowed.split(' ').flat_map(|layer| ["", "2", "'"].map(|suffix| format!("{layer}{suffix}")));
        let turns: Vec<_> = names.map(|name| (name.clone(), homes(&name))).collect();
        let mut lengths = BTreeSet::new();
        for round in 0..20 {
            let mixed = (0..20).map(|_| *keeping.choose(&mut rng).unwrap()).collect::<Vec<_>>();
            let away = (0..round.min(4)).map(|_| &turns.choose(&mut rng).unwrap().0).collect::<Vec<_>>();
            let scramble = format!("{} {}", line(&mixed), line(&away));
            let start = homes(&scramble);
            let mut by_length = (0..=away.len()).map(|length| sequences(&start, length, &turns, &goal));
            let plain = by_length.find(|found| !found.is_empty()).unwrap();

            let (cube, colors) = after(&scramble);
            let options = Options { colors: Some(colors), count: Options::ALL, ..options(mask, allowed) };
            let found = masks::find(&cube, &options, &mut cache, &mut Tables::new()).unwrap();
            // Orders of the same turns on one axis count as one solution, so compare what the solutions do.
            let ours: BTreeSet<_> = found.solutions.iter().map(|moves| homes(&line(moves))).collect();
            assert_eq!(found.lower_bound, plain[0].len(), "{mask}: {scramble}");
            assert_eq!(ours, plain.iter().map(|moves| homes(&line(moves))).collect(), "{mask}: {scramble}");
            lengths.insert(found.lower_bound);
        }
        assert!(lengths.contains(&0) && lengths.last() >= Some(&3), "{mask}: {lengths:?}");
    }
}

/// The ways to go on to `mask` after `moves`, from whatever the cube has.
fn ways_on(moves: &str, mask: &str, allowed: &str) -> Vec<NextHolding> {
    masks::next_holdings(&after(moves).0, None, &options(mask, allowed), &mut Cache::default())
}

/// `moves`, and then the rotation and a shortest solution of a step.
fn go_on(moves: &str, mask: &str, allowed: &str, next: &NextHolding) -> String {
    let plain = options(mask, allowed);
    let (hold, colors) = (next.hold.clone(), Some(next.colors.clone()));
    let options = Options { mask: plain.mask.and(&next.keep), hold, colors, ..plain };
    let found = masks::find(&after(moves).0, &options, &mut Cache::default(), &mut Tables::new()).unwrap();
    format!("{moves} {} {}", line(next.hold.rotation()), line(&found.solutions[0]))
}

fn first_step(mask: &str) -> String {
    let found =
        masks::find(&after(SCRAMBLE).0, &options(mask, FACES), &mut Cache::default(), &mut Tables::new());
    format!("{SCRAMBLE} {}", line(&found.unwrap().solutions[0]))
}

/// Whether these pieces are solved, in some way of holding the cube.
fn has(moves: &str, pieces: &str) -> bool {
    let stickers = stickers_of(pieces);
    model::holds()
        .map(|hold| homes(&format!("{moves} {hold}")))
        .any(|state| stickers.iter().all(|&at| state[at] == at))
}

#[test]
fn every_way_on_keeps_what_was_built() {
    let (cross, small_block, block) = ("D DF DR DB DL", "D L B DL DB BL DBL", "L DL FL BL DFL DBL");
    for (first, pieces, next, count) in [
        ("cross", cross, "xcross", 4),
        ("block222", small_block, "xcross", 3),
        ("block123", block, "f2b", 1),
        ("eoline", "D DF DB", "eocross", 1),
        // These goals do not include the first.
        ("cross", cross, "eo", 2),
        ("block123", block, "cross", 1),
    ] {
        let moves = first_step(first);
        let ways = ways_on(&moves, next, FACES);
        assert_eq!(ways.len(), count, "{first}, then {next}");
        // The small block is at the back left, and an x-cross's pair at the front right.
        assert_eq!(line(ways[0].hold.rotation()), if first == "block222" { "y2" } else { "" });
        for way in ways {
            let all = go_on(&moves, next, FACES, &way);
            assert!(has(&all, pieces), "{first}, then {next}: {all}");
            assert!(next.parse::<Mask>().unwrap().is_met(&after(&all).0), "{first}, then {next}: {all}");
        }
    }
    assert_eq!(ways_on(SCRAMBLE, "cross", FACES), []);
}

#[test]
fn oriented_edges_lead_to_the_two_dominoes_that_keep_their_axis() {
    let ways = ways_on(&first_step("eo"), "dr", FACES);
    assert_eq!(ways.iter().map(|way| line(way.hold.rotation())).collect::<Vec<_>>(), ["", "z"]);
}

#[test]
fn a_second_x_cross_adds_any_other_pair() {
    let moves = first_step("xcross");
    let ways = ways_on(&moves, "xcross", FACES);
    let ends: Vec<String> = ways.iter().map(|way| go_on(&moves, "xcross", FACES, way)).collect();
    for pair in ["FL DFL", "BL DBL", "BR DBR"] {
        assert!(ends.iter().any(|end| has(end, &format!("D DF DR DB DL FR DFR {pair}"))), "{pair}");
    }
}

#[test]
fn a_block_stays_in_its_place_when_the_centres_have_moved() {
    let moves = format!("{} Rw U M2", first_step("block123"));
    let [way] = &ways_on(&moves, "f2b", "U R Rw M")[..] else { panic!() };
    assert_eq!((way.hold.rotation(), way.colors.face_at(Face::L)), (&[][..], Face::L));
    assert_ne!(way.hold, way.colors);
    let end = homes(&go_on(&moves, "f2b", "U R Rw M", way));
    assert!(stickers_of("L DL FL BL DFL DBL R DR FR BR DFR DBR").iter().all(|&at| end[at] == at));

    // A cross needs its centres, and face turns cannot bring them. So the cube is rotated.
    let [way] = &ways_on(&moves, "cross", FACES)[..] else { panic!() };
    assert!(has(&go_on(&moves, "cross", FACES, way), "D DF DR DB DL L FL BL DFL DBL"));
    let unrotated = Options { colors: Some(way.colors.clone()), ..options("cross", FACES) };
    let error =
        masks::find(&after(&moves).0, &unrotated, &mut Cache::default(), &mut Tables::new()).unwrap_err();
    assert!(matches!(error, Error::Unreachable { reason: Obstacle::CenterPlaces, .. }), "{error}");
}

#[test]
fn a_block_that_is_there_by_chance_is_not_kept() {
    // Beside its first block, this cube has a 2×2×2 block at the top back left.
    let cube = cube::read_legal("UUBUUBRRFURRURFFFRDDRFFBFBUDDLDDRDFBLLFLLLLLLDRBUBBUDB", None).unwrap();
    let ways = masks::next_holdings(&cube, None, &options("f2b", FACES), &mut Cache::default());
    let [way] = &ways[..] else { panic!("{ways:?}") };
    assert_eq!((way.hold.rotation(), way.keep), (&[][..], "block123".parse().unwrap()));
}

#[test]
fn a_mask_is_written_as_symbols_of_the_same_goal() {
    let coloured = Mask::NAMED[1].1.replace('D', "黄");
    for text in Mask::NAMED[1..].iter().map(|(name, _)| *name).chain([&*coloured]) {
        let mask: Mask = text.parse().unwrap();
        let written: Mask = mask.to_string().parse().unwrap();
        assert_eq!((mask.and(&written), written.and(&mask)), (mask, written), "{text}");
    }
}

#[test]
fn a_solution_has_a_length_only_if_it_is_allowed_and_reaches_the_goal() {
    let length = |moves: &str, options: &Options| {
        masks::solution_length(&after("R F2").0, &cube::read_moves(moves).unwrap(), options)
    };
    let cross = options("cross", "R U F");
    assert_eq!(
        ["F2 R'", "F2 R' U", "F2", "F2 L L' R'", "F2 R' y"].map(|moves| length(moves, &cross)),
        [Some(2), Some(3), None, None, None]
    );
    assert_eq!(length("F2 R'", &Options { metric: Metric::Qtm, ..cross }), Some(3));
    assert_eq!(length("F2 Lw'", &options("solved", "F Lw")), Some(2));
}
