//! The beginner's method, layer by layer. The last layer goes cross, face, corners, edges, because that order keeps
//! the lower layers solved between algorithms.

use std::sync::LazyLock;

use super::held_cube::slot;
use super::names::{Algorithm, BasicAlgorithm, BasicCase, Case, StageName};
use super::rules::{CaseRule, Condition, Goal, LineUp, StageRule, Strategy, Target};
use super::sequence::Sequence;
use super::triggers::Triggers;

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

fn case(case: BasicCase, condition: Condition, algorithm: BasicAlgorithm) -> CaseRule {
    let algorithm = Some((Algorithm::Basic(algorithm), Sequence::parse(moves(algorithm))));
    CaseRule { case: Case::Basic(case), condition, algorithm, repeats: 1 }
}

pub static STAGES: LazyLock<Vec<StageRule>> = LazyLock::new(stages);

fn stages() -> Vec<StageRule> {
    let by_piece = |name, goal, targets, strategy| StageRule {
        name,
        goal: Goal::new(goal),
        targets: Target::list(targets),
        strategy,
        beam_width: 1,
    };
    let on_top = |name, goal, strategy| StageRule {
        name,
        goal: Goal::new(goal),
        targets: Vec::new(),
        strategy,
        beam_width: 1,
    };
    let cross = Strategy::Triggers(BasicCase::CrossEdge, Triggers::new(CROSS_TRIGGERS));
    vec![
        by_piece(StageName::Cross, "cross", "DF, DR, DL, DB", cross),
        by_piece(StageName::FirstLayer, FIRST_LAYER, "DFR, DFL, DBR, DBL", bottom_corners()),
        by_piece(StageName::TwoLayers, "f2l", "FR, FL, BR, BL", middle_edges()),
        on_top(StageName::TopCross, TOP_CROSS, top_cross()),
        on_top(StageName::TopFace, "oll", top_face()),
        on_top(StageName::TopCorners, TOP_CORNERS, top_corners()),
        on_top(StageName::TopEdges, "solved", top_edges()),
    ]
}

fn bottom_corners() -> Strategy {
    let sideways = vec![
        case(BasicCase::CornerRight, Condition::piece("DFR", "RFU"), BasicAlgorithm::RightHand),
        case(BasicCase::CornerLeft, Condition::piece("DFL", "LFU"), BasicAlgorithm::LeftHand),
    ];
    let upwards = vec![
        CaseRule {
            repeats: 3,
            ..case(BasicCase::CornerUp, Condition::piece("DFR", "URF"), BasicAlgorithm::RightHand)
        },
        CaseRule {
            repeats: 3,
            ..case(BasicCase::CornerUp, Condition::piece("DFL", "ULF"), BasicAlgorithm::LeftHand)
        },
    ];
    let below = vec![
        case(BasicCase::CornerTwisted, Condition::Misoriented(slot("DFR")), BasicAlgorithm::RightHand),
        case(BasicCase::CornerTwisted, Condition::Misoriented(slot("DFL")), BasicAlgorithm::LeftHand),
        case(BasicCase::CornerStuck, Condition::WrongSlot(slot("DFR")), BasicAlgorithm::RightHand),
        case(BasicCase::CornerStuck, Condition::WrongSlot(slot("DFL")), BasicAlgorithm::LeftHand),
    ];
    Strategy::Cases(LineUp::CubeAndTop, vec![sideways, upwards, below])
}

fn middle_edges() -> Strategy {
    let on_top = vec![
        case(BasicCase::EdgeRight, Condition::piece("FR", "FU"), BasicAlgorithm::EdgeRight),
        case(BasicCase::EdgeLeft, Condition::piece("FL", "FU"), BasicAlgorithm::EdgeLeft),
    ];
    let below = vec![
        case(BasicCase::EdgeFlipped, Condition::Misoriented(slot("FR")), BasicAlgorithm::EdgeRight),
        case(BasicCase::EdgeFlipped, Condition::Misoriented(slot("FL")), BasicAlgorithm::EdgeLeft),
        case(BasicCase::EdgeStuck, Condition::WrongSlot(slot("FR")), BasicAlgorithm::EdgeRight),
        case(BasicCase::EdgeStuck, Condition::WrongSlot(slot("FL")), BasicAlgorithm::EdgeLeft),
    ];
    Strategy::Cases(LineUp::CubeAndTop, vec![on_top, below])
}

fn top_cross() -> Strategy {
    let shapes = vec![
        case(BasicCase::Line, Condition::shows("U UL=U UR=U"), BasicAlgorithm::EdgeFlip),
        case(BasicCase::Hook, Condition::shows("U UB=U UL=U"), BasicAlgorithm::EdgeFlip),
        case(BasicCase::Dot, Condition::shows("U UF!U UR!U UB!U"), BasicAlgorithm::EdgeFlip),
    ];
    Strategy::Cases(LineUp::Top, vec![shapes])
}

fn top_face() -> Strategy {
    let few = vec![
        case(BasicCase::Fish, Condition::shows("UFL=U UFR!U UBR!U UBL!U"), BasicAlgorithm::Sune),
        case(BasicCase::NoCorners, Condition::shows("LUF=U UFR!U UBR!U UBL!U"), BasicAlgorithm::Sune),
    ];
    Strategy::Cases(
        LineUp::Top,
        vec![few, vec![case(BasicCase::TwoCorners, Condition::shows("FUL=U"), BasicAlgorithm::Sune)]],
    )
}

fn top_corners() -> Strategy {
    let headlights = case(BasicCase::Headlights, Condition::shows("BUR=B BUL=B"), BasicAlgorithm::CornerSwap);
    let none = case(
        BasicCase::NoHeadlights,
        Condition::shows("FUL FUR RUF RUB BUR BUL LUB LUF"),
        BasicAlgorithm::CornerSwap,
    );
    Strategy::Cases(LineUp::CubeAndTop, vec![vec![CaseRule::top_turn()], vec![headlights], vec![none]])
}

fn top_edges() -> Strategy {
    let one_side = vec![
        case(
            BasicCase::EdgesClockwise,
            Condition::shows("FU=L BUR BU=B BUL"),
            BasicAlgorithm::EdgesClockwise,
        ),
        case(
            BasicCase::EdgesAnticlockwise,
            Condition::shows("FU=R BUR BU=B BUL"),
            BasicAlgorithm::EdgesAnticlockwise,
        ),
    ];
    let none = case(BasicCase::NoEdges, Condition::shows("FU RU BU LU"), BasicAlgorithm::EdgesClockwise);
    Strategy::Cases(LineUp::Cube, vec![one_side, vec![none]])
}
