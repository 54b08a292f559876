//! Reads an item: text that holds exactly one cube.

use super::check::check;
use super::error::ReadError;
use super::form::Form;
use super::options::ReadOptions;
use super::parse::parse;
use super::reading::PastedCube;
use super::recognize::recognize;
use super::syntax::cube_text::CubeText;

/// Reads one cube in any form.
pub fn read_one_cube(text: &CubeText, options: ReadOptions) -> Result<PastedCube, ReadError> {
    let form = recognize(text, options)?;
    let cube = parse(&form, options)?;
    check(&form, options, cube)
}

/// Reads text that the splitter knows to be stickers, even if its letters could be moves.
pub fn read_stickers(text: &str, options: ReadOptions) -> Result<PastedCube, ReadError> {
    parse(&Form::Stickers(CubeText::new(text).as_stickers()?), options)
}
