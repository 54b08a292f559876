//! What a picture shows, and how.

use std::str::FromStr;

use super::color::Colors;
use super::error::OptionError;
use crate::cube::{Face, Move, Size};
use crate::read::{ReadOptions, read_moves_for};
use crate::search::masks::Mask;
use crate::text::excerpt;

/// A way to show a cube. It parses from one of its [names](View::NAMES).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// All six faces, unfolded into a cross.
    #[default]
    Net,
    /// `3d`: the top, front and right faces in perspective.
    Solid,
    /// The top face and the ring of stickers round it, as on a sheet of algorithms.
    Top,
}

impl View {
    /// The name of each view.
    pub const NAMES: &[&str] = &["net", "3d", "top"];
}

impl FromStr for View {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<View, OptionError> {
        let at = View::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text));
        at.map(|at| [View::Net, View::Solid, View::Top][at])
            .ok_or_else(|| OptionError::UnknownView { text: excerpt(text) })
    }
}

/// What the arrows show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrows {
    Move(Move),
    Pieces,
}

impl Arrows {
    fn read(size: Size, text: &str) -> Result<Arrows, OptionError> {
        if text.eq_ignore_ascii_case("pieces") {
            return Ok(Arrows::Pieces);
        }
        match read_moves_for(size, text).as_deref() {
            Ok(&[only]) => Ok(Arrows::Move(only)),
            _ => Err(OptionError::UnknownArrows { text: excerpt(text) }),
        }
    }
}

/// The options of [`draw_cube`](super::draw_cube).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The net, by default.
    pub view: View,
    /// The colour of each letter. Without it, stickers have the colours that the text names, or the usual ones.
    pub colors: Option<Colors>,
    /// The stickers that do not matter to this goal are grey, wherever their pieces are. On other sizes than the
    /// 3×3×3, each corner, edge and centre sticker goes by the mask's symbol for that kind of place.
    pub mask: Mask,
    /// A move that is about to be made, or `pieces` for where each piece of the top layer must go within that layer.
    pub arrows: Option<String>,
    /// How much of the move in `arrows` is made, from 0 to 1. Above 0 the layer is turned and has no arrows.
    pub progress: f64,
    /// Whether the 3d view shows the bottom face in place of the top.
    pub below: bool,
    /// Whether the 3d view shows the left face in place of the right.
    pub left: bool,
    /// The indices of stickers with a solid outline.
    pub outlined: Vec<usize>,
    /// The indices of stickers with a dashed outline.
    pub dashed: Vec<usize>,
    /// Whether each colour also has a symbol, so that the picture can be read in black and white.
    pub marks: bool,
    /// The text's layout and size. They are detected by default.
    pub read: ReadOptions,
}

impl Options {
    /// Checks the options for a cube of this size, and reads the arrows.
    pub(super) fn check(&self, size: Size) -> Result<Option<Arrows>, OptionError> {
        let arrows = self.arrows.as_deref().map(|text| Arrows::read(size, text)).transpose()?;
        let last = size.stickers() - 1;
        for (name, indices) in [("outlined", &self.outlined), ("dashed", &self.dashed)] {
            if let Some(&index) = indices.iter().find(|&&index| index > last) {
                return Err(OptionError::NoSuchSticker { name, index, last });
            }
        }
        if !(0.0..=1.0).contains(&self.progress) {
            return Err(OptionError::ProgressOutOfRange);
        }
        for (name, is_set) in [("progress", self.progress > 0.0), ("below", self.below), ("left", self.left)]
        {
            if is_set && self.view != View::Solid {
                return Err(OptionError::NotForFlatViews { name });
            }
        }
        let touches_top = |step: Move| size.stickers_of(Face::U).any(|at| step.carries(size, at));
        match arrows {
            Some(Arrows::Move(step)) if self.view == View::Top && !touches_top(step) => {
                Err(OptionError::HiddenArrows)
            }
            Some(Arrows::Pieces) if self.below => Err(OptionError::HiddenArrows),
            None | Some(Arrows::Pieces) if self.progress > 0.0 => Err(OptionError::ProgressWithoutMove),
            _ => Ok(arrows),
        }
    }
}
