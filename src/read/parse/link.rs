//! Makes the cube that a link shows: its stickers if it has any, then its moves. It may also have a solution.

use super::{moves, solution, stickers};
use crate::cube::{Move, Size, inverse_moves};
use crate::read::check::moves::check_declared;
use crate::read::error::{Problem, ReadError};
use crate::read::layout::Layout;
use crate::read::options::ReadOptions;
use crate::read::reading::{PastedCube, ReadNote, Reading, TextForm};
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::link::{Link, surrounding_words};
use crate::read::syntax::puzzle::{self, Puzzle};
use crate::text::MAX_MOVES;

pub fn parse(Link { text, url, query }: &Link, stated: Option<Size>) -> Result<PastedCube, ReadError> {
    if let Puzzle::Other(puzzle) = &query.puzzle {
        return Err(puzzle::unsupported(puzzle.clone()));
    }
    let has_both = !query.setup.is_empty() && !query.alg.is_empty();
    let in_stickers = |error: ReadError| error.relative_to(&query.stickers, text);
    let size = query.puzzle.size().or(stated);
    let painted = (!query.stickers.is_empty())
        .then(|| parse_stickers(&query.stickers, size))
        .transpose()
        .map_err(in_stickers)?;
    let size = painted.as_ref().map(|reading| reading.size).or(size);
    let mut cube = parse_moves(if query.setup.is_empty() { &query.alg } else { &query.setup }, size, text)?;
    let size = size.unwrap_or(cube.reading.size);
    if query.is_anchored_at_end && !query.alg.is_empty() {
        let first = cube.reading.moves.take().unwrap_or_default();
        let (mut start, solving) = if has_both {
            (first, parse_moves(&query.alg, Some(size), text)?.reading.moves.unwrap_or_default())
        } else {
            (Vec::new(), first)
        };
        start.extend(inverse_moves(&solving));
        if start.len() > MAX_MOVES {
            return Err(Problem::TooManyMoves.into());
        }
        cube.reading = Reading { ignored: cube.reading.ignored, ..moves::scrambled(size, start) };
        cube.notes.push(ReadNote::Inverted);
    }
    if let Some(painted) = painted {
        cube.reading = after(painted, &cube.reading.moves.unwrap_or_default());
    }
    if has_both {
        solution::add_written(&mut cube, &query.alg).map_err(|error| error.relative_to(&query.alg, text))?;
    }
    cube.reading.ignored.extend(surrounding_words(url).chain(query.unused.iter().cloned()));
    Ok(PastedCube { form: TextForm::Link, label: query.title.clone(), ..cube })
}

/// The cube after the moves in one field of the link. An error's span refers to the whole `text`.
fn parse_moves(field: &str, size: Option<Size>, text: &str) -> Result<PastedCube, ReadError> {
    CubeText::new(field)
        .as_moves()
        .and_then(|field| {
            let size = size.or_else(|| field.titled_size()).unwrap_or_default();
            check_declared(&field, moves::parse(&field, size)?)
        })
        .map_err(|error| error.relative_to(field, text))
}

fn parse_stickers(field: &str, size: Option<Size>) -> Result<Reading, ReadError> {
    let options = ReadOptions::from(Some(Layout::URFDLB)).with_named_size(size);
    Ok(stickers::parse(CubeText::new(field).as_stickers()?, options)?.reading)
}

/// The cube of `reading` after `moves`.
fn after(mut reading: Reading, moves: &[Move]) -> Reading {
    let turned = moves.iter().fold(reading.stickers, |stickers, &each| stickers.after(each));
    let lettered = turned.relettered();
    if lettered.is_some() {
        reading.palette = reading.palette.relettered_for(&turned);
    }
    Reading { stickers: lettered.unwrap_or(turned), ..reading }
}
