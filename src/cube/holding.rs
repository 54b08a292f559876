//! Rotates the whole cube to a given orientation. Two cubes can be compared only in the same orientation.

use super::geometry::Permutation;
use super::{Face, Layers, Move, Turn};

/// Where each sticker goes when the whole cube is turned so that the face `up` is on top and `front` is in front.
/// `None` if the two are not neighbours.
pub fn holding(up: Face, front: Face) -> Option<Permutation> {
    let turned = |places: Permutation, face: Face| {
        let step = Move::new(Turn::new(face, 1), Layers::Whole).permutation();
        places.map(|place| step[usize::from(place)])
    };
    let brings =
        |places: &Permutation, face: Face, to: Face| usize::from(places[face.center()]) == to.center();
    let mut places: Permutation = std::array::from_fn(|sticker| sticker as u8);
    // Tipping forwards and sideways in turn brings each of the six faces to the top.
    for tip in [Face::R, Face::F].repeat(3) {
        for _ in 0..4 {
            if brings(&places, up, Face::U) && brings(&places, front, Face::F) {
                return Some(places);
            }
            places = turned(places, Face::U);
        }
        places = turned(places, tip);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Stickers;

    #[test]
    fn any_two_adjacent_faces_can_be_held_on_top_and_in_front() {
        let mut count = 0;
        for (up, front) in Face::ALL.into_iter().flat_map(|up| Face::ALL.map(|front| (up, front))) {
            let Some(places) = holding(up, front) else { continue };
            let held = Stickers::solved().permuted(&places);
            assert_eq!([held.0[Face::U.center()], held.0[Face::F.center()]], [up, front]);
            assert_eq!(held.relettered(), Some(Stickers::solved()));
            count += 1;
        }
        assert_eq!(count, 24);
    }
}
