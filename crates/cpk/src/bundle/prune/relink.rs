//! The changes that keep paths working once each library is a module of the solution's crate.
//!
//! A library's paths are rewritten in place. The solution's stay as written: its modules get a
//! `use` line for each crate that they name.

use super::resolve::{Resolution, Resolver, Target};
use crate::bundle::read::fastout;
use crate::bundle::read::paths::{DOLLAR_CRATE, Path};
use crate::bundle::read::program::{Extern, Kind, NodeId, Program, SOLUTION};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

#[derive(Default)]
pub struct Links {
    /// Replacement texts, by file and token.
    pub edits: HashMap<(usize, usize), String>,
    /// The `use` lines to add to each module of the solution.
    pub added_uses: BTreeMap<NodeId, BTreeSet<String>>,
    /// The solution's `use` statements that cannot stay as written.
    pub rewritten: HashSet<NodeId>,
    /// Imports that must go.
    pub dropped: HashSet<NodeId>,
    /// Whether a `pub use` names a macro or a crate. Those are no longer public, so from then on
    /// a re-export can only be `pub(crate)`.
    pub narrows_reexports: bool,
}

impl Links {
    /// Links the first segment of a path, looked up in `module`, if it names a crate.
    pub fn relink_head(
        &mut self,
        program: &Program,
        module: NodeId,
        path: &Path,
        found: &Resolution,
        is_nested: bool,
    ) {
        let (name, at) = (path.segments[0].as_str(), (path.file, path.head));
        let (user, author) = (program.crate_of(module), program.files[path.file].krate);
        let source = &program.files[path.file];
        let inside = |krate: usize| match krate {
            SOLUTION => "crate".to_owned(),
            _ => format!("crate::{}", program.crates[krate].module_name),
        };
        let new_head = match &found.head_crate {
            _ if name == DOLLAR_CRATE => inside(author),
            // A macro's plain `crate` is its caller's. The solution's claim comes first.
            _ if name == "crate" && user != SOLUTION && self.edits.contains_key(&at) => return,
            _ if name == "crate" || name == "self" && path.global && user != SOLUTION => {
                inside(user)
            }
            Some(Extern::Inlined(krate)) => inside(*krate),
            Some(Extern::Provided(real)) if real != name => format!("::{real}"),
            None if path.global
                && program.crates[user].unit.edition == 2015
                && !found.via.is_empty() =>
            {
                format!("{}::{name}", inside(user))
            }
            _ => return,
        };
        if author == SOLUTION && found.head_crate.is_some() && !path.global && !is_nested {
            let is_same_name = new_head.rsplit("::").next() == Some(name);
            let rename = if is_same_name { String::new() } else { format!(" as {name}") };
            if !(is_same_name && program.is_root(module)) {
                let line = format!("use {new_head}{rename};");
                self.added_uses.entry(module).or_default().insert(line);
            }
            return;
        }
        if source.word_before(path.head) == "::" {
            self.edits.insert((path.file, path.head - 1), String::new());
        }
        self.edits.insert(at, new_head);
    }

    /// Links a kept import. Returns whether it stays.
    pub fn relink_import(&mut self, program: &Program, id: NodeId, found: &Resolution) -> bool {
        let Some(import) = program.import(id) else { return false };
        let (node, path) = (&program.nodes[id], &import.path);
        let krate = program.crate_of(id);
        let is_blocked = found.targets.iter().any(|target| matches!(target, Target::Blocked(_)));
        if is_blocked && node.name == fastout::NAME {
            self.rewritten.insert(node.parent);
            self.dropped.insert(id);
            return false;
        }
        let is_narrow = |id: NodeId| {
            program.crate_of(id) != SOLUTION
                && (program.is_root(id) || matches!(program.nodes[id].kind, Kind::Macro))
        };
        self.narrows_reexports |=
            node.public && import.name.is_some() && found.nodes().any(is_narrow);

        let is_extern = program.source_of(id).word(program.keyword(node.parent)) == "extern";
        let binds_own_name =
            path.segments.len() == 1 && import.name.as_ref() == path.segments.first();
        let moves = match &found.head_crate {
            Some(Extern::Provided(real)) => *real != path.segments[0],
            other => other.is_some(),
        };
        let is_rewritten = moves && (is_extern || binds_own_name);
        if is_rewritten && krate == SOLUTION {
            self.rewritten.insert(node.parent);
            if let Some(Extern::Inlined(other)) = found.head_crate
                && program.is_root(node.module)
                && program.crates[other].module_name == node.name
            {
                self.dropped.insert(id);
                return true;
            }
        }
        let is_from_root = program.crates[krate].unit.edition == 2015 && found.head_crate.is_none();
        let path = Path {
            global: path.global || is_from_root && path.segments[0] != "self",
            ..path.clone()
        };
        self.relink_head(program, node.module, &path, found, is_rewritten);
        true
    }

    /// Links a call such as `name!(..)` in the tokens of `owner`, looked up in `module`.
    pub fn relink_macro(
        &mut self,
        program: &Program,
        resolver: &Resolver,
        module: NodeId,
        owner: NodeId,
        path: &Path,
        found: &Resolution,
    ) {
        let name = &path.segments[0];
        if resolver.textual_macros(module, name).next().is_some() {
            return;
        }
        let (user, author) = (program.crate_of(module), program.crate_of(owner));
        let exporter = found.nodes().next().map(|id| program.crate_of(id));
        let new_name = match exporter {
            // It came by `#[macro_use] extern crate` or `local_inner_macros`.
            Some(exporter) if found.via.is_empty() && exporter != SOLUTION => {
                format!("crate::{}::{name}", program.crates[exporter].module_name)
            }
            // The solution's macros and the library's exported ones now precede all its code.
            _ if user != SOLUTION
                && owner_is_local(program, owner)
                && precedes(program, user, name) =>
            {
                format!("{}::{name}", if found.via.is_empty() { "::std" } else { "self" })
            }
            _ => return,
        };
        if author == SOLUTION {
            self.added_uses.entry(module).or_default().insert(format!("use {new_name};"));
        } else {
            self.edits.insert((path.file, path.head), new_name);
        }
    }

    /// Narrows the `crate` of a `pub(crate)`, which would now show the item to the solution and
    /// could so take a method call away from a trait. `item` holds or calls `owner`.
    pub fn relink_crate_visibility(
        &mut self,
        program: &Program,
        item: NodeId,
        owner: NodeId,
        at: usize,
    ) {
        let (krate, node) = (program.crate_of(item), &program.nodes[owner]);
        let root = program.crates[krate].root;
        let is_in_place = !matches!(node.kind, Kind::Macro | Kind::Opaque(_));
        if krate == SOLUTION {
            self.edits.insert((node.file, at), "crate".into());
        } else {
            self.edits.entry((node.file, at)).or_insert_with(|| {
                if is_in_place && node.module != root && program.nodes[node.module].module == root {
                    "super".into()
                } else {
                    format!("in crate::{}", program.crates[krate].module_name)
                }
            });
        }
    }

    /// Links the visibility of a module or of a `use` statement.
    pub fn relink_visibility(&mut self, program: &Program, id: NodeId) {
        let (node, source) = (&program.nodes[id], program.source_of(id));
        let krate = program.crate_of(id);
        let crate_at =
            (node.tokens.start..program.keyword(id)).rfind(|&at| source.word(at) == "crate");
        match crate_at.filter(|_| krate != SOLUTION) {
            Some(at) if source.word_before(at) == "in" => {
                self.edits.insert(
                    (node.file, at),
                    format!("crate::{}", program.crates[krate].module_name),
                );
            }
            Some(at) if source.word_before(at) == "(" => {
                self.relink_crate_visibility(program, id, id, at)
            }
            _ => {}
        }
    }
}

/// Whether the tokens of `owner` only ever expand inside its own crate.
fn owner_is_local(program: &Program, owner: NodeId) -> bool {
    !program.crates[program.crate_of(owner)].exported.contains(&owner)
}

/// Whether the bundle defines a macro of this name above the code of `krate`.
fn precedes(program: &Program, krate: usize, name: &str) -> bool {
    program.macros.get(name).into_iter().flatten().any(|id| {
        matches!(program.nodes[*id].kind, Kind::Macro)
            && (program.crate_of(*id) == SOLUTION || program.crates[krate].exported.contains(id))
    })
}
