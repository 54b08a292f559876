//! Finds a URL in text.

use std::borrow::Cow;

/// A URL with fields in its query or fragment, and the text around it.
pub struct Url<'a> {
    pub before: &'a str,
    /// The scheme, host and path.
    pub site: &'a str,
    pub query: &'a str,
    pub after: &'a str,
}

impl<'a> Url<'a> {
    /// The decoded keys and values of the query, and of a fragment that has some too.
    pub fn fields(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        let has_key = |fragment: &str| {
            fragment.trim_start_matches(|each: char| each.is_ascii_alphabetic()).starts_with('=')
        };
        let parts =
            self.query.split_once('#').filter(|(_, fragment)| has_key(fragment)).unwrap_or((self.query, ""));
        form_urlencoded::parse(parts.0.as_bytes()).chain(form_urlencoded::parse(parts.1.as_bytes()))
    }
}

/// The first URL with a query. It runs to the end of its line or brackets, since queries often contain raw spaces.
pub fn find(text: &str) -> Option<Url<'_>> {
    let is_border = |each: char| !each.is_ascii_graphic() || "\"'<>()[]=,;?#".contains(each);
    let (start, mark) = text.match_indices(['?', '#']).find_map(|(mark, _)| {
        let start = text[..mark].trim_end_matches(|each| !is_border(each)).len();
        let key = text[mark + 1..]
            .trim_start_matches(|each: char| each.is_ascii_alphabetic() || "-_&".contains(each));
        let is_link = text[start..mark].contains(['.', '/']) || text[mark..].starts_with("#cube=");
        (key.starts_with('=') && is_link).then_some((start, mark))
    })?;
    let mut depth = 0;
    let length = text[mark..].find(|each| {
        depth += i32::from(matches!(each, '(' | '[')) - i32::from(matches!(each, ')' | ']'));
        depth < 0 || matches!(each, '\n' | '\r' | '"' | '<' | '>' | '`')
    });
    let end = length.map_or(text.len(), |length| mark + length);
    Some(Url {
        before: &text[..start],
        site: &text[start..mark],
        query: text[mark + 1..end].trim_end(),
        after: &text[end..],
    })
}
