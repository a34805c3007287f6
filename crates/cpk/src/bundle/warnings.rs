//! What may be wrong with a bundle although it compiles and passes here.

use super::prune::Kept;
use super::tree::{ItemTree, NodeId, NodeKind, SOLUTION};
use crate::cargo::{OnlineJudge, System};
use crate::syntax::SourcePlace;

/// The modules of `std::os` that Windows lacks.
const UNIX_MODULES: [&str; 3] = ["unix", "fd", "linux"];

pub(super) fn all(tree: &ItemTree, kept: &Kept, judge: &OnlineJudge) -> Vec<String> {
    let items = || tree.ids().filter(|id| kept.nodes.contains(id) && is_innermost(tree, *id));
    let mut warnings = Vec::new();
    for (feature, place) in &tree.default_features {
        warnings.push(format!(
            "{place}: the default feature `{feature}` decides which code is kept, and a judge sets \
             no feature; add --no-default-features, or --features {feature} if it is meant"
        ));
    }
    let has_own_dbg = tree.macros_named("dbg").any(|id| kept.nodes.contains(&id));
    let own_items = items().filter(|&id| tree.in_solution(id));
    if !has_own_dbg && let Some(place) = first_place(tree, own_items, &["dbg", "!"]) {
        warnings.push(format!(
            "{place}: `dbg!` is left in the solution; it prints on the judge too, and is slow"
        ));
    }
    if judge.system == System::Windows
        && let Some(place) =
            UNIX_MODULES.iter().find_map(|it| first_place(tree, items(), &["os", "::", it]))
    {
        warnings.push(format!(
            "{place}: {} compiles on Windows, where this module of `std::os` does not exist; that is \
             an error there unless a `cfg` guards it",
            judge.name
        ));
    }
    let infos =
        [&SOLUTION].into_iter().chain(kept.entrances.keys()).map(|&it| &tree.crates[it].info);
    for info in infos.filter(|info| info.is_member() && info.has_build_script) {
        warnings.push(format!("the build script of {} has no effect on the bundle", info.name));
    }
    warnings
}

/// Whether the node is an item or a member that is kept or left out as a whole.
fn is_innermost(tree: &ItemTree, id: NodeId) -> bool {
    let node = &tree.nodes[id];
    match node.kind {
        NodeKind::Module { .. } | NodeKind::Impl(_) | NodeKind::Trait => false,
        NodeKind::Member { .. } => true,
        _ => node.parent.is_some_and(|parent| tree.is_module(parent)),
    }
}

/// The first line of `items` on which these `words` start.
fn first_place(
    tree: &ItemTree,
    items: impl Iterator<Item = NodeId>,
    words: &[&str],
) -> Option<SourcePlace> {
    let places = items.flat_map(|id| {
        let source = tree.source_of(id);
        let tokens = source.visible(tree.nodes[id].tokens.clone());
        tokens.filter(|&at| source.has_words(at, words)).map(move |at| tree.place(id, at))
    });
    places.min()
}
