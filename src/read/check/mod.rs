//! Step 4: refuses or notes a result that was probably not meant.
//!
//! [`check`] runs on every cube. The public functions add [`list`] for a list, and [`legal`] where the cube must be legal.

pub mod legal;
pub mod list;
pub mod moves;
mod other_puzzles;

use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::layout::Layout;
use crate::read::options::ReadOptions;
use crate::read::reading::PastedCube;

/// Checks a cube that was parsed from `form`, and adds notes to it.
pub fn check(form: &Form, options: ReadOptions, cube: PastedCube) -> Result<PastedCube, ReadError> {
    match form {
        Form::Moves(text) if options.layout == Some(Layout::Moves) => moves::check_declared(text, cube),
        Form::Moves(text) => moves::check_guessed(text, options.size(), cube),
        _ => Ok(cube),
    }
}
