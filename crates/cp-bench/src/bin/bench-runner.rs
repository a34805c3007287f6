//! Programs for `cpk` and `oj` to run in the tools rows.

use rand::Rng;
use std::io::Write;

fn main() -> std::io::Result<()> {
    match std::env::args().nth(1).as_deref() {
        // An input of XOR Circle. `oj` passes no seed, so this generator draws its own.
        Some("hats") => {
            let mut rng = rand::rng();
            let n = rng.random_range(3..=7);
            print!("{n}\n{}", cp_jury::line((0..n).map(|_| rng.random_range(0..8))));
        }
        // 50 MB of output.
        Some("flood") => {
            let lines = "1234567\n".repeat(6250);
            for _ in 0..1000 {
                std::io::stdout().write_all(lines.as_bytes())?;
            }
        }
        _ => panic!("the argument is hats or flood"),
    }
    Ok(())
}
