//! Reads a board, and moves, as people write them.
//!
//! Eight digits in a row are read clockwise. Two rows of four are read as drawn; a line break, `/`, `;`, `|` or inner
//! brackets may separate them. Words before the first digit are a title if they fill a line or end in `:` or `=`.

use super::{Board, Error, Move};
use crate::text::{MAX_BYTES, MAX_MOVES, folded};

/// Reads a board.
///
/// # Errors
/// If the text is over 1 MB, holds something that is not a tile, or does not hold 1 to 8, each once.
pub fn read(text: &str) -> Result<Board, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::BoardTooLarge);
    }
    let start = title_end(text).ok_or(Error::NoBoard)?;
    let (mut tiles, mut repetition) = (Vec::new(), None);
    // Bit `n` is set if a line break (or a row separator) follows the first `n` tiles.
    let (mut line_ends, mut row_ends) = (0u16, 0u16);
    let mut previous = ' ';
    let mut rest = folded(text).skip_while(|(span, _)| span.start < start).peekable();
    while let Some((span, each)) = rest.next() {
        let before_digit = rest.peek().is_some_and(|(_, next)| next.is_ascii_digit());
        match each {
            '0' | '9' => return Err(Error::UnknownTile { tile: each as i32 - 48, span: Some(span) }),
            '1'..='8' => {
                let tile = each as u8 - b'0';
                if repetition.is_none() && tiles.contains(&tile) {
                    repetition = Some(span);
                }
                tiles.push(tile);
            }
            '\n' | '\r' => line_ends |= 1 << tiles.len().min(8),
            '/' | ';' | '|' | ']' | ')' | '}' => row_ends |= 1 << tiles.len().min(8),
            ' ' | ',' | '[' | '(' | '{' | '"' | '\'' | '`' | '+' | '_' | '\u{2500}'..='\u{257f}' => {}
            // These are separators unless they look like a minus sign or a decimal point.
            '-' if !before_digit || previous.is_ascii_digit() => {}
            '.' if !before_digit => {}
            found => return Err(Error::NotInBoard { found, span }),
        }
        previous = each;
    }
    let board = Board::new(&tiles).map_err(|mut error| {
        if let Error::NotAPermutation { span, .. } = &mut error {
            *span = repetition;
        }
        error
    })?;
    const INSIDE: u16 = 0b1111_1110;
    const MIDDLE: u16 = 1 << 4;
    match (line_ends & INSIDE, row_ends & INSIDE) {
        (MIDDLE, _) | (0 | INSIDE, MIDDLE) => Ok(board.bottom_reversed()),
        (0 | INSIDE, _) => Ok(board),
        _ => Err(Error::BoardShape),
    }
}

/// Where the board starts, after any title; `None` if there is no digit.
fn title_end(text: &str) -> Option<usize> {
    // A title may hold a short number after a word, as in `Case 12:`.
    let (mut end, mut has_word, mut digits) = (0, false, 0);
    for (span, each) in folded(text) {
        match each {
            '0'..='9' if has_word && digits < 3 => digits += 1,
            '0'..='9' => return Some(end),
            '\n' | '\r' | ':' | '=' => (end, has_word, digits) = (span.end, false, 0),
            _ => has_word |= digits == 0 && each.is_alphabetic(),
        }
    }
    (digits > 0).then_some(end)
}

/// Reads letters such as `BCA` or `b, c, a`.
///
/// # Errors
/// If the text holds anything else, or is past the limits.
pub fn read_moves(text: &str) -> Result<Vec<Move>, Error> {
    let too_many = Error::TooManyBoardMoves { limit: MAX_MOVES };
    if text.len() > MAX_BYTES {
        return Err(too_many);
    }
    let moves: Vec<Move> = folded(text)
        .filter(|(_, each)| !" \r\n,;[]\"'".contains(*each))
        .map(|(span, found)| Move::from_letter(found).ok_or(Error::NotABoardMove { found, span }))
        .collect::<Result<_, _>>()?;
    if moves.len() > MAX_MOVES { Err(too_many) } else { Ok(moves) }
}
