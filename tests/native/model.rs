//! The reference model: turns as cycles of stickers, read off a paper net. It shares no code with the crate.

pub const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

/// The four stickers that a clockwise turn of a layer sends to one another, as face, row and column. `depth` counts
/// layers from the face, `at` counts along the layer, and `last` is the last row.
fn ring(face: usize, depth: usize, at: usize, last: usize) -> [(usize, usize, usize); 4] {
    let [u, r, f, d, l, b] = [0, 1, 2, 3, 4, 5];
    let (far, back) = (last - depth, last - at);
    match face {
        0 => [(f, depth, at), (l, depth, at), (b, depth, at), (r, depth, at)],
        1 => [(f, at, far), (u, at, far), (b, back, depth), (d, at, far)],
        2 => [(u, far, at), (r, at, depth), (d, depth, back), (l, back, far)],
        3 => [(f, far, at), (r, far, at), (b, far, at), (l, far, at)],
        4 => [(u, at, depth), (f, at, depth), (d, at, depth), (b, back, far)],
        _ => [(u, depth, at), (l, back, depth), (d, far, back), (r, at, far)],
    }
}

/// Plays one move of any layers on a cube of any size. Stickers keep their letters, so centres may move.
pub fn play_move(facelets: &str, name: &str) -> String {
    let size = (facelets.len() / 6).isqrt();
    let layers = name.trim_end_matches(['2', '\'']);
    let quarters = ["", "2", "'"].iter().position(|&suffix| suffix == &name[layers.len()..]).unwrap() + 1;
    let (letter, depths) = match *layers.as_bytes() {
        [b'M'] => (b'L', 1..size - 1),
        [b'E'] => (b'D', 1..size - 1),
        [b'S'] => (b'F', 1..size - 1),
        [b'x'] => (b'R', 0..size),
        [b'y'] => (b'U', 0..size),
        [b'z'] => (b'F', 0..size),
        [letter] => (letter, 0..1),
        [letter, b'w'] => (letter, 0..2),
        [b'2', letter] => (letter, 1..2),
        [b'3', letter, b'w'] => (letter, 0..3),
        _ => panic!("the model knows no move {name}"),
    };
    let (face, last) = ("URFDLB".find(char::from(letter)).unwrap(), size - 1);
    let mut stickers = facelets.as_bytes().to_vec();
    let mut turn = |cycle: [(usize, usize, usize); 4], quarters: usize| {
        let cycle = cycle.map(|(face, row, column)| (face * size + row) * size + column);
        (0..4).for_each(|at| stickers[cycle[(at + quarters) % 4]] = facelets.as_bytes()[cycle[at]]);
    };
    for (depth, at) in depths.flat_map(|depth| (0..size).map(move |at| (depth, at))) {
        turn(ring(face, depth, at, last), quarters);
        let (own, quarters) = match depth {
            0 => (face, quarters),
            _ if depth == last => ((face + 3) % 6, 4 - quarters),
            _ => continue,
        };
        for column in 0..size {
            let (row, column_back) = (last - at, last - column);
            turn(
                [(own, at, column), (own, column, row), (own, row, column_back), (own, column_back, at)],
                quarters,
            );
        }
    }
    String::from_utf8(stickers).unwrap()
}

/// Plays moves such as `R Uw2 F'`.
pub fn play(facelets: &str, moves: &str) -> String {
    moves.split_whitespace().fold(facelets.into(), |state, name| play_move(&state, name))
}

/// The solved cube with this many layers.
pub fn solved(size: usize) -> String {
    "URFDLB".chars().map(|face| face.to_string().repeat(size * size)).collect()
}

/// Whether each face has one colour.
pub fn is_solved(facelets: &str) -> bool {
    facelets.as_bytes().chunks(facelets.len() / 6).all(|face| face.iter().all(|&each| each == face[0]))
}

/// The rotations that give the 24 ways to hold a cube, starting with none.
pub fn holds() -> impl Iterator<Item = String> {
    let tips = ["", "x", "x2", "x'", "z", "z'"].into_iter();
    tips.flat_map(|tip| ["", "y", "y2", "y'"].map(|spin| format!("{tip} {spin}")))
}

/// The cube with its top-front-right corner twisted in its place.
pub fn twisted(facelets: &str) -> String {
    let (mut letters, per_face) = (facelets.as_bytes().to_vec(), facelets.len() / 6);
    letters.swap(per_face - 1, per_face);
    letters.swap(per_face, 2 * per_face + per_face.isqrt() - 1);
    String::from_utf8(letters).unwrap()
}

/// What is left of facelets when their letters are only names.
pub fn pattern(facelets: &str) -> Vec<Option<usize>> {
    facelets.chars().map(|letter| facelets.find(letter)).collect()
}

/// Moves as one line of notation.
pub fn line(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
