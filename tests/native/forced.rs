//! The forced stickers of a partly painted cube, against brute force.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{Cube, Face, PerSticker, Stickers, forced_stickers};

use crate::cube_text::random;

fn without(stickers: &Stickers, hidden: &[usize]) -> PerSticker<Option<Face>> {
    PerSticker::from_fn(stickers.size(), |at| Some(stickers.0[at]).filter(|_| !hidden.contains(&at)))
}

/// Brute force: tries every arrangement of the missing colours.
fn legal_fillings(stickers: &mut Stickers, hidden: &[usize], found: &mut Vec<Stickers>) {
    let Some((&first, rest)) = hidden.split_first() else {
        return found.extend(Cube::from_stickers(stickers).map(|_| *stickers));
    };
    let mut tried = Vec::new();
    for &other in hidden {
        if !tried.contains(&stickers.0[other]) {
            tried.push(stickers.0[other]);
            stickers.0.swap(first, other);
            legal_fillings(stickers, rest, found);
            stickers.0.swap(first, other);
        }
    }
}

#[test]
fn exactly_the_stickers_that_every_filling_shares_are_forced() {
    let pieces: [&[usize]; 7] =
        [&[8, 9, 20], &[6, 18, 38], &[0, 36, 47], &[7, 19], &[5, 10], &[3, 37], &[23, 12]];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let mut left_open = 0;
    for _ in 0..100 {
        let (mut truth, mut pieces) = (random(rng.random()), pieces);
        pieces.shuffle(&mut rng);
        let mut hidden = pieces.concat();
        hidden[4..].shuffle(&mut rng);
        let hidden = &hidden[..8];
        let mut fillings = Vec::new();
        legal_fillings(&mut truth, hidden, &mut fillings);
        let open: Vec<usize> =
            (0..54).filter(|&at| fillings.iter().any(|other| other.0[at] != truth.0[at])).collect();
        left_open += usize::from(!open.is_empty());
        assert_eq!(forced_stickers(&without(&truth, hidden)), without(&truth, &open));
    }
    assert!((20..100).contains(&left_open), "{left_open}");
}

#[test]
fn parity_decides_between_the_last_two_edges() {
    assert_eq!(forced_stickers(&without(&Stickers::solved(), &[19, 10])), Stickers::solved().0.map(Some));
}

#[test]
fn forced_stickers_are_right_with_any_centre_letters() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(10);
    for count in 0..=48 {
        let mut letters = Face::ALL;
        letters.shuffle(&mut rng);
        let truth = Stickers(random(count as u64).0.map(|color| letters[color.index()]));
        let mut hidden: Vec<usize> = (0..54).filter(|at| at % 9 != 4).collect();
        hidden.shuffle(&mut rng);
        let forced = forced_stickers(&without(&truth, &hidden[..count]));
        assert!((0..54).all(|at| forced[at].is_none_or(|color| color == truth.0[at])));
        assert!(count > 2 || forced.iter().all(Option::is_some));
    }
}

#[test]
fn a_contradiction_or_a_missing_centre_adds_nothing() {
    let mut flipped = Stickers::solved();
    flipped.0.swap(7, 19);
    for partial in [
        without(&flipped, &[0]),
        without(&Stickers::solved(), &[0, 4]),
        [Some(Face::U); 54].into(),
        [None; 54].into(),
    ] {
        assert_eq!(forced_stickers(&partial), partial);
    }
}
