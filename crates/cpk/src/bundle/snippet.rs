//! Whole modules and structures, for pasting by hand.

use super::read::Extent;
use super::resolve::Resolver;
use super::tree::{Extern, ItemTree, NodeId, NodeKind, SOLUTION};
use super::write::Printer;
use super::{Bundle, Bundler, bundler, on_large_stack, prune, read};
use crate::cargo::{Graph, OnlineJudge, Request};
use anyhow::{Context, Result, ensure};
use serde_json::{Map, json};
use std::path::Path;

const KIT: &str = "cp_kit";
/// A solution that names the kit and nothing else.
const KIT_ONLY: &str = "use cp_kit as _;";

impl Bundler {
    /// `names` are paths inside the kit such as `xor` or `xor::XorBasis`, bare names of its
    /// structures, or paths that start with another crate's name.
    pub(crate) fn snippet(&self, names: &[String], judge: &OnlineJudge) -> Result<Bundle> {
        let names: Vec<_> = names.iter().map(|name| name.replace('-', "_")).collect();
        let graph = self.snippet_graph(&names, judge)?;
        let make = |extent| {
            let (tree, imports) = load(&graph, &names, extent)?;
            snippet(&Resolver::new(&tree)?, &imports)
        };
        // A module is wanted with all that it holds. A type needs only what it names, unless it is
        // given by its bare name and no import leads to its file.
        let is_type = |name: &String| {
            name.rsplit("::").next().is_some_and(|last| last.starts_with(char::is_uppercase))
        };
        on_large_stack(|| match names.iter().all(is_type) {
            true => make(Extent::Named).or_else(|_| make(Extent::Whole)),
            false => make(Extent::Whole),
        })
    }

    /// A snippets file for VS Code, with an entry for each name, or else for each kit module.
    pub(crate) fn editor_snippets(&self, names: &[String], judge: &OnlineJudge) -> Result<Bundle> {
        let mut names: Vec<_> = names.iter().map(|name| name.replace('-', "_")).collect();
        let graph = self.snippet_graph(&names, judge)?;
        on_large_stack(|| {
            if names.is_empty() {
                let tree = read::load(&graph, Some(KIT_ONLY), Extent::Named)?;
                names = modules(&tree, kit_root(&tree)?).map(|(name, _)| name.into()).collect();
            }
            let mut entries = Map::new();
            let mut all = Bundle::default();
            let (tree, imports) = load(&graph, &names, Extent::Whole)?;
            let resolver = Resolver::new(&tree)?;
            for (name, import) in names.iter().zip(imports) {
                let bundle = snippet(&resolver, &[import])?;
                let escape = |line: &str| line.replace('\\', "\\\\").replace('$', "\\$");
                let entry = json!({
                    "scope": "rust",
                    "prefix": format!("cpk-{}", name.replace("::", "-")),
                    "description": format!("{name} and what it needs, to paste below a solution"),
                    "body": bundle.text().lines().map(escape).collect::<Vec<_>>(),
                });
                entries.insert(name.clone(), entry);
                all.sources.extend(bundle.sources);
            }
            all.listing.text = serde_json::to_string_pretty(&entries)? + "\n";
            Ok(all)
        })
    }

    /// The graph of a solution that imports the kit and `names`.
    fn snippet_graph(&self, names: &[String], judge: &OnlineJudge) -> Result<Graph> {
        let mut text = String::from(KIT_ONLY);
        for name in names {
            let is_plain = |part| syn::parse_str::<syn::Ident>(part).is_ok() && part.trim() == part;
            ensure!(
                name.split("::").all(is_plain),
                "{name:?} is no name of a module or a structure"
            );
            text += &format!("use {name};");
        }
        bundler::resolve(
            Request::lone(Path::new("the snippet"), vec![&self.project], judge),
            Some(&text),
        )
    }
}

/// Loads a solution that only imports `names`, and returns those imports too.
fn load(graph: &Graph, names: &[String], extent: Extent) -> Result<(ItemTree, Vec<NodeId>)> {
    let is_crate = |name: &String| {
        graph.solution.dependencies.contains_key(name.split("::").next().unwrap_or(name))
    };
    let mut imports = String::new();
    for name in names {
        let prefix = if is_crate(name) { "" } else { "cp_kit::" };
        imports += &format!("use {prefix}{name} as _;\n");
    }
    let mut tree = read::load(graph, Some(&imports), extent)?;
    if !names.iter().all(is_crate) {
        complete_bare_names(&mut tree)?;
    }
    let imports = tree.imports().map(|(id, _)| id).filter(|&id| tree.in_solution(id)).collect();
    Ok((tree, imports))
}

fn snippet(resolver: &Resolver, imports: &[NodeId]) -> Result<Bundle> {
    let kept = prune::for_snippet(resolver, imports)?;
    Bundle::finish(resolver.tree, &kept, Printer::new(resolver.tree, &kept))
}

/// Turns each import such as `cp_kit::XorBasis` into `cp_kit::xor::XorBasis`.
fn complete_bare_names(tree: &mut ItemTree) -> Result<()> {
    let root = kit_root(tree)?;
    for id in tree.ids() {
        let import = tree.import(id).filter(|_| tree.in_solution(id));
        let Some([krate, name, ..]) = import.map(|it| &it.path.segments[..]) else { continue };
        if krate != KIT || !tree.named(root, name).is_empty() {
            continue;
        }
        let has_it = |&(_, module): &(_, NodeId)| {
            tree.named(module, name).iter().any(|&it| tree.nodes[it].public)
        };
        let homes: Vec<_> =
            modules(tree, root).filter(has_it).map(|(name, _)| name.to_owned()).collect();
        let all: Vec<_> = modules(tree, root).map(|(name, _)| name).collect();
        ensure!(!homes.is_empty(), "the kit has no `{name}`; its modules are {}", all.join(", "));
        ensure!(
            homes.len() == 1,
            "`{name}` is in {}; write, say, `{}::{name}`",
            homes.join(" and "),
            homes[0]
        );
        if let NodeKind::Import(import) = &mut tree.nodes[id].kind {
            import.path.segments.insert(1, homes[0].clone());
        }
    }
    Ok(())
}

fn kit_root(tree: &ItemTree) -> Result<NodeId> {
    let kit = tree.crates[SOLUTION].externs.get(KIT).and_then(|kit| match kit {
        Extern::Inlined(krate) => Some(tree.crates[*krate].root),
        _ => None,
    });
    kit.context("the workspace has no crate cp-kit; start the path with a crate's name")
}

/// The public modules in `root`, with their names.
fn modules(tree: &ItemTree, root: NodeId) -> impl Iterator<Item = (&str, NodeId)> {
    let children = tree.nodes[root].children.iter();
    let public = children.filter(|&&id| tree.is_module(id) && tree.nodes[id].public);
    public.filter_map(|&id| Some((tree.nodes[id].name.as_deref()?, id)))
}
