//! The module's tables, which every call shares.

use std::cell::RefCell;
use std::time::Duration;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::arguments::{Count, FromArg};
use super::errors::js_error;
use super::results::to_js;
use crate::search::{Metric, TableSize, Tables};

/// Runs `work` on the tables that every call shares.
pub fn with_tables<T>(work: impl FnOnce(&mut Tables) -> T) -> T {
    thread_local!(static TABLES: RefCell<Tables> = RefCell::default());
    TABLES.with_borrow_mut(work)
}

/// Calls `work` until it has a result or the time is up.
pub fn repeat_for<T>(time: Duration, mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    loop {
        let result = work();
        if result.is_some() || started.elapsed() >= time {
            return result;
        }
    }
}

/// The arguments `size` and `metric`.
pub fn size_and_metric(size: &JsValue, metric: &JsValue) -> Result<(TableSize, Metric), JsValue> {
    Ok((
        TableSize::from_arg("size", size)?,
        if metric.is_undefined() { Metric::default() } else { Metric::from_arg("metric", metric)? },
    ))
}

/// Tables that are ready.
#[derive(Serialize, Tsify)]
pub struct PreparedTables {
    /// The memory that they take.
    pub(super) bytes: usize,
}

/// Builds tables, unless they are ready. Later searches use the largest that are ready for their metric.
#[wasm_bindgen(unchecked_return_type = "PreparedTables")]
pub fn prepare_tables(
    #[wasm_bindgen(unchecked_param_type = "TableSize")] size: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Metric")] metric: JsValue,
) -> Result<JsValue, JsValue> {
    let (size, metric) = size_and_metric(&size, &metric)?;
    let set = with_tables(|tables| tables.prepare(size, metric)).map_err(js_error)?;
    Ok(to_js(&PreparedTables { bytes: set.bytes() }))
}

/// The smallest tables that prove a solution of this length within seconds; `undefined` if none do.
#[wasm_bindgen(unchecked_return_type = "TableSize | undefined")]
pub fn tables_to_prove(
    #[wasm_bindgen(unchecked_param_type = "Metric")] metric: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] length: JsValue,
) -> Result<JsValue, JsValue> {
    let (metric, Count(length)) = (Metric::from_arg("metric", &metric)?, Count::from_arg("length", &length)?);
    Ok(to_js(&TableSize::ALL.into_iter().find(|size| length <= size.proves_quickly(metric) as u64)))
}
