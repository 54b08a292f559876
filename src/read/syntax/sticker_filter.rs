//! Finds the stickers in text that may also hold titles, labels, line numbers and filler.
//!
//! Any word might be stickers, so several filters are tried, from keeping everything to dropping all that looks like
//! prose. The first that leaves a whole cube of six symbols wins. A single stray symbol among stickers is never
//! dropped: 55 letters stay 55.

use super::source::{Source, Span};
use super::words::{Symbol, SymbolSize, Word, imbalance, tally, words};
use crate::cube::{Face, Size};
use crate::read::layout::Net;
use crate::read::limits::plausible_sticker_count;

/// Longer text is only counted, not filtered, because titles could not account for so much.
const MAX_FILTERED_CHARS: usize = 4000;

/// The stickers of a text, in the order written.
#[derive(Clone, Default)]
pub struct FoundStickers {
    /// The size of cube that they are closest to.
    pub size: Size,
    pub symbols: Vec<Symbol>,
    pub labels: Vec<Label>,
    /// The words that were ignored as prose.
    pub ignored: Vec<Span>,
}

/// A face's name among the stickers.
#[derive(Clone)]
pub struct Label {
    pub face: Face,
    pub span: Span,
    /// How many stickers come before it.
    pub position: usize,
}

/// How much the filter drops. Each level includes the ones before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum FilterLevel {
    Labels,
    Titles,
    Prose,
    LineNumbers,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Stickers,
    Label,
    Prose,
}

impl FoundStickers {
    /// The stickers of a 3×3×3, unless the text is closer to a cube of another size and has about as many as that.
    pub fn find(source: &Source) -> FoundStickers {
        let words = words(source);
        let length = words.iter().map(|word| word.span.len()).sum::<usize>();
        if length > MAX_FILTERED_CHARS {
            let symbols = words.iter().flat_map(|word| word.symbols(source, SymbolSize::Letters)).collect();
            return FoundStickers { symbols, ..FoundStickers::default() };
        }
        let mut best = FoundStickers::closest_to(Size::Three, source, &words);
        for size in [Size::Four, Size::Two] {
            let counts = plausible_sticker_count(size);
            if best.distance_from_cube() == 0 || length < *counts.start() {
                continue;
            }
            let found = FoundStickers::closest_to(size, source, &words);
            if counts.contains(&found.symbols.len()) && found.distance_from_cube() < best.distance_from_cube()
            {
                best = found;
            }
        }
        FoundStickers { size: Size::with_stickers(best.symbols.len()).unwrap_or(best.size), ..best }
    }

    /// Tries the filters, and keeps the result that is closest to a cube of `size`.
    fn closest_to(size: Size, source: &Source, words: &[Word]) -> FoundStickers {
        let mut best: Option<FoundStickers> = None;
        // One pair of letters among single ones is a sticker too many, not the name of a colour.
        let has_names = words.iter().filter(|word| word.span.len() > 1).count() >= 6;
        for symbol_size in [SymbolSize::Letters].into_iter().chain(has_names.then_some(SymbolSize::Words)) {
            let filter = Filter::new(source, words, symbol_size, size);
            for level in
                [FilterLevel::Labels, FilterLevel::Titles, FilterLevel::Prose, FilterLevel::LineNumbers]
            {
                let found = filter.apply(level);
                if level > FilterLevel::Labels
                    && tally(found.symbols.iter().map(|symbol| symbol.key)).len() < 4
                {
                    // So little is left that the filter must have dropped the stickers themselves.
                    continue;
                }
                // The 3×3×3 is the fallback for any text. Another size needs the colours to show it.
                if size != Size::Three && !found.has_cube_colors() {
                    continue;
                }
                if found.distance_from_cube() == 0 {
                    return found;
                }
                if best.as_ref().is_none_or(|best| found.distance_from_cube() < best.distance_from_cube()) {
                    best = Some(found);
                }
            }
        }
        best.unwrap_or_default()
    }

    /// How many symbols are not among the six commonest.
    pub fn stray_count(&self) -> usize {
        let counts = tally(self.symbols.iter().map(|symbol| symbol.key));
        self.symbols.len() - counts.iter().take(6).map(|&(_, count)| count).sum::<usize>()
    }

    /// See [`imbalance`].
    pub fn imbalance(&self) -> usize {
        imbalance(&tally(self.symbols.iter().map(|symbol| symbol.key)), self.size)
    }

    /// Whether the symbols are a cube's colours, allowing for a few typos. A few words of prose are as long as a 2×2×2,
    /// so that needs about four of each too.
    pub fn has_cube_colors(&self) -> bool {
        if self.size == Size::Two {
            self.imbalance() <= 6 && self.stray_count() <= 2
        } else {
            self.stray_count() <= 6
        }
    }

    /// A stray symbol costs more than a missing sticker, so that a title is not counted just to fill the cube.
    fn distance_from_cube(&self) -> usize {
        self.symbols.len().abs_diff(self.size.stickers()) + 2 * self.stray_count()
    }

    pub fn lines(&self) -> Vec<&[Symbol]> {
        self.symbols.chunk_by(|one, next| one.line == next.line).collect()
    }

    /// The net that the lines are shaped as.
    pub fn shape(&self) -> Option<Net> {
        let lines = self.lines();
        [Net::CROSS, Net::UPRIGHT_CROSS]
            .into_iter()
            .find(|net| net.line_lengths(self.size).eq(lines.iter().map(|line| line.len())))
    }

    /// Removes the filler symbol that pads a net's short lines, on the left or on both sides.
    fn remove_filler(&mut self) {
        let (lines, side) = (self.lines(), self.size.layers());
        for net in [Net::CROSS, Net::UPRIGHT_CROSS] {
            let filler = self.symbols.first().map(|symbol| symbol.key);
            let is_filler = |symbols: &[Symbol]| symbols.iter().all(|symbol| Some(symbol.key) == filler);
            let unpadded =
                lines.iter().zip(net.line_lengths(self.size)).map(|(&line, length)| match line.len() {
                    same if same == length => Some(line),
                    padded
                        if length == side
                            && [2 * side, 3 * side, 4 * side].contains(&padded)
                            && is_filler(&line[..side])
                            && is_filler(&line[2 * side..]) =>
                    {
                        Some(&line[side..2 * side])
                    }
                    _ => None,
                });
            let unpadded: Option<Vec<&[Symbol]>> = unpadded.collect();
            if let Some(unpadded) = unpadded.filter(|_| lines.len() == net.line_lengths(self.size).count()) {
                // The filler is taken from the first line, so it is unknown if that line has no padding.
                if lines[0].len() > side {
                    self.symbols = unpadded.concat();
                    self.labels.clear();
                }
                return;
            }
        }
    }
}

/// Whether a word is the second of `Front face` or `Left side`.
fn is_qualifier(source: &Source, word: &Word) -> bool {
    ["face", "side"].iter().any(|noun| source.has(word.span.start, noun)) && word.span.len() <= 5
}

struct Filter<'a> {
    source: &'a Source<'a>,
    words: &'a [Word],
    symbol_size: SymbolSize,
    cube: Size,
    /// The keys that stickers seem to have.
    alphabet: Vec<u64>,
}

impl<'a> Filter<'a> {
    fn new(source: &'a Source<'a>, words: &'a [Word], symbol_size: SymbolSize, cube: Size) -> Self {
        // Stickers come in words of one, a row or a face. Few words of a title have those lengths.
        let is_row = |word: &&Word| {
            let length = word.symbols(source, symbol_size).len();
            ([1, cube.layers(), cube.per_face()].contains(&length) || length >= 4 * cube.layers())
                && !is_qualifier(source, word)
        };
        let keys = |word: &'a Word| word.symbols(source, symbol_size).map(|symbol| symbol.key);
        let mut counts = tally(words.iter().filter(is_row).flat_map(keys));
        if counts.iter().map(|&(_, count)| count).sum::<usize>() < cube.stickers() / 2 {
            counts = tally(words.iter().flat_map(keys));
        }
        // A net's filler outnumbers the colours, and must not push one of them out.
        let has_filler = matches!(counts[..], [(_, most), _, _, _, _, _, (_, seventh), ..] if most >= 2 * cube.per_face() && seventh >= 2 * cube.layers());
        let alphabet = counts
            .iter()
            .take(6 + usize::from(has_filler))
            .filter(|&&(_, count)| count >= cube.layers())
            .map(|&(key, _)| key)
            .collect();
        Filter { source, words, symbol_size, cube, alphabet }
    }

    fn size(&self, word: &Word) -> usize {
        word.symbols(self.source, self.symbol_size).len()
    }

    /// How many of a word's symbols are not in the alphabet.
    fn unknown(&self, word: &Word) -> usize {
        word.symbols(self.source, self.symbol_size)
            .filter(|symbol| !self.alphabet.contains(&symbol.key))
            .count()
    }

    /// Whether a word is a run of stickers, allowing for a typo.
    fn is_run(&self, word: &Word, shortest: usize) -> bool {
        self.size(word) >= shortest && self.unknown(word) * 8 <= self.size(word)
    }

    fn apply(&self, level: FilterLevel) -> FoundStickers {
        let mut roles = vec![Role::Stickers; self.words.len()];
        // With a colon after every sticker, colons are separators.
        let colons = self.words.iter().filter(|word| word.is_label_end).count();
        let has_labels = colons <= 24.min(self.cube.stickers() - 4) || colons * 2 <= self.words.len();
        let (mut start, mut has_begun) = (0, false);
        for line in self.lines() {
            let roles = &mut roles[start..start + line.len()];
            start += line.len();
            if has_labels {
                self.mark_labels(line, roles);
            }
            if level >= FilterLevel::Prose || level == FilterLevel::Titles && !has_begun {
                self.mark_prose(line, roles);
            }
            has_begun |= roles.contains(&Role::Stickers);
        }
        if level == FilterLevel::LineNumbers {
            self.mark_line_numbers(&mut roles);
        }
        self.mark_bare_labels(&mut roles);
        let mut found = self.collect(&roles);
        found.remove_filler();
        found
    }

    fn lines(&self) -> impl Iterator<Item = &'a [Word]> {
        self.words.chunk_by(|one, next| one.line == next.line)
    }

    /// Marks the words before a colon, and faces named in full.
    fn mark_labels(&self, line: &[Word], roles: &mut [Role]) {
        let mut is_first = true;
        for (at, word) in line.iter().enumerate() {
            if word.face(self.source).is_some() && word.meaning.is_some() && self.unknown(word) > 0 {
                roles[at] = Role::Label;
            }
            if !word.is_label_end || self.is_run(word, self.cube.layers()) {
                continue;
            }
            let before = &line[..at];
            let is_phrase = is_first
                && before.iter().filter(|word| self.is_run(word, 1)).count() < self.cube.layers().min(3)
                && !before.iter().any(|word| self.is_run(word, 6));
            let start =
                if is_phrase { 0 } else { at.saturating_sub(usize::from(is_qualifier(self.source, word))) };
            // In `U (R):` and `B (top):` one word is the face and the other its colour.
            let faces = || (start..=at).filter(|&at| line[at].face(self.source).is_some());
            let name = faces().find(|&at| line[at].meaning.is_some()).or(faces().next());
            roles[start..=at].fill(Role::Prose);
            name.into_iter().for_each(|at| roles[at] = Role::Label);
            is_first = false;
        }
    }

    /// Marks a whole line as prose if it is mostly not stickers. Otherwise marks only the words that clearly are not.
    fn mark_prose(&self, line: &[Word], roles: &mut [Role]) {
        let unmarked = || {
            line.iter().zip(roles.iter()).filter(|(_, role)| **role == Role::Stickers).map(|(word, _)| word)
        };
        let size: usize = unmarked().map(|word| self.size(word)).sum();
        let unknown: usize = unmarked().map(|word| self.unknown(word)).sum();
        let is_named = |word: &Word| word.span.len() > 1 && self.size(word) == 1 || word.meaning.is_some();
        let is_title = unknown * 4 > size
            && (size > 1 || unmarked().any(is_named) || line.len() > 1)
            && unmarked().filter(|word| self.is_run(word, 1)).map(|word| self.size(word)).sum::<usize>()
                < self.cube.per_face();
        let has_letters = unmarked().any(|word| self.is_run(word, 1) && !is_named(word));
        for (word, role) in line.iter().zip(roles).filter(|(_, role)| **role == Role::Stickers) {
            let unknown = self.unknown(word);
            let is_word = unknown >= 2 && unknown * 4 > self.size(word) && self.size(word) >= 3;
            if is_title || is_word || unknown > 0 && is_named(word) && has_letters {
                *role = if word.face(self.source).is_some() { Role::Label } else { Role::Prose };
            }
        }
    }

    /// Marks the first word of each line of stickers, if those words count up.
    fn mark_line_numbers(&self, roles: &mut [Role]) {
        let mut firsts: Vec<usize> = (0..roles.len()).filter(|&at| roles[at] == Role::Stickers).collect();
        firsts.dedup_by_key(|at| self.words[*at].line);
        let value = |at: usize| {
            let (value, end) = self.source.number(self.words[at].span.start);
            value.filter(|_| end == self.words[at].span.end)
        };
        let counts_from = |first| firsts.iter().zip(first..).all(|(&at, step)| value(at) == Some(step));
        if firsts.len() >= 6 && (counts_from(0) || counts_from(1)) {
            firsts.into_iter().for_each(|at| roles[at] = Role::Prose);
        }
    }

    /// Marks face letters without colons as labels, if that leaves exactly a cube. They come either one before
    /// each face, or on lines of their own.
    fn mark_bare_labels(&self, roles: &mut [Role]) {
        let unmarked: Vec<usize> = (0..roles.len()).filter(|&at| roles[at] == Role::Stickers).collect();
        let face = |at: usize| self.words[at].face(self.source);
        let (mut before_faces, mut count) = (Vec::new(), 0);
        for &at in &unmarked {
            if count % (self.cube.per_face() + 1) == 0 {
                before_faces.push(at);
            }
            count += self.size(&self.words[at]);
        }
        let lines = unmarked.chunk_by(|&one, &next| self.words[one].line == self.words[next].line);
        let alone =
            lines.filter(|line| matches!(line.len(), 1 | 4 | 6) && line.iter().all(|&at| face(at).is_some()));
        // A 4×4×4's rows in spaced face letters look like lines of labels, so try only those of a net too.
        let is_of_net = |line: &&[usize]| {
            line.len() == 1
                || line.iter().map(|&at| face(at)).eq([Face::L, Face::F, Face::R, Face::B].map(Some))
        };
        let of_net = alone.clone().filter(is_of_net).flatten().copied().collect();
        for labels in [alone.flatten().copied().collect(), before_faces, of_net] {
            let marked = (0..roles.len()).filter(|&at| roles[at] == Role::Label);
            let faces: Vec<Face> = marked.chain(labels.iter().copied()).filter_map(face).collect();
            let are_letters = labels.iter().all(|&at| face(at).is_some());
            if labels.len() <= 6
                && count == self.cube.stickers() + labels.len()
                && are_letters
                && Face::ALL.iter().all(|each| faces.contains(each))
            {
                return labels.into_iter().for_each(|at| roles[at] = Role::Label);
            }
        }
    }

    fn collect(&self, roles: &[Role]) -> FoundStickers {
        let mut found = FoundStickers { size: self.cube, ..FoundStickers::default() };
        let mut last_ignored = None;
        for (at, (word, role)) in self.words.iter().zip(roles).enumerate() {
            let position = found.symbols.len();
            match (role, word.face(self.source)) {
                (Role::Stickers, _) => found.symbols.extend(word.symbols(self.source, self.symbol_size)),
                // `U (up):` names one face twice.
                (Role::Label, Some(face))
                    if found
                        .labels
                        .last()
                        .is_some_and(|last| (last.face, last.position) == (face, position)) => {}
                (Role::Label, Some(face)) => {
                    found.labels.push(Label { face, span: word.span.clone(), position })
                }
                _ => {
                    match found.ignored.last_mut() {
                        Some(phrase) if last_ignored == Some((at - 1, word.line)) => {
                            phrase.end = word.span.end
                        }
                        _ => found.ignored.push(word.span.clone()),
                    }
                    last_ignored = Some((at, word.line));
                }
            }
        }
        found
    }
}
