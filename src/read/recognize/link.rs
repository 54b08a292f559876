//! Recognises a link with a cube in its query.

use crate::read::syntax::line::lines;
use crate::read::syntax::link::{Link, Query};
use crate::read::syntax::notation::Scramble;
use crate::read::syntax::url;

/// The link in `text`. `None` if it has no cube, or if the text also has another link or a separate line of moves.
pub fn recognize(text: &str) -> Option<Link<'_>> {
    let address = url::find(text)?;
    let query = Query::new(&address);
    let others = || lines(address.before).chain(lines(address.after));
    let is_separate = |line: &str| {
        line.as_bytes().as_ptr_range().end != address.site.as_ptr() && line.as_ptr() != address.after.as_ptr()
    };
    if !query.has_cube()
        || url::find(address.after).is_some_and(|next| next.query != address.query)
        || others().any(|line| is_separate(line) && Scramble::of(line).is_some())
    {
        return None;
    }
    Some(Link { text, address, query })
}
