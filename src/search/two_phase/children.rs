//! The nodes of phase 1, and which of their children pass pruning.
//!
//! Computing a bound takes several dependent table lookups. Each lookup is done for a whole batch of nodes before the
//! next, so that the cache misses overlap.

use crate::cube::Turn;
use crate::search::batch::retain;
use crate::search::tables::domino::DominoTable;
use crate::search::tables::near_domino::NearDominoFilter;
use crate::search::tables::phase_one::{PhaseOneCoords, PhaseOneTables};
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub coords: PhaseOneCoords,
    /// The distance to the domino group. Only the [`DominoTable`] uses it, to decode its entries.
    distance: u8,
    /// How many more moves the sequence must have, in the search's metric.
    pub remaining: u8,
    /// How many turns of `path` led here.
    turn_count: u8,
    path: [Turn; Node::MAX_TURNS],
}

impl Node {
    /// The maximum length of phase 1. A search would take years to reach it.
    pub const MAX_TURNS: usize = 23;

    pub fn root(coords: PhaseOneCoords, distance: u8, remaining: u8) -> Node {
        Node { coords, distance, remaining, turn_count: 0, path: [Turn::from_index(0); _] }
    }

    pub fn path(&self) -> &[Turn] {
        &self.path[..usize::from(self.turn_count)]
    }

    #[inline(always)]
    pub fn next_turns(&self) -> TurnSet {
        let last = self.path.get(usize::from(self.turn_count).wrapping_sub(1));
        last.map_or(TurnSet::ALL, |&turn| TurnSet::after(turn))
    }

    /// A child, without its distance.
    #[inline(always)]
    pub fn after(&self, small: &SmallTables, turn: Turn) -> Node {
        Candidate::new(small, self, 0, turn).to_node(std::slice::from_ref(self))
    }
}

/// A child that has not passed pruning yet. It is cheaper to make than a [`Node`].
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Candidate {
    coords: PhaseOneCoords,
    /// An index into the batch of parents.
    parent: u8,
    turn: Turn,
    /// What one loop passes to the next: an entry's index in the table that is being read, or the entry.
    lookup: u32,
    remaining: u8,
    /// First the distance of a cube one move away, which decodes the [`DominoTable`]'s entry. Then its own.
    distance: u8,
}

impl Candidate {
    pub const BLANK: Candidate = Candidate {
        coords: PhaseOneCoords { twist: 0, flip: 0, slice: 0 },
        parent: 0,
        turn: Turn::from_index(0),
        lookup: 0,
        remaining: 0,
        distance: 0,
    };

    #[inline(always)]
    fn new(small: &SmallTables, node: &Node, parent: usize, turn: Turn) -> Candidate {
        Candidate {
            coords: small.phase_one.after(node.coords, turn),
            parent: parent as u8,
            turn,
            lookup: 0,
            remaining: node.remaining - small.metric.cost(turn),
            distance: node.distance,
        }
    }

    #[inline(always)]
    pub fn to_node(self, parents: &[Node]) -> Node {
        let Candidate { coords, remaining, distance, .. } = self;
        let mut node = Node { coords, distance, remaining, ..parents[usize::from(self.parent)] };
        node.path[usize::from(node.turn_count)] = self.turn;
        node.turn_count += 1;
        node
    }
}

/// The children that pass the filter, if there is one, and all four lookups in the small pruning tables.
#[inline(never)]
pub fn by_small_tables<'a>(
    small: &SmallTables,
    filter: Option<&NearDominoFilter>,
    parents: &[Node],
    turns: TurnSet,
    buffer: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    let tables = &small.phase_one;
    // The first lookup prunes most children, so it comes before they are listed.
    let mut candidates = list(small, parents, buffer, |node| {
        let coords_after = tables.children(node.coords);
        (node.next_turns() & turns).retain(|turn| {
            tables.one_bound::<0>(coords_after(turn.index())) + small.metric.cost(turn) <= node.remaining
        })
    });
    if let Some(filter) = filter {
        candidates = prune_with_filter(tables, filter, candidates);
    }
    prune::<3>(tables, prune::<2>(tables, prune::<1>(tables, candidates)))
}

/// The children that pass the [`DominoTable`].
///
/// A face's three turns lead to cubes that are close to each other. So its clockwise turn is looked up first, and if
/// that leads too far away, the other two need no lookup.
#[inline(never)]
pub fn by_domino_table<'a>(
    small: &SmallTables,
    table: &DominoTable,
    parents: &[Node],
    turns: TurnSet,
    buffer: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    let clockwise = list(small, parents, buffer, |node| node.next_turns() & turns & TurnSet::CLOCKWISE);
    look_up_distances(small, table, clockwise);
    let spread = small.metric.half_turn_cost();
    let faces = retain(clockwise, |candidate| candidate.distance <= candidate.remaining + spread).len();
    let candidates = &mut buffer[..3 * faces];
    let (clockwise, others) = candidates.split_at_mut(faces);
    for (first, [half, inverse]) in clockwise.iter().zip(others.as_chunks_mut().0) {
        let (parent, index) = (usize::from(first.parent), first.turn.index());
        let sibling = |index| Candidate::new(small, &parents[parent], parent, Turn::from_index(index));
        // In `qtm` a half turn is two moves from its parent, but one from the clockwise turn.
        *half = Candidate { distance: first.distance, ..sibling(index + 1) };
        *inverse = sibling(index + 2);
    }
    look_up_distances(small, table, others);
    retain(candidates, |candidate| candidate.distance <= candidate.remaining)
}

/// Lists each parent's children by the turns that `turns_of` gives.
#[inline(never)]
fn list<'a>(
    small: &SmallTables,
    parents: &[Node],
    buffer: &'a mut [Candidate],
    turns_of: impl Fn(&Node) -> TurnSet,
) -> &'a mut [Candidate] {
    let mut count = 0;
    for (parent, node) in parents.iter().enumerate() {
        for turn in turns_of(node) {
            buffer[count] = Candidate::new(small, node, parent, turn);
            count += 1;
        }
    }
    &mut buffer[..count]
}

/// Prunes the candidates with one of the four lookups in the small pruning tables.
#[inline(never)]
fn prune<'a, const LOOKUP: usize>(
    tables: &PhaseOneTables,
    candidates: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    for candidate in candidates.iter_mut() {
        candidate.lookup = tables.locate::<LOOKUP>(candidate.coords);
    }
    let table = tables.table::<LOOKUP>();
    retain(candidates, |candidate| table.entry(candidate.lookup) <= candidate.remaining)
}

#[inline(never)]
fn prune_with_filter<'a>(
    tables: &PhaseOneTables,
    filter: &NearDominoFilter,
    candidates: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    for candidate in candidates.iter_mut() {
        candidate.lookup = filter.may_reach(tables, candidate.coords, candidate.remaining).into();
    }
    retain(candidates, |candidate| candidate.lookup != 0)
}

#[inline(never)]
fn look_up_distances(small: &SmallTables, table: &DominoTable, candidates: &mut [Candidate]) {
    for candidate in candidates.iter_mut() {
        candidate.lookup = table.locate(small, candidate.coords) as u32;
    }
    for candidate in candidates.iter_mut() {
        candidate.lookup = table.entry(candidate.lookup as usize).into();
    }
    for candidate in candidates.iter_mut() {
        candidate.distance = table.distance_from_neighbour(candidate.distance, candidate.lookup as u8);
    }
}
