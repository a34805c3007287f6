//! Follows the references of one kept item, and of the macros that it calls.

use super::reach::Reach;
use super::references::{Mention, References};
use super::resolve::{ANY_NAMESPACE, Namespace, Resolution, Target};
use crate::bundle::read::paths::{Import, Path};
use crate::bundle::read::program::{Kind, NodeId, SOLUTION};
use anyhow::Result;
use std::collections::BTreeSet;
use std::ops::Range;

/// An item with the rules of the macros that it calls. Their paths are looked up where they are
/// called, so all of it shares one scope.
struct Code<'a> {
    module: NodeId,
    /// Each with the macro that it is the rules of, or else the item itself.
    parts: Vec<(NodeId, References<'a>)>,
}

impl Code<'_> {
    fn imports(&self) -> impl Iterator<Item = &Import> {
        self.parts.iter().flat_map(|(_, part)| &part.imports)
    }

    /// The path, and what it may stand for given the `use` statements inside the code.
    fn readings(&self, path: &Path) -> Vec<Path> {
        let mut readings = vec![path.clone()];
        let mut unused: Vec<_> = self.imports().collect();
        let mut next = 0;
        while let Some(path) = readings.get(next).cloned() {
            unused.retain(|import| {
                let is_glob = import.name.is_none();
                let applies =
                    !path.global && (is_glob || import.name.as_ref() == path.segments.first());
                if applies {
                    let mut reading = import.path.clone();
                    reading.segments.extend_from_slice(&path.segments[usize::from(!is_glob)..]);
                    readings.push(reading);
                }
                !applies
            });
            // Inside a module of the code's own, `super` is the module around the code.
            let has_modules = self.parts.iter().any(|(_, part)| !part.modules.is_empty());
            if has_modules && path.segments[0] == "super" && path.segments.len() > 1 {
                readings.push(Path { segments: path.segments[1..].to_vec(), ..path });
            }
            next += 1;
        }
        readings
    }
}

/// Names that a macro may join into paths or method calls.
#[derive(Default)]
struct Loose<'a> {
    names: BTreeSet<&'a str>,
    modules: BTreeSet<NodeId>,
}

impl<'a> Reach<'a> {
    pub fn scan(&mut self, item: NodeId, tokens: Range<usize>) -> Result<()> {
        let code = self.gather(item, tokens);
        let splices = code.parts.iter().any(|(_, part)| part.splices_names);
        let mut loose = Loose::default();
        let mut members = BTreeSet::new();
        let mut opened = Vec::new();
        for (owner, part) in &code.parts {
            for import in &part.imports {
                for found in
                    self.follow_path(&code, *owner, part, &import.path, ANY_NAMESPACE, true)?
                {
                    opened.extend(found.nodes().filter(|_| import.name.is_none()));
                }
            }
            for mention in &part.mentions {
                let namespaces = namespaces(mention, splices);
                let is_module = mention.is_unfinished;
                let found =
                    self.follow_path(&code, *owner, part, &mention.path, namespaces, is_module)?;
                members.extend(found.iter().flat_map(|it| &it.members).map(|it| it.1.clone()));
                if code.parts.iter().any(|(_, it)| it.aliases.contains(&&*mention.path.segments[0]))
                {
                    self.used.anywhere.extend(mention.path.segments[1..].iter().cloned());
                }
                if splices {
                    let nodes = found.iter().flat_map(Resolution::nodes);
                    loose.modules.extend(nodes.filter(|&id| self.program.is_module(id)));
                }
                if let Some(arguments) = &mention.arguments {
                    let is_known = found.iter().any(|it| it.nodes().next().is_some());
                    let is_std =
                        !is_known && is_std_macro(mention.path.segments.last().map_or("", |it| it));
                    if !is_std && (splices || !is_known) {
                        let source = &self.program.files[mention.path.file];
                        loose.names.extend(arguments.clone().filter_map(|at| source.name(at)));
                    }
                }
            }
            loose.names.extend(&part.members);
            self.used.on_traits.extend(
                part.declared
                    .iter()
                    .filter(|&&name| {
                        let node = &self.program.nodes[item];
                        *owner != item
                            || name != node.name
                            || self.program.crate_of(item) == SOLUTION
                    })
                    .map(|&name| name.to_owned()),
            );
            for &at in &part.crate_visibilities {
                self.kept.links.relink_crate_visibility(self.program, item, *owner, at);
            }
        }
        for &name in &loose.names {
            self.used.anywhere.insert(name.to_owned());
            self.used.on_traits.insert(name.to_owned());
            members.insert(name.to_owned());
            for &module in &loose.modules {
                let mut found = Resolution::default();
                self.resolver.look_up(module, name, ANY_NAMESPACE, false, &mut found);
                found.nodes().chain(found.via.iter().copied()).for_each(|id| self.keep(id));
            }
        }
        for module in opened.into_iter().chain([code.module]) {
            self.keep_traits_for(module, &members);
        }
        Ok(())
    }

    /// Collects the item and, transitively, the rules of the macros that it calls.
    fn gather(&self, item: NodeId, tokens: Range<usize>) -> Code<'a> {
        let program = self.program;
        let node = &program.nodes[item];
        let own = References::of(&program.files[node.file], node.file, tokens);
        let mut code = Code { module: node.module, parts: vec![(item, own)] };
        loop {
            let splices = code.parts.iter().any(|(_, part)| part.splices_names);
            let mut called = BTreeSet::new();
            for (owner, part) in &code.parts {
                for mention in part.mentions.iter().filter(|it| splices || it.arguments.is_some()) {
                    for path in code.readings(&mention.path) {
                        let found = self.resolve(code.module, *owner, &path, &[Namespace::Macro]);
                        called.extend(found.nodes());
                    }
                }
            }
            called.retain(|&id| code.parts.iter().all(|&(owner, _)| owner != id));
            if called.is_empty() {
                return code;
            }
            for id in called {
                let rules = &program.nodes[id];
                let part =
                    References::of(&program.files[rules.file], rules.file, rules.tokens.clone());
                code.parts.push((id, part));
            }
        }
    }

    /// Resolves a path in the tokens of `owner`, with the macros that need no import.
    fn resolve(
        &self,
        module: NodeId,
        owner: NodeId,
        path: &Path,
        namespaces: &[Namespace],
    ) -> Resolution {
        let program = self.program;
        let mut found = self.resolver.resolve(module, path, namespaces);
        if namespaces == [Namespace::Macro]
            && found.nodes().next().is_none()
            && let Some(name) = path.as_name()
        {
            let own =
                program.attribute(owner, "local_inner_macros").map(|_| program.crate_of(owner));
            let crates = own.iter().chain(&program.crates[program.crate_of(module)].macro_uses);
            let exported = crates.flat_map(|&krate| &program.crates[krate].exported);
            let named = exported.filter(|&&id| program.nodes[id].name == name);
            found.targets.extend(named.map(|&id| Target::Node(id)));
        }
        found
    }

    fn follow_path(
        &mut self,
        code: &Code,
        owner: NodeId,
        part: &References,
        path: &Path,
        namespaces: &[Namespace],
        is_import: bool,
    ) -> Result<Vec<Resolution>> {
        let mut all = Vec::new();
        let readings = code.readings(path);
        let is_imported_inside =
            code.imports().any(|it| it.name.as_ref() == path.segments.first() && it.path != *path);
        for (position, reading) in readings.iter().enumerate() {
            let mut found = self.resolve(code.module, owner, reading, namespaces);
            if position == 0 && (is_import || reading.segments.len() > 1) {
                let is_nested = part.modules.iter().any(|body| body.contains(&path.head));
                if !is_imported_inside {
                    self.kept.links.relink_head(self.program, code.module, path, &found, is_nested);
                }
            } else if position == 0 && namespaces == [Namespace::Macro] && !is_imported_inside {
                self.kept.links.relink_macro(
                    self.program,
                    self.resolver,
                    code.module,
                    owner,
                    path,
                    &found,
                );
            }
            // A name that a glob does not have is no use of what the glob opens.
            if position > 0 && !is_imported_inside {
                found.targets.retain(|target| !matches!(target, Target::Blocked(_)));
            }
            self.take(code.module, reading, &found, is_import)?;
            all.push(found);
        }
        Ok(all)
    }

    /// Keeps the traits that `module` sees and that have one of `members`, with their imports.
    fn keep_traits_for(&mut self, module: NodeId, members: &BTreeSet<String>) {
        let program = self.program;
        if !self.traits_in_scope.contains_key(&module) {
            let traits = self.find_traits(module);
            self.traits_in_scope.insert(module, traits);
        }
        let has_member = |id: NodeId| match program.nodes[id].kind {
            Kind::Trait => (program.nodes[id].children.iter()).any(|&member| {
                let name = &program.nodes[member].name;
                members.contains(name)
                    || name.is_empty()
                        && program.source_of(member).word(program.keyword(member)) != "type"
            }),
            _ => true,
        };
        let needed = self.traits_in_scope[&module].iter().filter(|(id, _)| has_member(*id));
        let needed: Vec<_> = needed.flat_map(|(id, via)| via.iter().chain([id])).copied().collect();
        needed.into_iter().for_each(|id| self.keep(id));
    }

    /// What `module` sees that is or may be a trait, each with the imports that show it.
    fn find_traits(&self, module: NodeId) -> Vec<(NodeId, Vec<NodeId>)> {
        let program = self.program;
        let closure = self.resolver.glob_closure(module);
        let mut traits = Vec::new();
        for (position, &(scope, sees_private)) in closure.scopes.iter().enumerate() {
            let bound = program.names.get(&scope).into_iter().flatten();
            let bound = bound.filter(|(name, _)| *name != "*").flat_map(|(_, nodes)| nodes);
            let mut bound: Vec<_> =
                bound.filter(|&&id| sees_private || program.nodes[id].public).copied().collect();
            bound.sort_unstable();
            for id in bound {
                let targets = match program.import(id) {
                    Some(_) => self.resolver.follow(id, &[Namespace::Type]).targets,
                    None => vec![Target::Node(id)],
                };
                for target in targets {
                    let found = match target {
                        Target::Node(target) if self.may_be_trait(target) => target,
                        Target::Foreign | Target::Unknown
                            if program
                                .import(id)
                                .is_some_and(|it| may_be_foreign_trait(&it.path)) =>
                        {
                            id
                        }
                        _ => continue,
                    };
                    traits.push((found, [closure.routes_to(position), vec![id]].concat()));
                }
            }
        }
        for (glob, position, _) in closure.unknown.iter().filter(|it| it.2 == Target::Unknown) {
            traits.push((*glob, closure.routes_to(*position)));
        }
        traits
    }

    fn may_be_trait(&self, id: NodeId) -> bool {
        match &self.program.nodes[id].kind {
            Kind::Opaque(outline) => outline.defines_traits,
            kind => matches!(kind, Kind::Trait),
        }
    }
}

fn namespaces(mention: &Mention, splices: bool) -> &'static [Namespace] {
    match mention.arguments {
        Some(_) => &[Namespace::Macro],
        None if splices => ANY_NAMESPACE,
        None => &[Namespace::Type, Namespace::Value],
    }
}

/// An import of a trait is needed although its name never comes up, so only imports that surely
/// are none can go.
#[rustfmt::skip]
fn may_be_foreign_trait(path: &Path) -> bool {
    let segments: Vec<_> = path.segments.iter().map(String::as_str).collect();
    let is_no_trait = matches!(segments[..], ["std" | "core" | "alloc", module, .., name]
        if matches!(module, "arch" | "boxed" | "cell" | "collections" | "marker" | "mem" | "num"
            | "ptr" | "rc" | "sync" | "time" | "vec")
        || matches!(name, "Bound" | "BufReader" | "BufWriter" | "Formatter" | "Infallible"
            | "Ordering" | "Peekable" | "Range" | "RangeInclusive" | "Reverse" | "Stdin"
            | "StdinLock" | "Stdout" | "StdoutLock"));
    !is_no_trait && segments.last().is_some_and(|name| name.starts_with(char::is_uppercase))
}

/// Macros of `std` whose arguments are ordinary code.
#[rustfmt::skip]
fn is_std_macro(name: &str) -> bool {
    matches!(name.trim_start_matches("debug_"), "assert" | "assert_eq" | "assert_ne" | "cfg"
        | "compile_error" | "concat" | "dbg" | "eprint" | "eprintln" | "format" | "format_args"
        | "matches" | "panic" | "print" | "println" | "stringify" | "thread_local" | "todo"
        | "unimplemented" | "unreachable" | "vec" | "write" | "writeln")
}
