//! The names by which crates are known, before and after bundling.

use crate::bundle::tree::{CrateId, Extern, ItemTree, SOLUTION};
use crate::syntax::CrateNames;
use std::collections::HashSet;

/// An `extern crate` in a crate's root names that crate for all its modules.
pub(super) fn note_extern_crates(tree: &mut ItemTree, krate: CrateId) {
    if krate != SOLUTION {
        tree.crates[krate].externs.insert("alloc".into(), Extern::Provided("std".into()));
    }
    for statement in tree.nodes[tree.crates[krate].root].children.clone() {
        let Some(&leaf) = tree.nodes[statement].children.first() else { continue };
        let import = tree.import(leaf).filter(|it| it.is_extern_crate);
        let Some(import) = import.cloned() else { continue };
        let takes_macros = tree.attribute(statement, "macro_use");
        let this = &mut tree.crates[krate];
        let real_name = import.path.first();
        let target = match this.externs.get(real_name) {
            _ if real_name == "self" && krate != SOLUTION => Extern::Inlined(krate),
            Some(target) => target.clone(),
            None if krate == SOLUTION => continue,
            None => Extern::Provided(real_name.into()),
        };
        if let Some(attribute) = takes_macros {
            this.macro_uses.push(target.clone());
            if krate != SOLUTION || matches!(target, Extern::Inlined(_)) {
                tree.files[tree.nodes[statement].file].hide_attribute(attribute);
            }
        }
        this.externs.extend(import.name().map(|name| (name.to_owned(), target)));
    }
}

/// Gives each library a module whose name is free in the solution's root.
pub(super) fn name_modules(tree: &mut ItemTree, solution: &[CrateNames]) {
    let libraries: Vec<_> =
        tree.crates.iter().map(|(id, _)| id).filter(|&id| id != SOLUTION).collect();
    let mut given = HashSet::new();
    for krate in libraries {
        let mut name = tree.crates[krate].module_name.clone();
        while given.contains(&name) || means_something_else(tree, solution, &name, krate) {
            name += "_crate";
        }
        given.insert(name.clone());
        tree.crates[krate].module_name = name;
    }
}

/// Whether the solution's root may use `name` for anything but `krate`.
fn means_something_else(
    tree: &ItemTree,
    solution: &[CrateNames],
    name: &str,
    krate: CrateId,
) -> bool {
    let this = &tree.crates[SOLUTION];
    // A glob may bring in a library's module of that name, which the crate's module would hide.
    let may_come_from_glob = || {
        solution.iter().flat_map(|file| &file.imports).any(|it| it.is_glob())
            && tree.named_anywhere(name).any(|id| tree.is_module(id) && tree.nodes[id].public)
    };
    tree.named(this.root, name).iter().any(|&id| !tree.binds_own_name(id))
        || match this.externs.get(name) {
            Some(other) => *other != Extern::Inlined(krate) || may_come_from_glob(),
            None => solution.iter().any(|file| file.may_name(name)),
        }
}
