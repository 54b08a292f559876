//! `turnwise judge`, `check` and `cases`.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use turnwise::judge::{self, Case, Cases, Error, Judge};

use crate::failure::Failure;
use crate::streams::{counted, is_standard_input, open, tell};

const BUFFER: usize = 1 << 16;

/// Flushes the answers before it waits for more input, so that someone typing cases sees each one answered.
struct Prompt<'a, R, W> {
    input: R,
    answers: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for Prompt<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failure stays in the writer's buffer, and is reported from there.
        let _ = self.answers.borrow_mut().flush();
        self.input.read(buffer)
    }
}

fn cases(judge: Judge, input: impl Read) -> impl Iterator<Item = Result<Case, Error>> {
    Cases::new(judge, BufReader::with_capacity(BUFFER, input)).inspect(|case| {
        if let Ok(Case { number, line, warning: Some(warning), .. }) = case {
            tell(format_args!("warning: Case {number}, line {line}: {warning}"));
        }
    })
}

pub fn answer(judge: Judge, file: &Path) -> Result<(), Failure> {
    let answers = RefCell::new(BufWriter::with_capacity(BUFFER, io::stdout().lock()));
    let mut text = String::new();
    for case in cases(judge, Prompt { input: open(file)?, answers: &answers }) {
        text.clear();
        judge::write_answer(judge, case?.answer.as_deref(), &mut text);
        answers.borrow_mut().write_all(text.as_bytes())?;
    }
    Ok(answers.into_inner().flush()?)
}

/// A file's start and its rest. A pipe cannot be read twice, and a short output may have to be.
fn split_start(path: &Path) -> Result<(Vec<u8>, impl Read), Failure> {
    let (mut start, mut file) = (Vec::new(), open(path)?);
    let read = file.by_ref().take(BUFFER as u64).read_to_end(&mut start);
    read.map_err(|error| Failure::Refused(format!("Cannot read {}: {error}.", path.display())))?;
    Ok((start, file))
}

pub fn check(judge: Judge, input: &Path, output: &Path) -> Result<(), Failure> {
    if is_standard_input(input) && is_standard_input(output) {
        return Err(Failure::Refused("Only one of INPUT and OUTPUT can be standard input.".into()));
    }
    let ((input_start, input), (output_start, output)) = (split_start(input)?, split_start(output)?);
    let whole_output = BufReader::new(output_start.chain(output));
    let verdict = judge::check(judge, cases(judge, input_start.chain(input)), whole_output)?;
    let Some(wrong) = verdict.wrong else {
        tell(format_args!("Accepted: {}.", counted(verdict.right, "case")));
        return Ok(());
    };
    tell(&wrong);
    if input_start.len().max(output_start.len()) < BUFFER
        && let Some(other) = judge::fitting_judge(judge, &input_start, &output_start)
    {
        tell(format_args!("The output is right in the format of another judge: {}.", other.name()));
    }
    if !matches!(wrong.mistake, judge::Mistake::Extra { .. }) {
        let mut expected = String::new();
        judge::write_answer(judge, wrong.expected.as_deref(), &mut expected);
        let expected = Some(expected.trim_end()).filter(|text| !text.is_empty()).unwrap_or("(an empty line)");
        tell(format_args!("{} right answer:\n{expected}", if judge.wants_first() { "The" } else { "A" }));
    }
    Err(Failure::WrongAnswer)
}

pub fn write_cases(judge: Judge, count: Option<u64>, seed: u64) -> Result<(), Failure> {
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    judge::write_cases(judge, count.unwrap_or(judge.usual_count().into()), seed, &mut output)?;
    Ok(output.flush()?)
}
