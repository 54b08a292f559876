//! Masks: goals in which only some stickers matter.

use std::array::from_fn;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::LazyLock;

use super::labels::{self, Labels};
use super::{Error, Hold};
use crate::cube::Cube;
use crate::text::{excerpt, folded};

/// A symbol for each of the 54 positions, in `URFDLB` order. Every sticker has the symbol of its home position. The goal is
/// reached when each position holds a sticker with that position's symbol.
///
/// It is parsed from one of the [names](Mask::NAMED) or from 54 symbols. `-` marks the stickers that do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask {
    symbols: [u8; 54],
    /// Whether the goal counts in any orientation of the cube. True only for `solved`.
    any_way_up: bool,
}

/// The symbol of stickers that do not matter.
const BLANK: u8 = b'-';

/// A longer text is reported as a wrong number of symbols, and not as an unknown name.
const MAX_NAME_LENGTH: usize = 20;

impl Mask {
    /// The masks that have a name, with their symbols.
    pub const NAMED: [(&str, &str); 14] = [
        ("solved", "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
        ("cross", "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-"),
        ("xcross", "----U-------RR-RR-----FF-FF-DDDDD-D-----L--L-----B--B-"),
        ("xxcross", "----U-------RRRRRR----FF-FF-DDDDD-DD----L--L----BB-BB-"),
        ("f2l", "----U-------RRRRRR---FFFFFFDDDDDDDDD---LLLLLL---BBBBBB"),
        ("oll", "UUUUUUUUU---RRRRRR---FFFFFFDDDDDDDDD---LLLLLL---BBBBBB"),
        ("eo", "-o-oUo-o-----R-------oFo----o-oDo-o-----L-------oBo---"),
        ("eoline", "-o-oUo-o-----R-------oFo-F--D-oDo-D-----L-------oBo-B-"),
        ("eocross", "-o-oUo-o-----R--R----oFo-F--D-DDD-D-----L--L----oBo-B-"),
        ("dr", "uuuuUuuuu----R-------oFo---uuuuDuuuu----L-------oBo---"),
        ("block222", "----U--------R--------F-------DD-DD----LL-LL-----BB-BB"),
        ("block123", "---------------------F--F--D--D--D-----LLLLLL-----B--B"),
        ("f2b", "------------RRRRRR---F-FF-FD-DD-DD-D---LLLLLL---B-BB-B"),
        ("cmll", "U-U---U-UR-RRRRRRRF-FF-FF-FD-DD-DD-DL-LLLLLLLB-BB-BB-B"),
    ];

    /// The mask with these symbols. It matches in one orientation of the cube only.
    pub const fn from_symbols(symbols: [u8; 54]) -> Mask {
        Mask { symbols, any_way_up: false }
    }

    /// Whether `cube` is at the goal.
    pub fn is_met(&self, cube: &Cube) -> bool {
        labels::carried(cube, &self.symbols) == self.symbols
    }

    /// The goal of meeting both masks. It is `self` if that already includes `other`.
    #[must_use]
    pub fn and(&self, other: &Mask) -> Mask {
        let pairs = from_fn(|position| (self.symbols[position], other.symbols[position]));
        let both = Mask::from_symbols(lettered(pairs, (BLANK, BLANK)));
        [*self, *other].into_iter().find(|mask| mask.labels() == both.labels()).unwrap_or(both)
    }

    /// The same goal for the same pieces, when the cube is held by `to` and no longer by `from`.
    pub(super) fn reheld(&self, from: &Hold, to: &Hold) -> Mask {
        Mask { symbols: to.rotated(&from.unrotated(&self.symbols)), ..*self }
    }

    /// How many positions have the wrong symbol after `hold`, if the mask takes its colours from `colors`.
    pub(super) fn count_misplaced(&self, cube: &Cube, hold: &Hold, colors: &Hold) -> usize {
        let shown = hold.rotated(&labels::carried(cube, &colors.unrotated(&self.symbols)));
        shown.iter().zip(&self.symbols).filter(|(shown, wanted)| shown != wanted).count()
    }

    /// Whether the sticker that belongs at the index `home` matters.
    pub(crate) fn matters(&self, home: usize) -> bool {
        self.symbols[home] != BLANK
    }

    /// The indices of the stickers that matter, on `cube` before the rotation of `hold`.
    pub fn stickers(&self, cube: &Cube, hold: &Hold) -> Vec<u8> {
        let symbols = labels::carried(cube, &hold.unrotated(&self.symbols));
        (0..54).filter(|&position| symbols[usize::from(position)] != BLANK).collect()
    }

    /// One hold for each distinct goal that rotating the mask gives. A cross has six.
    pub fn holdings(&self) -> Vec<&'static Hold> {
        let (mut goals, mut holdings) = (Vec::new(), Vec::new());
        for hold in Hold::all() {
            let goal = labels::of_symbols(&hold.unrotated(&self.symbols));
            if !goals.contains(&goal) {
                goals.push(goal);
                holdings.push(hold);
            }
        }
        holdings
    }

    /// The labels of a solved cube.
    pub(super) fn labels(&self) -> Labels {
        labels::of_symbols(&self.symbols)
    }

    /// Whether only the solved cube meets it.
    pub(super) fn is_full_solve(&self) -> bool {
        static SOLVED: LazyLock<Labels> = LazyLock::new(|| Mask::default().labels());
        self.labels() == *SOLVED
    }

    /// Whether the goal counts in any orientation of the cube.
    pub(super) fn is_any_way_up(&self) -> bool {
        self.any_way_up
    }

    /// The orientations that the cube may have at the goal.
    pub(super) fn goal_orientations(&self) -> &'static [Hold] {
        &Hold::all()[..if self.any_way_up { 24 } else { 1 }]
    }

    pub(super) fn named(at: usize) -> Mask {
        Mask { symbols: from_fn(|position| Mask::NAMED[at].1.as_bytes()[position]), any_way_up: at == 0 }
    }
}

/// A plain symbol for each different value.
fn lettered<T: Copy + PartialEq>(values: [T; 54], blank: T) -> [u8; 54] {
    const SYMBOLS: &[u8; 54] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ01";
    let first = |value: T| values.iter().take_while(|&&earlier| earlier != value).count();
    values.map(|value| if value == blank { BLANK } else { SYMBOLS[first(value)] })
}

/// `solved`.
impl Default for Mask {
    fn default() -> Mask {
        Mask::named(0)
    }
}

/// 54 symbols that parse to the same goal, in one orientation of the cube.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(lettered(self.symbols, BLANK).map(char::from)))
    }
}

impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Mask, Error> {
        let (spans, symbols): (Vec<Range<usize>>, Vec<char>) =
            folded(text).filter(|(_, each)| !each.is_whitespace()).unzip();
        let from =
            |first: usize| spans.get(first).map_or(0..0, |span| span.start..spans[spans.len() - 1].end);
        let count = symbols.len();
        if count <= MAX_NAME_LENGTH && symbols.first().is_some_and(|first| first.is_alphanumeric()) {
            let (name, known) = (String::from_iter(&symbols), Mask::NAMED.map(|(name, _)| name));
            let unknown =
                || Error::UnknownMask { text: excerpt(&text[from(0)]), known: known.into(), span: from(0) };
            let at = known.iter().position(|known| known.eq_ignore_ascii_case(&name));
            return at.map(Mask::named).ok_or_else(unknown);
        }
        if count != 54 {
            return Err(Error::MaskLength { count, span: from(if count > 54 { 54 } else { 0 }) });
        }
        if let Some(at) = symbols.iter().position(|&each| each == '?') {
            return Err(Error::UnpaintedMask { span: spans[at].clone() });
        }
        // A non-ASCII symbol is numbered by its first position.
        let byte = |position: usize| match symbols[position] {
            each if each.is_ascii() => each as u8,
            each => 128 + symbols.iter().take_while(|&&other| other != each).count() as u8,
        };
        Ok(Mask::from_symbols(from_fn(byte)))
    }
}
