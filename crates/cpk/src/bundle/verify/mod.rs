//! Compiles a bundle alone, as the judge will.

mod compiler;
mod crates;
mod diagnostics;

pub(crate) use compiler::Compiler;

use super::cargo::Cargo;
use super::{Bundle, Bundler, Unfit};
use crate::judge::{Executable, scratch_dir};
use crate::workspace::OnlineJudge;
use anyhow::{Context, Result, bail};
use diagnostics::Diagnostics;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const FILE: &str = "bundle.rs";

/// One judge, and the compiler that stands for it.
pub(crate) struct Verifier<'a> {
    cargo: &'a Cargo,
    judge: OnlineJudge,
    pub(crate) compiler: Compiler,
}

/// A bundle as a program, which exists as long as this does.
pub(crate) struct Compiled {
    pub(crate) executable: Executable,
    _folder: TempDir,
}

impl Bundler {
    /// Without `rustc`, it looks for the judge's version and falls back on the usual compiler.
    pub(crate) fn verifier(
        &self,
        judge: &OnlineJudge,
        rustc: Option<&Path>,
    ) -> Result<Verifier<'_>> {
        let compiler = match rustc {
            Some(path) => Compiler::at(path, &self.cargo.root)?,
            None => Compiler::for_version(&judge.rustc, &self.cargo.root)?,
        };
        Ok(Verifier { cargo: &self.cargo, judge: judge.clone(), compiler })
    }
}

impl Verifier<'_> {
    /// Mends the library's patterns if the judge's edition needs that.
    /// Optimising is only worth its time for a program that `will_run`.
    pub(crate) fn compile(&self, bundle: &mut Bundle, will_run: bool) -> Result<Compiled> {
        let folder = tempfile::tempdir_in(scratch_dir()?)?;
        let source = folder.path().join(FILE);
        let program = folder.path().join(format!("bundle{}", std::env::consts::EXE_SUFFIX));

        let mut rustc = self.compiler.command(&self.cargo.root);
        rustc.arg(&source).arg("-o").arg(&program).arg(format!("--edition={}", self.judge.edition));
        rustc.args(["-Cdebug-assertions=off", "--error-format=json"]);
        rustc.arg(if will_run { "-Copt-level=3" } else { "-Copt-level=0" });
        rustc.arg(joined(&["--remap-path-prefix=".as_ref(), folder.path(), "=".as_ref()]));
        for package in self.judge.crates.keys() {
            let name = self.judge.crate_name(package).unwrap_or_default();
            if !names_crate(bundle.text(), &name) {
                continue;
            }
            let library = crates::library(self.cargo, &self.compiler, &self.judge, package)?;
            rustc.arg("--extern").arg(joined(&[format!("{name}=").as_ref(), &library]));
            rustc.args(library.parent().map(|it| joined(&["-Ldependency=".as_ref(), it])));
        }
        let mut is_mended = false;
        loop {
            fs::write(&source, bundle.text()).context("cannot write a scratch file")?;
            let output = rustc.output().context("cannot start rustc")?;
            if output.status.success() {
                return Ok(Compiled { executable: Executable::new(program), _folder: folder });
            }
            let said = Diagnostics::read(&String::from_utf8_lossy(&output.stderr));
            if std::mem::replace(&mut is_mended, true)
                || !bundle.mend_libraries(said.pattern_fixes())
            {
                bail!(Unfit(format!(
                    "the bundle does not compile for {} (rustc {}, edition {})\n{}",
                    self.judge.name,
                    self.compiler.version,
                    self.judge.edition,
                    said.render(bundle, FILE)
                )));
            }
        }
    }
}

fn joined(parts: &[&Path]) -> OsString {
    parts.iter().map(|part| part.as_os_str()).collect()
}

/// Whether `name` starts a path or is imported, so that the crate is worth building.
fn names_crate(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&text[..at], text[at + name.len()..].trim_start());
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        !before.ends_with(is_word)
            && (after.starts_with("::")
                || after.starts_with("as ")
                || ["use", "crate", "::"].iter().any(|it| before.trim_end().ends_with(it)))
    })
}
