//! The cube's searches.

pub mod classic;
