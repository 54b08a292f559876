//! Names the colours of a cube as its text did.

use turnwise::cube::pieces::corners;
use turnwise::cube::{Color, Face, Reading, Stickers};

use crate::input;

/// The name of each colour of the facelets.
pub struct ColorNames([String; 6]);

impl ColorNames {
    pub fn new(reading: &Reading) -> ColorNames {
        let original_faces = input::original_faces(reading);
        ColorNames(Face::ALL.map(|face| match original_faces {
            Some(original_faces) => Color::ALL[original_faces[face.index()].index()].name().into(),
            None if reading.moves.is_some() => Color::ALL[face.index()].name().into(),
            None => reading.palette.name(face),
        }))
    }

    /// How the cube is held: by its centres, or else by one corner.
    pub fn orientation(&self, state: &Stickers) -> String {
        let name = |sticker: usize| &self.0[state.0[sticker].index()];
        if state.size().has_centers() {
            return format!("{} on top and {} in front", name(Face::U.center()), name(Face::F.center()));
        }
        let [top, right, front] = corners(state.size()).stickers[0].map(|sticker| name(sticker.into()));
        format!("the {top}-{right}-{front} corner at the top front right, {top} on top")
    }

    /// Such as `red` or `red-green`.
    pub fn of(&self, colors: &[Face]) -> String {
        Vec::from_iter(colors.iter().map(|color| self.0[color.index()].as_str())).join("-")
    }

    pub fn piece(&self, colors: &[Face]) -> String {
        format!("the {} {}", self.of(colors), if colors.len() == 3 { "corner" } else { "edge" })
    }
}
