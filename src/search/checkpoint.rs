//! [`Knowledge`] as a short string. This is a stored format: `tests/fixtures/checkpoints-v1.json` must always open.
//!
//! A checkpoint is `tw1.` followed by URL-safe base64. The bytes are LEB128 numbers and then their XXH64. A list is
//! stored as its length and then its items.
//!
//! | Part | Numbers |
//! | --- | --- |
//! | the result | the question's fingerprint, the bound, and a list of 0 or 1 solutions, each a list of indices in [`solution_moves`] |
//! | [`SEARCH_REVISION`] | the revision that wrote the rest. Another revision keeps the result and drops the rest |
//! | the branches | a list of run lengths, alternately of exhausted and open branches |
//! | the hints | the proof's nodes, the forecast's cost sample, and two-phase's resume point |
//!
//! Format 0 is read but never written. It is `tw0.START.GOAL.METRIC.BOUND.TURNS`, and always allows all six faces. The
//! page converts the proofs in version 1 of its saved work to this format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use xxhash_rust::xxh64::xxh64;

use super::forecast::CostSample;
use super::knowledge::Hints;
use super::optimal::MAX_BRANCHES;
use super::two_phase::ResumePoint;
use super::{Knowledge, Question, ResumeError, TableSize, solution_moves};
use crate::cube::{Move, Turn};

const FORMAT: u32 = 1;

/// Increase this when branches are numbered differently, or when the layout of the numbers after it changes. Tuning a
/// search needs no increase, since the hints affect only speed.
pub(super) const SEARCH_REVISION: u64 = 1;

impl Knowledge {
    /// This value as a short string that is safe in a URL or a file name.
    pub fn checkpoint(&self) -> String {
        let mut numbers = vec![self.question().fingerprint(), self.lower_bound() as u64];
        numbers.push(self.best().is_some().into());
        if let Some(moves) = self.best() {
            let number = |&each| {
                solution_moves(self.question().size()).take_while(|&other| other != each).count() as u64
            };
            push_list(&mut numbers, moves.iter().map(number).collect());
        }
        numbers.push(SEARCH_REVISION);
        let opens_first = self.exhausted.first() == Some(&false);
        let runs = self.exhausted.chunk_by(PartialEq::eq).map(|run| run.len() as u64);
        push_list(&mut numbers, opens_first.then_some(0).into_iter().chain(runs).collect());
        let Hints { proof_nodes, sample, two_phase } = &self.hints;
        numbers.extend([
            *proof_nodes,
            sample.tables as u64,
            sample.nodes,
            sample.branches,
            sample.nodes_before,
        ]);
        numbers.push(two_phase.depth.into());
        push_list(&mut numbers, two_phase.start_path.iter().map(|&index| index.into()).collect());
        encode(&numbers)
    }

    /// Reads a [`checkpoint`](Self::checkpoint), ignoring whitespace around it.
    ///
    /// # Errors
    /// If it is damaged, from a later release, or for another question.
    pub fn from_checkpoint(question: &Question, text: &str) -> Result<Knowledge, ResumeError> {
        if let Some(fields) = text.trim().strip_prefix("tw0.") {
            return from_format_0(question, fields);
        }
        let mut numbers = Numbers(decode(text.trim())?.into_iter());
        if numbers.next::<u64>()? != question.fingerprint() {
            return Err(ResumeError::OtherQuestion);
        }
        let bound = numbers.next()?;
        let turn = |numbers: &mut Numbers| numbers.one_of(solution_moves(question.size()));
        let solutions = numbers.list(|numbers| numbers.list(turn))?;
        let mut knowledge = Knowledge::from_parts(question, solutions.first().map(Vec::as_slice), bound)?;
        if numbers.next::<u64>()? != SEARCH_REVISION {
            return Ok(knowledge);
        }
        for (at, run) in numbers.list(Numbers::next::<u16>)?.into_iter().enumerate() {
            let end = Some(knowledge.exhausted.len() + usize::from(run)).filter(|&end| end <= MAX_BRANCHES);
            knowledge.exhausted.resize(end.ok_or(ResumeError::DamagedCheckpoint)?, at % 2 == 0);
        }
        knowledge.hints = Hints {
            proof_nodes: numbers.next()?,
            sample: CostSample {
                tables: numbers.one_of(TableSize::ALL.into_iter())?,
                nodes: numbers.next()?,
                branches: numbers.next()?,
                nodes_before: numbers.next()?,
            },
            two_phase: ResumePoint { depth: numbers.next()?, start_path: numbers.list(Numbers::next)? },
        };
        Ok(knowledge)
    }
}

fn from_format_0(question: &Question, fields: &str) -> Result<Knowledge, ResumeError> {
    let proved = question.format_0_prefix().and_then(|question| fields.strip_prefix(&question));
    let proved = proved.ok_or(ResumeError::OtherQuestion)?.split_once('.').and_then(|(bound, turns)| {
        let turn = |name: &str| Turn::all().find(|turn| turn.to_string() == name).map(Move::from);
        Some((bound.parse().ok()?, turns.split_terminator(' ').map(turn).collect::<Option<Vec<_>>>()?))
    });
    let (bound, turns) = proved.ok_or(ResumeError::DamagedCheckpoint)?;
    Knowledge::from_parts(question, Some(&turns), bound)
}

fn push_list(numbers: &mut Vec<u64>, items: Vec<u64>) {
    numbers.push(items.len() as u64);
    numbers.extend(items);
}

fn encode(numbers: &[u64]) -> String {
    let mut bytes = Vec::new();
    for mut number in numbers.iter().copied() {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes.extend(xxh64(&bytes, 0).to_le_bytes());
    format!("tw{FORMAT}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn decode(text: &str) -> Result<Vec<u64>, ResumeError> {
    let parts = text.strip_prefix("tw").and_then(|rest| rest.split_once('.'));
    let bytes = match parts.map(|(format, body)| (format.parse::<u32>(), body)) {
        Some((Ok(FORMAT), body)) => URL_SAFE_NO_PAD.decode(body).unwrap_or_default(),
        Some((Ok(format), _)) if format > FORMAT => return Err(ResumeError::LaterCheckpoint),
        _ => Vec::new(),
    };
    let verified = bytes.split_last_chunk().filter(|&(body, sum)| xxh64(body, 0).to_le_bytes() == *sum);
    let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |high, &byte| high << 7 | u64::from(byte & 0x7f));
    Ok(verified
        .ok_or(ResumeError::DamagedCheckpoint)?
        .0
        .split_inclusive(|&byte| byte < 0x80)
        .map(number)
        .collect())
}

/// Reads a checkpoint's numbers in order.
struct Numbers(std::vec::IntoIter<u64>);

impl Numbers {
    fn next<T: TryFrom<u64>>(&mut self) -> Result<T, ResumeError> {
        self.0.next().and_then(|number| number.try_into().ok()).ok_or(ResumeError::DamagedCheckpoint)
    }

    fn one_of<T>(&mut self, mut choices: impl Iterator<Item = T>) -> Result<T, ResumeError> {
        choices.nth(self.next()?).ok_or(ResumeError::DamagedCheckpoint)
    }

    fn list<T>(
        &mut self,
        item: impl Fn(&mut Numbers) -> Result<T, ResumeError>,
    ) -> Result<Vec<T>, ResumeError> {
        (0..self.next::<usize>()?).map(|_| item(self)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Face};
    use crate::search::Metric;

    #[test]
    fn a_checkpoint_of_another_revision_keeps_its_solution_and_bound_but_no_branches() {
        let turns = [Face::R, Face::U, Face::F].map(|face| Turn::new(face, 2));
        let question = Question::new(&Cube::solved(), &turns.into_iter().collect(), Metric::Htm);
        let proved = [question.fingerprint(), 2, 1, 3, 4, 1, 7];
        let read = |revision| {
            let text = encode(&[&proved[..], &[revision, 1, 1, 0, 0, 0, 0, 0, 0, 0]].concat());
            Knowledge::from_checkpoint(&question, &text).unwrap()
        };
        let (same, other) = (read(SEARCH_REVISION), read(SEARCH_REVISION - 1));
        assert_eq!((other.best(), other.lower_bound()), (Some(&turns.map(Move::from)[..]), 2));
        assert_eq!((same.is_exhausted(0), other.is_exhausted(0)), (true, false));
    }
}
