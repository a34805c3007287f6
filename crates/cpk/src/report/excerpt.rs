//! Parts of texts of any size, cut to a screen.

use super::paint;
use crate::judge::{Difference, Place, Text};
use anyhow::Result;
use console::{Style, measure_text_width, truncate_str};
use indicatif::HumanBytes;

/// How much of a file is read to show a part of it.
const WINDOW: u64 = 1 << 13;
/// The most lines shown of one text.
const LINES: usize = 8;
/// The lines shown before and after a difference.
const CONTEXT: usize = 2;
const INDENT: &str = "      ";

/// The columns left for a text beside its margin.
fn width(margin: usize) -> usize {
    let columns = console::Term::stdout().size_checked().map_or(120, |(_, columns)| columns.into());
    usize::saturating_sub(columns, INDENT.len() + margin).max(20)
}

/// `line` with whatever a terminal would obey or hide written as an escape.
pub(super) fn visible(line: &str) -> String {
    let mut text = String::new();
    for c in line.chars() {
        match c {
            '\u{a0}' | '\u{200b}' | '\u{3000}' | '\u{feff}' => text.extend(c.escape_unicode()),
            _ if c.is_control() => text.extend(c.escape_default()),
            _ => text.push(c),
        }
    }
    text
}

fn fit(line: &str, width: usize) -> String {
    truncate_str(&visible(line), width, "…").into()
}

fn titled<'a>(title: &str, lines: impl IntoIterator<Item = &'a str>) -> String {
    let width = width(0);
    let lines = lines.into_iter().map(|line| format!("{INDENT}{}\n", fit(line, width)));
    format!("    {}\n{}", paint(format!("{title}:")).bold(), lines.collect::<String>())
}

/// The first lines of `text` under a title.
pub(crate) fn block(title: &str, text: &Text) -> Result<String> {
    let (head, size) = (text.head(WINDOW)?, text.size()?);
    let mut shown = titled(title, head.lines().take(LINES));
    if size == 0 {
        shown += &format!("{INDENT}{}\n", paint("(empty)").dim());
    } else if size > WINDOW || head.lines().count() > LINES {
        shown += &format!("{INDENT}{}\n", paint(format!("… ({} in all)", HumanBytes(size))).dim());
    }
    Ok(shown)
}

/// The last lines of `text` under a title: as many as of two other texts, one for each side.
pub(super) fn end_of(title: &str, text: &Text) -> Result<String> {
    let tail = text.tail(WINDOW)?;
    let lines: Vec<_> = tail.lines().collect();
    let start = lines.len().saturating_sub(2 * LINES);
    let skipped = (start > 0 || text.size()? > WINDOW).then_some("…");
    let shown = lines[start..].iter().copied().chain(lines.is_empty().then_some("(empty)"));
    Ok(titled(title, skipped.into_iter().chain(shown)))
}

/// The last lines of a program's messages under a title, or else those from its panic on.
pub(super) fn last_lines(title: &str, messages: &str) -> String {
    let messages = console::strip_ansi_codes(messages);
    let lines: Vec<_> = messages.trim().lines().collect();
    let panic = lines.iter().position(|line| line.contains(" panicked at "));
    let start = lines.len().saturating_sub(LINES).min(panic.unwrap_or(usize::MAX));
    let skipped = (start > 0).then_some("…");
    titled(title, skipped.into_iter().chain(lines[start..].iter().copied().take(LINES)))
}

/// The lines around a [`Place`].
struct Around {
    number: usize,
    before: Vec<String>,
    /// The place's own line up to it, and from it on.
    left: String,
    right: String,
    after: Vec<String>,
    at_end: bool,
}

impl Around {
    fn read(place: &Place) -> Result<Self> {
        let start = place.offset.saturating_sub(WINDOW);
        let bytes = place.text.bytes(start, 2 * WINDOW)?;
        let mut split = bytes.len().min((place.offset - start) as usize);
        // Two characters may differ only in a later byte.
        while split > 0 && bytes.get(split).is_some_and(|byte| byte & 0xc0 == 0x80) {
            split -= 1;
        }
        let [past, future] = [&bytes[..split], &bytes[split..]].map(String::from_utf8_lossy);
        let (mut earlier, mut later) = (past.rsplit('\n'), future.lines());
        let left = earlier.next().unwrap_or_default().into();
        let right = later.next().unwrap_or_default().into();
        let whole = past.matches('\n').count().saturating_sub((start > 0).into());
        let before = earlier.take(CONTEXT.min(whole)).map(|line| line.trim_end().into());
        let mut before: Vec<_> = before.collect();
        before.reverse();
        let after = later.take(CONTEXT).map(String::from).collect();
        Ok(Self { number: place.line()?, before, left, right, after, at_end: future.is_empty() })
    }

    /// The place's line with the differing token picked out, and the place's column in it.
    fn marked(&self, style: &Style, width: usize) -> (String, usize) {
        let mut left = visible(&self.left);
        if measure_text_width(&left) > width / 2 {
            let mut columns = 0;
            let too_far = left.char_indices().rfind(|&(_, c)| {
                columns += measure_text_width(c.encode_utf8(&mut [0; 4]));
                columns >= width / 2
            });
            left.replace_range(..too_far.map_or(0, |(at, c)| at + c.len_utf8()), "…");
        }
        let column = measure_text_width(&left);
        let line = left.clone() + &fit(&self.right, width - column);
        let start = left.rfind(' ').map_or(0, |blank| blank + 1);
        let end = line[left.len()..].find(' ').map_or(line.len(), |blank| left.len() + blank);
        let token = style.clone().bold().underlined().apply_to(&line[start..end]);
        let (head, tail) = (style.apply_to(&line[..start]), style.apply_to(&line[end..]));
        let note = if self.at_end && left.is_empty() { "(end of output)" } else { "" };
        (format!("{head}{token}{tail}{}", paint(note).dim()), column)
    }
}

/// The lines around the first difference: `-` as expected, `+` as printed.
pub(super) fn diff(difference: &Difference) -> Result<String> {
    let (expected, actual) =
        (Around::read(&difference.expected)?, Around::read(&difference.actual)?);
    let [red, green] = [Style::new().red(), Style::new().green()].map(|s| s.force_styling(true));
    let digits = (expected.number.max(actual.number) + CONTEXT).to_string().len();
    let width = width(digits + 5);
    let row = |sign: &str, number: usize, line: &str| {
        format!("{INDENT}{sign} {} {line}\n", paint(format!("{number:digits$} |")).dim())
    };
    let (minus, plus) = (green.apply_to("-").to_string(), red.apply_to("+").to_string());

    let title = paint(format!("first difference, in line {}", actual.number)).bold();
    let mut text = format!("    {title} ({minus} expected, {plus} output):\n");
    for (number, line) in (actual.number - actual.before.len()..).zip(&actual.before) {
        text += &row(" ", number, &fit(line, width));
    }
    text += &row(&minus, expected.number, &expected.marked(&green, width).0);
    let (line, column) = actual.marked(&red, width);
    text += &row(&plus, actual.number, &line);
    text += &format!("{INDENT}{}{}\n", " ".repeat(digits + 5 + column), red.apply_to("^"));
    for step in 0..CONTEXT {
        let (wanted, got) = (expected.after.get(step), actual.after.get(step));
        let sides = match (wanted, got) {
            (Some(_), _) if wanted == got => vec![(" ", &actual, got, Style::new())],
            _ => vec![
                (&*minus, &expected, wanted, green.clone()),
                (&plus, &actual, got, red.clone()),
            ],
        };
        for (sign, side, line, style) in sides {
            let Some(line) = line else { continue };
            text +=
                &row(sign, side.number + step + 1, &style.apply_to(fit(line, width)).to_string());
        }
    }
    Ok(text)
}
