//! The entry points: [`resolve`] for faces in a known order, and [`assemble`] for faces in any order.

use super::costs::Rgb;
use super::decision::{self, Decision};
use super::face_positions::{self, AS_SHOWN, PositionsShown};
use super::lighting::Samples;
use super::presentation::{FaceOrder, Presentation};
use super::results::{AssembledCube, Assembly, ColorError, MovedFace, ResolvedColors, TurnedFace};
use super::{candidates, fitting, mirror};
use crate::cube::{Cube, Face};

/// The cube that 54 sRGB samples show. They are in `URFDLB` order, though faces may be turned or exchanged.
///
/// # Errors
/// A channel outside 0–255, or samples with no colours to tell apart.
pub fn resolve(samples: &[Rgb; 54]) -> Result<ResolvedColors, ColorError> {
    let prepared = prepare(samples)?;
    let found = candidates::search(&prepared, &FaceOrder::Known);
    let decision = decision::decide(&found, &FaceOrder::Known)?;
    let image = mirror::legal_mirror_image(&decision.shown);
    let mut resolved = resolved_colors(decision);
    if resolved.legal || !resolved.repeated.is_empty() {
        let differs = |at: usize| image.is_some_and(|image| image.0[at] != resolved.facelets.0[at]);
        resolved.uncertain =
            (0..54).filter(|&at| resolved.uncertain.contains(&at) || differs(at.into())).collect();
        return Ok(resolved);
    }
    let any_order = FaceOrder::Any(face_positions::arrangements(&face_positions::displacement));
    let (_, Presentation { positions_shown, .. }) =
        candidates::cheapest(&any_order, &found.clustered.lighting.costs(), 1)[0];
    let moved = (positions_shown != AS_SHOWN).then(|| rearranged(samples, positions_shown)).flatten();
    // Mirrored pictures look just like two opposite faces shown in each other's position.
    let may_be_mirrored = moved.as_ref().is_some_and(|moved| !mirror::is_common(moved.colors));
    Ok(may_be_mirrored.then(|| unmirrored(samples)).flatten().or(moved).unwrap_or(resolved))
}

/// The cubes that 54 sRGB samples can show, nine to a face, with the faces in any order and any way up.
///
/// # Errors
/// As for [`resolve`].
pub fn assemble(samples: &[Rgb; 54]) -> Result<Assembly, ColorError> {
    let (prepared, order) =
        (prepare(samples)?, FaceOrder::Any(face_positions::arrangements(&face_positions::displacement)));
    let found = candidates::search(&prepared, &order);
    let decision = decision::decide(&found, &order)?;
    let blamed = decision.faces_to_retake();
    let Decision { shown, uncertain_samples, repeated, colors, .. } = decision;
    if !blamed.is_empty() {
        // The lighting fit may have made a repeated face look like the missing one, so compare the raw samples.
        let duplicates =
            if let [face] = blamed[..] { decision::duplicates_of(face, &prepared) } else { repeated };
        let retake = if duplicates.len() > 1 { &duplicates } else { &blamed }
            .iter()
            .map(|face| face.index() as u8)
            .collect();
        return Ok(Assembly { cubes: Vec::new(), retake, repeated: duplicates.len() > 1 });
    }
    let cubes = |legal: &[Face; 54], shown: &[Face; 54], uncertain_samples: &[bool; 54], mirrored: bool| {
        let cube = |presentation: Presentation| {
            let facelets = presentation.stickers(shown);
            let (colors, uncertain) = (
                presentation.positions_shown.map(|position| colors[position]),
                uncertain_stickers(presentation, uncertain_samples),
            );
            AssembledCube {
                facelets,
                colors,
                uncertain,
                legal: Cube::from_stickers(&facelets).is_ok(),
                mirrored,
            }
        };
        fitting::legal_presentations(legal, colors).into_iter().map(cube).collect()
    };
    let legal = &found.legal[0].1.shown;
    let images =
        cubes(&mirror::flipped(legal), &mirror::flipped(&shown), &mirror::flipped(&uncertain_samples), true);
    let cubes = mirror::with_mirror_images(cubes(legal, &shown, &uncertain_samples, false), images);
    Ok(Assembly { cubes, retake: Vec::new(), repeated: false })
}

pub(super) fn prepare(samples: &[Rgb; 54]) -> Result<Samples, ColorError> {
    let in_range = |sample: &Rgb| sample.iter().all(|channel| (0.0..=255.0).contains(channel));
    match samples.iter().position(|sample| !in_range(sample)) {
        Some(sticker) => Err(ColorError::BadSample { sticker: sticker as u8 }),
        None => Ok(Samples::new(samples)),
    }
}

/// The indices on the cube of the uncertain samples.
fn uncertain_stickers(presentation: Presentation, uncertain_samples: &[bool; 54]) -> Vec<u8> {
    (0..)
        .zip(presentation.onto_cube(uncertain_samples))
        .filter_map(|(sticker, is_uncertain)| is_uncertain.then_some(sticker))
        .collect()
}

fn resolved_colors(
    Decision { shown, presentation, uncertain_samples, unreliable, repeated, colors, .. }: Decision,
) -> ResolvedColors {
    let facelets = presentation.stickers(&shown);
    let turned = Face::ALL.map(|face| TurnedFace { face, quarters: presentation.rotations.quarters(face) });
    ResolvedColors {
        facelets,
        uncertain: uncertain_stickers(presentation, &uncertain_samples.map(|marked| marked || unreliable)),
        legal: Cube::from_stickers(&facelets).is_ok(),
        turned: turned.into_iter().filter(|face| face.quarters > 0).collect(),
        moved: Vec::new(),
        mirrored: false,
        repeated,
        colors,
    }
}

/// The cube that samples in `URFDLB` order show, if it is legal and the result is reliable.
fn resolve_if_reliable(samples: &[Rgb; 54]) -> Option<ResolvedColors> {
    let prepared = Samples::new(samples);
    let resolved = resolved_colors(
        decision::decide(&candidates::search(&prepared, &FaceOrder::Known), &FaceOrder::Known).ok()?,
    );
    (resolved.legal && resolved.uncertain.len() < 54).then_some(resolved)
}

/// The cube that the samples show if their pictures were mirrored, provided that its scheme is a common one.
fn unmirrored(samples: &[Rgb; 54]) -> Option<ResolvedColors> {
    let resolved = resolve_if_reliable(&mirror::flipped(samples))
        .filter(|resolved| mirror::is_common(resolved.colors))?;
    // These two centres tell the cube from its mirror image.
    let distinguishes = |sticker: u8| [Face::R, Face::L].map(Face::center).contains(&sticker.into());
    let uncertain = (0..54).filter(|&at| resolved.uncertain.contains(&at) || distinguishes(at)).collect();
    Some(ResolvedColors { uncertain, mirrored: true, ..resolved })
}

/// The cube that the samples show if the faces were shown at these positions.
fn rearranged(samples: &[Rgb; 54], positions_shown: PositionsShown) -> Option<ResolvedColors> {
    let mut resolved = resolve_if_reliable(&face_positions::in_face_order(samples, positions_shown))?;
    let each = Face::ALL.map(|face| MovedFace { face, shown_as: Face::ALL[positions_shown[face.index()]] });
    resolved.moved = each.into_iter().filter(|moved| moved.face != moved.shown_as).collect();
    let is_moved_center =
        |sticker: u8| resolved.moved.iter().any(|moved| moved.face.center() == usize::from(sticker));
    resolved.uncertain =
        (0..54).filter(|&at| resolved.uncertain.contains(&at) || is_moved_center(at)).collect();
    Some(resolved)
}
