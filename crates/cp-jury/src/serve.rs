//! How one generator process makes all the inputs of a `cpk stress` run.
//!
//! The generator prints [`GREETING`], then answers one request a line until its input ends.
//! `seed N` asks for the input of a seed, `tape WORD…` for the input of these choices. The answer
//! is the line `cp-jury-input BYTES WORD…`, with the choices that were made, and then the input.
//! Words are hexadecimal.

use crate::Random;
use std::io::{self, BufRead, BufWriter, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Set by `cpk stress` to the milliseconds that one input may take.
pub(crate) const VARIABLE: &str = "CP_JURY_SERVE";

const GREETING: &str = "cp-jury-generator 1";

/// Serves on the standard streams, and ends the process if an input takes over `limit_ms`.
pub(crate) fn serve(recipe: &dyn Fn(&mut Random) -> String, limit_ms: &str) -> io::Result<()> {
    let limit = Duration::from_millis(limit_ms.parse().map_err(|_| malformed(limit_ms))?);
    let busy_since = Arc::new(Mutex::new(None));
    let watched = Arc::clone(&busy_since);
    std::thread::spawn(move || watch(&watched, limit));
    let set = |since| *busy_since.lock().expect("the watcher does not panic") = since;
    let timed = |rng: &mut Random| {
        set(Some(Instant::now()));
        let text = recipe(rng);
        set(None);
        text
    };
    answer(&timed, io::stdin().lock(), BufWriter::new(io::stdout()))
}

/// Watching from inside means that a stuck generator ends even if `cpk` was killed.
fn watch(busy_since: &Mutex<Option<Instant>>, limit: Duration) {
    let overdue = |since: Instant| since.elapsed() > limit;
    while !busy_since.lock().is_ok_and(|since| since.is_some_and(overdue)) {
        std::thread::sleep(Duration::from_millis(50));
    }
    // A closed stderr must not keep the process alive, as `eprintln!`'s panic would.
    let _ = writeln!(io::stderr(), "generator: made no input within {} ms", limit.as_millis());
    std::process::exit(2);
}

fn answer(
    recipe: &dyn Fn(&mut Random) -> String,
    requests: impl BufRead,
    mut out: impl Write,
) -> io::Result<()> {
    writeln!(out, "{GREETING}")?;
    out.flush()?;
    for request in requests.lines() {
        let request = request?;
        let mut rng = choices(&request).ok_or_else(|| malformed(&request))?;
        let text = recipe(&mut rng);
        write!(out, "cp-jury-input {}", text.len())?;
        rng.tape().iter().try_for_each(|word| write!(out, " {word:x}"))?;
        write!(out, "\n{text}")?;
        out.flush()?;
    }
    Ok(())
}

fn choices(request: &str) -> Option<Random> {
    let mut words = request.split_ascii_whitespace();
    match words.next()? {
        "seed" => words.next()?.parse().ok().map(Random::new),
        "tape" => {
            let tape = words.map(|word| u64::from_str_radix(word, 16).ok());
            tape.collect::<Option<_>>().map(Random::replaying)
        }
        _ => None,
    }
}

fn malformed(text: &str) -> io::Error {
    io::Error::other(format!("cannot understand \"{text:.40}\" from cpk; run `cpk update-kit`"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::RngCore;

    fn answers(requests: &str) -> io::Result<String> {
        let mut out = Vec::new();
        let recipe = |rng: &mut Random| format!("é {} {}\n", rng.next_u64(), rng.next_u64());
        answer(&recipe, requests.as_bytes(), &mut out)?;
        Ok(String::from_utf8(out).unwrap())
    }

    #[test]
    fn answers_hold_the_length_in_bytes_and_the_choices_made() {
        assert_eq!(
            answers("tape ff\ntape 1 2 3\n").unwrap(),
            "cp-jury-generator 1\ncp-jury-input 9 ff 0\né 255 0\ncp-jury-input 7 1 2\né 1 2\n"
        );
    }

    #[test]
    fn a_seed_is_answered_as_its_tape_is() {
        let mut rng = Random::new(7);
        let tape = format!("tape {:x} {:x}\n", rng.next_u64(), rng.next_u64());
        assert_eq!(answers("seed 7\n").unwrap(), answers(&tape).unwrap());
    }

    #[test]
    fn a_malformed_request_is_named() {
        for request in ["seed", "seed x", "tape 1 g", "other"] {
            assert!(answers(request).unwrap_err().to_string().contains(request));
        }
    }
}
