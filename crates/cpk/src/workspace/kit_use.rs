//! Which crates a problem's code names, and which of the kit's modules.

use super::{Problem, Workspace};
use crate::files;
use crate::syntax::{CrateNames, Source, clean};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Problem {
    /// What each Rust file under `src/` names. A file that cannot be split into tokens is
    /// skipped, and rustc will report it.
    pub(crate) fn crate_names(&self) -> Vec<(PathBuf, CrateNames)> {
        let files = walkdir::WalkDir::new(self.dir.join("src")).follow_links(true);
        let files = files.into_iter().flatten().map(walkdir::DirEntry::into_path);
        let is_code = |path: &PathBuf| {
            path.extension().is_some_and(|it| it == "rs") && !files::stem(path).starts_with('.')
        };
        let scan = |path: &Path| {
            let (source, _) = Source::lex(path, clean(&files::read(path).ok()?)).ok()?;
            Some(CrateNames::of(&source))
        };
        files.filter(is_code).filter_map(|path| Some((path.clone(), scan(&path)?))).collect()
    }
}

impl Workspace {
    /// The top-level kit modules that a problem's solution uses, in alphabetical order.
    pub(crate) fn kit_modules_used(&self, problem: &Problem) -> Result<Vec<String>> {
        let mut files = problem.crate_names();
        files.retain(|(path, _)| !path.starts_with(problem.dir.join("src").join("bin")));
        let imports = || files.iter().flat_map(|(_, file)| &file.imports);
        let of_kit = || imports().filter(|import| import.path.segments == ["cp_kit"]);
        let aliases: Vec<_> = of_kit().filter_map(|it| it.name()).chain(["cp_kit"]).collect();

        let paths = || files.iter().flat_map(|(_, file)| file.all_paths());
        let in_kit = paths().filter(|path| aliases.contains(&path.first()));
        let mut used: BTreeSet<_> = in_kit.filter_map(|it| it.segments.get(1).cloned()).collect();
        if of_kit().any(|import| import.is_glob()) {
            let modules = files::entries(&self.root.join("crates/cp-kit/src"))?;
            let modules = modules.iter().map(|path| files::stem(path));
            used.extend(modules.filter(|module| paths().any(|path| path.first() == module)));
        }
        Ok(used.into_iter().collect())
    }
}
