//! Luogu P2730 as the textbook solves it: one breadth-first search for the query, with states as strings in a map.

use std::collections::{HashMap, VecDeque};

/// For each move, the position that each tile comes from.
const MOVES: [(char, [usize; 8]); 3] =
    [('A', [7, 6, 5, 4, 3, 2, 1, 0]), ('B', [3, 0, 1, 2, 5, 6, 7, 4]), ('C', [0, 6, 1, 3, 4, 2, 5, 7])];

fn main() {
    let goal: String = std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().collect();
    let mut paths = HashMap::from([("12345678".to_string(), String::new())]);
    let mut queue = VecDeque::from(["12345678".to_string()]);
    while !paths.contains_key(&goal) {
        let state = queue.pop_front().unwrap();
        for (letter, from) in MOVES {
            let next: String = from.iter().map(|&at| state.as_bytes()[at] as char).collect();
            if !paths.contains_key(&next) {
                let mut path = paths[&state].clone();
                path.push(letter);
                paths.insert(next.clone(), path);
                queue.push_back(next);
            }
        }
    }
    println!("{}\n{}", paths[&goal].len(), paths[&goal]);
}
