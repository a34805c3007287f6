//! The chart of `docs/performance.md`: a bar for each ratio, on a logarithmic scale.

use crate::table;

const LEFT: f64 = 230.0;
const DECADE: f64 = 160.0;
const STEP: usize = 22;

struct Bar<'a> {
    name: &'a str,
    ratio: f64,
    goal: f64,
    met: bool,
}

/// Draws the table lines that have both a ratio and a goal for it.
pub fn draw<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let bars: Vec<Bar> = lines.filter_map(bar).collect();
    let x = |ratio: f64| (LEFT + DECADE * (ratio.clamp(0.5, 1500.0) / 0.5).log10()).round();
    let bottom = 40 + STEP * bars.len();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='840' height='{}' font-family='sans-serif' \
         font-size='12'>\n<rect width='100%' height='100%' fill='white'/>\n\
         <text x='{LEFT}' y='20' font-size='14'>Times as fast as the peer (a black mark is the \
         goal, a red bar a miss)</text>\n",
        bottom + 30
    );
    for ratio in [1.0, 10.0, 100.0, 1000.0] {
        let (x, y) = (x(ratio), bottom + 18);
        svg += &format!(
            "<path d='M{x} 34V{bottom}' stroke='#ccc'/>\
             <text x='{x}' y='{y}' text-anchor='middle'>{ratio}×</text>\n"
        );
    }
    for (index, Bar { name, ratio, goal, met }) in bars.into_iter().enumerate() {
        let (top, colour) = (40 + STEP * index, if met { "#5b9bd5" } else { "#d9534f" });
        let (end, mark, text) = (x(ratio), x(goal), top + 12);
        svg += &format!(
            "<text x='{}' y='{text}' text-anchor='end'>{name}</text>\
             <rect x='{LEFT}' y='{top}' width='{}' height='15' fill='{colour}'/>\
             <path d='M{mark} {top}v15' stroke='black' stroke-width='2'/>\
             <text x='{}' y='{text}'>{ratio}×</text>\n",
            LEFT - 8.0,
            end - LEFT,
            end.max(mark) + 6.0,
        );
    }
    svg + "</svg>\n"
}

fn bar(line: &str) -> Option<Bar<'_>> {
    let times = |cell: &str| cell.split_once('×')?.0.parse().ok();
    let [name, .., ratio, goal, result] = table::cells(line)[..] else { return None };
    Some(Bar { name, ratio: times(ratio)?, goal: times(goal)?, met: result != table::MISSED })
}
