//! The impossible stickers of a partly painted cube.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{Face, Fault, faults, impossible_stickers};
use turnwise::error::Coded;

use crate::cube_text::random;

#[test]
fn a_fully_painted_cube_reports_the_stickers_of_its_faulty_pieces() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for seed in 0..500 {
        let mut stickers = random(seed);
        for at in [rng.random_range(0..54), rng.random_range(0..54)].into_iter().filter(|at| at % 9 != 4) {
            stickers.0[at] = Face::ALL[rng.random_range(0..6)];
        }
        let mut blamed: Vec<u8> = faults(&stickers)
            .iter()
            .filter(|fault| matches!(fault, Fault::UnknownPiece { .. } | Fault::DuplicatePiece { .. }))
            .flat_map(|fault| fault.stickers().unwrap())
            .collect();
        blamed.sort_unstable();
        assert_eq!(impossible_stickers(&stickers.0.map(Some)), blamed);
        assert_eq!(impossible_stickers(&stickers.0.map(|color| Some(color.opposite()))), blamed);
    }
}

#[test]
fn no_part_of_a_legal_cube_is_reported() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for seed in 0..500 {
        let stickers = random(seed);
        let partial =
            std::array::from_fn(|at| (at % 9 == 4 || rng.random_bool(0.7)).then_some(stickers.0[at]));
        assert!(impossible_stickers(&partial.into()).is_empty());
    }
}

#[test]
fn without_six_different_centres_nothing_is_reported() {
    assert!(impossible_stickers(&[Some(Face::U); 54].into()).is_empty());
}
