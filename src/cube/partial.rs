//! The stickers of a partly painted cube that are wrong however the rest is painted.

use super::Face;
use super::pieces::{CORNERS, EDGES, Slots};

/// The stickers, in order, of each fully painted corner or edge that no cube has, or that is there more than once.
///
/// The centres may have any six different letters. Only they tell which pieces are real, so without them nothing
/// is reported.
pub fn impossible_stickers(partial: &[Option<Face>; 54]) -> Vec<u8> {
    let centers = Face::ALL.map(|face| partial[face.center()]);
    if Face::ALL.iter().any(|&color| !centers.contains(&Some(color))) {
        return Vec::new();
    }
    let mut wrong = [false; 54];
    mark(&CORNERS, partial, &centers, &mut wrong);
    mark(&EDGES, partial, &centers, &mut wrong);
    (0..54).filter(|&at| wrong[usize::from(at)]).collect()
}

fn mark<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    partial: &[Option<Face>; 54],
    centers: &[Option<Face>; 6],
    wrong: &mut [bool; 54],
) {
    let seen = slots.stickers.map(|slot| slot.map(|at| partial[usize::from(at)]));
    let homes = seen.map(|colors| {
        let piece =
            slots.placements().find(|&piece| slots.colors(piece).map(|own| centers[own.index()]) == colors);
        piece.map(|piece| piece.home)
    });
    for slot in (0..N).filter(|&slot| !seen[slot].contains(&None)) {
        if homes[slot].is_none() || homes.iter().filter(|&&home| home == homes[slot]).count() > 1 {
            for at in slots.stickers[slot] {
                wrong[usize::from(at)] = true;
            }
        }
    }
}
