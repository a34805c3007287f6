//! Lines that will probably not compile on the judge. A `cfg` or a macro may still save one, so
//! rustc has the last word; a doubt says when to ask it, and explains its error.

use super::Reach;
use crate::bundle::resolve::{Meaning, Resolution};
use crate::bundle::tree::{NodeId, NodeKind, SOLUTION};
use crate::syntax::{CrateNames, RustPath, SourcePlace};
use std::ops::Range;

#[derive(Clone, PartialEq)]
pub(crate) struct Doubt {
    pub(crate) place: SourcePlace,
    pub(crate) cause: Cause,
    pub(crate) explanation: String,
}

/// Why a line is in doubt. When one doubt comes true, all those with an equal cause are shown.
#[derive(Clone, PartialEq)]
pub(crate) enum Cause {
    UnknownCrate(String),
    BlockedCrate(String),
    OutsideRead,
    OldPattern,
    UnstableFeature,
}

impl Reach<'_> {
    fn doubt(&mut self, place: SourcePlace, cause: Cause, text: &str) {
        let explanation = format!("{place}: {text}");
        self.kept.doubts.push(Doubt { place, cause, explanation });
    }

    /// Notes the names in the solution that can only be crates, and are none that it has.
    pub(super) fn doubt_solution(&mut self) {
        let tree = self.tree;
        for (id, node) in tree.nodes.iter().filter(|(_, node)| node.krate == SOLUTION) {
            let NodeKind::Module { file, .. } = node.kind else { continue };
            // An inline module is read with the file around it.
            if file == node.file && !tree.is_root(id) {
                continue;
            }
            let source = &tree.files[file];
            for path in CrateNames::of(source).outside_paths() {
                let name = path.first();
                let is_import = |id| tree.import(id).is_some_and(|it| it.path.first() == name);
                if tree.extern_crate(SOLUTION, name).is_none()
                    && tree.named_anywhere(name).all(is_import)
                {
                    let text = format!(
                        "there is no crate `{name}`: the judge does not have it, and it is not a dependency"
                    );
                    self.doubt(source.place(path.head), Cause::UnknownCrate(name.into()), &text);
                }
            }
            for attribute in source.attributes(0).filter(|it| source.word(it.start) == "feature") {
                self.doubt(
                    source.place(attribute.start),
                    Cause::UnstableFeature,
                    "a judge's compiler has no unstable features",
                );
            }
        }
    }

    /// Notes that the token `at` of `owner` reads a file or a variable at compile time.
    pub(super) fn doubt_outside(&mut self, owner: NodeId, at: usize) {
        let text = "this reads a file or a variable at compile time, which the judge does not have";
        self.doubt(self.tree.place(owner, at), Cause::OutsideRead, text);
    }

    /// Notes the patterns among these tokens of `owner` that only a compile can bring to edition
    /// 2024.
    pub(super) fn doubt_patterns(&mut self, owner: NodeId, tokens: Range<usize>) {
        let (tree, file) = (self.tree, self.tree.nodes[owner].file);
        for &(_, at) in tree.old_patterns.range((file, tokens.start)..(file, tokens.end)) {
            self.doubt(
                tree.place(owner, at),
                Cause::OldPattern,
                "edition 2024 refuses this pattern",
            );
        }
    }

    /// Notes a path of `owner` that leads into a crate that cannot be inlined.
    pub(super) fn doubt_blocked(&mut self, owner: NodeId, path: &RustPath, found: &Resolution) {
        let (tree, name) = (self.tree, path.segments.join("::"));
        for meaning in &found.meanings {
            let Meaning::Blocked(obstacle) = meaning else { continue };
            let place = tree.place(owner, path.head);
            let mut explanation = String::new();
            if !tree.in_solution(owner) {
                let reached =
                    self.kept.entrances.iter().filter(|&(_, &token)| token == self.entrance);
                let crates = reached.map(|(&krate, _)| krate);
                let topmost = crates.max_by_key(|&krate| tree.crates[krate].visible.len());
                let krate = topmost.unwrap_or(tree.nodes[owner].krate);
                explanation += &format!(
                    "{}: this line needs the crate {}, which the judge lacks, and a part of it that \
                     cannot be inlined\n",
                    self.entrance.place(tree),
                    tree.crates[krate].info.name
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
                cause: Cause::BlockedCrate(obstacle.package.clone()),
                explanation,
            });
        }
    }
}
