//! `turnwise judge`, `check` and `cases`.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use turnwise::judge::{self, Case, Cases, Error, Judge};

use crate::failure::Failure;
use crate::format::count_with_noun;
use crate::streams::{is_standard_input, open, print_message};

const BUFFER_BYTES: usize = 1 << 16;

/// Flushes the answers before it waits for more input, so that someone typing cases sees each one answered.
struct FlushBeforeRead<'a, R, W> {
    input: R,
    answers: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for FlushBeforeRead<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If this fails, the answers stay in the buffer, and a later write reports the error.
        let _ = self.answers.borrow_mut().flush();
        self.input.read(buffer)
    }
}

fn cases(judge: Judge, input: impl Read) -> impl Iterator<Item = Result<Case, Error>> {
    Cases::new(judge, BufReader::with_capacity(BUFFER_BYTES, input)).inspect(|case| {
        if let Ok(Case { number, line, warning: Some(warning), .. }) = case {
            print_message(format_args!("warning: Case {number}, line {line}: {warning}"));
        }
    })
}

pub fn answer(judge: Judge, file: &Path) -> Result<(), Failure> {
    let answers = RefCell::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock()));
    let mut text = String::new();
    for case in cases(judge, FlushBeforeRead { input: open(file)?, answers: &answers }) {
        text.clear();
        judge::write_answer(judge, case?.answer.as_deref(), &mut text);
        answers.borrow_mut().write_all(text.as_bytes())?;
    }
    Ok(answers.into_inner().flush()?)
}

/// The first bytes of a file, and a reader for the rest. They are kept because a short output is checked again in
/// other judges' formats, and a pipe cannot be read twice.
fn read_start(path: &Path) -> Result<(Vec<u8>, impl Read), Failure> {
    let (mut start, mut file) = (Vec::new(), open(path)?);
    let read = file.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut start);
    read.map_err(|error| Failure::BadInput(format!("Cannot read {}: {error}.", path.display())))?;
    Ok((start, file))
}

pub fn check(judge: Judge, input: &Path, output: &Path) -> Result<(), Failure> {
    if is_standard_input(input) && is_standard_input(output) {
        return Err(Failure::BadInput("Only one of INPUT and OUTPUT can be standard input.".into()));
    }
    let ((input_start, input), (output_start, output)) = (read_start(input)?, read_start(output)?);
    let whole_output = BufReader::new(output_start.chain(output));
    let verdict = judge::check(judge, cases(judge, input_start.chain(input)), whole_output)?;
    let Some(wrong) = verdict.wrong else {
        print_message(format_args!("Accepted: {}.", count_with_noun(verdict.right, "case")));
        return Ok(());
    };
    print_message(&wrong);
    if input_start.len().max(output_start.len()) < BUFFER_BYTES
        && let Some(other) = judge::matching_judge(judge, &input_start, &output_start)
    {
        print_message(format_args!("The output is right in the format of another judge: {}.", other.name()));
    }
    if !matches!(wrong.mistake, judge::Mistake::Extra { .. }) {
        let mut expected = String::new();
        judge::write_answer(judge, wrong.expected.as_deref(), &mut expected);
        let expected = Some(expected.trim_end()).filter(|text| !text.is_empty()).unwrap_or("(an empty line)");
        print_message(format_args!(
            "{} right answer:\n{expected}",
            if judge.wants_first() { "The" } else { "A" }
        ));
    }
    Err(Failure::WrongAnswer)
}

pub fn write_cases(judge: Judge, count: Option<u64>, seed: u64) -> Result<(), Failure> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    judge::write_cases(judge, count.unwrap_or(judge.usual_count().into()), seed, &mut output)?;
    Ok(output.flush()?)
}
