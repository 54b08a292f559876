//! `stopwatch INPUT PROGRAM ARGUMENT…` runs a program on an input file, and prints its milliseconds from start to
//! exit, then its output. Node takes longer to start a process than these programs take to run.

use std::process::Command;
use std::time::Instant;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input = std::fs::File::open(&arguments[1]).unwrap();
    let started = Instant::now();
    let output = Command::new(&arguments[2]).args(&arguments[3..]).stdin(input).output().unwrap();
    println!("{}", started.elapsed().as_secs_f64() * 1000.0);
    assert!(output.status.success());
    print!("{}", String::from_utf8(output.stdout).unwrap());
}
