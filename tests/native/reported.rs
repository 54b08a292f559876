//! Every row of the two tables of real inputs.

use turnwise::cube::{Layout, read, read_legal, read_moves};
use turnwise::search::{Options, Tables, solve};

use crate::cube_text::code;
use crate::{data, model};

fn unquoted(json: &str) -> String {
    serde_json::from_str(json).unwrap()
}

#[test]
fn every_spelling_of_moves_means_what_the_table_says() {
    let table = data::file("notation.tsv");
    let rows = data::rows(&table);
    assert_eq!(rows.len(), 47);
    for row in rows {
        let text = unquoted(row[0]);
        for moves in [read_moves(&text), read(&text, None).map(|reading| reading.moves.unwrap())] {
            let meaning =
                moves.map_or_else(|error| format!("error:{}", code(&error)), |moves| model::line(&moves));
            assert_eq!(meaning, row[1], "{text}");
        }
    }
}

#[test]
fn every_reported_cube_is_read_or_refused_as_the_table_says() {
    let table = data::file("reported-cubes.tsv");
    let rows = data::rows(&table);
    assert_eq!(rows.len(), 17);
    for row in rows {
        let layout: Option<Layout> = row[1].parse().ok();
        match read_legal(&unquoted(row[0]), layout) {
            Ok(cube) => assert_eq!(cube.stickers().to_string(), row[2], "{}", row[5]),
            Err(error) => assert_eq!(code(&error), row[4], "{}: {error}", row[5]),
        }
    }
}

#[test]
fn every_reported_cube_is_solved_in_the_length_that_the_table_gives() {
    let (table, mut tables) = (data::file("reported-cubes.tsv"), Tables::default());
    for row in data::rows(&table).into_iter().filter(|row| row[4].is_empty()) {
        let cube = read_legal(&unquoted(row[0]), row[1].parse().ok()).unwrap();
        let solution = solve(&cube, &Options::default(), &mut tables).unwrap();
        assert_eq!(model::play(row[2], &model::line(&solution.moves)), model::SOLVED, "{}", row[5]);
        if let Ok(shortest) = row[3].parse() {
            assert_eq!((solution.moves.len(), solution.optimal), (shortest, true), "{}", row[5]);
        }
    }
}
