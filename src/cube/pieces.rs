//! The pieces of each size, and [`Cube`]: a checked 3×3×3 as 8 corners and 12 edges.
//!
//! A piece has the number of its home slot. Slots are numbered so that `piece / 4` is a corner's tetrad or an edge's
//! slice (M, S, E), which the searches rely on. A piece's orientation is the index, in its slot's list of faces, of the
//! piece's first colour. So U and D turns twist no corner, and only quarter turns of F and B flip edges.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Face::{B, D, F, L, R, U};
use super::{Face, Size, Stickers, Turn, geometry};

/// One kind of piece: `N` slots of `K` stickers each.
#[derive(Debug)]
pub struct Slots<const N: usize, const K: usize> {
    /// The faces that meet at each slot, clockwise.
    pub faces: [[Face; K]; N],
    /// The sticker on each of those faces.
    pub stickers: [[u8; K]; N],
    /// In how many ways a piece can sit in a slot.
    orientations: usize,
}

const CORNER_FACES: [[Face; 3]; 8] =
    [[U, R, F], [U, L, B], [D, L, F], [D, R, B], [U, F, L], [U, B, R], [D, F, R], [D, B, L]];

const EDGE_FACES: [[Face; 2]; 12] =
    [[U, F], [U, B], [D, B], [D, F], [U, R], [U, L], [D, L], [D, R], [F, R], [F, L], [B, L], [B, R]];

/// The eight corner slots of a 3×3×3.
pub const CORNERS: Slots<8, 3> = Slots::new(Size::Three, CORNER_FACES);

/// The twelve edge slots of a 3×3×3.
pub const EDGES: Slots<12, 2> = Slots::new(Size::Three, EDGE_FACES);

/// The 24 wing slots of a 4×4×4. Slots `n` and `n + 12` make up edge `n` of [`EDGES`], and list its faces in opposite
/// orders. The two wings of an edge are mirror images, so a wing has only one orientation: flipped, it is the other.
pub const WINGS: Slots<24, 2> = {
    let mut faces = [[U; 2]; 24];
    let mut edge = 0;
    while edge < 12 {
        let [first, second] = EDGE_FACES[edge];
        (faces[edge], faces[edge + 12]) = ([first, second], [second, first]);
        edge += 1;
    }
    Slots::new(Size::Four, faces)
};

/// The 24 centre stickers of a 4×4×4, face by face and row by row.
pub const LOOSE_CENTERS: [u8; 24] = {
    let mut stickers = [0; 24];
    let mut at = 0;
    while at < 24 {
        stickers[at] = (at / 4 * 16 + [5, 6, 9, 10][at % 4]) as u8;
        at += 1;
    }
    stickers
};

/// The eight corner slots of any size, in the order of [`CORNERS`].
pub const fn corners(size: Size) -> &'static Slots<8, 3> {
    match size {
        _ if size.has_centers() => &CORNERS,
        Size::Two => &const { Slots::new(Size::Two, CORNER_FACES) },
        _ => &const { Slots::new(Size::Four, CORNER_FACES) },
    }
}

/// The face at the end of its edge that a wing slot is nearer to: the third face of the corner next to it.
pub(super) const fn wing_side([first, second]: [Face; 2]) -> Face {
    let mut corner = 0;
    loop {
        let [a, b, c] = CORNER_FACES[corner / 3];
        let [a, b, c] = [[a, b, c], [b, c, a], [c, a, b]][corner % 3];
        if a.index() == first.index() && b.index() == second.index() {
            return c;
        }
        corner += 1;
    }
}

/// A piece as it sits in some slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The slot where it belongs.
    pub home: u8,
    /// A corner's twist (0–2) or an edge's flip (0–1).
    pub orientation: u8,
}

impl<const N: usize, const K: usize> Slots<N, K> {
    const fn new(size: Size, faces: [[Face; K]; N]) -> Self {
        let is_wing = K == 2 && matches!(size, Size::Four);
        let mut stickers = [[0; K]; N];
        let mut at = 0;
        while at < N * K {
            let slot = faces[at / K];
            let mut point = geometry::meeting_point(size, &slot);
            if is_wing {
                point = geometry::shifted(point, wing_side([slot[0], slot[1]]), 1);
            }
            stickers[at / K][at % K] = geometry::sticker_on(size, slot[at % K], point);
            at += 1;
        }
        Slots { faces, stickers, orientations: if is_wing { 1 } else { K } }
    }

    /// The colours that `piece` shows on a slot's stickers.
    pub fn colors(&self, piece: Piece) -> [Face; K] {
        let faces = &self.faces[usize::from(piece.home)];
        std::array::from_fn(|side| faces[(side + K - usize::from(piece.orientation)) % K])
    }

    /// Each sticker of `slot`, with the index at which it belongs if `piece` is in that slot.
    pub(crate) fn homes(&self, slot: &[u8; K], piece: Piece) -> [(usize, usize); K] {
        let home = &self.stickers[usize::from(piece.home)];
        std::array::from_fn(|side| {
            (slot[(side + usize::from(piece.orientation)) % K].into(), home[side].into())
        })
    }

    /// The faces of the slot that holds `sticker`, if it is a slot of this kind.
    pub fn faces_at(&self, sticker: u8) -> Option<&[Face]> {
        self.stickers.iter().position(|slot| slot.contains(&sticker)).map(|slot| &self.faces[slot][..])
    }

    /// Every piece of this kind in every orientation.
    pub fn placements(&self) -> impl Iterator<Item = Piece> + use<N, K> {
        let ways = self.orientations;
        (0..N * ways).map(move |at| Piece { home: (at / ways) as u8, orientation: (at % ways) as u8 })
    }

    /// The piece in each slot; `None` where no real piece has those colours in that order.
    pub fn identify(&self, stickers: &Stickers) -> [Option<Piece>; N] {
        self.stickers.map(|slot| {
            let seen = slot.map(|sticker| stickers.0[usize::from(sticker)]);
            self.placements().find(|&piece| self.colors(piece) == seen)
        })
    }

    /// Colours the stickers of every slot.
    pub fn paint(&self, pieces: &[Piece; N], stickers: &mut Stickers) {
        for (slot, &piece) in self.stickers.iter().zip(pieces) {
            for (&sticker, color) in slot.iter().zip(self.colors(piece)) {
                stickers.0[usize::from(sticker)] = color;
            }
        }
    }

    /// The sum of the orientations, modulo a full turn: 0 on every legal cube.
    pub fn orientation_sum(&self, pieces: &[Piece; N]) -> u8 {
        pieces.iter().map(|piece| piece.orientation).sum::<u8>() % K as u8
    }

    fn solved(&self) -> [Piece; N] {
        std::array::from_fn(|slot| Piece { home: slot as u8, orientation: 0 })
    }

    /// The pieces `first`, after the turns that make `second` from a solved cube.
    pub(crate) fn product(&self, first: &[Piece; N], second: &[Piece; N]) -> [Piece; N] {
        second.map(|moved| {
            let piece = first[usize::from(moved.home)];
            Piece { home: piece.home, orientation: (piece.orientation + moved.orientation) % K as u8 }
        })
    }

    fn inverse(&self, pieces: &[Piece; N]) -> [Piece; N] {
        let mut inverse = *pieces;
        for (slot, piece) in pieces.iter().enumerate() {
            let orientation = (K as u8 - piece.orientation) % K as u8;
            inverse[usize::from(piece.home)] = Piece { home: slot as u8, orientation };
        }
        inverse
    }

    pub(super) fn random(&self, rng: &mut impl Rng) -> [Piece; N] {
        let mut pieces = self.solved();
        pieces.shuffle(rng);
        for piece in &mut pieces[1..] {
            piece.orientation = rng.random_range(0..self.orientations as u8);
        }
        pieces[0].orientation = (K as u8 - self.orientation_sum(&pieces)) % K as u8;
        pieces
    }
}

/// The faces of the corner, edge or wing slot that holds `sticker`; `None` for a centre.
pub(super) fn slot_of(size: Size, sticker: u8) -> Option<&'static [Face]> {
    corners(size).faces_at(sticker).or(match size {
        _ if size.has_centers() => EDGES.faces_at(sticker),
        Size::Four => WINGS.faces_at(sticker),
        _ => None,
    })
}

/// Whether the pieces' permutation is odd.
pub fn is_odd(pieces: &[Piece]) -> bool {
    is_odd_order(pieces.iter().map(|piece| piece.home))
}

/// Whether a permutation of the numbers from 0 is odd. There may be up to 32.
#[inline]
pub(crate) fn is_odd_order(order: impl IntoIterator<Item = u8>) -> bool {
    let (mut seen, mut inversions) = (0u32, 0);
    for each in order {
        inversions += (seen >> each).count_ones();
        seen |= 1 << each;
    }
    inversions % 2 == 1
}

/// A legal 3×3×3. It also represents the turns that make it from a solved cube, so cubes can be composed and inverted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    corners: [Piece; 8],
    edges: [Piece; 12],
}

impl Cube {
    /// Every piece at home.
    pub fn solved() -> Cube {
        Cube { corners: CORNERS.solved(), edges: EDGES.solved() }
    }

    /// The caller must have checked that these pieces make a legal cube.
    pub(super) fn from_legal(corners: [Piece; 8], edges: [Piece; 12]) -> Cube {
        Cube { corners, edges }
    }

    /// Each legal cube with the same probability.
    pub fn random(rng: &mut impl Rng) -> Cube {
        let mut cube = Cube { corners: CORNERS.random(rng), edges: EDGES.random(rng) };
        if is_odd(&cube.corners) != is_odd(&cube.edges) {
            cube.edges.swap(0, 1);
        }
        cube
    }

    /// The corner in each slot of [`CORNERS`].
    pub const fn corners(&self) -> &[Piece; 8] {
        &self.corners
    }

    /// The edge in each slot of [`EDGES`].
    pub const fn edges(&self) -> &[Piece; 12] {
        &self.edges
    }

    /// The cube's 54 stickers.
    pub fn stickers(&self) -> Stickers {
        let mut stickers = Stickers::solved();
        CORNERS.paint(&self.corners, &mut stickers);
        EDGES.paint(&self.edges, &mut stickers);
        stickers
    }

    /// This cube after the turns that make `next` from a solved cube.
    #[must_use]
    pub fn then(&self, next: &Cube) -> Cube {
        Cube {
            corners: CORNERS.product(&self.corners, &next.corners),
            edges: EDGES.product(&self.edges, &next.edges),
        }
    }

    /// The inverse: the cube that this one's solution makes from a solved cube.
    #[must_use]
    pub fn inverse(&self) -> Cube {
        Cube { corners: CORNERS.inverse(&self.corners), edges: EDGES.inverse(&self.edges) }
    }

    /// The cube whose solutions take this one to `goal`.
    #[must_use]
    pub fn relative_to(&self, goal: &Cube) -> Cube {
        goal.inverse().then(self)
    }

    /// This cube after a face turn.
    #[must_use]
    pub fn after(&self, turn: Turn) -> Cube {
        self.then(&Cube::from(turn))
    }
}

impl From<Turn> for Cube {
    fn from(turn: Turn) -> Cube {
        static TURNS: LazyLock<[Cube; Turn::COUNT]> = LazyLock::new(|| {
            std::array::from_fn(|index| {
                let stickers = Stickers::solved().after(Turn::from_index(index));
                let whole = |piece: Option<Piece>| piece.expect("a face turn keeps each piece whole");
                Cube {
                    corners: CORNERS.identify(&stickers).map(whole),
                    edges: EDGES.identify(&stickers).map(whole),
                }
            })
        });
        TURNS[turn.index()]
    }
}

impl FromIterator<Turn> for Cube {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Cube {
        turns.into_iter().fold(Cube::solved(), |cube, turn| cube.after(turn))
    }
}
