//! Checkpoint files that processes share, that are behind symbolic links, or that a killed run left.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::time::Duration;

use turnwise::cube::{Cube, read_legal};
use turnwise::search::{Knowledge, Metric, Question};

use super::*;

/// The superflip, whose proof no test could wait for, and a solution that is known to be shortest.
pub const SUPERFLIP: &str = "R L U2 F U' D F2 R2 B2 L U2 F' B' U R2 D F2 U R2 U";

fn question() -> Question {
    Question::new(&read_legal(SUPERFLIP, None).unwrap(), &Cube::solved(), Metric::Htm)
}

/// What another process would write, had it proved this bound. The superflip is its own inverse.
fn checkpoint_with_bound(bound: usize) -> String {
    let turns: Vec<_> =
        turnwise::cube::read_moves(SUPERFLIP).unwrap().iter().map(|each| each.turn()).collect();
    crate::knowledge::claimed(&question(), Metric::Htm, &turns, bound).checkpoint()
}

fn saved_knowledge(file: &Path) -> Knowledge {
    Knowledge::from_checkpoint(&question(), &fs::read_to_string(file).unwrap()).unwrap()
}

/// Starts a proof, and waits until it has written its file.
fn start_proof(file: &Path) -> Child {
    let options =
        ["--optimal", "--tables", "small", "--threads", "1", "--checkpoint", file.to_str().unwrap()];
    let child = start(&[&["cube", SUPERFLIP][..], &options].concat(), cache("empty"));
    while fs::read(file).map_or(0, |bytes| bytes.len()) == 0 {
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

/// Writes the file under its lock, as another process would.
fn write_locked(file: &Path, text: &str) {
    loop {
        let lock = File::open(file).unwrap();
        lock.lock().unwrap();
        if same_file::Handle::from_path(file).unwrap()
            == same_file::Handle::from_file(lock.try_clone().unwrap()).unwrap()
        {
            return fs::write(file, text).unwrap();
        }
    }
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_proof_that_another_process_finished_is_kept_and_ends_this_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    let slower = start_proof(&file);
    write_locked(&file, &checkpoint_with_bound(20));
    while saved_knowledge(&file).checkpoint() == checkpoint_with_bound(20) {
        std::thread::sleep(Duration::from_millis(20));
    }
    // Only so that a failure does not leave it running.
    signal(&slower, "TERM");
    assert_eq!(finish(slower).2, "20 moves: the shortest, proved.\n");
    assert!(saved_knowledge(&file).is_optimal());
}

#[test]
fn a_stopped_process_keeps_the_higher_bound_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    let slower = start_proof(&file);
    write_locked(&file, &checkpoint_with_bound(19));
    signal(&slower, "TERM");
    assert!(finish(slower).2.ends_with("The cube needs at least 19.\n"));
    assert_eq!(saved_knowledge(&file).lower_bound(), 19);
}

#[test]
fn a_file_overwritten_with_other_text_is_not_changed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    let child = start_proof(&file);
    write_locked(&file, "my notes");
    signal(&child, "TERM");
    let (status, _, messages) = finish(child);
    assert!(status == 0 && messages.starts_with("warning: The progress is not saved in"), "{messages}");
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
}

#[test]
fn a_write_waits_for_the_lock() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    let lock = File::create(&file).unwrap();
    lock.lock().unwrap();
    let waiting = start(&["cube", SUPERFLIP, "--checkpoint", file.to_str().unwrap()], cache("empty"));
    // A run without the lock starts later and finishes, so the first has had time to write.
    assert_eq!(run(&["cube", SUPERFLIP], "").0, 0);
    assert_eq!(fs::read_to_string(&file).unwrap(), "");
    fs::write(&file, checkpoint_with_bound(20)).unwrap();
    drop(lock);
    assert_eq!(finish(waiting).2, "20 moves: the shortest, proved.\n");
}

#[test]
fn links_and_permissions_are_kept_and_only_unfinished_files_are_removed() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (link, file) = (here.path().join("link"), there.path().join("proof"));
    symlink("middle", &link).unwrap();
    symlink(&file, here.path().join("middle")).unwrap();
    let solve = || run(&["cube", SUPERFLIP, "--checkpoint", link.to_str().unwrap()], "").0;
    assert_eq!((solve(), saved_knowledge(&file).best().map(<[_]>::len)), (0, Some(20)));

    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    for name in ["proof.turnwise-Ab3xYz.part", "proof.backup.part", "proof.2.turnwise-Ab3xYz.part"] {
        fs::write(there.path().join(name), "tw1.").unwrap();
    }
    assert_eq!(solve(), 0);
    assert_eq!(names(there.path()), ["proof", "proof.2.turnwise-Ab3xYz.part", "proof.backup.part"]);
    assert_eq!(names(here.path()), ["link", "middle"]);
    assert!(link.is_symlink() && here.path().join("middle").is_symlink());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);

    let circle = here.path().join("circle");
    symlink("circle", &circle).unwrap();
    assert_eq!(run(&["cube", "R", "--checkpoint", circle.to_str().unwrap()], "").0, 2);
    assert!(circle.is_symlink());
}
