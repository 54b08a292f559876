//! The stickers of a text, after removing what Python prints and reading face labels from comments.

use super::source::{Source, Span};
use super::sticker_filter::{FoundStickers, Label};
use super::vocabulary::Meaning;
use super::words::{tally, words};
use crate::cube::Face;

/// The stickers of a text.
pub struct StickerText<'a> {
    pub source: Source<'a>,
    pub found: FoundStickers,
}

impl<'a> StickerText<'a> {
    pub fn new(source: &Source<'a>) -> StickerText<'a> {
        let source = strip_python(source);
        let mut found = FoundStickers::find(&source);
        if found.labels.is_empty() && found.symbols.len() == found.size.stickers() && found.shape().is_none()
        {
            found.labels = labels_in_comments(&source, &found);
        }
        StickerText { source, found }
    }

    pub fn count(&self) -> usize {
        self.found.symbols.len()
    }

    /// How often a symbol equals the one before it.
    pub fn repeats(&self) -> usize {
        self.found.symbols.windows(2).filter(|pair| pair[0].key == pair[1].key).count()
    }

    /// The layers of the cube that has exactly these stickers, if it is too large to be read.
    pub fn larger_size(&self) -> Option<usize> {
        let size = (5..=7).find(|size| 6 * size * size == self.count())?;
        (tally(self.found.symbols.iter().map(|symbol| symbol.key)).len() == 6).then_some(size)
    }
}

/// Blanks what Python and NumPy print around values: `np.array(`, `dtype=int8`, the `u` of `u'W'`, the `.0` of `4.0`.
fn strip_python<'a>(source: &Source<'a>) -> Source<'a> {
    let (mut blanks, mut fractions): (Vec<Span>, Vec<Span>) = Default::default();
    for at in (0..source.chars.len()).filter(|&at| " \n,;=[({".contains(source.before(at))) {
        let end = source.skip(at, |each| each.is_ascii_alphanumeric() || matches!(each, '.' | '_'));
        let is_any = |names: &[&str]| names.iter().any(|name| source.has(at, name));
        match source.at(end) {
            '(' if is_any(&["np.", "numpy.", "torch.", "array(", "tensor("]) => blanks.push(at..end),
            '=' if is_any(&["dtype=", "shape=", "device="]) => {
                blanks.push(at..source.skip(end + 1, |each| !matches!(each, ')' | '\n' | '=')));
            }
            '\'' | '"'
                if end == at + 1
                    && "ub".contains(source.at(at))
                    && source.at(end + 1).is_ascii_alphanumeric() =>
            {
                blanks.push(at..end);
            }
            _ if source.at(at).is_ascii_digit() && source.at(at + 1) == '.' => {
                let zeros = source.skip(at + 2, |each| each == '0');
                let stop = if source.has(zeros, "e+00") { zeros + 4 } else { zeros };
                fractions.extend((stop >= end).then_some(at + 1..stop));
            }
            _ => {}
        }
    }
    // Just a few of these are line numbers such as `1.`, not decimals.
    if fractions.len() >= 24 {
        blanks.append(&mut fractions);
    }
    let mut plain = source.clone();
    blanks.into_iter().for_each(|span| plain.chars[span].fill(' '));
    plain
}

/// Face labels taken from comments. Each comment is above its face, or next to one of its rows.
fn labels_in_comments(source: &Source, found: &FoundStickers) -> Vec<Label> {
    let label = |span: &Span| {
        let comment = Source::with_comments(source.comment(span));
        let words = words(&comment);
        let in_full = words.iter().filter(|word| matches!(word.meaning, Some(Meaning::Face(_))));
        let capitals =
            words.iter().filter(|word| comment.at(word.span.start).is_ascii_uppercase() || words.len() == 1);
        let face = in_full.chain(capitals).find_map(|word| word.face(&comment))?;
        let position = found.symbols.partition_point(|symbol| symbol.span.start < span.start);
        Some(Label { face, span: span.clone(), position })
    };
    let mut labels: Vec<Label> = source.comments.iter().take(100).filter_map(label).collect();
    let per_face = found.size.per_face();
    let are_beside = labels.last().is_some_and(|last| last.position > 5 * per_face);
    labels.iter_mut().for_each(|label| {
        label.position = label.position.saturating_sub(are_beside.into()) / per_face * per_face
    });
    // A title may mention a face, and each row of a face may repeat its name.
    if let Some(second) = labels.iter().position(|label| label.position > 0).filter(|&at| at > 1) {
        labels.drain(..second - 1);
    }
    labels.dedup_by_key(|label| label.position);
    let named = Face::ALL.iter().filter(|&&face| labels.iter().any(|label| label.face == face)).count();
    if named >= 4 { labels } else { Vec::new() }
}
