//! The manual's tables under the heading "Find your task".

use super::{Item, Task};

const HEADING: &str = "## Find your task";
/// A path with one of these names before it is not the kit's.
const OUTSIDE: [&str; 9] = [
    "ac_library",
    "itertools",
    "num",
    "pathfinding",
    "petgraph",
    "primal",
    "slice",
    "std",
    "superslice",
];

/// Gives each row of `page` to the items that its column "Use" names. Another library's item is
/// added for it.
pub(super) fn add_page(items: &mut Vec<Item>, page: &str) {
    let lines = page.lines().skip_while(|&line| line != HEADING).skip(1);
    let rows =
        lines.take_while(|line| !line.starts_with("## ")).filter_map(|it| it.strip_prefix('|'));
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('|').map(str::trim).collect()).collect();
    let Some((head, rows)) = rows.split_first() else { return };
    let cost_column = head.iter().position(|title| title.starts_with("Time"));
    for row in rows.iter().filter(|row| row.len() > 2) {
        let cost = cost_column.and_then(|at| row.get(at)).map(|it| plain(it));
        let task = Task { text: plain(row[0]), answer: plain(row[1]), cost };
        let mut owner = "";
        for code in row[1].split('`').skip(1).step_by(2) {
            let name = code.split('(').next().unwrap_or_default();
            let is_outside =
                name.split_once("::").is_some_and(|(first, _)| OUTSIDE.contains(&first));
            if is_outside && items.iter().all(|it| it.path != name) {
                items.push(Item { path: name.into(), ..Item::default() });
            }
            // In "`Lca::new`, `distance`" the second name is a method too.
            let method = (!owner.is_empty()).then(|| format!("{owner}::{name}"));
            let found = method.and_then(|path| position(items, &path, true));
            if let Some(at) = found.or_else(|| position(items, name, name.contains("::"))) {
                items[at].tasks.push(task.clone());
            }
            if name.starts_with(char::is_uppercase) {
                owner = name.split("::").next().unwrap_or_default();
            }
        }
    }
}

/// Of the item with this path, or else of the kit's whose path ends with it.
fn position(items: &[Item], path: &str, may_be_member: bool) -> Option<usize> {
    items.iter().position(|it| match it.path.strip_suffix(path) {
        Some("") => true,
        Some(start) => {
            start.starts_with("cp_kit::")
                && start.ends_with("::")
                && (may_be_member || !it.is_member)
        }
        None => false,
    })
}

/// A line of Markdown without its links and its emphasis.
pub(crate) fn plain(line: &str) -> String {
    let mut text = line.replace("**", "");
    while let Some(middle) = text.find("](")
        && let (Some(start), Some(end)) = (text[..middle].rfind('['), text[middle..].find(')'))
    {
        text.replace_range(middle..=middle + end, "");
        text.remove(start);
    }
    text.replace("[`", "`").replace("`]", "`")
}
