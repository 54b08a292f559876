//! Larger tables: building them in slices, and writing and reading their files.

use std::time::Duration;

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, wrong_argument};
use super::errors::js_error;
use super::results::to_js;
use super::tables::{PreparedTables, repeat_for, size_and_metric, with_tables};
use crate::search::{self, TableError, TableSize};

/// The state of a [`TableBuild`] after a step.
#[derive(Serialize, Tsify)]
pub struct TableBuildStep {
    done: bool,
    /// From 0 to 1.
    fraction: f64,
}

/// `prepare_tables` in slices. Call `free` when done with it, or to give up.
#[wasm_bindgen]
pub struct TableBuild(search::TableBuild);

#[wasm_bindgen]
impl TableBuild {
    /// Allocates all the memory now, or throws `out-of-memory`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "TableSize")] size: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Metric")] metric: JsValue,
    ) -> Result<TableBuild, JsValue> {
        let (size, metric) = size_and_metric(&size, &metric)?;
        with_tables(|tables| search::TableBuild::new(tables, size, metric)).map(TableBuild).map_err(js_error)
    }

    /// Builds for about `ms` milliseconds.
    #[wasm_bindgen(unchecked_return_type = "TableBuildStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let set =
            repeat_for(Duration::from_arg("ms", &ms)?, || with_tables(|tables| self.0.step(tables, 200_000)));
        Ok(to_js(&TableBuildStep { done: set.is_some(), fraction: self.0.progress() }))
    }
}

/// Writes `standard` or `large` tables as a file, a few megabytes at a time. Call `free` when done with it.
#[wasm_bindgen]
pub struct TableWriter(search::TableWriter);

#[wasm_bindgen]
impl TableWriter {
    /// The tables must be ready.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "TableSize")] size: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Metric")] metric: JsValue,
    ) -> Result<TableWriter, JsValue> {
        let (size, metric) = size_and_metric(&size, &metric)?;
        let writer = with_tables(|tables| search::TableWriter::new(&tables.get(size, metric)?));
        writer
            .map(TableWriter)
            .ok_or_else(|| wrong_argument("size", "\"standard\" or \"large\", and prepared"))
    }

    /// The next piece of the file; `undefined` after the last.
    pub fn piece(&mut self) -> Option<Vec<u8>> {
        self.0.next()
    }
}

/// Reads what a `TableWriter` wrote, in pieces of any length. Call `free` when done with it.
#[wasm_bindgen]
pub struct TableReader(Option<search::TableReader>);

#[wasm_bindgen]
impl TableReader {
    /// Allocates all the memory now, or throws `out-of-memory`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "TableSize")] size: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Metric")] metric: JsValue,
    ) -> Result<TableReader, JsValue> {
        let (size, metric) = size_and_metric(&size, &metric)?;
        if size == TableSize::Small {
            return Err(wrong_argument("size", "\"standard\" or \"large\""));
        }
        let reader =
            with_tables(|tables| search::TableReader::new(tables, size, metric)).map_err(js_error)?;
        Ok(TableReader(Some(reader)))
    }

    /// Takes the next piece, or throws `damaged-table`.
    pub fn push(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] piece: JsValue,
    ) -> Result<(), JsValue> {
        const COPIED_AT_ONCE: u32 = 1 << 20;
        let piece = piece.dyn_into::<Uint8Array>().map_err(|_| wrong_argument("piece", "a Uint8Array"))?;
        let reader = self.0.as_mut().ok_or_else(|| js_error(TableError::DamagedTable))?;
        let mut starts = (0..piece.length()).step_by(COPIED_AT_ONCE as usize);
        starts
            .try_for_each(|start| reader.push(&piece.subarray(start, start + COPIED_AT_ONCE).to_vec()))
            .map_err(js_error)
    }

    /// Makes the tables ready, or throws `damaged-table` if the file is cut short or its checksum is wrong.
    #[wasm_bindgen(unchecked_return_type = "PreparedTables")]
    pub fn finish(&mut self) -> Result<JsValue, JsValue> {
        let reader = self.0.take().ok_or(TableError::DamagedTable);
        let set = reader.and_then(|reader| with_tables(|tables| reader.finish(tables))).map_err(js_error)?;
        Ok(to_js(&PreparedTables { bytes: set.bytes() }))
    }
}
