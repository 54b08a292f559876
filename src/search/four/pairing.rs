//! How the wings are paired in phase 3, and the table of how many turns it takes to join them.
//!
//! Each edge of the cube has a high and a low wing slot, and the turns of phase 3 keep the two kinds apart. So a pairing
//! is a permutation of twelve edges, and only the even ones can be solved. Eight symmetries reduce them to 31 million
//! entries. Only those within nine turns are filled: about one in eleven.

use std::array::from_fn;

use wide::{i8x16, u8x16};

use super::pieces::{EDGES, Motions, Pieces};
use super::turns::{BlockTurn, BlockTurns};
use crate::cube::Symmetry;
use crate::cube::pieces::{self, WINGS, is_odd_order};
use crate::search::packed::{LANES, shuffle};

/// The table tells only that a pairing is at least this far.
pub const DISTANCE_CAP: u8 = 10;

/// The orders of eight edges that have one parity.
const ORDERS: usize = 20160;

/// Lane `n` is the edge whose low slot holds the partner of the wing in the high slot of edge `n`.
#[derive(Clone, Copy, Debug)]
pub struct Pairing(u8x16);

impl Pairing {
    pub const JOINED: Pairing = Pairing(u8x16::new(LANES));

    /// The pairing of wings that are split, and whether the order of the high wings is odd. `None` if the pairing is odd.
    pub fn of(pieces: &Pieces, high_slots: u32) -> Option<(Pairing, bool)> {
        let (mut lanes, mut order) = (LANES, [0; EDGES]);
        for (edge, (a, b)) in pieces.partners().enumerate() {
            let (high, low) = if high_slots >> a & 1 == 1 { (a, b) } else { (b, a) };
            (lanes[high % EDGES], order[edge]) = ((low % EDGES) as u8, (high % EDGES) as u8);
        }
        (!is_odd_order(lanes)).then(|| (Pairing(u8x16::new(lanes)), is_odd_order(order)))
    }

    #[cfg(test)]
    pub fn lanes(self) -> [u8; 16] {
        self.0.to_array()
    }

    /// The lanes of the four edges of the E slice, which every symmetry here keeps together.
    #[inline(always)]
    fn slice_key(self) -> usize {
        let lanes = bytemuck::cast::<u8x16, [u32; 4]>(self.0)[2];
        (lanes | lanes >> 12) as u16 as usize
    }
}

/// What a turn or a symmetry does to a pairing.
#[derive(Clone, Copy, Debug)]
struct Transform {
    /// The edge that each high slot is filled from.
    sources: u8x16,
    /// The edge that each low slot goes to.
    targets: u8x16,
}

impl Transform {
    fn new(high_slots: u32, target: impl Fn(usize) -> usize) -> Transform {
        let (mut sources, mut targets) = (LANES, LANES);
        for slot in 0..2 * EDGES {
            let (from, to) = (slot % EDGES, target(slot) % EDGES);
            if high_slots >> slot & 1 == 1 { sources[to] = from as u8 } else { targets[from] = to as u8 }
        }
        Transform { sources: u8x16::new(sources), targets: u8x16::new(targets) }
    }

    #[inline(always)]
    fn apply(&self, pairing: Pairing) -> Pairing {
        Pairing(shuffle(self.targets, shuffle(pairing.0, self.sources)))
    }
}

/// Ranks the order of the first eight lanes, without its parity.
///
/// A rank is a sum over the pairs of lanes that are out of order. Two vector comparisons test all the pairs: each lane
/// against the one that is 1, 2, 3 and 4 further round.
#[derive(Debug)]
struct OrderRanks([[u16; 256]; 4]);

impl OrderRanks {
    fn new() -> OrderRanks {
        /// What a later, smaller lane adds for each lane. The last pair follows from the parity.
        const WEIGHTS: [u16; 8] = [2520, 360, 60, 12, 3, 1, 0, 0];
        let term = |step: usize, lane: usize, is_greater: bool| match (lane + step) % 8 {
            other if lane < other => u16::from(is_greater) * WEIGHTS[lane],
            // Half way round, each pair comes up twice.
            _ if step == 4 => 0,
            other => u16::from(!is_greater) * WEIGHTS[other],
        };
        OrderRanks(from_fn(|at| {
            from_fn(|bits| (0..8).map(|lane| term(at + 1, lane, bits >> lane & 1 == 1)).sum())
        }))
    }

    #[inline(always)]
    fn of(&self, pairing: Pairing) -> usize {
        let signed = |lanes: [u8; 16]| bytemuck::cast::<u8x16, i8x16>(shuffle(pairing.0, u8x16::new(lanes)));
        let own = signed([0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]);
        let near =
            own.simd_gt(signed([1, 2, 3, 4, 5, 6, 7, 0, 2, 3, 4, 5, 6, 7, 0, 1])).to_bitmask() as usize;
        let far = own.simd_gt(signed([3, 4, 5, 6, 7, 0, 1, 2, 4, 5, 6, 7, 0, 1, 2, 3])).to_bitmask() as usize;
        let [one, two, three, four] = &self.0;
        usize::from(one[near % 256] + two[near / 256 % 256] + three[far % 256] + four[far / 256 % 256])
    }
}

#[derive(Debug)]
pub struct PairingTable {
    turns: [Transform; BlockTurn::COUNT],
    symmetries: [Transform; 8],
    /// By slice key: its class times 8, plus the symmetry that makes it the class's representative.
    classes: Box<[u16; 1 << 16]>,
    ranks: OrderRanks,
    /// Two bits each: 0 at the cap, and else 1 plus the distance modulo 3.
    entries: Vec<u8>,
}

impl PairingTable {
    #[inline(always)]
    pub fn after(&self, pairing: Pairing, turn: BlockTurn) -> Pairing {
        self.turns[turn.index()].apply(pairing)
    }

    #[inline(always)]
    fn locate(&self, pairing: Pairing) -> usize {
        let class = usize::from(self.classes[pairing.slice_key()]);
        class / 8 * ORDERS + self.ranks.of(self.symmetries[class % 8].apply(pairing))
    }

    /// The index after each of `turns`. With all of them computed first, the cache misses of their entries overlap.
    #[inline(always)]
    pub fn locate_neighbours(&self, pairing: Pairing, turns: BlockTurns) -> [usize; BlockTurn::COUNT] {
        let mut indices = [0; BlockTurn::COUNT];
        for turn in turns {
            indices[turn.index()] = self.locate(self.after(pairing, turn));
        }
        indices
    }

    #[inline(always)]
    fn entry(&self, index: usize) -> u8 {
        self.entries[index / 4] >> (index % 4 * 2) & 3
    }

    /// The distance at `index`, given that of a pairing one turn away.
    #[inline(always)]
    pub fn distance_from_neighbour(&self, index: usize, neighbour: u8) -> u8 {
        const DECODED: [[u8; 4]; 16] = {
            let (mut table, mut distance) = ([[DISTANCE_CAP; 4]; 16], 0);
            while distance < DISTANCE_CAP as usize {
                table[distance.saturating_sub(1)][1 + distance % 3] = distance as u8;
                table[distance][1 + distance % 3] = distance as u8;
                table[distance + 1][1 + distance % 3] = distance as u8;
                distance += 1;
            }
            table
        };
        DECODED[usize::from(neighbour) % 16][usize::from(self.entry(index))]
    }

    /// How many entries have each of the four values.
    #[cfg(test)]
    pub fn entry_counts(&self) -> [usize; 4] {
        let mut counts = [0; 4];
        (0..4 * self.entries.len()).for_each(|index| counts[usize::from(self.entry(index))] += 1);
        counts
    }

    /// How many turns join the wings, up to [`DISTANCE_CAP`]. It follows the entries down to solved.
    pub fn distance(&self, mut pairing: Pairing) -> u8 {
        let entry_of = |pairing| self.entry(self.locate(pairing));
        let (mut entry, mut distance) = (entry_of(pairing), 0);
        if entry == 0 {
            return DISTANCE_CAP;
        }
        while pairing.0 != Pairing::JOINED.0 {
            (entry, distance) = (1 + (entry + 1) % 3, distance + 1);
            let mut neighbours = BlockTurns::PHASE_THREE.map(|turn| self.after(pairing, turn));
            pairing = neighbours.find(|&each| entry_of(each) == entry).expect("some turn leads closer");
        }
        distance
    }
}

/// A breadth-first search that fills a [`PairingTable`] in slices.
#[derive(Debug)]
pub struct PairingBuild {
    pub table: PairingTable,
    /// By class: whether a symmetry keeps its representative's key. One pairing then has several entries.
    is_symmetric: Vec<bool>,
    /// The distance of the pairings that are being found.
    distance: u8,
    frontier: Vec<Pairing>,
    found: Vec<Pairing>,
}

impl PairingBuild {
    pub fn new(motions: &Motions) -> PairingBuild {
        let high_slots = motions.high_slots();
        let turn = |turn| Transform::new(high_slots, |slot| motions.turn(turn).wings.slot(slot as u8).into());
        let turns: Vec<Transform> = BlockTurns::ALL.map(turn).collect();
        let symmetries = symmetries(high_slots);
        let (mut classes, mut is_symmetric) = (vec![0; 1 << 16], Vec::new());
        // In the order of their keys, so that a representative comes before the rest of its class.
        for key in 0..1 << 16 {
            let slice = [0, 8, 4, 12].map(|shift| (key >> shift & 15) as u8);
            if (0..4).any(|at| usize::from(slice[at]) >= EDGES || slice[..at].contains(&slice[at])) {
                continue;
            }
            let pairing = Pairing(u8x16::new(from_fn(|lane| slice[lane % 4])));
            let keys = symmetries.map(|symmetry| symmetry.apply(pairing).slice_key());
            let least = (0..8).min_by_key(|&at| keys[at]).unwrap_or(0);
            if keys[least] == key {
                classes[key] = 8 * is_symmetric.len() as u16;
                is_symmetric.push(keys[1..].contains(&key));
            } else {
                classes[key] = classes[keys[least]] + least as u16;
            }
        }
        let table = PairingTable {
            turns: from_fn(|at| turns[at]),
            symmetries,
            classes: classes.try_into().expect("a class for each key"),
            ranks: OrderRanks::new(),
            entries: vec![0; is_symmetric.len() * ORDERS / 4],
        };
        let mut build =
            PairingBuild { table, is_symmetric, distance: 0, frontier: Vec::new(), found: Vec::new() };
        build.add(Pairing::JOINED, build.table.locate(Pairing::JOINED));
        build
    }

    pub fn is_finished(&self) -> bool {
        self.frontier.is_empty() && self.found.is_empty()
    }

    /// Adds the neighbours of up to `count` pairings.
    pub fn step(&mut self, count: usize) {
        if self.frontier.is_empty() {
            self.frontier = std::mem::take(&mut self.found);
            self.distance += 1;
        }
        for pairing in self.frontier.split_off(self.frontier.len().saturating_sub(count)) {
            let indices = self.table.locate_neighbours(pairing, BlockTurns::PHASE_THREE);
            for turn in BlockTurns::PHASE_THREE.retain(|turn| self.table.entry(indices[turn.index()]) == 0) {
                self.add(self.table.after(pairing, turn), indices[turn.index()]);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, pairing: Pairing, index: usize) {
        let (table, entry) = (&mut self.table, 1 + self.distance % 3);
        if table.entry(index) != 0 {
            return;
        }
        table.entries[index / 4] |= entry << (index % 4 * 2);
        if self.is_symmetric[index / ORDERS] {
            for at in 1..8 {
                let index = table.locate(table.symmetries[at].apply(pairing));
                table.entries[index / 4] |= entry << (index % 4 * 2);
            }
        }
        if self.distance + 1 < DISTANCE_CAP {
            self.found.push(pairing);
        }
    }
}

/// The symmetries that keep the U–D axis and the high slots. The identity is the first.
fn symmetries(high_slots: u32) -> [Transform; 8] {
    let keeps_high = |symmetry: &Symmetry| {
        // `slots` goes by the order of a wing's faces, which a mirror gives to the other wing of the edge.
        let image = symmetry.slots(&WINGS)[high_slots.trailing_zeros() as usize].home;
        (high_slots >> image & 1 == 1) != symmetry.mirrors()
    };
    let transform = |symmetry: Symmetry| {
        let edges = symmetry.slots(&pieces::EDGES);
        Transform::new(high_slots, |slot| edges[slot % EDGES].home.into())
    };
    let all: Vec<Transform> = Symmetry::first(16).filter(keeps_high).map(transform).collect();
    all.try_into().expect("half of the symmetries keep the high slots")
}
