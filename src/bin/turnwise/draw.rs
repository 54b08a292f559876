//! `turnwise draw`: prints a picture of the cube as SVG.

use std::io::{self, Write};

use turnwise::cube;
use turnwise::draw::{DrawError, Options, draw_cube};

use crate::arguments::DrawArguments;
use crate::failure::Failure;
use crate::input;
use crate::streams::{self, print_message};

pub fn print(arguments: DrawArguments) -> Result<(), Failure> {
    let DrawArguments { text, view, mask, arrows, colors, marks, size, layout } = arguments;
    let text = streams::text(&text.join(" "))?;
    let (mask, read) = (mask.unwrap_or_default(), size.with_layout(layout));
    let options = Options { view, mask, arrows, colors, marks, read, ..Options::default() };
    let svg = draw_cube(&text, &options).map_err(|error| match error {
        DrawError::Text(error) => Failure::in_text("TEXT", &text, &error),
        DrawError::Option(error) => Failure::BadInput(format!("--{}: {error}", error.option())),
    })?;
    if let Ok(pasted) = cube::read_pasted(&text, read) {
        input::notes("TEXT", &pasted).into_iter().for_each(print_message);
    }
    Ok(io::stdout().write_all(svg.as_bytes())?)
}
