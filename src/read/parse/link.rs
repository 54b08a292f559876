//! Links to alg.cubing.net, CubeDB, Twizzle and VisualCube. Nothing is fetched: the query holds the cube.

use super::moves;
use super::solution;
use crate::cube::Move;
use crate::read::error::{Problem, ReadError};
use crate::read::layout::Layout;
use crate::read::reading::{PastedCube, ReadNote, TextForm};
use crate::read::syntax::line::lines;
use crate::read::syntax::notation::Scramble;
use crate::read::syntax::puzzle::{self, Named};
use crate::read::syntax::source::Source;
use crate::read::syntax::sticker_text::Found;
use crate::read::syntax::url::{self, Address};
use crate::text::{MAX_MOVES, excerpt};

/// The keys that only choose how a site draws the cube.
const LOOKS: &str = "fmt size view bg cc co fo r dist sch scheme ac arw time";

#[derive(Default)]
struct Query {
    setup: String,
    alg: String,
    stickers: String,
    /// Whether `alg` ends at the set-up, rather than starting there.
    is_anchored_at_end: bool,
    title: Option<String>,
    puzzle: Named,
    unused: Vec<String>,
}

/// The cube of the one link in `text`, unless there are other links or lines of moves beside it.
pub fn recognise(text: &str) -> Option<Result<PastedCube, ReadError>> {
    let address = url::find(text)?;
    let query = Query::new(&address);
    let others = || lines(address.before).chain(lines(address.after));
    let is_apart = |line: &str| {
        line.as_bytes().as_ptr_range().end != address.site.as_ptr() && line.as_ptr() != address.after.as_ptr()
    };
    if !query.has_cube()
        || url::find(address.after).is_some_and(|next| next.query != address.query)
        || others().any(|line| is_apart(line) && Scramble::of(line).is_some())
    {
        return None;
    }
    Some(query.cube(text).map(|mut cube| {
        cube.reading.ignored.extend(words_beside(&address).chain(query.unused));
        PastedCube { form: TextForm::Link, label: query.title, ..cube }
    }))
}

/// The words that stand round an address.
pub fn words_beside<'a>(address: &Address<'a>) -> impl Iterator<Item = String> + 'a {
    let beside = lines(address.before).chain(lines(address.after)).map(str::trim);
    beside.filter(|line| line.bytes().any(|each| !b"<>()[]\"'`,".contains(&each))).map(excerpt)
}

/// Whether the address has moves or stickers under the keys of the sites that this file knows.
pub fn has_cube(address: &Address) -> bool {
    Query::new(address).has_cube()
}

impl Query {
    fn has_cube(&self) -> bool {
        !(self.setup.is_empty() && self.alg.is_empty() && self.stickers.is_empty())
    }

    fn new(address: &Address) -> Query {
        let mut query = Query::default();
        for (key, value) in address.fields() {
            // All but Twizzle spell a space `_` and a prime `-`, and so must escape those two.
            let spelling = [("_", " "), ("-", "'"), ("&#45;", "-"), ("&#95;", "_"), ("&#2b;", "+")];
            let spelling = &spelling[..if address.site.contains("twizzle") { 0 } else { spelling.len() }];
            let words = spelling.iter().fold(value.to_string(), |words, (from, to)| words.replace(from, to));
            // A setting has no spaces: what follows one is said beside the link.
            let (setting, remark) = value.trim().split_once(' ').unwrap_or((value.trim(), ""));
            match key.trim_start_matches("amp;") {
                _ if words.trim().is_empty() => {}
                "setup" | "setup-alg" | "scramble" | "ini" if query.setup.is_empty() => query.setup = words,
                "alg" | "solution" if query.alg.is_empty() => query.alg = words,
                "case" if query.alg.is_empty() => (query.alg, query.is_anchored_at_end) = (words, true),
                "fd" | "fc" if query.stickers.is_empty() => query.stickers = words,
                "type" | "setup-anchor" | "animtype" => {
                    query.is_anchored_at_end |=
                        matches!(setting, "alg" | "end" | "solve" | "reconstruction-end-with-setup");
                    query.unused.extend((!remark.is_empty()).then(|| excerpt(remark)));
                }
                "size" if setting.len() == 1 => query.puzzle = puzzle::in_field(setting),
                "puzzle" | "pzl" | "rank" | "event" => {
                    query.puzzle = puzzle::in_field(setting);
                    query.unused.extend((!remark.is_empty()).then(|| excerpt(remark)));
                }
                "title" => query.title = Some(excerpt(words.trim())),
                key if remark.is_empty() && LOOKS.split(' ').any(|known| known == key) => {}
                key => query.unused.push(excerpt(&[key, "=", &value].concat())),
            }
        }
        query
    }

    fn cube(&self, text: &str) -> Result<PastedCube, ReadError> {
        if let Named::Other(puzzle) = &self.puzzle {
            return Err(puzzle::refusal(puzzle.clone()));
        }
        let scrambled = |part: &str| {
            let cube = Source::new(part).and_then(|source| {
                puzzle::refuse_notation(&source)?;
                moves::cube(&source, &Scramble::parse(&source)?)
            });
            cube.map_err(|error| error.moved(part, text))
        };
        let has_both = !self.setup.is_empty() && !self.alg.is_empty();
        let mut cube = scrambled(if self.setup.is_empty() { &self.alg } else { &self.setup })?;
        if self.is_anchored_at_end && !self.alg.is_empty() {
            let mut start = cube.reading.moves.take().filter(|_| has_both).unwrap_or_default();
            let solving = scrambled(&self.alg)?.reading.moves.unwrap_or_default();
            start.extend(solving.into_iter().rev().map(Move::inverse));
            if start.len() > MAX_MOVES {
                return Err(Problem::TooManyMoves.into());
            }
            let ignored = cube.reading.ignored;
            cube.reading = moves::scrambled(start);
            cube.reading.ignored = ignored;
            cube.notes.push(ReadNote::Inverted);
        }
        if !self.stickers.is_empty() {
            let painted = Source::new(&self.stickers)
                .and_then(|source| Found::anyway(&source).cube(Some(Layout::URFDLB)));
            let mut painted = painted.map_err(|error| error.moved(&self.stickers, text))?.reading;
            let moved = cube
                .reading
                .moves
                .iter()
                .flatten()
                .fold(painted.stickers, |stickers, &each| stickers.after(each));
            painted.palette =
                moved.relettered().map_or(painted.palette.clone(), |_| painted.palette.following(&moved));
            painted.stickers = moved.relettered().unwrap_or(moved);
            cube.reading = painted;
        }
        if has_both {
            solution::add_written(&mut cube, &self.alg).map_err(|error| error.moved(&self.alg, text))?;
        }
        Ok(cube)
    }
}
