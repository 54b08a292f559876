//! Makes a cube from its stickers. Their order comes from face labels, the `layout` option, the shape of the text, or
//! which order gives a legal cube.

use super::alphabet::Alphabet;
use crate::cube::geometry::Permutation;
use crate::cube::scheme::impossible_pieces;
use crate::cube::{Face, LegalCube, PerSticker, Size, Stickers, repairs};
use crate::read::error::{Problem, ReadError};
use crate::read::layout::{Layout, Net, face_by_face};
use crate::read::limits::max_impossible_pieces;
use crate::read::options::ReadOptions;
use crate::read::reading::{PastedCube, Reading, TextForm};
use crate::read::syntax::puzzle;
use crate::read::syntax::source::Source;
use crate::read::syntax::sticker_filter::{FoundStickers, Label};
use crate::read::syntax::sticker_text::StickerText;
use crate::read::syntax::words::Symbol;

/// The layouts that are tried first when the text does not show its own.
const USUAL_LAYOUTS: [Layout; 3] = [Layout::URFDLB, Layout::ULFRBD, Layout::Net];

/// The layout must not be [`Layout::Moves`]. The stickers decide the size, so the one in `options` only words an error.
pub fn parse(text: &StickerText, options: ReadOptions) -> Result<PastedCube, ReadError> {
    if let Some(size) = text.larger_size() {
        return Err(Problem::OtherSize { puzzle: puzzle::cube_name(size), count: text.count() }.into());
    }
    let size = Size::with_stickers(text.count()).or(options.size()).unwrap_or(text.found.size);
    Ok(PastedCube::new(arrange(&text.source, &text.found, size, options.layout)?, TextForm::Stickers))
}

/// What [`parse`] reads from 54 face letters alone. `None` unless they have six different centres and are in a given
/// order of faces, or are a legal cube in a usual layout.
pub fn parse_facelets(written: Stickers, layout: Option<Layout>) -> Option<Reading> {
    written.relettered()?;
    let (size, alphabet) = (written.size(), Alphabet::of_facelets(written));
    let in_layout = |layout| arranged(&alphabet, layout, &sticker_indices(size, layout));
    match layout {
        Some(layout @ Layout::Faces(_)) => Some(in_layout(layout)),
        Some(_) => None,
        None => choose_legal(&USUAL_LAYOUTS.map(in_layout)).ok()?,
    }
}

/// The index of the sticker that each symbol stands for, if the text has no shape of its own.
fn sticker_indices(size: Size, layout: Layout) -> Permutation {
    match layout {
        Layout::Faces(order) => face_by_face(size, order),
        _ => Net::CROSS.sticker_indices(size),
    }
}

/// The reading with each symbol at its position, and nothing ignored.
fn arranged(alphabet: &Alphabet, layout: Layout, positions: &Permutation) -> Reading {
    let (stickers, palette) = alphabet.arrange(positions);
    Reading {
        size: alphabet.size(),
        stickers,
        layout,
        palette,
        alternatives: Vec::new(),
        moves: None,
        ignored: Vec::new(),
    }
}

/// Puts each symbol on its sticker.
fn arrange(
    source: &Source,
    found: &FoundStickers,
    size: Size,
    layout: Option<Layout>,
) -> Result<Reading, ReadError> {
    let from_labels = from_labels(source, found, size)?;
    if found.symbols.len() != size.stickers() {
        return Err(miscount_error(source, found, size));
    }
    let alphabet = Alphabet::new(source, &found.symbols, size)?;
    // A net's shape already gives the order, so its labels are not reported as ignored.
    let unused = if from_labels.is_none() && found.shape().is_none() { &found.labels[..] } else { &[] };
    let reading = |layout: Layout, positions: Permutation| {
        let ignored = found.ignored.iter().chain(unused.iter().map(|label| &label.span));
        let ignored = ignored.map(|span| source.quote(span.clone())).collect();
        Reading { ignored, ..arranged(&alphabet, layout, &positions) }
    };
    let in_layout = |layout| reading(layout, sticker_indices(size, layout));
    let mut readings = match (layout, from_labels, found.shape()) {
        (_, Some((order, positions)), _) if layout.is_none_or(|given| given == Layout::Faces(order)) => {
            vec![reading(Layout::Faces(order), positions)]
        }
        (Some(_), Some((order, _)), _) => {
            return Err(Problem::LabelsDisagree { labels: Layout::Faces(order).to_string() }.into());
        }
        (None | Some(Layout::Net), _, Some(net)) => {
            let drawn = Some(as_drawn(source, found, net)).filter(|&drawn| drawn != net);
            [net]
                .into_iter()
                .chain(drawn)
                .map(|net| reading(Layout::Net, net.sticker_indices(size)))
                .collect()
        }
        (Some(layout), ..) => vec![in_layout(layout)],
        (None, ..) => {
            let usual_readings = USUAL_LAYOUTS.map(in_layout);
            let other = other_order(source, found, &usual_readings, |order| in_layout(Layout::Faces(order)));
            other.map_or(usual_readings.into(), |reading| vec![reading])
        }
    };
    let between: Vec<&Label> =
        unused.iter().filter(|label| (1..size.stickers()).contains(&label.position)).collect();
    readings.retain(|reading| agrees(reading, &between));
    match between.first() {
        Some(label) if readings.is_empty() => Err(source.error(label.span.clone(), Problem::SomeLabels)),
        _ => choose(readings),
    }
}

fn is_legal(reading: &Reading) -> bool {
    LegalCube::new(&reading.stickers).is_ok()
}

/// How many pieces are impossible, by the centres or else by the likeliest scheme.
fn impossible_count(stickers: &Stickers) -> u32 {
    let scheme = (!stickers.size().has_centers()).then(|| stickers.scheme()).flatten();
    impossible_pieces(&scheme.map_or(*stickers, |scheme| stickers.lettered_by(&scheme)))
}

/// Whether so few pieces are impossible that the stickers must be in the right layout.
pub fn is_nearly_legal(stickers: &Stickers) -> bool {
    impossible_count(stickers) <= max_impossible_pieces(stickers.size())
}

/// Whether two legal readings are one cube. Only fixed centres give a colour the same letter in both.
fn is_same_cube(one: &Stickers, other: &Stickers) -> bool {
    if one.size().has_centers() { one == other } else { one.is_same_pattern(other) }
}

/// If no `usual` layout gives a legal cube, tries other face orders. First comes the order that the centres spell in
/// face letters. Next is the only legal order, if there is just one and no small repair fixes a usual layout.
fn other_order(
    source: &Source,
    found: &FoundStickers,
    usual: &[Reading],
    in_order: impl Fn([Face; 6]) -> Reading,
) -> Option<Reading> {
    if usual.iter().any(is_legal) {
        return None;
    }
    let size = usual[0].size;
    let center = |at: usize| {
        size.has_centers().then(|| &found.symbols[Face::ALL[at].center()].span).filter(|span| span.len() == 1)
    };
    let spelt: Vec<Face> = (0..6)
        .filter_map(|at| Face::from_letter(source.at(center(at)?.start).to_ascii_uppercase()))
        .collect();
    let spelt =
        <[Face; 6]>::try_from(spelt).ok().filter(|order| Face::ALL.iter().all(|face| order.contains(face)));
    if let Some(reading) = spelt.map(&in_order).filter(is_legal) {
        return Some(reading);
    }
    // In `URFDLB` each face holds its stickers as they are written, so the other orders only exchange faces.
    let written = usual[0].stickers;
    if !written.has_right_counts() || usual.iter().any(|reading| is_nearly_legal(&reading.stickers)) {
        return None;
    }
    let is_cube = |&order: &[Face; 6]| {
        written
            .permuted(&face_by_face(size, order))
            .relettered()
            .is_some_and(|stickers| LegalCube::new(&stickers).is_ok())
    };
    let mut orders = (0..720).map(nth_face_order).filter(is_cube);
    let only = orders.next().filter(|_| orders.next().is_none())?;
    usual.iter().all(|reading| repairs(&reading.stickers).is_empty()).then(|| in_order(only))
}

/// One of the 720 orders of the faces.
fn nth_face_order(mut number: usize) -> [Face; 6] {
    let mut order = Face::ALL;
    for at in 1..6 {
        order.swap(at, number % (at + 1));
        number /= at + 1;
    }
    order
}

/// Whether the labels match the layout of `reading`: either each names the face after it, or each names the face before it.
fn agrees(reading: &Reading, labels: &[&Label]) -> bool {
    let Layout::Faces(order) = reading.layout else { return labels.is_empty() };
    [0, 1].into_iter().any(|offset| {
        labels.iter().all(|label| order[(label.position - offset) / reading.size.per_face()] == label.face)
    })
}

/// Picks a legal reading, or else the least impossible.
fn choose(mut readings: Vec<Reading>) -> Result<Reading, ReadError> {
    Ok(choose_legal(&readings)?.unwrap_or_else(|| readings.swap_remove(least_impossible(&readings))))
}

/// Picks the first reading if it is legal, or else the only legal one. `None` if none is legal.
fn choose_legal(readings: &[Reading]) -> Result<Option<Reading>, ReadError> {
    let mut legal: Vec<Reading> = Vec::new();
    for reading in readings.iter().filter(|reading| is_legal(reading)) {
        if legal.iter().all(|earlier| !is_same_cube(&earlier.stickers, &reading.stickers)) {
            legal.push(reading.clone());
        }
    }
    if legal.is_empty() {
        return Ok(None);
    }
    if legal.len() > 1 && !is_legal(&readings[0]) {
        return Err(Problem::SeveralLayouts { readings: legal }.into());
    }
    let first = legal.remove(0);
    Ok(Some(Reading { alternatives: legal, ..first }))
}

/// The reading with six different centres and the fewest impossible pieces. The first wins a tie.
///
/// A rotated face or a wrong centre can make the true layout score worse than a wrong one. So if that reading has no
/// repair and another has one, the other wins.
fn least_impossible(readings: &[Reading]) -> usize {
    let fault_rank = |&at: &usize| {
        let stickers = &readings[at].stickers;
        (stickers.relettered().is_none(), impossible_count(stickers))
    };
    let best = (0..readings.len()).min_by_key(fault_rank).unwrap_or(0);
    let is_explained = |&at: &usize| !repairs(&readings[at].stickers).is_empty();
    // A 4×4×4 has too many pieces to be nearly legal by chance, and its repairs are slow to find.
    let is_clear = readings[best].size == Size::Four && is_nearly_legal(&readings[best].stickers);
    if readings.len() == 1 || is_clear || fault_rank(&best) == (false, 0) || is_explained(&best) {
        return best;
    }
    (0..readings.len()).filter(|&at| at != best).filter(is_explained).min_by_key(fault_rank).unwrap_or(best)
}

/// The face order and the sticker positions that six labels give. `None` if there are fewer, or they only annotate a
/// net.
fn from_labels(
    source: &Source,
    found: &FoundStickers,
    size: Size,
) -> Result<Option<([Face; 6], Permutation)>, ReadError> {
    // A title may mention a face too ("white on top"), so the labels are the last six.
    let Some(labels) = found.labels.last_chunk::<6>() else { return Ok(None) };
    let order = labels.each_ref().map(|label| label.face);
    if let Some(at) = (1..6).find(|&at| order[..at].contains(&order[at])) {
        return Err(source.error(labels[at].span.clone(), Problem::RepeatedLabel { face: order[at] }));
    }
    let name = Layout::Faces(order).to_string();
    let (count, side, per_face) = (found.symbols.len(), size.layers(), size.per_face());
    let is_spread = labels[0].position != labels[5].position;
    if found.shape().is_some() && (!is_spread || matches!(name.as_str(), "ULFRBD" | "ULFRDB")) {
        return Ok(None);
    }
    // Labels come either all before their faces or all after them.
    let are_after = labels[0].position > 0 && labels[5].position == count;
    let groups: Vec<_> = labels.chunk_by(|one, next| one.position == next.position).collect();
    let (mut positions, mut start) = (Vec::new(), 0);
    for (at, group) in groups.iter().enumerate() {
        let end = if are_after {
            group[0].position
        } else {
            groups.get(at + 1).map_or(count, |next| next[0].position)
        };
        let symbols = &found.symbols[start..end];
        start = end;
        if symbols.len() != per_face * group.len() {
            let problem = match group {
                [label] => Problem::FaceCount { size, face: label.face, count: symbols.len() },
                _ if count != size.stickers() => return Ok(None),
                _ => Problem::FaceCount { size, face: group[0].face, count: symbols.len() / group.len() },
            };
            return Err(source.error(group[0].span.clone(), problem));
        }
        // Under several labels, the lines hold the faces side by side.
        let width = side * group.len();
        let lines = symbols.chunk_by(|one, next| one.line == next.line);
        let side_by_side = lines.map(<[Symbol]>::len).eq(std::iter::repeat_n(width, side));
        positions.extend((0..symbols.len()).map(|at| {
            let (face, sticker) = if side_by_side {
                (at % width / side, at / width * side + at % side)
            } else {
                (at / per_face, at % per_face)
            };
            (group[face].face.index() * per_face + sticker) as u8
        }));
    }
    Ok(Some((order, PerSticker::from_fn(size, |at| positions[at]))))
}

/// `net`, with its top and bottom faces attached to whichever faces they line up with in the text.
fn as_drawn(source: &Source, found: &FoundStickers, net: Net) -> Net {
    let (lines, side) = (found.lines(), found.size.layers());
    let column = |symbol: &Symbol| {
        source.chars[..symbol.span.start].iter().rev().take_while(|&&each| each != '\n').count()
    };
    // The second line of each face is compared, since pasting often trims the first.
    let attached_face = |line: usize| {
        (0..net.band).find(|face| column(&lines[side + 1][side * face]) == column(&lines[line][0]))
    };
    match (attached_face(1), attached_face(2 * side + 1)) {
        (Some(above), Some(below)) if net.band == 4 => Net { above, below, ..net },
        _ => net,
    }
}

/// The error for a wrong count. It points at the one word or line that is not made of whole rows, if there is just one.
fn miscount_error(source: &Source, found: &FoundStickers, size: Size) -> ReadError {
    let problem = Problem::StickerCount { count: found.symbols.len(), size };
    let words = found.symbols.chunk_by(|one, next| one.span.end == next.span.start).collect();
    let odd_one = |runs: Vec<&[Symbol]>| {
        let mut uneven_runs = runs.into_iter().filter(|run| run.len() % size.layers() != 0);
        let run = uneven_runs.next().filter(|_| uneven_runs.next().is_none())?;
        Some(run[0].span.start..run[run.len() - 1].span.end)
    };
    match odd_one(words).or_else(|| odd_one(found.lines())) {
        Some(span) => source.error(span, problem),
        None => problem.into(),
    }
}
