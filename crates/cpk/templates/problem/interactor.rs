//! Plays the judge: stdout goes to the solution, and stdin comes from it. Exit code 0 accepts,
//! and 1 rejects with the reason on stderr.

use cp_kit::io::Reader;
use std::fs::File;

fn main() {
    let path = std::env::args_os().nth(1).expect("the first argument is the case's input file");
    let mut case = Reader::new(File::open(path).expect("the input file can be read"));
    let mut solution = Reader::stdin();

    let n: usize = case.read();
    println!("{n}");
    let query: String = solution.read();
    todo!("reply to {query:?} in src/bin/interactor.rs");
}
