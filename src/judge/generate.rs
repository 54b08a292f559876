//! Seeded input for testing one's own program. The edge cases come first, and random ones after.

use std::io::{self, Write};
use std::sync::LazyLock;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::Judge;
use super::input::ZOJ_LIMIT;
use super::puzzle::net_order;
use crate::board::{self, Board, Move, Search};
use crate::cube::{Cube, Size, Stickers};
use crate::read::Net;
use crate::search::classic;

/// The seed when none is given.
pub const DEFAULT_SEED: u32 = 1;

/// Writes `count` cases. If there is only one, the seed chooses which edge case it is.
///
/// # Errors
/// If writing fails.
pub fn write_cases(judge: Judge, count: u64, seed: u64, output: &mut impl Write) -> io::Result<()> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    if judge == Judge::Zoj {
        writeln!(output, "{count}")?;
    }
    for index in 0..count {
        let case_index = if count == 1 { seed } else { index };
        match judge {
            Judge::Zoj => write_net(&cube(case_index, rng), case_index, rng, output)?,
            Judge::Hdu => {
                let start = Board::random(rng);
                let goal = goal(case_index, seed, rng).relative_to(Board::BASE.relative_to(start));
                writeln!(output, "{start}\n{goal}")?;
            }
            Judge::Sicily => {
                let goal = goal(case_index, seed, rng);
                let needed = board::shortest(Board::BASE, goal).len();
                let limit = match case_index % 4 {
                    0 | 1 => needed,
                    2 => needed.saturating_sub(1),
                    _ => rng.random_range(0..=30),
                };
                let tiles = goal.bottom_reversed().tiles();
                writeln!(output, "{limit}\n{}\n{}", spaced(&tiles[..4]), spaced(&tiles[4..]))?;
            }
            _ => writeln!(output, "{}", spaced(&goal(case_index, seed, rng).tiles()))?,
        }
    }
    if judge == Judge::Sicily {
        writeln!(output, "-1")?;
    }
    Ok(())
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// The goal of a case. In order: the base state, the five deepest boards, the three moves, and then a mix of near and
/// uniformly random boards.
fn goal(case_index: u64, seed: u64, rng: &mut impl Rng) -> Board {
    static BY_DEPTH: LazyLock<Vec<Board>> = LazyLock::new(|| {
        let mut search = Search::new(Board::BASE);
        search.finish();
        search.seen().to_vec()
    });
    match case_index {
        0 => Board::BASE,
        1..=5 => BY_DEPTH[Board::COUNT - 1 - ((case_index + seed / 6 % 5) % 5) as usize],
        6..=8 => Board::BASE.after(Move::ALL[case_index as usize - 6]),
        _ if rng.random_ratio(1, 3) => BY_DEPTH[rng.random_range(0..1000u32) as usize],
        _ => Board::random(rng),
    }
}

/// The cube of a case. In order: solved, at the move limit, one past it, each smaller depth, a random cube, and then
/// random depths up to one past the limit.
fn cube(case_index: u64, rng: &mut impl Rng) -> Stickers {
    const LIMIT: u8 = ZOJ_LIMIT as u8;
    let depth = match case_index {
        0 => return Stickers::solved(),
        1 => LIMIT,
        2 => LIMIT + 1,
        3..=6 => case_index as u8 - 2,
        7 => return Cube::random(rng).stickers(),
        _ => rng.random_range(1..=LIMIT + 1),
    };
    loop {
        let turns = (0..depth).map(|_| classic::ORDER[rng.random_range(0..12u32) as usize]);
        let stickers = turns.collect::<Cube>().stickers();
        if classic::solve(&stickers, depth - 1).is_none() {
            return stickers;
        }
    }
}

fn write_net(
    stickers: &Stickers,
    case_index: u64,
    rng: &mut impl Rng,
    output: &mut impl Write,
) -> io::Result<()> {
    // Use the sample's colours. Some cubes get them shuffled, since a program must identify faces by their centres.
    let mut symbols = ['w', 'b', 'g', 'y', 'r', 'o'];
    if case_index % 4 == 3 {
        symbols.shuffle(rng);
    }
    let mut letters = net_order().map(|sticker| symbols[stickers.0[sticker].index()]);
    for length in Net::CROSS.line_lengths(Size::Three) {
        let row: Vec<char> = letters.by_ref().take(length).collect();
        writeln!(output, "{}{}", if length == 3 { "      " } else { "" }, spaced(&row))?;
    }
    writeln!(output)
}
