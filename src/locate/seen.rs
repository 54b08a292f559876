//! The faces that were shown, and how well a cube fits them. A face may be any way up. On a 3×3×3 its centre says which
//! face it is. On the other sizes it may be any face that no other seen face is.

use std::array::from_fn;

use super::error::LocateError;
use crate::cube::{Face, Size, Stickers};

/// The stickers that a turn of a face moves, a quarter of the face at a time, clockwise. Each quarter starts with its
/// corner.
const fn quarters(size: Size) -> &'static [usize] {
    match size {
        Size::Two => &[0, 1, 3, 2],
        Size::Three => &[0, 1, 2, 5, 8, 7, 6, 3],
        Size::Four => &[0, 1, 4, 5, 3, 7, 2, 6, 15, 14, 11, 10, 12, 8, 13, 9],
    }
}

/// The colours of a face. Each quarter has 16 bits, so that turning the face rotates the bits.
#[derive(Clone, Copy, Debug)]
pub struct PackedFace(u64);

impl PackedFace {
    fn new(size: Size, face: &[Face]) -> PackedFace {
        let pack = |order: &[usize]| {
            order.iter().rev().fold(0, |bits, &at| bits << (64 / order.len()) | face[at] as u64)
        };
        // With a constant in each arm, the loops are unrolled.
        PackedFace(match size {
            Size::Two => pack(quarters(Size::Two)),
            Size::Three => pack(quarters(Size::Three)),
            Size::Four => pack(quarters(Size::Four)),
        })
    }

    pub fn of(side: Face, cube: &Stickers) -> PackedFace {
        PackedFace::new(cube.size(), cube.face(side))
    }

    fn ways_up(self) -> [u64; 4] {
        from_fn(|quarters| self.0.rotate_left(16 * quarters as u32))
    }

    /// A number that two faces share only if they are the same, some way up.
    pub fn pattern(self) -> u64 {
        self.ways_up().into_iter().fold(u64::MAX, u64::min)
    }

    /// How many stickers differ, the best way up.
    fn differences(self, other: PackedFace) -> u8 {
        // A colour has three bits.
        let count = |bits: u64| ((bits | bits >> 1 | bits >> 2) & 0x1111_1111_1111_1111).count_ones() as u8;
        self.ways_up().into_iter().map(|turned| count(turned ^ other.0)).fold(u8::MAX, u8::min)
    }
}

/// Where the centre of this colour lies on a 3×3×3.
pub fn side_with(center: Face, cube: &Stickers) -> Face {
    Face::ALL.into_iter().find(|side| cube.0[side.center()] == center).expect("the centres were checked")
}

/// The four stickers of a face by which it is first compared, clockwise: a 3×3×3's edges, or another cube's corners.
/// Each colour is on exactly four such stickers of the cube.
pub fn key_stickers(size: Size) -> [usize; 4] {
    from_fn(|quarter| quarters(size)[quarter * quarters(size).len() / 4 + usize::from(size.has_centers())])
}

#[derive(Clone, Debug)]
pub struct SeenFace {
    /// `None` on a cube without centres.
    pub center: Option<Face>,
    /// The colours of its [`key_stickers`].
    pub keys: [Face; 4],
    packed: PackedFace,
}

impl SeenFace {
    fn new(size: Size, stickers: &[Face]) -> SeenFace {
        SeenFace {
            center: size.has_centers().then(|| stickers[size.per_face() / 2]),
            keys: key_stickers(size).map(|at| stickers[at]),
            packed: PackedFace::new(size, stickers),
        }
    }

    /// The sides of the cube that it may be.
    pub fn sides(&self, cube: &Stickers) -> &'static [Face] {
        self.center.map_or(&Face::ALL, |center| &Face::ALL[side_with(center, cube).index()..][..1])
    }

    /// How many of its stickers differ from the cube's, on the best side and the best way up.
    pub fn differences(&self, cube: &Stickers) -> u8 {
        self.sides(cube).iter().map(|&side| self.differences_on(side, cube)).fold(u8::MAX, u8::min)
    }

    fn differences_on(&self, side: Face, cube: &Stickers) -> u8 {
        self.packed.differences(PackedFace::of(side, cube))
    }
}

/// Up to six different faces of one cube. The default has none.
#[derive(Clone, Debug, Default)]
pub struct SeenFaces {
    size: Size,
    pub(super) faces: Vec<SeenFace>,
}

impl SeenFaces {
    /// Reads faces in the letters `URFDLB`, row by row, any way up. On a 3×3×3, a face replaces an earlier one with the
    /// same centre, so showing it again corrects a misread sticker. On the other sizes, each is another face.
    ///
    /// # Errors
    /// For the first face with another letter or length, or for more than six faces without centres.
    pub fn read(size: Size, texts: &[impl AsRef<str>]) -> Result<SeenFaces, LocateError> {
        let mut slots: [Option<SeenFace>; 6] = Default::default();
        for (index, text) in texts.iter().enumerate() {
            let color =
                |(at, letter)| Face::from_letter(letter).ok_or(LocateError::SeenLetter { index, at, letter });
            let stickers: Vec<Face> =
                text.as_ref().chars().enumerate().map(color).collect::<Result<_, _>>()?;
            if stickers.len() != size.per_face() {
                return Err(LocateError::SeenLength { size, index, count: stickers.len() });
            }
            let face = SeenFace::new(size, &stickers);
            let slot = slots.get_mut(face.center.map_or(index, Face::index));
            *slot.ok_or(LocateError::SeenCount { size, count: texts.len() })? = Some(face);
        }
        Ok(SeenFaces { size, faces: slots.into_iter().flatten().collect() })
    }

    /// Fails if the faces were read for another size.
    pub(super) fn check_size(&self, size: Size) -> Result<(), LocateError> {
        let error = LocateError::SeenLength { size, index: 0, count: self.size.per_face() };
        if self.size == size || self.faces.is_empty() { Ok(()) } else { Err(error) }
    }

    pub(super) fn count(&self) -> usize {
        self.faces.len()
    }

    pub(super) fn has(&self, center: Face) -> bool {
        self.faces.iter().any(|face| face.center == Some(center))
    }

    /// The fewest stickers that were misread if the cube is this one; `None` if more than `most`.
    pub(super) fn misread(&self, cube: &Stickers, most: u8) -> Option<u8> {
        fewest_misread(&self.faces, cube, most, 0)
    }
}

/// Gives each face a side of its own, other than those in the bit set `taken`.
fn fewest_misread(faces: &[SeenFace], cube: &Stickers, most: u8, taken: u8) -> Option<u8> {
    let Some((face, others)) = faces.split_first() else { return Some(0) };
    let free = face.sides(cube).iter().filter(|side| taken >> side.index() & 1 == 0);
    free.filter_map(|&side| {
        let own = face.differences_on(side, cube);
        Some(own + fewest_misread(others, cube, most.checked_sub(own)?, taken | 1 << side.index())?)
    })
    .min()
}
