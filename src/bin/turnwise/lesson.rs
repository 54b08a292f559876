//! A lesson as text. The explanations are `//` comments, so the whole output can be pasted as moves.

use std::io::{self, Write};

use turnwise::cube::{Layers, Reading};
use turnwise::method::{BasicCase, Case, Lesson, LessonStep};

use crate::color_names::ColorNames;
use crate::format::{count_with_noun, join_moves};
use crate::streams::print_message;

pub fn print(lesson: &Lesson, reading: &Reading) -> io::Result<()> {
    let (names, mut output) = (ColorNames::new(reading), io::stdout().lock());
    if reading.moves.is_some() {
        writeln!(output, "// The colours are for a scramble begun with white on top and green in front.")?;
    }
    writeln!(output, "// Hold the cube with {}.", names.orientation(&lesson.states[0]))?;
    if lesson.moves.iter().any(|each| each.layers() == Layers::Whole) {
        writeln!(output, "// x, y and z turn the whole cube, the way that R, U and F turn a face.")?;
    }
    for (number, stage) in (1..).zip(&lesson.stages) {
        let done = if stage.steps.is_empty() { " (nothing to do)" } else { "" };
        writeln!(output, "\n// Stage {number}: {}{done}", stage.name)?;
        for step in &stage.steps {
            writeln!(output, "{}  // {}", moves(lesson, step), notes(lesson, step, &names).join("; "))?;
        }
    }
    print_message(format_args!(
        "{}, not counting turns of the whole cube.",
        count_with_noun(lesson.length as u64, "move")
    ));
    Ok(())
}

/// A step's moves, with a wider gap before the algorithm, and between its repeats.
fn moves(lesson: &Lesson, step: &LessonStep) -> String {
    let (line_up, rest) = lesson.moves[step.from..step.to].split_at(step.line_up);
    let repeats = rest.chunks((rest.len() / step.repeats.max(1)).max(1));
    let parts = std::iter::once(line_up).chain(repeats).filter(|part| !part.is_empty());
    parts.map(join_moves).collect::<Vec<_>>().join("  ")
}

fn notes(lesson: &Lesson, step: &LessonStep, names: &ColorNames) -> Vec<String> {
    let pieces: Vec<String> = step.pieces.iter().map(|piece| names.piece(&piece.colors)).collect();
    let case = step.case.to_string();
    let times = if step.repeats > 1 { format!(", {} times", step.repeats) } else { String::new() };
    // The stage or the pieces already name these cases.
    let is_obvious = matches!(
        step.case,
        Case::Basic(
            BasicCase::Hold
                | BasicCase::HoldCorner
                | BasicCase::CrossEdge
                | BasicCase::Cross
                | BasicCase::Pair
        )
    );
    let [before, after] = [step.from, step.to].map(|at| names.orientation(&lesson.states[at]));
    // Turning a face of a 2×2×2 also changes the corner that names its orientation.
    let rotates = lesson.moves[step.from..step.to].iter().any(|each| each.layers() != Layers::Face);
    let notes = [
        (!pieces.is_empty()).then(|| pieces.join(", ")),
        step.beside.map(|color| format!("its {} goes beside the same colour", names.of(&[color]))),
        (!is_obvious).then(|| format!("case {case}")),
        step.algorithm
            .filter(|name| step.repeats > 1 || name.to_string() != case)
            .map(|name| format!("algorithm {name}{times}")),
        (rotates && after != before).then(|| format!("ends with {after}")),
    ];
    notes.into_iter().flatten().collect()
}
