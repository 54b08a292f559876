//! Repairs for an impossible cube: the legal cubes that differ from it by one mistake of entry.

use serde::Serialize;

use super::pieces::{EDGES, WINGS, corners};
use super::{Face, Fault, Move, Palette, Size, Stickers, Turn, faults, wording};
use crate::text;

/// A mistake in entering a cube. Colours and positions are those of the entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Slip"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EntryMistake {
    /// One sticker has the wrong colour.
    WrongSticker {
        /// The cube's size.
        size: Size,
        /// Its index.
        sticker: u8,
        /// The colour entered.
        from: Face,
        /// The colour that makes the cube legal.
        to: Face,
    },
    /// Two stickers have each other's colour.
    SwappedStickers {
        /// The cube's size.
        size: Size,
        /// Their indices.
        stickers: [u8; 2],
    },
    /// Faces were entered the wrong way up.
    TurnedFaces {
        /// For each face in `URFDLB`, the clockwise quarter turns (0–3) that set its stickers right.
        quarters: [u8; 6],
    },
    /// Two faces were entered in each other's place.
    ExchangedFaces {
        /// The faces.
        faces: [Face; 2],
        /// Whether their centres change places too.
        centers: bool,
    },
}

/// A mistake, and the legal cube that undoing it gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The mistake.
    pub mistake: EntryMistake,
    /// The repaired cube in the entry's letters. Its centres may have moved: see [`Stickers::relettered`].
    pub stickers: Stickers,
}

impl EntryMistake {
    /// How to fix the mistake, with the colours named as in `palette`.
    pub fn message(&self, palette: &Palette) -> String {
        match *self {
            EntryMistake::WrongSticker { size, sticker, from, to } => {
                format!(
                    "Make the {} {}, not {}.",
                    wording::sticker(size, sticker),
                    palette.name(to),
                    palette.name(from)
                )
            }
            EntryMistake::SwappedStickers { size, stickers: [one, other] } => {
                format!(
                    "Swap the {} with the {}.",
                    wording::sticker(size, one),
                    wording::sticker(size, other)
                )
            }
            EntryMistake::TurnedFaces { quarters } => {
                let turned = Face::ALL.into_iter().zip(quarters).filter(|&(_, quarters)| quarters > 0);
                let turns = turned.map(|(face, quarters)| {
                    let how = ["a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise"];
                    format!("the {} face {}", face.name(), how[usize::from(quarters) - 1])
                });
                format!("Turn the picture of {}.", text::list(&turns.collect::<Vec<_>>()))
            }
            EntryMistake::ExchangedFaces { faces, centers } => {
                let rest = if centers { "" } else { ", all but their centres" };
                format!("Exchange the {} faces{rest}.", wording::faces(&faces))
            }
        }
    }

    fn undo(&self, entry: &Stickers) -> Stickers {
        let (size, mut repaired) = (entry.size(), *entry);
        match *self {
            EntryMistake::WrongSticker { sticker, to, .. } => repaired.0[usize::from(sticker)] = to,
            EntryMistake::SwappedStickers { stickers: [one, other], .. } => {
                repaired.0.swap(one.into(), other.into())
            }
            EntryMistake::TurnedFaces { quarters } => {
                for (face, quarters) in Face::ALL.into_iter().zip(quarters).filter(|&(_, turns)| turns > 0) {
                    let permutation = Move::from(Turn::new(face, quarters)).permutation(size);
                    for (&to, &color) in permutation[size.stickers_of(face)].iter().zip(entry.face(face)) {
                        repaired.0[usize::from(to)] = color;
                    }
                }
            }
            EntryMistake::ExchangedFaces { faces: [one, other], centers } => {
                let places = size.stickers_of(one).zip(size.stickers_of(other));
                for (here, there) in places.filter(|&(here, _)| centers || here != one.center()) {
                    repaired.0.swap(here, there);
                }
            }
        }
        repaired
    }

    /// Lower for a likelier mistake.
    fn rarity(&self) -> usize {
        match *self {
            EntryMistake::WrongSticker { .. } => 0,
            EntryMistake::TurnedFaces { quarters } => {
                match quarters.iter().filter(|&&turns| turns > 0).count() {
                    1 => 1,
                    several => 3 + several,
                }
            }
            EntryMistake::SwappedStickers { size, stickers: [one, other] }
                if size.face_of(one.into()) == size.face_of(other.into()) =>
            {
                2
            }
            EntryMistake::ExchangedFaces { .. } => 3,
            EntryMistake::SwappedStickers { .. } => 4,
        }
    }
}

/// Every legal cube that is one mistake away from `entry`, the likeliest first; none if `entry` is legal.
///
/// If the only fault is a twist, a flip or parity, no swap of stickers is offered. A dozen swaps would fix it equally
/// well, and offering one would point at a piece that may be right.
pub fn repairs(entry: &Stickers) -> Vec<Repair> {
    let faults = faults(entry);
    if faults.is_empty() {
        return Vec::new();
    }
    let (size, mut mistakes) = (entry.size(), Vec::new());
    let entered = |at: u8| entry.0[usize::from(at)];
    if faults.iter().any(|fault| matches!(fault, Fault::ColorCount { .. })) {
        for sticker in 0..size.stickers() as u8 {
            mistakes.extend(Face::ALL.map(|to| EntryMistake::WrongSticker {
                size,
                sticker,
                from: entered(sticker),
                to,
            }));
        }
        // The other mistakes only move stickers, so they cannot fix a wrong count.
        return legal_repairs(entry, mistakes);
    }
    if !matches!(faults[0], Fault::Twist { .. } | Fault::Flip | Fault::Parity) {
        let swaps = pairs(size.stickers() as u8).filter(|&[one, other]| entered(one) != entered(other));
        mistakes.extend(swaps.map(|stickers| EntryMistake::SwappedStickers { size, stickers }));
    }
    for faces in pairs(6).map(|pair| pair.map(|face| Face::ALL[usize::from(face)])) {
        mistakes.push(EntryMistake::ExchangedFaces { faces, centers: true });
        mistakes.extend(size.has_centers().then_some(EntryMistake::ExchangedFaces { faces, centers: false }));
    }
    mistakes.extend(face_rotations(entry));
    legal_repairs(entry, mistakes)
}

fn pairs(count: u8) -> impl Iterator<Item = [u8; 2]> {
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| [one, other]))
}

/// Every combination of face rotations, except those that a face's symmetry makes redundant.
fn face_rotations(entry: &Stickers) -> impl Iterator<Item = EntryMistake> {
    let periods: [u8; 6] = std::array::from_fn(|face| {
        let turned = |turns| EntryMistake::TurnedFaces {
            quarters: std::array::from_fn(|at| if at == face { turns } else { 0 }),
        };
        [1, 2].into_iter().find(|&turns| turned(turns).undo(entry) == *entry).unwrap_or(4)
    });
    let all = (1..1 << 12).map(|digits: u16| std::array::from_fn(|face| (digits >> (2 * face) & 3) as u8));
    all.filter(move |quarters: &[u8; 6]| quarters.iter().zip(periods).all(|(&turns, period)| turns < period))
        .map(|quarters| EntryMistake::TurnedFaces { quarters })
}

fn legal_repairs(entry: &Stickers, mistakes: Vec<EntryMistake>) -> Vec<Repair> {
    let mut repairs: Vec<Repair> = Vec::new();
    for mistake in mistakes {
        let stickers = mistake.undo(entry);
        if !has_distinct_pieces(&stickers)
            || stickers.relettered().is_none_or(|lettered| !faults(&lettered).is_empty())
        {
            continue;
        }
        let index = repairs.partition_point(|repair| repair.mistake.rarity() <= mistake.rarity());
        if repairs[..index].iter().all(|likelier| likelier.stickers != stickers) {
            repairs.retain(|rarer| rarer.stickers != stickers);
            repairs.insert(index, Repair { mistake, stickers });
        }
    }
    repairs
}

/// Whether the slots of one kind all show different pieces, in whatever scheme. It quickly rejects most of the thousands
/// of candidates.
fn has_distinct_pieces(stickers: &Stickers) -> bool {
    let color = |at: &u8| stickers.0[usize::from(*at)].index();
    let color_set = |slot: &[u8]| slot.iter().fold(0, |set, at| set ^ 1 << color(at));
    let mut seen = 0u64;
    let mut is_new = |piece: usize| {
        seen ^= 1 << piece;
        seen >> piece & 1 == 1
    };
    match stickers.size() {
        size if size.has_centers() => {
            EDGES.stickers.iter().map(|slot| color_set(slot)).all(|set| set != 0 && is_new(set))
        }
        Size::Four => WINGS.stickers.iter().all(|[first, second]| is_new(color(first) * 6 + color(second))),
        size => corners(size)
            .stickers
            .iter()
            .map(|slot| color_set(slot))
            .all(|set| set.count_ones() == 3 && is_new(set)),
    }
}
