//! Reads the plain lists of moves that options hold, such as `<R,U>` or `z2 y`.

use std::ops::Range;

use crate::cube::Move;
use crate::read::read_moves;
use crate::text::folded;

/// What separates two moves, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    None,
    Space,
    Line,
    /// A comma or an angle bracket.
    Comma,
}

impl Separator {
    fn of(each: char) -> Separator {
        match each {
            ',' | '<' | '>' | '⟨' | '⟩' => Separator::Comma,
            '\n' => Separator::Line,
            _ if each.is_whitespace() => Separator::Space,
            _ => Separator::None,
        }
    }
}

struct ListedMove {
    made: Move,
    span: Range<usize>,
    /// The strongest separator since the move before, or since the start of the text.
    separator: Separator,
}

pub struct MoveList(Vec<ListedMove>);

impl MoveList {
    /// Reads a list. The error is the span of the first word that is not made of `wanted` moves.
    ///
    /// Each move is parsed separately, because the scramble reader would skip titles and expand groups in a whole list.
    pub fn read(text: &str, wanted: fn(Move) -> bool) -> Result<MoveList, Range<usize>> {
        let chars: Vec<(Range<usize>, char)> = folded(text).collect();
        let span = |chars: &[(Range<usize>, char)]| chars[0].0.start..chars[chars.len() - 1].0.end;
        let (mut list, mut separator) = (Vec::new(), Separator::None);
        for word in chars.chunk_by(|(_, one), (_, next)| Separator::of(*one) == Separator::of(*next)) {
            if Separator::of(word[0].1) != Separator::None {
                separator = separator.max(Separator::of(word[0].1));
                continue;
            }
            for letters in word.chunk_by(|_, (_, next)| "w2'".contains(*next)) {
                let written: String = letters.iter().map(|(_, each)| each).collect();
                let amount = written.trim_start_matches(char::is_alphabetic);
                let is_plain = ["", "2", "'", "2'"].contains(&amount);
                match read_moves(&written).as_deref() {
                    Ok(&[made]) if is_plain && wanted(made) => {
                        list.push(ListedMove { made, span: span(letters), separator })
                    }
                    _ => return Err(span(word)),
                }
                separator = Separator::None;
            }
        }
        Ok(MoveList(list))
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.iter().map(|each| each.made)
    }

    /// The span of the first item that is a sequence of moves, where a single move was expected.
    ///
    /// The list is split at its strongest separator. An item that turns two layers is a sequence, like `L D L'` in
    /// `<L D L', D>`. With no comma, `<R U>` and `RU` are lists, but `<R U R' U'>` is a sequence because it returns to
    /// a layer.
    pub fn first_sequence(&self) -> Option<Range<usize>> {
        let (first, rest) = self.0.split_first()?;
        let strongest = rest.iter().map(|each| each.separator).max()?;
        let span = |moves: &[ListedMove]| moves[0].span.start..moves[moves.len() - 1].span.end;
        let layer = |each: &ListedMove| (each.made.turn().face(), each.made.layers());
        let mut items = self.0.chunk_by(|_, next| next.separator < strongest);
        if let Some(item) = items.find(|item| item.iter().any(|each| layer(each) != layer(&item[0]))) {
            return Some(span(item));
        }
        let may_be_one_item = strongest == Separator::None
            || (first.separator == Separator::Comma && strongest < Separator::Comma);
        let mut layers: Vec<_> = self.0.iter().map(layer).collect();
        layers.dedup();
        let repeats_layer = || (0..layers.len()).any(|at| layers[..at].contains(&layers[at]));
        (may_be_one_item && repeats_layer()).then(|| span(&self.0))
    }
}
