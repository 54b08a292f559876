//! Size limits on a cube's text, and the thresholds that tell one form from another.

use std::ops::RangeInclusive;

use crate::cube::Size;

/// The longest list that is read from a text, in bytes.
pub const MAX_LIST_BYTES: usize = 32 << 20;

/// The longest JSON document in a stream. It must be held whole, since csTimer names each session's puzzle at the
/// end.
pub const MAX_JSON_BYTES: usize = 64 << 20;

/// How deep brackets may be nested.
pub const MAX_NESTING: usize = 64;

/// Text with this many symbols and no prime or number is stickers, so a miscounted cube is never read as a scramble.
pub const MIN_STICKERS: usize = 30;

/// This many symbols are a cube's stickers, allowing for typos or a few moves next to them.
pub const fn plausible_sticker_count(size: Size) -> RangeInclusive<usize> {
    match size {
        Size::Two => FEWEST_STICKERS..=28,
        Size::Three => 48..=70,
        Size::Four => 80..=104,
    }
}

/// Fewer symbols are not the stickers of any cube, even miscounted.
pub const FEWEST_STICKERS: usize = 20;

/// A line with this many turns is a whole scramble, not a part of one. Competitions use about 11, 20 and 45.
pub const fn min_scramble_turns(size: Size) -> usize {
    match size {
        Size::Two => 7,
        Size::Three => 15,
        Size::Four => 30,
    }
}

/// [`min_scramble_turns`] where the size is not known.
pub const MIN_SCRAMBLE_TURNS: usize = min_scramble_turns(Size::Three);

/// With at most this many impossible pieces, assume that the layout is right and the user made a small mistake.
pub const fn max_impossible_pieces(size: Size) -> u32 {
    match size {
        Size::Two => 2,
        Size::Three | Size::Four => 4,
    }
}
