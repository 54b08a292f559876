//! The beginner's method, layer by layer. The last layer goes cross, face, corners, edges, because that order keeps
//! the lower layers solved between algorithms.
//!
//! A 2×2×2 is the corners of a 3×3×3, so it has the same stages without those for edges.

use std::sync::LazyLock;

use super::held_cube::slot;
use super::names::{Algorithm, BasicAlgorithm, BasicCase, Case, StageName};
use super::rules::{CaseRule, Condition, Goal, LineUp, StageRule, Strategy, Target};
use super::sequence::Sequence;
use super::triggers::Triggers;
use crate::cube::Size;
use crate::search::masks::MoveSet;

const FIRST_LAYER: &str = "----U--------R-RRR----F-FFFDDDDDDDDD----L-LLL----B-BBB";
const TOP_CROSS: &str = "-U-UUU-U----RRRRRR---FFFFFFDDDDDDDDD---LLLLLL---BBBBBB";
const TOP_CORNERS: &str = "UUUUUUUUUR-RRRRRRRF-FFFFFFFDDDDDDDDDL-LLLLLLLB-BBBBBBB";

/// Single turns; lifting an edge to the top; and bringing one down whose first colour faces sideways.
const CROSS_TRIGGERS: &str = "U*, F*, R*, L*, D*, \
    R U* R', R' U* R, L' U* L, L U* L', F U* F', F' U* F, \
    R' F R, L F' L', F R' F', F' L F";

const fn moves(algorithm: BasicAlgorithm) -> &'static str {
    match algorithm {
        BasicAlgorithm::RightHand => "R U R' U'",
        BasicAlgorithm::LeftHand => "L' U' L U",
        BasicAlgorithm::EdgeRight => "U R U' R' U' F' U F",
        BasicAlgorithm::EdgeLeft => "U' L' U L U F U' F'",
        BasicAlgorithm::EdgeFlip => "F R U R' U' F'",
        BasicAlgorithm::Sune => "R U R' U R U2 R'",
        BasicAlgorithm::CornerSwap => "R' F R' B2 R F' R' B2 R2 U'",
        BasicAlgorithm::EdgesClockwise => "F2 U L R' F2 L' R U F2",
        BasicAlgorithm::EdgesAnticlockwise => "F2 U' L R' F2 L' R U' F2",
    }
}

fn case(size: Size, case: BasicCase, condition: Condition, algorithm: BasicAlgorithm) -> CaseRule {
    let algorithm = Some((Algorithm::Basic(algorithm), Sequence::parse(size, moves(algorithm))));
    CaseRule { case: Case::Basic(case), condition, algorithm, repeats: 1 }
}

pub static STAGES: LazyLock<Vec<StageRule>> = LazyLock::new(|| {
    let size = Size::Three;
    let cross = Strategy::Triggers(BasicCase::CrossEdge, Triggers::new(CROSS_TRIGGERS));
    vec![
        by_piece(size, StageName::Cross, "cross", "DF, DR, DL, DB", cross),
        first_layer(size),
        by_piece(size, StageName::TwoLayers, "f2l", "FR, FL, BR, BL", middle_edges(size)),
        on_top(size, StageName::TopCross, TOP_CROSS, top_cross(size)),
        on_top(size, StageName::TopFace, "oll", top_face(size)),
        on_top(size, StageName::TopCorners, TOP_CORNERS, top_corners(size)),
        on_top(size, StageName::TopEdges, "solved", top_edges(size)),
    ]
});

pub static STAGES_2X2: LazyLock<Vec<StageRule>> = LazyLock::new(|| {
    let size = Size::Two;
    vec![
        first_layer(size),
        on_top(size, StageName::TopFace, "oll", top_face(size)),
        on_top(size, StageName::TopCorners, TOP_CORNERS, top_corners(size)),
    ]
});

fn on_top(size: Size, name: StageName, goal: &str, strategy: Strategy) -> StageRule {
    StageRule {
        name,
        goal: Goal::new(size, goal),
        targets: Vec::new(),
        strategy,
        turns: MoveSet::FACES,
        frees_top: false,
        beam_width: 1,
    }
}

fn by_piece(size: Size, name: StageName, goal: &str, targets: &str, strategy: Strategy) -> StageRule {
    StageRule { targets: Target::list(size, targets), ..on_top(size, name, goal, strategy) }
}

fn first_layer(size: Size) -> StageRule {
    by_piece(size, StageName::FirstLayer, FIRST_LAYER, "DFR, DFL, DBR, DBL", bottom_corners(size))
}

fn bottom_corners(size: Size) -> Strategy {
    let sideways = vec![
        case(size, BasicCase::CornerRight, Condition::piece(size, "DFR", "RFU"), BasicAlgorithm::RightHand),
        case(size, BasicCase::CornerLeft, Condition::piece(size, "DFL", "LFU"), BasicAlgorithm::LeftHand),
    ];
    let upwards = vec![
        CaseRule {
            repeats: 3,
            ..case(size, BasicCase::CornerUp, Condition::piece(size, "DFR", "URF"), BasicAlgorithm::RightHand)
        },
        CaseRule {
            repeats: 3,
            ..case(size, BasicCase::CornerUp, Condition::piece(size, "DFL", "ULF"), BasicAlgorithm::LeftHand)
        },
    ];
    let below = vec![
        case(
            size,
            BasicCase::CornerTwisted,
            Condition::Misoriented(slot(size, "DFR")),
            BasicAlgorithm::RightHand,
        ),
        case(
            size,
            BasicCase::CornerTwisted,
            Condition::Misoriented(slot(size, "DFL")),
            BasicAlgorithm::LeftHand,
        ),
        case(
            size,
            BasicCase::CornerStuck,
            Condition::WrongSlot(slot(size, "DFR")),
            BasicAlgorithm::RightHand,
        ),
        case(size, BasicCase::CornerStuck, Condition::WrongSlot(slot(size, "DFL")), BasicAlgorithm::LeftHand),
    ];
    Strategy::Cases(LineUp::CubeAndTop, vec![sideways, upwards, below])
}

fn middle_edges(size: Size) -> Strategy {
    let on_top = vec![
        case(size, BasicCase::EdgeRight, Condition::piece(size, "FR", "FU"), BasicAlgorithm::EdgeRight),
        case(size, BasicCase::EdgeLeft, Condition::piece(size, "FL", "FU"), BasicAlgorithm::EdgeLeft),
    ];
    let below = vec![
        case(
            size,
            BasicCase::EdgeFlipped,
            Condition::Misoriented(slot(size, "FR")),
            BasicAlgorithm::EdgeRight,
        ),
        case(
            size,
            BasicCase::EdgeFlipped,
            Condition::Misoriented(slot(size, "FL")),
            BasicAlgorithm::EdgeLeft,
        ),
        case(size, BasicCase::EdgeStuck, Condition::WrongSlot(slot(size, "FR")), BasicAlgorithm::EdgeRight),
        case(size, BasicCase::EdgeStuck, Condition::WrongSlot(slot(size, "FL")), BasicAlgorithm::EdgeLeft),
    ];
    Strategy::Cases(LineUp::CubeAndTop, vec![on_top, below])
}

fn top_cross(size: Size) -> Strategy {
    let shapes = vec![
        case(size, BasicCase::Line, Condition::shows(size, "U UL=U UR=U"), BasicAlgorithm::EdgeFlip),
        case(size, BasicCase::Hook, Condition::shows(size, "U UB=U UL=U"), BasicAlgorithm::EdgeFlip),
        case(size, BasicCase::Dot, Condition::shows(size, "U UF!U UR!U UB!U"), BasicAlgorithm::EdgeFlip),
    ];
    Strategy::Cases(LineUp::Top, vec![shapes])
}

fn top_face(size: Size) -> Strategy {
    let few = vec![
        case(size, BasicCase::Fish, Condition::shows(size, "UFL=U UFR!U UBR!U UBL!U"), BasicAlgorithm::Sune),
        case(
            size,
            BasicCase::NoCorners,
            Condition::shows(size, "LUF=U UFR!U UBR!U UBL!U"),
            BasicAlgorithm::Sune,
        ),
    ];
    Strategy::Cases(
        LineUp::Top,
        vec![
            few,
            vec![case(size, BasicCase::TwoCorners, Condition::shows(size, "FUL=U"), BasicAlgorithm::Sune)],
        ],
    )
}

fn top_corners(size: Size) -> Strategy {
    let headlights =
        case(size, BasicCase::Headlights, Condition::shows(size, "BUR=B BUL=B"), BasicAlgorithm::CornerSwap);
    let none = case(
        size,
        BasicCase::NoHeadlights,
        Condition::shows(size, "FUL FUR RUF RUB BUR BUL LUB LUF"),
        BasicAlgorithm::CornerSwap,
    );
    Strategy::Cases(LineUp::CubeAndTop, vec![vec![CaseRule::top_turn()], vec![headlights], vec![none]])
}

fn top_edges(size: Size) -> Strategy {
    let one_side = vec![
        case(
            size,
            BasicCase::EdgesClockwise,
            Condition::shows(size, "FU=L BUR BU=B BUL"),
            BasicAlgorithm::EdgesClockwise,
        ),
        case(
            size,
            BasicCase::EdgesAnticlockwise,
            Condition::shows(size, "FU=R BUR BU=B BUL"),
            BasicAlgorithm::EdgesAnticlockwise,
        ),
    ];
    let none =
        case(size, BasicCase::NoEdges, Condition::shows(size, "FU RU BU LU"), BasicAlgorithm::EdgesClockwise);
    Strategy::Cases(LineUp::Cube, vec![one_side, vec![none]])
}
