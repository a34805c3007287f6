//! Compiles a bundle alone, as the judge will.

mod compiler;
mod crates;
mod diagnostics;
mod edition_fixes;

pub(crate) use compiler::Compiler;

use super::project::Project;
use super::prune::Cause;
use super::{Bundle, Bundler, Unfit};
use crate::files::scratch;
use crate::judge::Executable;
use crate::os;
use crate::syntax::{CrateNames, Source};
use crate::workspace::{Binary, DepInfo, OnlineJudge};
use anyhow::{Context, Result};
use diagnostics::Diagnostics;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The name under which a bundle is compiled.
pub(super) const FILE: &str = "bundle.rs";
/// A compile is repeated after each kind of fix, and rustc reports some kinds only after others.
const MAX_COMPILES: usize = 8;

/// One judge, and the compiler that stands for it.
pub(crate) struct Verifier<'a> {
    project: &'a Project,
    judge: OnlineJudge,
    pub(crate) compiler: Compiler,
}

/// Why the judge would not compile a bundle.
pub(super) struct CompileFailure {
    pub(super) message: String,
    /// The first error, in one line.
    pub(super) headline: String,
    pub(super) errors: usize,
    /// Whether one of the bundle's doubts came true. Less pruning does not help then.
    pub(super) was_foreseen: bool,
}

impl Bundler {
    /// Without `rustc`, it looks for the judge's version and falls back on the usual compiler.
    pub(crate) fn verifier(
        &self,
        judge: &OnlineJudge,
        rustc: Option<&Path>,
    ) -> Result<Verifier<'_>> {
        let compiler = match rustc {
            Some(path) => Compiler::at(path, &self.project.root)?,
            None => Compiler::for_version(&judge.rustc, &self.project.root)?,
        };
        Ok(Verifier { project: &self.project, judge: judge.clone(), compiler })
    }
}

impl Verifier<'_> {
    /// Builds `package` for later checks, if the judge has it.
    pub(crate) fn prebuild(&self, package: &str) -> Result<()> {
        crates::options(self, &self.judge.crate_name(package).into_iter().collect()).map(drop)
    }

    /// Compiles the bundle, and fixes in it what code of an older edition needs and only rustc can
    /// find. `stack_mib` is given for a program that will run; only then is it optimised.
    /// The outer error is the machine's fault, and the inner one is the bundle's.
    pub(super) fn compile(
        &self,
        bundle: &mut Bundle,
        stack_mib: Option<u64>,
    ) -> Result<Result<Executable, CompileFailure>> {
        let folder = scratch::Folder::new()?;
        let source = folder.path().join(FILE);
        let program = source.with_extension(std::env::consts::EXE_EXTENSION);
        let (tokens, _) = Source::lex(FILE.as_ref(), bundle.text().into()).map_err(Unfit::from)?;
        let names = CrateNames::of(&tokens);
        let mut crates: BTreeSet<_> =
            self.judge.crate_names().filter(|it| names.names(it)).collect();
        let mut hidden_variables = Vec::new();
        for compiles in 1.. {
            fs::write(&source, bundle.text()).with_context(scratch::cannot_write)?;
            let mut rustc = self.command(folder.path(), stack_mib.is_some());
            rustc.args(crates::options(self, &crates)?);
            hidden_variables.iter().for_each(|name| _ = rustc.env_remove(name));
            let output = os::output(&mut rustc).context("cannot start rustc")?;
            let may_repeat = compiles < MAX_COMPILES;

            if output.status.success() {
                let inputs = DepInfo::read(&source.with_extension("d"))?;
                // The judge has none of the user's variables, so it must compile without them.
                if !inputs.variables.is_empty() && may_repeat {
                    hidden_variables.extend(inputs.variables);
                    continue;
                }
                if let [_bundle, file, ..] = &inputs.files[..] {
                    return Ok(Err(self.failure_for_reading(bundle, file)));
                }
                break;
            }
            let said = Diagnostics::read(&String::from_utf8_lossy(&output.stderr));
            said.rule_out_machine_trouble()?;
            // A macro may name a crate that the text does not.
            let known = crates.len();
            crates.extend(self.judge.crate_names().filter(|name| said.misses(name)));
            let is_worth_repeating = may_repeat
                && (crates.len() > known
                    || edition_fixes::apply(&said.errors, &mut bundle.listing, self.judge.edition));
            if !is_worth_repeating {
                return Ok(Err(said.failure(bundle, &self.complaint())));
            }
        }
        let binary = Binary { path: program, folder: folder.into() };
        Ok(Ok(Executable::of(&binary).with_stack(stack_mib)))
    }

    fn command(&self, folder: &Path, will_run: bool) -> Command {
        let mut rustc = self.compiler.command(&self.project.root);
        rustc.arg(folder.join(FILE)).arg("--out-dir").arg(folder);
        rustc
            .arg("--remap-path-prefix")
            .arg(OsString::from_iter([folder.as_os_str(), "=".as_ref()]));
        rustc.args([
            "--emit=link,dep-info",
            "--error-format=json",
            "-Copt-level=3",
            "-Cdebug-assertions=off",
        ]);
        rustc.arg(format!("--edition={}", self.judge.edition));
        rustc.args(self.judge.cfg.iter().flat_map(|it| ["--cfg", it])).args(&self.judge.flags);
        if !will_run {
            rustc.arg("-Copt-level=0");
        }
        rustc
    }

    fn complaint(&self) -> String {
        let OnlineJudge { name, edition, .. } = &self.judge;
        format!(
            "the bundle does not compile for {name} (rustc {}, edition {edition})",
            self.compiler.version
        )
    }

    fn failure_for_reading(&self, bundle: &Bundle, file: &Path) -> CompileFailure {
        let headline = format!(
            "the bundle reads {} at compile time, and {} has no such file",
            file.display(),
            self.judge.name
        );
        let doubts = bundle.doubts.iter().filter(|doubt| doubt.cause == Cause::OutsideRead);
        let places: BTreeSet<_> = doubts.map(|doubt| format!("\n{}", doubt.explanation)).collect();
        let message = headline.clone()
            + &String::from_iter(places)
            + "\nGive the path as a plain string, and cpk inlines the file.";
        CompileFailure { message, headline, errors: 1, was_foreseen: true }
    }
}
