//! `pub(crate)` and its kin, which must still mean the library and not the whole bundle.

use super::{Links, inside};
use crate::bundle::tree::{ItemTree, NodeId, NodeKind, SOLUTION};

impl Links {
    /// Narrows the `crate` of a `pub(crate)`, which would now show the item to the solution and
    /// could so take a method call away from a trait.
    pub(super) fn relink_crate_visibility(
        &mut self,
        tree: &ItemTree,
        item: NodeId,
        owner: NodeId,
        at: usize,
    ) {
        let (node, root) = (&tree.nodes[owner], tree.crate_of(item).root);
        let module = tree.module_of(owner);
        let is_in_place = !matches!(node.kind, NodeKind::Macro(_) | NodeKind::Call(_));
        let text = if tree.in_solution(item) {
            "crate".into()
        } else if is_in_place && module != root && tree.module_of(module) == root {
            "super".into()
        } else {
            format!("in {}", inside(tree, tree.nodes[item].krate))
        };
        // A macro that several crates call takes the visibility that serves them all.
        let edit = self.edits.entry((node.file, at)).or_insert(text.clone());
        if *edit != text {
            *edit = "crate".into();
        }
    }

    /// Links the visibility of a module or of a `use` statement.
    pub(crate) fn relink_visibility(&mut self, tree: &ItemTree, id: NodeId) {
        let (node, source) = (&tree.nodes[id], tree.source_of(id));
        let crate_at =
            (node.tokens.start..tree.keyword(id)).rfind(|&at| source.word(at) == "crate");
        match crate_at.filter(|_| node.krate != SOLUTION && !tree.is_root(id)) {
            Some(at) if source.word_before(at) == "in" => {
                self.edits.insert((node.file, at), inside(tree, node.krate));
            }
            Some(at) if source.word_before(at) == "(" => {
                self.relink_crate_visibility(tree, id, id, at)
            }
            _ => {}
        }
    }
}
