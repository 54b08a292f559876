//! The seven judges, and what each asks for.

use serde::Serialize;
use strum::VariantNames;

use crate::text::folded;

/// An online judge's problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Judge {
    /// Luogu P2730: one goal; the length, then the moves
    Luogu,
    /// USACO msquare: the same
    Usaco,
    /// AcWing 1107: the same, with no second line for length 0
    Acwing,
    /// IOI 1996 Magic Squares: one goal; the length, then one move a line
    Ioi,
    /// HDU 1430: starts and goals until the end; the moves only
    Hdu,
    /// Sicily 1150 and 1151: limits and goals until -1; the length and the moves, or -1
    Sicily,
    /// ZOJ 2477 Magic Cube: a count, then nets; up to 5 quarter turns, or -1
    Zoj,
}

impl Judge {
    /// Every judge.
    pub const ALL: [Judge; 7] =
        [Judge::Luogu, Judge::Usaco, Judge::Acwing, Judge::Ioi, Judge::Hdu, Judge::Sicily, Judge::Zoj];

    /// The name of every judge.
    pub const NAMES: &[&str] = Judge::VARIANTS;

    /// The judge's name in options and on the command line.
    pub const fn name(self) -> &'static str {
        Judge::NAMES[self as usize]
    }

    /// Whether the judge runs a program once for each case.
    pub const fn has_one_case(self) -> bool {
        matches!(self, Judge::Luogu | Judge::Usaco | Judge::Acwing | Judge::Ioi)
    }

    /// How many cases to write when no count is given.
    pub const fn usual_count(self) -> u32 {
        if self.has_one_case() { 1 } else { 100 }
    }

    /// Whether only a shortest sequence is right.
    pub const fn wants_shortest(self) -> bool {
        !matches!(self, Judge::Sicily)
    }

    /// Whether only the alphabetically first of the shortest is right.
    pub const fn wants_first(self) -> bool {
        matches!(self, Judge::Luogu | Judge::Usaco | Judge::Acwing | Judge::Hdu)
    }

    /// What one answer looks like, in words.
    pub const fn answer_form(self) -> &'static str {
        match self {
            Judge::Luogu | Judge::Usaco | Judge::Acwing => {
                "the length on one line, then the moves on one line, in capitals and unspaced"
            }
            Judge::Ioi => "the length on one line, then one capital letter a line",
            Judge::Hdu => "the moves alone on one line, in capitals and unspaced",
            Judge::Sicily => "one line with the length, a space and the moves in capitals, or -1",
            Judge::Zoj => "the number of turns or -1, then a face (0 to 5) and a direction (1 or -1) a line",
        }
    }

    /// The judge whose input this most resembles. The four that take one goal cannot be told apart: it is `Luogu`.
    pub fn detect(input: &str) -> Judge {
        let head: String = folded(input).map(|(_, each)| each).take(4096).collect();
        let mut lines = head.split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric));
        let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        let digits = |line: &str| line.matches(|each: char| each.is_ascii_digit()).count();
        let one_number = |line: &str| {
            line.split(|each: char| !each.is_ascii_digit()).filter(|run| !run.is_empty()).count() == 1
        };
        let is_ended = input.split_whitespace().next_back() == Some("-1");
        let has_two_words = first.split_whitespace().map(digits).eq([8, 8]);
        if head.matches(|each: char| each.is_ascii_alphabetic()).count() >= 9 {
            Judge::Zoj
        } else if is_ended
            || one_number(first) && (digits(second) >= 4 && digits(first) < 4 || first.contains('-'))
        {
            Judge::Sicily
        } else if has_two_words || one_number(first) && digits(first) > 4 && one_number(second) {
            Judge::Hdu
        } else {
            Judge::Luogu
        }
    }
}
