//! Reads an item: text that holds exactly one cube.

use super::check::check;
use super::error::ReadError;
use super::form::Form;
use super::layout::Layout;
use super::parse::parse;
use super::reading::PastedCube;
use super::recognize::recognize;
use super::syntax::cube_text::CubeText;

/// Reads one cube in any form.
pub fn read_one_cube(text: &CubeText, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    let form = recognize(text, layout)?;
    let cube = parse(&form, layout)?;
    check(&form, layout, cube)
}

/// Reads text that the splitter knows to be stickers, even if its letters could be moves.
pub fn read_stickers(text: &str, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    parse(&Form::Stickers(CubeText::new(text).as_stickers()?), layout)
}
