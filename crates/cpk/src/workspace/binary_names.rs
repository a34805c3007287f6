//! Binaries of one name in different problems.

use super::problem::programs_in;
use super::{MANIFEST, Program, Workspace};
use anyhow::{Result, bail};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

impl Workspace {
    /// The names of all problems' binaries.
    pub(crate) fn binary_names(&self) -> Result<BinaryNames> {
        let problems_dir = self.problems_dir();
        // A manifest that cannot be read is cargo's to report.
        let programs = self.ids()?.into_iter().flat_map(|id| programs_in(&problems_dir.join(id)));
        let mut owners = HashMap::<_, HashSet<_>>::new();
        for program in programs.flatten() {
            owners.entry(program.binary).or_default().insert(program.problem);
        }
        Ok(BinaryNames { problems_dir, owners })
    }
}

/// Cargo writes binaries of one name to one file, so a name must belong to a single problem.
pub(crate) struct BinaryNames {
    problems_dir: PathBuf,
    owners: HashMap<String, HashSet<String>>,
}

impl BinaryNames {
    /// The error says how to rename the first of `programs` whose name another problem has too.
    pub(crate) fn check<'a>(&self, mut programs: impl Iterator<Item = &'a Program>) -> Result<()> {
        programs.try_for_each(|program| self.check_one(program))
    }

    fn check_one(&self, program: &Program) -> Result<()> {
        let Program { role, source, problem, binary, .. } = program;
        let owners = self.owners.get(binary).into_iter().flatten();
        let Some(other) = owners.filter(|&owner| owner != problem).min() else { return Ok(()) };
        let dir = self.problems_dir.join(problem);
        let path = source.strip_prefix(&dir).unwrap_or(source).to_string_lossy().replace('\\', "/");
        bail!(
            "{problem} and {other} both have a binary named `{binary}`, and one would overwrite \
             the other. Add this to {}:\n\n[[bin]]\nname = \"{problem}--{role}\"\npath = \"{path}\"",
            dir.join(MANIFEST).display()
        )
    }
}
