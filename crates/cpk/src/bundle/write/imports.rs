//! Prints a `use` statement with only its kept imports.

use super::Printer;
use crate::bundle::tree::NodeId;
use crate::syntax::Binding;

impl Printer<'_> {
    /// The statement from its keyword on, or nothing if none of its imports stays.
    pub(super) fn use_statement(&self, statement: NodeId) -> Option<String> {
        let mut imports = self.kept_children(statement);
        imports.retain(|id| !self.kept.links.dropped.contains(id));
        let leaves: Vec<_> = imports.into_iter().filter_map(|id| self.spell(id)).collect();
        (!leaves.is_empty()).then(|| format!("use {};", join(&leaves)))
    }

    fn spell(&self, id: NodeId) -> Option<Leaf> {
        let import = self.tree.import(id)?;
        let path = &import.path;
        let mut segments: Vec<_> = path.segments.iter().map(|name| raw(name)).collect();
        match self.edit(self.tree.nodes[id].file, path.head) {
            Some(head) => segments[0] = head.to_owned(),
            None if path.global => segments[0].insert_str(0, "::"),
            None => {}
        }
        let mut rename = String::new();
        match &import.binding {
            Binding::Glob => segments.push("*".into()),
            Binding::Unnamed => rename = " as _".into(),
            Binding::Name(name) if segments.last()?.rsplit("::").next() == Some(&raw(name)) => {}
            Binding::Name(name) => rename = format!(" as {}", raw(name)),
        }
        Some(Leaf { segments, rename })
    }
}

#[derive(Clone)]
struct Leaf {
    segments: Vec<String>,
    /// What follows the path, such as ` as name`.
    rename: String,
}

/// Joins leaves into a tree, sharing their common prefixes.
fn join(leaves: &[Leaf]) -> String {
    let mut branches = Vec::new();
    for group in leaves.chunk_by(|a, b| a.segments.first() == b.segments.first()) {
        match (group, group[0].segments.first()) {
            (_, None) => branches.extend(group.iter().map(|leaf| format!("self{}", leaf.rename))),
            ([leaf], _) => branches.push(leaf.segments.join("::") + &leaf.rename),
            (_, Some(first)) => {
                let mut rest = group.to_vec();
                rest.iter_mut().for_each(|leaf| drop(leaf.segments.remove(0)));
                branches.push(format!("{first}::{}", join(&rest)));
            }
        }
    }
    if branches.len() == 1 { branches.remove(0) } else { format!("{{{}}}", branches.join(", ")) }
}

/// The name as an identifier of any edition.
pub(super) fn raw(name: &str) -> String {
    let is_special = matches!(name, "crate" | "self" | "super" | "Self");
    let is_keyword = name == "gen" || !is_special && syn::parse_str::<syn::Ident>(name).is_err();
    if is_keyword { format!("r#{name}") } else { name.to_owned() }
}
