//! Sequences of moves with their combined permutation, and how hard they are to turn by hand.

use std::sync::{LazyLock, OnceLock};

use crate::cube::geometry::Permutation;
use crate::cube::{Face, Layers, Move, PerSticker, Size, inverse_moves};
use crate::search::masks::Hold;

/// The cost of an easy quarter turn. Other moves cost a little more.
pub const TURN_COST: u32 = 10;

/// No turn, then the three turns of the top.
pub fn top_turns(size: Size) -> &'static [Sequence; 4] {
    static BY_SIZE: [OnceLock<[Sequence; 4]>; 3] = [const { OnceLock::new() }; 3];
    BY_SIZE[size.index()].get_or_init(|| ["", "U", "U'", "U2"].map(|text| Sequence::parse(size, text)))
}

/// The four ways to hold a cube that keep its bottom down, starting with the present one.
pub fn y_rotations(size: Size) -> &'static [Sequence; 4] {
    static BY_SIZE: [OnceLock<[Sequence; 4]>; 3] = [const { OnceLock::new() }; 3];
    BY_SIZE[size.index()].get_or_init(|| ["", "y", "y'", "y2"].map(|text| Sequence::parse(size, text)))
}

/// The 24 rotations of a 3×3×3, each in the fewest moves. The shortest come first.
pub static ROTATIONS: LazyLock<Vec<Sequence>> = LazyLock::new(|| {
    Hold::all().iter().map(|hold| Sequence::new(Size::Three, hold.rotation().to_vec())).collect()
});

#[derive(Clone, Debug)]
pub struct Sequence {
    pub moves: Vec<Move>,
    pub permutation: Permutation,
}

impl Sequence {
    pub fn new(size: Size, moves: Vec<Move>) -> Sequence {
        let follow = |sticker: usize| {
            moves.iter().fold(sticker as u8, |at, each| each.permutation(size)[usize::from(at)])
        };
        Sequence { permutation: PerSticker::from_fn(size, follow), moves }
    }

    pub fn parse(size: Size, text: &str) -> Sequence {
        Sequence::new(size, crate::read::read_moves(text).expect("a method's table holds valid moves"))
    }

    /// The rotation that takes `face` to the bottom, keeping the front where it can.
    pub fn rotation_to_bottom(size: Size, face: Face) -> Sequence {
        Sequence::parse(size, ["z2", "z", "x'", "", "z'", "x"][face.index()])
    }

    pub fn inverse(&self) -> Sequence {
        Sequence::new(self.permutation.size(), inverse_moves(&self.moves))
    }

    /// Where a sticker goes.
    pub fn destination(&self, sticker: u8) -> u8 {
        self.permutation[usize::from(sticker)]
    }
}

/// How many of the moves are not rotations.
pub fn count_turns(moves: &[Move]) -> usize {
    moves.iter().filter(|each| each.layers() != Layers::Whole).count()
}

/// What the beam search minimises. A rotation costs more than a turn, because the user has to find the pieces again.
pub fn cost(moves: &[Move]) -> u32 {
    let one = |each: &Move| {
        let awkwardness = match (each.layers(), each.turn().face()) {
            (Layers::Whole, _) | (_, Face::B) => 5,
            (_, Face::F | Face::D) => 2,
            _ => 0,
        };
        TURN_COST + awkwardness + u32::from(each.turn().quarters() == 2)
    };
    moves.iter().map(one).sum()
}
