//! What `cpk test` is to test.

use super::Args;
use crate::cargo::Features;
use crate::cli::subject::Subject;
use crate::workspace::{Problem, Workspace};
use crate::{os, scaffold};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

pub(super) struct Selection {
    /// A Rust file that stands in for the solution.
    pub(super) file: Option<Subject>,
    pub(super) cases: Cases,
}

/// Whose cases and settings apply.
pub(super) enum Cases {
    /// Those in this folder, without a workspace.
    Folder(PathBuf),
    Problems(Workspace, Vec<String>),
}

impl Selection {
    pub(super) fn of(args: &Args) -> Result<Self> {
        for folder in args.cases.iter().chain(&args.testcases) {
            ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        }
        // Beside another program or problem, a file only stands for its own problem.
        if let [file] = &args.ids[..]
            && file.ends_with(".rs")
            && args.command.is_none()
            && args.program.solution.is_none()
        {
            return Self::of_file(args, file);
        }
        ensure!(
            args.judge.is_none(),
            "--judge is for FILE.rs; `cpk set ID --judge NAME` stores a problem's"
        );
        let has_features = args.features.chosen() != Features::default();
        ensure!(!has_features, "features are chosen for FILE.rs; name the problem's src/main.rs");
        let cases = match (&args.command, &args.cases, &args.ids[..]) {
            (Some(_), Some(dir), []) => Cases::Folder(dir.clone()),
            _ => problems(args)?,
        };
        Ok(Self { file: None, cases })
    }

    fn of_file(args: &Args, file: &str) -> Result<Self> {
        let subject = Subject::find(Some(file))?;
        let cases = match (&subject.workspace, &subject.problem) {
            (Some(workspace), Some(problem)) => {
                Cases::Problems(workspace.clone(), vec![problem.id.clone()])
            }
            _ => Cases::Folder(
                args.cases.clone().with_context(|| format!("{file} needs --cases DIR"))?,
            ),
        };
        Ok(Self { file: Some(subject), cases })
    }

    /// The files and folders to watch, as far as they are known before a build.
    pub(super) fn paths(&self, args: &Args) -> Result<Vec<PathBuf>> {
        let referees = &args.judging.referees;
        let commands = args.command.iter().chain(&referees.checker).chain(&referees.interactor);
        let mut paths: Vec<_> = commands.flat_map(|line| files_in(line, "".as_ref())).collect();
        paths.extend(self.file.iter().map(|it| it.file.clone()));
        match &self.cases {
            Cases::Folder(dir) => paths.push(dir.clone()),
            Cases::Problems(workspace, ids) => {
                let request = args.request()?;
                paths.extend(workspace.sources(ids));
                paths.extend(ids.iter().map(|id| request.cases_dir(&workspace.cases_dir(id))));
                for Problem { metadata, root, .. } in
                    ids.iter().flat_map(|id| Problem::read(workspace, id))
                {
                    let stored = metadata.checker.iter().chain(&metadata.interactor);
                    paths.extend(stored.flat_map(|it| files_in(it.line(), &it.folder(&root))));
                }
            }
        }
        Ok(paths)
    }
}

/// The files that a command typed in `folder` names.
fn files_in(command: &str, folder: &Path) -> Vec<PathBuf> {
    let words = os::split_words(command).unwrap_or_default().into_iter().chain([command.into()]);
    words.map(|word| folder.join(word)).filter(|path| path.is_file()).collect()
}

fn problems(args: &Args) -> Result<Cases> {
    const WHICH_CASES: &str = "--command needs --cases DIR, or a problem's ID";
    let workspace = Workspace::of_name(args.ids.first().map(String::as_str));
    let workspace =
        if args.command.is_some() { workspace.context(WHICH_CASES) } else { workspace }?;

    let mut ids = Vec::new();
    for name in &args.ids {
        let mut named = scaffold::contest(&workspace, name)?;
        if named.is_empty() {
            named.push(workspace.resolve(Some(name))?);
        }
        named.retain(|id| !ids.contains(id));
        ids.extend(named);
    }
    ids.extend(workspace.current_id().filter(|_| args.ids.is_empty()));
    for (option, is_given) in [("--cases", args.cases.is_some()), ("--case", !args.case.is_empty())]
    {
        ensure!(!is_given || ids.len() == 1, "{option} is for one problem; name it");
    }
    ensure!(!args.accept || !ids.is_empty(), "--accept writes files; name the problem");
    ensure!(args.command.is_none() || !ids.is_empty(), WHICH_CASES);
    if ids.is_empty() {
        ids = workspace.ids()?;
        if let Some(root) = &args.testcases {
            ids.retain(|id| root.join(id).is_dir());
            ensure!(!ids.is_empty(), "no folder in {} has a problem's id", root.display());
        }
        for role in
            args.program.solution.as_deref().into_iter().chain(args.large.then_some("generator"))
        {
            let lacks_it = |problem: Problem| problem.program(role).is_err();
            ids.retain(|id| !Problem::read(&workspace, id).is_ok_and(lacks_it));
            ensure!(!ids.is_empty(), "no problem has a program named {role:?}");
        }
    }
    Ok(Cases::Problems(workspace, ids))
}
