//! Where a piece is and where it belongs. A lesson's explanations are written from this.

use serde::Serialize;

use super::held_cube::{HeldCube, column};
use crate::cube::{Face, Stickers};

/// A piece in one state of the cube. Each of the five lists has one item for each sticker, in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Sighting"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PieceLocation {
    /// Its colours, as the letters `URFDLB` that the facelets use. The colour of the first layer comes first, if the
    /// piece has it.
    pub colors: Vec<Face>,
    /// The face that each sticker is on.
    pub faces: Vec<Face>,
    /// The face that each sticker is on once the piece is solved.
    pub home_faces: Vec<Face>,
    /// Each sticker's index in the facelets.
    pub stickers: Vec<u8>,
    /// Each sticker's index once the piece is solved.
    pub home: Vec<u8>,
    /// Where the piece is, relative to its home.
    pub place: Place,
}

/// Where a piece is. The first variant that applies is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// In its own slot, the right way round.
    Home,
    /// In its own slot, twisted or flipped.
    Turned,
    /// In the top layer, straight above its own slot.
    AboveHome,
    /// Elsewhere in the top layer.
    Top,
    /// In another slot, of the middle layer.
    Middle,
    /// In another slot, of the bottom layer.
    Bottom,
}

impl PieceLocation {
    /// The piece whose stickers belong at the indices `home`. `held` gives the cube's sticker positions, and `state`
    /// gives its colours.
    pub(super) fn new(home: Vec<u8>, held: &HeldCube, state: &Stickers) -> PieceLocation {
        let size = held.size();
        let face_of = |sticker: u8| size.face_of(sticker.into());
        let stickers: Vec<u8> = home.iter().map(|&sticker| held.position_of(sticker)).collect();
        let faces: Vec<Face> = stickers.iter().copied().map(face_of).collect();
        let place = match (faces.contains(&Face::U), faces.contains(&Face::D)) {
            _ if stickers == home => Place::Home,
            _ if home.contains(&stickers[0]) => Place::Turned,
            (true, _) if column(size, &stickers) == column(size, &home) => Place::AboveHome,
            (true, _) => Place::Top,
            (_, true) => Place::Bottom,
            _ => Place::Middle,
        };
        PieceLocation {
            colors: stickers.iter().map(|&sticker| state.0[usize::from(sticker)]).collect(),
            home_faces: home.iter().copied().map(face_of).collect(),
            faces,
            stickers,
            home,
            place,
        }
    }
}
