//! A bound on how deep code nests, taken before `syn` parses it, since parsing recurses that deep.

use super::words::is_keyword;
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

pub(super) const MAX_DEPTH: usize = 4096;

/// Where the code first nests deeper than [`MAX_DEPTH`], if it does.
pub(crate) fn too_deep(stream: TokenStream) -> Option<Span> {
    too_deep_from(stream, 0)
}

/// Every bracket, operator and keyword of an unfinished expression or type counts as one level:
/// `- - -x` and `a + b + c` nest as `(((x)))` does.
fn too_deep_from(stream: TokenStream, outer: usize) -> Option<Span> {
    // A comma may be inside `<..>` or `|..|`, so it closes only what was opened after those.
    let (mut depth, mut after_comma) = (outer, outer);
    let (mut previous, mut in_attribute) = (None, false);
    for tree in stream {
        let (word, mark) = match &tree {
            TokenTree::Ident(word) => (Some(word.to_string()), None),
            TokenTree::Punct(punct) => (None, Some(punct.as_char())),
            TokenTree::Group(group) => {
                (None, (group.delimiter() == Delimiter::Brace).then_some('}'))
            }
            TokenTree::Literal(_) => (None, None),
        };
        let follows_block = previous == Some('}')
            && word.as_deref().is_some_and(|word| !matches!(word, "else" | "as" | "in"));
        if mark == Some(';') || (previous, mark) == (Some('='), Some('>')) || follows_block {
            (depth, after_comma) = (outer, outer);
        }
        let is_attribute = in_attribute || mark == Some('#');
        in_attribute = is_attribute && matches!(mark, Some('#' | '!'));
        let is_operand = matches!(tree, TokenTree::Literal(_))
            || word.as_deref().is_some_and(|word| !is_keyword(word));
        let here = depth + usize::from(!is_operand);
        if here > MAX_DEPTH {
            return Some(tree.span());
        }
        if let TokenTree::Group(group) = &tree
            && let Some(span) = too_deep_from(group.stream(), here)
        {
            return Some(span);
        }
        if !is_attribute {
            depth = if mark == Some(',') { after_comma } else { here };
            after_comma = if matches!(mark, Some('<' | '|')) { depth } else { after_comma };
            previous = mark;
        }
    }
    None
}

/// Enough for a debug build to parse the deepest code that is not too deep.
const PARSER_STACK_BYTES: usize = 512 << 20;

/// Runs `work` on a thread of its own, because parsing recurses as deep as the code nests. The end
/// of the thread also frees the copy of each file that `proc_macro2` keeps.
pub(crate) fn on_large_stack<T: Send>(
    work: impl FnOnce() -> anyhow::Result<T> + Send,
) -> anyhow::Result<T> {
    std::thread::scope(|scope| {
        let worker =
            std::thread::Builder::new().stack_size(PARSER_STACK_BYTES).spawn_scoped(scope, work)?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
