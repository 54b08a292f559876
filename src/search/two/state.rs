//! A 2×2×2 as two numbers, and what each turn does to them.

use crate::cube::pieces::{Piece, corners};
use crate::cube::{Face, LegalCube, Size, Stickers, Turn};

/// The turns of U, R and F, which are the first of [`Turn::all`].
pub const TURNS: usize = 9;

/// Those turns move the corners in the first seven slots, and leave the last.
const MOVING: usize = 7;
const ORDERS: usize = 5040;
const TWISTS: usize = 729;

type Corners = [Piece; 8];

/// The order of the seven corners that move, and the twists of six. The seventh's twist follows from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    order: u16,
    twist: u16,
}

impl State {
    pub const COUNT: usize = ORDERS * TWISTS;
    pub const SOLVED: State = State { order: 0, twist: 0 };

    /// A cube's scheme puts the corner that stays at home.
    pub fn of(cube: &LegalCube) -> State {
        let corners = identify(&cube.lettered_by_scheme());
        State { order: order(&corners), twist: twist(&corners) }
    }

    /// A different number for each state, below [`State::COUNT`].
    pub fn index(self) -> usize {
        usize::from(self.order) * TWISTS + usize::from(self.twist)
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = State> {
        (0..ORDERS as u16).flat_map(|order| (0..TWISTS as u16).map(move |twist| State { order, twist }))
    }
}

/// For each order and each twist, what it is after each turn.
pub struct MoveTables {
    orders: Vec<[u16; TURNS]>,
    twists: Vec<[u16; TURNS]>,
}

impl MoveTables {
    pub fn build() -> MoveTables {
        MoveTables { orders: move_table(ORDERS, order), twists: move_table(TWISTS, twist) }
    }

    #[inline]
    pub fn after(&self, state: State, turn: Turn) -> State {
        State {
            order: self.orders[usize::from(state.order)][turn.index()],
            twist: self.twists[usize::from(state.twist)][turn.index()],
        }
    }
}

/// Finds each of a coordinate's `count` values by turning the solved cube, and records where each turn leads.
fn move_table(count: usize, coordinate: impl Fn(&Corners) -> u16) -> Vec<[u16; TURNS]> {
    let solved = Stickers::solved_of(Size::Two);
    let quarter_turns = [Face::U, Face::R, Face::F].map(|face| Turn::new(face, 1));
    let effects = quarter_turns.map(|turn| identify(&solved.after(turn)));
    let (mut table, mut is_seen) = (vec![[0; TURNS]; count], vec![false; count]);
    let mut pending = vec![(0, identify(&solved))];
    is_seen[0] = true;
    while let Some((from, pieces)) = pending.pop() {
        for (turn, effect) in quarter_turns.iter().zip(&effects) {
            let turned = corners(Size::Two).product(&pieces, effect);
            let to = coordinate(&turned);
            table[from][turn.index()] = to;
            if !std::mem::replace(&mut is_seen[usize::from(to)], true) {
                pending.push((to.into(), turned));
            }
        }
    }
    // Each other turn is a quarter turn more than the one before it.
    for turn in Turn::all().take(TURNS).filter(|turn| turn.quarters() > 1) {
        let quarter = Turn::new(turn.face(), 1).index();
        for from in 0..count {
            table[from][turn.index()] = table[usize::from(table[from][turn.index() - 1])][quarter];
        }
    }
    table
}

fn identify(stickers: &Stickers) -> Corners {
    corners(Size::Two).identify(stickers).map(|piece| piece.expect("a legal cube has real corners"))
}

/// The rank of the corners' permutation. Each digit counts the later slots that hold a smaller piece.
fn order(corners: &Corners) -> u16 {
    (0..MOVING).fold(0, |rank, slot| {
        let smaller =
            corners[slot + 1..MOVING].iter().filter(|later| later.home < corners[slot].home).count();
        rank * (MOVING - slot) as u16 + smaller as u16
    })
}

fn twist(corners: &Corners) -> u16 {
    corners[..MOVING - 1].iter().fold(0, |twist, corner| 3 * twist + u16::from(corner.orientation))
}
