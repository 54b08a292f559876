//! The search for masks, against known answers and a brute-force search on stickers.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{self, Cube, Face, Move, Size, Stickers};
use turnwise::error::{Code, Coded};
use turnwise::search::masks::{self, Cache, Error, Found, Hold, Mask, MoveSet, Obstacle, Options, Search};
use turnwise::search::{Metric, Tables};

use crate::data;
use crate::model::{self, line};

const T_PERMUTATION: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn read(text: &str) -> Cube {
    cube::read_legal(text, None).unwrap()
}

fn all(mask: &str, moves: &str) -> Options {
    let (mask, moves) = (mask.parse().unwrap(), moves.parse().unwrap());
    Options { mask, moves, count: Options::ALL, time: None, ..Options::default() }
}

fn find(cube: &Cube, options: &Options) -> Result<Found, Error> {
    masks::find(cube, options, &mut Cache::default(), &mut Tables::new())
}

fn lines(found: &Found) -> Vec<String> {
    found.solutions.iter().map(|moves| line(moves)).collect()
}

/// The moves with each run on one axis sorted, as a set of words.
fn normalized(moves: &[Move]) -> String {
    let runs = moves.chunk_by(|one, other| axis(*one) == axis(*other)).map(|run| {
        let mut run: Vec<String> = run.iter().map(Move::to_string).collect();
        run.sort();
        run.join(" ")
    });
    runs.collect::<Vec<_>>().join(" ")
}

fn axis(each: Move) -> usize {
    each.turn().face().index() % 3
}

#[test]
fn the_known_lengths_and_counts_are_found() {
    let (table, mut cache, mut tables) = (data::file("partial-goals.tsv"), Cache::default(), Tables::new());
    for row in data::rows(&table) {
        let &[text, mask, moves, shortest, count, example] = &row[..] else { panic!("{row:?}") };
        let found = masks::find(&read(text), &all(mask, moves), &mut cache, &mut tables).unwrap();
        let distinct: BTreeSet<String> = found.solutions.iter().map(|moves| normalized(moves)).collect();
        let expected = (shortest.parse().unwrap(), count.parse().unwrap(), true);
        assert_eq!((found.lower_bound, found.solutions.len(), found.complete), expected, "{row:?}");
        assert!(found.solutions.iter().all(|moves| moves.len() == found.lower_bound), "{row:?}");
        assert_eq!(distinct.len(), found.solutions.len(), "{row:?}");
        assert!(distinct.contains(&normalized(&cube::read_moves(example).unwrap())), "{row:?}");
    }
}

#[test]
fn whole_cubes_have_their_published_counts() {
    let mut tables = Tables::new();
    for (text, count) in [("R2 U2 R2 U2 R2 U2", 8), ("U2 D2 F2 B2 L2 R2", 6), ("R' L U2 R L' B2", 4)] {
        let options = all("solved", "U R F D L B");
        let found = masks::find(&read(text), &options, &mut Cache::default(), &mut tables).unwrap();
        assert_eq!((found.lower_bound, found.solutions.len()), (6, count), "{text}");
        for solution in lines(&found) {
            assert_eq!(model::play(&model::play(model::SOLVED, text), &solution), model::SOLVED);
        }
    }
}

#[test]
fn the_full_solve_agrees_with_meeting_in_the_middle() {
    // The other pieces determine the last corner, so this mask is the same goal but uses the other search.
    let mut nearly = model::SOLVED.as_bytes().to_vec();
    [8, 9, 20].into_iter().for_each(|place| nearly[place] = b'-');
    let (nearly, mut cache, mut tables) =
        (String::from_utf8(nearly).unwrap(), Cache::default(), Tables::new());
    for (text, metric, slack) in [
        ("R2 U2 R2 U2 R2 U2", Metric::Htm, 3),
        ("R U R' U R U2 R'", Metric::Htm, 3),
        ("U D2 R", Metric::Htm, 6),
        ("R' L U2 R L' B2", Metric::Qtm, 2),
        ("R2 L", Metric::Qtm, 8),
    ] {
        let [ours, theirs] = ["solved", &nearly].map(|mask| {
            let options = Options { metric, slack, ..all(mask, "U R F D L B") };
            let mut found = lines(&masks::find(&read(text), &options, &mut cache, &mut tables).unwrap());
            found.sort();
            found
        });
        assert_eq!(ours, theirs, "{text}");
        assert!(ours.len() > 1, "{text}");
    }
}

type Symbols = [u8; 54];

fn after(symbols: &Symbols, each: Move) -> Symbols {
    let mut moved = *symbols;
    (0..54).for_each(|place| moved[usize::from(each.permutation(Size::Three)[place])] = symbols[place]);
    moved
}

/// Each state's distance from the mask, by breadth-first search on symbols; `None` if there are too many states.
fn distances(mask: &Symbols, moves: &[Move], metric: Metric) -> Option<HashMap<Symbols, u8>> {
    let (mut known, mut levels) = (HashMap::new(), vec![Vec::new(); 100]);
    levels[0].push(*mask);
    for distance in 0..98 {
        for state in std::mem::take(&mut levels[usize::from(distance)]) {
            if let Entry::Vacant(entry) = known.entry(state) {
                entry.insert(distance);
                for &each in moves {
                    levels[usize::from(distance + metric.cost(each.turn()))].push(after(&state, each));
                }
            }
            if known.len() > 3000 {
                return None;
            }
        }
    }
    Some(known)
}

/// Collects every sequence of at most `length` that ends at the goal. `found[1]` gets those that also pass through it.
fn sequences(
    state: &Symbols,
    length: u8,
    (known, moves, metric): (&HashMap<Symbols, u8>, &[Move], Metric),
    (path, was_there): (&mut Vec<Move>, bool),
    found: &mut [BTreeSet<String>; 2],
) {
    if known[state] == 0 {
        found[usize::from(was_there)].insert(normalized(path));
    }
    let layer = |each: Move| (each.turn().face(), each.layers());
    for &each in moves {
        let mut run = path.iter().rev().take_while(|&&other| axis(other) == axis(each));
        let (next, cost) = (after(state, each), metric.cost(each.turn()));
        if known[&next] + cost <= length && run.all(|&other| layer(other) != layer(each)) {
            path.push(each);
            let so_far = (&mut *path, was_there || known[state] == 0);
            sequences(&next, length - cost, (known, moves, metric), so_far, found);
            path.pop();
        }
    }
}

#[test]
fn random_masks_and_moves_agree_with_breadth_first_search() {
    let layers = ["U", "R", "F", "D", "L", "B", "U2", "R2", "F2", "D2", "L2", "M", "E2", "S", "Rw", "Uw2"];
    let (mut rng, mut cache) = (Xoshiro256PlusPlus::seed_from_u64(14), Cache::default());
    let (mut reachable, mut unreachable) = (0, 0);
    while reachable < 300 {
        let size = rng.random_range(1..5);
        let set: MoveSet = line(&layers.sample(&mut rng, size).collect::<Vec<_>>()).parse().unwrap();
        let (moves, metric) = (set.moves().collect::<Vec<_>>(), *Metric::ALL.choose(&mut rng).unwrap());
        let mut mask = [b'-'; 54];
        for _ in 0..rng.random_range(1..if size < 3 { 20 } else { 5 }) {
            mask[rng.random_range(0..54)] = *b"aab".choose(&mut rng).unwrap();
        }
        let Some(known) = distances(&mask, &moves, metric) else { continue };
        // Face turns leave the centres home, as a cube that is read has them.
        let faces: Vec<Move> = Move::all(Size::Three).take(18).collect();
        let allowed: Vec<Move> = faces.iter().copied().filter(|&each| set.contains(each)).collect();
        for from in [&faces, &allowed, &allowed] {
            let scramble: Vec<Move> = (0..12).filter_map(|_| from.choose(&mut rng).copied()).collect();
            let start = scramble.iter().fold(mask, |state, &each| after(&state, each));
            let slack = if metric == Metric::Htm { rng.random_range(0..3) } else { 0 };
            let (mask, cube) = (Mask::from_symbols(mask), scramble.iter().map(|each| each.turn()).collect());
            let options = Options { mask, moves: set, metric, slack, ..all("solved", "R") };
            let case = format!("{} {options:?}", line(&scramble));
            let found = masks::find(&cube, &options, &mut cache, &mut Tables::new());
            let Some(&distance) = known.get(&start) else {
                assert_eq!(found.map_err(|error| error.code()), Err(Code::Unreachable), "{case}");
                unreachable += 1;
                continue;
            };
            let (found, mut brute_force) = (found.unwrap(), [BTreeSet::new(), BTreeSet::new()]);
            sequences(
                &start,
                distance + slack,
                (&known, &moves, metric),
                (&mut Vec::new(), false),
                &mut brute_force,
            );
            let ours: BTreeSet<String> =
                found.solutions.iter().map(|moves| normalized(&joined(moves))).collect();
            assert_eq!((found.lower_bound, found.complete), (distance.into(), true), "{case}");
            assert_eq!(ours, &brute_force[0] - &brute_force[1], "{case}");
            assert_eq!(ours.len(), found.solutions.len(), "{case}");
            assert_eq!(mask.is_met(&cube), distance == 0, "{case}");
            reachable += usize::from(distance > 0);
        }
    }
    assert!(unreachable > 50);
}

/// Two equal quarter turns as a half turn.
fn joined(moves: &[Move]) -> Vec<Move> {
    let half = |each: Move| Move::new(cube::Turn::new(each.turn().face(), 2), each.layers());
    moves.chunk_by(Move::eq).map(|run| if run.len() == 2 { half(run[0]) } else { run[0] }).collect()
}

#[test]
fn every_orientation_of_the_edges_is_at_its_published_distance() {
    let (mut counts, mut cache) = ([0; 8], Cache::default());
    let options = Options { count: 1, ..all("eo", "U R F D L B") };
    for flips in (0..4096u32).filter(|flips| flips.count_ones() % 2 == 0) {
        let mut stickers = Stickers::solved();
        for (_, &[one, other]) in
            (0..).zip(&cube::pieces::EDGES.stickers).filter(|(at, _)| flips >> at & 1 == 1)
        {
            stickers.0.swap(one.into(), other.into());
        }
        let cube = Cube::from_stickers(&stickers).unwrap();
        counts[masks::find(&cube, &options, &mut cache, &mut Tables::new()).unwrap().lower_bound] += 1;
    }
    assert_eq!(counts, [1, 2, 25, 202, 620, 900, 285, 13]);
}

#[test]
fn an_unreachable_goal_is_reported_with_its_reason() {
    for (text, mask, moves, expected) in [
        (T_PERMUTATION, "solved", "<R,U>", Obstacle::CornerPlaces),
        ("R' F R' B2 R F' R' B2 R2", "solved", "<R,U>", Obstacle::CornerPlaces),
        ("L", "solved", "<R,U>", Obstacle::UnmovedPiece),
        ("F", "cross", "R U", Obstacle::UnmovedPiece),
        ("F", "eo", "U R D L", Obstacle::EdgeFlips),
        ("M' U M' U M' U2 M U M U M U2", "solved", "R U", Obstacle::EdgeFlips),
        ("R2 U R U R' U' R' U' R' U R'", "solved", "U2 R2 F2 D2 L2 B2", Obstacle::EdgePlaces),
        ("(R' D' R D)2 U (R' D' R D)4 U'", "solved", "U D R2 F2 L2 B2", Obstacle::CornerTwists),
        ("M2 U M2 U2 M2 U M2 U2", "solved", "U", Obstacle::NotTogether),
    ] {
        let error = find(&read(text), &all(mask, moves)).unwrap_err();
        assert!(matches!(error, Error::Unreachable { reason, .. } if reason == expected), "{text}: {error}");
    }
    let error = find(&read("F"), &all("cross", "<R,U>")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "The moves U R can never bring this cube to the goal: the piece between the bottom and front faces is \
         wrong, and they never move it."
    );
    assert_eq!((error.code(), error.stickers()), (Code::Unreachable, Some(vec![28, 25])));
}

#[test]
fn every_named_mask_is_solved_or_reported_unreachable() {
    let sets =
        ["R U", "R U F", "U R D L", "U D R2 F2 L2 B2", "U2 R2 F2 D2 L2 B2", "M U", "R Rw U M", "M E S"];
    let (mut rng, mut cache) = (Xoshiro256PlusPlus::seed_from_u64(1), Cache::default());
    for ((name, _), moves) in Mask::NAMED.into_iter().flat_map(|mask| sets.map(|moves| (mask, moves))) {
        // If the goal is not reported unreachable, the search must find a solution.
        let options = Options { count: 1, ..all(name, moves) };
        match masks::find(&Cube::random(&mut rng), &options, &mut cache, &mut Tables::new()) {
            Ok(found) => assert_eq!(found.solutions.len(), 1, "{name} in {moves}"),
            Err(error) => assert_eq!(error.code(), Code::Unreachable),
        }
    }
}

#[test]
fn only_the_named_mask_solved_accepts_any_orientation() {
    assert_eq!(lines(&find(&read("R L'"), &all("solved", "M")).unwrap()), ["M'"]);
    assert_eq!(find(&read("R L'"), &all(model::SOLVED, "M")).unwrap_err().code(), Code::Unreachable);
}

#[test]
fn half_turns_count_two_in_the_quarter_turn_metric() {
    let found = find(&read("U2 R2"), &Options { metric: Metric::Qtm, ..all("solved", "R U2") }).unwrap();
    assert_eq!((lines(&found), found.lower_bound), (vec!["R R U2".into()], 4));
}

#[test]
fn a_hold_applies_a_mask_to_any_colour() {
    let counts = Mask::NAMED.map(|(name, _)| name.parse::<Mask>().unwrap().holdings().len());
    assert_eq!(counts, [1, 6, 24, 24, 6, 6, 3, 12, 12, 3, 8, 24, 12, 12]);
    let (cube, options) = (read("D2 F' U R2 B L' D F2 R' U B2 L"), all("cross", "U R F D L B"));
    let mut cache = Cache::default();
    for hold in options.mask.holdings() {
        let options = Options { hold: hold.clone(), ..options.clone() };
        let found = masks::find(&cube, &options, &mut cache, &mut Tables::new()).unwrap();
        let moves = [hold.rotation(), &found.solutions[0]].concat();
        let end = cube.stickers().replay(&moves)[moves.len()].0;
        assert_eq!([28, 30, 31, 32, 34].map(|place| end[place]), [hold.face_at(Face::D); 5]);
        assert!([13, 22, 40, 49].iter().all(|&center| end[center] == end[center + 3]));
        assert!(end[22] == hold.face_at(Face::F) && hold.rotation().len() <= 1);
        // The stickers that matter end on the cross and the centres.
        let follow =
            |place| moves.iter().fold(place, |place, each| each.permutation(Size::Three)[usize::from(place)]);
        let ends: BTreeSet<u8> = options.mask.stickers(&cube, hold).into_iter().map(follow).collect();
        assert_eq!(ends, [4, 13, 16, 22, 25, 28, 30, 31, 32, 34, 40, 43, 49, 52].into());
    }
}

#[test]
fn find_by_holding_matches_a_separate_search_of_each_holding() {
    let (cube, options) = (read("D2 F' U R2 B L' D F2 R' U B2 L"), all("eocross", "U R F D L B"));
    let answers = masks::find_by_holding(&cube, &options, &mut Cache::default(), &mut Tables::new()).unwrap();
    assert_eq!(answers.len(), 12);
    for (hold, found) in answers {
        let turned = cube.stickers().replay(hold.rotation())[hold.rotation().len()];
        assert_eq!(find(&masks::as_held(&turned).unwrap(), &options), Ok(found));
    }
}

#[test]
fn slices_tables_and_memory_do_not_change_the_answer() {
    let (cube, options) = (read(T_PERMUTATION), all("solved", "R U F"));
    let whole = find(&cube, &options).unwrap();
    assert_eq!(whole.lower_bound, 14);
    let (mut cache, options) = (Cache::default(), Options { memory: 100_000, ..options });
    masks::find(&cube, &all("xcross", "R U F"), &mut cache, &mut Tables::new()).unwrap();
    let mut search = Search::new(&cube, &options, &mut cache, &mut Tables::new()).unwrap();
    while !search.run(&mut cache, Duration::ZERO) {
        assert!(whole.solutions.starts_with(&search.found().solutions) && !search.found().complete);
        assert!(cache.bytes() <= 100_000);
    }
    assert_eq!(search.found(), &whole);
    assert!(cache.bytes() > 50_000);
}

#[test]
#[ignore = "slow"]
fn interleaved_searches_share_one_memory_budget_and_all_finish() {
    const MEMORY: usize = 100_000;
    let (cube, mut cache) = (read(T_PERMUTATION), Cache::default());
    // The first two share a table, and each of the others would fill the budget alone.
    let questions = ["R U F", "R U F", "R U F L2", "R U F D2", "R U F B2"].map(|moves| all("solved", moves));
    let mut searches = questions.each_ref().map(|options| {
        Search::new(&cube, &Options { memory: MEMORY, ..options.clone() }, &mut cache, &mut Tables::new())
            .unwrap()
    });
    let mut peak = 0;
    // The first fills the budget before the others have had a turn.
    while cache.bytes() < MEMORY / 2 {
        assert!(!searches[0].run(&mut cache, Duration::ZERO));
    }
    while searches
        .iter_mut()
        .map(|search| search.run(&mut cache, Duration::ZERO))
        .filter(|over| !over)
        .count()
        > 0
    {
        peak = peak.max(cache.bytes());
    }
    assert!((MEMORY / 2..=MEMORY).contains(&peak), "{peak}");
    for (search, options) in searches.iter().zip(&questions) {
        assert_eq!(Ok(search.found()), find(&cube, options).as_ref());
    }
}

#[test]
fn a_small_memory_limit_does_not_shrink_a_running_search() {
    let (cube, mut cache) = (read(T_PERMUTATION), Cache::default());
    let mut large = Search::new(&cube, &all("solved", "R U F"), &mut cache, &mut Tables::new()).unwrap();
    while cache.bytes() < 100_000 {
        assert!(!large.run(&mut cache, Duration::ZERO));
    }
    let small = Options { memory: 10_000, ..all("cross", "U R F D L B") };
    masks::find(&cube, &small, &mut cache, &mut Tables::new()).unwrap();
    assert!(cache.bytes() >= 100_000);
    drop(large);
    masks::find(&cube, &small, &mut cache, &mut Tables::new()).unwrap();
    assert!(cache.bytes() <= 10_000);
}

#[test]
fn an_answer_that_is_cut_short_is_marked_incomplete() {
    let cube = Cube::random(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    for moves in ["U R F D L", "U R F D L B"] {
        let found =
            find(&cube, &Options { time: Some(Duration::from_millis(20)), ..all("solved", moves) }).unwrap();
        assert!(found.solutions.is_empty() && !found.complete);
    }
    let many = Options { slack: 6, ..all("eo", "U R F D L B") };
    for (count, complete) in [(Options::ALL, false), (Options::MAX_SOLUTIONS, true)] {
        let found = find(&cube, &Options { count, ..many.clone() }).unwrap();
        assert_eq!((found.solutions.len(), found.complete), (Options::MAX_SOLUTIONS, complete));
        assert!(found.solutions.is_sorted_by_key(Vec::len));
    }
}

#[test]
fn options_are_read_as_people_write_them() {
    for text in [
        "<R,U>",
        "⟨R, U⟩",
        "RU",
        "U' R R2",
        "＜Ｒ，Ｕ＞",
        "R\u{a0}U\n",
        "<R U>",
        "R U R' U'",
        "R R' R2, U U'",
        "R U,",
        "<R,U,R'>",
    ] {
        assert_eq!(text.parse::<MoveSet>().unwrap().to_string(), "U R", "{text}");
    }
    assert_eq!("r M2' U2".parse::<MoveSet>().unwrap().to_string(), "U2 Rw M2");
    let (cross, spaced) = ("cross".parse::<Mask>(), Mask::NAMED[1].1.replace("--F--", "--F--\r\n "));
    assert_eq!((&spaced.parse(), &" Cross ".parse()), (&cross, &cross));
    let coloured: Mask = Mask::NAMED[1].1.replace('D', "黄").replace('F', "🟩").parse().unwrap();
    assert_eq!(coloured.holdings().len(), 6);
}

#[test]
fn a_sequence_among_the_moves_is_refused_and_not_split() {
    for (text, sequence) in [
        ("<L D L', D>", "L D L'"),
        ("<U, RUR'>", "RUR'"),
        ("⟨U、R L'⟩", "R L'"),
        ("D, L D L'", "L D L'"),
        ("LDL' D", "LDL'"),
        ("L D L'\nD", "L D L'"),
        ("<R U R' U'>", "R U R' U'"),
        ("RUR'U'", "RUR'U'"),
        ("<R F, D, L, B>", "R F"),
    ] {
        let error = text.parse::<MoveSet>().unwrap_err();
        assert!(matches!(&error, Error::CompoundMove { text, .. } if text == sequence), "{text}: {error}");
        assert_eq!((error.code(), &text[error.span().unwrap()]), (Code::InvalidOption, sequence));
    }
}

#[test]
fn bad_options_are_refused_with_their_place() {
    let cross = Mask::NAMED[1].1;
    let mask = |text: &str| text.parse::<Mask>().unwrap_err();
    let moves = |text: &str| text.parse::<MoveSet>().unwrap_err();
    for (error, words, span) in [
        (mask(" crss"), "There is no mask \"crss\"", Some(1..5)),
        (mask(""), "has 0: 54 too few", Some(0..0)),
        (mask(&cross[1..]), "has 53: 1 too few", Some(0..53)),
        (mask(&format!("{cross}--")), "has 56: 2 too many", Some(54..56)),
        (mask(&cross.replace('U', "?")), "not painted", Some(4..5)),
        (moves("R Q"), "\"Q\" is not a turn", Some(2..3)),
        (moves("<R,y>"), "\"y\" is not a turn", Some(3..4)),
        (moves("R3 U"), "\"R3\" is not a turn", Some(0..2)),
        (moves("R22"), "\"R22\" is not a turn", Some(0..3)),
        (moves("faces: R U"), "\"faces:\" is not a turn", Some(0..6)),
        (moves("<>"), "No move is allowed", None),
        ("y R".parse::<Hold>().unwrap_err(), "\"R\" does not turn the whole cube", Some(2..3)),
        (find(&read("R"), &Options { count: 0, ..Options::default() }).unwrap_err(), "from 1 to 10000", None),
        (find(&read("R"), &Options { slack: 21, ..Options::default() }).unwrap_err(), "from 0 to 20", None),
    ] {
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!((error.code(), error.span()), (Code::InvalidOption, span), "{error}");
    }
}
