//! The faults and repairs reported for impossible cubes.

use turnwise::cube::{Cube, Diagnosis, Fault, Layout, Size, Stickers, diagnose, faults, read, read_legal};
use turnwise::error::Code;

use crate::cube_text::{CubeText, INITIALS, random};
use crate::{data, model};

/// The stickers of the top-front-right corner, clockwise, and of the top-front and top-right edges.
const CORNER: [usize; 3] = [8, 9, 20];
const EDGES: [[usize; 2]; 2] = [[7, 19], [5, 10]];

fn diagnosed(stickers: &Stickers) -> Diagnosis {
    diagnose(&read(&CubeText::new(stickers, INITIALS).0.concat(), Some(Layout::URFDLB)).unwrap())
}

fn swapped(mut stickers: Stickers, pairs: &[[usize; 2]]) -> Stickers {
    pairs.iter().for_each(|&[one, other]| stickers.0.swap(one, other));
    stickers
}

fn codes(diagnosis: &Diagnosis) -> Vec<Code> {
    diagnosis.faults.iter().map(|fault| fault.code).collect()
}

#[test]
fn a_legal_cube_has_no_faults_and_no_repairs() {
    assert_eq!(diagnosed(&random(1)), Diagnosis { size: Size::Three, faults: vec![], repairs: vec![] });
}

#[test]
fn twist_flip_and_parity_faults_point_at_no_sticker() {
    // Each colour moves one place clockwise round the corner.
    let twist = [[CORNER[0], CORNER[1]], [CORNER[0], CORNER[2]]];
    let exchange = [[EDGES[0][0], EDGES[1][0]], [EDGES[0][1], EDGES[1][1]]];
    for seed in 0..20 {
        let once = swapped(random(seed), &twist);
        assert_eq!(faults(&once), [Fault::Twist { clockwise: true }]);
        assert_eq!(faults(&swapped(once, &twist)), [Fault::Twist { clockwise: false }]);
        assert_eq!(faults(&swapped(random(seed), &EDGES[..1])), [Fault::Flip]);
        assert_eq!(faults(&swapped(random(seed), &exchange)), [Fault::Parity]);

        let all = diagnosed(&swapped(swapped(once, &EDGES[..1]), &exchange));
        assert_eq!(codes(&all), [Code::Twist, Code::Flip, Code::Parity]);
        assert!(all.faults[0].message.contains("a third of a turn anticlockwise"));
        assert!(
            all.faults
                .iter()
                .all(|fault| fault.stickers.is_empty() && fault.message.contains("put together"))
        );
        assert_eq!(diagnosed(&swapped(random(seed), &EDGES[..1])).repairs, []);
    }
}

#[test]
fn every_fault_is_listed_in_the_colours_of_the_text() {
    let diagnosis = diagnosed(&swapped(Stickers::solved(), &[[19, 1], [8, 9], [23, 39], [25, 28]]));
    let messages: Vec<_> =
        diagnosis.faults.iter().map(|fault| (&fault.stickers[..], &fault.message[..])).collect();
    assert_eq!(
        messages,
        [
            (
                &[8, 9, 20][..],
                "The top-front-right corner is red, white and green, but on the real corner these colours run the other way round. Check its stickers."
            ),
            (
                &[7, 19],
                "The top-front edge is white and white, but no piece has a colour twice. Check its stickers."
            ),
            (
                &[1, 46],
                "The top-back edge is green and blue, but green and blue belong on opposite faces, so no piece has both. Check its stickers."
            ),
            (
                &[12, 23],
                "The front-right edge is orange and red, but orange and red belong on opposite faces, so no piece has both. Check its stickers."
            ),
            (
                &[39, 50],
                "The back-left edge is blue and green, but blue and green belong on opposite faces, so no piece has both. Check its stickers."
            ),
        ]
    );
}

#[test]
fn a_wrong_sticker_shows_as_counts_and_a_duplicate() {
    let mut stickers = Stickers::solved();
    stickers.0[19] = stickers.0[10];
    let diagnosis = diagnosed(&stickers);
    assert_eq!(codes(&diagnosis), [Code::ColorCount, Code::ColorCount, Code::DuplicatePiece]);
    assert_eq!(diagnosis.faults[2].stickers, [5, 7, 10, 19]);
    assert_eq!(diagnosis.repairs[0].message, "Make the front sticker of the top-front edge green, not red.");
    let error = read_legal(&CubeText::new(&stickers, INITIALS).0.concat(), None).unwrap_err();
    assert!(error.to_string().starts_with("10 stickers are red"), "{error}");
}

#[test]
fn a_wrong_centre_is_found_and_repaired() {
    for (face, other) in
        (0..6).flat_map(|face| (0..6).map(move |other| (face, other))).filter(|(a, b)| a != b)
    {
        let mut stickers = random(6);
        stickers.0[9 * face + 4] = stickers.0[9 * other + 4];
        let diagnosis = diagnosed(&stickers);
        assert_eq!(codes(&diagnosis), [Code::Centers, Code::ColorCount, Code::ColorCount]);
        assert_eq!(
            diagnosis.faults[0].stickers,
            [face.min(other), face.max(other)].map(|at| 9 * at as u8 + 4)
        );
        assert_eq!(diagnosis.repairs[0].facelets, random(6));
        assert_eq!(diagnosis.repairs[0].palette.symbols, INITIALS);
    }
}

#[test]
fn one_colour_everywhere_is_still_explained() {
    let diagnosis = diagnose(&read(&"W".repeat(54), None).unwrap());
    assert_eq!(diagnosis.faults[0].stickers, [4, 13, 22, 31, 40, 49]);
    assert_eq!(diagnosis.repairs, []);
}

#[test]
fn the_reported_unknown_pieces_are_all_named() {
    let table = data::file("reported-cubes.tsv");
    let row = data::rows(&table).into_iter().find(|row| row[5].contains("do not exist")).unwrap();
    let sorted = |mut letters: Vec<char>| {
        letters.sort();
        letters
    };
    let named = row[5].split(' ').filter(|word| word.chars().all(|each| model::SOLVED.contains(each)));
    let expected: Vec<_> = named.map(|word| sorted(word.chars().collect())).collect();
    let stickers = read(row[0].trim_matches('"'), None).unwrap().stickers;
    let found = faults(&stickers).into_iter().filter_map(|fault| match fault {
        Fault::UnknownPiece { slot, .. } => Some(sorted(slot.iter().map(|face| face.letter()).collect())),
        _ => None,
    });
    let found: Vec<_> = found.collect();
    assert!(found.len() == 8 && expected.iter().all(|slot| found.contains(slot)), "{found:?}");
    assert_eq!(Cube::from_stickers(&stickers).unwrap_err(), faults(&stickers)[0]);
}
