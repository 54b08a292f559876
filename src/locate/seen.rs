//! The faces that were shown, and how well a cube fits them. A face is known by its centre, and may be any way up.

use std::array::from_fn;

use super::error::LocateError;
use crate::cube::{Face, Stickers};

/// The stickers round a face's centre, clockwise. The corners come at the even places, and the edges at the odd.
const RING: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];

/// The colours round a face's centre, one to a byte, so that turning the face rotates the bytes.
#[derive(Clone, Copy, Debug)]
pub struct Ring(u64);

impl Ring {
    fn new(face: &[Face]) -> Ring {
        Ring(u64::from_le_bytes(RING.map(|at| face[at] as u8)))
    }

    /// The face that has this centre, however the cube is held.
    pub fn round(center: Face, cube: &Stickers) -> Ring {
        Ring::new(&cube.0[9 * side_with(center, cube).index()..][..9])
    }

    fn ways_up(self) -> [u64; 4] {
        from_fn(|quarters| self.0.rotate_left(16 * quarters as u32))
    }

    /// A number that two faces share only if they are the same, some way up.
    pub fn pattern(self) -> u64 {
        self.ways_up().into_iter().fold(u64::MAX, u64::min)
    }

    /// How many stickers differ, the best way up.
    fn differences(self, other: Ring) -> u8 {
        // A colour has three bits.
        let count = |bits: u64| ((bits | bits >> 1 | bits >> 2) & 0x0101_0101_0101_0101).count_ones() as u8;
        self.ways_up().into_iter().map(|turned| count(turned ^ other.0)).fold(u8::MAX, u8::min)
    }
}

/// Where the centre of this colour lies.
pub fn side_with(center: Face, cube: &Stickers) -> Face {
    Face::ALL.into_iter().find(|side| cube.0[side.center()] == center).expect("the centres were checked")
}

/// The four edge stickers of a side, clockwise.
pub fn edge_stickers(side: Face) -> [usize; 4] {
    from_fn(|edge| 9 * side.index() + RING[2 * edge + 1])
}

#[derive(Clone, Debug)]
pub struct SeenFace {
    pub center: Face,
    /// The colours of its four edges, clockwise.
    pub edges: [Face; 4],
    ring: Ring,
}

impl SeenFace {
    fn new(stickers: &[Face]) -> SeenFace {
        let edges = from_fn(|edge| stickers[RING[2 * edge + 1]]);
        SeenFace { center: stickers[4], edges, ring: Ring::new(stickers) }
    }

    /// How many of its stickers differ from the cube's, the best way up.
    pub fn differences(&self, cube: &Stickers) -> u8 {
        self.ring.differences(Ring::round(self.center, cube))
    }
}

/// Up to six faces, each with a different centre. The default has none.
#[derive(Clone, Debug, Default)]
pub struct SeenFaces(pub(super) Vec<SeenFace>);

impl SeenFaces {
    /// Reads faces of nine of the letters `URFDLB` each, row by row, any way up. A face replaces an earlier one
    /// with the same centre, so showing it again corrects a misread sticker.
    ///
    /// # Errors
    /// For the first face with another letter or length.
    pub fn read(texts: &[impl AsRef<str>]) -> Result<SeenFaces, LocateError> {
        let mut by_center: [Option<SeenFace>; 6] = Default::default();
        for (index, text) in texts.iter().enumerate() {
            let color =
                |(at, letter)| Face::from_letter(letter).ok_or(LocateError::SeenLetter { index, at, letter });
            let stickers: Vec<Face> =
                text.as_ref().chars().enumerate().map(color).collect::<Result<_, _>>()?;
            if stickers.len() != 9 {
                return Err(LocateError::SeenLength { index, count: stickers.len() });
            }
            by_center[stickers[4].index()] = Some(SeenFace::new(&stickers));
        }
        Ok(SeenFaces(by_center.into_iter().flatten().collect()))
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has(&self, center: Face) -> bool {
        self.0.iter().any(|face| face.center == center)
    }

    /// How many stickers were misread if the cube is this one; `None` if more than `most`.
    pub(super) fn misread(&self, cube: &Stickers, most: u8) -> Option<u8> {
        self.0.iter().try_fold(0, |sum, face| {
            let sum = sum + face.differences(cube);
            (sum <= most).then_some(sum)
        })
    }
}
