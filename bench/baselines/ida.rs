//! ZOJ 2477 as the textbook solves it: IDA* on the 54 letters in input order, with h = ceil(misplaced / 12).

/// The stickers of each face, L F R B U D, row by row.
const FACES: [[usize; 9]; 6] = [
    [9, 10, 11, 21, 22, 23, 33, 34, 35],
    [12, 13, 14, 24, 25, 26, 36, 37, 38],
    [15, 16, 17, 27, 28, 29, 39, 40, 41],
    [18, 19, 20, 30, 31, 32, 42, 43, 44],
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [45, 46, 47, 48, 49, 50, 51, 52, 53],
];

/// The twelve stickers round each face, clockwise.
const RINGS: [[usize; 12]; 6] = [
    [0, 3, 6, 12, 24, 36, 45, 48, 51, 44, 32, 20],
    [6, 7, 8, 15, 27, 39, 47, 46, 45, 35, 23, 11],
    [8, 5, 2, 18, 30, 42, 53, 50, 47, 38, 26, 14],
    [2, 1, 0, 9, 21, 33, 51, 52, 53, 41, 29, 17],
    [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9],
    [33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44],
];

type Cube = [u8; 54];

/// Where each of a turn's 20 stickers comes from and goes to.
type Turn = Vec<(usize, usize)>;

fn turns() -> Vec<Turn> {
    let mut turns = Vec::new();
    for (face, ring) in FACES.iter().zip(RINGS) {
        let rim = [0, 1, 2, 5, 8, 7, 6, 3].map(|at| face[at]);
        let mut clockwise: Turn = (0..12).map(|at| (ring[at], ring[(at + 3) % 12])).collect();
        clockwise.extend((0..8).map(|at| (rim[at], rim[(at + 2) % 8])));
        let anticlockwise = clockwise.iter().map(|&(from, to)| (to, from)).collect();
        turns.extend([clockwise, anticlockwise]);
    }
    turns
}

fn search(cube: &Cube, left: usize, turns: &[Turn], path: &mut Vec<usize>) -> bool {
    let misplaced: usize =
        FACES.iter().map(|face| face.iter().filter(|&&at| cube[at] != cube[face[4]]).count()).sum();
    if misplaced == 0 || misplaced.div_ceil(12) > left {
        return misplaced == 0;
    }
    for (index, turn) in turns.iter().enumerate() {
        if path.last() == Some(&(index ^ 1)) {
            continue;
        }
        let mut next = *cube;
        for &(from, to) in turn {
            next[to] = cube[from];
        }
        path.push(index);
        if search(&next, left - 1, turns, path) {
            return true;
        }
        path.pop();
    }
    false
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let letters: Vec<u8> = input.bytes().filter(u8::is_ascii_lowercase).collect();
    let (turns, mut output) = (turns(), String::new());
    for cube in letters.chunks(54) {
        let mut path = Vec::new();
        if (0..=5).any(|bound| search(cube.try_into().unwrap(), bound, &turns, &mut path)) {
            output += &format!("{}\n", path.len());
            for turn in path {
                output += &format!("{} {}\n", turn / 2, [1, -1][turn % 2]);
            }
        } else {
            output += "-1\n";
        }
    }
    print!("{output}");
}
