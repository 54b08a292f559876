//! What the reduction tracks of a cube, and how turns move it.
//!
//! A mask has a bit for each slot of [`LOOSE_CENTERS`] or of [`WINGS`].

use std::array::from_fn;

use super::turns::{BlockTurn, BlockTurns};
use crate::cube::geometry::Permutation;
use crate::cube::pieces::{LOOSE_CENTERS, Piece, WINGS, corners, is_odd, is_odd_order};
use crate::cube::{Face, Move, Size, Stickers, holding};

/// How many wings there are, and how many centres.
pub const SLOTS: usize = 24;

/// How many edges there are. The wings `n` and `n + EDGES` make one.
pub const EDGES: usize = 12;

/// The centre slots of a face.
pub const fn face_mask(face: Face) -> u32 {
    0xf << (4 * face.index())
}

/// The centre slots of the two faces of each axis.
pub const AXIS_MASKS: [u32; 3] = [0x00f_00f, 0x0f0_0f0, 0xf00_f00];

/// The centres and the wings of a cube, and the parity of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// The slot of each wing.
    pub wings: [u8; SLOTS],
    /// The centres with the colours U and D, and those with R and L.
    pairs: [u32; 2],
    /// The centres with the colours D, L and B.
    pub far_colors: u32,
    pub odd_wings: bool,
    pub odd_corners: bool,
}

impl Pieces {
    /// `stickers` must be a legal cube that is lettered by its scheme.
    pub fn of(stickers: &Stickers) -> Pieces {
        let real = |piece: Option<Piece>| piece.expect("a legal cube has only real pieces");
        let wings = WINGS.identify(stickers).map(real);
        let centers = |colors: &[Face]| {
            let has_color = |sticker: &u8| colors.contains(&stickers.0[usize::from(*sticker)]);
            LOOSE_CENTERS.iter().rev().fold(0, |mask, sticker| mask << 1 | u32::from(has_color(sticker)))
        };
        Pieces {
            wings: from_fn(|wing| {
                wings.iter().take_while(|each| usize::from(each.home) != wing).count() as u8
            }),
            pairs: [centers(&[Face::U, Face::D]), centers(&[Face::R, Face::L])],
            far_colors: centers(&[Face::D, Face::L, Face::B]),
            odd_wings: is_odd(&wings),
            odd_corners: is_odd(&corners(Size::Four).identify(stickers).map(real)),
        }
    }

    /// The centres of each pair of opposite colours.
    #[inline(always)]
    pub fn color_pairs(&self) -> [u32; 3] {
        let [first, second] = self.pairs;
        [first, second, ((1 << SLOTS) - 1) ^ first ^ second]
    }

    /// The two slots that hold each edge's wings.
    #[inline(always)]
    pub fn partners(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..EDGES).map(|edge| (self.wings[edge].into(), self.wings[edge + EDGES].into()))
    }
}

/// A permutation of 24 slots.
#[derive(Debug)]
pub struct SlotMap {
    /// Padded, so that an index modulo 32 needs no bounds check.
    targets: [u8; 32],
    /// The image of each byte of a mask.
    bytes: [[u32; 256]; 3],
}

impl SlotMap {
    /// What `permutation` does to the slots that have these stickers.
    fn new(permutation: &Permutation, stickers: [u8; SLOTS]) -> SlotMap {
        let mut map = SlotMap { targets: [0; 32], bytes: [[0; 256]; 3] };
        for (slot, sticker) in stickers.into_iter().enumerate() {
            let target = stickers.iter().position(|&each| each == permutation[usize::from(sticker)]);
            map.targets[slot] = target.expect("a move carries slots to slots") as u8;
            let (images, bit) = (&mut map.bytes[slot / 8], 1 << (slot % 8));
            for lower in 0..bit {
                images[bit + lower] = images[lower] | 1 << map.targets[slot];
            }
        }
        map
    }

    #[inline(always)]
    pub fn slot(&self, slot: u8) -> u8 {
        self.targets[usize::from(slot) % 32]
    }

    #[inline(always)]
    pub fn mask(&self, mask: u32) -> u32 {
        let [low, middle, high, _] = mask.to_le_bytes().map(usize::from);
        self.bytes[0][low] | self.bytes[1][middle] | self.bytes[2][high]
    }
}

/// What a turn or a rotation does to [`Pieces`].
#[derive(Debug)]
pub struct Motion {
    pub wings: SlotMap,
    pub centers: SlotMap,
    pub odd_wings: bool,
    odd_corners: bool,
}

impl Motion {
    fn new(permutation: &Permutation) -> Motion {
        let wings = SlotMap::new(permutation, WINGS.stickers.map(|[first, _]| first));
        let corners = &corners(Size::Four).stickers;
        let corner_target = |[first, ..]: [u8; 3]| {
            corners.iter().take_while(|slot| !slot.contains(&permutation[usize::from(first)])).count() as u8
        };
        Motion {
            odd_wings: is_odd_order(wings.targets[..SLOTS].iter().copied()),
            odd_corners: is_odd_order(corners.map(corner_target)),
            wings,
            centers: SlotMap::new(permutation, LOOSE_CENTERS),
        }
    }

    #[inline(always)]
    pub fn apply(&self, pieces: &Pieces) -> Pieces {
        let mut moved = *pieces;
        for slot in &mut moved.wings {
            *slot = self.wings.slot(*slot);
        }
        for mask in &mut moved.pairs {
            *mask = self.centers.mask(*mask);
        }
        moved.far_colors = self.centers.mask(pieces.far_colors);
        moved.odd_wings ^= self.odd_wings;
        moved.odd_corners ^= self.odd_corners;
        moved
    }
}

/// The motion of each turn, and of three rotations.
#[derive(Debug)]
pub struct Motions {
    turns: Box<[Motion; BlockTurn::COUNT]>,
    views: Box<[Motion; 3]>,
}

impl Motions {
    pub fn new() -> Motions {
        let turns = BlockTurns::ALL.map(|turn| Motion::new(Move::from(turn).permutation(Size::Four)));
        let view = |axis: usize| holding(Size::Four, Face::ALL[axis], Face::ALL[(axis + 2) % 3]);
        Motions {
            turns: turns.collect::<Vec<_>>().try_into().expect("a motion for each turn"),
            views: Box::new(from_fn(|axis| Motion::new(&view(axis).expect("U, R and F are neighbours")))),
        }
    }

    #[inline(always)]
    pub fn turn(&self, turn: BlockTurn) -> &Motion {
        &self.turns[turn.index()]
    }

    /// The rotation about the URF corner that makes `axis` the U–D axis. It maps the 27 turns onto themselves.
    #[inline(always)]
    pub fn viewed_from(&self, axis: usize) -> &Motion {
        &self.views[axis]
    }

    /// The wing slots that the turns of phase 3 can bring to the first: one of each edge. The others are *low*.
    pub fn high_slots(&self) -> u32 {
        let spread =
            |mask| BlockTurns::PHASE_THREE.fold(mask, |all, turn| all | self.turn(turn).wings.mask(mask));
        (0..EDGES).fold(1, |mask, _| spread(mask))
    }
}
