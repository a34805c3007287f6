//! A generator's large inputs: `--large` lists their names, and `--large NAME` prints one.

use super::{Executable, Limits, Text, parallel};
use anyhow::{Result, ensure};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// A longer list is an input, from a generator that does not know `--large`.
const MOST_LIST_BYTES: u64 = 4096;
const HOW: &str = "give `cp_jury::Generator` one with `.large(\"NAME\", |rng| …)`";

pub(super) struct LargeInputs {
    generator: Executable,
    limits: Limits,
    list: Text,
    pub(super) names: Vec<String>,
}

impl LargeInputs {
    /// `limits` are the solution's.
    pub(super) fn of(generator: &Executable, limits: Limits) -> Result<Self> {
        let (generator, limits) = (generator.with_args(["--large"]), limits.for_helper(TIME_LIMIT));
        let run = generator.run(&Text::new("")?, limits)?;
        let is_list = run.failure().is_none() && run.stdout.size()? <= MOST_LIST_BYTES;
        let names: Vec<_> = run.stdout.head(MOST_LIST_BYTES)?.lines().map(String::from).collect();
        ensure!(is_list && !names.is_empty(), "the generator has no large input; {HOW}");
        Ok(Self { generator, limits, list: run.stdout, names })
    }

    pub(super) fn make(&self, name: &str) -> Result<Text> {
        let program = self.generator.with_args([name]);
        let run = parallel::beside_others(|| program.run(&Text::new("")?, self.limits))?;
        let input = run.output_of_helper("generator")?;
        ensure!(
            input.bytes(0, MOST_LIST_BYTES + 1)? != self.list.bytes(0, MOST_LIST_BYTES)?,
            "the generator does not know --large; {HOW}"
        );
        Text::read(input.open()?)
    }
}
