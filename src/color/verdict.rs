//! Chooses between the best legal cube and the stickers as they look, and says what is in doubt.

use std::array::from_fn;

use super::candidates::{Candidate, Found};
use super::lighting::Lighting;
use super::turns::Turns;
use super::{ColorError, ResolvedColors, TurnedFace, least, pairs, words};
use crate::cube::{Cube, Face, Stickers};

/// A rival cube that costs less than this much more casts doubt on the stickers where it differs.
const RIVALRY: f32 = 8.0;
/// A sticker was forced if some other colour suits it better by this much.
const FORCED: f32 = 1.0;
/// Legality that costs more than this is not believed.
const IMPOSSIBLE: f32 = 20.0;
/// An impossible cube this near a legal one has a local fault, and the legal one's turned faces still hold.
const LOCAL_FAULT: usize = 6;
/// With this many stickers forced, or this many centres unlike their colours, nothing is to be trusted.
const MANY_FORCED: usize = 9;
const MANY_LOGOS: usize = 3;
/// The separation below which two colours may be one, and that from which they are plainly different.
const ALIKE: f32 = 1.8;
const PLAIN: f32 = 3.5;
/// Of the 15 pairs of colours, a cube has at least this many that are.
const PLAIN_PAIRS: usize = 6;

pub fn judge(Found { legal, sorted }: &Found) -> Result<ResolvedColors, ColorError> {
    let best = &legal[0].1;
    let differences = (0..54).filter(|&sample| sorted.shown[sample] != best.shown[sample]).count();
    let saving = best.cost - best.turns.cost() - sorted.cost;
    // A cube that was put together wrongly still has nine of each colour. A sticker under a finger does not.
    let nines =
        Face::ALL.iter().all(|color| sorted.shown.iter().filter(|&other| other == color).count() == 9);
    let impossible = saving > IMPOSSIBLE && (nines || differences > LOCAL_FAULT);
    let Candidate { shown, lighting, .. } = if impossible { sorted } else { best };
    let plain_pairs = pairs().filter(|&(one, other)| lighting.separation(one, other) >= PLAIN).count();
    if plain_pairs == 0 {
        return Err(ColorError::NoColors);
    }
    let far_from_legal = impossible && differences > LOCAL_FAULT;
    let turns = if far_from_legal { Turns::NONE } else { best.turns };
    let facelets = Stickers(turns.onto_cube(shown));

    let costs = lighting.costs();
    let nearest = costs.map(|costs| least(&costs));
    let repeated = repeated_faces(&nearest, lighting);
    let forced: [bool; 54] = from_fn(|sample| {
        sample % 9 != 4 && costs[sample][shown[sample].index()] > costs[sample][nearest[sample]] + FORCED
    });
    let strange_centers = Face::ALL.iter().filter(|face| nearest[face.center()] != face.index()).count();
    let hopeless = far_from_legal
        || forced.iter().filter(|&&forced| forced).count() >= MANY_FORCED
        || plain_pairs < PLAIN_PAIRS
        || strange_centers >= MANY_LOGOS;
    let contested = |sample: usize| saving > 0.0 && sorted.shown[sample] != best.shown[sample];
    let mut doubtful = turns.onto_cube(&from_fn(|sample| {
        hopeless || forced[sample] || contested(sample) || repeated.contains(&Face::of_sticker(sample))
    }));
    for (_, rival) in legal.iter().take_while(|(cost, _)| *cost < best.cost + RIVALRY) {
        for (sticker, color) in rival.stickers().0.into_iter().enumerate() {
            doubtful[sticker] |= color != facelets.0[sticker];
        }
    }

    let turned = Face::ALL.map(|face| TurnedFace { face, quarters: turns.quarters(face) });
    Ok(ResolvedColors {
        facelets,
        uncertain: (0..54).filter(|&sticker| doubtful[usize::from(sticker)]).collect(),
        legal: Cube::from_stickers(&facelets).is_ok(),
        turned: turned.into_iter().filter(|face| face.quarters > 0).collect(),
        moved: Vec::new(),
        repeated,
        colors: words::nearest(&lighting.dyes()),
    })
}

/// The faces that look like another face, centre and all, however they are turned. One sticker may differ.
fn repeated_faces(nearest: &[usize; 54], lighting: &Lighting) -> Vec<Face> {
    let turned = [0, 1, 2, 3].map(|quarters| Turns::all(quarters).onto_cube(nearest));
    let matches = |one: usize, other: usize| {
        // The centres may be one colour under two names, since the search had to find six.
        let [kept, dropped] = [one, other].map(|face| nearest[face * 9 + 4]);
        let name = |color: usize| if color == dropped { kept } else { color };
        let same_pattern = turned.iter().any(|turned| {
            (0..9).filter(|place| name(nearest[one * 9 + place]) == name(turned[other * 9 + place])).count()
                >= 8
        });
        same_pattern && lighting.separation(kept, dropped) < ALIKE
    };
    let twins: Vec<usize> =
        pairs().filter(|&(one, other)| matches(one, other)).flat_map(<[usize; 2]>::from).collect();
    Face::ALL.into_iter().filter(|face| twins.contains(&face.index())).collect()
}
