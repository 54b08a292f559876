//! Checks stickers, and finds every [`Fault`] of an impossible cube.

use super::pieces::{self, Cube, EDGES, Piece, Slots, WINGS, is_odd};
use super::{Face, Fault, Flaw, Scheme, Size, Stickers};

/// Every fault of a cube, the most basic first; none for a legal one. A 3×3×3 must be lettered by its centres.
pub fn faults(stickers: &Stickers) -> Vec<Fault> {
    if stickers.size().has_centers() {
        check_with_centers(stickers).err().unwrap_or_default()
    } else {
        check_without_centers(stickers)
    }
}

impl Cube {
    /// Checks the stickers of a 3×3×3 that are lettered by their centres.
    ///
    /// # Errors
    /// The first fault, if the cube is impossible or has another size.
    pub fn from_stickers(stickers: &Stickers) -> Result<Cube, Fault> {
        if !stickers.size().has_centers() {
            return Err(Fault::UnsupportedSize { size: stickers.size() });
        }
        check_with_centers(stickers).map_err(|mut faults| faults.swap_remove(0))
    }
}

fn check_with_centers(stickers: &Stickers) -> Result<Cube, Vec<Fault>> {
    let mut check = Check { entry: stickers, scheme: Face::ALL, faults: Vec::new() };
    for color in Face::ALL {
        let faces: Vec<Face> =
            Face::ALL.into_iter().filter(|face| stickers.0[face.center()] == color).collect();
        if faces.iter().any(|&face| face != color) {
            check.faults.push(Fault::Centers { color, faces });
        }
    }
    let centered = check.faults.is_empty();
    check.count_colors();
    let (corners, edges) = (check.identify(&pieces::CORNERS), check.identify(&EDGES));
    if !centered {
        // Without valid centres the real pieces are unknown. A piece with a colour twice is wrong in any scheme.
        check.faults.retain(|fault| {
            !matches!(fault, Fault::UnknownPiece { flaw: Flaw::Opposite { .. } | Flaw::Mirrored, .. })
        });
        return Err(check.faults);
    }
    let (corners, edges) = (check.each_once(&pieces::CORNERS, &corners), check.each_once(&EDGES, &edges));
    check.add_up_twists(corners);
    if edges.is_some_and(|edges| EDGES.orientation_sum(&edges) != 0) {
        check.faults.push(Fault::Flip);
    }
    let pieces = corners.zip(edges);
    if pieces.is_some_and(|(corners, edges)| is_odd(&corners) != is_odd(&edges)) {
        check.faults.push(Fault::Parity);
    }
    let legal = pieces.filter(|_| check.faults.is_empty());
    legal.map(|(corners, edges)| Cube::from_legal(corners, edges)).ok_or(check.faults)
}

/// Any order of the pieces is legal. The centre stickers of a 4×4×4 are right if the counts and the other pieces are.
fn check_without_centers(stickers: &Stickers) -> Vec<Fault> {
    let (size, scheme) = (stickers.size(), stickers.scheme().expect("pieces always give a scheme"));
    let mut check = Check { entry: stickers, scheme, faults: Vec::new() };
    check.count_colors();
    let corners = check.identify(pieces::corners(size));
    let wings = (size == Size::Four).then(|| check.identify(&WINGS));
    let corners = check.each_once(pieces::corners(size), &corners);
    if let Some(wings) = wings {
        check.pair_wings(&wings);
    }
    check.add_up_twists(corners);
    check.faults
}

/// The faults found so far. They name colours by the entry's letters.
struct Check<'a> {
    entry: &'a Stickers,
    scheme: Scheme,
    faults: Vec<Fault>,
}

impl Check<'_> {
    fn count_colors(&mut self) {
        let size = self.entry.size();
        for color in Face::ALL {
            let stickers: Vec<u8> =
                (0..size.stickers() as u8).filter(|&at| self.entry.0[usize::from(at)] == color).collect();
            if stickers.len() != size.per_face() {
                self.faults.push(Fault::ColorCount { size, color, stickers });
            }
        }
    }

    fn colors_of(&self, faces: &[Face]) -> Vec<Face> {
        faces.iter().map(|face| self.scheme[face.index()]).collect()
    }

    /// The piece in each slot. A slot with no real piece is a fault.
    fn identify<const N: usize, const K: usize>(&mut self, slots: &Slots<N, K>) -> [Option<Piece>; N] {
        let lettered = self.entry.lettered_by(&self.scheme);
        let pieces = slots.identify(&lettered);
        for slot in (0..N).filter(|&slot| pieces[slot].is_none()) {
            let faces = slots.stickers[slot].map(|at| lettered.0[usize::from(at)]);
            self.add_unknown_piece(&slots.faces[slot], &faces);
        }
        pieces
    }

    /// `shown` names each colour of the slot by its face in the scheme.
    fn add_unknown_piece(&mut self, slot: &[Face], shown: &[Face]) {
        let pairs = || (0..shown.len()).map(|side| [shown[side], shown[(side + 1) % shown.len()]]);
        let color = |face: Face| self.scheme[face.index()];
        let repeated = pairs().find(|[one, other]| one == other);
        let opposite = pairs().find(|[one, other]| one.opposite() == *other);
        let flaw = match (repeated, opposite) {
            (Some([face, _]), _) => Flaw::Repeated { color: color(face) },
            (None, Some(faces)) => Flaw::Opposite { colors: faces.map(color) },
            (None, None) => Flaw::Mirrored,
        };
        let (size, colors) = (self.entry.size(), self.colors_of(shown));
        self.faults.push(Fault::UnknownPiece { size, slot: slot.into(), colors, flaw });
    }

    /// The pieces, if every real one is there exactly once.
    fn each_once<const N: usize, const K: usize>(
        &mut self,
        slots: &Slots<N, K>,
        pieces: &[Option<Piece>; N],
    ) -> Option<[Piece; N]> {
        let mut complete = true;
        for home in 0..N {
            let holding = slots_holding(pieces, |each| each == home);
            complete &= holding.len() == 1;
            if holding.len() > 1 {
                let (size, colors) = (self.entry.size(), self.colors_of(&slots.faces[home]));
                let slots = holding.iter().map(|&slot| slots.faces[slot].into()).collect();
                self.faults.push(Fault::DuplicatePiece { size, colors, slots });
            }
        }
        complete.then(|| pieces.map(|piece| piece.expect("N different pieces fill N slots")))
    }

    /// Each pair of colours must be on two wings, which are mirror images.
    fn pair_wings(&mut self, wings: &[Option<Piece>; 24]) {
        for (edge, faces) in EDGES.faces.iter().enumerate() {
            let holding = slots_holding(wings, |home| home % 12 == edge);
            let colors = self.colors_of(faces);
            let slots = holding.iter().map(|&slot| WINGS.faces[slot].into()).collect();
            match holding[..] {
                [one, other] if wings[one] == wings[other] => {
                    self.faults.push(Fault::FlippedWing { colors, slots })
                }
                [_, _, _, ..] => self.faults.push(Fault::DuplicatePiece { size: Size::Four, colors, slots }),
                _ => {}
            }
        }
    }

    fn add_up_twists(&mut self, corners: Option<[Piece; 8]>) {
        if let Some(sum @ 1..) = corners.map(|corners| pieces::CORNERS.orientation_sum(&corners)) {
            self.faults.push(Fault::Twist { clockwise: sum == 1 });
        }
    }
}

fn slots_holding(pieces: &[Option<Piece>], is_home: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..pieces.len()).filter(|&slot| pieces[slot].is_some_and(|piece| is_home(piece.home.into()))).collect()
}
