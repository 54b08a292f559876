//! Parsed moves as a tree that knows its expanded length, so that the limit is checked before expanding.

use super::source::{Source, Span};
use crate::cube::{Layers, Move, Size, Turn};
use crate::read::error::{Problem, ReadError};

/// The layers that a written move turns. Which move that is depends on the cube's size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// From the first layer to the last, counted from 1 at the move's face.
    Layers(u8, u8),
    /// All but the two outer layers.
    Slice,
    Whole,
}

impl Depth {
    pub const FACE: Depth = Depth::Layers(1, 1);
    pub const WIDE: Depth = Depth::Layers(1, 2);
}

/// A move, and where it is written.
#[derive(Clone)]
pub struct WrittenMove {
    pub turn: Turn,
    pub depth: Depth,
    pub span: Span,
    /// Whether `turn` is the inverse of the move in the text, as in the second half of a commutator.
    is_inverted: bool,
}

impl WrittenMove {
    pub fn new(turn: Turn, depth: Depth, span: Span) -> WrittenMove {
        WrittenMove { turn, depth, span, is_inverted: false }
    }

    /// The move that it is on a cube of `size`.
    pub fn on(&self, size: Size, source: &Source) -> Result<Move, ReadError> {
        let range = match self.depth {
            Depth::Layers(first, last) => usize::from(first) - 1..last.into(),
            Depth::Slice => Layers::Slice.range(size),
            Depth::Whole => Layers::Whole.range(size),
        };
        Move::of_range(size, self.turn, range).ok_or_else(|| {
            let text = source.quote(self.span.clone());
            source.error(self.span.clone(), Problem::NoSuchLayer { text, size: Some(size) })
        })
    }

    /// The move in the author's spelling, or `value` in standard notation if that spelling could be misread next to other
    /// moves.
    pub fn spelling(&self, value: Move, source: &Source) -> String {
        let written: String = source.chars[self.span.clone()].iter().collect();
        let letters = written.trim_end_matches(['2', '3', '\'']);
        let is_plain = matches!(letters.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z'] | [_, b'w']);
        match is_plain && !written.eq_ignore_ascii_case("x3") && written.len() <= letters.len() + 2 {
            true if !self.is_inverted => written,
            true => [letters, ["", "2", "'"][usize::from(self.turn.quarters()) - 1]].concat(),
            false => value.to_string(),
        }
    }
}

#[derive(Default)]
pub struct Sequence {
    pub nodes: Vec<Node>,
    /// The number of moves once groups are expanded.
    pub length: usize,
}

pub enum Node {
    Move(WrittenMove),
    Group(Box<Group>, Amount),
}

pub enum Group {
    Plain(Sequence),
    /// `(A)` with nothing after it, which NISS also writes for [`Group::InverseSide`].
    Round(Sequence, Span),
    /// `^(A)` is made on the inverse of the cube: A' comes after all other moves.
    InverseSide(Sequence, Span),
    /// `[A, B]` is A B A' B'.
    Commutator(Sequence, Sequence),
    /// `[A: B]` is A B A'.
    Conjugate(Sequence, Sequence),
}

/// The repeat count and the prime after a move or a group.
#[derive(Clone, Copy)]
pub struct Amount {
    pub times: usize,
    pub inverse: bool,
}

pub const ONCE: Amount = Amount { times: 1, inverse: false };

/// How to read [`Group::Round`].
#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    Group,
    Niss,
}

impl Group {
    /// The sequences that make the group, each with whether it is inverted.
    fn parts(&self) -> Vec<(&Sequence, bool)> {
        match self {
            Group::Plain(all) | Group::Round(all, _) | Group::InverseSide(all, _) => vec![(all, false)],
            Group::Commutator(one, other) => vec![(one, false), (other, false), (one, true), (other, true)],
            Group::Conjugate(setup, middle) => vec![(setup, false), (middle, false), (setup, true)],
        }
    }
}

impl Node {
    /// The move that it is, unless it is a group.
    pub fn as_move(&self) -> Option<&WrittenMove> {
        if let Node::Move(each) = self { Some(each) } else { None }
    }

    fn length(&self) -> usize {
        match self {
            Node::Move(_) => 1,
            Node::Group(group, amount) => {
                group.parts().iter().map(|(part, _)| part.length).sum::<usize>().saturating_mul(amount.times)
            }
        }
    }

    /// For brackets that are or may be NISS: their span, and whether they are read as NISS.
    pub fn niss(&self, brackets: Brackets) -> Option<(&Span, bool)> {
        let Node::Group(group, _) = self else { return None };
        match &**group {
            Group::Round(_, span) => Some((span, brackets == Brackets::Niss)),
            Group::InverseSide(_, span) => Some((span, true)),
            _ => None,
        }
    }

    fn expand(&self, moves: &mut Vec<WrittenMove>) {
        let (group, amount) = match self {
            Node::Move(each) => return moves.push(each.clone()),
            Node::Group(group, amount) => (group, amount),
        };
        let first = moves.len();
        for (part, inverted) in group.parts() {
            let start = moves.len();
            part.nodes.iter().for_each(|node| node.expand(moves));
            if inverted {
                invert(&mut moves[start..]);
            }
        }
        let once = first..moves.len();
        if amount.inverse {
            invert(&mut moves[first..]);
        }
        (1..amount.times).for_each(|_| moves.extend_from_within(once.clone()));
    }
}

impl Sequence {
    /// An empty node is dropped, so that repeating it costs nothing.
    pub fn push(&mut self, node: Node) {
        if node.length() > 0 {
            self.length = self.length.saturating_add(node.length());
            self.nodes.push(node);
        }
    }

    /// The moves on the normal side, and the inverse-side (NISS) moves, already inverted to be played after them.
    pub fn sides(&self, brackets: Brackets) -> [Vec<WrittenMove>; 2] {
        let mut sides = [Vec::new(), Vec::new()];
        for node in &self.nodes {
            node.expand(&mut sides[usize::from(matches!(node.niss(brackets), Some((_, true))))]);
        }
        invert(&mut sides[1]);
        sides
    }
}

fn invert(moves: &mut [WrittenMove]) {
    moves.reverse();
    for each in moves {
        each.turn = each.turn.inverse();
        each.is_inverted = !each.is_inverted;
    }
}
