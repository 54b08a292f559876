//! Searches for the sets of deviations that give the faces that were seen.
//!
//! It tries none, one, two and then three, and stops one past the fewest that fit. That extra one is what `certain`
//! rests on: the likeliest rival of a cube is the same cube with a further deviation that the seen faces do not show.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::deviation::Deviation;
use super::face_filter::{BLOCK, KeySources};
use super::limits::Limits;
use super::seen::{SeenFace, SeenFaces};
use crate::cube::{Stickers, Turn};

/// The chance of 0 to 4 deviations. It falls slowly, so that `certain` also holds for someone who makes many.
const COUNT_CHANCES: [f64; 5] = [0.15, 0.3, 0.22, 0.15, 0.1];
/// The chance that a sticker is read as one particular other colour.
const MISREAD_CHANCE: f64 = 0.002;
/// The chance of one particular face turn after the last move, as when someone tries to mend the cube.
const STRAY_TURN_CHANCE: f64 = 0.002;

/// Two deviations are sought among the last so many: those of about 250 moves.
const PAIR_WINDOW: usize = 10_500;
/// A number of deviations is left unsearched if it leads to more cubes to compare, or more that fit, than this.
const MAX_COMPARISONS: usize = 2_000_000;
const MAX_FITS: usize = 50_000;
/// How many of the likeliest explanations are tried with one more deviation, inside the windows or not.
const EXTENDED: usize = 12;

/// A way that the cube could have come to show the seen faces.
#[derive(Clone)]
pub struct Explanation {
    /// Indices of deviations, rising.
    pub deviations: Vec<usize>,
    /// The cube, held as the moves leave it.
    pub cube: Stickers,
    /// The chance of this happening and of the faces being read as they were.
    pub chance: f64,
    /// False if it also needs a misread sticker or a stray turn. It is then a reason for doubt, but no candidate.
    pub is_exact: bool,
}

pub struct Search<'a> {
    /// The cube if nothing went wrong.
    meant: Stickers,
    deviations: &'a [Deviation],
    seen: &'a SeenFaces,
    /// The seen faces, with those first that rule out most.
    by_strength: Vec<&'a SeenFace>,
    key_sources: KeySources,
}

/// The search for one number of deviations.
struct Level {
    count: usize,
    /// Whether one sticker may be misread. That needs two seen faces or more.
    may_misread: bool,
    chosen: Vec<usize>,
    comparisons: usize,
    found: Vec<Explanation>,
}

impl<'a> Search<'a> {
    pub fn new(meant: Stickers, deviations: &'a [Deviation], seen: &'a SeenFaces) -> Search<'a> {
        let mut by_strength = Vec::from_iter(&seen.faces);
        // Most explanations leave much of the cube as it was meant to be.
        by_strength.sort_by_key(|face| Reverse(face.differences(&meant)));
        Search {
            meant,
            deviations,
            seen,
            by_strength,
            key_sources: KeySources::new(meant.size(), deviations),
        }
    }

    pub fn explanations(&self) -> Vec<Explanation> {
        let mut found = Vec::from_iter(self.explain(&[], 1));
        found.extend((0..self.deviations.len()).filter_map(|index| self.explain(&[index], 1)));
        if self.seen.count() == 0 {
            return found;
        }
        // Faces too few to be certain get only the search that choosing the next one needs.
        let limits = Limits::of(self.meant.size());
        let may_be_certain = self.seen.count() >= limits.least_faces;
        let one_is_enough = found.iter().any(|each| each.is_exact);
        found.extend(self.level(2, PAIR_WINDOW, may_be_certain));
        if may_be_certain && !one_is_enough {
            found.extend(self.level(3, limits.triple_window, false));
        }
        self.extend_likeliest(&mut found);
        found
    }

    /// The explanation by these deviations, if they give the seen faces.
    fn explain(&self, chosen: &[usize], most_misread: u8) -> Option<Explanation> {
        let cube =
            chosen.iter().fold(self.meant, |cube, &index| cube.permuted(&self.deviations[index].effect));
        self.seen.misread(&cube, most_misread).map(|misread| self.explanation(chosen, cube, misread))
    }

    fn explanation(&self, chosen: &[usize], cube: Stickers, misread: u8) -> Explanation {
        // The factors `1..` count the orders in which the same deviations can be drawn.
        let each =
            chosen.iter().zip(1..).map(|(&index, order)| self.deviations[index].chance * f64::from(order));
        let chance =
            COUNT_CHANCES[chosen.len()] * each.product::<f64>() * MISREAD_CHANCE.powi(misread.into());
        Explanation { deviations: chosen.to_vec(), cube, chance, is_exact: misread == 0 }
    }

    /// The explanations by exactly `count` of the last `window` deviations, or none if there are too many.
    fn level(&self, count: usize, window: usize, may_misread: bool) -> Vec<Explanation> {
        let mut level = Level { count, may_misread, chosen: Vec::new(), comparisons: 0, found: Vec::new() };
        let is_complete = self.descend(&mut level, &self.meant, self.deviations.len().saturating_sub(window));
        if is_complete { level.found } else { Vec::new() }
    }

    /// Tries the deviations from `first` on. Returns false once the level is past its limits.
    fn descend(&self, level: &mut Level, cube: &Stickers, first: usize) -> bool {
        if level.chosen.len() + 1 == level.count {
            self.finish(level, cube, first);
            return level.comparisons <= MAX_COMPARISONS && level.found.len() <= MAX_FITS;
        }
        (first..self.deviations.len()).all(|index| {
            let Deviation { effect, first_later, .. } = &self.deviations[index];
            *first_later >= self.deviations.len() || {
                level.chosen.push(index);
                let is_complete = self.descend(level, &cube.permuted(effect), *first_later);
                level.chosen.pop();
                is_complete
            }
        })
    }

    /// Tries each last deviation. It builds a cube only if the key stickers of two faces allow it. [`Search::explain`] is the
    /// plain form.
    fn finish(&self, level: &mut Level, cube: &Stickers, first: usize) {
        let faces = [self.by_strength[0], self.by_strength.get(1).unwrap_or(&self.by_strength[0])];
        let [one, other] = self.key_sources.filters(cube, faces);
        let mut from_first = u64::MAX << (first % BLOCK);
        for block in first / BLOCK..self.deviations.len().div_ceil(BLOCK) {
            let mut allowed = std::mem::replace(&mut from_first, u64::MAX);
            if level.may_misread {
                let (one, other) = (one.matches(block), other.matches(block));
                allowed &= (one.all & other.at_least_three) | (one.at_least_three & other.all);
            } else {
                allowed &= one.matches(block).all;
                if allowed != 0 {
                    allowed &= other.matches(block).all;
                }
            }
            while allowed != 0 {
                self.compare(level, cube, BLOCK * block + allowed.trailing_zeros() as usize);
                allowed &= allowed - 1;
            }
        }
    }

    fn compare(&self, level: &mut Level, cube: &Stickers, last: usize) {
        level.comparisons += 1;
        let cube = cube.permuted(&self.deviations[last].effect);
        if let Some(misread) = self.seen.misread(&cube, level.may_misread.into()) {
            level.found.push(self.explanation(&[&level.chosen[..], &[last]].concat(), cube, misread));
        }
    }

    /// Adds the rivals that the levels may have missed: a likely explanation with one more deviation or turn.
    fn extend_likeliest(&self, found: &mut Vec<Explanation>) {
        found.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        let mut known = BTreeSet::from_iter(found.iter().map(|each| each.deviations.clone()));
        let likeliest = found[..found.len().min(EXTENDED)].to_vec();
        let mut chosen = Vec::new();
        for base in likeliest {
            for index in 0..self.deviations.len() {
                chosen.clone_from(&base.deviations);
                chosen.insert(chosen.partition_point(|&earlier| earlier < index), index);
                if chosen.windows(2).all(|pair| self.deviations[pair[0]].first_later <= pair[1]) {
                    found.extend(self.explain(&chosen, 1).filter(|_| known.insert(chosen.clone())));
                }
            }
            let turned = Turn::all().map(|turn| base.cube.after(turn));
            found.extend(turned.filter(|cube| self.seen.misread(cube, 0).is_some()).map(|cube| {
                Explanation { cube, chance: base.chance * STRAY_TURN_CHANCE, is_exact: false, ..base.clone() }
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Size, read_moves};
    use crate::locate::deviation::deviations;

    #[test]
    fn a_level_finds_what_trying_every_pair_finds() {
        assert_finds_every_pair(Size::Two, "R y U2 F' D", "R' y U2 F' D2");
        assert_finds_every_pair(Size::Three, "R y U2 M F' Rw D", "R' y U2 M F' Rw D2");
        assert_finds_every_pair(Size::Four, "Rw y U2 F' Uw D", "R y U2 F' Uw D2");
    }

    fn assert_finds_every_pair(size: Size, meant: &str, done: &str) {
        let after = |moves| {
            read_moves(moves).unwrap().iter().fold(Stickers::solved_of(size), |cube, &each| cube.after(each))
        };
        let moves = read_moves(meant).unwrap();
        let (deviations, in_hand) = (deviations(size, &moves, moves.len()), after(done).to_string());
        for (faces, may_misread) in [(1, false), (2, false), (2, true), (3, true)] {
            let shown = (0..faces).map(|face| &in_hand[size.per_face() * face..][..size.per_face()]);
            let seen = SeenFaces::read(size, &Vec::from_iter(shown)).unwrap();
            let search = Search::new(after(meant), &deviations, &seen);
            let later = |one: usize| deviations[one].first_later..deviations.len();
            let pairs = (0..deviations.len()).flat_map(|one| later(one).map(move |other| vec![one, other]));
            let plain =
                Vec::from_iter(pairs.filter(|pair| search.explain(pair, may_misread.into()).is_some()));
            let found = search.level(2, usize::MAX, may_misread).into_iter().map(|each| each.deviations);
            assert!(!plain.is_empty());
            assert_eq!(Vec::from_iter(found), plain);
        }
    }
}
