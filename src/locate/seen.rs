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

    /// How many stickers differ, the best way up. Only the bytes in `mask` count.
    fn differences(self, other: Ring, mask: u64) -> u8 {
        // A colour has three bits.
        let count = |bits: u64| ((bits | bits >> 1 | bits >> 2) & mask).count_ones() as u8;
        self.ways_up().into_iter().map(|turned| count(turned ^ other.0)).fold(u8::MAX, u8::min)
    }
}

const ALL_STICKERS: u64 = 0x0101_0101_0101_0101;
const EDGE_STICKERS: u64 = 0x0100_0100_0100_0100;

/// Where the centre of this colour lies.
pub fn side_with(center: Face, cube: &Stickers) -> Face {
    Face::ALL.into_iter().find(|side| cube.0[side.center()] == center).expect("the centres were checked")
}

/// The four edge stickers of a side, clockwise.
pub fn edge_stickers(side: Face) -> [usize; 4] {
    from_fn(|edge| 9 * side.index() + RING[2 * edge + 1])
}

/// Four colours as an index into [`SeenFace::edge_differences`].
#[inline(always)]
pub fn edge_index(colors: [u8; 4]) -> usize {
    let [a, b, c, d] = colors.map(usize::from);
    (a | b << 3 | c << 6 | d << 9) % EDGE_INDICES
}

const EDGE_INDICES: usize = 1 << 12;

#[derive(Clone, Debug)]
pub struct SeenFace {
    pub center: Face,
    ring: Ring,
    /// For any four colours on [`edge_stickers`], how many differ from this face's, the best way up.
    pub edge_differences: Box<[u8; EDGE_INDICES]>,
}

impl SeenFace {
    fn new(stickers: &[Face]) -> SeenFace {
        let ring = Ring::new(stickers);
        let edges =
            |index: usize| (0..4).map(|edge| (index as u64 >> (3 * edge) & 7) << (16 * edge + 8)).sum();
        let edge_differences = Box::new(from_fn(|index| ring.differences(Ring(edges(index)), EDGE_STICKERS)));
        SeenFace { center: stickers[4], ring, edge_differences }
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
        let mut by_center: [Option<Vec<Face>>; 6] = Default::default();
        for (index, text) in texts.iter().enumerate() {
            let color =
                |(at, letter)| Face::from_letter(letter).ok_or(LocateError::SeenLetter { index, at, letter });
            let stickers: Vec<Face> =
                text.as_ref().chars().enumerate().map(color).collect::<Result<_, _>>()?;
            if stickers.len() != 9 {
                return Err(LocateError::SeenLength { index, count: stickers.len() });
            }
            let center = stickers[4];
            by_center[center.index()] = Some(stickers);
        }
        Ok(SeenFaces(by_center.iter().flatten().map(|stickers| SeenFace::new(stickers)).collect()))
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
            let sum = sum + face.ring.differences(Ring::round(face.center, cube), ALL_STICKERS);
            (sum <= most).then_some(sum)
        })
    }
}
