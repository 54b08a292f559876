//! Recognises labels and comments such as `Scramble`, `Solution`, `Cross` and `T perm`.

use super::source::Source;

/// The two parts of a reconstruction.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Scramble,
    Solution,
}

const SECTIONS: [(Section, &str); 2] = [
    (
        Section::Scramble,
        "scramble scr setup set-up next solving 打乱 打亂 スクランブル 스크램블 mezcla mélange embaralhamento скрамбл",
    ),
    (
        Section::Solution,
        "solution solve sol output answer final recon reconstruction 解法 还原 還原 复原 复盘 解答 解 해법 lösung solución solução \
         soluzione решение",
    ),
];

const FIRST_STAGES: &str = "inspection insp rotation memo cross xcross xxcross eo eoline eocross fb block 2x2x2 1x2x3 2x2x3 \
     daisy centers centres step stage phase skeleton premoves 观察 十字 底层 左桥";

const LATER_STAGES: &str = "f2l pair pairs slot square sb layer dr htr edges corners parity oll pll ll ls coll epll zbll zbls \
     cmll lse l6e cll pbl l2c l4c l2e l8e auf finish rest last end inverse 顶层";

/// Words that occur in the names of algorithms.
const ALGORITHMS: &str =
    "perm sune antisune niklas oll pll coll zbll cmll case alg aa ab ga gb gc gd ja jb na nb ra rb ua ub";

/// Whether a label has one of `words`, in either case.
pub fn mentions(label: &str, words: &str) -> bool {
    if label.is_empty() {
        return false;
    }
    let label = Source::with_comments(label);
    let has = |word: &str| {
        let is_letter = |at: usize| label.at(at).is_ascii_alphabetic() && word.is_ascii();
        let is_at =
            |at: usize| label.has(at, word) && !is_letter(at.wrapping_sub(1)) && !is_letter(at + word.len());
        (0..label.chars.len().min(60)).any(is_at)
    };
    words.split(' ').any(has)
}

/// The section that a label or a comment names.
pub fn section(label: &str) -> Option<Section> {
    let (section, _) = SECTIONS.iter().find(|(_, words)| mentions(label, words))?;
    // An "inverse scramble" is part of the author's working notes.
    (!mentions(label, "inverse")).then_some(*section)
}

/// Whether a label names the stage that a solve begins with.
pub fn is_first_stage(label: &str) -> bool {
    section(label).is_none() && mentions(label, FIRST_STAGES)
}

/// Whether it names any stage of a solve.
pub fn is_stage(label: &str) -> bool {
    mentions(label, FIRST_STAGES) || mentions(label, LATER_STAGES)
}

/// Whether it names a stage that follows a 2×2×2 block, and that a 2×2×2 cube lacks. A label `2x2x2` beside it then names no puzzle.
pub fn follows_block(label: &str) -> bool {
    mentions(label, "2x2x3 3x2x2 f2l eo dr edges")
}

pub fn is_algorithm(label: &str) -> bool {
    mentions(label, ALGORITHMS) && !is_first_stage(label)
}
