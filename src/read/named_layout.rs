//! The layout that a caller names.

use std::str::FromStr;

use super::api::read;
use super::check::legal::read_legal;
use super::error::{Problem, ReadError};
use super::layout::Layout;
use super::limits::ABOUT_A_CUBE;
use crate::cube::Face;
use crate::text::excerpt;

impl FromStr for Layout {
    type Err = ReadError;

    /// `net`, `moves`, or any order of the six face letters, in either case.
    fn from_str(name: &str) -> Result<Layout, ReadError> {
        let upper = name.to_ascii_uppercase();
        let order: Option<Vec<Face>> = upper.chars().map(Face::from_letter).collect();
        match (upper.as_str(), order.and_then(|order| <[Face; 6]>::try_from(order).ok())) {
            ("NET", _) => Ok(Layout::Net),
            ("MOVES", _) => Ok(Layout::Moves),
            (_, Some(order)) if Face::ALL.iter().all(|face| order.contains(face)) => Ok(Layout::Faces(order)),
            _ => Err(Problem::UnknownLayout { text: excerpt(name) }.into()),
        }
    }
}

/// The layout for a goal, given the one named for the start. It applies only where the goal is a legal cube in it.
/// `moves` applies only where nothing else can, since stickers in face letters would pass for 54 moves.
pub fn goal_layout(goal: &str, named: Option<Layout>) -> Option<Layout> {
    named.filter(|&layout| match layout {
        Layout::Moves => matches!(
            read(goal, None),
            Err(ReadError { problem: Problem::StickerCount { count }, .. }) if !ABOUT_A_CUBE.contains(&count)
        ),
        _ => read_legal(goal, named).is_ok(),
    })
}
