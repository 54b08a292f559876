//! The sizes of cube, and a value for each sticker of one.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Deref, DerefMut, Range};

use serde::{Serialize, Serializer};

use super::Face;

/// How many layers a cube has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "2 | 3 | 4"))]
pub enum Size {
    /// The 2×2×2.
    Two = 2,
    /// The 3×3×3.
    #[default]
    Three = 3,
    /// The 4×4×4.
    Four = 4,
}

impl Size {
    /// Every size, the smallest first. The light wasm module has only the 3×3×3.
    pub const ALL: &[Size] = if cfg!(light) { &[Size::Three] } else { &[Size::Two, Size::Three, Size::Four] };

    /// The size with this many layers.
    pub fn with_layers(layers: usize) -> Option<Size> {
        Size::ALL.iter().copied().find(|size| size.layers() == layers)
    }

    /// The size with this many stickers.
    pub fn with_stickers(count: usize) -> Option<Size> {
        Size::ALL.iter().copied().find(|size| size.stickers() == count)
    }

    /// 2, 3 or 4.
    pub const fn layers(self) -> usize {
        self as usize
    }

    /// 0, 1 or 2, for a table with an entry for each size.
    pub(crate) const fn index(self) -> usize {
        self.layers() - 2
    }

    /// How many stickers a face has.
    pub const fn per_face(self) -> usize {
        self.layers() * self.layers()
    }

    /// How many stickers the cube has.
    pub const fn stickers(self) -> usize {
        6 * self.per_face()
    }

    /// Whether each face has a fixed centre, which names the face and its colour.
    pub const fn has_centers(self) -> bool {
        // The constant lets the compiler leave the other sizes' code out of the light module.
        cfg!(light) || self.layers() % 2 == 1
    }

    /// Whether a sticker is a fixed centre.
    pub(crate) const fn is_center(self, sticker: usize) -> bool {
        self.has_centers() && sticker % self.per_face() == self.per_face() / 2
    }

    /// The face that holds a sticker.
    pub const fn face_of(self, sticker: usize) -> Face {
        Face::ALL[sticker / self.per_face()]
    }

    /// The stickers of a face, row by row.
    pub const fn stickers_of(self, face: Face) -> Range<usize> {
        face.index() * self.per_face()..(face.index() + 1) * self.per_face()
    }
}

/// `4×4×4`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}×{0}", self.layers())
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

const MAX_STICKERS: usize = Size::Four.stickers();

/// A value for each sticker of a cube, in `URFDLB` order. It is used as a slice, and never allocates.
#[derive(Clone, Copy)]
pub struct PerSticker<T> {
    size: Size,
    values: [T; MAX_STICKERS],
}

impl<T: Copy> PerSticker<T> {
    /// The same value for every sticker.
    pub const fn filled(size: Size, value: T) -> PerSticker<T> {
        PerSticker { size, values: [value; MAX_STICKERS] }
    }

    /// Calls `value` for each sticker, in order.
    pub fn from_fn(size: Size, mut value: impl FnMut(usize) -> T) -> PerSticker<T> {
        let mut all = PerSticker::filled(size, value(0));
        for (sticker, each) in all.iter_mut().enumerate().skip(1) {
            *each = value(sticker);
        }
        all
    }

    /// `None` unless a cube has that many stickers.
    pub fn from_slice(values: &[T]) -> Option<PerSticker<T>> {
        Some(PerSticker::from_fn(Size::with_stickers(values.len())?, |sticker| values[sticker]))
    }

    /// The cube's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The values as an array, for code that has only the 3×3×3.
    ///
    /// # Panics
    /// If the cube has another size.
    pub fn as_3x3(&self) -> &[T; Size::Three.stickers()] {
        (**self).try_into().expect("the cube is a 3×3×3")
    }

    /// Converts each value.
    pub fn map<U: Copy>(&self, mut convert: impl FnMut(T) -> U) -> PerSticker<U> {
        PerSticker::from_fn(self.size, |sticker| convert(self.values[sticker]))
    }
}

impl<T: Copy> From<[T; Size::Three.stickers()]> for PerSticker<T> {
    fn from(values: [T; Size::Three.stickers()]) -> PerSticker<T> {
        PerSticker::from_fn(Size::Three, |sticker| values[sticker])
    }
}

impl<T> Deref for PerSticker<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values[..self.size.stickers()]
    }
}

impl<T> DerefMut for PerSticker<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.size.stickers()]
    }
}

impl<'a, T> IntoIterator for &'a PerSticker<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: PartialEq> PartialEq for PerSticker<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for PerSticker<T> {}

impl<T: Ord> PartialOrd for PerSticker<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Ord> Ord for PerSticker<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl<T: std::hash::Hash> std::hash::Hash for PerSticker<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for PerSticker<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
