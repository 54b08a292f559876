//! The boundary with JavaScript. It converts values and nothing else.
//!
//! Every export takes `JsValue`s and checks them here, because the generated glue turns a value of the wrong
//! type into a crash or a silent zero. Every failure is thrown through [`failure`].

pub mod arguments;
pub mod board;
pub mod classic;
pub mod color;
pub mod cube;
pub mod failure;
pub mod find;
pub mod holding;
pub mod judge;
pub mod method;
pub mod partial;
pub mod proof;
pub mod read;
pub mod scan;
pub mod search;
pub mod tables;
