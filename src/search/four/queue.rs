//! A priority queue whose priorities are lengths.

/// The shortest length comes first, and of several items with that length the newest.
#[derive(Debug)]
pub struct Queue<T> {
    by_length: Vec<Vec<T>>,
}

impl<T> Queue<T> {
    pub fn new() -> Queue<T> {
        Queue { by_length: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.by_length.iter().map(Vec::len).sum()
    }

    pub fn push(&mut self, length: u8, item: T) {
        let length = usize::from(length);
        if self.by_length.len() <= length {
            self.by_length.resize_with(length + 1, Vec::new);
        }
        self.by_length[length].push(item);
    }

    pub fn pop(&mut self) -> Option<(u8, T)> {
        (0..).zip(&mut self.by_length).find_map(|(length, items)| Some((length, items.pop()?)))
    }

    /// Drops the items with a length above `limit`.
    pub fn truncate(&mut self, limit: u8) {
        self.by_length.truncate(usize::from(limit) + 1);
    }
}
