//! The entry points: [`resolve`] for faces in a known order, and [`assemble`] for faces in any order.

use super::candidates::{self, Candidate};
use super::costs::{Rgb, Shown, argmin};
use super::decision::{self, Decision};
use super::face_positions::{self, AS_SHOWN, PositionsShown};
use super::lighting::Samples;
use super::presentation::{FaceOrder, Presentation};
use super::results::{AssembledCube, Assembly, ColorError, MovedFace, ResolvedColors, TurnedFace};
use super::{fitting, mirror, names};
use crate::cube::{Color, Face, Fault, LegalCube, PerSticker, Size, Stickers, faults};

/// The cube that 24, 54 or 96 sRGB samples show. They are in `URFDLB` order, though faces may be turned or exchanged.
///
/// # Errors
/// Another number of samples, a channel outside 0–255, or samples with no colours to tell apart.
pub fn resolve(samples: &[Rgb]) -> Result<ResolvedColors, ColorError> {
    let samples = &checked(samples)?;
    let prepared = Samples::new(samples);
    let found = candidates::search(&prepared, FaceOrder::Known);
    let mut decision = decision::decide(&found, FaceOrder::Known)?;
    let twisted = twisted_as_shown(&found.clustered);
    if let Some(presentation) = twisted {
        let colors = names::nearest(&found.clustered.lighting.albedos());
        let shown = found.clustered.shown;
        decision =
            Decision { shown, presentation, colors, unreliable: true, repeated: Vec::new(), ..decision };
    }
    let decision = lettered_as_usual(decision);
    let image = mirror::legal_mirror_image(&decision.presentation.lettered(&decision.shown));
    let mut resolved = resolved_colors(decision);
    if resolved.legal || twisted.is_some() || !resolved.repeated.is_empty() {
        let facelets = resolved.facelets;
        mark(&mut resolved, |at| image.is_some_and(|image| image.0[at] != facelets.0[at]));
        return Ok(resolved);
    }
    let (_, Presentation { positions_shown, .. }) =
        candidates::cheapest(FaceOrder::Any, &found.clustered.lighting.costs(), 1)[0];
    let moved = (positions_shown != AS_SHOWN).then(|| rearranged(samples, positions_shown)).flatten();
    // Mirrored pictures look just like two opposite faces shown in each other's position.
    let may_be_mirrored = moved.as_ref().is_some_and(|moved| !mirror::is_common(moved.colors));
    Ok(may_be_mirrored.then(|| unmirrored(samples)).flatten().or(moved).unwrap_or(resolved))
}

/// The cubes that 24, 54 or 96 sRGB samples can show, face by face, with the faces in any order and any way up.
///
/// # Errors
/// As for [`resolve`].
pub fn assemble(samples: &[Rgb]) -> Result<Assembly, ColorError> {
    let prepared = Samples::new(&checked(samples)?);
    let found = candidates::search(&prepared, FaceOrder::Any);
    let decision = decision::decide(&found, FaceOrder::Any)?;
    let blamed = decision.faces_to_retake();
    let Decision { shown, uncertain_samples, repeated, colors, impossible, .. } = decision;
    let reading = Reading { fitted: found.legal[0].1.shown, shown, uncertain_samples, colors };
    // The nearest legal cube to an impossible 2×2×2 is usually put together differently, so it says nothing about it.
    let is_read = blamed.is_empty() && !(impossible && shown.size() == Size::Two);
    let mut cubes = if is_read { reading.with_mirror_images(&[]) } else { Vec::new() };
    let clustered = &found.clustered;
    let is_explained =
        reading.fitted == clustered.shown && cubes.iter().any(|cube| mirror::is_common(cube.colors));
    if !is_explained && repeated.is_empty() && is_clear_2x2(clustered) {
        let colors = names::nearest(&clustered.lighting.albedos());
        let reading = Reading { fitted: clustered.shown, shown: clustered.shown, colors, ..reading };
        let mut twisted = reading.with_mirror_images(fitting::TWISTS);
        twisted.retain(|cube| mirror::is_common(cube.colors));
        cubes.splice(..0, twisted);
    }
    if is_read || !cubes.is_empty() {
        return Ok(Assembly { cubes, retake: Vec::new(), repeated: false });
    }
    // The lighting fit may have made a repeated face look like the missing one, so compare the raw samples.
    let duplicates =
        if let [face] = blamed[..] { decision::duplicates_of(face, &prepared) } else { repeated };
    let faces = if duplicates.len() > 1 {
        &duplicates
    } else if blamed.is_empty() {
        &Face::ALL[..]
    } else {
        &blamed
    };
    let retake = faces.iter().map(|face| face.index() as u8).collect();
    Ok(Assembly { cubes, retake, repeated: duplicates.len() > 1 })
}

/// Whether these are a 2×2×2's colours, and each is what its sample looks most like. Its faces fit together in some
/// way after very few changes, so a legal cube must not hide a twisted corner that is plain to see.
fn is_clear_2x2(Candidate { shown, lighting, .. }: &Candidate) -> bool {
    shown.size() == Size::Two
        && lighting.costs().iter().zip(shown).all(|(costs, color)| argmin(costs) == color.index())
}

/// The presentation of a 2×2×2 that clearly has a twisted corner, and is otherwise legal as it was shown.
fn twisted_as_shown(clustered: &Candidate) -> Option<Presentation> {
    let cube = Stickers(clustered.shown);
    let is_twisted =
        is_clear_2x2(clustered) && faults(&cube).first().is_some_and(|fault| fitting::TWISTS.contains(fault));
    let scheme = cube.scheme().filter(|_| is_twisted)?.map(Face::index);
    Some(Presentation { scheme, ..Presentation::AS_SHOWN })
}

/// The colours of faces in any order, before they are put together.
struct Reading {
    /// The colours by which the faces are fitted. They differ from `shown` if that has a small fault.
    fitted: Shown,
    shown: Shown,
    uncertain_samples: PerSticker<bool>,
    colors: [Color; 6],
}

impl Reading {
    /// The cubes that the faces make, and those that they make if the pictures may have been mirrored.
    fn with_mirror_images(&self, wanted_faults: &[Fault]) -> Vec<AssembledCube> {
        let image = Reading {
            fitted: mirror::flipped(&self.fitted),
            shown: mirror::flipped(&self.shown),
            uncertain_samples: mirror::flipped(&self.uncertain_samples),
            colors: self.colors,
        };
        mirror::with_mirror_images(self.cubes(wanted_faults, false), image.cubes(wanted_faults, true))
    }

    fn cubes(&self, wanted_faults: &[Fault], mirrored: bool) -> Vec<AssembledCube> {
        let cube = |presentation: Presentation| {
            let facelets = presentation.stickers(&self.shown);
            // Any corner may be the twisted one.
            let marks = self.uncertain_samples.map(|marked| marked || !wanted_faults.is_empty());
            AssembledCube {
                facelets,
                colors: presentation.scheme.map(|label| self.colors[label]),
                uncertain: uncertain_stickers(presentation, &marks),
                legal: LegalCube::new(&facelets).is_ok(),
                mirrored,
            }
        };
        fitting::presentations(&self.fitted, self.colors, wanted_faults).into_iter().map(cube).collect()
    }
}

pub(super) fn checked(samples: &[Rgb]) -> Result<PerSticker<Rgb>, ColorError> {
    let all = PerSticker::from_slice(samples).ok_or(ColorError::SampleCount { count: samples.len() })?;
    let in_range = |sample: &Rgb| sample.iter().all(|channel| (0.0..=255.0).contains(channel));
    match samples.iter().position(|sample| !in_range(sample)) {
        Some(sticker) => Err(ColorError::BadSample { sticker: sticker as u8 }),
        None => Ok(all),
    }
}

/// Without fixed centres, calls white `U`, and green `F` if possible. The pieces then give the other letters.
fn lettered_as_usual(mut decision: Decision) -> Decision {
    if !decision.shown.size().has_centers() {
        decision.presentation.scheme = fitting::held_as_usual(decision.presentation.scheme, decision.colors);
    }
    decision
}

/// Adds these stickers to the uncertain ones.
fn mark(resolved: &mut ResolvedColors, is_uncertain: impl Fn(usize) -> bool) {
    let all = 0..resolved.facelets.0.len() as u8;
    resolved.uncertain =
        all.filter(|&at| resolved.uncertain.contains(&at) || is_uncertain(at.into())).collect();
}

/// Marks where these faces are as uncertain: by their centres, or by all their stickers if they have none.
fn mark_faces(resolved: &mut ResolvedColors, faces: &[Face]) {
    let size = resolved.facelets.size();
    mark(resolved, |at| faces.contains(&size.face_of(at)) && (size.is_center(at) || !size.has_centers()));
}

/// The indices on the cube of the uncertain samples.
fn uncertain_stickers(presentation: Presentation, uncertain_samples: &PerSticker<bool>) -> Vec<u8> {
    (0..)
        .zip(&presentation.onto_cube(uncertain_samples))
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
        legal: LegalCube::new(&facelets).is_ok(),
        turned: turned.into_iter().filter(|face| face.quarters > 0).collect(),
        moved: Vec::new(),
        mirrored: false,
        repeated,
        colors: presentation.scheme.map(|label| colors[label]),
    }
}

/// The cube that samples in `URFDLB` order show, if it is legal and the result is reliable.
fn resolve_if_reliable(samples: &PerSticker<Rgb>) -> Option<ResolvedColors> {
    let prepared = Samples::new(samples);
    let resolved = resolved_colors(lettered_as_usual(
        decision::decide(&candidates::search(&prepared, FaceOrder::Known), FaceOrder::Known).ok()?,
    ));
    (resolved.legal && resolved.uncertain.len() < samples.len()).then_some(resolved)
}

/// The cube that the samples show if their pictures were mirrored, provided that its scheme is a common one.
fn unmirrored(samples: &PerSticker<Rgb>) -> Option<ResolvedColors> {
    let mut resolved = resolve_if_reliable(&mirror::flipped(samples))
        .filter(|resolved| mirror::is_common(resolved.colors))?;
    // These two faces tell the cube from its mirror image.
    mark_faces(&mut resolved, &[Face::R, Face::L]);
    Some(ResolvedColors { mirrored: true, ..resolved })
}

/// The cube that the samples show if the faces were shown at these positions.
fn rearranged(samples: &PerSticker<Rgb>, positions_shown: PositionsShown) -> Option<ResolvedColors> {
    let mut resolved = resolve_if_reliable(&face_positions::in_face_order(samples, positions_shown))?;
    let each = Face::ALL.map(|face| MovedFace { face, shown_as: Face::ALL[positions_shown[face.index()]] });
    resolved.moved = each.into_iter().filter(|moved| moved.face != moved.shown_as).collect();
    let faces: Vec<Face> = resolved.moved.iter().map(|moved| moved.face).collect();
    mark_faces(&mut resolved, &faces);
    Some(resolved)
}
