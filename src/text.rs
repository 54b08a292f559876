//! Shared by the cube and board readers: input limits, normalising characters, and quoting text in messages.

use std::ops::Range;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// The most moves that are read.
pub const MAX_MOVES: usize = 100_000;

/// The ASCII equivalent of `each`, or `each` itself. `None` for an invisible character.
pub fn fold(each: char) -> Option<char> {
    Some(match each {
        '\n' | '\r' | ' '..='~' => each,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{20e3}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{ff01}'..='\u{ff5e}' => char::from((each as u32 - 0xfee0) as u8),
        '‘' | '’' | '‛' | '′' | '´' | 'ʼ' | 'ʹ' => '\'',
        '“' | '”' | '″' => '"',
        '‐'..='―' | '−' => '-',
        '、' => ',',
        '。' => '.',
        '【' | '〔' | '「' => '[',
        '】' | '〕' | '」' => ']',
        _ if each.is_whitespace() => ' ',
        _ => each,
    })
}

/// The visible characters of `text`, folded, each with the bytes that it came from.
pub fn folded(text: &str) -> impl Iterator<Item = (Range<usize>, char)> + Clone {
    text.char_indices().filter_map(|(at, each)| Some((at..at + each.len_utf8(), fold(each)?)))
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `text`, cut short if it is too long for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
