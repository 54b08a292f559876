//! Reads the cube to draw. Unlike a cube to solve, it keeps its letters when centres move, and may have grey stickers.

use std::array::from_fn;

use crate::cube::pieces::{CORNERS, EDGES, Slots};
use crate::cube::{Color, Face, PerSticker, Size, Stickers, holding};
use crate::read::{Layout, ReadError, Reading, read, read_legal};

pub struct InputCube {
    /// `None` for a grey sticker.
    pub letters: [Option<Face>; 54],
    /// The colour that each letter stands for.
    pub colors: [Color; 6],
}

impl InputCube {
    pub fn read(text: &str, layout: Option<Layout>) -> Result<InputCube, ReadError> {
        // Centres that no cube has, such as `ULFRBD`, may be the sign of another order of the faces.
        let is_in_order = |letters: &[Option<Face>; 54]| match layout {
            Some(layout) => layout == Layout::Faces(Face::ALL),
            None => has_real_centers(letters) || letters.contains(&None) || read_legal(text, None).is_err(),
        };
        match facelets(text).filter(is_in_order) {
            Some(letters) => Ok(InputCube { letters, colors: Color::ALL }),
            None => Ok(InputCube::from_reading(&read(text, layout)?)),
        }
    }

    fn from_reading(Reading { stickers, palette, .. }: &Reading) -> InputCube {
        // A reading is lettered by its centres. Give back the letters that the text had, or that its moves began with.
        let written =
            palette.symbols.each_ref().map(|symbol| symbol.parse().ok().and_then(Face::from_letter));
        if Face::ALL.iter().all(|&face| written.contains(&Some(face))) {
            return InputCube {
                letters: stickers.0.as_3x3().map(|face| written[face.index()]),
                colors: Color::ALL,
            };
        }
        let mut unnamed = Color::ALL.into_iter().filter(|&color| !palette.colors.contains(&Some(color)));
        let colors = palette.colors.map(|named| named.or_else(|| unnamed.next()));
        InputCube {
            letters: stickers.0.as_3x3().map(Some),
            colors: colors.map(|color| color.expect("six colours serve six letters")),
        }
    }

    /// The index at which each sticker belongs, going by the centres. A sticker whose piece cannot be told belongs
    /// where it is.
    pub fn homes(&self) -> [usize; 54] {
        let mut homes = from_fn(|sticker| sticker);
        let filled = Stickers(PerSticker::from_fn(Size::Three, |at| {
            self.letters[at].unwrap_or(Size::Three.face_of(at))
        }));
        if let Some(stickers) = filled.relettered() {
            self.find_homes(&CORNERS, &stickers, &mut homes);
            self.find_homes(&EDGES, &stickers, &mut homes);
        }
        homes
    }

    fn find_homes<const N: usize, const K: usize>(
        &self,
        slots: &Slots<N, K>,
        stickers: &Stickers,
        homes: &mut [usize; 54],
    ) {
        for (slot, piece) in slots.stickers.iter().zip(slots.identify(stickers)) {
            let is_painted = slot.iter().all(|&at| self.letters[usize::from(at)].is_some());
            for (at, home) in piece.filter(|_| is_painted).iter().flat_map(|&piece| slots.homes(slot, piece))
            {
                homes[at] = home;
            }
        }
    }
}

/// 54 of `URFDLB?-`, with white space only between faces.
fn facelets(text: &str) -> Option<[Option<Face>; 54]> {
    if text.split_whitespace().any(|word| word.len() % 9 != 0) {
        return None;
    }
    let letter =
        |each| if matches!(each, '?' | '-') { Some(None) } else { Face::from_letter(each).map(Some) };
    text.split_whitespace().flat_map(str::chars).map(letter).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Whether the centres are those of a solved cube that is held some way up.
fn has_real_centers(letters: &[Option<Face>; 54]) -> bool {
    let center = |face: Face| letters[face.center()];
    let rotation =
        center(Face::U).zip(center(Face::F)).and_then(|(up, front)| holding(Size::Three, up, front));
    rotation.is_some_and(|rotation| {
        Face::ALL.iter().all(|face| letters[usize::from(rotation[face.center()])] == Some(*face))
    })
}
