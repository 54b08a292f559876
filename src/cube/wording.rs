//! The phrases that messages about a cube share.

use super::Face;
use super::pieces::slot_of;
use crate::text::list;

/// `top and front`.
pub fn faces(faces: &[Face]) -> String {
    list(&faces.iter().map(|face| face.name().into()).collect::<Vec<_>>())
}

/// `top-front edge` or `top-front-right corner`.
pub fn slot(faces: &[Face]) -> String {
    use Face::{B, D, F, L, R, U};
    let spoken = [U, D, F, B, L, R].into_iter().filter(|face| faces.contains(face));
    let kind = ["centre", "edge", "corner"][faces.len() - 1];
    format!("{} {kind}", spoken.map(Face::name).collect::<Vec<_>>().join("-"))
}

/// `front sticker of the top-front edge`, or `front centre`.
pub fn sticker(sticker: u8) -> String {
    let face = Face::of_sticker(sticker.into());
    match slot_of(sticker) {
        Some(faces) => format!("{} sticker of the {}", face.name(), slot(faces)),
        None => slot(&[face]),
    }
}
