//! Finding a face in drawn pictures. tests/package/faces.test.ts checks real photos and generated scenes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turnwise::cube::Size;
use turnwise::scan::{Picture, find_face, find_face_of, read_face, read_face_of};

/// A different colour for each sticker.
fn sticker_color(at: usize) -> [u8; 3] {
    [90 + 70 * (at % 3) as u8, 90 + 70 * (at / 3 % 3) as u8, 240 - 8 * at as u8]
}

/// A black-bodied cube with `size` stickers to a side, in the middle of a grey image and tilted clockwise.
fn drawn([width, height]: [usize; 2], size: usize, pitch: f32, degrees: f32) -> Picture {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    Picture::from_reader(width, height, |offset, row| {
        for (at, pixel) in (offset / 4..).zip(row.chunks_exact_mut(4)) {
            let (x, y) =
                ((at % width) as f32 - width as f32 / 2.0, (at / width) as f32 - height as f32 / 2.0);
            let place =
                [x * cosine + y * sine, y * cosine - x * sine].map(|part| part / pitch + size as f32 / 2.0);
            pixel[..3].copy_from_slice(&if place.iter().any(|part| !(0.0..size as f32).contains(part)) {
                [120; 3]
            } else if place.iter().any(|part| (part.fract() - 0.5).abs() > 0.43) {
                [15; 3]
            } else {
                sticker_color(place[1] as usize * size + place[0] as usize)
            });
        }
    })
}

#[test]
fn a_face_is_read_with_its_most_upward_side_as_its_top() {
    let (upright, turned) = ([0, 1, 2, 3, 4, 5, 6, 7, 8], [6, 3, 0, 7, 4, 1, 8, 5, 2]);
    for (degrees, order) in
        [(0.0, upright), (40.0, upright), (-40.0, upright), (50.0, turned), (130.0, turned)]
    {
        assert_eq!(
            find_face(&drawn([400, 300], 3, 50.0, degrees)).unwrap().colors,
            order.map(sticker_color),
            "{degrees}"
        );
    }
}

#[test]
fn a_face_may_fill_from_a_quarter_to_all_of_an_image_of_any_size() {
    for [width, height] in [[160, 120], [300, 300], [360, 1100], [4000, 3000]] {
        for share in [0.25, 0.4, 0.7, 1.0] {
            let pitch = share * width.min(height) as f32 / 3.0;
            let face = find_face(&drawn([width, height], 3, pitch, 0.0))
                .unwrap_or_else(|| panic!("{width} {share}"));
            let [x, y] = face.stickers[8];
            let error = (x - width as f32 / 2.0 - pitch).hypot(y - height as f32 / 2.0 - pitch);
            assert!(error < 0.1 * pitch, "{width} {share}: {error}");
        }
    }
}

#[test]
fn cubes_of_other_sizes_have_no_3x3_face() {
    for size in [1, 2, 4, 5] {
        for degrees in [0.0, 20.0] {
            assert_eq!(find_face(&drawn([400, 300], size, 200.0 / size as f32, degrees)), None, "{size}");
        }
    }
}

#[test]
fn each_size_is_found_when_asked_for_and_never_as_part_of_a_larger_face() {
    for layers in 1..=5 {
        for (side, degrees) in [(80.0, 0.0), (200.0, 20.0), (290.0, 0.0)] {
            let picture = drawn([400, 300], layers, side / layers as f32, degrees);
            let expected = Size::with_layers(layers)
                .map(|size| (size, (0..size.per_face()).map(sticker_color).collect()));
            for sizes in Size::ALL.chunks(1).chain([Size::ALL]) {
                let found = find_face_of(&picture, sizes).map(|face| (face.size, face.colors));
                let expected: Option<(Size, Vec<_>)> =
                    expected.clone().filter(|(size, _)| sizes.contains(size));
                assert_eq!(found, expected, "{layers} layers, {side} wide, among {sizes:?}");
            }
        }
    }
}

#[test]
fn a_grid_of_any_size_is_read_between_its_corners() {
    for &size in Size::ALL {
        let picture = drawn([400, 300], size.layers(), 200.0 / size.layers() as f32, 0.0);
        let face =
            read_face_of(&picture, size, [[100.0, 50.0], [300.0, 50.0], [300.0, 250.0], [100.0, 250.0]]);
        assert_eq!(face.unwrap().colors, Vec::from_iter((0..size.per_face()).map(sticker_color)));
    }
}

#[test]
fn bytes_must_match_the_size() {
    assert!(Picture::from_rgba(&[0; 16], 2, 2).is_some());
    assert!(Picture::from_rgba(&[0; 12], 2, 2).is_none());
    assert!(Picture::from_rgba(&[], usize::MAX, 2).is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn blotches_have_no_face_and_any_corners_are_safe(
        width in 0..90usize,
        height in 0..90usize,
        blotch in 1..5usize,
        corners in prop::array::uniform4(prop::array::uniform2(prop_oneof![any::<f32>(), -50f32..150.0])),
    ) {
        let level = |at: usize| (at / 4 % width / blotch * 7919 + at / 4 / width / blotch * 104_729 + at % 4).pow(2) % 251;
        let bytes: Vec<u8> = (0..4 * width * height).map(|at| level(at) as u8).collect();
        let picture = Picture::from_rgba(&bytes, width, height).unwrap();
        prop_assert_eq!(find_face(&picture), None);
        prop_assert_eq!(find_face_of(&picture, &[Size::Two]), None);
        if let Some(face) = read_face(&picture, corners) {
            prop_assert!(face.stickers.as_flattened().iter().all(|part| part.is_finite()));
        }
    }
}
