//! The signs of other puzzles, whose scrambles may pass for this cube's.

use super::error::{Problem, ReadError};
use super::source::{Source, Span};

/// Each puzzle's name, then what titles call it, then how timers' codes for it start.
const NAMES: [(&str, &str, &str); 6] = [
    ("Megaminx", "megaminx kilominx 五魔方", "mega minx mgm klm"),
    ("Pyraminx", "pyraminx pyra 金字塔", "pyr mpyr"),
    ("Skewb", "skewb 斜转", "skewb skb"),
    ("Clock", "clock 魔表", "clock clk"),
    ("Square-1", "square-1 square1 squan sq1 sq-1", "sq"),
    ("FTO", "fto", "fto"),
];

pub fn sized(size: usize) -> String {
    format!("{size}×{size}×{size}")
}

pub fn refusal(puzzle: String) -> ReadError {
    Problem::OtherPuzzle { puzzle }.into()
}

/// What a title says about the puzzle.
pub enum Named {
    Nothing,
    ThisCube,
    Other(String),
}

impl Named {
    pub fn other(self) -> Option<String> {
        if let Named::Other(puzzle) = self { Some(puzzle) } else { None }
    }
}

/// The puzzle that a title names. A 2×2×2 block is a step in solving this cube.
pub fn in_title(title: &str) -> Named {
    if title.is_empty() {
        return Named::Nothing;
    }
    let title = Source::with_comments(title);
    let starts = || {
        (0..title.chars.len())
            .filter(|&at| !title.before(at).is_ascii_alphanumeric() || !title.at(at).is_ascii())
    };
    let has = |word: &str| {
        starts().any(|at| {
            let ends = !word.is_ascii() || !title.at(at + word.len()).is_ascii_alphabetic();
            title.has(at, word) && ends && title.before(at) != '\''
        })
    };
    let size_at = |at: usize| {
        if title.at(at + 1) == '阶' {
            return "二三四五六七".chars().position(|each| each == title.at(at)).map(|place| place + 2);
        }
        let is_by = |at: usize| matches!(title.at(at), 'x' | 'X' | '*');
        let (size, end) = title.number(at);
        let (second, last) = title.number(end + 1);
        size.filter(|&size| {
            size > 1
                && is_by(end)
                && second == Some(size)
                && (!is_by(last) || title.number(last + 1).0 == second)
        })
    };
    let sizes = || starts().filter_map(size_at);
    if sizes().any(|size| size == 3) {
        return Named::ThisCube;
    }
    let by_name =
        NAMES.iter().find(|(_, words, _)| words.split(' ').any(has)).map(|(name, ..)| (*name).into());
    by_name.or_else(|| sizes().find(|_| !has("block")).map(sized)).map_or(Named::Nothing, Named::Other)
}

/// The other puzzle that a program's code names: `pyra`, `444wca`, `5x5x5`, or a bare size.
pub fn in_code(code: &str) -> Option<String> {
    let code = code.trim().to_ascii_lowercase();
    let by_name = NAMES.iter().find(|(_, _, codes)| codes.split(' ').any(|start| code.starts_with(start)));
    match (in_title(&code), code.as_bytes()) {
        (Named::Other(puzzle), _) => Some(puzzle),
        (_, &[size @ (b'2' | b'4'..=b'9')]) => Some(sized(usize::from(size - b'0'))),
        (_, &[size @ (b'2' | b'4'..=b'9'), second, third, ..]) if size == second && size == third => {
            Some(sized(usize::from(size - b'0')))
        }
        _ => by_name.map(|(name, ..)| (*name).into()),
    }
}

/// Refuses moves under a title that names another puzzle.
pub fn refuse_titles<'a>(source: &Source, titles: impl Iterator<Item = &'a Span>) -> Result<(), ReadError> {
    for span in titles {
        match in_title(source.written(span.clone())) {
            Named::Nothing => {}
            Named::ThisCube => break,
            // Alone in a comment, `2x2x2` heads the first block of a solution.
            Named::Other(_) if source.comments.contains(span) && source.comment(span) == "2x2x2" => {}
            Named::Other(puzzle) => return Err(source.error(span.clone(), Problem::OtherPuzzle { puzzle })),
        }
    }
    Ok(())
}

/// Refuses the moves that only a Megaminx, a Clock or a Square-1 has.
pub fn refuse_notation(source: &Source) -> Result<(), ReadError> {
    let ends_word = |at: usize| matches!(source.at(at), ' ' | '\n' | ',' | '"' | '_');
    let is_sign = |at: usize| matches!(source.at(at), '+' | '-');
    // The end of `R++`, or of `+- -+ ++ U` in the short notation.
    let megaminx = |at: usize| {
        let is_pair = |at: usize| is_sign(at) && is_sign(at + 1) && ends_word(at + 2);
        let is_long =
            matches!(source.at(at), 'R' | 'D') && is_pair(at + 1) && source.at(at + 1) == source.at(at + 2);
        let is_short = || is_pair(at) && is_pair(at + 3) && source.at(at + 6) == 'U';
        is_long.then_some(at + 3).or_else(|| is_short().then_some(at + 5))
    };
    // The end of `ALL2+`, or of two such as `UR2+ DR3-`: one alone is this cube's `U R2`.
    let dial = |at: usize| {
        let end = source.skip(at, |each| "URDLA".contains(each));
        let is_dial = end > at && source.at(end).is_ascii_digit() && is_sign(end + 1) && ends_word(end + 2);
        is_dial.then_some(end + 2)
    };
    let clock = |at: usize| {
        let end = dial(at).filter(|end| end - at > 3)?;
        if source.has(at, "ALL") { Some(end) } else { dial(source.after_spaces(end)) }
    };
    // The end of `(4,0) /`.
    let square = |at: usize| {
        let turn = |at: usize| {
            let at = source.after_spaces(at);
            let (number, end) = source.number(at + usize::from(source.at(at) == '-'));
            number.filter(|&number| number <= 6).map(|_| source.after_spaces(end))
        };
        let comma =
            turn(Some(at + 1).filter(|_| source.at(at) == '(')?).filter(|&at| source.at(at) == ',')?;
        let close = turn(comma + 1).filter(|&at| source.at(at) == ')')?;
        (source.at(source.after_spaces(close + 1)) == '/'
            || source.before(at) == '/'
            || at > 1 && source.at(at - 2) == '/')
            .then_some(close + 1)
    };
    for at in (0..source.chars.len()).filter(|&at| !source.before(at).is_ascii_alphanumeric()) {
        for (name, end) in [("Megaminx", megaminx(at)), ("Clock", clock(at)), ("Square-1", square(at))] {
            if let Some(end) = end {
                return Err(source.error(at..end, Problem::OtherPuzzle { puzzle: name.into() }));
            }
        }
    }
    Ok(())
}

/// The puzzle whose scrambles these legal moves are typical of: thirds of a turn of four corners, then their tips.
pub fn resembled(source: &Source) -> Option<String> {
    let letters = || source.chars.iter().filter(|each| !" \n'".contains(**each));
    let turns = letters().take_while(|each| "ULRB".contains(**each)).count();
    let tips = letters().skip(turns).take_while(|each| "ulrb".contains(**each)).count();
    (turns >= 7 && (1..=4).contains(&tips) && letters().count() == turns + tips).then(|| "Pyraminx".into())
}
