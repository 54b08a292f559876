//! What the splitter cuts a text into: cubes, titles, and fields of records that are still to be read.

use crate::cube::Color;
use crate::read::error::{ReadError, offset};
use crate::read::item::Item;
use crate::read::layout::Layout;
use crate::read::reading::TextForm;
use crate::read::syntax::puzzle::Puzzle;
use crate::text::excerpt;

/// A piece of the text: an entry that has been read, or a record's field that is still to be read.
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

/// A piece of the text that has been read.
pub enum Entry {
    Cube(Item, Evidence),
    /// Words that are clearly not meant as a cube.
    Title(String),
    /// Words that may be meant as a cube, with the error from reading them as one.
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

/// The evidence that an item is a separate cube, from weakest to strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It may be just one line of a wrapped scramble.
    None,
    /// It is as long as a whole scramble.
    Length,
    /// It has a name, before it or in a comment.
    Name,
    /// It is numbered or quoted, ends with a length such as `(20f)`, or has all its stickers.
    Delimited,
    /// It is stickers over several lines, in the shape of a net or of faces.
    Grid,
    /// It has a time or a solution, or is a table row.
    Record,
}

/// A record's field that holds one or more cubes, with what the other fields say about it.
#[derive(Clone)]
pub struct Solve {
    pub text: String,
    /// The byte where its record starts.
    pub start: usize,
    /// The offset of `text` in the record. `None` if the record writes it with escapes.
    pub offset: Option<usize>,
    pub form: TextForm,
    pub evidence: Evidence,
    pub is_exported: bool,
    pub label: Option<String>,
    pub puzzle: Puzzle,
    pub solution: String,
    /// The times of the solution's moves, where the record lists them apart.
    pub times: String,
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
            times: String::new(),
            layout: None,
            colors: None,
            ignored: Vec::new(),
        }
    }
}
