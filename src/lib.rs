//! Solves the 2×2×2, 3×3×3 and 4×4×4 cubes and the 2×4 Magic Squares board, and proves the shortest solution.
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`board`] | the board's rules, reader and breadth-first search |
//! | [`cube`] | the cube's rules, its readers, and the diagnosis of an impossible one |
//! | [`search`] | the cube's solver and its tables, and the search for masks |
//! | [`judge`] | the online judges' formats, and a checker for one's own output |
//! | [`method`] | ways that people solve the cube, in stages |
//! | [`locate`] | the cube of someone who followed moves and went wrong |
//! | [`draw`] | a picture of a cube, as SVG |
//! | [`scan`] | a cube's face in a picture |
//! | [`color`] | a cube from the colours that a camera saw |
//! | [`error`] | every error's code and location |
//!
//! The default feature `cli` builds the binary `turnwise`. A library needs none of it: set `default-features = false`.
//!
//! # Solving a board
//!
//! ```
//! use turnwise::board::{self, Board, Move::{A, B, C}};
//!
//! let goal = board::read("2 6 8 4 5 7 3 1")?;
//! let solution = board::solve(Board::BASE, goal);
//! assert_eq!(solution.moves, [B, C, A, B, C, C, B]);
//! assert_eq!(solution.states.last(), Some(&goal));
//! # Ok::<(), board::Error>(())
//! ```
//!
//! # Solving a cube
//!
//! [`cube::read_legal`] takes stickers in any layout, or moves. The default [`search::Options`] stop at 20 moves, and
//! [`search::Options::optimal`] goes on until the shortest is proved. Keep the [`search::Tables`] between calls.
//!
//! ```
//! use turnwise::cube;
//! use turnwise::search::{self, Options, Tables};
//!
//! let mut tables = Tables::new();
//! let cube = cube::read_legal("R U R' U' R' F R2 U' R' U' R U R' F'", None)?;
//! let solution = search::solve(&cube, &Options::optimal(), &mut tables)?;
//! assert_eq!((solution.length, solution.optimal), (11, true));
//! assert_eq!(solution.states.last(), Some(&cube::Stickers::solved()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`search::Solver`] does the same in short runs, so that a program can show progress or cancel.
//!
//! ```
//! use std::time::Duration;
//! use turnwise::search::{Metric, Options, Solver, Tables};
//!
//! let cube = turnwise::cube::read_legal("R2 U F'", None)?;
//! let options = Options { metric: Metric::Qtm, ..Options::optimal() };
//! let mut solver = Solver::new(&cube, &options, &mut Tables::new())?;
//! while !solver.run(Duration::from_millis(20)) {
//!     println!("ruling out {} moves", solver.progress().depth);
//! }
//! assert_eq!(solver.solution().map(|solution| solution.length), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Reading and diagnosing a cube
//!
//! [`cube::read`] accepts a cube that cannot exist, and [`cube::diagnose`] says what is wrong and what was likely meant.
//!
//! ```
//! use turnwise::cube::{self, Stickers};
//! use turnwise::error::Code;
//!
//! let reading = cube::read("RWWWWWWWW RRRRRRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB", None)?;
//! let diagnosis = cube::diagnose(&reading);
//! assert_eq!(diagnosis.faults[0].code, Code::ColorCount);
//! assert_eq!(diagnosis.repairs[0].stickers, [0]);
//! assert_eq!(diagnosis.repairs[0].facelets, Stickers::solved());
//! # Ok::<(), cube::ReadError>(())
//! ```
//!
//! Failures are [`error::Coded`]: they have a stable code, and the bytes or the stickers at fault.
//!
//! ```
//! use turnwise::error::{Code, Coded};
//!
//! let error = turnwise::cube::read("R U Q", None).unwrap_err();
//! assert_eq!((error.code(), error.span()), (Code::Syntax, Some(4..5)));
//! ```
//!
//! # Answering and checking for a judge
//!
//! ```
//! use turnwise::judge::{self, Cases, Judge, Slip};
//!
//! let cases = || Cases::new(Judge::Luogu, "2 6 8 4 5 7 3 1".as_bytes());
//! let mut output = String::new();
//! for case in cases() {
//!     judge::write_answer(Judge::Luogu, case?.answer.as_deref(), &mut output);
//! }
//! assert_eq!(output, "7\nBCABCCB\n");
//!
//! let verdict = judge::check(Judge::Luogu, cases(), "7\nBCCBACB\n".as_bytes())?;
//! assert_eq!(verdict.wrong.and_then(|wrong| wrong.slip), Some(Slip::Reversed));
//! # Ok::<(), judge::Error>(())
//! ```
//!
//! # Layers
//!
//! Modules import one way: `wasm` → `draw`, `judge`, `locate`, `method` → `search` → `read` → `cube`. `board` and `cube` never
//! import each other. `read` turns text into cubes. It is private, and [`cube`] re-exports it.

#![cfg_attr(not(target_arch = "wasm32"), warn(missing_docs))]

pub mod board;
pub mod cube;
pub mod draw;
pub mod error;
pub mod judge;
pub mod locate;
pub mod method;
mod read;
pub mod scan;
pub mod search;
pub mod text;

pub use scan::color;

#[cfg(target_arch = "wasm32")]
pub mod wasm;
