//! `turnwise scan`: prints the stickers of the cube in six pictures.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use turnwise::color::{self, AssembledCube, Assembly, ColorError, ResolvedColors, Rgb};
use turnwise::cube::{Color, Face, Size, Stickers};
use turnwise::scan::{Picture, SeenFace, find_face_of};

use crate::failure::Failure;
use crate::photo;
use crate::streams::print_message;

/// How many other cubes are printed, if the faces fit together in several ways.
const MAX_OTHERS: usize = 5;

pub fn print(paths: &[PathBuf], size: Option<Size>) -> Result<(), Failure> {
    if paths.len() != Face::ALL.len() {
        return Err(Failure::BadInput(format!(
            "A cube needs 6 pictures, one of each face, not {}.",
            paths.len()
        )));
    }
    let pictures = paths.iter().map(|path| photo::open(path)).collect::<Result<Vec<_>, _>>()?;
    let faces = find_faces(&pictures, paths, size)?;
    let samples: Vec<Rgb> =
        faces.iter().flat_map(|face| &face.colors).map(|color| color.map(f32::from)).collect();
    let bad_colors = |error: ColorError| Failure::BadInput(error.to_string());
    let in_order = color::resolve(&samples).map_err(bad_colors)?;
    let is_reliable = in_order.repeated.is_empty() && in_order.uncertain.len() < samples.len();
    let is_in_order = in_order.moved.is_empty() && !in_order.mirrored;
    if in_order.legal && is_reliable && is_in_order && in_order.turned.is_empty() {
        return print_cube(&in_order.facelets, in_order.colors, &in_order.uncertain, true);
    }
    let assembly = color::assemble(&samples).map_err(bad_colors)?;
    let kept = assembly.cubes.iter().position(|cube| cube.is_same_as(&in_order) && is_in_order);
    let Some(cube) = assembly.cubes.get(kept.unwrap_or(0)) else { return Err(no_cube(&assembly, paths)) };
    print_other_cubes(&assembly.cubes, cube);
    if kept.is_some() {
        print_turned_pictures(&in_order, paths);
        return print_cube(&in_order.facelets, in_order.colors, &in_order.uncertain, in_order.legal);
    }
    print_message(if cube.mirrored {
        "The pictures seem to be mirrored, or not in the order URFDLB. Hold the cube as its stickers are printed."
    } else {
        "The pictures are not in the order URFDLB. Hold the cube as its stickers are printed."
    });
    print_cube(&cube.facelets, cube.colors, &cube.uncertain, cube.legal)
}

/// The face in each picture. Unless it is given, the size is the one that most pictures show.
fn find_faces(pictures: &[Picture], paths: &[PathBuf], size: Option<Size>) -> Result<Vec<SeenFace>, Failure> {
    let seen: Vec<Option<SeenFace>> =
        pictures.iter().map(|picture| find_face_of(picture, Size::ALL)).collect();
    let sizes: Vec<Size> = seen.iter().flatten().map(|face| face.size).collect();
    let commonest =
        sizes.iter().rev().max_by_key(|&size| sizes.iter().filter(|&other| other == size).count());
    let expected = size.or(commonest.copied());
    let (mut faces, mut faults) = (Vec::new(), Vec::new());
    for ((picture, path), face) in pictures.iter().zip(paths).zip(seen) {
        let path = path.display();
        match (face, expected) {
            (Some(face), Some(expected)) if face.size != expected => match find_face_of(picture, &[expected])
            {
                Some(face) => faces.push(face),
                None if size.is_some() => {
                    faults.push(format!("{path} shows a {}, but --size is {}.", face.size, expected.layers()))
                }
                None => faults
                    .push(format!("{path} shows a {}, but other pictures show a {expected}.", face.size)),
            },
            (Some(face), _) => faces.push(face),
            (None, _) => faults
                .push(format!("No face was found in {path}. It must show one face, nearly straight on.")),
        }
    }
    if faults.is_empty() { Ok(faces) } else { Err(Failure::BadInput(faults.join("\nerror: "))) }
}

fn no_cube(Assembly { retake, repeated, .. }: &Assembly, paths: &[PathBuf]) -> Failure {
    let files = joined(retake.iter().map(|&at| paths[usize::from(at)].display()));
    Failure::BadInput(if *repeated {
        format!("The pictures make no cube, because these seem to show the same face: {files}.")
    } else if retake.len() < paths.len() {
        format!("The pictures make no cube. Take again: {files}.")
    } else {
        "The pictures make no cube. Check that they show six faces of one cube, in even light.".into()
    })
}

fn print_turned_pictures(cube: &ResolvedColors, paths: &[PathBuf]) {
    for turned in &cube.turned {
        let (path, degrees) = (paths[turned.face.index()].display(), 90 * u32::from(turned.quarters));
        print_message(format_args!("{path} was turned {degrees}° clockwise to fit."));
    }
}

fn print_other_cubes(cubes: &[AssembledCube], printed: &AssembledCube) {
    if cubes.len() > 1 {
        print_message(format_args!(
            "The faces fit together in {} ways. Check the result, or give upright pictures in the order URFDLB. The next likeliest:",
            cubes.len()
        ));
    }
    for cube in cubes.iter().filter(|&cube| cube != printed).take(MAX_OTHERS) {
        print_message(format_args!("  {} ({})", cube.facelets, legend(cube.colors)));
    }
}

/// An impossible cube is printed too, so that `turnwise cube` can explain it.
fn print_cube(facelets: &Stickers, colors: [Color; 6], uncertain: &[u8], legal: bool) -> Result<(), Failure> {
    let size = facelets.size();
    print_message(format_args!("A {size}: {}.", legend(colors)));
    if legal && !uncertain.is_empty() {
        let describe = |&sticker: &u8| {
            let at = usize::from(sticker);
            let color = colors[facelets.0[at].index()].name();
            format!("{}{} ({color})", size.face_of(at).letter(), at % size.per_face() + 1)
        };
        print_message(format_args!(
            "Check these uncertain stickers: {}.",
            joined(uncertain.iter().map(describe))
        ));
    }
    writeln!(io::stdout(), "{facelets}")?;
    if legal {
        return Ok(());
    }
    Err(Failure::BadInput("As it was read, this cube cannot be solved. `turnwise cube` says why.".into()))
}

fn legend(colors: [Color; 6]) -> String {
    joined(Face::ALL.iter().zip(colors).map(|(face, color)| format!("{} is {}", face.letter(), color.name())))
}

fn joined(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
