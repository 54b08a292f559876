//! The methods' tables, on every last layer. tests/package/stages.test.ts checks what a lesson says of each step.

mod drill;
mod roux;
mod two;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::LazyLock;

use turnwise::cube::pieces::{CORNERS, EDGES, Piece};
use turnwise::cube::{self, Cube, Face, Move, Size, Stickers};
use turnwise::method::{Lesson, Method, solve_in_stages};

use crate::{data, model};

/// For each move, where the model takes each sticker from.
static SOURCES: LazyLock<HashMap<Move, Vec<u8>>> = LazyLock::new(|| {
    let numbered: String = (0..54).map(char::from).collect();
    Move::all(Size::Three)
        .map(|each| (each, model::play_move(&numbered, &each.to_string()).into_bytes()))
        .collect()
});

fn assert_solves(cube: &Cube, lesson: &Lesson) {
    let end = lesson.moves.iter().fold(cube.stickers().0, |state, each| {
        let sources = &SOURCES[each];
        cube::PerSticker::from_fn(Size::Three, |sticker| state[usize::from(sources[sticker])])
    });
    assert!(end.chunks(9).all(|face| face == [face[4]; 9]), "{} ends as {end:?}", cube.stickers());
}

/// Every way to put these pieces in their slots.
fn arrangements(homes: [u8; 4], orientations: u8) -> Vec<Vec<Piece>> {
    let pieces = homes.map(|home| (0..orientations).map(move |orientation| Piece { home, orientation }));
    let extend = |start: &Vec<Piece>| {
        let free =
            pieces.clone().into_iter().flatten().filter(|new| start.iter().all(|old| old.home != new.home));
        free.map(|piece| [&start[..], &[piece]].concat()).collect::<Vec<_>>()
    };
    (0..4).fold(vec![vec![]], |starts, _| starts.iter().flat_map(extend).collect())
}

fn last_layers() -> Vec<Cube> {
    const TOP: [u8; 4] = [0, 1, 4, 5];
    let mut corners = arrangements(TOP, 3);
    let mut edges = arrangements(TOP, 2);
    corners.retain(|pieces| pieces.iter().map(|piece| piece.orientation).sum::<u8>() % 3 == 0);
    edges.retain(|pieces| pieces.iter().map(|piece| piece.orientation).sum::<u8>() % 2 == 0);
    let pairs = corners.iter().flat_map(|corners| edges.iter().map(move |edges| (corners, edges)));
    let cube = |(top_corners, top_edges): (&Vec<Piece>, &Vec<Piece>)| {
        let (mut corners, mut edges) = (*Cube::solved().corners(), *Cube::solved().edges());
        for (at, slot) in TOP.map(usize::from).into_iter().enumerate() {
            (corners[slot], edges[slot]) = (top_corners[at], top_edges[at]);
        }
        let mut stickers = Stickers::solved();
        CORNERS.paint(&corners, &mut stickers);
        EDGES.paint(&edges, &mut stickers);
        Cube::from_stickers(&stickers).ok()
    };
    pairs.filter_map(cube).collect()
}

/// The top row of each side, as the table of cases writes it, with `-` for any colour but the top's in an OLL.
fn top_rows(state: &Stickers, is_oll: bool) -> String {
    let facelets = state.relettered().unwrap().to_string();
    let sides = [18, 9, 45, 36].map(|at| &facelets[at..at + 3]).join(" ");
    if is_oll { sides.replace(['F', 'R', 'B', 'L'], "-") } else { sides }
}

/// Each case's name, under every picture that it has: from any side, and with any colours in front.
fn names_by_picture() -> BTreeMap<String, String> {
    let (table, mut names) = (data::file("last-layer-cases.tsv"), BTreeMap::new());
    for row in data::rows(&table) {
        for (side, shift) in (0..16).map(|each| (each / 4, each % 4)) {
            let mut sides: Vec<&str> = row[1].split(' ').collect();
            sides.rotate_left(side);
            let recolor = |color| "FRBL".find(color).map_or(color, |at| b"FRBL"[(at + shift) % 4].into());
            let earlier = names.insert(sides.join(" ").chars().map(recolor).collect(), row[0].to_string());
            assert!(earlier.is_none_or(|name| name == row[0]), "{} is in the table twice", row[0]);
        }
    }
    names
}

#[test]
fn the_beginners_method_solves_every_last_layer() {
    let cubes = last_layers();
    assert_eq!(cubes.len(), 62_208);
    for cube in &cubes {
        let lesson = solve_in_stages(cube, Method::Beginner, Face::D);
        assert_solves(cube, &lesson);
        let steps: Vec<usize> = lesson.stages.iter().map(|stage| stage.steps.len()).collect();
        assert!(steps.iter().zip([0, 0, 0, 0, 3, 3, 2, 2]).all(|(&steps, most)| steps <= most), "{steps:?}");
    }
}

/// The pictures are those of csTimer's case lists, so they are independent of the algorithms.
#[test]
#[ignore = "slow"]
fn cfop_solves_every_last_layer_and_calls_each_case_by_its_usual_name() {
    let (names, mut seen) = (names_by_picture(), BTreeSet::new());
    for cube in &last_layers() {
        let lesson = solve_in_stages(cube, Method::Cfop, Face::D);
        assert_solves(cube, &lesson);
        for step in lesson.stages.iter().flat_map(|stage| &stage.steps) {
            let name = step.case.to_string();
            let picture = top_rows(&lesson.states[step.from], name.starts_with("oll"));
            assert_eq!(names.get(&picture).map_or("top-turn", String::as_str), name, "{picture}");
            seen.insert(name);
        }
        assert!(lesson.stages.iter().zip([0, 0, 0, 1, 2]).all(|(stage, most)| stage.steps.len() <= most));
    }
    assert_eq!(seen.len(), 57 + 21 + 1);
}

#[test]
fn random_cubes_take_few_turns() {
    let cubes = data::file("random-cubes.txt");
    for (method, most) in [(Method::Beginner, 130), (Method::Cfop, 58)] {
        let mut turns = 0;
        for cube in cubes.lines().map(|line| cube::read_legal(line, None).unwrap()) {
            let lesson = solve_in_stages(&cube, method, Face::U);
            assert_solves(&cube, &lesson);
            turns +=
                lesson.moves.iter().filter(|each| !each.to_string().starts_with(['x', 'y', 'z'])).count();
        }
        assert!(turns <= most * 200, "{method} takes {turns} turns for 200 cubes");
    }
}
