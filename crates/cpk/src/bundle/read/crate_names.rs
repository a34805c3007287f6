//! The names by which crates and their exported macros are known, before and after bundling.

use super::program::{Extern, Kind, NodeId, Program, SOLUTION};

/// `#[macro_export]` would put a macro beside the solution's own items, so it gives way to a
/// re-export from the library's module.
pub fn note_export(program: &mut Program, krate: usize, id: NodeId) {
    if matches!(program.nodes[id].kind, Kind::Macro)
        && let Some(attribute) = program.attribute(id, "macro_export")
    {
        program.files[program.nodes[id].file].hide_attribute(attribute);
        program.nodes[id].public = true;
        program.crates[krate].exported.push(id);
        program.bind(program.crates[krate].root, &program.nodes[id].name.clone(), id);
    }
}

/// An `extern crate` in a crate's root names that crate for all its modules.
pub fn note_extern_crates(program: &mut Program, krate: usize) {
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
        let real_name = &import.path.segments[0];
        let target = match this.externs.get(real_name) {
            _ if real_name == "self" && krate != SOLUTION => Extern::Inlined(krate),
            Some(target) => target.clone(),
            None if krate == SOLUTION => continue,
            None => Extern::Provided(real_name.clone()),
        };
        if let Some(attribute) = takes_macros {
            if let Extern::Inlined(other) = target {
                this.macro_uses.push(other);
            }
            if krate != SOLUTION || matches!(target, Extern::Inlined(_)) {
                program.files[import.path.file].hide_attribute(attribute);
            }
        }
        this.externs.extend(import.name.map(|name| (name, target)));
    }
}

/// Gives each library a module whose name is free in the solution's root.
pub fn name_modules(program: &mut Program) {
    let root = program.crates[SOLUTION].root;
    for krate in 1..program.crates.len() {
        let is_taken = |name: &String| {
            let is_the_crate =
                |id| program.import(id).is_some_and(|it| it.path.segments == [&**name]);
            let externs = &program.crates[SOLUTION].externs;
            program.named(root, name).iter().any(|&id| !is_the_crate(id))
                || externs.get(name).is_some_and(|it| *it != Extern::Inlined(krate))
                || program.crates[1..krate].iter().any(|other| other.module_name == *name)
        };
        let mut name = program.crates[krate].module_name.clone();
        while is_taken(&name) {
            name += "_crate";
        }
        program.crates[krate].module_name = name;
    }
}
