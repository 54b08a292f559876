//! Finding the cube of someone who went wrong. Every answer is replayed on the reference model.

mod person;
mod sizes;

use person::{KNOWN_MISTAKES, Mistake, Person, Task, face_of, known_mistakes, play, upright, words};
use turnwise::cube::{self, Face, Size, Stickers};
use turnwise::error::{Code, Coded};
use turnwise::locate::{CubeLocation, LocateError, SeenFaces, WrongMoveKind, locate_cube};
use turnwise::method::Method;

use crate::model::{self, SOLVED};

const SCRAMBLED: &str = "B2 L' D F2 R U' L2 B D' R2 F U2 L D2 B' R'";

fn scrambled_task(moves: &str) -> Task {
    Task::new(&model::play(SOLVED, SCRAMBLED), moves)
}

fn all_faces(cube: &str) -> Vec<String> {
    Face::ALL.map(|center| face_of(cube, center, center.index() % 4)).into()
}

/// Locates, and checks everything that holds of any answer.
fn checked(task: &Task, seen: &[String]) -> CubeLocation {
    let location = task.locate(seen);
    let goal =
        if task.start.len() == 54 { task.cube_after(&task.moves) } else { play(&task.start, &task.moves) };
    let center =
        |face: &String| (face.len() == 9).then(|| Face::from_letter(face.as_bytes()[4].into()).unwrap());
    for (index, candidate) in location.candidates.iter().enumerate() {
        let facelets = candidate.facelets.to_string();
        let mut done = Vec::from_iter(task.moves[..task.made].iter().map(|each| vec![each.clone()]));
        for wrong in &candidate.wrong_moves {
            done[wrong.at] = words(&model::line(&wrong.moves));
        }
        assert_eq!(task.cube_after(&done.concat()), upright(&facelets), "{task:?} {candidate:?}");
        let held = if facelets.len() == 54 { upright(&facelets) } else { play(&task.start, &done.concat()) };
        assert_eq!(facelets, held);
        assert!(candidate.wrong_moves.windows(2).all(|pair| pair[0].at < pair[1].at));
        assert_eq!(model::play(&facelets, &model::line(&candidate.rest)), goal, "{task:?} {candidate:?}");
        for face in seen {
            let mut sides =
                Face::ALL.into_iter().filter(|&side| center(face).is_none_or(|center| center == side));
            assert!(sides.any(|side| (0..4).any(|quarters| face_of(&facelets, side, quarters) == *face)));
        }
        assert!(
            location.candidates[..index]
                .iter()
                .all(|other| upright(&other.facelets.to_string()) != upright(&facelets))
        );
    }
    assert!(location.candidates.len() <= 5 && !(location.certain && location.candidates.is_empty()));
    assert_eq!(location.next.is_none(), seen.len() == 6);
    assert!(seen.iter().all(|face| center(face).is_none_or(|center| Some(center) != location.next)));
    location
}

/// How a search for one person's cube ended.
struct Outcome {
    faces: usize,
    certain: bool,
    is_right: bool,
}

fn look_for(person: &mut Person, task: &Task, done: &[String], misread: Option<usize>) -> Outcome {
    let cube = task.cube_after(done);
    let (seen, location) = person.show_faces(&cube, misread, |seen| checked(task, seen));
    let is_right =
        location.candidates.first().is_some_and(|first| upright(&first.facelets.to_string()) == cube);
    Outcome { faces: seen.len(), certain: location.certain, is_right }
}

/// How many of the people are found for certain within `faces`. Nobody may be given a wrong cube as certain.
fn found_within(faces: usize, people: u64, mistakes: usize, task: impl Fn(&mut Person) -> Task) -> usize {
    found_on(Size::Three, faces, people, mistakes, task)
}

fn found_on(
    size: Size,
    faces: usize,
    people: u64,
    mistakes: usize,
    task: impl Fn(&mut Person) -> Task,
) -> usize {
    let is_found = |&seed: &u64| {
        let mut person = Person::with_cube(size, seed);
        let task = task(&mut person);
        let done = person.go_wrong(&task.moves[..task.made], mistakes, &known_mistakes(size), usize::MAX);
        let outcome = look_for(&mut person, &task, &done, None);
        assert!(outcome.is_right || !outcome.certain, "{task:?} {done:?}");
        outcome.certain && outcome.faces <= faces
    };
    (0..people).filter(is_found).count()
}

#[test]
fn each_kind_of_wrong_move_is_named() {
    use WrongMoveKind::*;
    let task = Task { made: 6, ..scrambled_task("R U2 F' L D B R' U") };
    type Named = (usize, WrongMoveKind, &'static str);
    let cases: [(&str, &[Named]); 13] = [
        ("R U2 F' L D B", &[]),
        ("R U2 F L D B", &[(2, WrongWay, "F")]),
        ("R U' F' L D B", &[(1, QuarterForHalf, "U'")]),
        ("R U2 F' L2 D B", &[(3, MadeTwice, "L L")]),
        ("R U2 F' R D B", &[(3, WrongFace, "R")]),
        ("R U2 L D B", &[(2, LeftOut, "")]),
        ("R U2 U2 F' L D B", &[(1, LeftOut, "")]),
        ("R U2 F' y L D B", &[(3, WrongHold, "y L")]),
        ("R U2 F' L", &[(4, Behind, ""), (5, Behind, "")]),
        ("R U2 F' L D B R' U", &[(5, Ahead, "B R' U")]),
        ("R U2 F' L D B R", &[(5, WrongNextMove, "B R")]),
        ("R U2 F' L D B U2", &[(5, WrongNextMove, "B U2")]),
        ("R' U2 F' L D' B", &[(0, WrongWay, "R'"), (4, WrongWay, "D'")]),
    ];
    for (done, expected) in cases {
        let location = checked(&task, &all_faces(&task.cube_after(&words(done))));
        let named = location.candidates[0].wrong_moves.iter();
        let named = named.map(|wrong| (wrong.at, wrong.kind, model::line(&wrong.moves)));
        let expected = expected.iter().map(|&(at, kind, moves)| (at, kind, moves.to_string()));
        assert_eq!(Vec::from_iter(named), Vec::from_iter(expected), "{done}");
        assert!(location.certain, "{done}");
    }
}

#[test]
fn one_mistake_is_found_within_two_faces() {
    assert!(found_within(2, 60, 1, Person::solution) >= 54);
}

#[test]
fn two_mistakes_are_found_within_three_faces() {
    assert_eq!(found_within(3, 2, 2, Person::solution), 2);
}

#[test]
fn a_mistake_is_found_partway_through_a_lesson() {
    for method in [Method::Beginner, Method::Cfop, Method::Roux] {
        let partway = |person: &mut Person| Task { made: 40, ..person.lesson(method) };
        assert_eq!(found_within(3, 4, 1, partway), 4);
    }
}

#[test]
fn the_start_and_the_moves_may_move_the_centres() {
    let any_moves = |person: &mut Person| {
        let all = Vec::from_iter(cube::Move::all(Size::Three));
        let moves = Vec::from_iter((0..16).map(|_| all[person.below(all.len())].to_string()));
        Task { start: play(&model::play(SOLVED, SCRAMBLED), &moves[..4]), moves: moves[4..].into(), made: 9 }
    };
    assert!(found_within(3, 20, 1, any_moves) >= 19);
}

#[test]
fn with_no_face_the_cube_is_probably_as_meant() {
    let task = scrambled_task("R U F");
    let location = checked(&task, &[]);
    assert_eq!((location.certain, location.candidates.len()), (false, 5));
    assert_eq!(location.candidates[0].wrong_moves, []);
}

#[test]
fn with_no_move_made_the_only_candidate_is_the_start() {
    for task in [scrambled_task(""), Task { made: 0, ..scrambled_task("R U F") }] {
        assert_eq!(checked(&task, &[]).candidates.len(), 1);
        assert!(checked(&task, &all_faces(&task.start)).certain);
        assert_eq!(checked(&task, &all_faces(SOLVED)).candidates, []);
    }
}

#[test]
fn a_face_shown_again_replaces_the_earlier_one() {
    let task = scrambled_task("R U2 F' L D B");
    let cube = task.cube_after(&words("R U2 F L D B"));
    let [top, right] = [Face::U, Face::R].map(|center| face_of(&cube, center, 0));
    let once = checked(&task, std::slice::from_ref(&top));
    assert_eq!(task.locate(&[top.clone(), face_of(&cube, Face::U, 1)]), once);
    assert_eq!(task.locate(&["DDDDUDDDD".into(), right.clone(), top.clone()]), checked(&task, &[top, right]));
    assert_eq!(
        task.locate(&[all_faces(&cube), all_faces(&cube)].concat()),
        checked(&task, &all_faces(&cube))
    );
}

#[test]
fn two_cubes_with_the_same_six_faces_are_both_listed_and_not_certain() {
    // From the solved cube, U and D' give each side the same stripe, the other way up.
    let location = checked(&Task::new(SOLVED, "R"), &all_faces(&model::play(SOLVED, "U")));
    let cubes = Vec::from_iter(location.candidates.iter().map(|each| each.facelets.to_string()));
    assert!(["U", "D'"].iter().all(|turn| cubes.contains(&model::play(SOLVED, turn))));
    assert!(!location.certain);
}

#[test]
fn another_cube_has_no_candidate() {
    let location = checked(&Task::new(SOLVED, "R U F D"), &all_faces(&model::play(SOLVED, SCRAMBLED)));
    assert_eq!(
        location,
        CubeLocation { size: Size::Three, candidates: Vec::new(), certain: false, next: None }
    );
}

#[test]
fn wrong_input_is_named() {
    let message = |faces: &[&str]| SeenFaces::read(Size::Three, faces).unwrap_err().to_string();
    assert_eq!(
        message(&["UUUUUUUUU", "RRRR"]),
        "`seen[1]` must be the nine letters of a face, but its length is 4."
    );
    assert_eq!(message(&[""]), "`seen[0]` must be the nine letters of a face, but its length is 0.");
    assert_eq!(message(&["UUéUUUUUU"]), "`seen[0]` has 'é' at index 2. Use only the letters URFDLB.");

    let error = |start: &str, made| {
        locate_cube(&Stickers::from_facelets(start).unwrap(), &[], made, &SeenFaces::default()).unwrap_err()
    };
    assert_eq!(error(SOLVED, 1), LocateError::MadePastEnd { made: 1, count: 0 });
    let swapped = |cube: &str, one, other| {
        let mut stickers = cube.as_bytes().to_vec();
        stickers.swap(one, other);
        String::from_utf8(stickers).unwrap()
    };
    assert_eq!(error(&swapped(&play(SOLVED, &words("x y")), 7, 19), 0).code(), Code::Flip);
    assert_eq!(error(&"U".repeat(54), 0).code(), Code::Centers);
    let mirrored = SOLVED.replace('R', "-").replace('L', "R").replace('-', "L");
    assert_eq!(error(&mirrored, 0).code(), Code::Centers);
}

#[test]
#[ignore = "slow"]
fn long_and_repetitive_moves_get_an_answer() {
    for moves in ["R ".repeat(3000), "x ".repeat(300), "R U R' U' ".repeat(60)] {
        let task = Task::new(SOLVED, &moves);
        for count in [1, 2, 6] {
            assert!(!checked(&task, &all_faces(SOLVED)[..count]).candidates.is_empty());
        }
    }
}

#[test]
#[ignore = "slow"]
fn most_people_are_found_within_two_or_three_faces() {
    assert!(found_within(2, 1000, 1, Person::solution) >= 970);
    assert!(found_within(3, 20, 2, Person::solution) >= 19);
    assert!(found_within(3, 5, 2, |person| person.lesson(Method::Beginner)) >= 4);
}

#[test]
#[ignore = "slow"]
fn many_mistakes_unknown_mistakes_and_misread_stickers_give_no_false_certainty() {
    let unknown = &[Mistake::Inserted, Mistake::Swapped][..];
    let cases = [(4, KNOWN_MISTAKES, 20, false), (4, KNOWN_MISTAKES, 5, false), (2, unknown, 20, false)];
    for (count, kinds, last, misreads) in cases.into_iter().chain([(1, KNOWN_MISTAKES, 20, true)]) {
        for seed in 0..6 {
            let mut person = Person::new(seed);
            let task = person.solution();
            let done = person.go_wrong(&task.moves, count, kinds, last);
            let outcome = look_for(&mut person, &task, &done, misreads.then_some(seed as usize % 2));
            assert!(outcome.is_right || !outcome.certain, "{task:?} {done:?}");
        }
    }
}
