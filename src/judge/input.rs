//! Reads a judge's input, a case at a time.
//!
//! Values are read in the order that a contestant's program would scan them. Line ends are checked too, so that a
//! missing value is reported on its own line and does not shift every later case.

use std::io::BufRead;

use super::lines::Lines;
use super::{Cause, Error, Judge, Puzzle, Step, Warning};
use crate::board::{self, Board};
use crate::cube::{Cube, Size};
use crate::read::Net;
use crate::text::excerpt;
use crate::text::fold;

/// The most turns that a `zoj` answer may have.
pub(super) const ZOJ_LIMIT: usize = 5;

/// One case of an input, answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Its position in the input, from 1.
    pub number: u64,
    /// The line where it starts, from 1.
    pub line: u64,
    /// What it asks.
    pub puzzle: Puzzle,
    /// The most moves allowed, where the judge sets a limit.
    pub limit: Option<usize>,
    /// The first shortest moves; `None` where the answer is `-1`.
    pub answer: Option<Vec<Step>>,
    /// Anything doubtful about it.
    pub warning: Option<Warning>,
}

/// The cases of an input. It ends after the first error.
#[derive(Debug)]
pub struct Cases<R> {
    judge: Judge,
    lines: Lines<R>,
    /// The current line after [`fold`], with every separator replaced by a space. `used` bytes of it are consumed.
    line: String,
    used: usize,
    /// The count on the first line of a `zoj` input, once read.
    declared_count: Option<u64>,
    number: u64,
    ended: bool,
}

impl<R: BufRead> Cases<R> {
    /// The cases in `input`, which is read only as far as they are asked for.
    pub fn new(judge: Judge, input: R) -> Self {
        let (lines, line) = (Lines::new(input), String::new());
        Cases { judge, lines, line, used: 0, declared_count: None, number: 0, ended: false }
    }

    fn read_case(&mut self) -> Result<Option<Case>, Cause> {
        if self.judge == Judge::Zoj && self.declared_count.is_none() {
            self.declared_count = Some(self.count()?);
        }
        let complete = self.declared_count.filter(|&count| self.number > count);
        match (self.has_more()?, self.judge, complete) {
            (true, _, Some(count)) => return Err(Cause::Surplus { count }),
            (true, ..) => {}
            (false, Judge::Sicily, _) => return Err(Cause::Unterminated),
            (false, Judge::Zoj, None) => return Err(Cause::Truncated),
            (false, judge, _) if judge.has_one_case() && self.number == 1 => return Err(Cause::Truncated),
            (false, ..) => return Ok(None),
        }
        let (number, line) = (self.number, self.lines.number());
        let (mut limit, mut warning) = (None, None);
        let puzzle = match self.judge {
            Judge::Zoj => {
                limit = Some(ZOJ_LIMIT);
                self.net()?
            }
            Judge::Sicily => {
                let Some(max_moves) = self.limit()? else { return Ok(None) };
                limit = Some(max_moves);
                Puzzle::Board { start: Board::BASE, goal: self.board(&mut None)?.bottom_reversed() }
            }
            Judge::Hdu => Puzzle::Board { start: self.board(&mut warning)?, goal: self.board(&mut warning)? },
            _ => {
                warning = (number == 2).then_some(Warning::SeveralRuns);
                Puzzle::Board { start: Board::BASE, goal: self.board(&mut warning)? }
            }
        };
        let answer = puzzle.solve(limit.unwrap_or(usize::MAX));
        let warning =
            if is_impossible(puzzle, answer.is_some()) { Some(Warning::Impossible) } else { warning };
        Ok(Some(Case { number, line, puzzle, limit, answer, warning }))
    }

    fn count(&mut self) -> Result<u64, Cause> {
        let word = self.word()?;
        word.parse().map_err(|_| Cause::NotACount { found: excerpt(self.lines.text()) })
    }

    /// `None` for the `-1` that ends the input.
    fn limit(&mut self) -> Result<Option<usize>, Cause> {
        let word = self.word()?.parse::<i32>();
        // A limit has its line to itself, or shares it with a whole goal.
        match (word, self.rest().split_whitespace().count()) {
            (Ok(-1), _) => Ok(None),
            (Ok(limit @ 0..), 0 | 8..) => Ok(Some(limit as usize)),
            _ => Err(Cause::NotALimit { found: excerpt(self.lines.text()) }),
        }
    }

    /// Eight tiles in the order written: on one line, on two lines of four, or one a line.
    fn board(&mut self, warning: &mut Option<Warning>) -> Result<Board, Cause> {
        let (mut tiles, mut width) = (Vec::with_capacity(8), None);
        while tiles.len() < 8 {
            let before = tiles.len();
            while tiles.len() < 8 && (tiles.len() == before || !self.rest().is_empty()) {
                for found in self.word()?.chars() {
                    let tile = found.to_digit(10).ok_or(board::Error::NotInBoard { found, span: 0..0 })?;
                    tiles.push(tile as u8);
                }
            }
            let on_line = tiles.len() - before;
            if *width.get_or_insert(on_line) != on_line || !matches!(on_line, 1 | 4) {
                break;
            }
        }
        if width == Some(4) {
            *warning = Some(Warning::TwoRows);
        }
        Ok(Board::new(&tiles)?)
    }

    /// A net on nine lines, or on one.
    fn net(&mut self) -> Result<Puzzle, Cause> {
        let mut letters = Vec::with_capacity(54);
        for expected in Net::CROSS.line_lengths(Size::Three) {
            self.require_more()?;
            let before = letters.len();
            for found in self.rest().chars().filter(|&each| each != ' ') {
                if !found.is_ascii_alphabetic() {
                    return Err(Cause::NotALetter { found });
                }
                letters.push(found.to_ascii_lowercase());
            }
            self.used = self.line.len();
            match letters.len() - before {
                54 if before == 0 => break,
                found if found != expected => return Err(Cause::NetRow { expected, found }),
                _ => {}
            }
        }
        Ok(Puzzle::from_net(&letters))
    }

    fn rest(&self) -> &str {
        self.line[self.used..].trim_ascii_start()
    }

    fn word(&mut self) -> Result<&str, Cause> {
        self.require_more()?;
        let start = self.line.len() - self.rest().len();
        self.used = self.line[start..].find(' ').map_or(self.line.len(), |length| start + length);
        Ok(&self.line[start..self.used])
    }

    fn require_more(&mut self) -> Result<(), Cause> {
        if self.has_more()? { Ok(()) } else { Err(Cause::Truncated) }
    }

    fn has_more(&mut self) -> Result<bool, Cause> {
        while self.rest().is_empty() {
            if !self.lines.advance()? {
                return Ok(false);
            }
            let spaced = |each| if matches!(each, ',' | ';' | '|' | '"' | '[' | ']') { ' ' } else { each };
            self.line.clear();
            let text = self.lines.text();
            if text.bytes().all(|byte| byte == b' ' || byte.is_ascii_alphanumeric()) {
                self.line.push_str(text);
            } else {
                self.line.extend(text.chars().filter_map(fold).map(spaced));
            }
            self.used = 0;
        }
        Ok(true)
    }
}

fn is_impossible(puzzle: Puzzle, solved: bool) -> bool {
    match puzzle {
        Puzzle::Board { .. } => false,
        // Checking the pieces takes as long as the search. If there is a solution, only the centres can be wrong.
        Puzzle::Cube { facelets, .. } if solved => facelets.relettered().is_none(),
        Puzzle::Cube { facelets, .. } => Cube::from_stickers(&facelets).is_err(),
        Puzzle::StrayColor => true,
    }
}

impl<R: BufRead> Iterator for Cases<R> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        self.number += 1;
        let read = self.read_case().transpose();
        self.ended = !matches!(read, Some(Ok(_)));
        Some(read?.map_err(|cause| Error { case: self.number, line: self.lines.number(), cause }))
    }
}
