//! The online judges: their output, the checker and the case generator.

use std::sync::LazyLock;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, limited_text, wrong_argument};
use super::errors::js_error;
use super::options::{OptionValue, options, read_options};
use super::results::to_js;
use crate::error::{Code, Coded};
use crate::judge::{self, Cases, Judge, Puzzle, Step, Warning, Wrong};
use crate::text::MAX_BYTES;

/// The most cases that one call writes. This many still fit within the limit on text.
const MAX_CASES: u32 = 5000;

/// Text past the limit.
#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "kind", rename = "judge-too-large")]
#[error("The text is longer than 1 MB. The command line reads any length: turnwise judge NAME FILE.")]
pub struct JudgeTooLarge {}

impl Coded for JudgeTooLarge {
    fn code(&self) -> Code {
        Code::TooLarge
    }
}

/// A judge's input, or a program's output.
struct JudgeText(String);

impl FromArg for JudgeText {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<JudgeText, JsValue> {
        limited_text(name, value, MAX_BYTES, JudgeTooLarge {}).map(JudgeText)
    }
}

impl FromArg for Judge {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Judge, JsValue> {
        static EXPECTED: LazyLock<String> = LazyLock::new(|| format!("one of {}", Judge::NAMES.join(", ")));
        let given = value.as_string();
        let judge = Judge::ALL.into_iter().find(|judge| given.as_deref() == Some(judge.name()));
        judge.ok_or_else(|| wrong_argument(name, &EXPECTED))
    }
}

options! {
    /// The options of `run_judge` and `check_output`.
    #[derive(Tsify)]
    pub struct JudgeOptions {
        /// Whose format the input has. Detected if absent.
        #[tsify(optional, type = "Judge | undefined")]
        judge: OptionValue<Judge>,
    }
}

impl JudgeOptions {
    fn judge_for(&self, input: &str) -> Result<Judge, JsValue> {
        Ok(self.judge.get()?.unwrap_or_else(|| Judge::detect(input)))
    }
}

/// A case and its answer.
#[derive(Serialize, Tsify)]
pub struct JudgeCase {
    /// The line of the input where it starts, from 1.
    line: u64,
    /// What it asks.
    #[tsify(type = "JudgePuzzle")]
    puzzle: Puzzle,
    /// The most moves allowed, where the judge sets a limit.
    limit: Option<usize>,
    /// The answer, unless it is `-1`.
    #[tsify(type = "string[] | undefined")]
    moves: Option<Vec<Step>>,
    /// A warning about its input.
    #[tsify(type = "JudgeWarning | undefined")]
    warning: Option<Warning>,
}

/// A judge's input, answered.
#[derive(Serialize, Tsify)]
pub struct JudgeRun {
    /// The judge, as chosen or detected.
    judge: Judge,
    /// Exactly what the judge expects.
    output: String,
    /// The cases, in order.
    cases: Vec<JudgeCase>,
}

/// Answers an online judge's input. Without the option `judge`, its format is detected.
#[wasm_bindgen(unchecked_return_type = "JudgeRun")]
pub fn run_judge(
    #[wasm_bindgen(unchecked_param_type = "string")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "JudgeOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let JudgeText(input) = JudgeText::from_arg("input", &input)?;
    let judge = read_options::<JudgeOptions>(&options)?.judge_for(&input)?;
    let mut run = JudgeRun { judge, output: String::new(), cases: Vec::new() };
    for case in Cases::new(judge, input.as_bytes()) {
        let case = case.map_err(js_error)?;
        let moves = case.answer;
        judge::write_answer(judge, moves.as_deref(), &mut run.output);
        run.cases.push(JudgeCase {
            line: case.line,
            puzzle: case.puzzle,
            limit: case.limit,
            moves,
            warning: case.warning,
        });
    }
    Ok(to_js(&run))
}

/// An output, checked.
#[derive(Serialize, Tsify)]
pub struct JudgeVerdict {
    /// The judge, as chosen or detected.
    judge: Judge,
    /// How many answers are right, up to the first wrong one.
    right: u64,
    /// The first wrong answer, if there is one.
    #[tsify(type = "WrongAnswer | undefined")]
    wrong: Option<Wrong>,
    /// Why it is wrong, and the likely bug, in words.
    reasons: Vec<String>,
    /// For an output in the wrong format: the judge in whose format it is right, if there is one.
    #[tsify(type = "Judge | undefined")]
    fits: Option<Judge>,
}

/// Checks a program's `output` for a judge's `input`. Where the judge allows several answers, each is accepted.
#[wasm_bindgen(unchecked_return_type = "JudgeVerdict")]
pub fn check_output(
    #[wasm_bindgen(unchecked_param_type = "string")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] output: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "JudgeOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let JudgeText(input) = JudgeText::from_arg("input", &input)?;
    let JudgeText(output) = JudgeText::from_arg("output", &output)?;
    let judge = read_options::<JudgeOptions>(&options)?.judge_for(&input)?;
    let verdict =
        judge::check(judge, Cases::new(judge, input.as_bytes()), output.as_bytes()).map_err(js_error)?;
    let in_words = |wrong: &Wrong| [Some(wrong.mistake.to_string()), wrong.slip.map(|slip| slip.to_string())];
    let reasons = verdict.wrong.iter().flat_map(in_words).flatten().collect();
    let fits = verdict
        .wrong
        .as_ref()
        .and_then(|_| judge::matching_judge(judge, input.as_bytes(), output.as_bytes()));
    Ok(to_js(&JudgeVerdict { judge, right: verdict.right, wrong: verdict.wrong, reasons, fits }))
}

options! {
    /// The options of `judge_cases`.
    #[derive(Tsify)]
    pub struct JudgeCasesOptions {
        /// How many cases, from 1 to 5000. 100 if absent, or 1 for a judge that gives one case a run.
        #[tsify(optional, type = "number | undefined")]
        count: OptionValue<u32>,
        /// The same seed always gives the same cases.
        #[tsify(optional, type = "number | undefined")]
        seed: OptionValue<u32>,
    }
}

/// Input in a judge's format, with the edge cases first; always the same for the same options.
#[wasm_bindgen]
pub fn judge_cases(
    #[wasm_bindgen(unchecked_param_type = "Judge")] judge: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "JudgeCasesOptions")] options: JsValue,
) -> Result<String, JsValue> {
    let judge = Judge::from_arg("judge", &judge)?;
    let options: JudgeCasesOptions = read_options(&options)?;
    let count = options.count.get()?.unwrap_or(judge.usual_count());
    if !(1..=MAX_CASES).contains(&count) {
        return Err(wrong_argument("count", "a whole number from 1 to 5000"));
    }
    let (seed, mut input) = (options.seed.get()?.unwrap_or(judge::DEFAULT_SEED), Vec::new());
    judge::write_cases(judge, count.into(), seed.into(), &mut input).expect("a vector takes any bytes");
    Ok(String::from_utf8_lossy(&input).into_owned())
}
