//! Whether the allowed moves can bring a cube to the goal at all, and if not, why.

use super::labels::{self, CLASS, Labels};
use super::{Cache, Error, MoveSet, Obstacle, Options};
use crate::cube::Size;

/// The labels of the goal in each orientation that the moves may be able to reach from `start`.
///
/// # Errors
/// [`Error::Unreachable`] if it is proved that there is none.
pub fn goals(
    start: &Labels,
    solved: &Labels,
    options: &Options,
    cache: &mut Cache,
) -> Result<Vec<Labels>, Error> {
    let moves = options.moves;
    let mut goals: Vec<Labels> =
        options.mask.goal_orientations().iter().map(|hold| hold.rotated(solved)).collect();
    if goals.len() > 1 {
        // The centres start at home, so the first orientation always remains.
        goals.retain(|goal| centers_reach(start, goal, moves, cache));
    }
    // Five faces solve every cube, but only to the colours of its centres.
    if goals.len() == 1 && moves.solves_all() && options.colors().is_same(&options.hold) {
        return Ok(goals);
    }
    let whole = cache.chain(moves, &Part::Whole.base(solved));
    let outcomes: Vec<Option<bool>> = goals.iter().map(|goal| whole.reaches(start, goal)).collect();
    let possible = goals.iter().zip(&outcomes).filter(|(_, outcome)| **outcome != Some(false));
    let possible: Vec<Labels> = possible.map(|(goal, _)| *goal).collect();
    if outcomes.contains(&Some(true)) {
        return Ok(possible);
    }
    // Each part has fewer cases than the whole cube, so checking it may succeed where that check gave up.
    let obstacles = goals.iter().map(|goal| obstacle(start, goal, moves, cache));
    let (reason, slot) = match obstacles.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
        Some(found) if found.0 != Obstacle::NotTogether || possible.is_empty() => found,
        _ => return Ok(possible),
    };
    Err(Error::Unreachable {
        reason,
        moves: moves.generators().map(|each| each.to_string()).collect(),
        faces: slot.iter().map(|&position| Size::Three.face_of(position.into())).collect(),
        stickers: slot.iter().map(|&position| options.hold.source(position)).collect(),
    })
}

/// Whether the moves can bring the centres of `start` to those of `goal`.
pub fn centers_reach(start: &Labels, goal: &Labels, moves: MoveSet, cache: &mut Cache) -> bool {
    let centers = Part::Pieces(1);
    cache.chain(moves, &centers.base(goal)).reaches(start, goal) != Some(false)
}

/// The first part of the cube that cannot be solved, with its stickers if it is one piece.
fn obstacle(start: &Labels, goal: &Labels, moves: MoveSet, cache: &mut Cache) -> (Obstacle, &'static [u8]) {
    if !centers_reach(start, goal, moves, cache) {
        return (Obstacle::CenterPlaces, &[]);
    }
    let is_stuck = |slot: &&[u8]| {
        let position = usize::from(slot[0]);
        slot.len() > 1
            && start[position] != goal[position]
            && !moves.generators().any(|each| each.carries(Size::Three, position))
    };
    if let Some(slot) = labels::slots().find(is_stuck) {
        return (Obstacle::UnmovedPiece, slot);
    }
    let parts = [
        (Obstacle::CornerPlaces, Part::Places(3)),
        (Obstacle::EdgePlaces, Part::Places(2)),
        (Obstacle::CornerTwists, Part::Pieces(3)),
        (Obstacle::EdgeFlips, Part::Pieces(2)),
    ];
    let blocked = parts.into_iter().find(|(_, part)| {
        cache.chain(moves, &part.base(goal)).reaches(&part.of(start), &part.of(goal)) == Some(false)
    });
    (blocked.map_or(Obstacle::NotTogether, |(obstacle, _)| obstacle), &[])
}

/// A part of the cube. The number is a kind of piece, given by how many stickers it has.
#[derive(Clone, Copy)]
enum Part {
    Whole,
    /// One kind of piece.
    Pieces(usize),
    /// One kind of piece, ignoring orientation.
    Places(usize),
}

impl Part {
    fn slots(self) -> impl Iterator<Item = &'static [u8]> + Clone {
        labels::slots().filter(move |slot| match self {
            Part::Whole => true,
            Part::Pieces(kind) | Part::Places(kind) => slot.len() == kind,
        })
    }

    /// The labels with everything outside this part set to 0.
    fn of(self, labels: &Labels) -> Labels {
        let (mut seen, bits) = ([0; 54], if matches!(self, Part::Places(_)) { CLASS } else { u8::MAX });
        for &position in self.slots().flatten() {
            seen[usize::from(position)] = labels[usize::from(position)] & bits;
        }
        seen
    }

    /// One position for each slot. The slots with the fewest candidates come first, so that dead ends are found early.
    fn base(self, goal: &Labels) -> Vec<u8> {
        let mut label_counts = [[0u8; 256]; 3];
        for slot in self.slots() {
            slot.iter().for_each(|&position| {
                label_counts[slot.len() - 1][usize::from(goal[usize::from(position)])] += 1
            });
        }
        let choices = |slot: &[u8]| label_counts[slot.len() - 1][usize::from(goal[usize::from(slot[0])])];
        let mut base = Vec::new();
        for slot in self.slots() {
            base.insert(
                base.partition_point(|&(earlier, _)| earlier <= choices(slot)),
                (choices(slot), slot[0]),
            );
        }
        base.into_iter().map(|(_, position)| position).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::cube::{Cube, Move};
    use crate::search::masks::Mask;

    /// If reachability were left undecided, a search could run until its time limit for nothing.
    #[test]
    fn reachability_is_always_decided() {
        let layers = ["U", "R", "F", "D", "L", "U2", "R2", "F2", "D2", "L2", "B2", "M", "E", "S2", "Rw"];
        let (mut rng, mut cache, mut undecided) =
            (Xoshiro256PlusPlus::seed_from_u64(2), Cache::default(), Vec::new());
        for round in 0..600 {
            let size = rng.random_range(2..7);
            let moves: MoveSet =
                layers.sample(&mut rng, size).copied().collect::<Vec<_>>().join(" ").parse().unwrap();
            let marked = rng.random_range(0.05..0.6);
            let painted = std::array::from_fn(|_| if rng.random_bool(marked) { b'a' } else { b'-' });
            let named = Mask::NAMED.choose(&mut rng).unwrap().0.parse().unwrap();
            let mask = if round % 2 == 0 { named } else { Mask::from_symbols(painted) };
            let faces: Vec<Move> = Move::all(Size::Three).take(18).collect();
            let length = *[1, 2, 30].choose(&mut rng).unwrap();
            let cube: Cube = (0..length).map(|_| faces.choose(&mut rng).unwrap().turn()).collect();
            let (solved, options) = (mask.labels(), Options { mask, moves, ..Options::default() });
            let start = labels::carried(&cube, &solved);
            if let Ok(goals) = goals(&start, &solved, &options, &mut cache) {
                let whole = cache.chain(moves, &Part::Whole.base(&solved));
                if !goals.iter().any(|goal| whole.reaches(&start, goal) == Some(true)) {
                    undecided.push(format!("{round} {moves} {marked}"));
                }
            }
        }
        assert_eq!(undecided, [""; 0]);
    }
}
