//! Finding a 2×2×2 or a 4×4×4, whose faces no centre names.

use turnwise::cube::{self, Face, Size, Stickers};
use turnwise::error::{Code, Coded};
use turnwise::locate::{SeenFaces, WrongMoveKind, locate_cube};
use turnwise::method::Method;

use super::person::{KNOWN_MISTAKES, Person, Task, face_of, words};
use super::{SCRAMBLED, all_faces, checked, found_on, look_for};
use crate::model;

#[test]
fn one_mistake_is_found_within_a_few_faces() {
    assert!(found_on(Size::Two, 5, 40, 1, Person::solution) >= 32);
    assert!(found_on(Size::Two, 6, 4, 1, |person| person.lesson(Method::Beginner)) >= 3);
    assert!(found_on(Size::Four, 3, 8, 1, Person::solution) >= 7);
}

#[test]
fn two_mistakes_are_found() {
    let is_first = |&seed: &u64| {
        let mut person = Person::with_cube(Size::Two, seed);
        let task = person.solution();
        let done = person.go_wrong(&task.moves, 2, KNOWN_MISTAKES, usize::MAX);
        let outcome = look_for(&mut person, &task, &done, None);
        assert!(outcome.is_right || !outcome.certain, "{task:?} {done:?}");
        outcome.is_right
    };
    assert!((0..10).filter(is_first).count() >= 8);
    assert!(found_on(Size::Two, 6, 10, 2, Person::solution) >= 7);
    assert_eq!(found_on(Size::Four, 3, 1, 2, Person::solution), 1);
}

#[test]
fn one_layer_for_two_and_two_for_one_are_named() {
    let start = model::play(&model::solved(4), &format!("Uw R Fw' {SCRAMBLED} Rw2 Uw"));
    let task = Task::new(&start, "R Uw2 F' Rw D B");
    for (done, at, made) in [("R U2 F' Rw D B", 1, "U2"), ("R Uw2 Fw' Rw D B", 2, "Fw'")] {
        let location = checked(&task, &all_faces(&task.cube_after(&words(done)))[..2]);
        let [wrong] = &location.candidates[0].wrong_moves[..] else { panic!("{location:?}") };
        assert_eq!(
            (wrong.at, wrong.kind, model::line(&wrong.moves)),
            (at, WrongMoveKind::WrongLayers, made.into())
        );
        assert!(location.certain);
    }
}

#[test]
fn the_wrong_layers_for_the_next_move_are_named() {
    let start = model::play(&model::solved(4), &format!("Uw R Fw' {SCRAMBLED} Rw2 Uw"));
    let task = Task { made: 3, ..Task::new(&start, "R Uw2 F' Rw D B") };
    for turn in ["R", "Rw'", "Uw"] {
        let cube = task.cube_after(&words(&format!("R Uw2 F' {turn}")));
        let location = checked(&task, &all_faces(&cube)[..3]);
        let [wrong] = &location.candidates[0].wrong_moves[..] else { panic!("{location:?}") };
        assert_eq!(
            (wrong.at, wrong.kind, model::line(&wrong.moves)),
            (2, WrongMoveKind::WrongNextMove, format!("F' {turn}"))
        );
        assert!(location.certain);
    }
}

#[test]
fn the_faces_may_come_in_any_order_but_each_only_once() {
    let task = Task::new(&model::play(&model::solved(4), &format!("Uw Rw {SCRAMBLED}")), "R Uw2 F'");
    let cube = task.cube_after(&task.moves);
    let [top, front] = [Face::U, Face::F].map(|side| face_of(&cube, side, 1));
    let location = checked(&task, &[top.clone(), front.clone()]);
    assert!(location.certain && location.candidates[0].wrong_moves.is_empty());
    assert_eq!(checked(&task, &[front, top.clone()]).candidates, location.candidates);
    assert_eq!(checked(&task, &[top.clone(), top]).candidates, []);
}

#[test]
fn the_sides_are_asked_for_round_the_cube() {
    let task = Task::new(&model::solved(2), "R");
    let asked = (0..6).map(|count| checked(&task, &all_faces(&task.start)[..count]).next.unwrap().letter());
    assert_eq!(String::from_iter(asked), "FRBLUD");
}

#[test]
fn faces_and_moves_of_another_size_are_refused() {
    let message = |faces: &[&str]| SeenFaces::read(Size::Two, faces).unwrap_err().to_string();
    assert_eq!(message(&["UUUUUUUUU"]), "`seen[0]` must be the four letters of a face, but its length is 9.");
    assert_eq!(message(&["UUUU"; 7]), "`seen` has 7 faces. Give each face of a 2×2×2 at most once.");

    let (start, none) = (Stickers::solved_of(Size::Two), SeenFaces::default());
    let error = locate_cube(&start, &cube::read_moves("R Uw").unwrap(), 2, &none).unwrap_err();
    assert_eq!(error.to_string(), "`moves[1]` is Uw, which a 2×2×2 does not have.");
    let nine = SeenFaces::read(Size::Three, &["UUUUUUUUU"]).unwrap();
    assert_eq!(locate_cube(&start, &[], 0, &nine).unwrap_err().code(), Code::InvalidOption);
}
