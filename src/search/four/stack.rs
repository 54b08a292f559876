//! The stack of a depth-first search for sequences of an exact length. It is explicit, so a search can stop anywhere.

use super::turns::{BlockTurn, BlockTurns};

#[derive(Clone, Copy, Debug)]
pub struct Node<S> {
    pub state: S,
    /// How many more turns the sequence must have.
    pub remaining: u8,
    /// How many turns led here, with those of the earlier phases.
    length: u8,
    last: Option<BlockTurn>,
}

impl<S> Node<S> {
    /// The turns that keep the sequence canonical.
    #[inline(always)]
    pub fn next_turns(&self) -> BlockTurns {
        BlockTurns::after(self.last)
    }
}

#[derive(Debug)]
pub struct Stack<S> {
    nodes: Vec<Node<S>>,
    path: Vec<BlockTurn>,
}

impl<S> Stack<S> {
    pub fn new() -> Stack<S> {
        Stack { nodes: Vec::new(), path: Vec::new() }
    }

    /// Starts again, for the sequences that add `remaining` turns to `path`.
    pub fn restart(&mut self, path: impl IntoIterator<Item = BlockTurn>, state: S, remaining: u8) {
        self.nodes.clear();
        self.path.clear();
        self.path.extend(path);
        self.nodes.push(Node {
            state,
            remaining,
            length: self.path.len() as u8,
            last: self.path.last().copied(),
        });
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, parent: &Node<S>, turn: BlockTurn, state: S) {
        self.nodes.push(Node {
            state,
            remaining: parent.remaining - 1,
            length: parent.length + 1,
            last: Some(turn),
        });
    }

    /// Puts back the node that was popped last, to go on with it later.
    pub fn put_back(&mut self, node: Node<S>) {
        self.nodes.push(node);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node<S>> {
        let node = self.nodes.pop()?;
        self.path.truncate(usize::from(node.length).saturating_sub(1));
        if let Some(turn) = node.last {
            self.path.push(turn);
        }
        Some(node)
    }

    /// The turns that led to the node that was popped last.
    pub fn path(&self) -> &[BlockTurn] {
        &self.path
    }
}
