//! A cube as 8 corners and 12 edges, and [`Cube`], the checked form that searches take.
//!
//! A piece has the number of its home slot. Slots are numbered so that `piece / 4` is a corner's tetrad or an edge's
//! slice (M, S, E), which the searches rely on. A piece's orientation is the index, in its slot's list of faces, of the
//! piece's first colour. So U and D turns twist no corner, and only quarter turns of F and B flip edges.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Face::{B, D, F, L, R, U};
use super::{Face, Stickers, Turn, geometry};

/// One kind of piece: `N` slots of `K` stickers each.
#[derive(Debug)]
pub struct Slots<const N: usize, const K: usize> {
    /// The faces that meet at each slot, clockwise.
    pub faces: [[Face; K]; N],
    /// The sticker on each of those faces.
    pub stickers: [[u8; K]; N],
}

/// The eight corner slots.
pub const CORNERS: Slots<8, 3> =
    Slots::new([[U, R, F], [U, L, B], [D, L, F], [D, R, B], [U, F, L], [U, B, R], [D, F, R], [D, B, L]]);

/// The twelve edge slots.
pub const EDGES: Slots<12, 2> = Slots::new([
    [U, F],
    [U, B],
    [D, B],
    [D, F],
    [U, R],
    [U, L],
    [D, L],
    [D, R],
    [F, R],
    [F, L],
    [B, L],
    [B, R],
]);

/// A piece as it sits in some slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The slot where it belongs.
    pub home: u8,
    /// A corner's twist (0–2) or an edge's flip (0–1).
    pub orientation: u8,
}

impl<const N: usize, const K: usize> Slots<N, K> {
    const fn new(faces: [[Face; K]; N]) -> Self {
        let mut stickers = [[0; K]; N];
        let mut at = 0;
        while at < N * K {
            let (slot, mut side, mut point) = (faces[at / K], 0, [0; 3]);
            while side < K {
                let normal = geometry::normal(slot[side]);
                point = [point[0] + normal[0], point[1] + normal[1], point[2] + normal[2]];
                side += 1;
            }
            stickers[at / K][at % K] = geometry::sticker_on(slot[at % K], point);
            at += 1;
        }
        Slots { faces, stickers }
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
        (0..N * K).map(|at| Piece { home: (at / K) as u8, orientation: (at % K) as u8 })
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

    fn product(&self, first: &[Piece; N], second: &[Piece; N]) -> [Piece; N] {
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

    fn random(&self, rng: &mut impl Rng) -> [Piece; N] {
        let mut pieces = self.solved();
        pieces.shuffle(rng);
        for piece in &mut pieces[1..] {
            piece.orientation = rng.random_range(0..K as u8);
        }
        pieces[0].orientation = (K as u8 - self.orientation_sum(&pieces)) % K as u8;
        pieces
    }
}

/// The faces of the corner or edge slot that holds `sticker`; `None` for a centre.
pub(super) fn slot_of(sticker: u8) -> Option<&'static [Face]> {
    CORNERS.faces_at(sticker).or(EDGES.faces_at(sticker))
}

/// Whether the pieces' permutation is odd.
pub fn is_odd(pieces: &[Piece]) -> bool {
    let later_and_lower =
        |at: usize| pieces[at..].iter().filter(|later| later.home < pieces[at].home).count();
    (0..pieces.len()).map(later_and_lower).sum::<usize>() % 2 == 1
}

/// A legal cube. It also represents the turns that make it from a solved cube, so cubes can be composed and inverted.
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
