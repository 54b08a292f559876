//! Solving part of a cube with chosen moves, at once or in slices.

use std::cell::RefCell;
use std::str::FromStr;
use std::time::Duration;

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{Options, duration, limited_text, metric, whole};
use super::errors::{js_error, js_error_in, to_js};
use super::read::{layout, legal_cube};
use super::tables::with_tables;
use crate::cube::{Cube, Face, Move};
use crate::read::{Problem, ReadError};
use crate::search::Upgrade;
use crate::search::masks::{self, Cache, Error, Found, Hold, Mask, Search};

/// Runs `work` on the masks' tables, which every call shares.
pub fn with_cache<T>(work: impl FnOnce(&mut Cache) -> T) -> T {
    thread_local!(static CACHE: RefCell<Cache> = RefCell::default());
    CACHE.with_borrow_mut(work)
}

/// A goal, and how the cube is held for it.
#[derive(Tsify)]
pub struct MaskOptions {
    /// A name from `cube_masks`, or 54 symbols with `-` for what does not matter. `"solved"` if absent.
    #[tsify(optional, type = "string | undefined")]
    pub mask: (),
    /// Rotations made first, such as `"z2 y"`. All else is about the cube as it is then held.
    #[tsify(optional, type = "string | readonly string[] | undefined")]
    pub hold: (),
    /// `net`, `moves`, or any order of the six face letters. Detected if absent.
    #[tsify(optional, type = "string | undefined")]
    pub layout: (),
}

/// The options of `find_solutions`.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FindOptions {
    #[serde(flatten)]
    pub goal: MaskOptions,
    /// The turns allowed, such as `"R U2 M"` or `"<R,U>"`. The six faces if absent.
    #[tsify(optional, type = "string | undefined")]
    pub moves: (),
    /// How moves are counted. `"htm"` if absent.
    #[tsify(optional, type = "Metric | undefined")]
    pub metric: (),
    /// At most this many solutions, from 1 to 10000, or `Infinity` for all. 1 if absent.
    #[tsify(optional, type = "number | undefined")]
    pub count: (),
    /// Also solutions up to this many moves longer than the shortest, from 0 to 20. 0 if absent.
    #[tsify(optional, type = "number | undefined")]
    pub slack: (),
    /// After this many milliseconds, return what is proved. 10000 if absent; `Infinity` is allowed.
    #[tsify(optional, type = "number | undefined")]
    pub time_ms: (),
    /// The megabytes that the tables of all masks may take together, from 1 to 2000. 64 if absent. Searches
    /// that are under way at once share the largest of their limits.
    #[tsify(optional, type = "number | undefined")]
    pub memory_mb: (),
}

const FIND_OPTIONS: &[&str] =
    &["hold", "mask", "moves", "metric", "count", "slack", "timeMs", "memoryMb", "layout"];

/// A mask, a set of moves or a hold.
pub fn parsed<T: FromStr<Err = Error>>(name: &'static str, value: &JsValue) -> Result<T, JsValue> {
    let too_long = ReadError::from(Problem::TextTooLong);
    let text = limited_text(name, value, too_long)?;
    text.parse().map_err(|error: Error| js_error_in(&text, error))
}

fn hold(name: &'static str, value: &JsValue) -> Result<Hold, JsValue> {
    match value.dyn_ref::<Array>() {
        Some(moves) if moves.iter().all(|each| each.is_string()) => parsed(name, &moves.join(" ")),
        _ => parsed(name, value),
    }
}

/// A whole number from `least` to `most`.
fn within(name: &'static str, value: &JsValue, least: usize, most: usize) -> Result<usize, JsValue> {
    match value.as_f64() {
        Some(number) if number < least as f64 || number > most as f64 => {
            Err(js_error(Error::OutOfRange { name, least, most }))
        }
        _ => Ok(whole(name, value)? as usize),
    }
}

fn count(name: &'static str, value: &JsValue) -> Result<usize, JsValue> {
    if value.as_f64() == Some(f64::INFINITY) {
        return Ok(masks::Options::ALL);
    }
    within(name, value, 1, masks::Options::MOST_SOLUTIONS)
}

/// The cube and the options of a call that takes those `known`.
fn request(
    text: &JsValue,
    options: &JsValue,
    known: &'static [&'static str],
) -> Result<(Cube, masks::Options), JsValue> {
    let (given, defaults) = (Options::new(options, known)?, masks::Options::default());
    let cube = legal_cube("text", text, given.get("layout", layout)?)?;
    let slack =
        given.get("slack", |name, value| within(name, value, 0, masks::Options::MOST_SLACK.into()))?;
    let megabytes = given.get("memoryMb", |name, value| within(name, value, 1, 2000))?;
    let options = masks::Options {
        mask: given.get("mask", parsed)?.unwrap_or(defaults.mask),
        moves: given.get("moves", parsed)?.unwrap_or(defaults.moves),
        hold: given.get("hold", hold)?.unwrap_or(defaults.hold),
        metric: given.get("metric", metric)?.unwrap_or(defaults.metric),
        count: given.get("count", count)?.unwrap_or(defaults.count),
        slack: slack.map_or(defaults.slack, |slack| slack as u8),
        time: given.get("timeMs", duration)?.or(defaults.time),
        memory: megabytes.map_or(defaults.memory, |megabytes| megabytes * 1_000_000),
    };
    Ok((cube, options))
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

/// Where a `SolutionSearch` stands.
#[derive(Serialize, Tsify)]
pub struct SolutionSearchStep {
    /// All is found, or the time is up.
    done: bool,
    #[serde(flatten)]
    #[tsify(type = "FoundSolutions")]
    found: Found,
    /// Set once larger tables would pay for their loading. A new search uses them.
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
    /// Takes and throws what `find_solutions` does. The time between steps does not count against `timeMs`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "FindOptions")] options: JsValue,
    ) -> Result<SolutionSearch, JsValue> {
        let (cube, options) = request(&text, &options, FIND_OPTIONS)?;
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
        let slice = duration("ms", &ms)?;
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
        let [down, front] = [Face::D, Face::F].map(|place| hold.face_at(place));
        MaskHolding { rotation: hold.rotation().to_vec(), down, front }
    }
}

/// A way to hold the cube for each different goal that a mask can stand for: 6 for `cross`, 24 for `xcross`.
#[wasm_bindgen(unchecked_return_type = "MaskHolding[]")]
pub fn mask_holdings(
    #[wasm_bindgen(unchecked_param_type = "string")] mask: JsValue,
) -> Result<JsValue, JsValue> {
    let holdings = parsed::<Mask>("mask", &mask)?.holdings();
    Ok(to_js(&holdings.into_iter().map(MaskHolding::new).collect::<Vec<_>>()))
}

/// What was found for one way to hold the cube.
#[derive(Serialize, Tsify)]
pub struct HoldingSolutions {
    holding: MaskHolding,
    #[tsify(type = "FoundSolutions")]
    found: Found,
}

/// `find_solutions` for each of `mask_holdings`: the cross of every colour, or the x-cross of every slot. They share
/// `timeMs`. Those that are unreachable are left out, and it throws only if all are.
#[wasm_bindgen(unchecked_return_type = "HoldingSolutions[]")]
pub fn find_by_holding(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Omit<FindOptions, \"hold\">")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&HoldingSearch::new(text, options)?.run(Duration::MAX)?.holdings))
}

/// Where a `HoldingSearch` stands.
#[derive(Serialize, Tsify)]
pub struct HoldingSearchStep {
    /// Every holding has had its turn.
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
    /// Takes what `find_by_holding` does. The time between steps does not count against `timeMs`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Omit<FindOptions, \"hold\">")] options: JsValue,
    ) -> Result<HoldingSearch, JsValue> {
        let (cube, options) = request(&text, &options, &FIND_OPTIONS[1..])?;
        let search = with_cache(|cache| masks::HoldingSearch::new(&cube, &options, cache));
        Ok(HoldingSearch { search, uses_tables: options.uses_tables() })
    }

    /// As for a `SolutionSearch`.
    pub fn uses_tables(&self) -> bool {
        self.uses_tables
    }

    /// Searches for about `ms` milliseconds. The last step throws `unreachable` if every holding is.
    #[wasm_bindgen(unchecked_return_type = "HoldingSearchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.run(duration("ms", &ms)?)?))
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
    let (cube, options) = request(&text, &options, &["mask", "hold", "layout"])?;
    Ok(to_js(&options.mask.stickers(&cube, &options.hold)))
}
