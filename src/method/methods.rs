//! The list of methods.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Serialize;

use super::rules::StageRule;
use super::{beginner, cfop};

/// A way that people solve the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Layer by layer, a piece at a time, with nine algorithms.
    #[default]
    Beginner,
    /// The cross, four pairs, and the last layer in two algorithms out of 78.
    Cfop,
}

impl Method {
    /// The stages after `hold`.
    pub(super) fn stages(self) -> &'static [StageRule] {
        static BEGINNER: LazyLock<Vec<StageRule>> = LazyLock::new(beginner::stages);
        static CFOP: LazyLock<Vec<StageRule>> = LazyLock::new(cfop::stages);
        match self {
            Method::Beginner => &BEGINNER,
            Method::Cfop => &CFOP,
        }
    }
}

/// A name that is no method's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The methods are beginner and cfop.")]
pub struct UnknownMethod;

impl FromStr for Method {
    type Err = UnknownMethod;

    fn from_str(name: &str) -> Result<Method, UnknownMethod> {
        let mut methods = [Method::Beginner, Method::Cfop].into_iter();
        methods.find(|method| method.to_string() == name).ok_or(UnknownMethod)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
