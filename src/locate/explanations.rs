//! Searches for the sets of deviations that give the faces that were seen.
//!
//! It tries none, one, two and then three, and stops one past the fewest that fit. That extra one is what `certain`
//! rests on: the likeliest rival of a cube is the same cube with a further deviation that the seen faces do not show.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::deviation::Deviation;
use super::seen::{SeenFace, SeenFaces, edge_index, edge_stickers, side_with};
use crate::cube::geometry::inverse;
use crate::cube::{Face, Stickers, Turn};

/// The chance of 0 to 4 deviations. It falls slowly, so that `certain` also holds for someone who makes many.
const COUNT_CHANCES: [f64; 5] = [0.15, 0.3, 0.22, 0.15, 0.1];
/// The chance that a sticker is read as one particular other colour.
const MISREAD_CHANCE: f64 = 0.002;
/// The chance of one particular face turn after the last move, as when someone tries to mend the cube.
const STRAY_TURN_CHANCE: f64 = 0.002;

/// Two and three deviations are sought among the last so many: those of about 250 moves, and of about 24.
const PAIR_WINDOW: usize = 10_500;
const TRIPLE_WINDOW: usize = 1_020;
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
    /// The seen faces, with those first whose edges rule out most.
    filters: Vec<&'a SeenFace>,
    /// By the side that a centre is on before a deviation, then by deviation: where its four edge stickers come from.
    edge_sources: [Vec<[u8; 4]>; 6],
}

/// The search for one number of deviations.
struct Level {
    count: usize,
    most_misread: u8,
    chosen: Vec<usize>,
    comparisons: usize,
    found: Vec<Explanation>,
}

impl<'a> Search<'a> {
    pub fn new(meant: Stickers, deviations: &'a [Deviation], seen: &'a SeenFaces) -> Search<'a> {
        let mut edge_sources: [Vec<[u8; 4]>; 6] = Default::default();
        for Deviation { effect, .. } in deviations {
            let sources = inverse(effect);
            for side in Face::ALL {
                let stickers = edge_stickers(Face::of_sticker(effect[side.center()].into()));
                edge_sources[side.index()].push(stickers.map(|sticker| sources[sticker]));
            }
        }
        let mut filters = Vec::from_iter(&seen.0);
        // Most explanations leave much of the cube as it was meant to be.
        filters.sort_by_key(|face| {
            let stickers = edge_stickers(side_with(face.center, &meant));
            Reverse(face.edge_differences[edge_index(stickers.map(|sticker| meant.0[sticker] as u8))])
        });
        Search { meant, deviations, seen, filters, edge_sources }
    }

    pub fn explanations(&self) -> Vec<Explanation> {
        let mut found = Vec::from_iter(self.explain(&[], 1));
        found.extend((0..self.deviations.len()).filter_map(|index| self.explain(&[index], 1)));
        if self.seen.count() == 0 {
            return found;
        }
        // One face is never enough to be certain, so it gets only the search that choosing the next one needs.
        let may_be_certain = self.seen.count() > 1;
        let one_is_enough = found.iter().any(|each| each.is_exact);
        found.extend(self.level(2, PAIR_WINDOW, u8::from(may_be_certain)));
        if may_be_certain && !one_is_enough {
            found.extend(self.level(3, TRIPLE_WINDOW, 0));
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
    fn level(&self, count: usize, window: usize, most_misread: u8) -> Vec<Explanation> {
        let mut level = Level { count, most_misread, chosen: Vec::new(), comparisons: 0, found: Vec::new() };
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

    /// Tries each last deviation. Nearly all the time goes here, so it looks at a face's four edges before it
    /// builds a cube. [`Search::explain`] is the plain form.
    fn finish(&self, level: &mut Level, cube: &Stickers, first: usize) {
        // Any byte is an index into this, which spares the bounds checks.
        let mut colors = [0; 256];
        colors[..54].copy_from_slice(&cube.0.map(|color| color as u8));
        let sources = |face: &SeenFace| &self.edge_sources[side_with(face.center, cube).index()];
        let differences = |face: &SeenFace, stickers: &[u8; 4]| {
            face.edge_differences[edge_index(stickers.map(|sticker| colors[usize::from(sticker)]))]
        };
        let (face, most) = (self.filters[0], level.most_misread);
        let second = self.filters.get(1).map(|&face| (face, sources(face)));
        for (stickers, index) in sources(face)[first..].iter().zip(first..) {
            let wrong = differences(face, stickers);
            if wrong > most
                || second.is_some_and(|(face, sources)| wrong + differences(face, &sources[index]) > most)
            {
                continue;
            }
            level.comparisons += 1;
            let cube = cube.permuted(&self.deviations[index].effect);
            if let Some(misread) = self.seen.misread(&cube, most) {
                level.found.push(self.explanation(&[&level.chosen[..], &[index]].concat(), cube, misread));
            }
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
