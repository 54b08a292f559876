//! Brings one or two pieces home by chaining triggers: runs of a few turns, such as `R U R'`, that put back whatever
//! finished piece they lift. A shortest sequence of single turns saves little, and nobody could say why it works.

use std::sync::OnceLock;

use super::sequence::{Sequence, effort};
use super::view::View;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Move, Turn};

/// The most targets that a stage has.
const TARGETS: usize = 4;

/// Where the first sticker of each of two pieces is, which tells all about them. A lone piece is counted twice.
type Places = [u8; 2];

/// For all places, the trigger that starts the easiest way home, if there is a way.
type Directions = Vec<Option<u8>>;

pub struct Triggers {
    triggers: Vec<Sequence>,
    /// Worked out on first use, for each target and each set of targets that are home.
    directions: Vec<[OnceLock<Directions>; 1 << TARGETS]>,
}

impl Triggers {
    /// Triggers with commas between them. `U*` stands for each of `U`, `U'` and `U2`.
    pub fn new(text: &str) -> Triggers {
        let spelt_out = text.split(", ").flat_map(|trigger| {
            let amounts = if trigger.contains('*') { &["", "'", "2"][..] } else { &[""] };
            amounts.iter().map(|amount| Sequence::parse(&trigger.replace('*', amount)))
        });
        Triggers { triggers: spelt_out.collect(), directions: vec![Default::default(); TARGETS] }
    }

    /// The turns that take `pieces` home and leave the stickers `spared` in place, if triggers can. `key` is the
    /// number of the target and the bits of those that are home: it must decide both `pieces` and `spared`.
    pub fn way_home(
        &self,
        view: &View,
        pieces: &[Vec<u8>],
        key: (usize, usize),
        spared: impl FnOnce() -> Vec<u8>,
    ) -> Option<Sequence> {
        let home = [pieces[0][0], pieces[pieces.len() - 1][0]];
        let directions = self.directions[key.0][key.1].get_or_init(|| self.directions_to(home, &spared()));
        let (mut places, mut moves) = (home.map(|sticker| view.place(sticker)), Vec::new());
        while places != home {
            let trigger = &self.triggers[usize::from(directions[index(places)]?)];
            trigger.moves.iter().for_each(|&each| join(&mut moves, each));
            places = places.map(|place| trigger.carry(place));
        }
        Some(Sequence::new(moves))
    }

    /// Bellman–Ford, over at most 576 places.
    fn directions_to(&self, home: Places, spared: &[u8]) -> Directions {
        let usable: Vec<_> = (0..)
            .zip(&self.triggers)
            .filter(|(_, trigger)| spared.iter().all(|&sticker| trigger.carry(sticker) == sticker))
            .map(|(number, trigger)| (number, trigger, effort(&trigger.moves)))
            .collect();
        let [ones, others] = home.map(|sticker| match CORNERS.faces_at(sticker) {
            Some(_) => CORNERS.stickers.as_flattened(),
            None => EDGES.stickers.as_flattened(),
        });
        let (mut efforts, mut directions) = (vec![u32::MAX; 54 * 54], vec![None; 54 * 54]);
        efforts[index(home)] = 0;
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for places in ones.iter().flat_map(|&one| others.iter().map(move |&other| [one, other])) {
                for &(number, trigger, cost) in &usable {
                    let total = efforts[index(places.map(|place| trigger.carry(place)))].saturating_add(cost);
                    if total < efforts[index(places)] {
                        (efforts[index(places)], directions[index(places)]) = (total, Some(number));
                        is_settled = false;
                    }
                }
            }
        }
        directions
    }
}

fn index([one, other]: Places) -> usize {
    usize::from(one) * 54 + usize::from(other)
}

/// Appends a face turn, as one with the last if that turns the same face.
fn join(moves: &mut Vec<Move>, next: Move) {
    let face = next.turn().face();
    let earlier = moves.pop_if(|last| last.turn().face() == face).map_or(0, |last| last.turn().quarters());
    let quarters = (earlier + next.turn().quarters()) % 4;
    moves.extend((quarters > 0).then(|| Move::from(Turn::new(face, quarters))));
}
