//! The reference model: face turns as cycles of stickers, read off a paper net. It shares no code with the crate.

pub const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

/// For each face in `URFDLB`, the three cycles of its ring in a clockwise turn.
const RINGS: [[[usize; 4]; 3]; 6] = [
    [[18, 36, 45, 9], [19, 37, 46, 10], [20, 38, 47, 11]],
    [[20, 2, 51, 29], [23, 5, 48, 32], [26, 8, 45, 35]],
    [[6, 9, 29, 44], [7, 12, 28, 41], [8, 15, 27, 38]],
    [[24, 15, 51, 42], [25, 16, 52, 43], [26, 17, 53, 44]],
    [[0, 18, 27, 53], [3, 21, 30, 50], [6, 24, 33, 47]],
    [[2, 36, 33, 17], [1, 39, 34, 14], [0, 42, 35, 11]],
];

/// Plays face turns such as `R U2 F'` on 54 letters.
pub fn play(facelets: &str, turns: &str) -> String {
    let mut stickers = facelets.as_bytes().to_vec();
    for turn in turns.split_whitespace() {
        let face = "URFDLB".find(&turn[..1]).unwrap();
        let quarters = ["", "2", "'"].iter().position(|&suffix| suffix == &turn[1..]).unwrap() + 1;
        let own = [[0, 2, 8, 6], [1, 5, 7, 3]].map(|cycle| cycle.map(|at| face * 9 + at));
        let before = stickers.clone();
        for cycle in RINGS[face].iter().chain(&own) {
            for at in 0..4 {
                stickers[cycle[(at + quarters) % 4]] = before[cycle[at]];
            }
        }
    }
    String::from_utf8(stickers).unwrap()
}

/// Moves as one line of notation.
pub fn line(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
