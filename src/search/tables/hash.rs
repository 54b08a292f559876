//! What the hash tables share.

/// The multiplier of Fibonacci hashing.
pub const ODD_GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
