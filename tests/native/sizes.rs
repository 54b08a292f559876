//! The rules of the 2×2×2 and the 4×4×4, against the reference model.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use turnwise::cube::{
    Face, Fault, LegalCube, Move, Palette, PerSticker, Size, Stickers, Turn, faults, impossible_stickers,
    repairs,
};
use turnwise::error::{Code, Coded};

use crate::model;

const EVEN_SIZES: [Size; 2] = [Size::Two, Size::Four];

fn stickers(facelets: &str) -> Stickers {
    Stickers::from_facelets(facelets).unwrap()
}

/// A cube that the model has scrambled, with its colours named at random.
fn scrambled(size: Size, rng: &mut Xoshiro256PlusPlus) -> Stickers {
    let all = Vec::from_iter(Move::all(size));
    let moves = Vec::from_iter((0..60).map(|_| *all.choose(rng).unwrap()));
    let mut names = Face::ALL;
    names.shuffle(rng);
    stickers(&model::play(&model::solved(size.layers()), &model::line(&moves))).lettered_by(&names)
}

#[test]
fn every_move_of_every_size_agrees_with_the_model() {
    for (&size, count) in Size::ALL.iter().zip([27, 54, 90]) {
        let numbered = String::from_iter((0..size.stickers() as u8).map(char::from));
        for each in Move::all(size) {
            let moved = model::play_move(&numbered, &each.to_string());
            let arrived =
                each.permutation(size).iter().map(|&to| char::from(moved.as_bytes()[usize::from(to)]));
            assert_eq!(String::from_iter(arrived), numbered, "{each} on a {size}");
        }
        assert_eq!(HashSet::<_>::from_iter(Move::all(size).map(|each| each.permutation(size))).len(), count);
    }
}

#[test]
fn a_range_of_layers_is_named_from_the_nearer_face() {
    let name = |size, range| Move::of_range(size, Turn::new(Face::R, 1), range).map(|each| each.to_string());
    let four = [0..1, 0..2, 0..3, 0..4, 1..2, 1..3, 1..4, 2..3, 2..4, 3..4]
        .map(|range| name(Size::Four, range).unwrap());
    assert_eq!(four, ["R", "Rw", "3Rw", "x", "2R", "M'", "3Lw'", "2L'", "Lw'", "L'"]);
    assert_eq!([0..2, 1..2].map(|range| name(Size::Two, range).unwrap()), ["x", "L'"]);
    assert_eq!([name(Size::Two, 0..3), name(Size::Two, 1..1), name(Size::Four, 4..5)], [None, None, None]);
}

#[test]
fn scrambled_and_random_cubes_are_legal_in_any_letters() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for size in EVEN_SIZES.repeat(100) {
        assert_eq!(faults(&scrambled(size, &mut rng)), []);
        assert_eq!(faults(LegalCube::random(size, &mut rng).stickers()), []);
    }
}

#[test]
fn two_corners_or_two_wings_may_change_places() {
    assert_eq!(faults(&stickers("UUUUFRRRRLFFDDDDLFLLBBBB")), []);
    let mut cube = Stickers::solved_of(Size::Four);
    // Both wings of the top-front edge, exchanged: the edge looks flipped.
    cube.0.swap(13, 34);
    cube.0.swap(14, 33);
    assert_eq!(faults(&cube), []);
}

#[test]
fn a_twisted_corner_and_a_flipped_wing_are_named() {
    let mut twisted = Stickers::solved_of(Size::Two);
    twisted.0.swap(3, 4);
    twisted.0.swap(3, 9);
    assert_eq!(faults(&twisted), [Fault::Twist { clockwise: true }]);

    let mut flipped = Stickers::solved_of(Size::Four);
    flipped.0.swap(13, 33);
    let [fault] = &faults(&flipped)[..] else { panic!("not one fault") };
    assert_eq!((fault.code(), fault.stickers().unwrap()), (Code::Flip, vec![13, 14, 33, 34]));
    assert_eq!(
        fault.message(&Palette::default()),
        "The left piece of the top-front edge and right piece of the top-front edge are both \"U\" and \"F\", and \
         one of them is flipped, which no turns can do. Check their stickers."
    );
    assert_eq!(repairs(&flipped).len(), 2);
}

#[test]
fn one_wrong_sticker_or_one_swap_is_among_the_repairs() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for (round, size) in EVEN_SIZES.repeat(60).into_iter().enumerate() {
        let cube = scrambled(size, &mut rng);
        let mut entry = cube;
        let [one, other] = [0; 2].map(|_| rng.random_range(0..size.stickers()));
        entry.0[one] = cube.0[other];
        if round % 4 < 2 {
            entry.0[other] = cube.0[one];
        }
        // A swap may give another legal cube, or only a twist, which no repair is offered for.
        if !matches!(faults(&entry)[..], [] | [Fault::Twist { .. }]) {
            assert!(repairs(&entry).iter().any(|repair| repair.stickers == cube), "{entry} from {cube}");
        }
    }
}

#[test]
fn a_partly_painted_cube_is_judged_by_the_scheme_of_its_pieces() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for size in EVEN_SIZES.repeat(20) {
        let mut cube = scrambled(size, &mut rng);
        let partial = PerSticker::from_fn(size, |at| Some(cube.0[at]).filter(|_| rng.random_bool(0.7)));
        assert!(impossible_stickers(&partial).is_empty());
        // The top-back-left corner, mirrored.
        let corner = [0, 4 * size.per_face(), 5 * size.per_face() + size.layers() - 1];
        cube.0.swap(corner[0], corner[1]);
        assert_eq!(impossible_stickers(&cube.0.map(Some)), corner.map(|at| at as u8));
    }
}

#[test]
fn a_cube_is_solved_any_way_up() {
    for (&size, moves) in
        Size::ALL.iter().flat_map(|size| ["x y", "R L'", "R", "R U"].map(|moves| (size, moves)))
    {
        let state = model::play(&model::solved(size.layers()), moves);
        assert_eq!(stickers(&state).is_solved(), model::is_solved(&state), "{moves} on a {size}");
    }
}
