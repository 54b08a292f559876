//! The phrases that messages about a cube share.

use super::pieces::{slot_of, wing_side};
use super::{Face, Size};
use crate::text::list;

/// `top and front`.
pub fn faces(faces: &[Face]) -> String {
    list(&faces.iter().map(|face| face.name().into()).collect::<Vec<_>>())
}

/// `top-front edge`, `top-front-right corner`, or on a 4×4×4 `left piece of the top-front edge`.
pub fn slot(size: Size, faces: &[Face]) -> String {
    use Face::{B, D, F, L, R, U};
    let spoken = [U, D, F, B, L, R].into_iter().filter(|face| faces.contains(face));
    let kind = ["centre", "edge", "corner"][faces.len() - 1];
    let name = format!("{} {kind}", spoken.map(Face::name).collect::<Vec<_>>().join("-"));
    match *faces {
        [first, second] if !size.has_centers() => {
            format!("{} piece of the {name}", wing_side([first, second]).name())
        }
        _ => name,
    }
}

/// `front sticker of the top-front edge`, `front centre`, or on a 4×4×4 `front centre sticker in row 2, column 3`.
pub fn sticker(size: Size, sticker: u8) -> String {
    let (face, place) = (size.face_of(sticker.into()), usize::from(sticker) % size.per_face());
    match slot_of(size, sticker) {
        Some(faces) => format!("{} sticker of the {}", face.name(), slot(size, faces)),
        None if size.has_centers() => slot(size, &[face]),
        None => {
            let (row, column) = (place / size.layers() + 1, place % size.layers() + 1);
            format!("{} sticker in row {row}, column {column}", slot(size, &[face]))
        }
    }
}
