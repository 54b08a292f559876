//! Links with a field that holds a cube: Turnwise's own, and other solvers'.

use super::fields::{Field, field};
use super::json::{self, Json};
use crate::cube::{Color, Size};
use crate::read::layout::Layout;
use crate::read::reading::TextForm;
use crate::read::split::entry::Solve;
use crate::read::split::look_ahead::has_all_stickers;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::link::{Query, surrounding_words};
use crate::read::syntax::puzzle::Puzzle;
use crate::read::syntax::url;
use crate::read::syntax::vocabulary::color_of_initial;
use crate::text::excerpt;

/// The field of a link that holds a cube in any form, as in `#cube=R+U+F`, or any field with a cube's stickers.
pub fn solve(text: &str) -> Option<Solve> {
    let url = url::find(text)?;
    let query = Some(Query::new(&url)).filter(|query| !query.has_cube())?;
    let fields: Vec<_> = url.fields().collect();
    let get = |wanted: &str| fields.iter().find(|(key, _)| key == wanted).map(|(_, value)| &**value);
    let is_stickers =
        |value: &str| Size::with_stickers(value.len()).is_some() && has_all_stickers(&CubeText::new(value));
    let (key, value) =
        fields.iter().find(|(key, value)| matches!(field(key), Some(Field::State)) || is_stickers(value))?;
    // rubiks-cube-solver.com numbers the stickers from 1, and puts a 0 at index 0.
    let unpadded = value.strip_prefix('0').filter(|rest| is_stickers(rest) && !rest.contains('0'));
    let mut solve =
        Solve { is_exported: false, ..Solve::new(unpadded.unwrap_or(value), text, TextForm::Link) };
    let mut used = vec![&**key];
    if let Some(size) = query.puzzle.size() {
        solve.puzzle = Puzzle::Cube(size);
        used.extend(["size", "puzzle", "pzl"]);
    }
    // Turnwise's own links have a version. Their stickers are always in `URFDLB` order.
    if key == "cube" && get("v").is_some() {
        let colors = get("colors")
            .and_then(|initials| initials.chars().map(color_of_initial).collect::<Option<Vec<_>>>());
        solve.colors = Some(colors.and_then(|colors| colors.try_into().ok()).unwrap_or(Color::ALL));
        solve.layout = Some(Layout::URFDLB);
        used.extend(["v", "colors"]);
        if let Some((written, _)) = get("written").and_then(|text| json::first(text).ok()) {
            solve.solution = Vec::from_iter(written.get("moves").values().map(Json::text)).join(" ");
            solve.times = written.get("times").inside().into();
            used.extend(["written", "review"]);
        }
    }
    let unused = fields.iter().filter(|(key, _)| !used.contains(&&**key));
    solve.ignored = surrounding_words(&url)
        .chain(unused.map(|(key, value)| excerpt(&[key, "=", value].concat())))
        .collect();
    Some(solve)
}
