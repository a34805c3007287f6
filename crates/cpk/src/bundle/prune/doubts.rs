//! Lines that will probably not compile on the judge. A `cfg` or a macro may still save one, so
//! rustc has the last word; a doubt says when to ask it, and explains its error.

use super::Reach;
use crate::bundle::resolve::{Resolution, Target};
use crate::bundle::tree::{Kind, NodeId, SOLUTION};
use crate::syntax::{CrateNames, Path, Place};
use std::ops::Range;

#[derive(Clone, PartialEq)]
pub struct Doubt {
    pub place: Place,
    pub subject: Subject,
    pub explanation: String,
}

/// Why a line is in doubt. When one doubt comes true, all those with an equal cause are shown.
#[derive(Clone, PartialEq)]
pub enum Subject {
    UnknownCrate(String),
    BlockedCrate(String),
    OutsideRead,
    OldPattern,
    UnstableFeature,
}

impl Reach<'_> {
    fn doubt(&mut self, place: Place, subject: Subject, text: &str) {
        let explanation = format!("{place}: {text}");
        self.kept.doubts.push(Doubt { place, subject, explanation });
    }

    /// Notes the names in the solution that can only be crates, and are none that it has.
    pub fn doubt_solution(&mut self) {
        let program = self.program;
        for (id, node) in program.nodes.iter().filter(|(_, node)| node.krate == SOLUTION) {
            let Kind::Module { file, .. } = node.kind else { continue };
            // An inline module is read with the file around it.
            if file == node.file && !program.is_root(id) {
                continue;
            }
            let source = &program.files[file];
            for path in CrateNames::of(source).outside_paths() {
                let name = path.first();
                let is_import = |id| program.import(id).is_some_and(|it| it.path.first() == name);
                if program.extern_crate(SOLUTION, name).is_none()
                    && program.named_anywhere(name).all(is_import)
                {
                    let text = format!(
                        "there is no crate `{name}`: the judge lacks it, and it is no dependency"
                    );
                    self.doubt(source.place(path.head), Subject::UnknownCrate(name.into()), &text);
                }
            }
            for attribute in source.attributes(0).filter(|it| source.word(it.start) == "feature") {
                self.doubt(
                    source.place(attribute.start),
                    Subject::UnstableFeature,
                    "a judge's compiler has no unstable features",
                );
            }
        }
    }

    /// Notes that the token `at` of `owner` reads a file or a variable at compile time.
    pub fn doubt_outside(&mut self, owner: NodeId, at: usize) {
        let text = "this reads a file or a variable at compile time, which the judge does not have";
        self.doubt(self.program.place(owner, at), Subject::OutsideRead, text);
    }

    /// Notes the patterns among these tokens of `owner` that only a compile can bring to edition
    /// 2024.
    pub fn doubt_patterns(&mut self, owner: NodeId, tokens: Range<usize>) {
        let (program, file) = (self.program, self.program.nodes[owner].file);
        for &(_, at) in program.old_patterns.range((file, tokens.start)..(file, tokens.end)) {
            self.doubt(
                program.place(owner, at),
                Subject::OldPattern,
                "edition 2024 refuses this pattern",
            );
        }
    }

    /// Notes a path of `owner` that leads into a crate that cannot be inlined.
    pub fn doubt_blocked(&mut self, owner: NodeId, path: &Path, found: &Resolution) {
        let (program, name) = (self.program, path.segments.join("::"));
        for target in &found.targets {
            let Target::Blocked(obstacle) = target else { continue };
            let place = program.place(owner, path.head);
            let mut explanation = String::new();
            if !program.in_solution(owner) {
                let reached =
                    self.kept.entrances.iter().filter(|&(_, &spot)| spot == self.entrance);
                let crates = reached.map(|(&krate, _)| krate);
                let topmost = crates.max_by_key(|&krate| program.crates[krate].visible.len());
                let krate = topmost.unwrap_or(program.nodes[owner].krate);
                explanation += &format!(
                    "{}: this line needs the crate {}, which the judge lacks, and a part of it that \
                     cannot be inlined\n",
                    self.entrance.place(program),
                    program.crates[krate].unit.name
                );
            }
            explanation += &format!(
                "{place}: `{name}` needs the crate {}, which the judge lacks and which cannot be inlined: {}",
                obstacle.package, obstacle.reason
            );
            if name.ends_with("derive_readable") {
                explanation += "\nremove `#[derive_readable]` and write `impl proconio::source::Readable` \
                                for the type, or read its fields as a tuple";
            }
            self.kept.doubts.push(Doubt {
                place,
                subject: Subject::BlockedCrate(obstacle.package.clone()),
                explanation,
            });
        }
    }
}
