//! What may be wrong with a bundle although it compiles and passes here.

use super::prune::Kept;
use super::tree::{Kind, NodeId, Program, SOLUTION};
use crate::syntax::Place;
use crate::workspace::{OnlineJudge, System};

/// The modules of `std::os` that Windows lacks.
const UNIX_MODULES: [&str; 3] = ["unix", "fd", "linux"];

pub fn all(program: &Program, kept: &Kept, judge: &OnlineJudge) -> Vec<String> {
    let items = || program.ids().filter(|id| kept.nodes.contains(id) && is_innermost(program, *id));
    let mut warnings = Vec::new();
    let has_own_dbg = program.macros_named("dbg").any(|id| kept.nodes.contains(&id));
    let own_items = items().filter(|&id| program.in_solution(id));
    if !has_own_dbg && let Some(place) = first_place(program, own_items, &["dbg", "!"]) {
        warnings.push(format!(
            "{place}: `dbg!` is left in the solution; it prints on the judge too, and is slow"
        ));
    }
    if judge.system == System::Windows
        && let Some(place) =
            UNIX_MODULES.iter().find_map(|it| first_place(program, items(), &["os", "::", it]))
    {
        warnings.push(format!(
            "{place}: {} compiles on Windows, where this module of `std::os` does not exist; that is \
             an error there unless a `cfg` guards it",
            judge.name
        ));
    }
    let units =
        [&SOLUTION].into_iter().chain(kept.entrances.keys()).map(|&it| &program.crates[it].unit);
    for unit in units.filter(|unit| unit.is_member && unit.has_build_script) {
        warnings.push(format!("the build script of {} has no effect on the bundle", unit.name));
    }
    warnings
}

/// Whether the node is an item or a member that is kept or left out as a whole.
fn is_innermost(program: &Program, id: NodeId) -> bool {
    let node = &program.nodes[id];
    match node.kind {
        Kind::Module { .. } | Kind::Impl(_) | Kind::Trait => false,
        Kind::Member { .. } => true,
        _ => node.parent.is_some_and(|parent| program.is_module(parent)),
    }
}

/// The first line of `items` on which these `words` start.
fn first_place(
    program: &Program,
    items: impl Iterator<Item = NodeId>,
    words: &[&str],
) -> Option<Place> {
    let places = items.flat_map(|id| {
        let source = program.source_of(id);
        let tokens = source.visible(program.nodes[id].tokens.clone());
        tokens.filter(|&at| source.has_words(at, words)).map(move |at| program.place(id, at))
    });
    places.min()
}
