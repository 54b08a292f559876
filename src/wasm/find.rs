//! The exports for `find`.
