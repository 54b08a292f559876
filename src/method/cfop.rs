//! CFOP: the cross, four pairs, then the last layer's orientation and its permutation. Every algorithm ends with the
//! centres where they began.

use std::sync::LazyLock;

use super::names::{BasicCase, StageName};
use super::rules::{CaseRule, Condition, Focus, Goal, LineUp, ShortestStep, StageRule, Strategy, Target};
use super::triggers::Triggers;
use crate::cube::Size;
use crate::search::masks::MoveSet;

const SIZE: Size = Size::Three;

/// Opening a slot, turning the top and closing it; and the sledgehammer, its inverse and their mirrors.
const PAIR_TRIGGERS: &str = "U*, R U* R', R' U* R, L' U* L, L U* L', F' U* F, F U* F', \
    R' F R F', F R' F' R, L F' L' F, F' L F L'";

pub static STAGES: LazyLock<Vec<StageRule>> = LazyLock::new(stages);

fn stages() -> Vec<StageRule> {
    let stage = |name, goal, targets, strategy| StageRule {
        name,
        goal: Goal::new(SIZE, goal),
        targets,
        strategy,
        turns: MoveSet::FACES,
        frees_top: false,
        beam_width: 4,
    };
    let cross = Strategy::Shortest(vec![vec![ShortestStep {
        case: BasicCase::Cross,
        start: Goal::of_stickers(SIZE, &[]),
        goal: Goal::new(SIZE, "cross"),
        focus: Focus::Pieces(Target::new(SIZE, "DF DR DB DL")),
    }]]);
    let pairs = Strategy::Triggers(BasicCase::Pair, Triggers::new(PAIR_TRIGGERS));
    let oll = Strategy::Cases(LineUp::Top, vec![CaseRule::last_layer(&OLL, || Condition::Solved)]);
    let pll = Strategy::Cases(
        LineUp::Top,
        vec![vec![CaseRule::top_turn()], CaseRule::last_layer(&PLL, || Condition::SolvedExceptTopTurn)],
    );
    vec![
        stage(StageName::Cross, "cross", Vec::new(), cross),
        stage(StageName::TwoLayers, "f2l", Target::list(SIZE, "DFR FR, DFL FL, DBR BR, DBL BL"), pairs),
        stage(StageName::Oll, "oll", Vec::new(), oll),
        stage(StageName::Pll, "solved", Vec::new(), pll),
    ]
}

const OLL: [(&str, &str); 57] = [
    ("oll-1", "R U2 R2 F R F' U2 R' F R F'"),
    ("oll-2", "r U r' U2 r U2 R' U2 R U' r'"),
    ("oll-3", "r' R2 U R' U r U2 r' U M'"),
    ("oll-4", "M U' r U2 r' U' R U' R' M'"),
    ("oll-5", "r' U2 R U R' U r"),
    ("oll-6", "r U2 R' U' R U' r'"),
    ("oll-7", "r U R' U R U2 r'"),
    ("oll-8", "l' U' L U' L' U2 l"),
    ("oll-9", "R U R' U' R' F R2 U R' U' F'"),
    ("oll-10", "R U R' U R' F R F' R U2 R'"),
    ("oll-11", "r U R' U R' F R F' R U2 r'"),
    ("oll-12", "M' R' U' R U' R' U2 R U' M"),
    ("oll-13", "F U R U' R2 F' R U R U' R'"),
    ("oll-14", "R' F R U R' F' R F U' F'"),
    ("oll-15", "r' U' r R' U' R U r' U r"),
    ("oll-16", "r U r' R U R' U' r U' r'"),
    ("oll-17", "R U R' U R' F R F' U2 R' F R F'"),
    ("oll-18", "r U R' U R U2 r2 U' R U' R' U2 r"),
    ("oll-19", "M U R U R' U' M' R' F R F'"),
    ("oll-20", "r U R' U' M2 U R U' R' U' M'"),
    ("oll-21", "R U2 R' U' R U R' U' R U' R'"),
    ("oll-22", "R U2 R2 U' R2 U' R2 U2 R"),
    ("oll-23", "R2 D' R U2 R' D R U2 R"),
    ("oll-24", "r U R' U' r' F R F'"),
    ("oll-25", "F' r U R' U' r' F R"),
    ("oll-26", "R U2 R' U' R U' R'"),
    ("oll-27", "R U R' U R U2 R'"),
    ("oll-28", "r U R' U' M U R U' R'"),
    ("oll-29", "R U R' U' R U' R' F' U' F R U R'"),
    ("oll-30", "F U R U2 R' U' R U2 R' U' F'"),
    ("oll-31", "R' U' F U R U' R' F' R"),
    ("oll-32", "S R U R' U' R' F R f'"),
    ("oll-33", "R U R' U' R' F R F'"),
    ("oll-34", "R U R2 U' R' F R U R U' F'"),
    ("oll-35", "R U2 R2 F R F' R U2 R'"),
    ("oll-36", "L' U' L U' L' U L U L F' L' F"),
    ("oll-37", "F R' F' R U R U' R'"),
    ("oll-38", "R U R' U R U' R' U' R' F R F'"),
    ("oll-39", "L F' L' U' L U F U' L'"),
    ("oll-40", "R' F R U R' U' F' U R"),
    ("oll-41", "R U R' U R U2 R' F R U R' U' F'"),
    ("oll-42", "R' U' R U' R' U2 R F R U R' U' F'"),
    ("oll-43", "F' U' L' U L F"),
    ("oll-44", "F U R U' R' F'"),
    ("oll-45", "F R U R' U' F'"),
    ("oll-46", "R' U' R' F R F' U R"),
    ("oll-47", "F' L' U' L U L' U' L U F"),
    ("oll-48", "F R U R' U' R U R' U' F'"),
    ("oll-49", "r U' r2 U r2 U r2 U' r"),
    ("oll-50", "r' U r2 U' r2 U' r2 U r'"),
    ("oll-51", "F U R U' R' U R U' R' F'"),
    ("oll-52", "R' F' U' F U' R U R' U R"),
    ("oll-53", "r' U' R U' R' U R U' R' U2 r"),
    ("oll-54", "r U R' U R U' R' U R U2 r'"),
    ("oll-55", "R U2 R2 U' R U' R' U2 F R F'"),
    ("oll-56", "r U r' U R U' R' U R U' R' r U' r'"),
    ("oll-57", "R U R' U' M' U R U' r'"),
];

const PLL: [(&str, &str); 21] = [
    ("pll-Aa", "x R' U R' D2 R U' R' D2 R2 x'"),
    ("pll-Ab", "x R2 D2 R U R' D2 R U' R x'"),
    ("pll-E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"),
    ("pll-F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
    ("pll-Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
    ("pll-Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"),
    ("pll-Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"),
    ("pll-Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
    ("pll-H", "M2 U M2 U2 M2 U M2"),
    ("pll-Ja", "R' U L' U2 R U' R' U2 R L"),
    ("pll-Jb", "R U R' F' R U R' U' R' F R2 U' R'"),
    ("pll-Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
    ("pll-Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
    ("pll-Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"),
    ("pll-Rb", "R' U2 R U2 R' F R U R' U' R' F' R2"),
    ("pll-T", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("pll-Ua", "M2 U M U2 M' U M2"),
    ("pll-Ub", "M2 U' M U2 M' U' M2"),
    ("pll-V", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"),
    ("pll-Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
    ("pll-Z", "M' U M2 U M2 U M' U2 M2"),
];
