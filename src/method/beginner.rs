//! The beginner's method, layer by layer. Its last layer is the one that never leaves the lower layers broken
//! between algorithms: cross, face, corners, edges.

use std::sync::LazyLock;

use super::names::{Algorithm, BasicAlgorithm as Do, BasicCase as See, Case, StageName};
use super::rules::{CaseRule, Goal, LineUp, Sign, StageRule, Target, Way};
use super::sequence::Sequence;
use super::triggers::Triggers;
use super::view::slot;

const FIRST_LAYER: &str = "----U--------R-RRR----F-FFFDDDDDDDDD----L-LLL----B-BBB";
const TOP_CROSS: &str = "-U-UUU-U----RRRRRR---FFFFFFDDDDDDDDD---LLLLLL---BBBBBB";
const TOP_CORNERS: &str = "UUUUUUUUUR-RRRRRRRF-FFFFFFFDDDDDDDDDL-LLLLLLLB-BBBBBBB";

/// Single turns; lifting an edge to the top; and bringing one down whose first colour faces sideways.
const CROSS_TRIGGERS: &str = "U*, F*, R*, L*, D*, \
    R U* R', R' U* R, L' U* L, L U* L', F U* F', F' U* F, \
    R' F R, L F' L', F R' F', F' L F";

const fn moves(algorithm: Do) -> &'static str {
    match algorithm {
        Do::RightHand => "R U R' U'",
        Do::LeftHand => "L' U' L U",
        Do::EdgeRight => "U R U' R' U' F' U F",
        Do::EdgeLeft => "U' L' U L U F U' F'",
        Do::EdgeFlip => "F R U R' U' F'",
        Do::Sune => "R U R' U R U2 R'",
        Do::CornerSwap => "R' F R' B2 R F' R' B2 R2 U'",
        Do::EdgesClockwise => "F2 U L R' F2 L' R U F2",
        Do::EdgesAnticlockwise => "F2 U' L R' F2 L' R U' F2",
    }
}

fn case(case: See, sign: Sign, algorithm: Do) -> CaseRule {
    let algorithm = Some((Algorithm::Basic(algorithm), Sequence::parse(moves(algorithm))));
    CaseRule { case: Case::Basic(case), sign, algorithm, repeats: 1 }
}

pub static STAGES: LazyLock<Vec<StageRule>> = LazyLock::new(stages);

fn stages() -> Vec<StageRule> {
    let by_piece = |name, goal, targets, way| StageRule {
        name,
        goal: Goal::new(goal),
        targets: Target::list(targets),
        way,
        foresight: 1,
    };
    let on_top =
        |name, goal, way| StageRule { name, goal: Goal::new(goal), targets: Vec::new(), way, foresight: 1 };
    let cross = Way::Triggers(See::CrossEdge, Triggers::new(CROSS_TRIGGERS));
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

fn bottom_corners() -> Way {
    let sideways = vec![
        case(See::CornerRight, Sign::piece("DFR", "RFU"), Do::RightHand),
        case(See::CornerLeft, Sign::piece("DFL", "LFU"), Do::LeftHand),
    ];
    let upwards = vec![
        CaseRule { repeats: 3, ..case(See::CornerUp, Sign::piece("DFR", "URF"), Do::RightHand) },
        CaseRule { repeats: 3, ..case(See::CornerUp, Sign::piece("DFL", "ULF"), Do::LeftHand) },
    ];
    let below = vec![
        case(See::CornerTwisted, Sign::Turned(slot("DFR")), Do::RightHand),
        case(See::CornerTwisted, Sign::Turned(slot("DFL")), Do::LeftHand),
        case(See::CornerStuck, Sign::Stuck(slot("DFR")), Do::RightHand),
        case(See::CornerStuck, Sign::Stuck(slot("DFL")), Do::LeftHand),
    ];
    Way::Cases(LineUp::CubeAndTop, vec![sideways, upwards, below])
}

fn middle_edges() -> Way {
    let on_top = vec![
        case(See::EdgeRight, Sign::piece("FR", "FU"), Do::EdgeRight),
        case(See::EdgeLeft, Sign::piece("FL", "FU"), Do::EdgeLeft),
    ];
    let below = vec![
        case(See::EdgeFlipped, Sign::Turned(slot("FR")), Do::EdgeRight),
        case(See::EdgeFlipped, Sign::Turned(slot("FL")), Do::EdgeLeft),
        case(See::EdgeStuck, Sign::Stuck(slot("FR")), Do::EdgeRight),
        case(See::EdgeStuck, Sign::Stuck(slot("FL")), Do::EdgeLeft),
    ];
    Way::Cases(LineUp::CubeAndTop, vec![on_top, below])
}

fn top_cross() -> Way {
    let shapes = vec![
        case(See::Line, Sign::shows("U UL=U UR=U"), Do::EdgeFlip),
        case(See::Hook, Sign::shows("U UB=U UL=U"), Do::EdgeFlip),
        case(See::Dot, Sign::shows("U UF!U UR!U UB!U"), Do::EdgeFlip),
    ];
    Way::Cases(LineUp::Top, vec![shapes])
}

fn top_face() -> Way {
    let few = vec![
        case(See::Fish, Sign::shows("UFL=U UFR!U UBR!U UBL!U"), Do::Sune),
        case(See::NoCorners, Sign::shows("LUF=U UFR!U UBR!U UBL!U"), Do::Sune),
    ];
    Way::Cases(LineUp::Top, vec![few, vec![case(See::TwoCorners, Sign::shows("FUL=U"), Do::Sune)]])
}

fn top_corners() -> Way {
    let headlights = case(See::Headlights, Sign::shows("BUR=B BUL=B"), Do::CornerSwap);
    let none = case(See::NoHeadlights, Sign::shows("FUL FUR RUF RUB BUR BUL LUB LUF"), Do::CornerSwap);
    Way::Cases(LineUp::CubeAndTop, vec![vec![CaseRule::top_turn()], vec![headlights], vec![none]])
}

fn top_edges() -> Way {
    let one_side = vec![
        case(See::EdgesClockwise, Sign::shows("FU=L BUR BU=B BUL"), Do::EdgesClockwise),
        case(See::EdgesAnticlockwise, Sign::shows("FU=R BUR BU=B BUL"), Do::EdgesAnticlockwise),
    ];
    let none = case(See::NoEdges, Sign::shows("FU RU BU LU"), Do::EdgesClockwise);
    Way::Cases(LineUp::Cube, vec![one_side, vec![none]])
}
