//! What may be wrong with a bundle although it compiles and passes here.

use super::prune::Kept;
use super::read::program::{Kind, Program, SOLUTION};
use crate::workspace::{OnlineJudge, System};

pub fn all(program: &Program, kept: &Kept, judge: &OnlineJudge) -> Vec<String> {
    // The lines, in kept items of the solution or of any crate, where these words start.
    let find = |words: &[&str], in_libraries: bool| {
        let items = program.ids().filter(|id| kept.nodes.contains(id)).filter(|&id| {
            let node = &program.nodes[id];
            (in_libraries || node.krate == SOLUTION)
                && node.parent.is_some_and(|parent| {
                    program.is_module(parent) || matches!(node.kind, Kind::Member { .. })
                })
                && !matches!(node.kind, Kind::Module { .. } | Kind::Impl(_) | Kind::Trait)
        });
        let places = items.flat_map(|id| {
            let source = program.source_of(id);
            let starts =
                move |&at: &usize| (at..).zip(words).all(|(at, word)| source.word(at) == *word);
            source
                .visible(program.nodes[id].tokens.clone())
                .filter(starts)
                .map(move |at| program.place(id, at))
        });
        places.min()
    };
    let mut warnings = Vec::new();
    let has_own_dbg = program.macros_named("dbg").any(|id| kept.nodes.contains(&id));
    if let Some(place) = find(&["dbg", "!"], false).filter(|_| !has_own_dbg) {
        warnings.push(format!(
            "{place}: `dbg!` is left in the solution; it prints on the judge too, and is slow"
        ));
    }
    if judge.system == System::Windows
        && let Some(place) =
            ["unix", "fd", "linux"].iter().find_map(|it| find(&["os", "::", it], true))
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
