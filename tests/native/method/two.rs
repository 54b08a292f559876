//! The beginner's lesson for the 2×2×2, replayed on the reference model.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use turnwise::cube::{self, Face, LegalCube, Size, Stickers};
use turnwise::error::{Code, Coded};
use turnwise::method::{
    Lesson, Method, Outcome, StageName, continue_in_stages, rank_first_faces, review_attempt,
};

use crate::model;

/// Each bottom corner's stickers: the one underneath, then its two on the sides.
const BOTTOM_CORNERS: [[usize; 3]; 4] = [[12, 19, 10], [13, 11, 6], [15, 7, 22], [14, 23, 18]];

/// A random cube in any letters, and a first colour.
fn random_lesson(seed: u64) -> Lesson {
    let (mut rng, mut letters) = (Xoshiro256PlusPlus::seed_from_u64(seed), Face::ALL);
    letters.shuffle(&mut rng);
    let cube =
        LegalCube::new(&LegalCube::random(Size::Two, &mut rng).stickers().lettered_by(&letters)).unwrap();
    continue_in_stages(cube.stickers(), Method::Beginner, Face::ALL[seed as usize % 6]).unwrap()
}

fn state_at(lesson: &Lesson, index: usize) -> String {
    model::play(&lesson.states[0].to_string(), &model::line(&lesson.moves[..index]))
}

fn is_finished(stage: StageName, cube: &str, first: Face) -> bool {
    let (cube, first) = (cube.as_bytes(), first.letter() as u8);
    let has_layer = cube[12..16] == [first; 4] && [6, 10, 18, 22].iter().all(|&at| cube[at] == cube[at + 1]);
    match stage {
        StageName::Hold => cube[12..16].contains(&first),
        StageName::FirstLayer => has_layer,
        StageName::TopFace => has_layer && cube[..4] == [cube[0]; 4],
        _ => has_layer && model::is_solved(str::from_utf8(cube).unwrap()),
    }
}

fn after(moves: &str) -> Stickers {
    Stickers::from_facelets(&model::play(&model::solved(2), moves)).unwrap()
}

#[test]
fn each_stage_reaches_its_goal_on_random_cubes_in_any_letters() {
    use StageName::*;
    for lesson in (0..600).map(random_lesson) {
        assert!(lesson.stages.iter().map(|stage| stage.name).eq([Hold, FirstLayer, TopFace, TopCorners]));
        assert_eq!((lesson.size, lesson.algorithms.len()), (Size::Two, 4));
        for (stage, most_steps) in lesson.stages.iter().zip([1, 6, 3, 2]) {
            let cube = state_at(&lesson, stage.to);
            assert!(is_finished(stage.name, &cube, lesson.first), "{} {}", lesson.states[0], stage.name);
            assert!(stage.goal.chars().zip(cube.chars()).all(|(wanted, is)| wanted == '-' || wanted == is));
            assert!(stage.steps.len() <= most_steps, "{} {}", lesson.states[0], stage.name);
        }
    }
}

#[test]
fn each_corner_goes_beside_the_one_that_its_step_names() {
    for lesson in (0..200).map(random_lesson) {
        for step in &lesson.stages[1].steps {
            let (cube, piece) = (state_at(&lesson, step.from).into_bytes(), &step.pieces[0]);
            let letters = Vec::from_iter(piece.colors.iter().map(|color| color.letter() as u8));
            assert!(piece.stickers.iter().map(|&at| cube[usize::from(at)]).eq(letters.iter().copied()));
            // The bottom sticker beside the home, on the same side, has the shared colour, and so has a placed corner.
            let beside = step.beside.unwrap();
            let side = piece.colors.iter().position(|&color| color == beside).unwrap();
            let neighbor = usize::from(piece.home[side]) ^ 1;
            let corner = BOTTOM_CORNERS.iter().find(|corner| corner.contains(&neighbor)).unwrap();
            assert_eq!([cube[corner[0]], cube[neighbor]], [letters[0], letters[side]]);
        }
    }
}

#[test]
fn a_learner_who_asks_again_after_each_step_finishes() {
    for mut lesson in (0..200).map(random_lesson) {
        for _ in 0..14 {
            let Some(step) = lesson.stages.iter().flat_map(|stage| &stage.steps).next() else { break };
            let moves = &lesson.moves[..step.to];
            let review = review_attempt(&lesson.states[0], moves, Method::Beginner, lesson.first).unwrap();
            assert!(
                matches!(review.outcome, Outcome::Reached | Outcome::Nearer),
                "{} {review:?}",
                lesson.states[0]
            );
            lesson = continue_in_stages(&review.state, Method::Beginner, lesson.first).unwrap();
        }
        assert!(model::is_solved(&lesson.states[0].to_string()));
    }
}

#[test]
fn two_swapped_corners_take_one_algorithm_or_two() {
    let neighbors = "R U R' U' R' F R2 U' R' U' R U R' F'";
    let diagonal = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
    for (swap, cases) in [(neighbors, &["headlights"][..]), (diagonal, &["no-headlights", "headlights"])] {
        let lesson = continue_in_stages(&after(swap), Method::Beginner, Face::D).unwrap();
        let steps = lesson.stages.iter().flat_map(|stage| &stage.steps);
        assert_eq!(Vec::from_iter(steps.map(|step| step.case.to_string())), cases);
    }
}

#[test]
fn an_attempt_is_judged_however_the_cube_is_turned() {
    let review = |moves| {
        review_attempt(
            &after("R U2 R' U' R U' R'"),
            &cube::read_moves(moves).unwrap(),
            Method::Beginner,
            Face::D,
        )
        .unwrap()
    };
    assert_eq!(review("R U R' U R U2 R' x").outcome, Outcome::Reached);
    assert_eq!([review("y").outcome, review("z").outcome], [Outcome::NoNearer; 2]);
    let broken = review("R U R' y");
    assert_eq!((broken.stage, broken.broken), (StageName::TopFace, Some(StageName::FirstLayer)));
    assert_eq!(
        Vec::from_iter(broken.pieces.iter().map(|piece| &piece.colors[..])),
        [[Face::D, Face::F, Face::R]]
    );
}

#[test]
fn a_finished_layer_is_found_on_any_side() {
    let cube = LegalCube::new(&after("R U R' U R U2 R' z")).unwrap();
    let best = rank_first_faces(&cube, Method::Beginner).unwrap()[0];
    assert_eq!((best.first, best.finished, best.next), (Face::D, 1, Some(StageName::TopFace)));
    let lesson = continue_in_stages(cube.stickers(), Method::Beginner, Face::D).unwrap();
    assert_eq!((lesson.moves[0].to_string(), lesson.stages[1].steps.len()), ("z'".into(), 0));
    assert_eq!(continue_in_stages(&after("x"), Method::Beginner, Face::U).unwrap().moves, []);
}

#[test]
fn a_method_that_a_size_lacks_is_refused() {
    let error = |size, method| continue_in_stages(&Stickers::solved_of(size), method, Face::U).unwrap_err();
    assert_eq!(
        error(Size::Two, Method::Cfop).to_string(),
        "The 2×2×2 has no method `cfop`. It has only `beginner`."
    );
    assert_eq!(error(Size::Four, Method::Beginner).code(), Code::InvalidOption);
}
