//! Checks stickers, and says why they are not a legal cube.
//!
//! A fault names colours by their letters in the [`Stickers`], and a slot by the faces that meet there.

use serde::Serialize;

use super::pieces::{CORNERS, Cube, EDGES, Piece, Slots, is_odd, slot_of};
use super::{Face, Palette, Stickers, wording};
use crate::error::{Code, Coded};
use crate::text;

/// One reason why a cube is impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{}", self.message(&Palette::default()))]
pub enum Fault {
    /// Several centres have one colour, or a centre lacks its face's letter.
    Centers {
        /// Their colour.
        color: Face,
        /// Their faces.
        faces: Vec<Face>,
    },
    /// A colour is not on nine stickers.
    ColorCount {
        /// The colour.
        color: Face,
        /// The stickers that have it.
        stickers: Vec<u8>,
    },
    /// A slot shows colours that no piece has.
    UnknownPiece {
        /// The slot's faces.
        slot: Vec<Face>,
        /// The colour on each of those faces.
        colors: Vec<Face>,
        /// Why no piece has them.
        flaw: Flaw,
    },
    /// Several slots show the same piece.
    DuplicatePiece {
        /// The piece's colours.
        colors: Vec<Face>,
        /// Each slot's faces.
        slots: Vec<Vec<Face>>,
    },
    /// The corner twists do not add up to whole turns. The twisted corner cannot be identified.
    Twist {
        /// Whether it is as if one corner had been twisted clockwise. The opposite twist fixes it.
        clockwise: bool,
    },
    /// An odd number of edges is flipped. The flipped edge cannot be identified.
    Flip,
    /// It is as if two pieces had been exchanged. The pair cannot be identified.
    Parity,
}

/// Why a slot's colours are not a real piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Flaw {
    /// A colour is there more than once.
    Repeated {
        /// The colour.
        color: Face,
    },
    /// Two of the colours have opposite centres.
    Opposite {
        /// The two colours.
        colors: [Face; 2],
    },
    /// A real corner's colours, running the other way round.
    Mirrored,
}

impl Fault {
    /// What is wrong, where, and what to do, with the colours named as in `palette`.
    pub fn message(&self, palette: &Palette) -> String {
        let names = |colors: &[Face]| {
            text::list(&colors.iter().map(|&color| palette.name(color)).collect::<Vec<_>>())
        };
        let reassembly_advice = |what: &str, fix: &str| {
            format!(
                "No turns can solve this cube: it is as if {what}. If every sticker is entered rightly, the \
                 cube may have been put together wrongly. To mend it, {fix}, then enter the cube again."
            )
        };
        match self {
            Fault::Centers { color, faces } if faces.len() == 1 => format!(
                "The {} centre is {}. Name each colour after the face that has it as centre.",
                wording::faces(faces),
                palette.name(*color)
            ),
            Fault::Centers { color, faces } => format!(
                "The {} centres are {} {}. Each face has a centre of its own colour: check these.",
                wording::faces(faces),
                if faces.len() == 2 { "both" } else { "all" },
                palette.name(*color)
            ),
            Fault::ColorCount { color, stickers } => format!(
                "{} {} {}, but a cube has 9 of each colour. Look for {}.",
                stickers.len(),
                if stickers.len() == 1 { "sticker is" } else { "stickers are" },
                palette.name(*color),
                if stickers.len() > 9 {
                    "any of them that should be another colour"
                } else {
                    "any that were entered as another colour"
                }
            ),
            Fault::UnknownPiece { slot, colors, flaw } => {
                let why = match flaw {
                    Flaw::Repeated { .. } => "no piece has a colour twice".into(),
                    Flaw::Opposite { colors } => {
                        format!("{} belong on opposite faces, so no piece has both", names(colors))
                    }
                    Flaw::Mirrored => "on the real corner these colours run the other way round".into(),
                };
                format!("The {} is {}, but {why}. Check its stickers.", wording::slot(slot), names(colors))
            }
            Fault::DuplicatePiece { colors, slots } => format!(
                "The {} are {} {}, but a cube has only one such piece. Check their stickers.",
                text::list(&slots.iter().map(|slot| wording::slot(slot)).collect::<Vec<_>>()),
                if slots.len() == 2 { "both" } else { "all" },
                names(colors)
            ),
            Fault::Twist { clockwise } => reassembly_advice(
                "one corner had been twisted in its place",
                if *clockwise {
                    "twist any one corner a third of a turn anticlockwise"
                } else {
                    "twist any one corner a third of a turn clockwise"
                },
            ),
            Fault::Flip => reassembly_advice(
                "one edge had been flipped in its place",
                "take out any one edge and put it back the other way round",
            ),
            Fault::Parity => reassembly_advice(
                "two pieces had changed places",
                "take out any two edges of the top face and exchange them, keeping the same stickers on top",
            ),
        }
    }
}

impl Coded for Fault {
    fn code(&self) -> Code {
        match self {
            Fault::Centers { .. } => Code::Centers,
            Fault::ColorCount { .. } => Code::ColorCount,
            Fault::UnknownPiece { .. } => Code::UnknownPiece,
            Fault::DuplicatePiece { .. } => Code::DuplicatePiece,
            Fault::Twist { .. } => Code::Twist,
            Fault::Flip => Code::Flip,
            Fault::Parity => Code::Parity,
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        Some(match self {
            Fault::Centers { faces, .. } => faces.iter().map(|face| face.center() as u8).collect(),
            Fault::ColorCount { stickers, .. } => stickers.clone(),
            Fault::UnknownPiece { slot, .. } => stickers_of(std::slice::from_ref(slot)),
            Fault::DuplicatePiece { slots, .. } => stickers_of(slots),
            Fault::Twist { .. } | Fault::Flip | Fault::Parity => Vec::new(),
        })
    }
}

fn stickers_of(slots: &[Vec<Face>]) -> Vec<u8> {
    (0..54).filter(|&sticker| slots.iter().any(|slot| slot_of(sticker) == Some(slot))).collect()
}

/// Every fault of stickers that are lettered by their centres, the most basic first; none for a legal cube.
pub fn faults(stickers: &Stickers) -> Vec<Fault> {
    inspect(stickers).err().unwrap_or_default()
}

impl Cube {
    /// Checks stickers that are lettered by their centres.
    ///
    /// # Errors
    /// The first fault, if the cube is impossible.
    pub fn from_stickers(stickers: &Stickers) -> Result<Cube, Fault> {
        let (corners, edges) = inspect(stickers).map_err(|mut faults| faults.swap_remove(0))?;
        Ok(Cube::from_legal(corners, edges))
    }
}

fn inspect(stickers: &Stickers) -> Result<([Piece; 8], [Piece; 12]), Vec<Fault>> {
    let mut faults = Vec::new();
    for color in Face::ALL {
        let faces: Vec<Face> =
            Face::ALL.into_iter().filter(|face| stickers.0[face.center()] == color).collect();
        if faces.iter().any(|&face| face != color) {
            faults.push(Fault::Centers { color, faces });
        }
    }
    let centered = faults.is_empty();
    for color in Face::ALL {
        let colored: Vec<u8> = (0..54).filter(|&at| stickers.0[usize::from(at)] == color).collect();
        if colored.len() != 9 {
            faults.push(Fault::ColorCount { color, stickers: colored });
        }
    }
    let (corners, edges) = (CORNERS.identify(stickers), EDGES.identify(stickers));
    find_unknown(&CORNERS, &corners, stickers, &mut faults);
    find_unknown(&EDGES, &edges, stickers, &mut faults);
    if !centered {
        // Without valid centres the real pieces are unknown. A piece with a colour twice is wrong in any scheme.
        faults.retain(|fault| {
            !matches!(fault, Fault::UnknownPiece { flaw: Flaw::Opposite { .. } | Flaw::Mirrored, .. })
        });
        return Err(faults);
    }
    let (corners, edges) =
        (each_once(&CORNERS, &corners, &mut faults), each_once(&EDGES, &edges, &mut faults));
    if let Some(orientation_sum @ 1..) = corners.map(|corners| CORNERS.orientation_sum(&corners)) {
        faults.push(Fault::Twist { clockwise: orientation_sum == 1 });
    }
    if edges.is_some_and(|edges| EDGES.orientation_sum(&edges) != 0) {
        faults.push(Fault::Flip);
    }
    let pieces = corners.zip(edges);
    if pieces.is_some_and(|(corners, edges)| is_odd(&corners) != is_odd(&edges)) {
        faults.push(Fault::Parity);
    }
    pieces.filter(|_| faults.is_empty()).ok_or(faults)
}

fn find_unknown<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    pieces: &[Option<Piece>; N],
    stickers: &Stickers,
    faults: &mut Vec<Fault>,
) {
    for slot in (0..N).filter(|&slot| pieces[slot].is_none()) {
        let colors = slots.stickers[slot].map(|at| stickers.0[usize::from(at)]);
        let pairs = || (0..K).map(|side| [colors[side], colors[(side + 1) % K]]);
        let repeated = pairs().find(|[one, other]| one == other).map(|[color, _]| Flaw::Repeated { color });
        let opposite = pairs().find(|[one, other]| one.opposite() == *other);
        let flaw = repeated.or(opposite.map(|colors| Flaw::Opposite { colors })).unwrap_or(Flaw::Mirrored);
        faults.push(Fault::UnknownPiece { slot: slots.faces[slot].into(), colors: colors.into(), flaw });
    }
}

/// The pieces, if every real one is there exactly once.
fn each_once<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    pieces: &[Option<Piece>; N],
    faults: &mut Vec<Fault>,
) -> Option<[Piece; N]> {
    let mut complete = true;
    for home in 0..N {
        let holding =
            (0..N).filter(|&slot| pieces[slot].is_some_and(|piece| usize::from(piece.home) == home));
        let count = holding.clone().count();
        complete &= count == 1;
        if count > 1 {
            let holding = holding.map(|slot| slots.faces[slot].into()).collect();
            faults.push(Fault::DuplicatePiece { colors: slots.faces[home].into(), slots: holding });
        }
    }
    complete.then(|| pieces.map(|piece| piece.expect("N different pieces fill N slots")))
}

/// How many slots show no real piece, or one that an earlier slot shows.
pub(crate) fn impossible_pieces(stickers: &Stickers) -> u32 {
    let homes =
        |pieces: &[Option<Piece>]| pieces.iter().flatten().fold(0u16, |homes, piece| homes | 1 << piece.home);
    20 - homes(&CORNERS.identify(stickers)).count_ones() - homes(&EDGES.identify(stickers)).count_ones()
}
