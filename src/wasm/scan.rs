//! The exports for `scan`.
