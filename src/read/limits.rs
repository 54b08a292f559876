//! The numbers that tell one form of text from another, and the limits that only a cube's text has.

use std::ops::RangeInclusive;

/// The longest list that is read from a text, in bytes.
pub const MAX_LIST_BYTES: usize = 32 << 20;

/// A stream's JSON document is held whole, since csTimer names each session's puzzle at the end. This is its limit.
pub const MAX_JSON_BYTES: usize = 64 << 20;

/// How deep brackets may be nested.
pub const MAX_NESTING: usize = 64;

/// This many symbols without a prime or a number are stickers, so that a miscounted cube is never a scramble.
pub const MIN_STICKERS: usize = 30;

/// So many bare letters in a row are a cube's stickers, with a slip or a few moves beside them.
pub const PLAUSIBLE_STICKER_COUNT: RangeInclusive<usize> = 48..=70;

/// A line with this many face turns is a whole scramble, not a part of one.
pub const MIN_SCRAMBLE_TURNS: usize = 15;

/// With no more impossible pieces than this, the layout is right and a sticker or a piece is wrong.
pub const MAX_IMPOSSIBLE_PIECES: u32 = 4;
