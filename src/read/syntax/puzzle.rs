//! Recognises the names of the sizes, and the names and the notation of other puzzles, whose
//! scrambles may also be valid on a 3×3×3.

use super::labels::mentions;
use super::source::Source;
use crate::cube::Size;
use crate::read::error::{Problem, ReadError};
use crate::text::excerpt;

/// For each puzzle: its name, the words that titles use for it, and the prefixes of timers' codes for it.
const NAMES: [(&str, &str, &str); 10] = [
    ("Megaminx", "megaminx kilominx 五魔方", "mega minx mgm klm"),
    ("Pyraminx", "pyraminx pyra 金字塔", "pyr mpyr"),
    ("Skewb", "skewb 斜转", "skewb skb"),
    ("Clock", "clock 魔表", "clock clk"),
    ("Square-1", "square-1 square1 squan sq1 sq-1", "sq"),
    ("FTO", "fto", "fto"),
    ("Ivy Cube", "ivy 枫叶", "ivy"),
    ("Redi Cube", "redi", "redi"),
    ("Gear Cube", "gear 齿轮", "gear"),
    ("Dino Cube", "dino 恐龙", "dino"),
];

/// The codes of other puzzles that cannot be ordinary words.
const SHORT_NAMES: &str = "mega minx pyram pyr sq1 skb clk";

/// Programs' names for the 3×3×3, and for the subsets of it that they scramble for practice.
const NAMES_OF_3X3: &str = "three threebythree cube3 cube333 cube3x3 cube3x3x3 rubikscube r3 r3ni mrbl \
     cross easyc easyxc eoline eocross f2l lsll lsll2 ll lastlayer oll pll cll ell coll zbll zzll ttll 2gll zbls eols wvls vls \
     edges corners roux sbrx cmll lse lsemu half 2gen 2genl 3genf 3genl rru mt3qb mteole mttdr mt6cp mtl5ep mtcdrll";

const EVENTS_OF_3X3: &str = "oh onehanded handed bld blind blindfolded mbld mbf multi multibld multiblind fm fmc fewest fewestmoves \
     feet 单手 盲拧 三盲 多盲 最少步";

/// Values of a puzzle field that say how a scramble was made, and name no puzzle.
const SCRAMBLE_SOURCES: &str = "input remotecomp remoteother wca normal default standard custom manual random randomstate randommove randommoves";

pub fn cube_name(size: usize) -> String {
    format!("{size}×{size}×{size}")
}

pub fn unsupported(puzzle: String) -> ReadError {
    Problem::OtherPuzzle { puzzle }.into()
}

/// What a title or a field says about the puzzle.
#[derive(Clone, Default, PartialEq)]
pub enum Puzzle {
    #[default]
    Unnamed,
    Cube(Size),
    /// A puzzle that cannot be read, by its English name.
    Other(String),
}

impl Puzzle {
    /// The cube with this many layers, which may be too large to be read.
    pub fn with_layers(layers: usize) -> Puzzle {
        Size::with_layers(layers).map_or_else(|| Puzzle::Other(cube_name(layers)), Puzzle::Cube)
    }

    pub fn size(&self) -> Option<Size> {
        if let Puzzle::Cube(size) = self { Some(*size) } else { None }
    }

    /// Its English name; empty if it is unnamed.
    pub fn name(self) -> String {
        match self {
            Puzzle::Unnamed => String::new(),
            Puzzle::Cube(size) => cube_name(size.layers()),
            Puzzle::Other(name) => name,
        }
    }

    /// The first of these that names a puzzle.
    pub fn first(all: impl IntoIterator<Item = Puzzle>) -> Puzzle {
        all.into_iter().find(|named| *named != Puzzle::Unnamed).unwrap_or_default()
    }
}

/// The puzzle that a title names. A "2x2x2 block" is a step in solving the 3×3×3, not a puzzle.
pub fn from_title(title: &str) -> Puzzle {
    if title.is_empty() {
        return Puzzle::Unnamed;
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
            return "二三四五六七".chars().position(|each| each == title.at(at)).map(|position| position + 2);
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
        return Puzzle::Cube(Size::Three);
    }
    let from_name = NAMES
        .iter()
        .find(|(_, words, _)| words.split(' ').any(has))
        .map(|(name, ..)| Puzzle::Other((*name).into()));
    from_name.or_else(|| sizes().find(|_| !has("block")).map(Puzzle::with_layers)).unwrap_or_default()
}

/// A name in lower case, with nothing but its letters and digits.
fn code(name: &str) -> String {
    let chars =
        Source::with_comments(name).chars.into_iter().map(|each| if each == '*' { 'x' } else { each });
    chars
        .filter(|each| each.is_ascii_alphanumeric() || *each >= '一')
        .map(|each| each.to_ascii_lowercase())
        .collect()
}

/// The puzzle that a code starts with: `pyram`, `444wca`, `333oh`.
fn from_code(code: &str) -> Puzzle {
    match *code.as_bytes() {
        [size @ b'2'..=b'9', second, third, ..] if size == second && size == third => {
            Puzzle::with_layers(usize::from(size - b'0'))
        }
        _ => {
            let found =
                NAMES.iter().find(|(_, _, codes)| codes.split(' ').any(|start| code.starts_with(start)));
            found.map_or(Puzzle::Unnamed, |(name, ..)| Puzzle::Other((*name).into()))
        }
    }
}

/// The puzzle in a field that is meant to name one. Any unknown name counts as another puzzle.
pub fn from_field(name: &str) -> Puzzle {
    let code = code(name);
    let is_among = |words: &str, code: &str| words.split(' ').any(|word| word == code);
    if ["", "0", "1"].contains(&&*code) || is_among(SCRAMBLE_SOURCES, &code) {
        return Puzzle::Unnamed;
    }
    let has_3x3_word = || {
        name.split([' ', '_', '-', '(', ')'])
            .any(|word| is_among(NAMES_OF_3X3, &self::code(word)) || word.starts_with("333"))
    };
    match (Puzzle::first([from_title(name), from_code(&code), from_event(name)]), code.parse()) {
        (Puzzle::Unnamed, Ok(size @ (2 | 4..=9))) => Puzzle::with_layers(size),
        (Puzzle::Unnamed, _)
            if is_among(NAMES_OF_3X3, &code) || code == "cube" || code == "3" || has_3x3_word() =>
        {
            Puzzle::Cube(Size::Three)
        }
        (Puzzle::Unnamed, _) => Puzzle::Other(excerpt(name.trim())),
        (named, _) => named,
    }
}

/// The puzzle of an event such as `OH` or `4BLD`. Ask [`from_title`] first, since other puzzles have such events too.
pub fn from_event(title: &str) -> Puzzle {
    let blindfolded =
        |size: usize| mentions(title, &format!("{size}bld {size}bf")).then(|| Puzzle::with_layers(size));
    let three_by_three = || mentions(title, EVENTS_OF_3X3).then_some(Puzzle::Cube(Size::Three));
    blindfolded(4).or_else(|| blindfolded(5)).or_else(three_by_three).unwrap_or_default()
}

/// The puzzle in a field that may hold anything. The field must be little more than a name: `2x2`, `Pyraminx`,
/// `444bf`.
pub fn from_name(text: &str) -> Puzzle {
    if !(3..=24).contains(&text.len()) {
        return Puzzle::Unnamed;
    }
    let (code, first) = (code(text), text.split(' ').next().unwrap_or_default());
    let is_size = code.len() == text.len()
        && code.bytes().take_while(u8::is_ascii_digit).count() == 3
        && code.len() <= 7;
    let is_code = is_size || SHORT_NAMES.split(' ').any(|name| name == code);
    let titled = if text.split(' ').count() <= 2 {
        from_title(first.trim_start_matches(['(', '[']))
    } else {
        Puzzle::Unnamed
    };
    Puzzle::first([titled, if is_code { from_code(&code) } else { Puzzle::Unnamed }])
}

/// Refuses the moves that only a Megaminx, a Clock or a Square-1 has.
pub fn refuse_other_notation(source: &Source) -> Result<(), ReadError> {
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
    // The end of `ALL2+`, or of two moves such as `UR2+ DR3-`. One of those alone is also `U R2` on a 3×3×3.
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
    let square_one = |at: usize| {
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
        for (name, end) in [("Megaminx", megaminx(at)), ("Clock", clock(at)), ("Square-1", square_one(at))] {
            if let Some(end) = end {
                return Err(source.error(at..end, Problem::OtherPuzzle { puzzle: name.into() }));
            }
        }
    }
    Ok(())
}
