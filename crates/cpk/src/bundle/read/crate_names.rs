//! The names by which crates are known, before and after bundling.

use super::program::{CrateId, Extern, Program, SOLUTION};
use crate::syntax::CrateNames;

/// An `extern crate` in a crate's root names that crate for all its modules.
pub fn note_extern_crates(program: &mut Program, krate: CrateId) {
    if krate != SOLUTION {
        program.crates[krate].externs.insert("alloc".into(), Extern::Provided("std".into()));
    }
    for statement in program.nodes[program.crates[krate].root].children.clone() {
        let Some(&leaf) = program.nodes[statement].children.first() else { continue };
        let Some(import) = program.import(leaf).cloned() else { continue };
        if program.source_of(statement).word(program.keyword(statement)) != "extern" {
            continue;
        }
        let takes_macros = program.attribute(statement, "macro_use");
        let this = &mut program.crates[krate];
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
                program.files[program.nodes[statement].file].hide_attribute(attribute);
            }
        }
        this.externs.extend(import.name().map(|name| (name.to_owned(), target)));
    }
}

/// Gives each library a module whose name is free in the solution's root.
pub fn name_modules(program: &mut Program, solution: &[CrateNames]) {
    let root = program.crates[SOLUTION].root;
    let libraries: Vec<_> =
        program.crates.iter().map(|it| it.0).filter(|&it| it != SOLUTION).collect();
    for (done, &krate) in libraries.iter().enumerate() {
        let is_taken = |name: &String| {
            let is_the_crate = |id| program.import(id).is_some_and(|it| it.binds_own_name());
            let externs = &program.crates[SOLUTION].externs;
            // The solution may have the name from a glob, which the module would hide.
            let has_globs = solution.iter().flat_map(|file| &file.imports).any(|it| it.is_glob());
            let is_in_a_library = |name| {
                let mut bound = program.names.get(name).into_iter().flatten().flat_map(|it| it.1);
                bound.any(|&id| program.is_module(id) && program.nodes[id].public)
            };
            program.named(root, name).iter().any(|&id| !is_the_crate(id))
                || match externs.get(name) {
                    Some(other) => {
                        *other != Extern::Inlined(krate) || has_globs && is_in_a_library(name)
                    }
                    None => solution.iter().any(|file| file.may_name(name)),
                }
                || libraries[..done].iter().any(|&other| program.crates[other].module_name == *name)
        };
        let mut name = program.crates[krate].module_name.clone();
        while is_taken(&name) {
            name += "_crate";
        }
        program.crates[krate].module_name = name;
    }
}
