//! The group that some moves generate, as a chain of stabilisers (Schreier–Sims, in Knuth's incremental form).
//!
//! Each level belongs to one position of the base. Its subgroup fixes all earlier positions. Its transversal has one element
//! of that subgroup for each sticker that can be brought to the position. Every element of the group is a unique product
//! of one transversal element from each level.
//!
//! A permutation here lists, for each position, the position that its sticker comes from.

use std::array::from_fn;
use std::collections::HashSet;

use super::MoveSet;
use super::labels::Labels;
use crate::cube::Size;
use crate::cube::geometry;

type Permutation = [u8; 54];

/// [`StabilizerChain::reaches`] gives up after this many dead ends, which take some tens of milliseconds.
const MAX_DEAD_ENDS: usize = 50_000;

#[derive(Debug)]
pub struct StabilizerChain(Vec<Level>);

#[derive(Debug)]
struct Level {
    position: usize,
    generators: Vec<Permutation>,
    /// The coset representatives, each with its inverse.
    transversal: Vec<[Permutation; 2]>,
}

/// Applies `second` to `first`, which may be labels or another permutation.
fn then(first: &[u8; 54], second: &Permutation) -> [u8; 54] {
    second.map(|from| first[usize::from(from)])
}

impl Level {
    /// Divides `element` by its coset representative; `None` if this level has none for it.
    fn sift(&self, element: &Permutation) -> Option<Permutation> {
        let [_, inverse] = self
            .transversal
            .iter()
            .find(|[representative, _]| representative[self.position] == element[self.position])?;
        Some(then(inverse, element))
    }
}

impl StabilizerChain {
    /// `base` has one position for each slot of interest. If it has one corner, edge or centre, it must have them all.
    pub fn new(moves: MoveSet, base: &[u8]) -> StabilizerChain {
        let identity = from_fn(|position| position as u8);
        let level = |&position: &u8| Level {
            position: position.into(),
            generators: Vec::new(),
            transversal: vec![[identity; 2]],
        };
        let mut chain = StabilizerChain(base.iter().map(level).collect());
        moves.generators().for_each(|each| chain.add(0, *each.permutation(Size::Three).as_3x3()));
        chain
    }

    pub fn has_base(&self, base: &[u8]) -> bool {
        self.0.iter().map(|level| level.position as u8).eq(base.iter().copied())
    }

    /// Extends the levels from `at` on so that their group contains `element`, which must fix the earlier positions.
    fn add(&mut self, at: usize, element: Permutation) {
        if self.0[at..].iter().try_fold(element, |rest, level| level.sift(&rest)).is_some() {
            return;
        }
        self.0[at].generators.push(element);
        let mut products: Vec<Permutation> =
            self.0[at].transversal.iter().map(|[representative, _]| then(&element, representative)).collect();
        while let Some(product) = products.pop() {
            let level = &mut self.0[at];
            if let Some(rest) = level.sift(&product) {
                self.add(at + 1, rest);
            } else {
                level.transversal.push([product, *geometry::inverse(&product.into()).as_3x3()]);
                products.extend(level.generators.iter().map(|generator| then(generator, &product)));
            }
        }
    }

    /// Whether an element of the group makes `start` agree with `goal` on the base.
    ///
    /// If all labels differ, each level has only one choice. Otherwise the search backtracks, and returns `None` after
    /// too many dead ends.
    pub fn reaches(&self, start: &Labels, goal: &Labels) -> Option<bool> {
        self.reaches_from(0, start, goal, &mut HashSet::new())
    }

    fn reaches_from(
        &self,
        at: usize,
        labels: &Labels,
        goal: &Labels,
        dead_ends: &mut HashSet<(usize, Labels)>,
    ) -> Option<bool> {
        let Some(level) = self.0.get(at) else { return Some(true) };
        if dead_ends.contains(&(at, *labels)) {
            return Some(false);
        }
        for [representative, _] in &level.transversal {
            if labels[usize::from(representative[level.position])] == goal[level.position]
                && self.reaches_from(at + 1, &then(labels, representative), goal, dead_ends)?
            {
                return Some(true);
            }
        }
        dead_ends.insert((at, *labels));
        (dead_ends.len() < MAX_DEAD_ENDS).then_some(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::masks::labels::slots;

    #[test]
    fn groups_have_their_published_orders() {
        let base: Vec<u8> = slots().map(|slot| slot[0]).collect();
        for (moves, order) in [
            ("R U", 73_483_200),
            ("U2 R2 F2 D2 L2 B2", 663_552),
            ("U D R2 F2 L2 B2", 19_508_428_800),
            ("R U F", 170_659_735_142_400),
            ("U R F D L", 43_252_003_274_489_856_000),
        ] {
            let StabilizerChain(levels) = StabilizerChain::new(moves.parse().unwrap(), &base);
            assert_eq!(
                levels.iter().map(|level| level.transversal.len() as u128).product::<u128>(),
                order,
                "{moves}"
            );
        }
    }
}
