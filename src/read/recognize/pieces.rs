//! Recognises a cube that is given piece by piece: Michael Reid's string, or the arrays `cp`, `co`, `ep` and `eo`.

use crate::cube::Face;
use crate::read::error::{Problem, ReadError};
use crate::read::form::{PieceArrays, REID_SLOTS, ReidString};
use crate::read::syntax::prose;
use crate::read::syntax::source::Source;
use crate::read::syntax::words::Word;

/// Twelve edges and eight corners in a row, each written as its colours.
pub fn recognize_reid(source: &Source, words: &[Word]) -> Option<ReidString> {
    let colors = |word: &Word| -> Option<Vec<Face>> {
        source.chars[word.span.clone()]
            .iter()
            .map(|each| Face::from_letter(each.to_ascii_uppercase()))
            .collect()
    };
    let is_pieces = |run: &[Word]| {
        run.iter()
            .zip(REID_SLOTS.split(' '))
            .all(|(word, slot)| word.span.len() == slot.len() && colors(word).is_some())
    };
    let start = words.windows(20).position(is_pieces)?;
    let unused: Vec<&Word> = words[..start].iter().chain(&words[start + 20..]).collect();
    // Further pieces would be a second cube, or one piece too many.
    if unused.iter().any(|word| colors(word).is_some()) {
        return None;
    }
    let pieces = words[start..start + 20].iter().filter_map(colors).collect();
    Some(ReidString { pieces, ignored: ignored_words(source, &unused)? })
}

/// The four arrays, and `center` if it is there, in any punctuation. If at least three of the four keys are there, a
/// missing or malformed array is an error.
pub fn recognize_arrays(source: &Source, words: &[Word]) -> Result<Option<PieceArrays>, ReadError> {
    let is = |word: &Word, key: &str| word.span.len() == key.len() && source.has(word.span.start, key);
    let value =
        |word: &Word| Some(source.number(word.span.start)).filter(|&(_, end)| end == word.span.end)?.0;
    let starts_array = |pair: &[Word], key: &str| is(&pair[0], key) && value(&pair[1]).is_some();
    let counts =
        ["cp", "co", "ep", "eo"].map(|key| words.windows(2).filter(|pair| starts_array(pair, key)).count());
    if counts.iter().sum::<usize>() < 3 || counts.iter().any(|&count| count > 1) {
        return Ok(None);
    }
    let mut used = vec![false; words.len()];
    let mut array = |key: &str, length: usize, limit: usize| {
        let problem = || Problem::PieceArray { name: key.into(), length, highest: limit - 1 };
        let at = words.windows(2).position(|pair| starts_array(pair, key)).ok_or_else(problem)?;
        let values: Vec<usize> = words[at + 1..].iter().map_while(value).collect();
        let span = words[at].span.start..words[at + values.len()].span.end;
        let has_sign =
            source.chars[span.clone()].windows(2).any(|pair| pair[0] == '-' && pair[1].is_ascii_digit());
        if values.len() != length || has_sign || values.iter().any(|&value| value >= limit) {
            return Err(source.error(span, problem()));
        }
        used[at..=at + length].fill(true);
        Ok(values)
    };
    let corners = [array("cp", 8, 8)?, array("co", 8, 3)?];
    let edges = [array("ep", 12, 12)?, array("eo", 12, 2)?];
    let centers =
        if words.iter().any(|word| is(word, "center")) { array("center", 6, 6)? } else { Vec::new() };
    let unused: Vec<&Word> =
        words.iter().zip(used).filter(|&(_, used)| !used).map(|(word, _)| word).collect();
    Ok(ignored_words(source, &unused).map(|ignored| PieceArrays { corners, edges, centers, ignored }))
}

/// The words to report as ignored. `None` if one may be a move, since a move must never be ignored.
fn ignored_words(source: &Source, unused: &[&Word]) -> Option<Vec<String>> {
    let has_moves = unused.iter().any(|word| prose::has_moves(&source.chars[word.span.clone()]));
    (!has_moves).then(|| unused.iter().map(|word| source.quote(word.span.clone())).collect())
}
