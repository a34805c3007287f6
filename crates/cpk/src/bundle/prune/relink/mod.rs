//! The changes that keep paths working once each library is a module of the solution's crate.
//!
//! A library's paths are rewritten in place. The solution's stay as written: its modules get a
//! `use` line for each crate that they name.
//!
//! Throughout, `item` is the kept item, and `owner` the node whose tokens are linked: the item, or
//! a macro that it calls.

mod macros;
mod visibility;

use super::NodeToken;
use super::references::References;
use crate::bundle::read::{cfg, fastout};
use crate::bundle::resolve::{LookupSite, Meaning, Namespace, Resolution, Resolver};
use crate::bundle::tree::{CrateId, Extern, FileId, ItemTree, NodeId, SOLUTION};
use crate::syntax::{DOLLAR_CRATE, RustPath};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// What edition 2021 added to the prelude: a trait's module, its name, and its method.
const PRELUDE_2021: [[&str; 3]; 3] = [
    ["convert", "TryFrom", "try_from"],
    ["convert", "TryInto", "try_into"],
    ["iter", "FromIterator", "from_iter"],
];

/// The changes to make when the kept nodes are printed.
#[derive(Default)]
pub(crate) struct Links {
    /// Replacement texts, by file and token.
    pub(crate) edits: HashMap<(FileId, usize), String>,
    /// The `use` lines to add to each module.
    pub(crate) added_uses: BTreeMap<NodeId, BTreeSet<String>>,
    /// The solution's `use` statements that cannot stay as written.
    pub(crate) rewritten: HashSet<NodeId>,
    /// Imports that must go.
    pub(crate) dropped: HashSet<NodeId>,
    /// Whether a `pub use` names a macro or a crate. Those are no longer public, so from then on
    /// a re-export can only be `pub(crate)`.
    pub(crate) narrows_reexports: bool,
    /// The tokens of macros whose meaning depends on the caller, once one has called.
    claimed: HashSet<(FileId, usize)>,
    /// Such a token that two callers need with different meanings.
    clash: Option<NodeToken>,
}

/// Where a path stands.
pub(super) struct PathSite {
    pub(super) item: NodeId,
    pub(super) owner: NodeId,
    /// Whether a `use` in the item's module would not reach it.
    pub(super) is_nested: bool,
}

/// The path of a crate in the bundle.
fn inside(tree: &ItemTree, krate: CrateId) -> String {
    match krate == SOLUTION {
        true => "crate".to_owned(),
        false => format!("crate::{}", tree.crates[krate].module_name),
    }
}

impl Links {
    fn add_use(&mut self, tree: &ItemTree, item: NodeId, path: &str) {
        // The call that made the item gets the line, from its own tokens.
        if tree.nodes[item].made_by.is_none() {
            self.added_uses.entry(tree.module_of(item)).or_default().insert(format!("use {path};"));
        }
    }

    /// If `path` starts with a crate that moves, brings that name into the item's module.
    /// Returns whether it does.
    pub(super) fn import_crate(
        &mut self,
        tree: &ItemTree,
        item: NodeId,
        path: &RustPath,
        found: &Resolution,
    ) -> bool {
        let (name, Some(new_path)) = (path.first(), moved(tree, path, found)) else {
            return false;
        };
        let is_same_name = new_path.rsplit("::").next() == Some(name);
        if !is_same_name {
            self.add_use(tree, item, &format!("{new_path} as {name}"));
        } else if tree.module_of(item) != tree.crates[SOLUTION].root {
            self.add_use(tree, item, &new_path);
        }
        true
    }

    /// Links the first segment of a path, if it names a crate.
    pub(super) fn relink_head(
        &mut self,
        tree: &ItemTree,
        site: PathSite,
        path: &RustPath,
        found: &Resolution,
    ) {
        let PathSite { item, owner, is_nested } = site;
        let (name, user, node) = (path.first(), tree.nodes[item].krate, &tree.nodes[owner]);
        let is_in_tree = found.is_bound();
        let new_head = match name {
            DOLLAR_CRATE => inside(tree, node.krate),
            // A macro's plain `crate` is its caller's.
            "crate" => {
                let is_used = is_in_tree && !tree.is_macro(item);
                return self.claim(
                    tree,
                    NodeToken { node: owner, at: path.head },
                    inside(tree, user),
                    is_used,
                );
            }
            "self" if path.global && user != SOLUTION => inside(tree, user),
            _ if node.krate == SOLUTION && !path.global && !is_nested => {
                self.import_crate(tree, item, path, found);
                return;
            }
            _ if path.global
                && tree.crates[user].info.edition == 2015
                && found.head_crate.is_none() =>
            {
                if !is_in_tree || matches!(name, "std" | "core" | "super") {
                    return;
                }
                format!("{}::{name}", inside(tree, user))
            }
            _ => match moved(tree, path, found) {
                Some(new_path) => new_path,
                None => return,
            },
        };
        if tree.source_of(owner).word_before(path.head) == "::" {
            self.edits.insert((node.file, path.head - 1), String::new());
        }
        self.edits.insert((node.file, path.head), new_head);
    }

    /// Links a kept import. Returns whether it stays.
    pub(super) fn relink_import(
        &mut self,
        tree: &ItemTree,
        id: NodeId,
        found: &Resolution,
    ) -> bool {
        let node = &tree.nodes[id];
        let (Some(import), Some(statement)) = (tree.import(id), node.parent) else {
            return false;
        };
        let is_blocked =
            found.meanings.iter().any(|meaning| matches!(meaning, Meaning::Blocked(_)));
        if is_blocked && import.name() == Some(fastout::NAME) {
            self.rewritten.insert(statement);
            self.dropped.insert(id);
            return false;
        }
        let is_narrow = |id| !tree.in_solution(id) && (tree.is_root(id) || tree.is_macro(id));
        self.narrows_reexports |= node.public && !import.is_glob() && found.nodes().any(is_narrow);

        let is_rewritten = moved(tree, &import.path, found).is_some()
            && (import.is_extern_crate || import.binds_own_name());
        if is_rewritten && node.krate == SOLUTION {
            self.rewritten.insert(statement);
            if let Some(Extern::Inlined(other)) = found.head_crate
                && tree.is_root(tree.module_of(id))
                && Some(&*tree.crates[other].module_name) == import.name()
            {
                self.dropped.insert(id);
                return true;
            }
        }
        let is_from_root = tree.crate_of(id).info.edition == 2015 && found.head_crate.is_none();
        let global = import.path.global || is_from_root && import.path.first() != "self";
        let path = RustPath { global, ..import.path.clone() };
        self.relink_head(
            tree,
            PathSite { item: id, owner: id, is_nested: is_rewritten },
            &path,
            found,
        );
        true
    }

    /// Links everything but paths: visibilities, features, and the prelude of a newer edition.
    pub(super) fn relink_part(
        &mut self,
        resolver: &Resolver,
        item: NodeId,
        owner: NodeId,
        part: &References,
    ) {
        let tree = resolver.tree;
        let (info, source) = (&tree.crate_of(item).info, tree.source_of(owner));
        part.crate_visibilities
            .iter()
            .for_each(|&at| self.relink_crate_visibility(tree, item, owner, at));
        for &at in &part.features {
            let is_on = source.string(at + 2).is_some_and(|name| info.features.contains(&name));
            let value = if is_on { cfg::ALWAYS } else { cfg::NEVER };
            self.claim(tree, NodeToken { node: owner, at }, value.into(), !tree.is_macro(item));
            // The `=` and the feature's name go.
            let file = tree.nodes[owner].file;
            self.edits.extend([at + 1, at + 2].map(|at| ((file, at), String::new())));
        }
        for [module, name, method] in
            PRELUDE_2021.iter().filter(|_| tree.edition < 2021 && info.edition >= 2021)
        {
            let mut words = source.visible(part.tokens.clone()).map(|at| source.word(at));
            let mut found = Resolution::default();
            resolver.look_up(LookupSite::of(tree, item), name, &[Namespace::Type], &mut found);
            if words.any(|word| word == *name || word == *method) && !found.is_bound() {
                self.add_use(tree, item, &format!("std::{module}::{name}"));
            }
        }
    }
}

/// The new path of the crate that `path` starts with, if that changes.
fn moved(tree: &ItemTree, path: &RustPath, found: &Resolution) -> Option<String> {
    match found.head_crate.as_ref()? {
        Extern::Inlined(krate) => Some(inside(tree, *krate)),
        Extern::Provided(real) if real != path.first() => Some(format!("::{real}")),
        _ => None,
    }
}
