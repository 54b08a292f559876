//! The words and signs that name colours and faces.

use crate::cube::{Color, Face};

/// What a word names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Color(Color),
    /// Black, purple, pink or brown, which some cubes have; the number tells them apart.
    OtherColor(u8),
    Face(Face),
}

/// The names of each of [`Color::ALL`], then of the other colours, then of each of [`Face::ALL`].
const NAMES: [&str; 16] = [
    "white 白 ⬜ ⚪ ◻ □ 🤍",
    "red 红 紅 🟥 🔴 ❤",
    "green 绿 綠 🟩 🟢 💚",
    "yellow 黄 黃 🟨 🟡 💛",
    "orange 橙 橘 桔 🟧 🟠 🧡",
    "blue 蓝 藍 兰 🟦 🔵 💙",
    "black 黑 ⬛ ⚫ ◼ ■ 🖤",
    "purple 紫 🟪 🟣 💜",
    "pink 粉",
    "brown 棕 🟫 🟤 🤎",
    "up top upper 上 顶 頂",
    "right 右",
    "front 前 正",
    "down bottom 下 底",
    "left 左",
    "back rear 后 後 背",
];

/// What a whole word names, in either case.
pub fn meaning(word: &[char]) -> Option<Meaning> {
    if word.len() > 6 || matches!(word, [letter] if letter.is_ascii()) {
        return None;
    }
    let word: String = word.iter().map(|&each| lower(each)).collect();
    let row =
        NAMES.iter().position(|names| names.contains(&word) && names.split(' ').any(|name| name == word))?;
    Some(match row {
        0..6 => Meaning::Color(Color::ALL[row]),
        6..10 => Meaning::OtherColor(row as u8),
        _ => Meaning::Face(Face::ALL[row - 10]),
    })
}

/// The colour whose English name starts with this letter.
pub fn color_of_initial(letter: char) -> Option<Color> {
    Color::from_initial(lower(letter))
}

/// The lower case of a Latin, Greek or Cyrillic capital. The standard library's tables would swell the download.
pub fn lower(letter: char) -> char {
    match letter {
        'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => {
            char::from_u32(letter as u32 + 32).unwrap_or(letter)
        }
        _ => letter,
    }
}
