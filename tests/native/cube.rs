//! The cube's moves and pieces, against the reference model and published counts.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{Cube, Move, Size, Stickers, Turn};

use crate::{data, model};

fn played(names: &str) -> Stickers {
    let named = |name| Move::all(Size::Three).find(|each| each.to_string() == name).unwrap();
    names.split(' ').fold(Stickers::solved(), |stickers, name| stickers.after(named(name)))
}

#[test]
fn stickers_and_pieces_turn_like_the_reference_model() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..100 {
        let turns: Vec<Turn> = (0..30).map(|_| Turn::from_index(rng.random_range(0..18))).collect();
        let expected = model::play(model::SOLVED, &model::line(&turns));
        assert_eq!(Stickers::solved().replay(&turns)[30].to_string(), expected);
        assert_eq!(turns.iter().copied().collect::<Cube>().stickers().to_string(), expected);
    }
}

#[test]
fn wide_slice_and_whole_moves_equal_their_parts() {
    assert_eq!(Move::all(Size::Three).count(), 54);
    for (whole, parts) in [
        ("x", "R M' L'"),
        ("y", "U E' D'"),
        ("z", "F S B'"),
        ("Rw", "R M'"),
        ("Dw2", "D2 E2"),
        ("Bw'", "B' S"),
    ] {
        assert_eq!(played(whole), played(parts), "{whole}");
    }
    assert_eq!(played("x").relettered(), Some(Stickers::solved()));
}

#[test]
fn positions_by_distance_match_the_published_counts() {
    let mut seen = HashSet::from([Cube::solved()]);
    let mut layer = vec![Cube::solved()];
    for expected in [18, 243, 3240, 43239] {
        let next = layer.iter().flat_map(|cube| Turn::all().map(|turn| cube.after(turn)));
        layer = next.filter(|&cube| seen.insert(cube)).collect();
        assert_eq!(layer.len(), expected);
    }
}

#[test]
fn legal_cubes_round_trip_and_invert() {
    for facelets in data::file("random-cubes.txt").lines() {
        let cube = Cube::from_stickers(&Stickers::from_facelets(facelets).unwrap()).unwrap();
        assert_eq!(cube.stickers().to_string(), facelets);
        assert_eq!(cube.then(&cube.inverse()), Cube::solved());
    }
}

#[test]
fn random_cubes_are_legal_and_uniform() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut counts = [[0; 6]; 54];
    for _ in 0..6000 {
        let cube = Cube::random(&mut rng);
        assert_eq!(Cube::from_stickers(&cube.stickers()), Ok(cube));
        for (sticker, color) in cube.stickers().0.iter().enumerate() {
            counts[sticker][color.index()] += 1;
        }
    }
    for (sticker, colors) in counts.iter().enumerate().filter(|(sticker, _)| sticker % 9 != 4) {
        assert!(colors.iter().all(|count| (870..1130).contains(count)), "{sticker}: {colors:?}");
    }
}
