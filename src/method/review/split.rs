//! Finds a solve's method, its first colour, and where each stage ends.
//!
//! A stage ends when its goal is first reached. That is tried for each method with each of the 24 ways to choose the
//! bottom and front colours, and the split that has most stickers finished for longest is taken.

use std::cmp::Reverse;

use super::rotations::upright;
use crate::cube::{Face, Layers, Move, Size};
use crate::method::held_cube::HeldCube;
use crate::method::methods::ReviewMethod;
use crate::method::names::{ReviewedStageName, StageName};
use crate::method::rules::{Goal, StageRule, Target};
use crate::method::sequence::Sequence;

pub struct Split {
    pub method: ReviewMethod,
    /// The cube as it lies at the start, and after each move. The homes stay the same throughout.
    pub cubes: Vec<HeldCube>,
    pub stages: Vec<Stage>,
}

pub struct Stage {
    pub name: ReviewedStageName,
    /// Its index in the method's table.
    pub rule: usize,
    pub from: usize,
    pub to: usize,
    pub finished: bool,
    /// The pairs that were in when it began, as a bit set. It is empty for a method without pairs.
    pub pairs_before: usize,
    pub pairs_after: usize,
}

impl Stage {
    /// Whether its goal is the cross with `pairs_after`, in place of its rule's.
    pub fn has_pairs(&self) -> bool {
        matches!(self.name, ReviewedStageName::Pair | ReviewedStageName::Whole(StageName::Cross))
    }
}

impl Split {
    /// The split with most [merit](Split::merit).
    pub fn likeliest(start: &HeldCube, moves: &[Move], methods: &[ReviewMethod]) -> Split {
        let steps = Vec::from_iter(moves.iter().map(|&each| Sequence::new(Size::Three, vec![each])));
        let starts = start.with_any_homes();
        let splits = methods.iter().flat_map(|&method| starts.iter().map(move |start| (method, *start)));
        let ranked = splits.map(|(method, start)| {
            let mut cubes = vec![start];
            steps.iter().for_each(|step| cubes.push(cubes[cubes.len() - 1].after(step)));
            let mut split = Split { method, cubes, stages: Vec::new() };
            split.find_stages(moves);
            (Reverse(split.merit()), split)
        });
        ranked.min_by_key(|(merit, _)| *merit).expect("there is a method").1
    }

    pub fn rules(&self) -> &'static [StageRule] {
        self.method.rules()
    }

    /// The stage in which pairs go in, if the method has one.
    fn pair_rule(&self) -> Option<&'static StageRule> {
        self.rules().iter().find(|rule| rule.name == StageName::TwoLayers)
    }

    /// The pairs in a bit set.
    pub fn pairs(&self, set: usize) -> impl Iterator<Item = &'static Target> + use<> {
        let all = self.pair_rule().into_iter().flat_map(|rule| rule.targets.iter().enumerate());
        all.filter(move |(at, _)| set >> at & 1 == 1).map(|(_, pair)| pair)
    }

    /// The cross with these pairs.
    pub fn cross_with(&self, pairs: usize) -> Goal {
        self.rules()[0].goal.with(&Vec::from_iter(self.pairs(pairs).flat_map(|pair| pair.0.concat())))
    }

    fn find_stages(&mut self, moves: &[Move]) {
        let cubes = Vec::from_iter(self.cubes.iter().map(|cube| cube.after(upright(cube))));
        let (rules, end) = (self.rules(), moves.len());
        for (rule, StageRule { name, .. }) in rules.iter().enumerate() {
            // The last stage is finished only if the cube stays solved.
            let from =
                if rule + 1 == rules.len() { end } else { self.stages.last().map_or(0, |stage| stage.to) };
            let reached = (from..=end).find(|&at| rules[rule].is_finished(&cubes[at]));
            if *name == StageName::TwoLayers {
                self.add_pairs(rule, &cubes[..=reached.unwrap_or(end)], reached.is_some());
            } else {
                self.add(ReviewedStageName::Whole(*name), rule, reached, None);
            }
            if reached.is_none() {
                break;
            }
        }
        // Rotations after the last turn stay with it, so that a stage that was skipped is empty.
        let turned = moves.iter().rposition(|each| each.layers() != Layers::Whole).map_or(0, |at| at + 1);
        for at in self.stages.iter_mut().flat_map(|stage| [&mut stage.from, &mut stage.to]).skip(1) {
            *at = if *at >= turned { end } else { *at };
        }
    }

    /// Adds a stage that ends at `reached`, with these `pairs` in if that has changed.
    fn add(&mut self, name: ReviewedStageName, rule: usize, reached: Option<usize>, pairs: Option<usize>) {
        let (from, pairs_before) = self.stages.last().map_or((0, 0), |stage| (stage.to, stage.pairs_after));
        let (to, finished) = (reached.unwrap_or(self.cubes.len() - 1), reached.is_some());
        let pairs_after = pairs.unwrap_or(pairs_before);
        self.stages.push(Stage { name, rule, from, to, finished, pairs_before, pairs_after });
    }

    /// Adds the stages after the cross. `cubes` end where the last pair goes in, or else with the solve.
    fn add_pairs(&mut self, rule: usize, cubes: &[HeldCube], is_reached: bool) {
        let (rules, from) = (self.rules(), self.stages[0].to);
        let placed = |cube: &HeldCube| rules[0].goal.is_reached(cube).then(|| rules[rule].placed(cube));
        for (at, pairs) in pair_ends(&Vec::from_iter(cubes[from..].iter().map(placed))) {
            match at {
                0 => self.stages[0].pairs_after = pairs,
                _ => self.add(ReviewedStageName::Pair, rule, Some(from + at), Some(pairs)),
            }
        }
        // If the cross brought all four pairs, an empty stage says that they were skipped.
        if !is_reached || self.stages.len() == 1 {
            self.add(ReviewedStageName::Pair, rule, is_reached.then_some(from), None);
        }
    }

    /// More is better. In order: the finished stickers, summed over all moves; the earlier method; the stickers of the last
    /// stage that end right; and whether the first colour ends underneath.
    fn merit(&self) -> (usize, Reverse<usize>, usize, bool) {
        let (mut built, mut area) = (0, 0);
        for stage in self.stages.iter().filter(|stage| stage.finished) {
            let goal = if stage.has_pairs() {
                self.cross_with(stage.pairs_after)
            } else {
                self.rules()[stage.rule].goal
            };
            let count = (goal.stickers().count() - goal.centers().len()).max(built);
            area += (count - built) * (self.cubes.len() - stage.to);
            built = count;
        }
        let (end, last) = (&self.cubes[self.cubes.len() - 1], &self.stages[self.stages.len() - 1]);
        let (goal, held) = (&self.rules()[last.rule].goal, end.after(upright(end)));
        let right = goal.stickers().filter(|&home| goal.accepts(&held, home)).count();
        (area, Reverse(self.method as usize), right, end.are_home(&[Face::D.center() as u8]))
    }
}

/// When each set of pairs was first in, given the pairs that are in at each moment at which the cross is whole.
///
/// It goes back from the largest set, and each time takes the largest part of it that was in before. So a pair that is in
/// by chance for a moment, or is taken out and put back, makes no stage. Of equal parts, it takes the one that lasted.
fn pair_ends(placed: &[Option<usize>]) -> Vec<(usize, usize)> {
    let (mut ends, mut earlier, mut later_pairs) = (Vec::new(), placed, usize::MAX);
    while !earlier.is_empty() {
        let mut moments = [0; 16];
        earlier.iter().flatten().for_each(|&pairs| moments[pairs] += 1);
        let parts = (0..16usize).filter(|&pairs| moments[pairs] > 0 && pairs & !later_pairs == 0);
        let Some(pairs) = parts.max_by_key(|&pairs| (pairs.count_ones(), moments[pairs])) else { break };
        let at = earlier.iter().position(|&each| each == Some(pairs)).expect("it was counted");
        if pairs != 0 {
            ends.insert(0, (at, pairs));
        }
        (earlier, later_pairs) = (&earlier[..at], pairs);
    }
    ends
}
