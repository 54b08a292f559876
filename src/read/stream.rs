//! Reads a list of any length from a file or a pipe.

use std::io::{self, BufRead};

use super::error::ReadError;
use super::options::ReadOptions;
use super::reading::PastedCube;
use super::split::{BareLines, Items};

/// A row of a list: its cube or its error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedCube {
    /// The line of its error, or else the line where it starts, from 1.
    pub line: usize,
    /// Its number, name or time, as written.
    pub label: Option<String>,
    /// The cube, which may be impossible.
    pub cube: Result<PastedCube, ReadError>,
}

/// The cubes of a list in UTF-8, in order and in constant memory. A bad row gives an error, and reading continues.
/// The error's span counts bytes from the start of its line.
///
/// It splits the text as [`read_list`](super::read_list) does, except that every bare line is a row: a short line is
/// a separate cube, and stray words after the first cube are an error. The limit of 1 MB applies to each cube. Only a
/// JSON document is held whole, up to 64 MB.
///
/// Lines are buffered while they may be part of one cube. An input that has nothing more for now can return
/// [`io::ErrorKind::Interrupted`]. The buffered lines are then read as they are, and the list continues.
///
/// ```
/// use turnwise::cube::CubeList;
///
/// let list = CubeList::new("1. R U F\n2. R Q\n\nF2".as_bytes(), None).collect::<Result<Vec<_>, _>>()?;
/// let outcomes: Vec<_> = list.iter().map(|each| (each.line, each.label.as_deref(), each.cube.is_ok())).collect();
/// assert_eq!(outcomes, [(1, Some("1"), true), (2, Some("2"), false), (4, None, true)]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct CubeList<R> {
    items: Items<R>,
    left_out: usize,
    /// The first solve that was left out. It is reported as an error if the list has no other rows.
    first_left_out: Option<ListedCube>,
    has_rows: bool,
}

impl<R: BufRead> CubeList<R> {
    /// Reads each cube as `options` say. It keeps to the 3×3×3 unless they give another size, or any.
    pub fn new(input: R, options: impl Into<ReadOptions>) -> CubeList<R> {
        CubeList {
            items: Items::new(input, options.into(), BareLines::AreRows),
            left_out: 0,
            first_left_out: None,
            has_rows: false,
        }
    }

    /// The ignored words after the last cube. Call this after the list has ended.
    pub fn passed_over(&self) -> &[String] {
        self.items.titles()
    }

    /// How many solves so far were of other puzzles or sizes, or had no scramble.
    pub fn left_out(&self) -> usize {
        self.left_out
    }
}

impl<R: BufRead> Iterator for CubeList<R> {
    /// An error of the input itself ends the list.
    type Item = io::Result<ListedCube>;

    fn next(&mut self) -> Option<io::Result<ListedCube>> {
        while let Some((item, line)) = self.items.next() {
            let should_leave_out = item.should_leave_out();
            let in_line = |error: ReadError| ReadError {
                span: error
                    .span
                    .map(|span| span.start.saturating_sub(line.start)..span.end.saturating_sub(line.start)),
                ..error
            };
            let listed =
                ListedCube { line: line.number, label: item.label, cube: item.cube.map_err(in_line) };
            if !should_leave_out {
                self.has_rows = true;
                return Some(Ok(listed));
            }
            self.left_out += 1;
            self.first_left_out.get_or_insert(listed);
        }
        self.items
            .take_error()
            .map(Err)
            .or_else(|| self.first_left_out.take().filter(|_| !self.has_rows).map(Ok))
    }
}
