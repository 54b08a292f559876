//! Reads the two commonest texts without `split` and `recognize`, which are most of the reader's code. The light wasm
//! module has only this reader, so it reads only the 3×3×3.
//!
//! A text is plain if it is one line with nothing but spaced moves, or with nothing but 54 face letters. The first two
//! steps can then have only one result, so this goes straight to `parse` and `check`.

use super::check::moves::accepts_plain;
use super::layout::Layout;
use super::options::ReadOptions;
use super::parse::{moves, stickers};
use super::reading::{PastedCube, TextForm};
use super::recognize::moves_or_stickers::may_be_stickers;
use super::syntax::cube_text::CubeText;
use crate::cube::{Size, Stickers};
use crate::text::MAX_BYTES;

/// Gives what [`read_pasted`](super::read_pasted) gives, or `None` if the text is not plain or would be an error.
/// It may also be `None` for an impossible cube, and for moves that only a search for stickers could tell from stickers.
pub fn read_plain(text: &str, options: impl Into<ReadOptions>) -> Option<PastedCube> {
    let layout =
        Some(options.into()).filter(|options| options.size().unwrap_or_default() == Size::Three)?.layout;
    let line = Some(text).filter(|text| text.len() <= MAX_BYTES)?.trim_end_matches(['\n', '\r']);
    if let Some(written) =
        Stickers::from_facelets(line.trim_matches(' ')).filter(|written| written.size() == Size::Three)
    {
        return Some(PastedCube::new(stickers::parse_facelets(written, layout)?, TextForm::Stickers));
    }
    if !matches!(layout, None | Some(Layout::Moves)) || !is_spaced_moves(line) {
        return None;
    }
    let text = CubeText::new(text);
    let scramble =
        text.as_moves().ok().filter(|scramble| !may_be_stickers(&text) && accepts_plain(scramble))?;
    Some(PastedCube::new(moves::scrambled(Size::Three, scramble.moves(Size::Three).ok()?), TextForm::Moves))
}

/// Whether each word is one letter of a move, and at most its suffixes. `E2` at the start may number an extra scramble.
fn is_spaced_moves(line: &str) -> bool {
    let mut previous = ' ';
    !line.trim_start_matches(' ').starts_with('E')
        && line.chars().all(|each| match std::mem::replace(&mut previous, each) {
            _ if each == ' ' => true,
            ' ' => each.is_ascii() && b"URFDLBMESurfdlbxyz".contains(&(each as u8)),
            _ => matches!(each, 'w' | '2' | '\'' | '’' | '′'),
        })
}
