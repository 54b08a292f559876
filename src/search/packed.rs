//! A cube in two 128-bit vectors, so that a turn or a symmetry is a few byte shuffles. [`Cube`] is the unpacked form.
//!
//! Lane `i` describes slot `i`: the piece in bits 0–3, its orientation in bits 4–5. Spare lanes hold their own number.

use std::array::from_fn;

use wide::{u8x16, u16x8};

use super::Metric;
use super::turn_set::TurnSet;
use crate::cube::pieces::{CORNERS, EDGES, Piece};
use crate::cube::{Cube, Symmetry, Turn};

pub const LANES: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const PIECE: u8x16 = u8x16::new([0x0f; 16]);
const ORIENTATION: u8x16 = u8x16::new([0x30; 16]);
const FULL_TWIST: u8x16 = u8x16::new([0x30; 16]);

/// Lane `i` of the result is lane `indices[i]` of `table`.
#[inline(always)]
pub(super) fn shuffle(table: u8x16, indices: u8x16) -> u8x16 {
    // A default x86-64 build may not assume SSSE3, and a function that enables it could not be inlined here.
    #[cfg(all(target_arch = "x86_64", not(target_feature = "ssse3")))]
    if std::arch::is_x86_feature_detected!("ssse3") {
        use std::arch::x86_64::__m128i;
        let (mut table, indices): (__m128i, __m128i) = (bytemuck::cast(table), bytemuck::cast(indices));
        // SAFETY: the processor has the instruction, and it touches only these two registers.
        unsafe {
            std::arch::asm!("pshufb {}, {}", inout(xmm_reg) table, in(xmm_reg) indices, options(nomem, nostack))
        };
        return bytemuck::cast(table);
    } else {
        return shuffle_without_ssse3(table, indices);
    }
    #[allow(unreachable_code)]
    table.shuffle(indices)
}

#[cfg(all(target_arch = "x86_64", not(target_feature = "ssse3")))]
#[cold]
fn shuffle_without_ssse3(table: u8x16, indices: u8x16) -> u8x16 {
    table.shuffle(indices)
}

/// Bit `BIT` of each lane, lane 0 lowest.
#[inline(always)]
pub fn bit_plane<const BIT: u32>(lanes: u8x16) -> usize {
    bytemuck::cast::<u16x8, u8x16>(bytemuck::cast::<u8x16, u16x8>(lanes) << (7 - BIT)).to_bitmask() as usize
}

/// Reduces twists of 0 to 5 modulo 3. Below 3 the subtraction wraps round, so `min` keeps the original.
#[inline(always)]
fn wrap_twists(corners: u8x16) -> u8x16 {
    corners.min(corners - FULL_TWIST)
}

fn pack(pieces: &[Piece]) -> u8x16 {
    let mut lanes = LANES;
    for (lane, piece) in lanes.iter_mut().zip(pieces) {
        *lane = piece.home | piece.orientation << 4;
    }
    u8x16::new(lanes)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PackedCube {
    pub corners: u8x16,
    pub edges: u8x16,
}

impl PackedCube {
    pub const SOLVED: PackedCube = PackedCube { corners: u8x16::new(LANES), edges: u8x16::new(LANES) };

    /// This cube after the turns that make `next`.
    #[inline(always)]
    pub fn then(&self, next: &PackedCube) -> PackedCube {
        PackedCube {
            corners: wrap_twists(shuffle(self.corners, next.corners & PIECE) + (next.corners & ORIENTATION)),
            edges: shuffle(self.edges, next.edges & PIECE) ^ (next.edges & ORIENTATION),
        }
    }

    /// The inverse of a cube with no twist or flip.
    pub fn inverse_permutation(&self) -> PackedCube {
        let invert = |pieces: u8x16| {
            let mut slots = LANES;
            for (slot, piece) in LANES.into_iter().zip(pieces.to_array()) {
                slots[usize::from(piece)] = slot;
            }
            u8x16::new(slots)
        };
        PackedCube { corners: invert(self.corners), edges: invert(self.edges) }
    }

    /// The same pieces with no edge flipped.
    pub fn unflipped(&self) -> PackedCube {
        PackedCube { corners: self.corners, edges: self.edges & PIECE }
    }

    /// Numbers that are equal only for equal cubes.
    #[inline]
    pub fn words(&self) -> [u64; 3] {
        let ([corners, _], [edges, more_edges]): ([u64; 2], [u64; 2]) =
            (bytemuck::cast(self.corners), bytemuck::cast(self.edges));
        [corners, edges, more_edges]
    }
}

impl From<&Cube> for PackedCube {
    fn from(cube: &Cube) -> PackedCube {
        PackedCube { corners: pack(cube.corners()), edges: pack(cube.edges()) }
    }
}

/// Conjugation of the edges alone by a symmetry, optionally followed by turns.
#[derive(Clone, Copy, Debug)]
pub struct EdgeTransform {
    /// The slot that each slot is filled from.
    sources: u8x16,
    /// By piece: the bits that change as it is renamed.
    by_piece: u8x16,
    /// By slot: the flip that arriving there adds.
    by_slot: u8x16,
}

impl EdgeTransform {
    #[inline(always)]
    pub fn apply(&self, edges: u8x16) -> u8x16 {
        let moved = shuffle(edges, self.sources);
        moved ^ shuffle(self.by_piece, moved & PIECE) ^ self.by_slot
    }

    /// This transform followed by the turns that make `next`.
    #[inline]
    pub fn then(&self, next: &PackedCube) -> EdgeTransform {
        let indices = next.edges & PIECE;
        EdgeTransform {
            sources: shuffle(self.sources, indices),
            by_piece: self.by_piece,
            by_slot: shuffle(self.by_slot, indices) ^ (next.edges & ORIENTATION),
        }
    }
}

/// Conjugation by a symmetry, which rotates or mirrors a cube and renames its pieces to match. A piece's new
/// orientation is the old one (negated by a mirror), plus the shift of its slot, minus the shift of its home slot.
#[derive(Clone, Copy, Debug)]
pub struct Conjugation {
    pub edges: EdgeTransform,
    mirrors: bool,
    corner_sources: u8x16,
    corner_names: u8x16,
    corner_shifts: u8x16,
}

impl Conjugation {
    fn new(symmetry: Symmetry) -> Conjugation {
        let (corners, edges) = (symmetry.slots(&CORNERS), symmetry.slots(&EDGES));
        let arrivals = |targets: &[Piece]| {
            let (mut sources, mut shifts) = (LANES, [0; 16]);
            for (slot, target) in targets.iter().enumerate() {
                sources[usize::from(target.home)] = slot as u8;
                shifts[usize::from(target.home)] = target.orientation << 4;
            }
            (u8x16::new(sources), u8x16::new(shifts))
        };
        let (corner_sources, corner_shifts) = arrivals(&corners);
        let (sources, by_slot) = arrivals(&edges);
        Conjugation {
            edges: EdgeTransform { sources, by_piece: pack(&edges) ^ u8x16::new(LANES), by_slot },
            mirrors: symmetry.mirrors(),
            corner_sources,
            corner_names: pack(
                &corners.map(|to| Piece { home: to.home, orientation: (3 - to.orientation) % 3 }),
            ),
            corner_shifts,
        }
    }

    #[inline(always)]
    pub fn apply(&self, cube: &PackedCube) -> PackedCube {
        let moved = shuffle(cube.corners, self.corner_sources);
        let twists = if self.mirrors { FULL_TWIST - (moved & ORIENTATION) } else { moved & ORIENTATION };
        let renamed = wrap_twists(shuffle(self.corner_names, moved & PIECE) + twists);
        PackedCube { corners: wrap_twists(renamed + self.corner_shifts), edges: self.edges.apply(cube.edges) }
    }
}

/// Every turn and symmetry, packed.
#[derive(Debug)]
pub struct Group {
    turns: [PackedCube; Turn::COUNT],
    pub conjugations: [Conjugation; Symmetry::COUNT],
    /// Each turn conjugated by each symmetry.
    pub turn_conjugates: [[Turn; Turn::COUNT]; Symmetry::COUNT],
    /// The product of one of the first 16 symmetries and any symmetry.
    products: [[u8; 64]; 16],
    inverses: [u8; 16],
}

impl Group {
    pub fn new() -> Group {
        let symmetries: Vec<Symmetry> = Symmetry::first(Symmetry::COUNT).collect();
        Group {
            turns: from_fn(|turn| PackedCube::from(&Cube::from(Turn::from_index(turn)))),
            conjugations: from_fn(|at| Conjugation::new(symmetries[at])),
            turn_conjugates: from_fn(|at| from_fn(|turn| symmetries[at].turn(Turn::from_index(turn)))),
            inverses: from_fn(|at| symmetries[at].inverse().index() as u8),
            products: from_fn(|first| {
                from_fn(|second| {
                    symmetries.get(second).map_or(0, |&then| symmetries[first].then(then).index() as u8)
                })
            }),
        }
    }

    /// The product of one of the first 16 symmetries and any symmetry.
    #[inline(always)]
    pub fn product(&self, first: usize, second: usize) -> usize {
        self.products[first % 16][second % 64].into()
    }

    /// The inverse of one of the first 16 symmetries.
    #[inline(always)]
    pub fn inverse(&self, symmetry: usize) -> usize {
        self.inverses[symmetry % 16].into()
    }

    #[inline(always)]
    pub fn turn(&self, turn: Turn) -> &PackedCube {
        &self.turns[turn.index()]
    }

    #[inline(always)]
    pub fn conjugate(&self, cube: &PackedCube, symmetry: Symmetry) -> PackedCube {
        self.conjugations[symmetry.index()].apply(cube)
    }

    /// Calls `visit` with the cube, the inverse and the length of every canonical sequence of 0 to `length` moves.
    pub fn each_sequence(
        &self,
        metric: Metric,
        length: u8,
        mut visit: impl FnMut(&PackedCube, &PackedCube, u8),
    ) {
        let mut stack = vec![(PackedCube::SOLVED, PackedCube::SOLVED, TurnSet::ALL, 0)];
        while let Some((cube, inverse, allowed, spent)) = stack.pop() {
            visit(&cube, &inverse, spent);
            for turn in allowed & TurnSet::costing_at_most(metric, length - spent) {
                let (cube, inverse) = (cube.then(self.turn(turn)), self.turn(turn.inverse()).then(&inverse));
                stack.push((cube, inverse, TurnSet::after(turn), spent + metric.cost(turn)));
            }
        }
    }
}

/// Whether this machine's SIMD operations give the same results as scalar code. Some WebKit versions fail (bug 258302).
/// Replaying would catch a wrong solution, but nothing else would catch a wrong lower bound.
pub fn simd_works() -> bool {
    // `black_box` stops the compiler from computing the results at build time.
    let turns = std::hint::black_box([3, 0, 8, 13, 11, 15, 5, 1, 6, 17, 9, 14].map(Turn::from_index));
    let cube: Cube = turns.into_iter().collect();
    let packed =
        turns.iter().fold(PackedCube::SOLVED, |so_far, &turn| so_far.then(&PackedCube::from(&turn.into())));
    let is_same = |packed: PackedCube, cube: &Cube| packed.words() == PackedCube::from(cube).words();
    let scalar_plane = |bit: u32| {
        cube.edges()
            .iter()
            .rev()
            .fold(0, |bits, edge| bits << 1 | usize::from((edge.home | edge.orientation << 4) >> bit & 1))
    };
    let planes = [bit_plane::<2>(packed.edges), bit_plane::<3>(packed.edges), bit_plane::<4>(packed.edges)];
    let conjugations_work = Symmetry::first(Symmetry::COUNT).step_by(7).all(|symmetry| {
        let (conjugation, conjugated) =
            (Conjugation::new(symmetry), turns.into_iter().map(|turn| symmetry.turn(turn)).collect::<Cube>());
        let edges = conjugation.edges.then(&packed).apply(packed.edges);
        is_same(conjugation.apply(&packed), &conjugated)
            && edges.to_array() == pack(conjugated.then(&cube).edges()).to_array()
    });
    is_same(packed, &cube)
        && packed == PackedCube::from(&cube)
        && packed != packed.unflipped()
        && planes.map(|bits| bits & 0xfff) == [2, 3, 4].map(scalar_plane)
        && packed.edges.simd_eq(packed.unflipped().edges).to_bitmask() as usize == 0xffff & !scalar_plane(4)
        && conjugations_work
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_simd_self_check_passes() {
        assert!(simd_works());
    }

    #[test]
    fn products_and_conjugations_match_the_unpacked_cube() {
        let (group, mut rng) = (Group::new(), Xoshiro256PlusPlus::seed_from_u64(1));
        for _ in 0..20 {
            let turns: Vec<Turn> = (0..25).map(|_| Turn::from_index(rng.random_range(0..18))).collect();
            let (cube, other): (Cube, _) = (turns.iter().copied().collect(), Cube::random(&mut rng));
            let (packed, next) = (PackedCube::from(&cube), PackedCube::from(&other));
            assert_eq!(packed.then(&next), PackedCube::from(&cube.then(&other)));
            for symmetry in Symmetry::first(48) {
                let conjugated: Cube = turns.iter().map(|&turn| symmetry.turn(turn)).collect();
                assert_eq!(group.conjugate(&packed, symmetry), PackedCube::from(&conjugated));
                let edges = group.conjugations[symmetry.index()].edges.then(&next).apply(packed.edges);
                assert_eq!(edges, PackedCube::from(&conjugated.then(&other)).edges);
            }
        }
    }
}
