//! Does the work of proconio's `#[fastout]`, a procedural macro, for judges that lack proconio.

use crate::syntax::Source;

pub(crate) const NAME: &str = "fastout";

const PROLOGUE: [&str; 4] = [
    "// In place of proconio's #[fastout]: output is buffered until this function ends.",
    "#[allow(unused)] let mut fastout_buffer = std::io::BufWriter::new(std::io::stdout().lock());",
    "#[allow(unused)] macro_rules! print { ($($t:tt)*) => {{ use std::io::Write as _; \
     write!(fastout_buffer, $($t)*).unwrap() }} }",
    "#[allow(unused)] macro_rules! println { ($($t:tt)*) => {{ use std::io::Write as _; \
     writeln!(fastout_buffer, $($t)*).unwrap() }} }",
];

pub(super) fn expand(source: &mut Source) {
    for at in source.visible(source.all_tokens()).collect::<Vec<_>>() {
        let Some(attribute) = source.attribute(at) else { continue };
        if source.word_before(attribute.end) == NAME
            && let Some(body) = source.find(at, &["{"])
        {
            source.edits.insert(body, format!("{{\n    {}", PROLOGUE.join("\n    ")));
            source.hide_attribute(attribute);
        }
    }
}
