//! The exports for `method`.
