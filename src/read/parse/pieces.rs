//! A cube given piece by piece: Michael Reid's string, or the arrays `cp`, `co`, `ep` and `eo`.

use crate::cube::{Face, Palette, Stickers, geometry};
use crate::read::error::{Problem, ReadError};
use crate::read::layout::Layout;
use crate::read::reading::{PastedCube, Reading, TextForm};
use crate::read::syntax::prose;
use crate::read::syntax::source::Source;
use crate::read::syntax::words::{Word, words};

const REID: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

/// Kociemba's order of the pieces, each with its faces clockwise from the one that fixes its orientation.
const KOCIEMBA: [([&str; 2], &str); 2] = [
    (["cp", "co"], "URF UFL ULB UBR DFR DLF DBL DRB"),
    (["ep", "eo"], "UR UF UL UB DR DF DL DB FR FL BL BR"),
];

fn faces(name: &str) -> Vec<Face> {
    name.chars().filter_map(Face::from_letter).collect()
}

/// Gives each face of a slot its colour.
fn paint(stickers: &mut Stickers, slot: &[Face], colors: &[Face]) {
    let point = std::array::from_fn(|axis| slot.iter().map(|&face| geometry::normal(face)[axis]).sum());
    for (&face, &color) in slot.iter().zip(colors) {
        stickers.0[usize::from(geometry::sticker_on(face, point))] = color;
    }
}

/// The cube, with the words that are not `used` reported; `None` if those may be moves.
fn cube(source: &Source, stickers: Stickers, unused: &[&Word]) -> Option<PastedCube> {
    if unused.iter().any(|word| prose::has_moves(&source.chars[word.span.clone()])) {
        return None;
    }
    let lettered = stickers.relettered();
    let reading = Reading {
        stickers: lettered.unwrap_or(stickers),
        layout: Layout::URFDLB,
        palette: lettered.map_or_else(Palette::default, |_| Palette::default().following(&stickers)),
        alternatives: Vec::new(),
        moves: None,
        ignored: unused.iter().map(|word| source.quote(word.span.clone())).collect(),
    };
    Some(PastedCube::new(reading, TextForm::Pieces))
}

/// Twelve edges and eight corners, each written as its colours in the order of its place's name.
pub fn reid(source: &Source) -> Option<PastedCube> {
    let words = words(source);
    let colors = |word: &Word| -> Option<Vec<Face>> {
        source.chars[word.span.clone()]
            .iter()
            .map(|each| Face::from_letter(each.to_ascii_uppercase()))
            .collect()
    };
    let is_pieces = |run: &[Word]| {
        run.iter()
            .zip(REID.split(' '))
            .all(|(word, slot)| word.span.len() == slot.len() && colors(word).is_some())
    };
    let start = words.windows(20).position(is_pieces)?;
    let mut stickers = Stickers::solved();
    for (word, slot) in words[start..].iter().zip(REID.split(' ')) {
        paint(&mut stickers, &faces(slot), &colors(word)?);
    }
    let unused: Vec<&Word> = words[..start].iter().chain(&words[start + 20..]).collect();
    // More pieces are a second cube, or one too many.
    unused.iter().all(|word| colors(word).is_none()).then(|| cube(source, stickers, &unused))?
}

/// The four arrays, and `center` if it is there, in any program's punctuation.
pub fn arrays(source: &Source) -> Option<Result<PastedCube, ReadError>> {
    let words = words(source);
    let is = |word: &Word, key: &str| word.span.len() == key.len() && source.has(word.span.start, key);
    let value =
        |word: &Word| Some(source.number(word.span.start)).filter(|&(_, end)| end == word.span.end)?.0;
    let counts = ["cp", "co", "ep", "eo"]
        .map(|key| words.windows(2).filter(|pair| is(&pair[0], key) && value(&pair[1]).is_some()).count());
    if counts.iter().sum::<usize>() < 3 || counts.iter().any(|&count| count > 1) {
        return None;
    }
    let mut used = vec![false; words.len()];
    let mut array = |key: &str, length: usize, limit: usize| {
        let problem = || Problem::PieceArray { name: key.into(), length, highest: limit - 1 };
        let at = words
            .windows(2)
            .position(|pair| is(&pair[0], key) && value(&pair[1]).is_some())
            .ok_or_else(problem)?;
        let values: Vec<usize> = words[at + 1..].iter().map_while(value).collect();
        let span = words[at].span.start..words[at + values.len()].span.end;
        let has_sign =
            source.chars[span.clone()].windows(2).any(|pair| pair[0] == '-' && pair[1].is_ascii_digit());
        if values.len() != length || has_sign || values.iter().any(|&value| value >= limit) {
            return Err(source.error(span, problem()));
        }
        used[at..=at + length].fill(true);
        Ok(values)
    };
    let mut stickers = Stickers::solved();
    let mut fill = || -> Result<(), ReadError> {
        for ([places, turns], names) in KOCIEMBA {
            let slots: Vec<Vec<Face>> = names.split(' ').map(faces).collect();
            let places = array(places, slots.len(), slots.len())?;
            let turns = array(turns, slots.len(), slots[0].len())?;
            for (at, slot) in slots.iter().enumerate() {
                let mut colors = slots[places[at]].clone();
                colors.rotate_right(turns[at]);
                paint(&mut stickers, slot, &colors);
            }
        }
        if words.iter().any(|word| is(word, "center")) {
            for (face, color) in Face::ALL.into_iter().zip(array("center", 6, 6)?) {
                stickers.0[face.center()] = Face::ALL[color];
            }
        }
        Ok(())
    };
    if let Err(error) = fill() {
        return Some(Err(error));
    }
    let unused: Vec<&Word> =
        words.iter().zip(used).filter(|&(_, used)| !used).map(|(word, _)| word).collect();
    cube(source, stickers, &unused).map(Ok)
}
