//! Which colour belongs on which face. Fixed centres say so. Without them, the pieces do.

use super::pieces::{EDGES, Piece, WINGS, corners};
use super::{Face, Size, Stickers};

/// For each face in `URFDLB`, the colour that belongs on it.
pub type Scheme = [Face; 6];

impl Stickers {
    /// The colour that belongs on each face: that of its centre, or `None` if two centres match. Without fixed
    /// centres it is the scheme that most pieces agree with, held so that the bottom-back-left corner is at home.
    pub fn scheme(&self) -> Option<Scheme> {
        if !self.size().has_centers() {
            return Some(held_by_corner(self, likeliest_scheme(self, impossible_pieces)));
        }
        let centers = Face::ALL.map(|face| self.0[face.center()]);
        Face::ALL.iter().all(|color| centers.contains(color)).then_some(centers)
    }

    /// The same cube with each colour named after its face in `scheme`.
    #[must_use]
    pub fn lettered_by(&self, scheme: &Scheme) -> Stickers {
        let mut names = Face::ALL;
        for face in Face::ALL {
            names[scheme[face.index()].index()] = face;
        }
        Stickers(self.0.map(|color| names[color.index()]))
    }

    /// The same cube with each colour named after the face that now has it as centre; `None` if two centres match.
    /// A cube without fixed centres keeps its letters.
    pub fn relettered(&self) -> Option<Stickers> {
        if self.size().has_centers() { Some(self.lettered_by(&self.scheme()?)) } else { Some(*self) }
    }
}

/// The 30 ways to colour a cube that differ by more than how it is held. The first gives each face its own letter.
pub(crate) fn schemes() -> impl Iterator<Item = Scheme> {
    use Face::{B, D, F, L, R, U};
    // Hold the colour `U` on top. Any other may be below, and the remaining four go round in one of six orders.
    [D, R, F, L, B].into_iter().flat_map(|below| {
        let [front, a, b, c] = [F, R, L, B].map(|side| if side == below { D } else { side });
        [[a, b, c], [b, a, c], [a, c, b], [c, a, b], [b, c, a], [c, b, a]]
            .map(|[right, left, back]| [U, right, front, below, left, back])
    })
}

/// The scheme in which `count_wrong` finds the fewest wrong pieces, and of several the first.
pub(super) fn likeliest_scheme(stickers: &Stickers, count_wrong: impl Fn(&Stickers) -> u32) -> Scheme {
    let mut best = (u32::MAX, Face::ALL);
    for scheme in schemes() {
        let wrong = count_wrong(&stickers.lettered_by(&scheme));
        if wrong < best.0 {
            best = (wrong, scheme);
        }
        if wrong == 0 {
            break;
        }
    }
    best.1
}

/// `scheme`, held so that the bottom-back-left corner of `stickers` is at home. It is unchanged if that is no real corner.
fn held_by_corner(stickers: &Stickers, scheme: Scheme) -> Scheme {
    let slots = corners(stickers.size());
    let [.., Some(corner)] = slots.identify(&stickers.lettered_by(&scheme)) else { return scheme };
    let mut held = scheme;
    for (face, shown) in slots.faces[7].into_iter().zip(slots.colors(corner)) {
        held[face.index()] = scheme[shown.index()];
        held[face.opposite().index()] = scheme[shown.opposite().index()];
    }
    held
}

/// How many slots show no real piece, or one that an earlier slot shows. Each colour must be lettered by its face.
pub(crate) fn impossible_pieces(stickers: &Stickers) -> u32 {
    let missing = |pieces: &[Option<Piece>]| {
        let homes = pieces.iter().flatten().fold(0u32, |homes, piece| homes | 1 << piece.home);
        pieces.len() as u32 - homes.count_ones()
    };
    let size = stickers.size();
    missing(&corners(size).identify(stickers))
        + match size {
            _ if size.has_centers() => missing(&EDGES.identify(stickers)),
            Size::Four => missing(&WINGS.identify(stickers)),
            _ => 0,
        }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cube::holdings;

    #[test]
    fn the_schemes_held_every_way_are_all_720_orders_of_the_colours() {
        let holdings = holdings(Size::Two);
        let mut seen = HashSet::new();
        for scheme in schemes() {
            let solved = Stickers(Stickers::solved_of(Size::Two).0.map(|face| scheme[face.index()]));
            seen.extend(holdings.iter().map(|holding| solved.permuted(holding)));
        }
        assert_eq!(seen.len(), 720);
    }
}
