//! Solving part of a cube with chosen moves, at once or in slices.

use std::cell::RefCell;
use std::str::FromStr;
use std::time::Duration;

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{CubeText, FromArg, MovesText};
use super::errors::{js_error, js_error_in};
use super::options::{OptionValue, options, read_options};
use super::read::ReadOptions;
use super::results::to_js;
use super::search::WithMetric;
use super::tables::with_tables;
use crate::cube::{Cube, Face, Move, Size};
use crate::search::Upgrade;
use crate::search::masks::{self, Cache, Error, Found, Hold, Mask, MoveSet, Search};

/// Runs `work` on the masks' tables, which every call shares.
pub fn with_cache<T>(work: impl FnOnce(&mut Cache) -> T) -> T {
    thread_local!(static CACHE: RefCell<Cache> = RefCell::default());
    CACHE.with_borrow_mut(work)
}

options! {
    /// The stickers to solve.
    #[derive(Tsify)]
    pub struct WithMask {
        /// A name from `cube_masks`, or 54 symbols with `-` for what does not matter. `"solved"` if absent.
        #[tsify(optional, type = "string | undefined")]
        mask: OptionValue<Mask>,
    }

    /// The turns that a solution may use.
    #[derive(Tsify)]
    pub struct WithMoveSet {
        /// The turns allowed, such as `"R U2 M"` or `"<R,U>"`. The six faces if absent.
        #[tsify(optional, type = "string | undefined")]
        moves: OptionValue<MoveSet>,
    }

    /// How the cube is held, and what is built in that holding.
    #[derive(Tsify)]
    pub struct WithHold {
        /// Rotations made first, such as `"z2 y"`. The other options and the solutions refer to the rotated cube.
        #[tsify(optional, type = "string | readonly string[] | undefined")]
        hold: OptionValue<Hold>,
        /// The rotations after which the centres have the colours that the masks are for. `hold` if absent. They
        /// differ once slice or wide turns have moved the centres away from a block.
        #[tsify(optional, type = "string | readonly string[] | undefined")]
        colorHold: OptionValue<Hold>,
        /// One mask or several that must also hold at the end, such as the steps before this one.
        #[tsify(optional, type = "string | readonly string[] | undefined")]
        keep: OptionValue<Kept>,
    }

    /// A goal, and how the cube is held for it.
    #[derive(Tsify)]
    pub struct MaskOptions {
        #[serde(flatten)]
        mask: WithMask,
        #[serde(flatten)]
        hold: WithHold,
        #[serde(flatten)]
        read: ReadOptions,
    }

    /// The options of `next_holdings`.
    #[derive(Tsify)]
    pub struct NextHoldingOptions {
        #[serde(flatten)]
        goal: MaskOptions,
        #[serde(flatten)]
        moves: WithMoveSet,
    }

    /// The options of `find_by_holding`.
    #[derive(Tsify)]
    pub struct FindByHoldingOptions {
        #[serde(flatten)]
        mask: WithMask,
        #[serde(flatten)]
        moves: WithMoveSet,
        #[serde(flatten)]
        metric: WithMetric,
        /// At most this many solutions, from 1 to 10000, or `Infinity` for all. 1 if absent.
        #[tsify(optional, type = "number | undefined")]
        count: OptionValue<SolutionCount>,
        /// Also solutions up to this many moves longer than the shortest, from 0 to 20. 0 if absent.
        #[tsify(optional, type = "number | undefined")]
        slack: OptionValue<Slack>,
        /// After this many milliseconds, return what is proved. 10000 if absent; `Infinity` is allowed.
        #[tsify(optional, type = "number | undefined")]
        timeMs: OptionValue<Duration>,
        /// The megabytes that the tables of all masks may take together, from 1 to 2000. 64 if absent. Searches
        /// that are under way at once share the largest of their limits.
        #[tsify(optional, type = "number | undefined")]
        memoryMb: OptionValue<Megabytes>,
        #[serde(flatten)]
        read: ReadOptions,
    }

    /// The options of `find_solutions`.
    #[derive(Tsify)]
    pub struct FindOptions {
        #[serde(flatten)]
        hold: WithHold,
        #[serde(flatten)]
        search: FindByHoldingOptions,
    }
}

impl WithMask {
    fn get(&self) -> Result<Mask, JsValue> {
        Ok(self.mask.get()?.unwrap_or_default())
    }
}

impl WithMoveSet {
    fn get(&self) -> Result<MoveSet, JsValue> {
        Ok(self.moves.get()?.unwrap_or_default())
    }
}

impl WithHold {
    fn keep(&self) -> Result<Option<Mask>, JsValue> {
        Ok(self.keep.get()?.and_then(|Kept(masks)| masks.into_iter().reduce(|all, each| all.and(&each))))
    }

    /// `options` in this holding.
    fn holding(&self, options: masks::Options) -> Result<masks::Options, JsValue> {
        Ok(masks::Options {
            hold: self.hold.get()?.unwrap_or_default(),
            colors: self.colorHold.get()?,
            ..options
        })
    }

    /// `options` in this holding, with what is kept as part of the goal.
    fn apply(&self, options: masks::Options) -> Result<masks::Options, JsValue> {
        let mask = self.keep()?.map_or(options.mask, |keep| options.mask.and(&keep));
        self.holding(masks::Options { mask, ..options })
    }
}

impl FindOptions {
    /// The cube in `text`, and the options for its search.
    fn check(&self, text: &JsValue) -> Result<(Cube, masks::Options), JsValue> {
        let (cube, options) = self.search.check(text)?;
        Ok((cube, self.hold.apply(options)?))
    }
}

impl FindByHoldingOptions {
    /// The cube in `text`, and the options for its search.
    fn check(&self, text: &JsValue) -> Result<(Cube, masks::Options), JsValue> {
        let (cube, defaults) = (self.read.cube(text)?, masks::Options::default());
        let options = masks::Options {
            slack: self.slack.get()?.map_or(defaults.slack, |InRange(slack)| slack as u8),
            memory: self.memoryMb.get()?.map_or(defaults.memory, |InRange(megabytes)| megabytes * 1_000_000),
            mask: self.mask.get()?,
            moves: self.moves.get()?,
            metric: self.metric.get()?,
            count: self.count.get()?.map_or(defaults.count, |SolutionCount(count)| count),
            time: self.timeMs.get()?.or(defaults.time),
            ..defaults
        };
        Ok((cube, options))
    }
}

/// Parses a mask, a set of moves or a hold. The error points into the text.
fn parse_text<T: FromStr<Err = Error>>(name: &'static str, value: &JsValue) -> Result<T, JsValue> {
    let CubeText(text) = CubeText::from_arg(name, value)?;
    text.parse().map_err(|error: Error| js_error_in(&text, error))
}

impl FromArg for Mask {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Mask, JsValue> {
        parse_text(name, value)
    }
}

impl FromArg for MoveSet {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<MoveSet, JsValue> {
        parse_text(name, value)
    }
}

impl FromArg for Hold {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Hold, JsValue> {
        match value.dyn_ref::<Array>() {
            Some(moves) if moves.iter().all(|each| each.is_string()) => parse_text(name, &moves.join(" ")),
            _ => parse_text(name, value),
        }
    }
}

/// One mask, or an array of them.
struct Kept(Vec<Mask>);

impl FromArg for Kept {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Kept, JsValue> {
        let texts = value.dyn_ref::<Array>().map_or_else(|| vec![value.clone()], Array::to_vec);
        texts.iter().map(|text| parse_text(name, text)).collect::<Result<_, _>>().map(Kept)
    }
}

/// A whole number from `MIN` to `MAX`.
struct InRange<const MIN: usize, const MAX: usize>(usize);

type Slack = InRange<0, { masks::Options::MAX_SLACK as usize }>;
type Megabytes = InRange<1, 2000>;

impl<const MIN: usize, const MAX: usize> FromArg for InRange<MIN, MAX> {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Self, JsValue> {
        if value.as_f64().is_some_and(|number| number < MIN as f64 || number > MAX as f64) {
            return Err(js_error(Error::OutOfRange { name, least: MIN, most: MAX }));
        }
        Ok(InRange(u32::from_arg(name, value)? as usize))
    }
}

/// How many solutions are wanted. `Infinity` means all.
struct SolutionCount(usize);

impl FromArg for SolutionCount {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<SolutionCount, JsValue> {
        if value.as_f64() == Some(f64::INFINITY) {
            return Ok(SolutionCount(masks::Options::ALL));
        }
        let InRange(count) = InRange::<1, { masks::Options::MAX_SOLUTIONS }>::from_arg(name, value)?;
        Ok(SolutionCount(count))
    }
}

/// The shortest ways to bring a cube to a mask, with the moves allowed.
#[wasm_bindgen(unchecked_return_type = "FoundSolutions")]
pub fn find_solutions(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FindOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let SolutionSearch { mut search, .. } = SolutionSearch::new(text, options)?;
    with_cache(|cache| search.run(cache, Duration::MAX));
    Ok(to_js(search.found()))
}

/// The length of `solution` in the metric, or `undefined` if it misses the goal or has a move that is not allowed. It
/// takes the options of `find_solutions`, and searches nothing.
#[wasm_bindgen]
pub fn solution_length(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | readonly string[]")] solution: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FindOptions")] options: JsValue,
) -> Result<Option<usize>, JsValue> {
    let (cube, options) = read_options::<FindOptions>(&options)?.check(&text)?;
    let moves = MovesText::from_arg("solution", &solution)?.on(Size::Three)?;
    Ok(masks::solution_length(&cube, &moves, &options))
}

/// The state of a `SolutionSearch` after a step.
#[derive(Serialize, Tsify)]
pub struct SolutionSearchStep {
    /// Every solution is found, or the time is up.
    done: bool,
    #[serde(flatten)]
    #[tsify(type = "FoundSolutions")]
    found: Found,
    /// Set once loading larger tables would save time. A new search uses them.
    #[tsify(optional, type = "TableUpgrade | undefined")]
    #[serde(skip_serializing_if = "Option::is_none")]
    upgrade: Option<Upgrade>,
}

/// `find_solutions` in slices, so that a worker can show solutions as they come, and be cancelled. Call `free`
/// when done with it.
#[wasm_bindgen]
pub struct SolutionSearch {
    search: Search,
    uses_tables: bool,
}

#[wasm_bindgen]
impl SolutionSearch {
    /// Has the arguments and errors of `find_solutions`. The time between steps does not count against `timeMs`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "FindOptions")] options: JsValue,
    ) -> Result<SolutionSearch, JsValue> {
        let (cube, options) = read_options::<FindOptions>(&options)?.check(&text)?;
        let search = with_cache(|cache| with_tables(|tables| Search::new(&cube, &options, cache, tables)));
        Ok(SolutionSearch { search: search.map_err(js_error)?, uses_tables: options.uses_tables() })
    }

    /// Whether `prepare_tables` speeds it up: it is for a solved cube with all six faces.
    pub fn uses_tables(&self) -> bool {
        self.uses_tables
    }

    /// Searches for about `ms` milliseconds, and returns all the solutions so far.
    #[wasm_bindgen(unchecked_return_type = "SolutionSearchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let slice = Duration::from_arg("ms", &ms)?;
        let done = with_cache(|cache| self.search.run(cache, slice));
        Ok(to_js(&SolutionSearchStep {
            done,
            found: self.search.found().clone(),
            upgrade: self.search.upgrade(),
        }))
    }
}

/// A mask that has a name.
#[derive(Serialize, Tsify)]
pub struct NamedMask {
    name: &'static str,
    /// In `URFDLB` order, with `-` for what does not matter.
    symbols: &'static str,
}

/// The masks that have a name, `solved` first.
#[wasm_bindgen(unchecked_return_type = "NamedMask[]")]
pub fn cube_masks() -> JsValue {
    to_js(&Vec::from(Mask::NAMED.map(|(name, symbols)| NamedMask { name, symbols })))
}

/// A way to hold the cube for a mask.
#[derive(Serialize, Tsify)]
pub struct MaskHolding {
    /// The fewest rotations that bring it there: a value for the option `hold`.
    #[tsify(type = "string[]")]
    rotation: Vec<Move>,
    /// The face that is then at the bottom.
    down: Face,
    /// The face that is then in front.
    front: Face,
}

impl MaskHolding {
    fn new(hold: &Hold) -> MaskHolding {
        let [down, front] = [Face::D, Face::F].map(|face| hold.face_at(face));
        MaskHolding { rotation: hold.rotation().to_vec(), down, front }
    }
}

/// A way to hold the cube for each different goal that a mask can stand for: 6 for `cross`, 24 for `xcross`.
#[wasm_bindgen(unchecked_return_type = "MaskHolding[]")]
pub fn mask_holdings(
    #[wasm_bindgen(unchecked_param_type = "string")] mask: JsValue,
) -> Result<JsValue, JsValue> {
    let holdings = Mask::from_arg("mask", &mask)?.holdings();
    Ok(to_js(&holdings.into_iter().map(MaskHolding::new).collect::<Vec<_>>()))
}

/// One way to go on from what is built. `hold`, `colorHold` and `keep` are the options for its search.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NextHolding {
    #[tsify(type = "string[]")]
    hold: Vec<Move>,
    #[tsify(type = "string[]")]
    color_hold: Vec<Move>,
    /// What is built, as a mask for this holding.
    keep: String,
    /// Whether the goal asks for more than `keep`.
    adds: bool,
    /// The face whose centre has the colour that the goal has at the bottom.
    down: Face,
    /// The same for the front.
    front: Face,
}

/// The holdings in which `mask` adds to what is built: the four x-crosses of a cross. `keep` is what is built. If it
/// is absent, that is the named masks that the cube meets with one colour underneath. With none, there are no holdings.
#[wasm_bindgen(unchecked_return_type = "NextHolding[]")]
pub fn next_holdings(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "NextHoldingOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let NextHoldingOptions { goal: MaskOptions { mask, hold, read }, moves } = read_options(&options)?;
    let (cube, keep) = (read.cube(&text)?, hold.keep()?);
    let options =
        hold.holding(masks::Options { mask: mask.get()?, moves: moves.get()?, ..Default::default() })?;
    let holdings = with_cache(|cache| masks::next_holdings(&cube, keep, &options, cache));
    let convert = |next: masks::NextHolding| {
        let MaskHolding { rotation: color_hold, down, front } = MaskHolding::new(next.colors);
        NextHolding {
            hold: next.hold.rotation().to_vec(),
            color_hold,
            keep: next.keep.to_string(),
            adds: next.adds,
            down,
            front,
        }
    };
    Ok(to_js(&holdings.into_iter().map(convert).collect::<Vec<_>>()))
}

/// What was found for one way to hold the cube.
#[derive(Serialize, Tsify)]
pub struct HoldingSolutions {
    holding: MaskHolding,
    #[tsify(type = "FoundSolutions")]
    found: Found,
}

/// `find_solutions` for each of `mask_holdings`: the cross of every colour, or the x-cross of every slot. They share
/// `timeMs`. Unreachable holdings are left out. It throws only if all are unreachable.
#[wasm_bindgen(unchecked_return_type = "HoldingSolutions[]")]
pub fn find_by_holding(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FindByHoldingOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&HoldingSearch::new(text, options)?.run(Duration::MAX)?.holdings))
}

/// The state of a `HoldingSearch` after a step.
#[derive(Serialize, Tsify)]
pub struct HoldingSearchStep {
    /// Every holding has been searched.
    done: bool,
    /// What `find_by_holding` returns, once it is done. Empty until then.
    holdings: Vec<HoldingSolutions>,
    /// As in a step of a `SolutionSearch`.
    #[tsify(optional, type = "TableUpgrade | undefined")]
    #[serde(skip_serializing_if = "Option::is_none")]
    upgrade: Option<Upgrade>,
}

/// `find_by_holding` in slices. Call `free` when done with it.
#[wasm_bindgen]
pub struct HoldingSearch {
    search: masks::HoldingSearch,
    uses_tables: bool,
}

#[wasm_bindgen]
impl HoldingSearch {
    /// Has the arguments of `find_by_holding`. The time between steps does not count against `timeMs`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "FindByHoldingOptions")] options: JsValue,
    ) -> Result<HoldingSearch, JsValue> {
        let options: FindByHoldingOptions = read_options(&options)?;
        let (cube, options) = options.check(&text)?;
        let search = with_cache(|cache| masks::HoldingSearch::new(&cube, &options, cache));
        Ok(HoldingSearch { search, uses_tables: options.uses_tables() })
    }

    /// As for a `SolutionSearch`.
    pub fn uses_tables(&self) -> bool {
        self.uses_tables
    }

    /// Searches for about `ms` milliseconds. The last step throws `unreachable` if no holding can be solved.
    #[wasm_bindgen(unchecked_return_type = "HoldingSearchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.run(Duration::from_arg("ms", &ms)?)?))
    }

    fn run(&mut self, slice: Duration) -> Result<HoldingSearchStep, JsValue> {
        let done = with_cache(|cache| with_tables(|tables| self.search.run(cache, tables, slice)));
        let answers = if done { self.search.found().map_err(js_error)? } else { Vec::new() };
        let answer = |(hold, found)| HoldingSolutions { holding: MaskHolding::new(hold), found };
        let holdings = answers.into_iter().map(answer).collect();
        Ok(HoldingSearchStep { done, holdings, upgrade: self.search.upgrade() })
    }
}

/// The indices of the stickers that matter to a mask, on the cube as given: before the rotations of `hold`.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn mask_stickers(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MaskOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let MaskOptions { mask, hold, read } = read_options(&options)?;
    let cube = read.cube(&text)?;
    let options = hold.apply(masks::Options { mask: mask.get()?, ..Default::default() })?;
    Ok(to_js(&options.mask.stickers(&cube, options.colors.as_ref().unwrap_or(&options.hold))))
}
