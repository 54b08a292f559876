//! Reading the colours of cubes that have no fixed centres.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use turnwise::color::{ColorError, Rgb, assemble, fit_faces, name_face, resolve};
use turnwise::cube::{Color, LegalCube, Size, Stickers};

use crate::color::STICKER_COLORS;
use crate::data;
use crate::model::{self, pattern};

const SIZES: [Size; 2] = [Size::Two, Size::Four];

fn in_daylight(facelets: &str) -> Vec<Rgb> {
    facelets.chars().map(|letter| STICKER_COLORS["URFDLB".find(letter).unwrap()]).collect()
}

fn random_facelets(size: Size, seed: u64) -> String {
    LegalCube::random(size, &mut Xoshiro256PlusPlus::seed_from_u64(seed)).stickers().to_string()
}

/// The faces out of order, most of them turned.
fn shuffled(facelets: &str) -> String {
    let (per_face, size) = (facelets.len() / 6, (facelets.len() / 6).isqrt());
    let sticker = |at: usize| {
        let cell =
            (0..at / per_face).fold(at % per_face, |cell, _| (size - 1 - cell % size) * size + cell / size);
        char::from(facelets.as_bytes()[[3, 5, 0, 4, 2, 1][at / per_face] * per_face + cell])
    };
    (0..facelets.len()).map(sticker).collect()
}

fn is_held_somehow(cube: &Stickers, facelets: &str) -> bool {
    model::holds().any(|hold| model::play(&cube.to_string(), &hold) == facelets)
}

#[test]
fn real_readings_are_exactly_right() {
    let Some(text) = data::public("sizes/index.json") else { return };
    let index: serde_json::Value = serde_json::from_str(&text).unwrap();
    let readings = index["readings"].as_array().unwrap();
    assert_eq!(readings.len(), 6);
    for reading in readings {
        let samples: Vec<Rgb> = serde_json::from_value(reading["rgb"].clone()).unwrap();
        for read in [resolve(&samples).unwrap().facelets, assemble(&samples).unwrap().cubes[0].facelets] {
            assert_eq!(
                pattern(&read.to_string()),
                pattern(reading["facelets"].as_str().unwrap()),
                "{}",
                reading["name"]
            );
        }
    }
}

#[test]
fn a_clear_cube_is_read_as_shown_or_put_together() {
    for (size, seed) in SIZES.into_iter().flat_map(|size| [(size, 1), (size, 2)]) {
        let facelets = random_facelets(size, seed);
        let read = resolve(&in_daylight(&facelets)).unwrap();
        assert_eq!(
            (read.facelets.to_string(), read.colors, read.uncertain),
            (facelets.clone(), Color::ALL, vec![])
        );
        assert_eq!(assemble(&in_daylight(&facelets)).unwrap().cubes[0].facelets.to_string(), facelets);
        let cube = &assemble(&in_daylight(&shuffled(&facelets))).unwrap().cubes[0];
        assert!(cube.legal && is_held_somehow(&cube.facelets, &facelets), "{facelets}");
    }
}

#[test]
fn the_scheme_comes_from_the_pieces() {
    for size in SIZES {
        let facelets = random_facelets(size, 3);
        let japanese = facelets.replace('D', "x").replace('B', "D").replace('x', "B");
        let read = resolve(&in_daylight(&japanese)).unwrap();
        assert_eq!((read.facelets.to_string(), read.colors[3]), (facelets, Color::Blue));
    }
}

#[test]
fn every_way_that_faces_fit_is_listed_once() {
    for size in SIZES {
        assert_eq!(fit_faces(&Stickers::solved_of(size)).len(), 30);
    }
    let facelets = model::play(&model::solved(2), "R2 F2 R U2");
    let fits = fit_faces(&Stickers::from_facelets(&shuffled(&facelets)).unwrap());
    assert!(fits.len() > 1 && fits.iter().all(|fit| LegalCube::new(fit).is_ok()));
    for fit in fits.iter().map(Stickers::to_string).chain([facelets.clone()]) {
        assert_eq!(fits.iter().filter(|other| is_held_somehow(other, &fit)).count(), 1);
    }
    let cubes = assemble(&in_daylight(&facelets)).unwrap().cubes;
    assert_eq!((cubes[0].facelets.to_string(), cubes.len()), (facelets, fits.len()));
}

#[test]
fn of_very_many_ways_the_one_as_shown_is_first() {
    let mut letters = model::solved(4).into_bytes();
    for face in 0..5 {
        letters.swap(5, 16 * (face + 1) + [6, 9, 10][face % 3]);
    }
    let facelets = String::from_utf8(letters).unwrap();
    let cubes = assemble(&in_daylight(&facelets)).unwrap().cubes;
    assert_eq!((cubes[0].facelets.to_string(), cubes.len()), (facelets, 240));
}

#[test]
fn a_twisted_corner_is_kept() {
    for (size, seed) in [(Size::Two, 1), (Size::Two, 2), (Size::Two, 3), (Size::Four, 1)] {
        let twisted = model::twisted(&random_facelets(size, seed));
        let read = resolve(&in_daylight(&twisted)).unwrap();
        assert!(
            read.facelets.to_string() == twisted && !read.legal && !read.uncertain.is_empty(),
            "{read:?}"
        );
        let cube = &assemble(&in_daylight(&shuffled(&twisted))).unwrap().cubes[0];
        assert!(
            is_held_somehow(&cube.facelets, &twisted) && !cube.legal && !cube.uncertain.is_empty(),
            "{cube:?}"
        );
    }
}

#[test]
fn a_face_shown_twice_is_named_and_other_counts_are_refused() {
    for size in SIZES {
        let mut samples = in_daylight(&random_facelets(size, 4));
        samples.copy_within(..size.per_face(), 2 * size.per_face());
        let assembly = assemble(&samples).unwrap();
        assert_eq!((assembly.cubes, assembly.retake, assembly.repeated), (vec![], vec![0, 2], true));
        assert_eq!(resolve(&samples[1..]), Err(ColorError::SampleCount { count: size.stickers() - 1 }));
        assert_eq!(assemble(&vec![[90.0; 3]; size.stickers()]), Err(ColorError::NoColors));
    }
}

#[test]
fn one_face_is_named_without_a_centre() {
    for size in SIZES {
        let facelets = random_facelets(size, 5);
        for at in (0..6).map(|face| face * size.per_face()) {
            let face = &facelets[at..][..size.per_face()];
            let colors: Vec<Color> =
                face.chars().map(|letter| Color::ALL["URFDLB".find(letter).unwrap()]).collect();
            assert_eq!(name_face(&in_daylight(face), None).unwrap().colors, colors);
        }
    }
}
