//! Parts of texts of any size, cut to a screen.

use super::{paint, screen};
use crate::judge::{Difference, Place, Text};
use anyhow::Result;
use console::{Style, measure_text_width, truncate_str};
use indicatif::HumanBytes;

/// How much of a file is read to show a part of it.
const WINDOW: u64 = 1 << 13;
const INDENT: &str = "      ";

/// How much is shown of each text.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// A text of at most so many bytes and lines is shown whole.
    whole: (u64, usize),
    /// The lines shown of a larger one.
    lines: usize,
    /// The columns that those lines are cut to.
    columns: usize,
}

impl Room {
    pub(super) fn usual() -> Self {
        Self { whole: (2 << 10, 100), ..Self::tight(8, screen::columns()) }
    }

    /// For `--verbose`.
    pub(super) fn ample() -> Self {
        Self { whole: (1 << 20, usize::MAX), ..Self::usual() }
    }

    pub(super) fn tight(lines: usize, columns: usize) -> Self {
        Self { whole: (0, 0), lines, columns }
    }

    /// Without bounds if that is needed to show `texts` whole, and they are small enough.
    fn for_texts(self, texts: &[&Text]) -> Result<Self> {
        let (bytes, lines) = self.whole;
        for text in texts {
            if text.size()? > bytes || text.head(bytes)?.lines().count() > lines {
                return Ok(Self::tight(self.lines, self.columns));
            }
        }
        Ok(Self { lines: usize::MAX, columns: usize::MAX, ..self })
    }

    /// How much of a file is read.
    fn window(self) -> u64 {
        self.whole.0.max(WINDOW)
    }

    /// The columns left for a text beside its margin.
    fn width(self, margin: usize) -> usize {
        self.columns.saturating_sub(INDENT.len() + margin).max(20)
    }

    fn titled<'a>(self, title: &str, lines: impl IntoIterator<Item = &'a str>) -> String {
        let lines = lines.into_iter().map(|line| format!("{INDENT}{}\n", fit(line, self.width(0))));
        format!("    {}\n{}", paint(format!("{title}:")).bold(), lines.collect::<String>())
    }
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

/// The first lines of `text` under a title.
pub(super) fn block(title: &str, text: &Text, room: Room) -> Result<String> {
    let room = room.for_texts(&[text])?;
    let (head, size) = (text.head(room.window())?, text.size()?);
    let mut shown = room.titled(title, head.lines().take(room.lines));
    if size == 0 {
        shown += &format!("{INDENT}{}\n", paint("(empty)").dim());
    } else if size > room.window() || head.lines().count() > room.lines {
        shown += &format!("{INDENT}{}\n", paint(format!("… ({} in all)", HumanBytes(size))).dim());
    }
    Ok(shown)
}

/// The last lines of `text` under a title: as many as of two other texts, one for each side.
pub(super) fn end_of(title: &str, text: &Text, room: Room) -> Result<String> {
    let room = room.for_texts(&[text])?;
    let tail = text.tail(room.window())?;
    let lines: Vec<_> = tail.lines().collect();
    let start = lines.len().saturating_sub(room.lines.saturating_mul(2));
    let skipped = (start > 0 || text.size()? > room.window()).then_some("…");
    let shown = lines[start..].iter().copied().chain(lines.is_empty().then_some("(empty)"));
    Ok(room.titled(title, skipped.into_iter().chain(shown)))
}

/// The last lines of a program's messages under a title, or else those from its panic on. Nothing
/// if they are blank.
pub(super) fn last_lines(title: &str, messages: &Text, room: Room) -> Result<String> {
    let room = room.for_texts(&[messages])?;
    let messages = messages.tail(room.window().max(1 << 16))?;
    let messages = console::strip_ansi_codes(&messages);
    let lines: Vec<_> = messages.trim_end().trim_start_matches('\n').lines().collect();
    let panic = lines.iter().position(|line| line.contains(" panicked at "));
    let start = lines.len().saturating_sub(room.lines).min(panic.unwrap_or(usize::MAX));
    let skipped = (start > 0).then_some("…");
    let shown = skipped.into_iter().chain(lines[start..].iter().copied().take(room.lines));
    Ok(if lines.is_empty() { String::new() } else { room.titled(title, shown) })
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
    fn read(place: &Place, context: usize) -> Result<Self> {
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
        let before = earlier.take(context.min(whole)).map(|line| line.trim_end().into());
        let mut before: Vec<_> = before.collect();
        before.reverse();
        let after = later.take(context).map(String::from).collect();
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
pub(super) fn diff(Difference { expected, actual }: &Difference, room: Room) -> Result<String> {
    let room = room.for_texts(&[&expected.text, &actual.text])?;
    let context = room.lines / 4;
    let (expected, actual) = (Around::read(expected, context)?, Around::read(actual, context)?);
    let steps = expected.after.len().max(actual.after.len());
    let [red, green] = [Style::new().red(), Style::new().green()].map(|s| s.force_styling(true));
    let digits = (expected.number.max(actual.number) + steps).to_string().len();
    let width = room.width(digits + 5);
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
    for step in 0..steps {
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
