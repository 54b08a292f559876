//! Why a cube gets no lesson.

use serde::Serialize;

use super::methods::Method;
use super::rules::StageRule;
use crate::cube::{Fault, Size};
use crate::error::{Code, Coded};
use crate::text;

/// A wrong input to a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LessonError {
    /// A method that the cube's size does not have.
    #[error("The {size} has no method `{method}`. {}", alternatives(*size))]
    MethodForSize {
        /// The method that was asked for.
        method: Method,
        /// The cube's size.
        size: Size,
    },
    /// The cube is impossible.
    #[error(transparent)]
    #[serde(untagged)]
    ImpossibleCube(#[from] Fault),
}

/// The stages of a method that the size must have.
pub(super) fn stages_of(method: Method, size: Size) -> Result<&'static [StageRule], LessonError> {
    Ok(method.table(size).ok_or(LessonError::MethodForSize { method, size })?)
}

fn alternatives(size: Size) -> String {
    match Vec::from_iter(Method::of(size).map(|method| format!("`{method}`"))) {
        names if names.is_empty() => "It has no lessons, so solve it without a method.".into(),
        names => format!("It has only {}.", text::list(&names)),
    }
}

impl Coded for LessonError {
    fn code(&self) -> Code {
        match self {
            LessonError::MethodForSize { .. } => Code::InvalidOption,
            LessonError::ImpossibleCube(fault) => fault.code(),
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        match self {
            LessonError::MethodForSize { .. } => None,
            LessonError::ImpossibleCube(fault) => fault.stickers(),
        }
    }
}
