//! Reading a cube from colours. tests/package/colors.test.ts checks the accuracy under generated lighting.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use turnwise::color::{ColorError, Rgb, assemble, fit_faces, name_face, resolve};
use turnwise::cube::{Color, Cube, Face, Size, Stickers, holding};

use crate::{data, model};

pub const STICKER_COLORS: [Rgb; 6] = [
    [235.0, 235.0, 235.0],
    [190.0, 25.0, 45.0],
    [10.0, 160.0, 75.0],
    [240.0, 215.0, 20.0],
    [245.0, 110.0, 15.0],
    [15.0, 75.0, 180.0],
];

fn in_daylight(facelets: &str) -> [Rgb; 54] {
    Stickers::from_facelets(facelets).unwrap().0.as_3x3().map(|color| STICKER_COLORS[color.index()])
}

fn random_facelets(seed: u64) -> String {
    Cube::random(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).stickers().to_string()
}

#[test]
fn real_readings_are_exactly_right() {
    let Some(text) = data::public("sticker-colors.json") else { return };
    let file: serde_json::Value = serde_json::from_str(&text).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 10);
    for case in cases {
        let samples: Vec<Rgb> = serde_json::from_value(case["rgb"].clone()).unwrap();
        let read = resolve(&samples).unwrap();
        assert_eq!(read.facelets.to_string(), case["facelets"], "{}", case["name"]);
        assert!(read.legal && read.turned.is_empty(), "{}", case["name"]);
    }
}

#[test]
fn a_clear_cube_has_no_uncertain_stickers() {
    let near = ["", "R", "U2 D2 F2 B2 L2 R2"].map(|turns| model::play(model::SOLVED, turns));
    for facelets in (0..10).map(random_facelets).chain(near) {
        let read = resolve(&in_daylight(&facelets)).unwrap();
        assert_eq!((read.facelets.to_string(), read.uncertain, read.turned), (facelets, vec![], vec![]));
        assert_eq!(
            serde_json::to_string(&read.colors).unwrap(),
            r#"["white","red","green","yellow","orange","blue"]"#
        );
    }
}

#[test]
fn a_logo_of_any_colour_on_any_centre_is_ignored() {
    for face in 0..6 {
        for logo in STICKER_COLORS.into_iter().chain([[10.0; 3]]) {
            let facelets = random_facelets(face as u64);
            let mut samples = in_daylight(&facelets);
            samples[face * 9 + 4] = logo;
            let read = resolve(&samples).unwrap();
            assert_eq!((read.facelets.to_string(), read.uncertain), (facelets, vec![]), "{face} {logo:?}");
        }
    }
}

#[test]
fn a_covered_sticker_is_worked_out_and_marked() {
    let facelets = random_facelets(3);
    for sticker in (0..54).filter(|sticker| sticker % 9 != 4) {
        let mut samples = in_daylight(&facelets);
        samples[sticker] =
            if samples[sticker] == STICKER_COLORS[2] { STICKER_COLORS[1] } else { STICKER_COLORS[2] };
        let read = resolve(&samples).unwrap();
        assert_eq!(read.facelets.to_string(), facelets, "{sticker}");
        assert!(read.uncertain.contains(&(sticker as u8)), "{sticker}");
    }
}

#[test]
fn an_impossible_cube_is_returned_unchanged_and_marked_uncertain() {
    let (twist, flip) = (&[(8, 9), (9, 20)][..], &[(7, 19)][..]);
    let (exchange, mirror) = (&[(7, 5), (19, 10)][..], &[(8, 9)][..]);
    for facelets in (0..6).map(random_facelets).chain([model::SOLVED.to_owned()]) {
        for swaps in [twist, flip, exchange, mirror] {
            let mut letters = facelets.clone().into_bytes();
            swaps.iter().for_each(|&(one, other)| letters.swap(one, other));
            let broken = String::from_utf8(letters).unwrap();
            let read = resolve(&in_daylight(&broken)).unwrap();
            assert_eq!((read.facelets.to_string(), read.legal), (broken, false));
            assert!(!read.uncertain.is_empty(), "{facelets} {swaps:?}");
        }
    }
}

#[test]
fn samples_with_no_colours_are_refused() {
    for level in [0.0, 128.0, 255.0] {
        assert_eq!(resolve(&[[level; 3]; 54]), Err(ColorError::NoColors));
    }
    assert_eq!(resolve(&[STICKER_COLORS[1]; 54]), Err(ColorError::NoColors));
    assert_eq!(
        resolve(&in_daylight(&random_facelets(1)).map(|[_, green, _]| [green; 3])),
        Err(ColorError::NoColors)
    );
}

/// The faces out of order, most of them turned.
fn shuffled<T: Copy>(samples: [T; 54]) -> [T; 54] {
    std::array::from_fn(|at| {
        let place = (0..at / 9).fold(at % 9, |place, _| [6, 3, 0, 7, 4, 1, 8, 5, 2][place]);
        samples[[3, 5, 0, 4, 2, 1][at / 9] * 9 + place]
    })
}

#[test]
fn a_scrambled_cube_has_one_assembly() {
    for facelets in (0..4).map(random_facelets) {
        let cubes = assemble(&shuffled(in_daylight(&facelets))).unwrap().cubes;
        let [cube] = &cubes[..] else { panic!("{cubes:?}") };
        assert_eq!((cube.facelets.to_string(), cube.colors), (facelets, Color::ALL));
        assert!(cube.legal && cube.uncertain.is_empty());
    }
}

#[test]
fn a_pattern_gives_every_assembly_with_the_usual_colours_first() {
    // One-colour faces fit in any arrangement. A checkerboard fixes the opposite pairs, which leaves two mirror images.
    for (turns, count) in [("", Some(30)), ("U2 D2 F2 B2 L2 R2", Some(2)), ("R", None), ("R U R' U'", None)] {
        let facelets = model::play(model::SOLVED, turns);
        let cubes = assemble(&shuffled(in_daylight(&facelets))).unwrap().cubes;
        assert_eq!(cubes[0].colors, Color::ALL, "{turns}");
        assert!(cubes.iter().any(|cube| cube.facelets.to_string() == facelets && cube.colors == Color::ALL));
        assert!(
            cubes.iter().enumerate().all(|(at, cube)| cube.legal && !cubes[..at].contains(cube)),
            "{turns}"
        );
        assert!(count.is_none_or(|count| count == cubes.len()), "{turns}: {}", cubes.len());
    }
}

fn mirrored(mut samples: [Rgb; 54]) -> [Rgb; 54] {
    samples.chunks_mut(3).for_each(<[Rgb]>::reverse);
    samples
}

/// The cube's samples with two faces' colours exchanged.
fn recolored(facelets: &str, one: usize, other: usize) -> [Rgb; 54] {
    let mut colors = STICKER_COLORS;
    colors.swap(one, other);
    Stickers::from_facelets(facelets).unwrap().0.as_3x3().map(|color| colors[color.index()])
}

#[test]
fn the_mirror_image_is_offered_unless_the_scheme_is_a_common_one() {
    let facelets = random_facelets(2);
    let offered = |samples: [Rgb; 54]| -> Vec<(bool, bool)> {
        let cubes = assemble(&shuffled(samples)).unwrap().cubes;
        cubes.iter().map(|cube| (cube.facelets.to_string() == facelets, cube.mirrored)).collect()
    };
    let (japanese, odd) = (recolored(&facelets, 3, 5), recolored(&facelets, 1, 3));
    assert_eq!(offered(japanese), [(true, false)]);
    for samples in [in_daylight(&facelets), japanese] {
        assert_eq!(offered(mirrored(samples)), [(true, true), (false, false)]);
    }
    assert_eq!(offered(odd), [(true, false), (false, true)]);
    assert_eq!(offered(mirrored(odd)), [(false, false), (true, true)]);
}

#[test]
fn a_mirrored_pattern_is_among_the_assemblies() {
    for turns in ["R U", "R U R' U R U2 R'", "F L F U' R U F2 L2 U' L' B D' B' L2 U"] {
        let facelets = model::play(model::SOLVED, turns);
        let cubes = assemble(&shuffled(mirrored(in_daylight(&facelets)))).unwrap().cubes;
        assert!(cubes.iter().any(|cube| cube.facelets.to_string() == facelets && cube.colors == Color::ALL));
    }
}

#[test]
fn mirrored_faces_in_a_known_order_are_put_right_and_marked() {
    let facelets = random_facelets(2);
    let read = resolve(&mirrored(in_daylight(&facelets))).unwrap();
    assert_eq!((read.facelets.to_string(), read.mirrored, read.uncertain), (facelets, true, vec![13, 40]));
}

#[test]
fn mirrored_faces_that_make_another_cube_have_every_wrong_sticker_marked() {
    for turns in ["R U", "R2 U2", "R2 L2", "R U R' U'", "R U F", "R L"] {
        let cube = Stickers::from_facelets(&model::play(model::SOLVED, turns)).unwrap();
        let read = resolve(&mirrored(in_daylight(&cube.to_string()))).unwrap();
        let is_marked = |at: u8| read.uncertain.contains(&at);
        let mut wrong = (0..54).filter(|&at| read.facelets.0[usize::from(at)] != cube.0[usize::from(at)]);
        assert!(wrong.all(is_marked), "{turns}: {read:?}");
    }
}

#[test]
fn exchanged_sides_that_look_like_mirrored_pictures_are_marked() {
    let mut samples = recolored(&random_facelets(2), 1, 4);
    (9..18).for_each(|at| samples.swap(at, at + 27));
    assert_eq!(resolve(&samples).unwrap().uncertain, [13, 40]);
}

#[test]
fn six_faces_of_known_colours_fit_together() {
    let cube = Stickers::from_facelets(&random_facelets(4)).unwrap();
    let [fit] = fit_faces(&Stickers(shuffled(*cube.0.as_3x3()).into()))[..] else { panic!("not one cube") };
    let holdings =
        Face::ALL.into_iter().flat_map(|up| Face::ALL.map(|front| holding(Size::Three, up, front)));
    assert!(holdings.flatten().any(|places| fit.permuted(&places) == cube));
    assert_eq!(fit_faces(&Stickers::solved()).len(), 30);
    assert_eq!(fit_faces(&Stickers([Face::U; 54].into())), []);
}

#[test]
fn a_twisted_corner_is_kept_and_a_bad_face_must_be_retaken() {
    let twisted = model::twisted(&random_facelets(5));
    let cube = &assemble(&shuffled(in_daylight(&twisted))).unwrap().cubes[0];
    assert!(cube.facelets.to_string() == twisted && !cube.legal && !cube.uncertain.is_empty());

    let mut samples = shuffled(in_daylight(&random_facelets(5)));
    samples[18..27].fill([110.0, 80.0, 60.0]);
    let assembly = assemble(&samples).unwrap();
    assert_eq!((assembly.cubes, assembly.retake, assembly.repeated), (vec![], vec![2], false));
    samples.copy_within(36..45, 18);
    let assembly = assemble(&samples).unwrap();
    assert_eq!((assembly.cubes, assembly.retake, assembly.repeated), (vec![], vec![2, 4], true));
}

#[test]
fn a_pinkish_red_is_not_called_orange() {
    let colors = [
        [173., 162., 141.],
        [226., 67., 95.],
        [26., 183., 93.],
        [233., 215., 90.],
        [233., 130., 62.],
        [48., 125., 160.],
    ];
    assert_eq!(resolve(&std::array::from_fn::<_, 54, _>(|at| colors[at / 9])).unwrap().colors, Color::ALL);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn arbitrary_colours_always_leave_uncertain_stickers(channels in prop::collection::vec(prop_oneof![Just(0f32), Just(255f32), 0f32..=255.0], 162)) {
        let samples: [Rgb; 54] = std::array::from_fn(|sticker| std::array::from_fn(|at| channels[sticker * 3 + at]));
        match resolve(&samples) {
            Ok(read) => prop_assert!(read.uncertain.len() >= 9, "{read:?}"),
            Err(error) => prop_assert_eq!(error, ColorError::NoColors),
        }
    }
}

#[test]
fn one_face_is_named_in_daylight_and_under_a_dim_warm_lamp() {
    let solved = Stickers::solved().to_string();
    for facelets in (0..5).map(random_facelets).chain([solved]) {
        let stickers = Stickers::from_facelets(&facelets).unwrap().0;
        for (face, lamp) in stickers.chunks(9).flat_map(|face| [(face, [1.0; 3]), (face, [0.7, 0.62, 0.5])]) {
            let colors: [Color; 9] = std::array::from_fn(|at| Color::ALL[face[at].index()]);
            let samples =
                colors.map(|color| [0, 1, 2].map(|at| STICKER_COLORS[color as usize][at] * lamp[at]));
            assert_eq!(name_face(&samples, colors[4]).unwrap().colors, colors, "{facelets} {lamp:?}");
        }
    }
}

#[test]
fn one_face_keeps_the_given_centre_and_marks_it_if_it_looks_otherwise() {
    let colors = [0, 1, 2, 3, 0, 4, 5, 0, 2];
    let mut samples = colors.map(|color| STICKER_COLORS[color]);
    assert!(!name_face(&samples, Color::White).unwrap().uncertain.contains(&4));
    samples[4] = STICKER_COLORS[5];
    let named = name_face(&samples, Color::White).unwrap();
    assert_eq!(named.colors, colors.map(|color| Color::ALL[color]));
    assert!(named.uncertain.contains(&4));
    samples[7][1] = f32::NAN;
    assert_eq!(name_face(&samples, Color::White), Err(ColorError::BadSample { sticker: 7 }));
    assert_eq!(
        name_face(&samples[..5], Color::White).unwrap_err().to_string(),
        "A face needs 4, 9 or 16 samples, one for each sticker; there are 5."
    );
}
