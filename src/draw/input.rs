//! Reads the cube to draw. Unlike a cube to solve, it keeps its letters when centres move, and may have grey stickers.

use crate::cube::pieces::{EDGES, LOOSE_CENTERS, Slots, WINGS, corners};
use crate::cube::{Color, Face, PerSticker, Size, Stickers, faults};
use crate::read::{Layout, ReadError, ReadOptions, Reading, read, read_legal_cube};

/// `None` for a grey sticker.
type Letters = PerSticker<Option<Face>>;

pub struct InputCube {
    pub letters: Letters,
    /// The colour that each letter stands for.
    pub colors: [Color; 6],
}

impl InputCube {
    pub fn read(text: &str, options: ReadOptions) -> Result<InputCube, ReadError> {
        let has_size = |letters: &Letters| options.size().is_none_or(|size| size == letters.size());
        let is_in_order = |letters: &Letters| match options.layout {
            Some(layout) => layout == Layout::Faces(Face::ALL),
            None => letters.contains(&None) || fits_order(letters) || read_legal_cube(text, options).is_err(),
        };
        match facelets(text).filter(has_size).filter(is_in_order) {
            Some(letters) => Ok(InputCube { letters, colors: Color::ALL }),
            None => Ok(InputCube::from_reading(&read(text, options)?)),
        }
    }

    fn from_reading(Reading { stickers, palette, .. }: &Reading) -> InputCube {
        // A reading may be lettered by its centres. Give back the letters that the text had, or that its moves began with.
        let written =
            palette.symbols.each_ref().map(|symbol| symbol.parse().ok().and_then(Face::from_letter));
        if Face::ALL.iter().all(|&face| written.contains(&Some(face))) {
            return InputCube { letters: stickers.0.map(|face| written[face.index()]), colors: Color::ALL };
        }
        let mut unnamed = Color::ALL.into_iter().filter(|&color| !palette.colors.contains(&Some(color)));
        let colors = palette.colors.map(|named| named.or_else(|| unnamed.next()));
        InputCube {
            letters: stickers.0.map(Some),
            colors: colors.map(|color| color.expect("six colours serve six letters")),
        }
    }

    /// The index at which each sticker belongs, going by the centres, or without them by the bottom-back-left corner.
    /// A sticker whose piece cannot be told belongs where it is.
    pub fn homes(&self) -> PerSticker<usize> {
        let (size, filled) = (self.letters.size(), filled(&self.letters));
        let mut homes = PerSticker::from_fn(size, |sticker| sticker);
        let Some(scheme) = filled.scheme() else { return homes };
        let stickers = filled.lettered_by(&scheme);
        self.find_homes(corners(size), &stickers, &mut homes);
        match size {
            Size::Two => {}
            Size::Three => self.find_homes(&EDGES, &stickers, &mut homes),
            Size::Four => {
                self.find_homes(&WINGS, &stickers, &mut homes);
                for at in LOOSE_CENTERS.map(usize::from) {
                    homes[at] = size.stickers_of(stickers.0[at]).start + at % size.per_face();
                }
            }
        }
        homes
    }

    fn find_homes<const N: usize, const K: usize>(
        &self,
        slots: &Slots<N, K>,
        stickers: &Stickers,
        homes: &mut [usize],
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

/// The stickers, with each grey one in the colour of its face.
fn filled(letters: &Letters) -> Stickers {
    let size = letters.size();
    Stickers(PerSticker::from_fn(size, |at| letters[at].unwrap_or(size.face_of(at))))
}

/// 24, 54 or 96 of `URFDLB?-`, with white space only between faces.
fn facelets(text: &str) -> Option<Letters> {
    let letter =
        |each| if matches!(each, '?' | '-') { Some(None) } else { Face::from_letter(each).map(Some) };
    let letters: Vec<_> = text.split_whitespace().flat_map(str::chars).map(letter).collect::<Option<_>>()?;
    PerSticker::from_slice(&letters)
        .filter(|letters| text.split_whitespace().all(|word| word.len() % letters.size().per_face() == 0))
}

/// Whether nothing points to another order of the faces, as centres that no cube has would, such as `ULFRBD`.
fn fits_order(letters: &Letters) -> bool {
    let stickers = filled(letters);
    if stickers.size().has_centers() { stickers.has_rotated_centers() } else { faults(&stickers).is_empty() }
}
