//! Links to alg.cubing.net, CubeDB, Twizzle and VisualCube. Nothing is fetched: the query holds the cube.

use super::line::lines;
use super::puzzle::{self, Puzzle};
use super::url::Url;
use crate::text::excerpt;

/// The keys that only choose how a site draws the cube.
const DISPLAY_KEYS: &str = "fmt size view bg cc co fo r dist sch scheme ac arw time";

/// A link, and the text that it was found in.
pub struct Link<'a> {
    pub text: &'a str,
    pub url: Url<'a>,
    pub query: Query,
}

/// The fields of a link, whatever its site calls them.
#[derive(Default)]
pub struct Query {
    pub setup: String,
    pub alg: String,
    pub stickers: String,
    /// Whether `alg` ends at the set-up, rather than starting there.
    pub is_anchored_at_end: bool,
    pub title: Option<String>,
    pub puzzle: Puzzle,
    pub unused: Vec<String>,
}

/// The text before and after a URL.
pub fn surrounding_words<'a>(url: &Url<'a>) -> impl Iterator<Item = String> + 'a {
    let beside = lines(url.before).chain(lines(url.after)).map(str::trim);
    beside.filter(|line| line.bytes().any(|each| !b"<>()[]\"'`,".contains(&each))).map(excerpt)
}

impl Query {
    /// Whether it has moves or stickers under a key that these sites use.
    pub fn has_cube(&self) -> bool {
        !(self.setup.is_empty() && self.alg.is_empty() && self.stickers.is_empty())
    }

    pub fn new(url: &Url) -> Query {
        let mut query = Query::default();
        for (key, value) in url.fields() {
            // Every site but Twizzle writes a space as `_` and a prime as `-`, and so escapes those two characters.
            let spelling = [("_", " "), ("-", "'"), ("&#45;", "-"), ("&#95;", "_"), ("&#2b;", "+")];
            let spelling = &spelling[..if url.site.contains("twizzle") { 0 } else { spelling.len() }];
            let words = spelling.iter().fold(value.to_string(), |words, (from, to)| words.replace(from, to));
            // A setting has no spaces, so any text after a space is a remark next to the link.
            let (setting, remark) = value.trim().split_once(' ').unwrap_or((value.trim(), ""));
            match key.trim_start_matches("amp;") {
                _ if words.trim().is_empty() => {}
                "setup" | "setup-alg" | "scramble" | "ini" if query.setup.is_empty() => query.setup = words,
                "alg" | "solution" if query.alg.is_empty() => query.alg = words,
                "case" if query.alg.is_empty() => (query.alg, query.is_anchored_at_end) = (words, true),
                "fd" | "fc" if query.stickers.is_empty() => query.stickers = words,
                "type" | "setup-anchor" | "animtype" => {
                    query.is_anchored_at_end |=
                        matches!(setting, "alg" | "end" | "solve" | "reconstruction-end-with-setup");
                    query.unused.extend((!remark.is_empty()).then(|| excerpt(remark)));
                }
                "size" if setting.len() == 1 => query.puzzle = puzzle::from_field(setting),
                "puzzle" | "pzl" | "rank" | "event" => {
                    query.puzzle = puzzle::from_field(setting);
                    query.unused.extend((!remark.is_empty()).then(|| excerpt(remark)));
                }
                "title" => query.title = Some(excerpt(words.trim())),
                key if remark.is_empty() && DISPLAY_KEYS.split(' ').any(|known| known == key) => {}
                key => query.unused.push(excerpt(&[key, "=", &value].concat())),
            }
        }
        query
    }
}
