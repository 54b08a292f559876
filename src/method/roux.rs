//! Roux: a block on the left, one on the right, the top corners, then the last six edges with M and U. The centres
//! between the blocks are free until the last stage.

use std::sync::LazyLock;

use super::held_cube::slot;
use super::names::{BasicCase, StageName};
use super::rules::{CaseRule, Condition, Focus, Goal, LineUp, ShortestStep, StageRule, Strategy, Target};
use crate::cube::Size;

const SIZE: Size = Size::Three;

/// Both blocks, with the top or bottom colour facing up or down on the other edges and on the centres.
const ORIENTED: &str = "-o-ooo-o----RRRRRR---F-FF-FDoDDoDDoD---LLLLLL---B-BB-B";

pub static STAGES: LazyLock<Vec<StageRule>> = LazyLock::new(|| {
    let stage = |name, goal, turns: &str, targets, strategy| StageRule {
        name,
        goal: Goal::new(SIZE, goal),
        targets,
        strategy,
        turns: turns.parse().expect("a method's table holds valid turns"),
        frees_top: false,
        beam_width: 4,
    };
    let block = |name, goal, turns, side, built| {
        let (squares, strategy) = block_steps(side, built);
        stage(name, goal, turns, squares, strategy)
    };
    let cases = CaseRule::last_layer(&CMLL, || Condition::SolvedExceptTopTurn);
    let cmll = Strategy::Cases(LineUp::Top, vec![vec![CaseRule::top_turn()], cases]);
    vec![
        block(StageName::FirstBlock, "block123", "U R F D L B M Rw", "L", Goal::of_stickers(SIZE, &[])),
        block(StageName::SecondBlock, "f2b", "U R Rw M", "R", Goal::new(SIZE, "block123")),
        StageRule { frees_top: true, ..stage(StageName::Cmll, "cmll", "U R F D Rw", Vec::new(), cmll) },
        stage(StageName::LastSix, "solved", "U M", Vec::new(), last_six()),
    ]
});

/// The two squares of the block on `side`, and its steps: either square, then the pair that is left.
fn block_steps(side: &str, built: Goal) -> (Vec<Target>, Strategy) {
    let pair = |end: &str| Target::new(SIZE, &format!("D{end}{side} {end}{side}"));
    let square = |end: &str| Target([pair(end).0, vec![slot(SIZE, &format!("D{side}"))]].concat());
    let step = |case, start: Goal, pieces: Target| {
        let goal = start.with(&pieces.0.concat());
        ShortestStep { case, start, goal, focus: Focus::Pieces(pieces) }
    };
    let start = built.with(&slot(SIZE, side));
    let squares = ["F", "B"].map(|end| step(BasicCase::Square, start, square(end)));
    let pairs = [("F", &squares[1]), ("B", &squares[0])];
    let pairs = pairs.map(|(end, other)| step(BasicCase::BlockPair, other.goal, pair(end)));
    (["F", "B"].map(square).into(), Strategy::Shortest(vec![pairs.into(), squares.into()]))
}

fn last_six() -> Strategy {
    let (oriented, side_edges) = (Goal::new(SIZE, ORIENTED), Target::new(SIZE, "UL UR"));
    let corners = Vec::from_iter(Goal::new(SIZE, "cmll").stickers());
    let sides = oriented.with(&corners).with(&side_edges.0.concat());
    let step = |case, start, goal, focus| vec![ShortestStep { case, start, goal, focus }];
    let slice = Focus::Pieces(Target::new(SIZE, "UF UB DF DB"));
    Strategy::Shortest(vec![
        step(BasicCase::MiddleSlice, sides, Goal::new(SIZE, "solved"), slice),
        step(BasicCase::SideEdges, oriented, sides, Focus::Pieces(side_edges)),
        step(BasicCase::OrientEdges, Goal::new(SIZE, "f2b"), oriented, Focus::Misplaced),
    ])
}

/// Printed by `node scripts/find-cmll.js`. Each keeps both blocks and the centres.
const CMLL: [(&str, &str); 42] = [
    ("cmll-O-adjacent-swap", "R2 F2 R' U' R F2 R' U R'"),
    ("cmll-O-diagonal-swap", "F U' F' U' Rw2 U' R F R' U Rw2"),
    ("cmll-H-columns", "R U' Rw' U' R U R' U Rw U R'"),
    ("cmll-H-rows", "F U' R2 D R' U2 R D' R2 U F'"),
    ("cmll-H-column", "R' U2 F U2 F U2 F' U2 R"),
    ("cmll-H-row", "R U R' U R U Rw' F R' F' Rw"),
    ("cmll-Pi-right-bar", "R U2 R2 U' R2 U' R2 U2 R"),
    ("cmll-Pi-back-slash", "F U' R' F' Rw U2 F' R U2 Rw'"),
    ("cmll-Pi-x-checkerboard", "R' U2 F U2 F' U2 F' U2 R"),
    ("cmll-Pi-forward-slash", "Rw U2 R' F U2 Rw' F R U F'"),
    ("cmll-Pi-columns", "R' F R F' Rw U' R' U' R U' Rw'"),
    ("cmll-Pi-left-bar", "R' U' R U' R' U F' U F R"),
    ("cmll-U-forward-slash", "R2 D R' U2 R D' R' U2 R'"),
    ("cmll-U-back-slash", "R2 D' R U2 R' D R U2 R"),
    ("cmll-U-front-row", "R2 F' Rw U' F' U2 R U' Rw' F R"),
    ("cmll-U-rows", "R2 U' R F R' U R2 F U' F'"),
    ("cmll-U-x-checkerboard", "R' F U' R F R' U R F'"),
    ("cmll-U-back-row", "F R U R' U' F'"),
    ("cmll-T-left-bar", "F' U' F U Rw U Rw'"),
    ("cmll-T-right-bar", "F U F' U' R' F' R"),
    ("cmll-T-rows", "R' F' Rw U R' U2 F U Rw' F R2"),
    ("cmll-T-front-row", "Rw' U Rw U2 R2 F R F' R"),
    ("cmll-T-back-row", "F R' U' R F' R' U F' R"),
    ("cmll-T-columns", "R' F R U R2 U' R F' R' U R2"),
    ("cmll-S-left-bar", "R U R' U R U2 R'"),
    ("cmll-S-x-checkerboard", "R' F2 R U2 Rw U' Rw' F"),
    ("cmll-S-forward-slash", "F R' F' R U2 R U2 R'"),
    ("cmll-S-columns", "F R' U2 R F' R' F U2 F' R"),
    ("cmll-S-right-bar", "R U R' U R' F R F' R U2 R'"),
    ("cmll-S-back-slash", "R U' Rw' F R' F' Rw"),
    ("cmll-AS-right-bar", "R U2 R' U' R U' R'"),
    ("cmll-AS-columns", "R' F U2 F' R F R' U2 R F'"),
    ("cmll-AS-back-slash", "F' Rw U R' U2 Rw' F2 R"),
    ("cmll-AS-x-checkerboard", "R U2 R' U2 R' F R F'"),
    ("cmll-AS-forward-slash", "R' F R F' Rw U Rw'"),
    ("cmll-AS-left-bar", "R U2 R' F R' F' R U' R U' R'"),
    ("cmll-L-mirror", "R' F R U F U' F'"),
    ("cmll-L-inverse", "Rw U' Rw' U' F' U F"),
    ("cmll-L-pure", "R' U2 F U Rw' F R2 U' R' F' Rw"),
    ("cmll-L-front-commutator", "R U2 R D R' U2 R D' R2"),
    ("cmll-L-diagonal", "R U2 R2 F R F' R U2 R'"),
    ("cmll-L-back-commutator", "R' U2 R' D' R U2 R' D R2"),
];
