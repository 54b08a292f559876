//! Sorts the symbols of sticker text into six colours, and gives each colour a letter.

use crate::cube::geometry::Permutation;
use crate::cube::scheme::impossible_pieces;
use crate::cube::{Color, Face, Palette, PerSticker, Scheme, Size, Stickers};
use crate::read::error::{Problem, ReadError};
use crate::read::syntax::source::Source;
use crate::read::syntax::vocabulary::{Meaning, color_of_initial, lower};
use crate::read::syntax::words::{Symbol, tally};

/// The stickers in the order written, and each letter's symbol. The letters of a 3×3×3 are arbitrary until it is arranged.
pub struct Alphabet {
    written: Stickers,
    palette: Palette,
}

impl Alphabet {
    /// Sorts exactly as many symbols as `size` has stickers into at most six colours.
    pub fn new(source: &Source, symbols: &[Symbol], size: Size) -> Result<Alphabet, ReadError> {
        let keys: Vec<u64> = symbols.iter().map(|symbol| cased_key(source, symbols, symbol, size)).collect();
        let counts = tally(keys.iter().copied());
        let first = |key: u64| &symbols[keys.iter().position(|&other| other == key).unwrap_or(0)];
        if let [_, _, _, _, _, _, .., (rarest, _)] = counts[..] {
            let span = first(rarest).span.clone();
            let problem = Problem::ExtraSymbol { symbol: source.quote(span.clone()), count: counts.len() };
            return Err(source.error(span, problem));
        }
        let samples: Vec<&Symbol> = counts.iter().map(|&(key, _)| first(key)).collect();
        let letter = |at: usize| Face::ALL[counts.iter().position(|&(key, _)| key == keys[at]).unwrap_or(0)];
        let (written, palette) = (Stickers(PerSticker::from_fn(size, letter)), palette(source, &samples));
        if size.has_centers() {
            return Ok(Alphabet { written, palette });
        }
        let scheme = letters_by_name(source, &samples, &palette);
        let palette = Palette {
            symbols: scheme.map(|color| palette.symbols[color.index()].clone()),
            colors: scheme.map(|color| palette.colors[color.index()]),
        };
        Ok(Alphabet { written: written.lettered_by(&scheme), palette })
    }

    pub fn size(&self) -> Size {
        self.written.size()
    }

    /// The alphabet of stickers that are written in the six face letters.
    pub fn of_facelets(written: Stickers) -> Alphabet {
        Alphabet { written, palette: Palette::default() }
    }

    /// Moves each symbol to its position, and letters the cube by its centres if it has any.
    pub fn arrange(&self, positions: &Permutation) -> (Stickers, Palette) {
        let stickers = self.written.permuted(positions);
        if !stickers.size().has_centers() {
            return (stickers, self.palette.clone());
        }
        let centers = Face::ALL.map(|face| stickers.0[face.center()]);
        // If two centres have one colour, one of them must stand for a colour that no centre has. Either may be the
        // wrong one, so try both orders and keep the one with fewer impossible pieces.
        let lettering = |faces: [Face; 6]| {
            let mut fixed = stickers;
            let mut spare = Face::ALL.into_iter().filter(|color| !centers.contains(color));
            for (at, face) in faces.into_iter().enumerate() {
                let color = centers[face.index()];
                if faces[..at].iter().any(|earlier| centers[earlier.index()] == color) {
                    fixed.0[face.center()] = spare.next().unwrap_or(color);
                }
            }
            fixed
        };
        let mut backwards = Face::ALL;
        backwards.reverse();
        let lettered = |fixed: &Stickers| fixed.relettered().expect("the spare colours complete the centres");
        let [one, other] = [Face::ALL, backwards].map(lettering);
        let is_better =
            one != other && impossible_pieces(&lettered(&other)) < impossible_pieces(&lettered(&one));
        let fixed = if is_better { other } else { one };
        let letter =
            |color| Face::ALL.into_iter().find(|face| fixed.0[face.center()] == color).unwrap_or(color);
        (Stickers(stickers.0.map(letter)), self.palette.relettered_for(&fixed))
    }
}

/// For each letter, the colour of `palette` that takes it on a cube without centres. A named colour takes the letter of
/// its usual face, and a face's name its own. The rest take the free letters in the order of their symbols, so that a
/// cube and its goal are lettered alike.
fn letters_by_name(source: &Source, samples: &[&Symbol], palette: &Palette) -> Scheme {
    let spelling = |at: usize| samples.get(at).map_or(&[][..], |symbol| &source.chars[symbol.span.clone()]);
    let face = |at: usize| match (samples.get(at)?.meaning, spelling(at)) {
        (Some(Meaning::Face(face)), _) => Some(face),
        (_, [letter]) => Face::from_letter(letter.to_ascii_uppercase()),
        _ => None,
    };
    // Among `ABCDEF`, three symbols are face letters only by chance.
    let are_faces = (0..samples.len()).filter_map(face).count() + 1 >= samples.len();
    let named = |at: usize| {
        palette.colors[at].map(|color| Face::ALL[color as usize]).or(face(at).filter(|_| are_faces))
    };
    let claims = Face::ALL.map(|letter| (0..6).find(|&at| named(at) == Some(letter)));
    let mut rest: Vec<usize> = (0..6).filter(|&at| !claims.contains(&Some(at))).collect();
    rest.sort_by_key(|&at| {
        let lowered: String = spelling(at).iter().map(|&each| lower(each)).collect();
        (lowered.is_empty(), lowered, spelling(at))
    });
    let mut rest = rest.into_iter();
    claims.map(|claim| Face::ALL[claim.or_else(|| rest.next()).expect("six colours serve six letters")])
}

/// A symbol's key. A capital gets its own key if both cases are common enough to be two colours.
fn cased_key(source: &Source, symbols: &[Symbol], symbol: &Symbol, size: Size) -> u64 {
    let is_capital = |symbol: &Symbol| {
        let first = source.at(symbol.span.start);
        first != lower(first)
    };
    let with_same_key = || symbols.iter().filter(|other| other.key == symbol.key);
    let (all, capitals) =
        (with_same_key().count(), with_same_key().filter(|other| is_capital(other)).count());
    let are_two = symbol.meaning.is_none()
        && 2 * all >= 3 * size.per_face()
        && 2 * capitals.min(all - capitals) > size.per_face();
    if are_two && is_capital(symbol) { !symbol.key } else { symbol.key }
}

/// The names of up to six different symbols. A missing colour is named too if the others imply it.
fn palette(source: &Source, samples: &[&Symbol]) -> Palette {
    let letter = |symbol: &Symbol| Some(source.at(symbol.span.start)).filter(|_| symbol.span.len() == 1);
    let initials: Vec<Option<Color>> =
        samples.iter().map(|symbol| color_of_initial(letter(symbol)?)).collect();
    let named = Color::ALL.iter().filter(|&&color| initials.contains(&Some(color))).count();
    // R and B are face letters too, and `b` beside `B` cannot both be blue.
    let are_initials = named >= 3 && named + 1 >= samples.len() && named == initials.iter().flatten().count();
    let mut palette = Palette { symbols: Default::default(), colors: [None; 6] };
    for (at, symbol) in samples.iter().enumerate() {
        palette.symbols[at] = source.quote(symbol.span.clone());
        palette.colors[at] = match symbol.meaning {
            Some(Meaning::Color(color)) => Some(color),
            _ => initials[at].filter(|_| are_initials),
        };
    }
    let are_faces = samples.iter().all(|symbol| letter(symbol).and_then(Face::from_letter).is_some());
    for at in samples.len()..6 {
        if are_faces {
            let mut unused =
                Palette::default().symbols.into_iter().filter(|name| !palette.symbols.contains(name));
            palette.symbols[at] = unused.next().unwrap_or_default();
        } else if palette.colors[..at].iter().all(Option::is_some) {
            palette.colors[at] = Color::ALL.into_iter().find(|&color| !palette.colors.contains(&Some(color)));
        }
    }
    palette
}
