//! Searches the ways in which six faces may have been shown, by branch and bound. Each gets a cheap lower bound on the
//! cost of its cubes, so that few need an exact assignment.
//!
//! Each slot takes its cheapest piece. That alone leaves too many ties, on a pattern or without fixed centres. So of
//! the slots that want the same piece, all but one pay for their second choice.

use std::array::from_fn;

use super::costs::{Costs, argmin, keep_cheapest};
use super::face_positions::{AS_SHOWN, NEAREST_ARRANGEMENTS, PositionsShown};
use super::presentation::{FaceOrder, Labels, Presentation};
use super::rotations::{FaceRotations, distinct_rotations, orbits};
use crate::cube::pieces::{EDGES, Slots, WINGS, corners};
use crate::cube::{Face, Size};

/// What to search.
pub struct Space<'a> {
    pub arrangements: &'a [PositionsShown],
    /// The colour schemes to try. Fixed centres need none, because the arrangement gives the scheme.
    pub schemes: &'a [Labels],
    /// For each position, how many rotations of its face to try.
    pub rotations: [usize; 6],
}

/// The `count` presentations with the lowest bounds, lowest first. Each comes with a lower bound on its cubes' costs.
pub fn promising(costs: &Costs, order: FaceOrder, count: usize) -> Vec<(f32, Presentation)> {
    let (arrangements, rotations) = match order {
        FaceOrder::Known => (&[AS_SHOWN][..], [4; 6]),
        // Skip redundant rotations. Those of a one-colour face all tie, and would fill the list.
        FaceOrder::Any => (&NEAREST_ARRANGEMENTS[..], distinct_rotations(&costs.map(|costs| argmin(&costs)))),
    };
    let (space, mut best) = (Space { arrangements, schemes: &NEAREST_ARRANGEMENTS, rotations }, Vec::new());
    search(costs, &space, f32::INFINITY, &mut |bound, presentation| {
        keep_cheapest(&mut best, count, bound + order.cost(presentation.rotations), presentation);
        best.get(count - 1).map_or(f32::INFINITY, |last| last.0)
    });
    best
}

/// Calls `visit` with each presentation whose bound is below the limit, and with that bound. It returns the next limit.
pub fn search(costs: &Costs, space: &Space, limit: f32, visit: &mut dyn FnMut(f32, Presentation) -> f32) {
    let size = costs.size();
    let lowest = costs.map(|costs| costs[argmin(&costs)]);
    let floor = (0..size.stickers()).filter(|&at| !size.is_center(at)).map(|at| lowest[at]).sum();
    let edges = match size {
        Size::Two => Kind::default(),
        Size::Three => Kind::new(size, &EDGES, 8),
        Size::Four => Kind::new(size, &WINGS, 8),
    };
    let mut search = Search {
        excess: *costs,
        corners: Kind::new(size, corners(size), 0),
        edges,
        rotations: space.rotations,
        presentation: Presentation::AS_SHOWN,
        limit,
        visit,
    };
    for &scheme in if size.has_centers() { space.arrangements } else { space.schemes } {
        search.excess =
            Costs::from_fn(size, |sample| scheme.map(|color| costs[sample][color] - lowest[sample]));
        search.corners.choices.fill(None);
        search.edges.choices.fill(None);
        for &positions_shown in
            space.arrangements.iter().filter(|&&each| !size.has_centers() || each == scheme)
        {
            search.presentation = Presentation { positions_shown, scheme, rotations: FaceRotations::NONE };
            search.rotate(Face::ALL.len(), floor, &[0.0; PIECES]);
        }
    }
}

/// The most corners and edges that a cube has.
const PIECES: usize = 8 + 24;

/// The cheapest piece for some samples.
#[derive(Clone, Copy)]
struct Choice {
    cost: f32,
    piece: u8,
    /// How much more any other piece costs.
    regret: f32,
}

/// A sticker of a slot. For each rotation of its face, it has the cell that is shown there and that cell's rank in its
/// orbit.
struct Side {
    face: Face,
    cells: [(usize, usize); 4],
}

/// The slots of one kind of piece, which have `K` stickers.
#[derive(Default)]
struct Kind<const K: usize> {
    /// Each piece's number, and its colours, once for each orientation.
    placements: Vec<(u8, [Face; K])>,
    /// The slots, each under its first face in `URFDLB`: the last to be rotated.
    slots: [Vec<[Side; K]>; 6],
    /// The choices that are known under this scheme. The index has a digit in base 24 for each sample.
    choices: Vec<Option<Choice>>,
}

impl<const K: usize> Kind<K> {
    fn new<const N: usize>(size: Size, slots: &Slots<N, K>, first_number: u8) -> Self {
        let mut kind = Kind {
            placements: slots
                .placements()
                .map(|piece| (first_number + piece.home, slots.colors(piece)))
                .collect(),
            slots: Default::default(),
            choices: vec![None; 24usize.pow(K as u32)],
        };
        let mut ranks = vec![0; size.per_face()];
        orbits(size).for_each(|cells| (0..4).for_each(|rank| ranks[cells[rank]] = rank));
        for (faces, stickers) in slots.faces.iter().zip(slots.stickers) {
            let side = |at: usize| {
                let cell = |quarters| {
                    FaceRotations::all(quarters).sample_of(size, stickers[at].into()) % size.per_face()
                };
                Side { face: faces[at], cells: from_fn(cell).map(|cell| (cell, ranks[cell])) }
            };
            kind.slots[faces.iter().fold(5, |first, face| face.index().min(first))].push(from_fn(side));
        }
        kind
    }

    /// The bound for the slots that `face` completes. `regrets` has, for each piece, that of the slot that holds it.
    fn add(&mut self, face: usize, shown: &Presentation, excess: &Costs, regrets: &mut [f32; PIECES]) -> f32 {
        let mut total = 0.0;
        for sides in &self.slots[face] {
            let (mut samples, mut index) = ([0; K], 0);
            for (sample, Side { face, cells }) in samples.iter_mut().zip(sides) {
                let position = shown.positions_shown[face.index()];
                let (cell, rank) = cells[usize::from(shown.rotations.quarters(*face))];
                (*sample, index) =
                    (position * excess.size().per_face() + cell, index * 24 + position * 4 + rank);
            }
            let choice = *self.choices[index]
                .get_or_insert_with(|| choose(&self.placements, samples.map(|at| excess[at])));
            let held = &mut regrets[usize::from(choice.piece)];
            let (lesser, greater) =
                if *held < choice.regret { (*held, choice.regret) } else { (choice.regret, *held) };
            total += choice.cost + lesser;
            *held = greater;
        }
        total
    }
}

fn choose<const K: usize>(placements: &[(u8, [Face; K])], costs: [[f32; 6]; K]) -> Choice {
    let (mut best, mut second) = ((f32::MAX, 0), f32::MAX);
    for &(piece, colors) in placements {
        let cost: f32 = (0..K).map(|at| costs[at][colors[at].index()]).sum();
        if cost < best.0 {
            second = if piece == best.1 { second } else { best.0 };
            best = (cost, piece);
        } else if cost < second && piece != best.1 {
            second = cost;
        }
    }
    Choice { cost: best.0, piece: best.1, regret: second - best.0 }
}

struct Search<'a> {
    /// Each sample's costs above its lowest, with each colour at the index of its face in the scheme.
    excess: Costs,
    corners: Kind<3>,
    edges: Kind<2>,
    rotations: [usize; 6],
    presentation: Presentation,
    limit: f32,
    visit: &'a mut dyn FnMut(f32, Presentation) -> f32,
}

impl Search<'_> {
    /// Tries the rotations of the first `count` faces, the last of them first.
    fn rotate(&mut self, count: usize, bound: f32, regrets: &[f32; PIECES]) {
        let Some(face) = count.checked_sub(1) else {
            self.limit = (self.visit)(bound, self.presentation);
            return;
        };
        for quarters in 0..self.rotations[self.presentation.positions_shown[face]] {
            self.presentation.rotations = self.presentation.rotations.with(Face::ALL[face], quarters);
            let mut regrets = *regrets;
            let mut bound = bound + self.corners.add(face, &self.presentation, &self.excess, &mut regrets);
            if bound < self.limit {
                bound += self.edges.add(face, &self.presentation, &self.excess, &mut regrets);
            }
            if bound < self.limit {
                self.rotate(face, bound, &regrets);
            }
        }
    }
}
