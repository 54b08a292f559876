//! What the user called each of the six colours.

use serde::Serialize;

use super::{Face, Stickers};

/// A colour of the usual cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Color {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl Color {
    /// Every colour, in the order of the faces that usually have them.
    pub const ALL: [Color; 6] =
        [Color::White, Color::Red, Color::Green, Color::Yellow, Color::Orange, Color::Blue];

    /// The English word.
    pub const fn name(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }

    /// The first letter of the English word, in lower case.
    pub const fn initial(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The colour with this [initial](Color::initial).
    pub fn from_initial(initial: char) -> Option<Color> {
        Color::ALL.into_iter().find(|color| color.initial() == initial)
    }
}

/// The user's names for the colours that [`Stickers`] calls `URFDLB`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Palette {
    /// For each letter of `URFDLB`, the symbol that the text has for it; empty if no sticker has that colour.
    pub symbols: [String; 6],
    /// For each letter of `URFDLB`, its colour, if the text gives it.
    pub colors: [Option<Color>; 6],
}

impl Default for Palette {
    /// Names each colour by its face's letter.
    fn default() -> Palette {
        Palette { symbols: Face::ALL.map(|face| face.letter().into()), colors: [None; 6] }
    }
}

impl Palette {
    /// A colour as a message names it.
    pub fn name(&self, color: Face) -> String {
        match (self.colors[color.index()], self.symbols[color.index()].as_str()) {
            (Some(color), _) => color.name().into(),
            (None, "") => "of the missing colour".into(),
            (None, symbol) => format!("\"{symbol}\""),
        }
    }

    /// The palette for `stickers` after they are [relettered](Stickers::relettered).
    #[must_use]
    pub fn relettered_for(&self, stickers: &Stickers) -> Palette {
        if !stickers.size().has_centers() {
            return self.clone();
        }
        let centers = Face::ALL.map(|face| stickers.0[face.center()].index());
        Palette {
            symbols: centers.map(|color| self.symbols[color].clone()),
            colors: centers.map(|color| self.colors[color]),
        }
    }
}
