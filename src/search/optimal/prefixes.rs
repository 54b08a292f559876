//! Splits a depth into branches, each with its own prefix of turns. The split depends only on the question and not on
//! the tables, so a checkpoint's branch numbers mean the same in every search.

use arrayvec::ArrayVec;

use crate::cube::{Symmetry, Turn};
use crate::search::Question;
use crate::search::packed::{Group, PackedCube};
use crate::search::turn_set::TurnSet;

const MAX_PREFIX_TURNS: usize = 3;

/// The number of canonical sequences of `MAX_PREFIX_TURNS` turns.
pub const MAX_BRANCHES: usize = 3240;

/// The first turns of a branch, and the turns that may come next.
pub type Prefix = (ArrayVec<Turn, MAX_PREFIX_TURNS>, TurnSet);

/// The prefixes for one depth. A depth that takes the small tables over a millisecond is split by two turns, because
/// stopping loses the current branch. It is split by three once it takes minutes, or if symmetry leaves few branches.
pub fn prefixes(group: &Group, question: &Question, depth: u8) -> Vec<Prefix> {
    let metric = question.metric;
    if depth < metric.pick(10, 12) {
        return vec![(ArrayVec::new(), TurnSet::ALL)];
    }
    let finer_from =
        if self_symmetries(group, question).len() > 2 { metric.pick(14, 15) } else { metric.pick(18, 19) };
    prefixes_of_length(group, question, if depth < finer_from { 2 } else { MAX_PREFIX_TURNS })
}

/// The symmetries that leave both the cube and the allowed turns unchanged.
fn self_symmetries(group: &Group, question: &Question) -> Vec<Symmetry> {
    let (cube, turns) = (PackedCube::from(question.cube()), question.faces.turns());
    Symmetry::first(Symmetry::COUNT)
        .filter(|&each| group.conjugate(&cube, each) == cube && turns.conjugate(each) == turns)
        .collect()
}

/// The canonical sequences of `count` turns, except those that a symmetry of the cube maps to an earlier one.
fn prefixes_of_length(group: &Group, question: &Question, count: usize) -> Vec<Prefix> {
    let mut prefixes = vec![(ArrayVec::new(), TurnSet::ALL)];
    for _ in 0..count {
        let extend = |(turns, next): Prefix| {
            (next & question.faces.turns())
                .map(move |turn| (turns.iter().copied().chain([turn]).collect(), TurnSet::after(turn)))
        };
        prefixes = prefixes.into_iter().flat_map(extend).collect();
    }
    let (symmetries, start) = (self_symmetries(group, question), PackedCube::from(question.cube()));
    if symmetries.len() > 1 {
        // A sorted list, because a hash set would add a kilobyte to the light module.
        let mut seen = Vec::new();
        prefixes.retain_mut(|(turns, next)| {
            // This prefix also stands for its mirror images, where two opposite faces may come in the other order. So
            // allow the opposite face next.
            let last = turns[count - 1].face();
            let pairs_up = turns[count - 2].face() == last.opposite();
            *next = TurnSet::ALL - if pairs_up { TurnSet::axis(last) } else { TurnSet::face(last) };
            let reached = turns.iter().fold(start, |cube, &turn| cube.then(group.turn(turn)));
            let least = symmetries.iter().map(|&each| group.conjugate(&reached, each).words()).min();
            let Err(at) = seen.binary_search(&least) else { return false };
            seen.insert(at, least);
            true
        });
    }
    prefixes
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use xxhash_rust::xxh64::xxh64;

    use super::*;
    use crate::cube::{Cube, Face};
    use crate::read::read_legal;
    use crate::search::checkpoint::SEARCH_REVISION;
    use crate::search::{Faces, Metric};

    /// Cubes with 1, 2, 16 and all 48 symmetries.
    const CUBES: [(&str, usize); 4] = [
        ("R U F' D2", 1),
        ("R2 U2", 2),
        ("U2 D2", 16),
        ("R L U2 F U' D F2 R2 B2 L U2 F' B' U R2 D F2 U R2 U", 48),
    ];

    fn question(text: &str, metric: Metric) -> Question {
        Question::new(&read_legal(text, None).unwrap(), &Cube::solved(), metric)
    }

    /// Sorted so that of two opposite faces in a row U, R or F comes first.
    fn canonical(mut turns: Vec<Turn>) -> Vec<Turn> {
        for at in 1..turns.len() {
            if turns[at].face() == turns[at - 1].face().opposite() && turns[at] < turns[at - 1] {
                turns.swap(at - 1, at);
            }
        }
        turns
    }

    fn extended(prefixes: &[Prefix]) -> Vec<Vec<Turn>> {
        let extend =
            |(turns, next): &Prefix| next.map(|turn| [&turns[..], &[turn]].concat()).collect::<Vec<_>>();
        prefixes.iter().flat_map(extend).collect()
    }

    #[test]
    fn branches_cover_every_canonical_sequence_once_up_to_symmetry() {
        let group = Group::new();
        for ((text, symmetry_count), count) in CUBES.into_iter().flat_map(|cube| [(cube, 2), (cube, 3)]) {
            let cube = question(text, Metric::Htm);
            let (symmetries, prefixes) =
                (self_symmetries(&group, &cube), prefixes_of_length(&group, &cube, count));
            assert_eq!(symmetries.len(), symmetry_count, "{text}");
            let images = |turns: &Vec<Turn>| -> HashSet<Vec<Turn>> {
                symmetries
                    .iter()
                    .map(|each| canonical(turns.iter().map(|&turn| each.turn(turn)).collect()))
                    .collect()
            };
            // The published counts of canonical sequences of 2, 3 and 4 turns.
            let published = |turns: usize| [243, MAX_BRANCHES, 43_254][turns - 2];
            let orbits: Vec<_> = prefixes.iter().flat_map(|(turns, _)| images(&turns.to_vec())).collect();
            assert_eq!(orbits.len(), published(count), "{text}");
            assert_eq!(orbits.iter().collect::<HashSet<_>>().len(), published(count), "{text}");
            // Extend by one turn, to check that the turns allowed after a prefix miss no sequence.
            let continued: HashSet<_> = extended(&prefixes).iter().flat_map(images).collect();
            assert!(
                continued
                    .iter()
                    .all(|turns| turns.windows(2).all(|two| TurnSet::after(two[0]).contains(two[1])))
            );
            assert_eq!(continued.len(), published(count + 1), "{text}");
        }
    }

    #[test]
    fn branches_of_five_faces_cover_their_sequences_and_no_others() {
        let group = Group::new();
        for ((text, _), face) in CUBES.into_iter().flat_map(|cube| Face::ALL.map(|face| (cube, face))) {
            let five = question(text, Metric::Htm).with_faces(Faces::without(face));
            let sequences = |question: &Question| -> HashSet<Vec<Turn>> {
                let symmetries = self_symmetries(&group, question);
                let images = |turns: Vec<Turn>| -> Vec<_> {
                    symmetries
                        .iter()
                        .map(|each| canonical(turns.iter().map(|&turn| each.turn(turn)).collect()))
                        .collect()
                };
                let is_allowed = |turns: &Vec<Turn>| turns[2].face() != face;
                extended(&prefixes_of_length(&group, question, 2))
                    .into_iter()
                    .filter(is_allowed)
                    .flat_map(images)
                    .collect()
            };
            let mut expected: HashSet<Vec<Turn>> = sequences(&question(CUBES[0].0, Metric::Htm));
            expected.retain(|turns| turns.iter().all(|turn| turn.face() != face));
            assert_eq!(sequences(&five), expected, "{text} without {face:?}");
        }
    }

    /// A checkpoint lists branches by number, so renumbering them would rule out sequences that were never searched.
    #[test]
    fn the_split_changes_only_with_the_search_revision() {
        let (group, mut all) = (Group::new(), Vec::new());
        for ((text, _), metric) in CUBES.into_iter().flat_map(|cube| Metric::ALL.map(|metric| (cube, metric)))
        {
            for depth in 0..=20 {
                for (turns, next) in prefixes(&group, &question(text, metric), depth) {
                    all.extend(turns.iter().map(|turn| turn.index() as u8).chain(next.0.to_le_bytes()));
                }
            }
        }
        assert_eq!((SEARCH_REVISION, xxh64(&all, 0)), (1, 4_897_126_078_863_314_968));
    }
}
