//! How often the true cube is among the repairs. `--nocapture` prints the rates.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{Cube, EntryMistake, Face, diagnose, read, repairs};

use crate::cube_text::{CubeText, INITIALS, random, turn_picture};

const CUBES: usize = 1000;

type Rng = Xoshiro256PlusPlus;

/// Enters random cubes with one mistake and no layout. Returns how often the true cube is among the first three
/// repairs.
fn rate(name: &str, mistake: impl Fn(&mut [Face; 54], &mut Rng)) -> f64 {
    let mut rng = Rng::seed_from_u64(7);
    let (mut first, mut top_three, mut still_legal, mut whole_cube) = (0, 0, 0, 0);
    for _ in 0..CUBES {
        let truth = random(rng.random());
        let mut entry = truth;
        while entry == truth {
            mistake((&mut entry.0[..]).try_into().unwrap(), &mut rng);
        }
        let diagnosis = diagnose(&read(&CubeText::new(&entry, INITIALS).0.concat(), None).unwrap());
        assert!(diagnosis.repairs.iter().all(|repair| Cube::from_stickers(&repair.facelets).is_ok()));
        let place = diagnosis.repairs.iter().position(|repair| repair.facelets == truth);
        first += usize::from(place == Some(0));
        top_three += usize::from(place.is_some_and(|place| place < 3));
        still_legal += usize::from(diagnosis.faults.is_empty());
        whole_cube += usize::from(diagnosis.faults.first().is_some_and(|fault| fault.stickers.is_empty()));
    }
    println!(
        "{name}, of {CUBES}: first {first}, in the first three {top_three}, still legal {still_legal}, only twist, flip or parity {whole_cube}"
    );
    top_three as f64 / CUBES as f64
}

fn turn_faces(stickers: &mut [Face; 54], rng: &mut Rng, count: usize) {
    let mut faces = [0, 1, 2, 3, 4, 5];
    faces.shuffle(rng);
    for face in &faces[..count] {
        (0..rng.random_range(1..4)).for_each(|_| turn_picture(&mut stickers[9 * face..][..9]));
    }
}

#[test]
fn a_wrong_sticker_is_repaired() {
    let mistake = |stickers: &mut [Face; 54], rng: &mut Rng| {
        stickers[rng.random_range(0..54)] = Face::ALL[rng.random_range(0..6)]
    };
    assert!(rate("one wrong sticker", mistake) >= 0.95);
}

#[test]
#[ignore = "slow"]
fn turned_faces_are_repaired() {
    assert!(rate("one face turned", |stickers, rng| turn_faces(stickers, rng, 1)) >= 0.95);
    assert!(rate("two faces turned", |stickers, rng| turn_faces(stickers, rng, 2)) >= 0.95);
    assert!(rate("six faces turned", |stickers, rng| turn_faces(stickers, rng, 6)) >= 0.95);
}

#[test]
fn swapped_stickers_are_repaired() {
    let mistake = |stickers: &mut [Face; 54], rng: &mut Rng| {
        stickers.swap(rng.random_range(0..54), rng.random_range(0..54))
    };
    assert!(rate("two stickers swapped", mistake) >= 0.9);
}

#[test]
#[ignore = "slow"]
fn exchanged_faces_are_repaired() {
    for (name, centers) in [("two faces exchanged", true), ("two faces exchanged round fixed centres", false)]
    {
        let mistake = |stickers: &mut [Face; 54], rng: &mut Rng| {
            let [one, other] = [(); 2].map(|()| 9 * rng.random_range(0..6));
            (0..9).filter(|&at| centers || at != 4).for_each(|at| stickers.swap(one + at, other + at));
        };
        assert!(rate(name, mistake) >= 0.9);
    }
}

#[test]
fn the_repair_of_a_turned_face_gives_its_direction() {
    let truth = random(8);
    let mut entry = truth;
    turn_picture(&mut entry.0[45..]);
    let repairs = repairs(&entry);
    assert_eq!(
        (&repairs[0].mistake, repairs[0].stickers),
        (&EntryMistake::TurnedFaces { quarters: [0, 0, 0, 0, 0, 3] }, truth)
    );
}
