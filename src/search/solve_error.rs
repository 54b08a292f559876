//! Why a search cannot start: its cube's size lacks an option, or there is no room for its tables.

use serde::Serialize;

use super::TableError;
use crate::cube::Size;
use crate::error::{Code, Coded};

/// What only the 3×3×3's solver has. Each is named after its option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ThreeOnly {
    /// The quarter-turn metric.
    Metric,
    /// Another goal than the solved cube.
    Goal,
    /// A choice of faces.
    Moves,
    /// Larger tables than the small ones.
    Tables,
    /// A proof on several threads or workers.
    Workers,
}

impl ThreeOnly {
    /// The option's name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Checks an option, which `is_asked` says was given.
    ///
    /// # Errors
    /// If it was, and the size is not the 3×3×3.
    pub fn check(self, size: Size, is_asked: bool) -> Result<(), UnsupportedOption> {
        if is_asked && !size.has_centers() { Err(UnsupportedOption { name: self, size }) } else { Ok(()) }
    }

    fn description(self) -> &'static str {
        match self {
            ThreeOnly::Metric => "The metric qtm is",
            ThreeOnly::Goal => "A goal is",
            ThreeOnly::Moves => "A choice of moves is",
            ThreeOnly::Tables => "Larger tables are",
            ThreeOnly::Workers => "Sharing a search between workers or threads is",
        }
    }
}

/// An option that the cube's size does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename = "unsupported-option")]
#[error("{} only for the 3×3×3, but the cube is a {size}.", name.description())]
pub struct UnsupportedOption {
    /// The option.
    pub name: ThreeOnly,
    /// The cube's size.
    pub size: Size,
}

impl Coded for UnsupportedOption {
    fn code(&self) -> Code {
        Code::InvalidOption
    }
}

/// Why the search of a cube of any size cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum SolveError {
    /// The cube's size lacks an option.
    #[error(transparent)]
    Option(#[from] UnsupportedOption),
    /// The tables could not be built.
    #[error(transparent)]
    Table(#[from] TableError),
}

impl Coded for SolveError {
    fn code(&self) -> Code {
        match self {
            SolveError::Option(error) => error.code(),
            SolveError::Table(error) => error.code(),
        }
    }
}
