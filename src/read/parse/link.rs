//! Makes the cube that a link shows: its stickers if it has any, then its moves. It may also have a solution.

use super::{moves, solution, stickers};
use crate::cube::Move;
use crate::read::check::moves::check_declared;
use crate::read::error::{Problem, ReadError};
use crate::read::layout::Layout;
use crate::read::reading::{PastedCube, ReadNote, Reading, TextForm};
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::link::{Link, surrounding_words};
use crate::read::syntax::puzzle::{self, Puzzle};
use crate::text::MAX_MOVES;

pub fn parse(Link { text, url, query }: &Link) -> Result<PastedCube, ReadError> {
    if let Puzzle::Other(puzzle) = &query.puzzle {
        return Err(puzzle::unsupported(puzzle.clone()));
    }
    let has_both = !query.setup.is_empty() && !query.alg.is_empty();
    let mut cube = parse_moves(if query.setup.is_empty() { &query.alg } else { &query.setup }, text)?;
    if query.is_anchored_at_end && !query.alg.is_empty() {
        let first = cube.reading.moves.take().unwrap_or_default();
        let (mut start, solving) = if has_both {
            (first, parse_moves(&query.alg, text)?.reading.moves.unwrap_or_default())
        } else {
            (Vec::new(), first)
        };
        start.extend(solving.into_iter().rev().map(Move::inverse));
        if start.len() > MAX_MOVES {
            return Err(Problem::TooManyMoves.into());
        }
        cube.reading = Reading { ignored: cube.reading.ignored, ..moves::scrambled(start) };
        cube.notes.push(ReadNote::Inverted);
    }
    if !query.stickers.is_empty() {
        let moves = cube.reading.moves.unwrap_or_default();
        cube.reading = stickers_after(&query.stickers, &moves)
            .map_err(|error| error.relative_to(&query.stickers, text))?;
    }
    if has_both {
        solution::add_written(&mut cube, &query.alg).map_err(|error| error.relative_to(&query.alg, text))?;
    }
    cube.reading.ignored.extend(surrounding_words(url).chain(query.unused.iter().cloned()));
    Ok(PastedCube { form: TextForm::Link, label: query.title.clone(), ..cube })
}

/// The cube after the moves in one field of the link. An error's span refers to the whole `text`.
fn parse_moves(field: &str, text: &str) -> Result<PastedCube, ReadError> {
    CubeText::new(field)
        .as_moves()
        .and_then(|field| check_declared(&field, moves::parse(&field)))
        .map_err(|error| error.relative_to(field, text))
}

/// The cube that has the stickers in `field`, after `moves`.
fn stickers_after(field: &str, moves: &[Move]) -> Result<Reading, ReadError> {
    let mut reading = stickers::parse(CubeText::new(field).as_stickers()?, Some(Layout::URFDLB))?.reading;
    let turned = moves.iter().fold(reading.stickers, |stickers, &each| stickers.after(each));
    let lettered = turned.relettered();
    if lettered.is_some() {
        reading.palette = reading.palette.relettered_for(&turned);
    }
    Ok(Reading { stickers: lettered.unwrap_or(turned), ..reading })
}
