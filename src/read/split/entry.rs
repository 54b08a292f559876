//! What the splitter cuts a text into: cubes, titles, and fields of records that are still to be read.

use crate::cube::Color;
use crate::read::error::{ReadError, offset};
use crate::read::item::Item;
use crate::read::layout::Layout;
use crate::read::reading::TextForm;
use crate::read::syntax::puzzle::Puzzle;
use crate::text::excerpt;

/// What the splitter cuts off: an entry, or a record's field that is still to be read.
pub enum Chunk {
    Entry(Box<Entry>),
    Solve(Solve),
}

impl From<Entry> for Chunk {
    fn from(entry: Entry) -> Chunk {
        Chunk::Entry(Box::new(entry))
    }
}

impl Chunk {
    pub fn shifted(self, offset: usize) -> Chunk {
        match self {
            Chunk::Entry(entry) => entry.shifted(offset).into(),
            Chunk::Solve(solve) => Chunk::Solve(Solve { start: solve.start + offset, ..solve }),
        }
    }
}

/// A stretch of a list.
pub enum Entry {
    Cube(Item, Evidence),
    /// Words that are plainly no attempt at a cube.
    Title(String),
    /// Words that may be one, with the error that they have as a cube.
    Words(String, Item),
}

impl Entry {
    pub fn title(words: &str) -> Entry {
        Entry::Title(excerpt(words.trim()))
    }

    pub fn words(words: &str, error: ReadError) -> Entry {
        Entry::Words(excerpt(words.trim()), Item::new(Err(error)))
    }

    pub fn shifted(self, offset: usize) -> Entry {
        match self {
            Entry::Cube(item, evidence) => Entry::Cube(item.shifted(offset), evidence),
            Entry::Words(words, item) => Entry::Words(words, item.shifted(offset)),
            title => title,
        }
    }
}

/// What shows that an item is a cube of its own, from the weakest sign to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Nothing does: it may be a part of one scramble.
    None,
    /// It is as long as a whole scramble.
    Length,
    /// It has a name, before it or in a comment.
    Name,
    /// It is numbered, quoted, closed by its length, or has every sticker.
    Delimited,
    /// It is stickers over several lines, in the shape of a net or of faces.
    Grid,
    /// It has a time or a solution, or is a row of a table, which no plain cube has or is.
    Record,
}

/// The text of a field that holds one cube or more, with what its record says about it.
#[derive(Clone)]
pub struct Solve {
    pub text: String,
    /// The byte where its record starts.
    pub start: usize,
    /// How far into the record the text is, unless it is written there with escapes.
    pub offset: Option<usize>,
    pub form: TextForm,
    pub evidence: Evidence,
    pub is_exported: bool,
    pub label: Option<String>,
    pub puzzle: Puzzle,
    pub solution: String,
    pub layout: Option<Layout>,
    /// The colours of the centres, where the record gives them.
    pub colors: Option<[Color; 6]>,
    pub ignored: Vec<String>,
}

impl Solve {
    /// `text` is a slice of `record`, or a decoded copy of one.
    pub fn new(text: &str, record: &str, form: TextForm) -> Solve {
        Solve {
            text: text.into(),
            start: 0,
            offset: offset(text, record).or_else(|| record.find(text)),
            form,
            evidence: Evidence::Record,
            is_exported: true,
            label: None,
            puzzle: Puzzle::Unnamed,
            solution: String::new(),
            layout: None,
            colors: None,
            ignored: Vec::new(),
        }
    }
}
