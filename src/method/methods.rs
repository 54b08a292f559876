//! The only list of methods. The command line's values, the error messages and the TypeScript type come from it.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::rules::StageRule;
use super::{beginner, cfop};
use crate::text;

/// A way that people solve the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Display, EnumString, VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", parse_err_ty = UnknownMethod, parse_err_fn = unknown_method)]
#[non_exhaustive]
pub enum Method {
    /// Layer by layer, a piece at a time, with nine algorithms.
    #[default]
    Beginner,
    /// The cross, four pairs, and the last layer in two algorithms out of 78.
    Cfop,
}

impl Method {
    /// The name of every method.
    pub const NAMES: &[&str] = Method::VARIANTS;

    /// The stages after `hold`.
    pub(super) fn stages(self) -> &'static [StageRule] {
        match self {
            Method::Beginner => &beginner::STAGES,
            Method::Cfop => &cfop::STAGES,
        }
    }
}

/// The error for a name that no method has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The methods are {}.", text::list(&Vec::from_iter(Method::NAMES.iter().map(|name| name.to_string()))))]
pub struct UnknownMethod;

fn unknown_method(_name: &str) -> UnknownMethod {
    UnknownMethod
}
