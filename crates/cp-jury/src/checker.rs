//! A problem's `checker` program.

use std::any::type_name;
use std::process::exit;
use std::str::FromStr;

const WRONG_ANSWER: i32 = 1;
const CHECKER_FAULT: i32 = 3;

/// Runs as `checker INPUT OUTPUT EXPECTED`, testlib's order, and judges the output by `judge`.
///
/// Exit code 0 accepts. `Err`, or output that `judge` left unread, prints the reason on stderr and
/// exits with 1. A file that cannot be read, or a malformed input or expected output, is no fault
/// of the solution and exits with 3.
///
/// ```no_run
/// // Any divisor of n above 1 is right.
/// cp_jury::check(|input, output, _expected| {
///     let (n, divisor): (u64, u64) = (input.read()?, output.read()?);
///     cp_jury::ensure(divisor > 1 && n % divisor == 0, format!("{divisor} is no divisor"))
/// });
/// ```
pub fn check(judge: impl FnOnce(&mut Tokens, &mut Tokens, &mut Tokens) -> Result<(), String>) {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, output, expected] = &paths[..] else {
        fault("the arguments are INPUT OUTPUT EXPECTED");
    };
    let open = |path, name| match std::fs::read(path) {
        Ok(bytes) => Tokens { name, text: String::from_utf8_lossy(&bytes).into(), at: 0 },
        Err(error) => fault(&format!("cannot read the {name}: {error}")),
    };
    let mut output = open(output, OUTPUT);
    let verdict =
        judge(&mut open(input, "input"), &mut output, &mut open(expected, "expected output"))
            .and_then(|()| match output.token() {
                Some(extra) => Err(format!("extra output, from \"{extra:.40}\" on")),
                None => Ok(()),
            });
    if let Err(reason) = verdict {
        eprintln!("{reason}");
        exit(WRONG_ANSWER);
    }
}

/// `Ok` if `condition` holds, else `Err(reason)`.
pub fn ensure(condition: bool, reason: impl Into<String>) -> Result<(), String> {
    if condition { Ok(()) } else { Err(reason.into()) }
}

const OUTPUT: &str = "output";

/// One of the three files that a checker reads.
#[derive(Debug)]
pub struct Tokens {
    name: &'static str,
    text: String,
    at: usize,
}

impl Tokens {
    /// Parses the next token.
    pub fn read<T: FromStr>(&mut self) -> Result<T, String> {
        let name = self.name;
        let result = match self.token() {
            Some(token) => token
                .parse()
                .map_err(|_| format!("the {name} has \"{token:.40}\" for a {}", type_name::<T>())),
            None => Err(format!("the {name} ends too early")),
        };
        result.map_err(|cause| if name == OUTPUT { cause } else { fault(&cause) })
    }

    /// Parses the next `n` tokens.
    pub fn vec<T: FromStr>(&mut self, n: usize) -> Result<Vec<T>, String> {
        (0..n).map(|_| self.read()).collect()
    }

    fn token(&mut self) -> Option<&str> {
        let rest = self.text[self.at..].trim_ascii_start();
        let token = rest.split_ascii_whitespace().next()?;
        self.at = self.text.len() - rest.len() + token.len();
        Some(token)
    }
}

fn fault(cause: &str) -> ! {
    eprintln!("checker: {cause}");
    exit(CHECKER_FAULT)
}
