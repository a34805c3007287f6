//! Making one source file of a solution and the library code that it reaches.
//!
//! Cargo resolves a [`graph`] of crates, [`read`] loads them into a tree of items, [`prune`]
//! decides which to keep, [`write`] prints them, and [`verify`] compiles the result as the judge
//! would. [`check`] leads through those until the bundle is fit to submit.

mod cargo;
mod check;
mod graph;
mod output;
mod prepare;
mod prune;
mod read;
mod request;
mod snippet;
mod verify;
mod warnings;
mod write;

pub(crate) use check::{Check, Checked};
pub(crate) use graph::Graph;
pub(crate) use output::OutputFile;
pub(crate) use verify::{Compiler, Verifier};

use crate::syntax::{Place, Source};
use crate::workspace::{OnlineJudge, Workspace, manifest_folder};
use anyhow::{Context, Result, bail};
use cargo::Project;
use graph::Unit;
use prune::{Doubt, Kept, Pruning, Resolver, Subject};
use read::program::Program;
use request::Request;
use std::path::{Path, PathBuf};
use std::{fmt, thread};
use write::{Listing, Printer};

/// The code cannot be submitted as it is. As a command's error, it makes the exit code 1.
#[derive(Debug)]
pub(crate) struct Unfit(pub(crate) String);

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unfit {}

#[derive(Default)]
pub(crate) struct Bundle {
    listing: Listing,
    sources: Vec<PathBuf>,
    libraries: Vec<Library>,
    doubts: Vec<Doubt>,
    warnings: Vec<String>,
}

/// A crate that was inlined.
struct Library {
    package: String,
    bytes: usize,
    /// The line of the solution that leads to it.
    entrance: Place,
}

impl Bundle {
    pub(crate) fn new(graph: &Graph) -> Result<Self> {
        Self::pruned(graph, Pruning::default())
    }

    fn pruned(graph: &Graph, pruning: Pruning) -> Result<Self> {
        on_large_stack(|| {
            let program = read::load(graph, None)?;
            let has_main = |source: &Source| {
                source
                    .visible(0..source.tokens.len())
                    .any(|at| matches!(source.word(at), "main" | "no_main"))
            };
            if !program.files.values().any(has_main) {
                bail!(Unfit(format!("{} has no `fn main`", graph.solution.root_file.display())));
            }
            let kept = prune::prune(&Resolver::new(&program)?, pruning, None)?;
            let mut printer = Printer::new(&program, &kept);
            printer.solution();
            if !kept.entrances.is_empty() {
                printer.push(&format!("\n{}\n", write::DIVIDER));
            }
            let warnings =
                [graph.warnings.clone(), warnings::all(&program, &kept, &graph.judge)].concat();
            Ok(Self { warnings, ..Self::finish(&program, &kept, printer)? })
        })
    }

    pub(crate) fn text(&self) -> &str {
        &self.listing.text
    }

    /// Every file that was read for it.
    pub(crate) fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// The original of a place that its program reports, such as `bundle.rs:7:13`.
    pub(crate) fn origin(&self, place: &str) -> Option<Place> {
        let line: usize = place.strip_prefix(verify::FILE)?.split(':').nth(1)?.parse().ok()?;
        let lines = self.text().split_inclusive('\n').take(line);
        self.listing.origin(lines.map(str::len).sum::<usize>().checked_sub(1)?)
    }

    pub(crate) fn fits(&self, judge: &OnlineJudge) -> bool {
        self.check_size(judge).is_ok()
    }

    /// Fails if the judge would refuse a file of this size.
    fn check_size(&self, judge: &OnlineJudge) -> Result<()> {
        let size = self.text().len();
        let Some(limit) = judge.source_limit_bytes.filter(|&limit| size > limit) else {
            return Ok(());
        };
        let own = size.saturating_sub(self.libraries.iter().map(|it| it.bytes).sum());
        let mut message = format!(
            "the bundle has {size} bytes, and the limit of {} is {limit}\n{own:>9} bytes: the solution",
            judge.name
        );
        for Library { package, bytes, entrance } in &self.libraries {
            message += &format!("\n{bytes:>9} bytes: {package}, for {entrance}");
        }
        let blocked = self.doubts.iter().find(|it| matches!(it.subject, Subject::BlockedCrate(_)));
        message.extend(
            blocked
                .map(|doubt| format!("\nIt is also unlikely to compile:\n{}", doubt.explanation)),
        );
        message += &format!(
            "\nUse less of the largest crate, or choose another judge with --judge. If the limit is \
             wrong, set `source-limit-bytes` under [workspace.metadata.cpk.judges.{}].",
            judge.name
        );
        bail!(Unfit(message))
    }

    /// Prints the kept libraries below what `printer` holds.
    fn finish(program: &Program, kept: &Kept, mut printer: Printer) -> Result<Self> {
        let mut libraries = Vec::new();
        for (&krate, &(node, at)) in &kept.entrances {
            let start = printer.listing.text.len();
            printer.library(krate)?;
            libraries.push(Library {
                package: program.crates[krate].unit.name.clone(),
                bytes: printer.listing.text.len() - start,
                entrance: program.place(node, at),
            });
        }
        let files = program.files.values().map(|source| source.path.clone());
        let mut sources: Vec<_> = files.chain(program.included.iter().cloned()).collect();
        sources.dedup();
        let (listing, doubts) = (printer.listing, kept.doubts.clone());
        Ok(Self { listing, sources, libraries, doubts, warnings: Vec::new() })
    }
}

/// Finds the crates of solutions. Any number of threads may use it at once.
pub(crate) struct Bundler {
    project: Project,
}

impl Bundler {
    pub(crate) fn new(workspace: Option<&Workspace>) -> Result<Self> {
        Ok(Self { project: workspace.map_or_else(Project::none, |it| Project::at(it.root()))? })
    }

    /// The crates for `file`: those that its package gives it, if it has one, and those that it
    /// names of its own workspace and of the bundler's.
    pub(crate) fn graph(&self, file: &Path, judge: &OnlineJudge) -> Result<Graph> {
        let real =
            file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
        let mut warnings = Vec::new();
        let (folder, other) = match self.home_of(file) {
            // Such as a package that lies in the workspace's folder without being a member.
            Err(error) if !self.project.members.is_empty() => {
                warnings.push(format!(
                    "{} is taken as a file without a package: {error:#}",
                    file.display()
                ));
                (None, None)
            }
            home => home?,
        };
        let projects: Vec<_> = other.iter().chain([&self.project]).collect();

        let mut request = Request::new(judge);
        let unit = match folder.and_then(|folder| projects[0].member_in(&folder)) {
            Some(package) => {
                request.add_package(package, &real);
                Unit::of(package, file)
            }
            None => Unit::lone(file, projects[0].shared_edition().unwrap_or(judge.edition)),
        };
        Ok(Graph { warnings, ..complete(judge, unit, None, request, &projects)? })
    }

    /// The folder of the manifest nearest to `file`, and its project unless that is the bundler's.
    fn home_of(&self, file: &Path) -> Result<(Option<PathBuf>, Option<Project>)> {
        let folder = std::path::absolute(file)?.parent().and_then(|it| it.canonicalize().ok());
        let folder = folder.as_deref().and_then(manifest_folder);
        let is_ours = |folder: &&Path| {
            self.project.member_in(folder).is_some()
                || self.project.root.canonicalize().is_ok_and(|root| root == *folder)
        };
        Ok((folder.map(Into::into), folder.filter(|it| !is_ours(it)).map(Project::at).transpose()?))
    }
}

/// The graph of `request`, and of what else the solution names. `text` stands in for its file.
fn complete(
    judge: &OnlineJudge,
    solution: Unit,
    text: Option<&str>,
    mut request: Request,
    projects: &[&Project],
) -> Result<Graph> {
    let graph = Graph::new(judge, solution.clone(), &request, projects)?;
    let names = on_large_stack(|| read::solution_names(&graph, text))?;
    let is_linked =
        |name: &str| matches!(graph.solution.links.get(name), Some(graph::Link::Library(_)));
    match request.add_named(&names, is_linked, projects)? {
        true => Graph::new(judge, solution, &request, projects),
        false => Ok(graph),
    }
}

/// Parsing recurses as deep as the code nests. A thread of its own also frees the copy of each
/// file that `proc_macro2` keeps.
fn on_large_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(512 << 20).spawn_scoped(scope, work)?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
