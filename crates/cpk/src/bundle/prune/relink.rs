//! The changes that keep paths working once each library is a module of the solution's crate.
//!
//! A library's paths are rewritten in place. The solution's stay as written: its modules get a
//! `use` line for each crate that they name.
//!
//! Throughout, `item` is the kept item, and `owner` the node whose tokens are linked: the item, or
//! a macro that it calls.

use super::references::{References, is_std_macro};
use super::resolve::{Namespace, Resolution, Resolver, Step, Target};
use crate::bundle::Unfit;
use crate::bundle::read::program::{CrateId, Extern, FileId, Kind, NodeId, Program, SOLUTION};
use crate::bundle::read::{cfg, fastout};
use crate::syntax::{DOLLAR_CRATE, Path};
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// What edition 2021 added to the prelude: a trait's module, its name, and its method.
const PRELUDE_2021: [[&str; 3]; 3] = [
    ["convert", "TryFrom", "try_from"],
    ["convert", "TryInto", "try_into"],
    ["iter", "FromIterator", "from_iter"],
];

#[derive(Default)]
pub struct Links {
    /// Replacement texts, by file and token.
    pub edits: HashMap<(FileId, usize), String>,
    /// The `use` lines to add to each module.
    pub added_uses: BTreeMap<NodeId, BTreeSet<String>>,
    /// The solution's `use` statements that cannot stay as written.
    pub rewritten: HashSet<NodeId>,
    /// Imports that must go.
    pub dropped: HashSet<NodeId>,
    /// Whether a `pub use` names a macro or a crate. Those are no longer public, so from then on
    /// a re-export can only be `pub(crate)`.
    pub narrows_reexports: bool,
    /// The tokens of macros whose meaning depends on the caller, once one has called.
    claimed: HashSet<(FileId, usize)>,
    /// Such a token that two callers need with different meanings.
    clash: Option<(NodeId, usize)>,
}

/// The path of a crate in the bundle.
fn inside(program: &Program, krate: CrateId) -> String {
    match krate == SOLUTION {
        true => "crate".to_owned(),
        false => format!("crate::{}", program.crates[krate].module_name),
    }
}

impl Links {
    /// Fails if no text of some macro serves all its callers.
    pub fn check(&self, program: &Program) -> Result<()> {
        let Some((owner, at)) = self.clash else { return Ok(()) };
        bail!(Unfit(format!(
            "{}: `{}` in this macro means one thing in one crate and another in the next, and a \
             bundle has only one copy of it; spell out what it means, as with `$crate::`",
            program.place(owner, at),
            program.source_of(owner).word(at)
        )))
    }

    /// Sets a token whose meaning depends on the caller. Unless `is_used`, any caller overrules it.
    fn claim(
        &mut self,
        program: &Program,
        (owner, at): (NodeId, usize),
        text: String,
        is_used: bool,
    ) {
        let token = (program.nodes[owner].file, at);
        if !self.claimed.contains(&token) {
            self.edits.insert(token, text);
            self.claimed.extend(is_used.then_some(token));
        } else if is_used && self.edits.get(&token) != Some(&text) {
            self.clash = Some((owner, at));
        }
    }

    fn add_use(&mut self, program: &Program, item: NodeId, path: &str) {
        // The call that made the item gets the line, from its own tokens.
        if program.nodes[item].made_by.is_none() {
            self.added_uses
                .entry(program.module_of(item))
                .or_default()
                .insert(format!("use {path};"));
        }
    }

    /// If `path` starts with a crate that moves, brings that name into the item's module.
    /// Returns whether it does.
    pub fn import_crate(
        &mut self,
        program: &Program,
        item: NodeId,
        path: &Path,
        found: &Resolution,
    ) -> bool {
        let (name, Some(new_path)) = (path.first(), moved(program, path, found)) else {
            return false;
        };
        let is_same_name = new_path.rsplit("::").next() == Some(name);
        if !is_same_name {
            self.add_use(program, item, &format!("{new_path} as {name}"));
        } else if program.module_of(item) != program.crates[SOLUTION].root {
            self.add_use(program, item, &new_path);
        }
        true
    }

    /// Links the first segment of a path, if it names a crate. `is_nested` says that a `use` in the
    /// item's module would not reach it.
    pub fn relink_head(
        &mut self,
        program: &Program,
        item: NodeId,
        owner: NodeId,
        path: &Path,
        found: &Resolution,
        is_nested: bool,
    ) {
        let (name, user, node) = (path.first(), program.nodes[item].krate, &program.nodes[owner]);
        let is_in_program = found.via.iter().any(|it| matches!(it, Step::Route(..)));
        let new_head = match name {
            DOLLAR_CRATE => inside(program, node.krate),
            // A macro's plain `crate` is its caller's.
            "crate" => {
                let is_used = is_in_program && !program.is_macro(item);
                return self.claim(program, (owner, path.head), inside(program, user), is_used);
            }
            "self" if path.global && user != SOLUTION => inside(program, user),
            _ if node.krate == SOLUTION && !path.global && !is_nested => {
                self.import_crate(program, item, path, found);
                return;
            }
            _ if path.global
                && program.crates[user].unit.edition == 2015
                && found.head_crate.is_none() =>
            {
                if !is_in_program || matches!(name, "std" | "core" | "super") {
                    return;
                }
                format!("{}::{name}", inside(program, user))
            }
            _ => match moved(program, path, found) {
                Some(new_path) => new_path,
                None => return,
            },
        };
        if program.source_of(owner).word_before(path.head) == "::" {
            self.edits.insert((node.file, path.head - 1), String::new());
        }
        self.edits.insert((node.file, path.head), new_head);
    }

    /// Links a kept import. Returns whether it stays.
    pub fn relink_import(&mut self, program: &Program, id: NodeId, found: &Resolution) -> bool {
        let node = &program.nodes[id];
        let (Some(import), Some(statement)) = (program.import(id), node.parent) else {
            return false;
        };
        let is_blocked = found.targets.iter().any(|target| matches!(target, Target::Blocked(_)));
        if is_blocked && import.name() == Some(fastout::NAME) {
            self.rewritten.insert(statement);
            self.dropped.insert(id);
            return false;
        }
        let is_narrow =
            |id| !program.in_solution(id) && (program.is_root(id) || program.is_macro(id));
        self.narrows_reexports |= node.public && !import.is_glob() && found.nodes().any(is_narrow);

        let is_extern = program.source_of(id).word(program.keyword(id)) == "extern";
        let is_rewritten =
            moved(program, &import.path, found).is_some() && (is_extern || import.binds_own_name());
        if is_rewritten && node.krate == SOLUTION {
            self.rewritten.insert(statement);
            if let Some(Extern::Inlined(other)) = found.head_crate
                && program.is_root(program.module_of(id))
                && Some(&*program.crates[other].module_name) == import.name()
            {
                self.dropped.insert(id);
                return true;
            }
        }
        let is_from_root = program.crate_of(id).unit.edition == 2015 && found.head_crate.is_none();
        let global = import.path.global || is_from_root && import.path.first() != "self";
        self.relink_head(
            program,
            id,
            id,
            &Path { global, ..import.path.clone() },
            found,
            is_rewritten,
        );
        true
    }

    /// Links a call such as `name!(..)`.
    pub fn relink_macro(
        &mut self,
        program: &Program,
        item: NodeId,
        owner: NodeId,
        path: &Path,
        found: &Resolution,
    ) {
        let (name, spot) = (path.first(), (owner, path.head));
        let is_imported = found.via.iter().any(|it| matches!(it, Step::Route(..)));
        let is_textual = program.macros_above(item, name).next().is_some();
        // The solution's macros now stand above the code of every library.
        let is_solutions = program.macros_named(name).any(|id| program.in_solution(id));
        let is_local_inner = program.attribute(owner, "local_inner_macros").is_some();
        let exported = found.nodes().find(|&id| {
            program.is_exported_macro(id)
                && !program.in_solution(id)
                && (!is_local_inner || program.nodes[id].krate == program.nodes[owner].krate)
        });
        let provided = program.crate_of(item).macro_uses.iter().find_map(|it| match it {
            Extern::Provided(krate) if !matches!(&**krate, "std" | "core" | "alloc") => Some(krate),
            _ => None,
        });
        let home = match exported.map(|id| inside(program, program.nodes[id].krate)) {
            Some(home) if is_local_inner || !is_textual && !is_imported => home,
            _ if is_textual || program.in_solution(item) => {
                if is_solutions && !program.in_solution(owner) && program.in_solution(item) {
                    self.claim(program, spot, name.into(), true);
                }
                return;
            }
            // It may no longer be found, or be found twice, by its bare name.
            Some(home) if is_solutions || is_std_macro(name) => home,
            None if is_imported && is_solutions => "self".into(),
            None if !is_imported => match provided.filter(|_| !is_std_macro(name)) {
                Some(krate) => format!("::{krate}"),
                None if is_solutions => "::std".into(),
                None => return,
            },
            _ => return,
        };
        if program.in_solution(owner) {
            self.add_use(program, item, &format!("{home}::{name}"));
        } else {
            self.claim(program, spot, format!("{home}::{name}"), !program.is_macro(item));
        }
    }

    /// Links what is no path: visibilities, features, and the prelude of a newer edition.
    pub fn relink_part(
        &mut self,
        resolver: &Resolver,
        item: NodeId,
        owner: NodeId,
        part: &References,
    ) {
        let program = resolver.program;
        let (unit, source) = (&program.crate_of(item).unit, program.source_of(owner));
        part.crate_visibilities
            .iter()
            .for_each(|&at| self.relink_crate_visibility(program, item, owner, at));
        for &at in &part.features {
            let is_on = source.string(at + 2).is_some_and(|name| unit.features.contains(&name));
            let value = if is_on { cfg::ALWAYS } else { cfg::NEVER };
            self.claim(program, (owner, at), value.into(), !program.is_macro(item));
            self.edits.extend(
                [1, 2].map(|later| ((program.nodes[owner].file, at + later), String::new())),
            );
        }
        for [module, name, method] in
            PRELUDE_2021.iter().filter(|_| program.edition < 2021 && unit.edition >= 2021)
        {
            let mut words = source.visible(part.tokens.clone()).map(|at| source.word(at));
            let path = Path { head: 0, global: false, segments: vec![name.to_string()] };
            let found = resolver.resolve_at(item, &path, &[Namespace::Type]);
            if words.any(|word| word == *name || word == *method)
                && !found.via.iter().any(|it| matches!(it, Step::Route(..)))
            {
                self.add_use(program, item, &format!("std::{module}::{name}"));
            }
        }
    }

    /// Narrows the `crate` of a `pub(crate)`, which would now show the item to the solution and
    /// could so take a method call away from a trait.
    fn relink_crate_visibility(
        &mut self,
        program: &Program,
        item: NodeId,
        owner: NodeId,
        at: usize,
    ) {
        let (node, root) = (&program.nodes[owner], program.crate_of(item).root);
        let module = program.module_of(owner);
        let is_in_place = !matches!(node.kind, Kind::Macro(_) | Kind::Call(_));
        let text = if program.in_solution(item) {
            "crate".into()
        } else if is_in_place && module != root && program.module_of(module) == root {
            "super".into()
        } else {
            format!("in {}", inside(program, program.nodes[item].krate))
        };
        // A macro that several crates call takes the visibility that serves them all.
        let edit = self.edits.entry((node.file, at)).or_insert(text.clone());
        if *edit != text {
            *edit = "crate".into();
        }
    }

    /// Links the visibility of a module or of a `use` statement.
    pub fn relink_visibility(&mut self, program: &Program, id: NodeId) {
        let (node, source) = (&program.nodes[id], program.source_of(id));
        let crate_at =
            (node.tokens.start..program.keyword(id)).rfind(|&at| source.word(at) == "crate");
        match crate_at.filter(|_| node.krate != SOLUTION && !program.is_root(id)) {
            Some(at) if source.word_before(at) == "in" => {
                self.edits.insert((node.file, at), inside(program, node.krate));
            }
            Some(at) if source.word_before(at) == "(" => {
                self.relink_crate_visibility(program, id, id, at)
            }
            _ => {}
        }
    }
}

/// The new path of the crate that `path` starts with, if that changes.
fn moved(program: &Program, path: &Path, found: &Resolution) -> Option<String> {
    match found.head_crate.as_ref()? {
        Extern::Inlined(krate) => Some(inside(program, *krate)),
        Extern::Provided(real) if real != path.first() => Some(format!("::{real}")),
        _ => None,
    }
}
