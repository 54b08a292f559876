//! Reads a cube's text, and tells the user how it was read.

use turnwise::cube::{
    self, Color, Cube, Face, Layout, LegalCube, PastedCube, ReadOptions, Reading, Stickers,
};

use crate::failure::Failure;
use crate::net;
use crate::streams::{self, print_message};

/// A legal cube, and how it was written.
pub struct InputCube {
    pub reading: Reading,
    pub cube: LegalCube,
}

impl InputCube {
    /// The cube, for what only a 3×3×3 can do. `source` names the argument in the error.
    pub fn only_3x3(&self, source: &str) -> Result<Cube, Failure> {
        Cube::from_stickers(self.cube.stickers())
            .map_err(|fault| Failure::BadInput(format!("{source}: {fault}")))
    }
}

/// Reads a command's `TEXT`. Unless the output is JSON, it also shows the cube as it was read.
pub fn read_text_argument(
    words: &[String],
    options: ReadOptions,
    is_json: bool,
) -> Result<InputCube, Failure> {
    let input = read("TEXT", &streams::text(&words.join(" "))?, options)?;
    if !is_json {
        net::show(&input.reading)?;
        if input.reading.layout != Layout::Moves {
            print_message(format_args!("Read in the layout {}.", input.reading.layout));
        }
    }
    how_to_hold(&input.reading).into_iter().for_each(print_message);
    Ok(input)
}

/// Reads a cube and [checks](check) it. `source` names the argument in messages.
pub fn read(source: &str, text: &str, options: ReadOptions) -> Result<InputCube, Failure> {
    check(source, read_pasted(source, text, options)?.reading)
}

/// Reads a cube that may be impossible, and prints the reader's notes.
pub fn read_pasted(source: &str, text: &str, options: ReadOptions) -> Result<PastedCube, Failure> {
    let pasted = cube::read_pasted(text, options).map_err(|error| Failure::in_text(source, text, &error))?;
    notes(source, &pasted).into_iter().for_each(print_message);
    Ok(pasted)
}

/// The cube if it is legal, or else an error with every fault and the likeliest repairs.
pub fn check(source: &str, reading: Reading) -> Result<InputCube, Failure> {
    if let Ok(cube) = LegalCube::new(&reading.stickers) {
        return Ok(InputCube { reading, cube });
    }
    let diagnosis = cube::diagnose(&reading);
    let mut lines = vec![format!("{source}, read in the layout {}, is an impossible cube.", reading.layout)];
    lines.extend(diagnosis.faults.iter().map(|fault| format!("  {}", fault.message)));
    if !diagnosis.repairs.is_empty() {
        lines.push("One of these may be what you meant:".into());
    }
    lines.extend(
        diagnosis.repairs.iter().take(3).map(|each| format!("  {}\n    {}", each.message, each.facelets)),
    );
    Err(Failure::BadInput(lines.join("\n")))
}

/// Messages about the reader's choices, the words that it ignored, and other layouts that give a legal cube.
pub fn notes(source: &str, PastedCube { reading, notes, .. }: &PastedCube) -> Vec<String> {
    let notes = notes.iter().map(|note| format!("note: In {source}: {note}"));
    let ignored = reading.ignored.iter().map(|words| ignored_words_warning(source, words));
    let other =
        |other: &Reading| format!("warning: With --layout {}, {source} is another legal cube.", other.layout);
    notes.chain(ignored).chain(reading.alternatives.iter().map(other)).collect()
}

pub fn ignored_words_warning(source: &str, words: &str) -> String {
    format!("warning: In {source}, \"{words}\" was passed over.")
}

/// For each centre, the face that it was on before the scramble. `None` if the cube was given as stickers, or has
/// no fixed centres.
pub fn original_faces(reading: &Reading) -> Option<[Face; 6]> {
    let moves = reading.moves.as_ref().filter(|_| reading.size.has_centers())?;
    let end = moves.iter().fold(Stickers::solved(), |stickers, &each| stickers.after(each));
    Some(Face::ALL.map(|face| end.0[face.center()]))
}

/// How to hold the cube, if the scramble moved the centres. The solution is for the cube as the scramble leaves it.
pub fn how_to_hold(reading: &Reading) -> Option<String> {
    let original_faces = original_faces(reading).filter(|&original_faces| original_faces != Face::ALL)?;
    let [top, front] = [Face::U, Face::F]
        .map(|face| original_faces[face.index()])
        .map(|face| format!("{face:?} centre ({})", Color::ALL[face.index()].name()));
    Some(format!(
        "The scramble moves the centres. Hold the cube as it leaves it: the original {top} on top, and the \
         original {front} in front. The colours are for a start with white on top and green in front."
    ))
}
