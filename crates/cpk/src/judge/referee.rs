//! Checkers and interactors: how each convention starts them, and reads their verdict.

use super::{Ending, Executable, Limits, Rejection, Text};
use crate::files::scratch;
use crate::workspace::Convention;
use anyhow::{Context, Result, bail};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

/// testlib's exit codes: a wrong answer, a presentation error, and a share of the points.
const TESTLIB_REJECTS: [i32; 3] = [1, 2, 7];
const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;
/// What a Kattis validator may write in its feedback folder.
const FEEDBACK_FILES: [&str; 2] = ["judgemessage.txt", "teammessage.txt"];
/// Python exits with 1 or 2 when it fails, which testlib's convention takes for a rejection.
const PYTHON_CANNOT_START: [&str; 4] =
    [": can't open file ", "\nSyntaxError: ", "\nIndentationError: ", "\nModuleNotFoundError: "];
const PYTHON_CRASHED: &str = "Traceback (most recent call last)";
/// How much of a referee's words is kept.
const MOST_BYTES: u64 = 2000;

#[derive(Clone, Debug)]
pub(crate) struct Referee {
    /// `checker` or `interactor`.
    role: &'static str,
    program: Executable,
    /// Stated, or learned from a run. Clones share it.
    convention: Arc<OnceLock<Convention>>,
}

/// A referee with the arguments for one case.
pub(super) struct Call {
    role: &'static str,
    pub(super) program: Executable,
    /// Present in Kattis's convention.
    feedback: Option<scratch::Folder>,
    /// Keeps the file that an argument names.
    _expected: Option<Text>,
}

impl Referee {
    pub(super) fn new(
        role: &'static str,
        program: Executable,
        convention: Option<Convention>,
    ) -> Self {
        Self {
            role,
            program,
            convention: Arc::new(convention.map(OnceLock::from).unwrap_or_default()),
        }
    }

    /// As a checker: why `output` is wrong, or `None` if it is right.
    pub(super) fn check(
        &self,
        input: &Text,
        output: &Text,
        expected: &Text,
        limits: Limits,
    ) -> Result<Option<Rejection>> {
        let check = |output: &Text| {
            let (call, _, run) = self.consult(input, output, Some(expected), |call| {
                let stdin = if call.feedback.is_some() { output } else { &Text::new("")? };
                let run = call.program.run(stdin, limits.for_referee())?;
                Ok((run.usage.ending, run))
            })?;
            let words = if run.stderr.size()? > 0 { &run.stderr } else { &run.stdout };
            call.ruling(run.usage.ending, words)
        };
        let rejection = check(output)?;
        // A script may well trip over a malformed output, but not over the expected one.
        if let Some(Rejection::Reason(words)) = &rejection
            && words.contains(PYTHON_CRASHED)
            && check(expected)?.is_some()
        {
            bail!("the checker is at fault: it fails on the expected output too\n{words}");
        }
        Ok(rejection)
    }

    /// Has `run` start the referee on one case, and returns the call that counts with its result.
    /// `output` is what a checker reads, or what an interactor may write for one.
    ///
    /// Until the referee has shown its convention, Kattis's is tried first: no other program exits
    /// with 42 or 43. A failure shows nothing, since a script may crash under either.
    pub(super) fn consult<T>(
        &self,
        input: &Text,
        output: &Text,
        expected: Option<&Text>,
        run: impl Fn(&Call) -> Result<(Ending, T)>,
    ) -> Result<(Call, Ending, T)> {
        let attempt = |call: Call| {
            let (ending, result) = run(&call).with_context(|| format!("with the {}", self.role))?;
            anyhow::Ok((call, ending, result))
        };
        let known = self.convention.get().copied();
        if known != Some(Convention::Testlib) {
            let (call, ending, result) = attempt(self.kattis_call(input, expected)?)?;
            if known.is_some() || matches!(ending, Ending::Exited(KATTIS_ACCEPTS | KATTIS_REJECTS))
            {
                self.convention.get_or_init(|| Convention::Kattis);
                return Ok((call, ending, result));
            }
        }
        let (call, ending, result) = attempt(self.testlib_call(input, output, expected)?)?;
        if matches!(ending, Ending::Exited(0)) {
            self.convention.get_or_init(|| Convention::Testlib);
        }
        Ok((call, ending, result))
    }

    fn testlib_call(&self, input: &Text, output: &Text, expected: Option<&Text>) -> Result<Call> {
        let expected = expected.map(Text::trimmed).transpose()?;
        let files = [input, output].into_iter().chain(&expected);
        let program = self.program.with_args(files.map(Text::path));
        Ok(Call { role: self.role, program, feedback: None, _expected: expected })
    }

    fn kattis_call(&self, input: &Text, expected: Option<&Text>) -> Result<Call> {
        // Always a copy: a testlib interactor would take this argument for its output.
        let expected = expected.map_or_else(|| Text::new(""), Text::trimmed)?;
        let feedback = scratch::Folder::new()?;
        // The folder's name must end with a separator.
        let paths: [PathBuf; 3] =
            [input.path().into(), expected.path().into(), feedback.path().join("")];
        let program = self.program.with_args(paths);
        Ok(Call { role: self.role, program, feedback: Some(feedback), _expected: Some(expected) })
    }
}

impl Call {
    /// The verdict of a referee that ended like this, with these messages.
    pub(super) fn ruling(&self, ending: Ending, messages: &Text) -> Result<Option<Rejection>> {
        let mut words = messages.head(MOST_BYTES)?;
        let feedback =
            self.feedback.iter().flat_map(|it| FEEDBACK_FILES.map(|name| it.path().join(name)));
        for file in feedback.filter(|file| file.is_file()) {
            words += &Text::load(&file)?.head(MOST_BYTES)?;
        }
        let (role, words) = (self.role, words.trim().to_owned());
        let has_started = !PYTHON_CANNOT_START.iter().any(|sign| words.contains(sign));
        match (ending, self.feedback.is_some()) {
            (Ending::Exited(0), false) | (Ending::Exited(KATTIS_ACCEPTS), true) => Ok(None),
            (Ending::Exited(KATTIS_REJECTS), true) => Ok(Some(Rejection::Reason(words))),
            (Ending::Exited(code), false) if TESTLIB_REJECTS.contains(&code) && has_started => {
                Ok(Some(Rejection::Reason(words)))
            }
            (Ending::Exited(KATTIS_ACCEPTS | KATTIS_REJECTS), false) => {
                bail!("the {role} {ending}, as Kattis's validators do; add `--convention kattis`")
            }
            _ => bail!("the {role} is at fault: it {ending}\n{words}"),
        }
    }
}
