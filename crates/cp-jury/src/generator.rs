//! A problem's `generator` program.

use crate::{Random, serve};
use std::io::{self, Write};

type Recipe<'a> = Box<dyn Fn(&mut Random) -> String + 'a>;

/// A problem's inputs: small ones for `cpk stress`, and named large ones for the benchmark.
///
/// ```no_run
/// use cp_jury::{Generator, line};
/// use rand::Rng;
///
/// Generator::new(|rng| {
///     let n = rng.random_range(1..=8);
///     line([n]) + &line((0..n).map(|_| rng.random_range(0..=9)))
/// })
/// .large("all-equal", |_| line([100_000]) + &line([7; 100_000]))
/// .run();
/// ```
///
/// | Arguments | Prints |
/// |---|---|
/// | `[SEED]` | a small input (default seed: 0) |
/// | `--large` | the names of the large inputs, one a line |
/// | `--large NAME` | that input, the same every time |
///
/// Under `cpk stress` one process makes every input and talks to `cpk` on stdout, so a recipe
/// returns its text and prints nothing but to stderr.
pub struct Generator<'a> {
    small: Recipe<'a>,
    large: Vec<(&'a str, Recipe<'a>)>,
}

impl<'a> Generator<'a> {
    /// `small` makes a valid input, small enough for the brute force, from any choices at all.
    pub fn new(small: impl Fn(&mut Random) -> String + 'a) -> Self {
        Self { small: Box::new(small), large: Vec::new() }
    }

    /// Adds an input of the largest size.
    #[must_use]
    pub fn large(mut self, name: &'a str, make: impl Fn(&mut Random) -> String + 'a) -> Self {
        self.large.push((name, Box::new(make)));
        self
    }

    /// Does what the program's arguments ask.
    pub fn run(self) {
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let printed = match std::env::var(serve::VARIABLE) {
            Ok(limit_ms) => serve::serve(&self.small, &limit_ms),
            Err(_) => (self.text(&arguments).map_err(io::Error::other))
                .and_then(|text| io::stdout().write_all(text.as_bytes())),
        };
        if let Err(cause) = printed {
            eprintln!("generator: {cause}");
            std::process::exit(2);
        }
    }

    fn text(&self, arguments: &[&str]) -> Result<String, String> {
        match *arguments {
            [] => Ok((self.small)(&mut Random::new(0))),
            ["--large"] => Ok(self.large.iter().map(|(name, _)| format!("{name}\n")).collect()),
            ["--large", wanted] => match self.large.iter().find(|(name, _)| *name == wanted) {
                Some((_, make)) => Ok(make(&mut Random::new(0))),
                None => Err(format!("no large input is named {wanted:?}; --large lists them")),
            },
            [seed] => match seed.parse() {
                Ok(seed) => Ok((self.small)(&mut Random::new(seed))),
                Err(_) => Err(format!("the seed {seed:?} is not a u64")),
            },
            _ => Err("the arguments are [SEED] or --large [NAME]".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::RngCore;

    fn generator() -> Generator<'static> {
        Generator::new(|rng| rng.next_u64().to_string())
            .large("random", |rng| format!("large {}", rng.next_u64()))
            .large("flat", |_| "flat".into())
    }

    #[test]
    fn arguments_choose_the_input() {
        let first = |seed| Random::new(seed).next_u64();
        let text = |arguments: &[&str]| generator().text(arguments).unwrap();
        assert_eq!(text(&[]), first(0).to_string());
        assert_eq!(text(&["7"]), first(7).to_string());
        assert_eq!(text(&["--large"]), "random\nflat\n");
        assert_eq!(text(&["--large", "random"]), format!("large {}", first(0)));
        assert_eq!(text(&["--large", "flat"]), "flat");
    }

    #[test]
    fn bad_arguments_are_named() {
        let error = |arguments: &[&str]| generator().text(arguments).unwrap_err();
        assert!(error(&["-1"]).contains("\"-1\" is not a u64"));
        assert!(error(&["--large", "star"]).contains("\"star\""));
        assert!(error(&["1", "2"]).contains("[SEED]"));
    }
}
