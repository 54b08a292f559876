//! A judge's output: writing the right one, and reading a contestant's.
//!
//! Reading accepts any encoding, indentation and blank lines, but no layout that the judge would reject.

use std::fmt::Write;
use std::io::BufRead;

use super::lines::Lines;
use super::mistake::is_only_moves;
use super::{Judge, Mistake, Step};
use crate::board::Move;
use crate::search::classic::ORDER;
use crate::text::MAX_MOVES;
use crate::text::excerpt;

/// Appends the judge's answer for one case; `None` is `-1`.
pub fn write_answer(judge: Judge, moves: Option<&[Step]>, output: &mut String) {
    let Some(moves) = moves else { return output.push_str("-1\n") };
    if judge != Judge::Hdu {
        let _ = write!(output, "{}", moves.len());
    }
    match judge {
        Judge::Luogu | Judge::Usaco => output.push('\n'),
        Judge::Acwing if !moves.is_empty() => output.push('\n'),
        Judge::Sicily if !moves.is_empty() => output.push(' '),
        _ => {}
    }
    for &step in moves {
        if matches!(judge, Judge::Ioi | Judge::Zoj) {
            output.push('\n');
        }
        match step {
            Step::Board(step) => output.push(step.letter()),
            Step::Cube(turn) => {
                let at =
                    ORDER.iter().position(|&each| each == turn).expect("a judge's turns are quarter turns");
                output.push(char::from(b'0' + at as u8 / 2));
                output.push_str([" 1", " -1"][at % 2]);
            }
        }
    }
    output.push('\n');
}

/// One answer as a contestant gave it.
#[derive(Debug)]
pub(super) struct Submission {
    /// The line where it starts.
    pub line: u64,
    /// The length that it states, where the judge asks for one.
    pub count: Option<usize>,
    /// `None` is `-1`.
    pub moves: Option<Vec<Step>>,
    /// The numbers of the later lines that hold moves: one line for all moves, or one for each.
    move_lines: Vec<u64>,
}

impl Submission {
    /// The line of the move at this index, or of the last move if the index is past the end.
    pub fn line_of(&self, index: usize) -> u64 {
        self.move_lines.get(index).or(self.move_lines.last()).copied().unwrap_or(self.line)
    }
}

/// The answers in a contestant's output.
#[derive(Debug)]
pub(super) struct Submissions<R> {
    judge: Judge,
    lines: Lines<R>,
}

impl<R: BufRead> Submissions<R> {
    pub fn new(judge: Judge, output: R) -> Self {
        Submissions { judge, lines: Lines::new(output) }
    }

    /// The line last read.
    pub fn line(&self) -> u64 {
        self.lines.number()
    }

    /// Checks that only blank lines are left.
    pub fn finish(&mut self) -> Result<(), Mistake> {
        if self.advance(Lines::advance_to_text)? {
            return Err(Mistake::Extra { found: excerpt(self.lines.text()) });
        }
        Ok(())
    }

    /// The next answer; `None` at the end.
    pub fn read(&mut self) -> Result<Option<Submission>, Mistake> {
        // For `hdu` a blank line is an answer: no moves.
        if !self.advance(if self.judge == Judge::Hdu { Lines::advance } else { Lines::advance_to_text })? {
            return Ok(None);
        }
        let (line, text) = (self.line(), self.lines.text());
        let (count, rest) = match self.judge {
            Judge::Sicily | Judge::Zoj if text == "-1" => {
                return Ok(Some(Submission { line, count: None, moves: None, move_lines: Vec::new() }));
            }
            Judge::Hdu => (None, text),
            Judge::Sicily => {
                let (count, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
                (Some(count), rest.trim_start())
            }
            _ => (Some(text), ""),
        };
        let count = count
            .map(|count| count.parse::<u32>().map(|count| count as usize).map_err(|_| self.malformed()))
            .transpose()?;
        let mut moves = letters(rest).ok_or_else(|| self.malformed())?;
        // A `sicily` count alone on its line may have its moves below. Report that as a wrong layout, not a wrong
        // count.
        let has_move_lines = match self.judge {
            Judge::Hdu => false,
            Judge::Sicily => moves.is_empty() && count != Some(0),
            _ => true,
        };
        let move_lines = if has_move_lines { self.read_move_lines(&mut moves)? } else { Vec::new() };
        Ok(Some(Submission { line, count, moves: Some(moves), move_lines }))
    }

    /// Reads moves up to the next answer's count, so that a wrong count is detected. Returns the lines' numbers.
    fn read_move_lines(&mut self, moves: &mut Vec<Step>) -> Result<Vec<u64>, Mistake> {
        let mut numbers = Vec::new();
        while self.advance(Lines::advance_to_text)? {
            let text = self.lines.text();
            if text.parse::<i64>().is_ok() || self.judge == Judge::Sicily && !is_only_moves(text) {
                self.lines.unread();
                break;
            }
            let more = match self.judge {
                Judge::Zoj => turn(text).map(|turn| vec![turn]),
                Judge::Sicily => None,
                Judge::Ioi => letters(text).filter(|more| more.len() == 1),
                _ => letters(text).filter(|_| moves.is_empty()),
            };
            moves.extend(more.filter(|_| moves.len() < MAX_MOVES).ok_or_else(|| self.malformed())?);
            numbers.push(self.line());
        }
        Ok(numbers)
    }

    fn advance(&mut self, how: fn(&mut Lines<R>) -> Result<bool, super::Cause>) -> Result<bool, Mistake> {
        how(&mut self.lines).map_err(|cause| Mistake::Unreadable { cause })
    }

    fn malformed(&self) -> Mistake {
        Mistake::Malformed { found: excerpt(self.lines.text()), judge: self.judge }
    }
}

fn letters(text: &str) -> Option<Vec<Step>> {
    let step = |letter: char| Move::from_letter(letter).filter(|step| step.letter() == letter);
    text.chars()
        .map(|letter| step(letter).map(Step::Board))
        .collect::<Option<Vec<_>>>()
        .filter(|moves| moves.len() <= MAX_MOVES)
}

fn turn(text: &str) -> Option<Step> {
    let (face, direction) = text.split_once(char::is_whitespace)?;
    let direction = ["1", "-1"].iter().position(|&each| each == direction.trim_start())?;
    ORDER.get(usize::from(face.parse::<u8>().ok()?) * 2 + direction).copied().map(Step::Cube)
}
