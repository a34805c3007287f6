//! The fixed point: keep what the solution refers to, then what that refers to or triggers.

use super::relink::Links;
use super::resolve::{ANY_NAMESPACE, Namespace, Resolution, Resolver, Target};
use super::triggers::{self, Trigger};
use crate::bundle::Unfit;
use crate::bundle::read::paths::Path;
use crate::bundle::read::program::{Kind, NodeId, Obstacle, Program, SOLUTION};
use anyhow::Result;
use std::collections::{BTreeMap, HashSet, VecDeque};

pub struct Kept {
    /// By node.
    pub nodes: Vec<bool>,
    pub links: Links,
    /// For each library in use, the file and token of the solution that first lead to it.
    pub entrances: BTreeMap<usize, (usize, usize)>,
}

/// Finds what the solution needs. Given some of its imports as `pasted`, keeps whole what those
/// name instead.
pub fn prune(program: &Program, pasted: Option<&[NodeId]>) -> Result<Kept> {
    let resolver = Resolver::new(program);
    let nodes = vec![false; program.nodes.len()];
    let mut reach = Reach {
        program,
        resolver: &resolver,
        kept: Kept { nodes, links: Links::default(), entrances: BTreeMap::new() },
        queue: VecDeque::new(),
        used: UsedNames::default(),
        traits_in_scope: BTreeMap::new(),
    };
    let mut triggers = triggers::all(program, &resolver);
    if let Some(imports) = pasted {
        reach.expose(imports, &triggers)?;
    } else {
        let solution = (0..program.nodes.len()).filter(|&id| program.crate_of(id) == SOLUTION);
        solution.for_each(|id| reach.keep(id));
    }
    while !reach.queue.is_empty() {
        while let Some(id) = reach.queue.pop_front() {
            reach.visit(id)?;
        }
        triggers.retain(|(id, trigger)| {
            if reach.fires(*id, trigger) {
                reach.keep(*id);
            }
            !reach.kept.nodes[*id]
        });
    }
    Ok(reach.kept)
}

/// The names of methods and associated constants in use.
#[derive(Default)]
pub(super) struct UsedNames {
    /// On any type.
    pub anywhere: HashSet<String>,
    /// On one type of a library.
    pub on_type: HashSet<(NodeId, String)>,
    /// As an item of any trait.
    pub on_traits: HashSet<String>,
}

pub(super) struct Reach<'a> {
    pub program: &'a Program,
    pub resolver: &'a Resolver<'a>,
    pub kept: Kept,
    pub used: UsedNames,
    /// For each module with kept code, the traits that it sees, and the imports that show each.
    pub traits_in_scope: BTreeMap<NodeId, Vec<(NodeId, Vec<NodeId>)>>,
    queue: VecDeque<NodeId>,
}

impl Reach<'_> {
    pub fn keep(&mut self, id: NodeId) {
        if !std::mem::replace(&mut self.kept.nodes[id], true) {
            self.queue.push_back(id);
            self.keep(self.program.nodes[id].parent);
        }
    }

    fn fires(&self, id: NodeId, trigger: &Trigger) -> bool {
        let (node, kept, used) = (&self.program.nodes[id], &self.kept.nodes, &self.used);
        let name = &node.name;
        match trigger {
            Trigger::When(groups) => groups.iter().all(|group| group.iter().any(|&id| kept[id])),
            Trigger::Inherent(owners) => owners.iter().any(|&owner| {
                kept[owner]
                    && (name.is_empty()
                        || used.anywhere.contains(name)
                        || used.on_type.contains(&(owner, name.clone()))
                        // The type is not known, so any use of the name may be of this member.
                        || self.program.is_root(owner) && used.on_traits.contains(name))
            }),
            Trigger::OfTrait => {
                kept[node.parent] && (name.is_empty() || used.on_traits.contains(name))
            }
        }
    }

    fn visit(&mut self, id: NodeId) -> Result<()> {
        let program = self.program;
        let node = &program.nodes[id];
        let header = || {
            let end =
                node.children.first().map_or(node.tokens.end, |&it| program.nodes[it].tokens.start);
            node.tokens.start..end
        };
        match &node.kind {
            Kind::Module { .. } | Kind::Use => {
                if !node.tokens.is_empty() {
                    self.kept.links.relink_visibility(program, id);
                }
                Ok(())
            }
            Kind::Import(import) => {
                let namespaces =
                    if import.name.is_some() { ANY_NAMESPACE } else { &[Namespace::Type] };
                let found = self.resolver.follow(id, namespaces);
                if self.kept.links.relink_import(program, id, &found) {
                    self.take(node.module, &import.path, &found, true)?;
                }
                Ok(())
            }
            Kind::Impl(_) | Kind::Trait if program.crate_of(id) != SOLUTION => {
                self.scan(id, header())
            }
            _ => self.scan(id, node.tokens.clone()),
        }
    }

    /// Keeps what a path, written in `module`, leads to and through. Only an import can end in a
    /// module; elsewhere that name is a variable.
    pub fn take(
        &mut self,
        module: NodeId,
        path: &Path,
        found: &Resolution,
        is_import: bool,
    ) -> Result<()> {
        let program = self.program;
        let targets = found.nodes().filter(|&id| is_import || !program.is_module(id));
        let targets: Vec<_> = targets.collect();
        if !is_import
            && targets.is_empty()
            && found.nodes().count() == found.targets.len()
            && path.segments.len() == 1
        {
            return Ok(());
        }
        let user = program.crate_of(module);
        let entrance = self.kept.entrances.get(&user).copied().unwrap_or((path.file, path.head));
        for id in targets.into_iter().chain(found.via.iter().copied()) {
            self.keep(id);
            let krate = program.crate_of(id);
            if krate != SOLUTION {
                let first = self.kept.entrances.entry(krate).or_insert(entrance);
                *first = entrance.min(*first);
            }
        }
        for (owner, name) in &found.members {
            self.used.on_traits.insert(name.clone());
            match *owner {
                Target::Node(id) if matches!(program.nodes[id].kind, Kind::Type | Kind::Trait) => {
                    self.used.on_type.insert((id, name.clone()));
                }
                Target::Foreign => {}
                _ => {
                    self.used.anywhere.insert(name.clone());
                }
            }
        }
        let blocked = found.targets.iter().find_map(|target| match target {
            Target::Blocked(obstacle) => Some(obstacle),
            _ => None,
        });
        blocked.map_or(Ok(()), |obstacle| Err(self.explain(path, entrance, obstacle).into()))
    }

    /// Says which line of the solution, at `entrance`, leads to a crate that cannot be inlined.
    fn explain(&self, path: &Path, entrance: (usize, usize), obstacle: &Obstacle) -> Unfit {
        let (program, name) = (self.program, path.segments.join("::"));
        let mut lines = Vec::new();
        if entrance != (path.file, path.head)
            && let Some((&krate, _)) = self.kept.entrances.iter().find(|it| *it.1 == entrance)
        {
            lines.push(format!(
                "{}: this line needs the crate {}, which the judge lacks, and a part of it that \
                 cannot be inlined",
                program.files[entrance.0].place(entrance.1),
                program.crates[krate].unit.name
            ));
        }
        lines.push(format!(
            "{}: `{name}` needs the crate {}, which the judge lacks and which cannot be inlined: {}",
            program.files[path.file].place(path.head),
            obstacle.package,
            obstacle.reason
        ));
        if name.ends_with("derive_readable") {
            let advice = "remove `#[derive_readable]` and write `impl proconio::source::Readable` \
                          for the type, or read its fields as a tuple";
            lines.push(advice.into());
        }
        Unfit(lines.join("\n"))
    }
}
