//! Recognises a link with a cube in its query.

use crate::read::syntax::line::lines;
use crate::read::syntax::link::{Link, Query};
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::url;

/// The link in `text`. `None` if it has no cube, or if the text also has another link or a separate line of moves.
pub fn recognize(text: &str) -> Option<Link<'_>> {
    let url = url::find(text)?;
    let query = Query::new(&url);
    let others = || lines(url.before).chain(lines(url.after));
    let is_separate = |line: &str| {
        line.as_bytes().as_ptr_range().end != url.site.as_ptr() && line.as_ptr() != url.after.as_ptr()
    };
    if !query.has_cube()
        || url::find(url.after).is_some_and(|next| next.query != url.query)
        || others().any(|line| is_separate(line) && ParsedMoves::of(line).is_some())
    {
        return None;
    }
    Some(Link { text, url, query })
}
