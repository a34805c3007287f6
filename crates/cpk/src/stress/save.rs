//! Keeping a mismatch as a testcase.

use super::Mismatch;
use crate::judge::Text;
use crate::workspace::Problem;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The input file of the case that holds a mismatch.
pub(crate) enum Saved {
    New(PathBuf),
    Already(PathBuf),
}

/// Stores `mismatch` as the first free case `stress-N`, unless the problem has that case.
pub(crate) fn save(problem: &Problem, mismatch: &Mismatch) -> Result<Saved> {
    let (input, expected) = (&mismatch.judged.input, mismatch.expected.as_ref());
    for case in problem.cases()? {
        let same_answer = || match (&case.expected, expected) {
            (Some(path), Some(expected)) => holds(path, expected),
            (_, expected) => expected.is_none(),
        };
        if holds(&case.input, input) && same_answer() {
            return Ok(Saved::Already(case.input));
        }
    }
    let saved = write_new(&problem.cases_dir, input, expected).map(Saved::New);
    saved.with_context(|| format!("cannot save the case in {}", problem.cases_dir.display()))
}

fn holds(path: &Path, text: &Text) -> bool {
    let near_in_size = |size| fs::metadata(path).is_ok_and(|file| file.len() <= 4 * size + 4);
    let bytes = |text: &Text| text.bytes(0, u64::MAX).ok();
    text.size().is_ok_and(near_in_size) && Text::load(path).is_ok_and(|t| bytes(&t) == bytes(text))
}

fn write_new(folder: &Path, input: &Text, expected: Option<&Text>) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = |extension| folder.join(format!("stress-{number}.{extension}"));
        if path("out").exists() || path("ans").exists() {
            continue;
        }
        let mut file = match File::create_new(path("in")) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            file => file?,
        };
        io::copy(&mut input.open()?, &mut file)?;
        if let Some(expected) = expected {
            io::copy(&mut expected.open()?, &mut File::create_new(path("out"))?)?;
        }
        return Ok(path("in"));
    }
}
