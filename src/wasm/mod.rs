//! The boundary with JavaScript. It converts values and nothing else.
//!
//! Every export takes `JsValue`s and checks them here, because the generated glue turns a value of the wrong
//! type into a crash or a silent zero. Every failure is thrown through [`errors`].

pub mod arguments;
pub mod board;
#[cfg(not(light))]
pub mod classic;
#[cfg(not(light))]
pub mod color;
pub mod cube;
#[cfg(not(light))]
pub mod draw;
#[cfg(not(light))]
pub mod drill;
pub mod errors;
#[cfg(not(light))]
pub mod find;
pub mod holding;
#[cfg(not(light))]
pub mod judge;
#[cfg(light)]
pub mod light;
pub mod list;
#[cfg(not(light))]
pub mod locate;
#[cfg(not(light))]
pub mod method;
pub mod options;
pub mod partial;
#[cfg(not(light))]
pub mod proof;
pub mod read;
pub mod results;
#[cfg(not(light))]
pub mod review;
#[cfg(not(light))]
pub mod scan;
pub mod search;
#[cfg(not(light))]
pub mod table_files;
pub mod tables;
