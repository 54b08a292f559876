//! The stickers of a partly painted cube that can have only one colour.
//!
//! This is dynamic programming over the slots in order. Its state is the set of pieces used, the sum of their
//! orientations and the permutation's parity. There are few enough states to visit them all.

use super::pieces::{CORNERS, EDGES, Piece, Slots};
use super::{Face, PerSticker};

/// `partial` with every sticker filled in that has the same colour on all the legal cubes that fit it.
///
/// The centres may have any six different letters. If one is missing, or no legal cube fits, nothing is added. Nor is
/// anything added to a cube without fixed centres.
pub fn forced_stickers(partial: &PerSticker<Option<Face>>) -> PerSticker<Option<Face>> {
    if !partial.size().has_centers() {
        return *partial;
    }
    let centers = Face::ALL.map(|face| partial[face.center()]);
    if Face::ALL.iter().any(|&color| !centers.contains(&Some(color))) {
        return *partial;
    }
    let corners = Fillings::new(&CORNERS, partial, &centers);
    let edges = Fillings::new(&EDGES, partial, &centers);
    let parities = corners.completable[0] & edges.completable[0] & (state(0, 0) | state(0, 1));
    let mut possible = [0u8; 54];
    corners.mark_colors(parities, &mut possible);
    edges.mark_colors(parities, &mut possible);
    PerSticker::from_fn(partial.size(), |at| match possible[at] {
        colors if colors.is_power_of_two() => centers[colors.trailing_zeros() as usize],
        _ => partial[at],
    })
}

/// The bit for an orientation sum and a parity, in a set of such states.
const fn state(orientation_sum: usize, parity: usize) -> u8 {
    1 << (2 * orientation_sum + parity)
}

/// The ways to fill one kind of slot.
struct Fillings<'a, const N: usize, const K: usize> {
    slots: &'a Slots<N, K>,
    /// For each slot, the pieces that agree with its painted stickers.
    fitting: [Vec<Piece>; N],
    /// For each set of used pieces, the states from which the remaining slots can be filled to give a legal cube.
    completable: Vec<u8>,
}

impl<'a, const N: usize, const K: usize> Fillings<'a, N, K> {
    fn new(slots: &'a Slots<N, K>, partial: &[Option<Face>], centers: &[Option<Face>; 6]) -> Self {
        let fitting = slots.stickers.map(|slot| {
            let fits = |&piece: &Piece| {
                let painted = slot.iter().map(|&at| partial[usize::from(at)]);
                painted
                    .zip(slots.colors(piece))
                    .all(|(seen, color)| seen.is_none() || seen == centers[color.index()])
            };
            slots.placements().filter(fits).collect()
        });
        let mut fillings = Fillings { slots, fitting, completable: vec![0; 1 << N] };
        fillings.completable[(1 << N) - 1] = state(0, 0);
        for used in (0..(1 << N) - 1).rev() {
            let before = |(piece, next): (Piece, usize)| {
                Self::after_placing(
                    fillings.completable[next],
                    K - usize::from(piece.orientation),
                    used,
                    piece,
                )
            };
            fillings.completable[used] = fillings.choices(used).map(before).fold(0, |all, some| all | some);
        }
        fillings
    }

    /// Each unused piece that fits the next slot, and the set of pieces used with it.
    fn choices(&self, used: usize) -> impl Iterator<Item = (Piece, usize)> {
        let fitting = self.fitting[used.count_ones() as usize].iter();
        fitting.map(move |&piece| (piece, used | 1 << piece.home)).filter(move |&(_, next)| next != used)
    }

    /// Adds `turn` to each state's orientation sum, and flips its parity if placing `piece` after `used` is odd.
    fn after_placing(states: u8, turn: usize, used: usize, piece: Piece) -> u8 {
        let states = u16::from(states);
        let turned = ((states << (2 * turn) | states >> (2 * (K - turn))) & ((1 << (2 * K)) - 1)) as u8;
        let is_odd = (used >> piece.home).count_ones() % 2 == 1;
        if is_odd { (turned & 0b010101) << 1 | (turned & 0b101010) >> 1 } else { turned }
    }

    /// Marks in `possible` each colour that a sticker has in some legal filling that begins in one of the states
    /// `starts`.
    fn mark_colors(&self, starts: u8, possible: &mut [u8; 54]) {
        let mut reached = vec![0; 1 << N];
        reached[0] = starts;
        for used in 0..(1 << N) - 1 {
            if reached[used] == 0 {
                continue;
            }
            for (piece, next) in self.choices(used) {
                let states = Self::after_placing(reached[used], piece.orientation.into(), used, piece)
                    & self.completable[next];
                if states != 0 {
                    reached[next] |= states;
                    let slot = self.slots.stickers[used.count_ones() as usize];
                    for (at, color) in slot.into_iter().zip(self.slots.colors(piece)) {
                        possible[usize::from(at)] |= 1 << color.index();
                    }
                }
            }
        }
    }
}
