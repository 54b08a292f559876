//! The reference model: turns as cycles of stickers, read off a paper net. It shares no code with the crate.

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

/// The cycles of the middle layers, read off a paper net.
const SLICES: [(&str, [[usize; 4]; 3]); 3] = [
    ("M", [[1, 19, 28, 52], [4, 22, 31, 49], [7, 25, 34, 46]]),
    ("E", [[21, 12, 48, 39], [22, 13, 49, 40], [23, 14, 50, 41]]),
    ("S", [[3, 10, 32, 43], [4, 13, 31, 40], [5, 16, 30, 37]]),
];

/// Plays one move of any layers. Stickers keep their letters, so centres may move.
pub fn play_move(facelets: &str, name: &str) -> String {
    let layers = name.trim_end_matches(['2', '\'']);
    let quarters = ["", "2", "'"].iter().position(|&suffix| suffix == &name[layers.len()..]).unwrap() + 1;
    if let Some((_, cycles)) = SLICES.iter().find(|(slice, _)| *slice == layers) {
        let mut stickers = facelets.as_bytes().to_vec();
        for (cycle, at) in cycles.iter().flat_map(|cycle| (0..4).map(move |at| (cycle, at))) {
            stickers[cycle[(at + quarters) % 4]] = facelets.as_bytes()[cycle[at]];
        }
        return String::from_utf8(stickers).unwrap();
    }
    let parts: &[&str] = match layers {
        "Rw" => &["R", "M'"],
        "Lw" => &["L", "M"],
        "Fw" => &["F", "S"],
        "Bw" => &["B", "S'"],
        "Uw" => &["U", "E'"],
        "Dw" => &["D", "E"],
        "x" => &["R", "M'", "L'"],
        "y" => &["U", "E'", "D'"],
        "z" => &["F", "S", "B'"],
        _ => return play(facelets, name),
    };
    parts.repeat(quarters).iter().fold(facelets.into(), |state, part| play_move(&state, part))
}

/// Moves as one line of notation.
pub fn line(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
