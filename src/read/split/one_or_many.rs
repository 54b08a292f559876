//! Decides whether a short text is one cube or a list. One cube can span lines: a wrapped scramble, or stickers in a
//! shape that the splitter does not know.

use std::cell::LazyCell;

use super::entry::{Entry, Evidence};
use super::line_parts::may_have_parts;
use super::look_ahead::{are_sticker_rows, has_all_stickers};
use super::records::{json, link};
use crate::cube::{LegalCube, Move, Size};
use crate::read::error::{Problem, ReadError};
use crate::read::item::Item;
use crate::read::layout::Layout;
use crate::read::limits::min_scramble_turns;
use crate::read::one_cube::read_one_cube;
use crate::read::options::ReadOptions;
use crate::read::parse::stickers::is_nearly_legal;
use crate::read::reading::{PastedCube, TextForm};
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::labels;
use crate::read::syntax::line::{Line, first_line, scramble_length_before_solution};
use crate::read::syntax::puzzle::{self, Puzzle};
use crate::text::MAX_BYTES;

/// How to treat a line with no evidence that it is a separate cube.
#[derive(Clone, Copy, PartialEq)]
pub enum BareLines {
    /// As a row of a list, which gets a result however short or wrong it is.
    AreRows,
    /// As part of a pasted text: short lines of moves join into one scramble, and words are ignored.
    AreText,
}

/// Whether the splitter would find no place to cut `text`. It must be one line with no separator, escape, label or
/// comment, and must not be a record.
pub fn has_nothing_to_cut(text: &str) -> bool {
    let line = text.trim_end_matches(['\n', '\r']);
    let is_bare = |parts: Line| parts.body == line.trim_start_matches(' ') && parts.comment.is_empty();
    text.len() <= MAX_BYTES
        && first_line(line).1.is_none()
        && !line.contains('\\')
        && !may_have_parts(line)
        && !json::starts(line)
        && scramble_length_before_solution(line).is_none()
        && is_bare(Line::new(line, false))
        && link::solve(line).is_none()
}

fn cubes(entries: &[Entry]) -> impl Iterator<Item = (&Item, Evidence)> + Clone {
    entries.iter().filter_map(|entry| {
        if let Entry::Cube(item, evidence) = entry { Some((item, *evidence)) } else { None }
    })
}

/// Whether an entry is clearly a separate cube.
pub fn is_separate_cube(entry: &Entry, layout: Option<Layout>) -> bool {
    let weakest = if layout == Some(Layout::Moves) { Evidence::Name } else { Evidence::Length };
    matches!(entry, Entry::Cube(_, evidence) if *evidence >= weakest)
}

/// Reads `text` as one cube. `None` if it is a list, whose rows are `entries`.
pub fn one_cube(text: &str, entries: &[Entry], options: ReadOptions, bare_lines: BareLines) -> Option<Item> {
    if has_grid_beside_cube(entries) {
        return None;
    }
    let text = &CubeText::new(text);
    let is_block =
        || cubes(entries).any(|(item, _)| item.label.as_deref().is_some_and(labels::follows_block));
    let named = cubes(entries).next().and_then(|(first, _)| first.named_size);
    let options = options.with_named_size(named.filter(|&size| size != Size::Two || !is_block()));
    let whole = LazyCell::new(|| read_one_cube(text, options));
    let is_list = || is_list(|| whole.as_ref().ok(), entries, options);
    let is_unmatched =
        |item: &Item| matches!(item.cube, Err(ReadError { problem: Problem::Unmatched { .. }, .. }));
    // Brackets, quotations and comments may span the lines of one scramble.
    let has_long_brackets = cubes(entries).any(|(item, _)| is_unmatched(item)) && text.moves().is_some();
    let is_one = has_long_brackets
        || match bare_lines {
            BareLines::AreText => !is_list() || are_rows_of_stickers(text, entries),
            BareLines::AreRows if cubes(entries).next().is_none() => !entries.is_empty(),
            BareLines::AreRows => {
                let are_moves = cubes(entries).all(|(item, _)| item.cube.is_ok() && !item.has_all_stickers());
                let is_legal = || whole.as_ref().is_ok_and(is_legal_stickers);
                let is_stage = |(item, evidence): (&Item, Evidence)| {
                    item.label.as_deref().is_some_and(labels::is_stage) && evidence <= Evidence::Length
                };
                !are_moves && are_rows_of_stickers(text, entries)
                    || !is_list() && (is_legal() || cubes(entries).all(is_stage))
            }
        };
    is_one.then(|| Item::new(whole.clone()))
}

/// Whether the text has a net and another cube too. A line such as `L F R B` only labels the net. Next to an
/// impossible net, any line of bare letters may be one of its rows.
fn has_grid_beside_cube(entries: &[Entry]) -> bool {
    let grids = || cubes(entries).filter(|&(_, evidence)| evidence == Evidence::Grid).map(|(item, _)| item);
    let has_legal_grid = grids().any(|item| item.cube.as_ref().is_ok_and(is_legal_stickers));
    let is_scramble = |moves: &Vec<Move>| {
        moves.iter().any(|each| each.turn().quarters() > 1)
            || has_legal_grid && !matches!(moves.len(), 1 | 4 | 6)
    };
    let mut others =
        cubes(entries).filter(|&(_, evidence)| evidence != Evidence::Grid).flat_map(|(item, _)| &item.cube);
    has_legal_grid && grids().count() > 1
        || grids().count() > 0 && others.any(|cube| cube.reading.moves.as_ref().is_none_or(is_scramble))
}

fn is_legal_stickers(cube: &PastedCube) -> bool {
    cube.reading.moves.is_none() && LegalCube::new(&cube.reading.stickers).is_ok()
}

/// Whether the last line is short and unlabelled, and the lines between it and the first are bare. A wrapped scramble
/// that ends with a length such as `(20f)` looks like this.
fn ends_like_wrapped_scramble(entries: &[Entry], size: Size) -> bool {
    let rest: Vec<(&Item, Evidence)> = cubes(entries).skip(1).collect();
    let is_short =
        |item: &Item| item.label.is_none() && (1..min_scramble_turns(size)).contains(&item.move_count());
    rest.split_last().is_some_and(|((last, _), middle)| {
        is_short(last) && middle.iter().all(|&(_, evidence)| evidence == Evidence::None)
    })
}

/// Whether a full scramble and the bare lines next to it have too many moves to be one scramble.
fn is_too_long_to_join(entries: &[Entry], size: Size) -> bool {
    cubes(entries).any(|(_, evidence)| evidence == Evidence::Length)
        && cubes(entries).all(|(item, _)| item.label.is_none() && item.move_count() > 0)
        && cubes(entries).map(|(item, _)| item.move_count()).sum::<usize>() > 2 * min_scramble_turns(size)
}

/// `whole` gives the cube that all the text makes, if it makes one.
fn is_list<'a>(whole: impl Fn() -> Option<&'a PastedCube>, entries: &[Entry], options: ReadOptions) -> bool {
    let (layout, size) = (options.layout, options.size().unwrap_or_default());
    let mut cubes = cubes(entries);
    if cubes.clone().any(|(_, evidence)| evidence == Evidence::Record) {
        return true;
    }
    let are_single_moves = cubes.clone().all(|(item, _)| item.move_count() == 1);
    match (cubes.next(), cubes.clone().next()) {
        (None, _) => false,
        (Some((Item { cube: Err(error), .. }, _)), None) => {
            matches!(error.problem, Problem::OtherPuzzle { .. })
        }
        // A single cube counts as a list only if it has numbering, quotes or titles that move notation cannot read.
        (Some((Item { cube: Ok(cube), .. }, evidence)), None) => {
            let is_plain = |entry: &Entry| match entry {
                Entry::Title(title) => !matches!(puzzle::from_title(title), Puzzle::Other(_)),
                other => matches!(other, Entry::Cube(..)),
            };
            let has_titles = entries.len() > 1 && entries.iter().all(is_plain);
            let moves = &cube.reading.moves;
            (evidence >= Evidence::Name || has_titles)
                && moves.is_some()
                && whole().is_none_or(|whole| {
                    whole.reading.moves != *moves || whole.reading.size != cube.reading.size
                })
        }
        _ if has_words_between(entries) && whole().is_none() => true,
        // A name starts a new cube, however short the one before it is.
        _ if cubes.any(|(_, evidence)| evidence == Evidence::Name) => true,
        _ if layout.is_none() && is_too_long_to_join(entries, size) => true,
        (Some((_, Evidence::Name)), _) if ends_like_wrapped_scramble(entries, size) => false,
        _ => entries.iter().filter(|entry| is_separate_cube(entry, layout)).count() >= 2 && !are_single_moves,
    }
}

/// Whether `text` is one cube's stickers, so that the entries are only its rows or faces.
fn are_rows_of_stickers(text: &CubeText, entries: &[Entry]) -> bool {
    // A row of a larger cube can have 24 stickers by chance.
    let is_chance =
        |cube: &PastedCube| cube.reading.size == Size::Two && !is_nearly_legal(&cube.reading.stickers);
    let complete_cubes = cubes(entries)
        .filter(|(item, _)| item.has_all_stickers() && !item.cube.as_ref().is_ok_and(is_chance))
        .count();
    // A smart cube's log may begin with its stickers.
    let are_moves = |item: &Item| {
        item.cube.as_ref().is_ok_and(|cube| cube.form == TextForm::Json && cube.reading.moves.is_some())
    };
    let is_log = matches!(entries, [Entry::Cube(item, Evidence::Delimited)] if are_moves(item));
    complete_cubes < 2
        && !is_log
        && (complete_cubes == 0 && are_sticker_rows(text)
            || cubes(entries).count() > 1 && has_all_stickers(text))
}

/// Whether every cube but the first has a line of words above it, as its title.
fn has_words_between(entries: &[Entry]) -> bool {
    !entries.windows(2).any(|pair| matches!(pair, [Entry::Cube(..), Entry::Cube(..)]))
}
