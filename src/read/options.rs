//! What the caller says about a text.

use super::layout::Layout;
use crate::cube::Size;

/// How to read a text. The readers also take `None` or `Some(layout)` in its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The order of the stickers, or `Moves`. Detected if absent.
    pub layout: Option<Layout>,
    /// The sizes of cube to accept.
    pub sizes: Sizes,
}

/// The sizes of cube that a reader accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sizes {
    /// One cube has the size that its text shows. A list keeps to the 3×3×3.
    #[default]
    Unstated,
    /// Only this size, which bare moves are then for.
    Only(Size),
    /// Each cube has the size that its text shows. Bare moves are for the 3×3×3.
    Any,
}

impl ReadOptions {
    /// The size, if exactly one is accepted.
    pub fn size(self) -> Option<Size> {
        if let Sizes::Only(size) = self.sizes { Some(size) } else { None }
    }

    /// The options for a part of the text, for which a title or a field may have `named` a size. Naming the 3×3×3
    /// does not state a size, since timers file any scramble under it by default.
    pub(super) fn with_named_size(self, named: Option<Size>) -> ReadOptions {
        let stated = named.filter(|&size| size != Size::Three || self.size().is_some());
        ReadOptions { sizes: stated.map_or(self.sizes, Sizes::Only), ..self }
    }

    /// The one size that a list keeps to. `None` if it keeps every size.
    pub(super) fn size_of_list(self) -> Option<Size> {
        (self.sizes != Sizes::Any).then(|| self.size().unwrap_or_default())
    }
}

impl From<Option<Layout>> for ReadOptions {
    fn from(layout: Option<Layout>) -> ReadOptions {
        ReadOptions { layout, sizes: Sizes::Unstated }
    }
}

impl From<Sizes> for ReadOptions {
    fn from(sizes: Sizes) -> ReadOptions {
        ReadOptions { layout: None, sizes }
    }
}

impl From<Size> for ReadOptions {
    fn from(size: Size) -> ReadOptions {
        Sizes::Only(size).into()
    }
}
