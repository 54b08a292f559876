//! `turnwise scan`, on drawn pictures and on a robot's photos.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage, imageops};

use super::{cache, run};
use crate::{data, model};

const COLORS: [[u8; 3]; 6] =
    [[235, 235, 235], [190, 25, 45], [10, 160, 75], [240, 215, 20], [245, 110, 15], [15, 75, 180]];
const SCRAMBLE: &str = "R U2 F' L D' B2 R' F U' L2 D B' U R2 F";

fn scrambled(size: usize) -> String {
    model::play(
        &model::solved(size),
        &format!("{SCRAMBLE} {}", if size == 4 { "Rw U Fw' D Uw2 L" } else { "" }),
    )
}

/// A picture of each face, in `URFDLB` order.
fn drawn(facelets: &str) -> Vec<RgbImage> {
    let per_face = facelets.len() / 6;
    let size = per_face.isqrt();
    let face = |letters: &[u8]| {
        RgbImage::from_fn(240, 180, |x, y| {
            let place = [x as f32 - 60.0, y as f32 - 30.0].map(|part| part / 120.0 * size as f32);
            Rgb(if place.iter().any(|part| !(0.0..size as f32).contains(part)) {
                [120; 3]
            } else if place.iter().any(|part| (part.fract() - 0.5).abs() > 0.43) {
                [15; 3]
            } else {
                let letter = letters[place[1] as usize * size + place[0] as usize];
                COLORS["URFDLB".find(char::from(letter)).unwrap()]
            })
        })
    };
    facelets.as_bytes().chunks(per_face).map(face).collect()
}

/// Saves PNG files whose names end in their indices, and returns their paths.
fn saved(name: &str, pictures: &[RgbImage]) -> Vec<String> {
    let save = |(at, picture): (usize, &RgbImage)| {
        let path = cache(&format!("{name}-{at}.png"));
        picture.save(&path).unwrap();
        path.display().to_string()
    };
    pictures.iter().enumerate().map(save).collect()
}

fn scan(paths: &[String], options: &[&str]) -> (i32, String, String) {
    let arguments =
        ["scan"].into_iter().chain(paths.iter().map(String::as_str)).chain(options.iter().copied());
    run(&arguments.collect::<Vec<_>>(), "")
}

#[test]
fn upright_pictures_in_order_keep_their_orientation_on_every_size() {
    for size in 2..=4 {
        let facelets = scrambled(size);
        let note = format!(
            "A {size}×{size}×{size}: U is white, R is red, F is green, D is yellow, L is orange, B is blue.\n"
        );
        assert_eq!(scan(&saved("upright", &drawn(&facelets)), &[]), (0, format!("{facelets}\n"), note));
    }
}

#[test]
fn exif_rotation_is_applied_and_a_turned_picture_is_named() {
    let (facelets, mut pictures) = (scrambled(4), drawn(&scrambled(4)));
    pictures[1] = imageops::rotate270(&pictures[1]);
    let mut paths = saved("turned", &pictures);
    let (_, printed, notes) = scan(&paths, &[]);
    assert_eq!(printed.trim(), facelets);
    assert!(notes.contains("turned-1.png was turned 90° clockwise"), "{notes}");

    // One entry: orientation 6, "turn clockwise to view".
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    paths[1] = cache("sideways.jpg").display().to_string();
    let mut encoder = JpegEncoder::new_with_quality(std::fs::File::create(&paths[1]).unwrap(), 90);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&pictures[1]).unwrap();
    let (_, printed, notes) = scan(&paths, &[]);
    assert_eq!((printed.trim(), notes.lines().count()), (&facelets[..], 1), "{notes}");
}

#[test]
fn pictures_in_another_order_are_put_together_and_other_ways_are_listed() {
    let facelets = model::play(&model::solved(3), "U2 D2 F2 B2 L2 R2");
    let pictures = drawn(&facelets);
    let (status, printed, notes) =
        scan(&saved("order", &[2, 0, 1, 4, 3, 5].map(|at| pictures[at].clone())), &[]);
    assert_eq!((status, printed.trim()), (0, &facelets[..]));
    assert!(notes.contains("not in the order URFDLB") && notes.contains("in 2 ways"), "{notes}");
}

#[test]
fn a_twisted_corner_is_printed_for_cube_to_explain() {
    let twisted = model::twisted(&scrambled(2));
    let (status, printed, notes) = scan(&saved("twisted", &drawn(&twisted)), &[]);
    assert_eq!((status, printed.trim()), (2, &twisted[..]), "{notes}");
}

#[test]
fn bad_pictures_are_refused_by_name() {
    let good = saved("good", &drawn(&scrambled(4)));
    let others = saved("other", &[drawn(&scrambled(2)).remove(0), RgbImage::new(90, 60)]);
    let cut = cache("cut.png").display().to_string();
    std::fs::write(&cut, &std::fs::read(&good[0]).unwrap()[..200]).unwrap();
    let with = |path: &str| [&good[..5], &[path.to_owned()]].concat();
    for (paths, options, message) in [
        (good[..5].to_vec(), &[][..], "needs 6 pictures, one of each face, not 5"),
        (with("missing.jpg"), &[], "Cannot read missing.jpg"),
        (with("Cargo.toml"), &[], "Cargo.toml: it is not a JPEG or a PNG"),
        (with(&cut), &[], "cut.png: the picture is damaged"),
        (with(&others[0]), &[], "other-0.png shows a 2×2×2, but other pictures show a 4×4×4"),
        (with(&others[1]), &[], "other-1.png. It must show one face"),
        (with(&good[0]), &[], "seem to show the same face"),
        (good.clone(), &["--size", "3"], "good-0.png shows a 4×4×4, but --size is 3"),
    ] {
        let (status, printed, error) = scan(&paths, options);
        assert!((status, printed.as_str()) == (2, "") && error.contains(message), "{error}");
    }
}

#[test]
fn a_robots_photos_become_a_solution_in_one_pipe() {
    let Some(text) = data::public("sizes/index.json") else { return };
    let index: serde_json::Value = serde_json::from_str(&text).unwrap();
    for cube in index["photos"].as_array().unwrap() {
        let path =
            |file: &serde_json::Value| format!("../shared/data/public/sizes/{}", file.as_str().unwrap());
        let (status, printed, notes) =
            scan(&Vec::from_iter(cube["files"].as_array().unwrap().iter().map(path)), &[]);
        let facelets = cube["facelets"].as_str().unwrap();
        assert_eq!((status, model::pattern(printed.trim())), (0, model::pattern(facelets)), "{notes}");
        assert!(model::is_solved(&model::play(facelets, &run(&["cube", "-"], &printed).1)));
    }
}
