//! Why stickers are not a cube.

use serde::Serialize;

use super::pieces::{CORNERS, EDGES, Piece, Slots, is_odd};
use super::{Face, Stickers};
use crate::error::{Code, Coded};

/// One reason why no turns can reach some stickers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fault {
    /// The centres are not six different colours.
    #[error("The six centres must have six different colours.")]
    Centers,
    /// A colour is not on nine stickers.
    #[error("Each colour must be on nine stickers.")]
    ColorCount,
    /// A slot shows colours that no piece has.
    #[error("A piece has colours that no real piece has.")]
    UnknownPiece,
    /// Two slots show the same piece.
    #[error("A piece appears twice.")]
    DuplicatePiece,
    /// The corner twists do not cancel.
    #[error("A corner is twisted in its place.")]
    Twist,
    /// An odd number of edges is flipped.
    #[error("An edge is flipped in its place.")]
    Flip,
    /// Two pieces are exchanged.
    #[error("Two pieces are exchanged.")]
    Parity,
}

impl Coded for Fault {
    fn code(&self) -> Code {
        match self {
            Fault::Centers => Code::Centers,
            Fault::ColorCount => Code::ColorCount,
            Fault::UnknownPiece => Code::UnknownPiece,
            Fault::DuplicatePiece => Code::DuplicatePiece,
            Fault::Twist => Code::Twist,
            Fault::Flip => Code::Flip,
            Fault::Parity => Code::Parity,
        }
    }
}

/// The corners and edges of a legal cube, or its first fault.
pub(super) fn check(stickers: &Stickers) -> Result<([Piece; 8], [Piece; 12]), Fault> {
    if Face::ALL.iter().any(|&face| stickers.0[face.center()] != face) {
        return Err(Fault::Centers);
    }
    if Face::ALL.iter().any(|face| stickers.0.iter().filter(|&color| color == face).count() != 9) {
        return Err(Fault::ColorCount);
    }
    let (corners, edges) = (each_once(&CORNERS, stickers)?, each_once(&EDGES, stickers)?);
    if CORNERS.excess(&corners) != 0 {
        Err(Fault::Twist)
    } else if EDGES.excess(&edges) != 0 {
        Err(Fault::Flip)
    } else if is_odd(&corners) != is_odd(&edges) {
        Err(Fault::Parity)
    } else {
        Ok((corners, edges))
    }
}

fn each_once<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    stickers: &Stickers,
) -> Result<[Piece; N], Fault> {
    let pieces: Vec<Piece> = slots.identify(stickers).into_iter().flatten().collect();
    let pieces: [Piece; N] = pieces.try_into().map_err(|_| Fault::UnknownPiece)?;
    let homes = pieces.iter().fold(0u16, |homes, piece| homes | 1 << piece.home);
    if homes.count_ones() as usize == N { Ok(pieces) } else { Err(Fault::DuplicatePiece) }
}
