//! The board: reading it, playing it and solving it.

use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, limited_text, rng_from_seed, wrong_argument};
use super::errors::{js_error, js_error_in};
use super::options::{OptionValue, options, read_options};
use super::results::to_js;
use crate::board::{self, Board, Move};
use crate::text::{MAX_BYTES, MAX_MOVES};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A board as text, as 8 numbers clockwise from the top left, or as two rows of 4 as drawn. */
export type BoardInput = string | ArrayLike<number> | readonly (readonly number[])[];
"#;

options! {
    /// The options of a board's search.
    #[derive(Tsify)]
    pub struct BoardOptions {
        /// The board to start from. `12345678` if absent.
        #[tsify(optional, type = "BoardInput | undefined")]
        start: OptionValue<Board>,
    }
}

impl BoardOptions {
    pub fn start(&self) -> Result<Board, JsValue> {
        Ok(self.start.get()?.unwrap_or(Board::BASE))
    }
}

/// From text, or from an array of tiles or of rows.
impl FromArg for Board {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Board, JsValue> {
        if value.is_string() {
            let text = limited_text(name, value, MAX_BYTES, board::Error::BoardTooLarge)?;
            return board::read(&text).map_err(|error| js_error_in(&text, error));
        }
        let invalid = || wrong_argument(name, "text, or an array of 8 whole numbers");
        let items = items(value).ok_or_else(invalid)?;
        let row = |row: &JsValue| self::items(row).filter(|row| Array::is_array(value) && row.len() == 4);
        let rows = match &items[..] {
            [top, bottom] => row(top).zip(row(bottom)).map(|(top, bottom)| [top, bottom].concat()),
            _ => None,
        };
        let tile = |item: &JsValue| {
            let tile =
                item.as_f64().filter(|&number| f64::from(number as i32) == number).ok_or_else(invalid)?
                    as i32;
            u8::try_from(tile).map_err(|_| js_error(board::Error::UnknownTile { tile, span: None }))
        };
        let tiles = rows.as_ref().unwrap_or(&items).iter().map(tile).collect::<Result<Vec<u8>, JsValue>>()?;
        let board = Board::new(&tiles).map_err(js_error)?;
        Ok(if rows.is_some() { board.bottom_reversed() } else { board })
    }
}

/// The items of an array or a typed array of up to 1000 items. A longer one cannot be a mistyped board.
fn items(value: &JsValue) -> Option<Vec<JsValue>> {
    let length = Reflect::get(value, &"length".into()).ok()?.as_f64().filter(|&length| length <= 1000.0)?;
    (0..length as u32).map(|index| Reflect::get_u32(value, index).ok()).collect()
}

/// The alphabetically first shortest moves from `start` (by default `12345678`) to `goal`.
#[wasm_bindgen(unchecked_return_type = "BoardSolution")]
pub fn solve_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] goal: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let start = read_options::<BoardOptions>(&options)?.start()?;
    Ok(to_js(&board::solve(start, Board::from_arg("goal", &goal)?)))
}

/// A board as 8 digits, clockwise from the top left.
#[wasm_bindgen]
pub fn read_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] input: JsValue,
) -> Result<String, JsValue> {
    Ok(Board::from_arg("input", &input)?.to_string())
}

/// Moves played on a board.
#[derive(Serialize, Tsify)]
pub struct BoardPlay {
    /// The moves as read.
    #[tsify(type = "BoardMoveName[]")]
    moves: Vec<Move>,
    /// The start, then the board after each move.
    #[tsify(type = "string[]")]
    states: Vec<Board>,
}

/// Plays letters such as `BCA` from `start`.
#[wasm_bindgen(unchecked_return_type = "BoardPlay")]
pub fn play_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] start: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: JsValue,
) -> Result<JsValue, JsValue> {
    let start = Board::from_arg("start", &start)?;
    let text =
        limited_text("moves", &moves, MAX_BYTES, board::Error::TooManyBoardMoves { limit: MAX_MOVES })?;
    let moves = board::read_moves(&text).map_err(|error| js_error_in(&text, error))?;
    Ok(to_js(&BoardPlay { states: start.replay(&moves), moves }))
}

/// What a move does.
#[derive(Serialize, Tsify)]
pub struct BoardMove {
    /// Its letter.
    #[tsify(type = "BoardMoveName")]
    name: Move,
    /// For each position, clockwise from the top left and counted from 0, the position that its tile goes to.
    permutation: Vec<u8>,
}

/// The moves A, B and C.
#[wasm_bindgen(unchecked_return_type = "BoardMove[]")]
pub fn board_moves() -> JsValue {
    to_js(&Move::ALL.map(|name| BoardMove { name, permutation: name.permutation().to_vec() }))
}

/// A uniformly random board; always the same one for the same `seed`.
#[wasm_bindgen]
pub fn random_board(
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Result<String, JsValue> {
    Ok(Board::random(&mut rng_from_seed(&seed)?).to_string())
}
