//! Size limits on a cube's text, and the thresholds that tell one form from another.

use std::ops::RangeInclusive;

/// The longest list that is read from a text, in bytes.
pub const MAX_LIST_BYTES: usize = 32 << 20;

/// The longest JSON document in a stream. It must be held whole, since csTimer names each session's puzzle at the
/// end.
pub const MAX_JSON_BYTES: usize = 64 << 20;

/// How deep brackets may be nested.
pub const MAX_NESTING: usize = 64;

/// Text with this many symbols and no prime or number is stickers, so a miscounted cube is never read as a scramble.
pub const MIN_STICKERS: usize = 30;

/// A run of this many bare letters is a cube's stickers, allowing for typos or a few moves next to them.
pub const PLAUSIBLE_STICKER_COUNT: RangeInclusive<usize> = 48..=70;

/// A line with this many face turns is a whole scramble, not a part of one.
pub const MIN_SCRAMBLE_TURNS: usize = 15;

/// With at most this many impossible pieces, assume that the layout is right and the user made a small mistake.
pub const MAX_IMPOSSIBLE_PIECES: u32 = 4;
