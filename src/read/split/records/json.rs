//! JSON values as slices of their document. No tree is built, so a long list needs no extra memory.

use std::borrow::Cow;

use serde::de::IgnoredAny;

/// Valid JSON, or an empty string for a missing member.
#[derive(Clone, Copy, Default)]
pub struct Json<'a>(pub &'a str);

/// Whether `text` starts like JSON, and not like moves in brackets.
pub fn starts(text: &str) -> bool {
    let mut marks = text.trim_start_matches('\u{feff}').bytes().filter(|each| !each.is_ascii_whitespace());
    matches!(marks.next(), Some(b'[' | b'{'))
        && matches!(
            marks.find(|each| !b"[{".contains(each)),
            Some(b'"' | b'0'..=b'9' | b'-' | b']' | b'}') | None
        )
}

/// The first value of `text`, and what follows it.
pub fn first(text: &str) -> serde_json::Result<(Json<'_>, &str)> {
    let text = text.trim_start_matches('\u{feff}').trim_ascii_start();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next().transpose()?;
    let (value, rest) = text.split_at(values.byte_offset());
    Ok((Json(value), rest))
}

/// Takes the next value, or key, from the inside of an array or an object.
pub fn next<'a>(inside: &mut &'a str) -> Option<Json<'a>> {
    let (value, rest) = first(inside.trim_start_matches([',', ':', ' ', '\t', '\n', '\r'])).ok()?;
    *inside = rest;
    (!value.0.is_empty()).then_some(value)
}

impl<'a> Json<'a> {
    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    /// The text between its brackets. Empty unless it is an array or an object.
    pub fn inside(self) -> &'a str {
        if self.is_array() || self.is_object() { &self.0[1..self.0.len() - 1] } else { "" }
    }

    /// An array's values.
    pub fn values(self) -> impl Iterator<Item = Json<'a>> + Clone {
        let mut inside = if self.is_array() { self.inside() } else { "" };
        std::iter::from_fn(move || next(&mut inside))
    }

    /// An object's keys and values.
    pub fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Json<'a>)> + Clone {
        let mut inside = if self.is_object() { self.inside() } else { "" };
        std::iter::from_fn(move || Some((next(&mut inside)?.text(), next(&mut inside)?)))
    }

    pub fn get(self, key: &str) -> Json<'a> {
        self.members().find(|(name, _)| name.eq_ignore_ascii_case(key)).map_or(Json(""), |(_, value)| value)
    }

    /// A whole number, even if it is written as `4.0`.
    pub fn integer(self) -> Option<i64> {
        self.0.strip_suffix(".0").unwrap_or(self.0).parse().ok()
    }

    /// A string's characters or a number's digits. Empty for other values.
    pub fn text(self) -> Cow<'a, str> {
        match self.0.bytes().next() {
            Some(b'"') if self.0.contains('\\') => {
                serde_json::from_str(self.0).map_or(self.0.into(), Cow::Owned)
            }
            Some(b'"') => self.0[1..self.0.len() - 1].into(),
            Some(b'0'..=b'9' | b'-') => self.0.strip_suffix(".0").unwrap_or(self.0).into(),
            _ => "".into(),
        }
    }
}
