//! Path resolution through modules, re-exports and globs. Where rustc would pick one meaning by
//! rules that need more than the source, such as a `cfg`, this gives all of them.

use crate::bundle::read::expansion::is_built_in;
use crate::bundle::read::paths::{DOLLAR_CRATE, Path};
use crate::bundle::read::program::{Extern, Kind, NodeId, Obstacle, Program};
use std::cell::RefCell;
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Namespace {
    Type,
    Value,
    Macro,
}

pub const ANY_NAMESPACE: &[Namespace] = &[Namespace::Type, Namespace::Value, Namespace::Macro];

#[derive(Clone, PartialEq)]
pub enum Target {
    Node(NodeId),
    /// Something of `std`, or of a crate that the judge has.
    Foreign,
    /// A local variable, a generic parameter, or anything else that only rustc can place.
    Unknown,
    /// Something of a crate that cannot be inlined.
    Blocked(Obstacle),
}

#[derive(Default)]
pub struct Resolution {
    pub targets: Vec<Target>,
    /// The imports, modules and types on the way.
    pub via: Vec<NodeId>,
    /// Associated items on the way, each with what it belongs to.
    pub members: Vec<(Target, String)>,
    /// The crate that the first segment names, if it does.
    pub head_crate: Option<Extern>,
}

impl Resolution {
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.targets.iter().filter_map(|target| match target {
            Target::Node(id) => Some(*id),
            _ => None,
        })
    }

    fn add(&mut self, target: Target) {
        if !self.targets.contains(&target) {
            self.targets.push(target);
        }
    }
}

pub struct Resolver<'a> {
    pub program: &'a Program,
    pub glob_targets: HashMap<NodeId, Vec<Target>>,
    /// The imports being resolved, which cannot lead through themselves.
    active: RefCell<Vec<NodeId>>,
}

impl<'a> Resolver<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut resolver =
            Self { program, glob_targets: HashMap::new(), active: RefCell::default() };
        let is_glob = |&id: &NodeId| program.import(id).is_some_and(|it| it.name.is_none());
        let globs: Vec<_> = (0..program.nodes.len()).filter(is_glob).collect();
        // One glob's path may lead through another, so each round can settle more.
        for _ in 0..=globs.len() {
            let mut changed = false;
            for &glob in &globs {
                let targets = resolver.follow(glob, &[Namespace::Type]).targets;
                changed |= resolver.glob_targets.insert(glob, targets.clone()) != Some(targets);
            }
            if !changed {
                break;
            }
        }
        resolver
    }

    /// Resolves the path of an import.
    pub fn follow(&self, import: NodeId, namespaces: &[Namespace]) -> Resolution {
        let program = self.program;
        let Some(leaf) = program.import(import).filter(|_| !self.active.borrow().contains(&import))
        else {
            return Resolution::default();
        };
        self.active.borrow_mut().push(import);
        let mut module = program.nodes[import].module;
        let this = &program.crates[program.crate_of(import)];
        // In edition 2015, imports start from the crate's root.
        if this.unit.edition == 2015 && !matches!(&*leaf.path.segments[0], "self" | "super") {
            module = this.root;
        }
        let resolution = self.resolve(module, &leaf.path, namespaces);
        self.active.borrow_mut().pop();
        resolution
    }

    /// Resolves `path` as written in `module`; `namespaces` are those of its last segment.
    pub fn resolve(&self, module: NodeId, path: &Path, namespaces: &[Namespace]) -> Resolution {
        let program = self.program;
        let last = path.segments.len() - 1;
        let namespaces_at = |at| if at == last { namespaces } else { &[Namespace::Type] };
        let mut found = self.resolve_head(module, path, namespaces_at(0));
        for (at, segment) in path.segments.iter().enumerate().skip(1) {
            for target in std::mem::take(&mut found.targets) {
                match target {
                    Target::Node(id) if segment == "super" => {
                        found.add(Target::Node(program.nodes[id].module));
                    }
                    Target::Node(id) if program.is_module(id) => {
                        found.via.push(id);
                        self.look_up(id, segment, namespaces_at(at), true, &mut found);
                    }
                    Target::Blocked(_) => found.add(target),
                    _ => {
                        if let Target::Node(id) = target {
                            found.via.push(id);
                        }
                        found.add(if target == Target::Foreign {
                            target.clone()
                        } else {
                            Target::Unknown
                        });
                        found.members.push((target, segment.clone()));
                    }
                }
            }
        }
        found
    }

    fn resolve_head(&self, module: NodeId, path: &Path, namespaces: &[Namespace]) -> Resolution {
        let program = self.program;
        let this = &program.crates[program.crate_of(module)];
        let name = path.segments[0].as_str();
        let mut found = Resolution::default();
        let start = match name {
            DOLLAR_CRATE => Some(program.crates[program.files[path.file].krate].root),
            "crate" => Some(this.root),
            "self" if path.global => Some(this.root),
            "self" => Some(module),
            "super" => Some(program.nodes[module].module),
            _ => None,
        };
        if let Some(start) = start {
            found.add(Target::Node(start));
            return found;
        }
        let is_crate = this.externs.contains_key(name) || matches!(name, "std" | "core" | "alloc");
        let mut is_settled = false;
        if !path.global {
            if namespaces.contains(&Namespace::Macro) {
                self.textual_macros(module, name).for_each(|id| found.add(Target::Node(id)));
            }
            is_settled = self.look_up(module, name, namespaces, false, &mut found);
        } else if this.unit.edition == 2015 && !is_crate {
            is_settled = self.look_up(this.root, name, namespaces, false, &mut found);
        }
        if is_crate && !is_settled && namespaces.contains(&Namespace::Type) {
            found.head_crate = this.externs.get(name).cloned();
            found.targets.retain(|target| *target != Target::Unknown);
            found.add(match &found.head_crate {
                Some(Extern::Inlined(krate)) => Target::Node(program.crates[*krate].root),
                Some(Extern::Blocked(obstacle)) => Target::Blocked(obstacle.clone()),
                _ => Target::Foreign,
            });
        } else if found.targets.is_empty() {
            found.add(if is_built_in(name) { Target::Foreign } else { Target::Unknown });
        }
        found
    }

    /// The `macro_rules!` of this name that `module` sees without an import.
    pub fn textual_macros(&self, module: NodeId, name: &str) -> impl Iterator<Item = NodeId> {
        let program = self.program;
        program.macros.get(name).into_iter().flatten().copied().filter(move |&id| {
            let mut scopes = program.ancestors(program.nodes[id].module);
            let widest = scopes.find(|&scope| !self.passes_macros_up(scope));
            widest.is_some_and(|widest| program.is_within(module, widest))
        })
    }

    fn passes_macros_up(&self, module: NodeId) -> bool {
        let Kind::Module { file, body } = &self.program.nodes[module].kind else { return false };
        let source = &self.program.files[*file];
        let is_inner_macro_use = |at| source.word(at) == "macro_use" && source.word(at - 2) == "!";
        self.program.attribute(module, "macro_use").is_some()
            || source.attributes(body.start).any(|inside| is_inner_macro_use(inside.start))
    }

    /// Adds what `name` means in `module`. Returns whether it surely names a module or a type.
    pub fn look_up(
        &self,
        module: NodeId,
        name: &str,
        namespaces: &[Namespace],
        is_qualified: bool,
        found: &mut Resolution,
    ) -> bool {
        let program = self.program;
        let closure = self.glob_closure(module);
        let mut open = namespaces.to_vec();
        let (mut any_hit, mut is_settled) = (false, false);
        for (position, &(scope, sees_private)) in closure.scopes.iter().enumerate() {
            let mut shadowed = Vec::new();
            for &id in program.named(scope, name) {
                let node = &program.nodes[id];
                if !(node.public || sees_private) {
                    continue;
                }
                for &namespace in &open {
                    let targets = self.meanings(scope, id, namespace);
                    if targets.is_empty() {
                        continue;
                    }
                    any_hit = true;
                    let is_guess = matches!(node.kind, Kind::Opaque(_));
                    is_settled |= namespace == Namespace::Type && !is_guess;
                    if matches!(node.kind, Kind::Import(_)) {
                        found.via.push(id);
                    } else if position == 0 && !is_guess && program.attribute(id, "cfg").is_none() {
                        shadowed.push(namespace);
                    }
                    targets.into_iter().for_each(|target| found.add(target));
                    found.via.extend(closure.routes_to(position));
                }
            }
            open.retain(|namespace| !shadowed.contains(namespace));
        }
        let is_bound = || closure.scopes.iter().any(|it| !program.named(it.0, name).is_empty());
        for (glob, position, target) in closure.unknown.iter().filter(|_| !any_hit) {
            if *target == Target::Unknown || is_qualified && !is_bound() {
                found.via.push(*glob);
                found.via.extend(closure.routes_to(*position));
                found.add(target.clone());
            }
        }
        is_settled
    }

    /// What the node `id`, bound in `scope`, stands for in one namespace.
    fn meanings(&self, scope: NodeId, id: NodeId, namespace: Namespace) -> Vec<Target> {
        let program = self.program;
        let defines = match program.nodes[id].kind {
            Kind::Import(_) => {
                let mut targets = self.follow(id, &[namespace]).targets;
                // `use name;` says nothing of the namespaces in which `name` is not found.
                if program.import(id).is_some_and(|it| it.path.segments.len() == 1) {
                    targets.retain(|target| *target != Target::Unknown);
                }
                return targets;
            }
            Kind::Opaque(ref outline) => namespace != Namespace::Macro || outline.defines_macros,
            Kind::Macro => namespace == Namespace::Macro,
            Kind::Value => namespace == Namespace::Value,
            // A variant, or a tuple or unit struct, is a value too.
            Kind::Type if namespace == Namespace::Value => {
                scope == id
                    || program.source_of(id).word_before(program.nodes[id].tokens.end) == ";"
            }
            _ => namespace == Namespace::Type,
        };
        if defines { vec![Target::Node(id)] } else { Vec::new() }
    }
}
