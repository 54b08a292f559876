//! Parsed moves: a tree that knows its length, so that it is written out only if that is in bounds.

use super::source::{Source, Span};
use crate::cube::Move;

/// A move, and where it is written.
#[derive(Clone)]
pub struct Step {
    pub made: Move,
    pub span: Span,
    /// Whether it undoes the move written there.
    undoes: bool,
}

impl Step {
    pub fn new(made: Move, span: Span) -> Step {
        Step { made, span, undoes: false }
    }

    /// The move as its author spells it, where that spelling means the same beside any other move.
    pub fn spelling(&self, source: &Source) -> String {
        let written: String = source.chars[self.span.clone()].iter().collect();
        let letters = written.trim_end_matches(['2', '3', '\'']);
        let is_plain = matches!(letters.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z'] | [_, b'w']);
        match is_plain && !written.eq_ignore_ascii_case("x3") && written.len() <= letters.len() + 2 {
            true if !self.undoes => written,
            true => [letters, ["", "2", "'"][usize::from(self.made.turn().quarters()) - 1]].concat(),
            false => self.made.to_string(),
        }
    }
}

#[derive(Default)]
pub struct Sequence {
    pub items: Vec<Item>,
    /// The number of moves when written out.
    pub length: usize,
}

pub enum Item {
    Move(Step),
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

/// What follows a move or a group.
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

impl Item {
    /// The move that it is, unless it is a group.
    pub fn step(&self) -> Option<&Step> {
        if let Item::Move(step) = self { Some(step) } else { None }
    }

    fn length(&self) -> usize {
        match self {
            Item::Move(_) => 1,
            Item::Group(group, amount) => {
                group.parts().iter().map(|(part, _)| part.length).sum::<usize>().saturating_mul(amount.times)
            }
        }
    }

    /// For brackets that are or may be NISS, their place and whether they are read so.
    pub fn niss(&self, brackets: Brackets) -> Option<(&Span, bool)> {
        let Item::Group(group, _) = self else { return None };
        match &**group {
            Group::Round(_, span) => Some((span, brackets == Brackets::Niss)),
            Group::InverseSide(_, span) => Some((span, true)),
            _ => None,
        }
    }

    fn write(&self, steps: &mut Vec<Step>) {
        let (group, amount) = match self {
            Item::Move(step) => return steps.push(step.clone()),
            Item::Group(group, amount) => (group, amount),
        };
        let first = steps.len();
        for (part, inverted) in group.parts() {
            let start = steps.len();
            part.items.iter().for_each(|item| item.write(steps));
            if inverted {
                invert(&mut steps[start..]);
            }
        }
        let once = first..steps.len();
        if amount.inverse {
            invert(&mut steps[first..]);
        }
        (1..amount.times).for_each(|_| steps.extend_from_within(once.clone()));
    }
}

impl Sequence {
    /// An empty item is dropped, so that repeating it costs nothing.
    pub fn push(&mut self, item: Item) {
        if item.length() > 0 {
            self.length = self.length.saturating_add(item.length());
            self.items.push(item);
        }
    }

    /// The moves on the normal side, and those on the inverse side as they are to be made after them.
    pub fn sides(&self, brackets: Brackets) -> [Vec<Step>; 2] {
        let mut sides = [Vec::new(), Vec::new()];
        for item in &self.items {
            item.write(&mut sides[usize::from(matches!(item.niss(brackets), Some((_, true))))]);
        }
        invert(&mut sides[1]);
        sides
    }

    pub fn moves(&self) -> Vec<Move> {
        self.sides(Brackets::Group).iter().flatten().map(|step| step.made).collect()
    }
}

fn invert(steps: &mut [Step]) {
    steps.reverse();
    for step in steps {
        step.made = step.made.inverse();
        step.undoes = !step.undoes;
    }
}
