//! Strings as programs print them: `"R U'"`, `'R U2'`, `u'R U2'`, alone or in a list.

use crate::read::syntax::prose;
use crate::read::syntax::source::Source;

pub struct Quoted<'a> {
    pub inside: &'a str,
    pub mark: char,
}

/// The strings in `text`. `None` if it has anything besides strings, brackets, commas and a `name =` in front.
pub fn strings(text: &str) -> Option<Vec<Quoted<'_>>> {
    if !text.contains(['"', '\'', '“', '‘']) {
        return None;
    }
    let source = Source::with_comments(text);
    let name = source.skip(0, |each| each.is_ascii_alphanumeric() || " \n_".contains(each));
    let is_variable = source.at(name) == '=' && !prose::has_moves(&source.chars[..name]);
    let (mut at, mut strings) = (if is_variable { name + 1 } else { 0 }, Vec::new());
    loop {
        at = source.skip(at, |each| " \n,;[]()".contains(each));
        if at == source.chars.len() {
            return Some(strings);
        }
        let is_prefixed = matches!(source.at(at), 'u' | 'b');
        let opening_at = at + usize::from(is_prefixed);
        let mark = Some(source.at(opening_at)).filter(|mark| matches!(mark, '"' | '\''))?;
        // An apostrophe closes the string only if nothing but punctuation follows. Otherwise it is a prime.
        let closes = |at: usize| {
            let is_last = || ",;])\n".contains(source.at(source.after_spaces(at + 1)));
            source.at(at) == mark && source.before(at) != '\\' && (mark == '"' || is_last())
        };
        let end = (opening_at + 1..source.chars.len())
            .find(|&at| closes(at) || source.at(at) == '\n')
            .filter(|&at| closes(at))?;
        // `u' R U'` and `u'RU'` are moves; in a list, `u'R'` is a string.
        let is_listed = !strings.is_empty() || source.chars[..at].contains(&'[');
        let is_moves = source.at(opening_at + 1) == ' '
            || !is_listed && !source.chars[opening_at..end].contains(&' ') && end - opening_at < 54;
        if is_prefixed && mark == '\'' && is_moves {
            return None;
        }
        strings.push(Quoted { inside: source.original(opening_at + 1..end), mark });
        at = end + 1;
    }
}
