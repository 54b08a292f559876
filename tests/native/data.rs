//! Reads the test data.

use std::path::Path;

fn read(path: &str) -> std::io::Result<String> {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

/// A file in `tests/data`.
pub fn file(name: &str) -> String {
    read(&format!("tests/data/{name}")).unwrap()
}

/// Other people's data stays outside the project, so a test that needs it is skipped where it is absent.
pub fn public(name: &str) -> Option<String> {
    use std::io::Write;
    let text = read(&format!("../shared/data/public/{name}")).ok();
    if text.is_none() {
        // CubeText directly, since the harness hides what passing tests print.
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/data/public/{name} is absent");
    }
    text
}

/// The cells of a tab-separated table, without its heading.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}
