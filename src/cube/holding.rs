//! Rotates the whole cube to a given orientation. Two cubes can be compared only in the same orientation.

use super::geometry::{self, Permutation};
use super::{Face, Layers, Move, Size, Stickers, Turn};

/// The index that each sticker moves to when the whole cube is turned so that the face `up` is on top and `front` is in front.
/// `None` if the two are not neighbours.
pub fn holding(size: Size, up: Face, front: Face) -> Option<Permutation> {
    let rotated = |positions: Permutation, face: Face| {
        let step = Move::new(Turn::new(face, 1), Layers::Whole).permutation(size);
        positions.map(|position| step[usize::from(position)])
    };
    let brings = |positions: &Permutation, face: Face, to: Face| {
        size.face_of(positions[size.stickers_of(face).start].into()) == to
    };
    let mut positions = geometry::identity(size);
    // Tipping forwards and sideways in turn brings each of the six faces to the top.
    for tip in [Face::R, Face::F].repeat(3) {
        for _ in 0..4 {
            if brings(&positions, up, Face::U) && brings(&positions, front, Face::F) {
                return Some(positions);
            }
            positions = rotated(positions, Face::U);
        }
        positions = rotated(positions, tip);
    }
    None
}

/// All 24 ways to hold a cube, as [`holding`] gives them.
pub(crate) fn holdings(size: Size) -> Vec<Permutation> {
    Face::ALL.into_iter().flat_map(|up| Face::ALL.map(|front| holding(size, up, front))).flatten().collect()
}

impl Stickers {
    /// Whether there are fixed centres, and some way of holding the cube puts each on the face of its letter.
    pub(crate) fn has_rotated_centers(&self) -> bool {
        let center = |face: Face| self.0[face.center()];
        self.size().has_centers()
            && holding(self.size(), center(Face::U), center(Face::F)).is_some_and(|rotation| {
                Face::ALL.iter().all(|face| self.0[usize::from(rotation[face.center()])] == *face)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_adjacent_faces_can_be_held_on_top_and_in_front() {
        let mut count = 0;
        for (up, front) in Face::ALL.into_iter().flat_map(|up| Face::ALL.map(|front| (up, front))) {
            let Some(positions) = holding(Size::Three, up, front) else { continue };
            let held = Stickers::solved().permuted(&positions);
            assert_eq!([held.0[Face::U.center()], held.0[Face::F.center()]], [up, front]);
            assert_eq!(held.relettered(), Some(Stickers::solved()));
            count += 1;
        }
        assert_eq!(count, 24);
    }
}
