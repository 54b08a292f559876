//! The numbers that tell one form of text from another, and the limits that only a cube's text has.

use std::ops::RangeInclusive;

/// How deep brackets may be nested.
pub const MAX_NESTING: usize = 64;

/// This many symbols without a prime or a number are stickers, so that a miscounted cube is never a scramble.
pub const FEWEST_STICKERS: usize = 30;

/// So many bare letters in a row are a cube's stickers, with a slip or a few moves beside them.
pub const ABOUT_A_CUBE: RangeInclusive<usize> = 48..=70;

/// A line with this many face turns is a whole scramble, not a part of one.
pub const WHOLE_SCRAMBLE: usize = 15;
