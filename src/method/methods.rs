//! The only list of methods, and of the sizes that have them. The command line's values, the error messages, the
//! TypeScript type and the page's choices come from it.

use std::sync::LazyLock;

use serde::Serialize;
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::rules::StageRule;
use super::{beginner, cfop, roux};
use crate::cube::Size;
use crate::text;

/// A way that people solve the cube.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", parse_err_ty = UnknownMethod, parse_err_fn = unknown_method)]
#[non_exhaustive]
pub enum Method {
    /// Layer by layer, a piece at a time, with nine algorithms. The 2×2×2 needs four of them.
    #[default]
    Beginner,
    /// The cross, four pairs, and the last layer in two algorithms out of 78.
    Cfop,
    /// Two blocks, the top corners in one algorithm out of 42, and the last six edges with M and U.
    Roux,
}

impl Method {
    /// The name of every method.
    pub const NAMES: &[&str] = <Method as VariantNames>::VARIANTS;

    /// The methods that a size has.
    pub fn of(size: Size) -> impl Iterator<Item = Method> {
        <Method as VariantArray>::VARIANTS.iter().copied().filter(move |method| method.table(size).is_some())
    }

    /// The stages after `hold`, if the size has this method.
    pub(super) fn table(self, size: Size) -> Option<&'static LazyLock<Vec<StageRule>>> {
        match (self, size) {
            (Method::Beginner, Size::Two) => Some(&beginner::STAGES_2X2),
            (Method::Beginner, Size::Three) => Some(&beginner::STAGES),
            (Method::Cfop, Size::Three) => Some(&cfop::STAGES),
            (Method::Roux, Size::Three) => Some(&roux::STAGES),
            _ => None,
        }
    }
}

/// A method whose solves can be reviewed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, EnumString, VariantArray, VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ReviewMethod {
    /// [`Method::Cfop`]
    Cfop,
    /// [`Method::Roux`]
    Roux,
}

impl ReviewMethod {
    /// The name of every such method.
    pub const NAMES: &[&str] = <ReviewMethod as VariantNames>::VARIANTS;

    pub(super) fn rules(self) -> &'static [StageRule] {
        let method = match self {
            ReviewMethod::Cfop => Method::Cfop,
            ReviewMethod::Roux => Method::Roux,
        };
        method.table(Size::Three).expect("the 3×3×3 has every method")
    }
}

/// The error for a name that no method has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The methods are {}.", text::list(&Vec::from_iter(Method::NAMES.iter().map(|name| name.to_string()))))]
pub struct UnknownMethod;

fn unknown_method(_name: &str) -> UnknownMethod {
    UnknownMethod
}
