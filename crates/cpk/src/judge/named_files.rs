//! Tasks that name a file for the input, the output or both.

use super::{Executable, Limits, Run, Text};
use crate::files::scratch;
use crate::workspace::Metadata;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::Path;

#[derive(Clone, Debug)]
pub(crate) struct NamedFiles {
    pub(crate) input: Option<String>,
    pub(crate) output: Option<String>,
}

/// A folder for one run, with the input file in it.
pub(crate) struct RunFolder<'a> {
    names: &'a NamedFiles,
    folder: scratch::Folder,
}

impl NamedFiles {
    pub(crate) fn of(metadata: &Metadata) -> Self {
        Self { input: metadata.input_file.clone(), output: metadata.output_file.clone() }
    }

    /// `None` for a task that names no file.
    pub(crate) fn run_folder(&self, input: Option<&Text>) -> Result<Option<RunFolder<'_>>> {
        if self.input.is_none() && self.output.is_none() {
            return Ok(None);
        }
        let folder = scratch::Folder::new()?;
        if let Some((name, input)) = self.input.as_ref().zip(input) {
            let mut input = input.open()?;
            File::create(folder.path().join(name))
                .and_then(|mut copy| io::copy(&mut input, &mut copy))
                .with_context(scratch::cannot_write)?;
        }
        Ok(Some(RunFolder { names: self, folder }))
    }

    /// Runs a solution as the judge does. Also returns the name of the output file if the
    /// solution did not write it; otherwise that file stands for its stdout.
    pub(super) fn run(
        &self,
        program: &Executable,
        input: &Text,
        limits: Limits,
    ) -> Result<(Run, Option<&str>)> {
        let stdin = if self.input.is_some() { &Text::new("")? } else { input };
        self.run_with_stdin(program, input, stdin, limits)
    }

    /// Runs a program that is not submitted, and so may use the files or the standard streams.
    pub(crate) fn run_helper(
        &self,
        program: &Executable,
        input: &Text,
        limits: Limits,
    ) -> Result<Run> {
        Ok(self.run_with_stdin(program, input, input, limits)?.0)
    }

    fn run_with_stdin(
        &self,
        program: &Executable,
        input: &Text,
        stdin: &Text,
        limits: Limits,
    ) -> Result<(Run, Option<&str>)> {
        let Some(folder) = self.run_folder(Some(input))? else {
            return Ok((program.run(stdin, limits)?, None));
        };
        let run = folder.enter(program)?.run(stdin, limits)?;
        Ok(match folder.output()? {
            Some(stdout) => (Run { stdout, ..run }, None),
            None => (run, self.output.as_deref()),
        })
    }
}

impl RunFolder<'_> {
    /// The program as it runs in this folder. The files that its command names stay the same.
    pub(crate) fn enter(&self, program: &Executable) -> Result<Executable> {
        let (here, folder) = (std::env::current_dir()?, self.folder.path());
        let NamedFiles { input, output } = self.names;
        Ok(program.with(|launch| {
            for (index, word) in launch.words.iter_mut().enumerate() {
                let is_named = input.iter().chain(output).any(|name| **name == **word);
                // The system looks up a bare program in PATH.
                let is_looked_up = index == 0 && Path::new(word).components().count() == 1;
                if !is_named && !is_looked_up && here.join(&word).is_file() {
                    *word = here.join(&word).into();
                }
            }
            launch.folder = Some(folder.into());
            launch.output_file = output.as_ref().map(|name| folder.join(name).into());
        }))
    }

    /// The output file, if the task names one and it was written.
    pub(crate) fn output(&self) -> Result<Option<Text>> {
        let path = self.names.output.as_ref().map(|name| self.folder.path().join(name));
        let Some(path) = path.filter(|it| it.symlink_metadata().is_ok_and(|it| it.is_file()))
        else {
            return Ok(None);
        };
        let text = Text::new("")?;
        fs::rename(path, text.path()).with_context(scratch::cannot_write)?;
        Ok(Some(text))
    }
}
