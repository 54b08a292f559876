//! Draws a cube on a terminal, so that the user sees how it was read.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use turnwise::cube::{Color, Face, Net, Reading};

/// Writes the net to standard output if that is a terminal: in colour, unless `NO_COLOR` or the terminal forbids it.
pub fn show(reading: &Reading) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return Ok(());
    }
    let colored = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let named_colors: Option<Vec<Color>> = reading.palette.colors.into_iter().collect();
    let sticker = |face: Face| {
        let color = named_colors.as_deref().unwrap_or(&Color::ALL)[face.index()];
        let letter =
            if named_colors.is_some() { char::from(color.name().as_bytes()[0]) } else { face.letter() };
        let style = if colored { style(color) } else { Style::new() };
        format!("{style} {letter} {style:#}")
    };
    let mut stickers = Net::CROSS
        .sticker_indices(reading.size)
        .to_vec()
        .into_iter()
        .map(|at| sticker(reading.stickers.0[usize::from(at)]));
    let mut output = anstream::stdout();
    for length in Net::CROSS.line_lengths(reading.size) {
        let side = reading.size.layers();
        let faces: Vec<String> = (0..length / side).map(|_| stickers.by_ref().take(side).collect()).collect();
        // A sticker is three columns wide, and one more parts two faces.
        let indent = if length == side { 3 * side + 1 } else { 0 };
        writeln!(output, "{:indent$}{}", "", faces.join(" "))?;
    }
    writeln!(output)
}

/// From the 256 colours, since the basic 16 have no orange.
fn style(color: Color) -> Style {
    let (foreground, background) = match color {
        Color::White => (16, 231),
        Color::Red => (231, 160),
        Color::Green => (16, 35),
        Color::Yellow => (16, 226),
        Color::Orange => (16, 208),
        Color::Blue => (231, 26),
    };
    Ansi256Color(foreground).on(Ansi256Color(background))
}
