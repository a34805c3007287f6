//! Whether a module can change a program that never names it. This takes one pass over the module's
//! tokens, which costs a small part of parsing it.

use super::words::{LINKED, is_keyword, is_std_macro};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// These may start something that works without its name: a trait's methods, a module or a crate
/// with anything in it, or a condition that removes the module.
const ACTIVE: [&str; 4] = ["trait", "mod", "extern", "cfg"];

/// Whether the module with this `text` holds only items that must be named to have any effect, and
/// `impl` blocks for its own types. In doubt it is not passive, as when it mentions any word that
/// `is_crate`.
pub(crate) fn is_passive(text: &str, is_crate: impl Fn(&str) -> bool) -> bool {
    let Ok(stream) = text.parse() else { return false };
    let (mut groups, mut is_nested) = (vec![stream], false);
    while let Some(group) = groups.pop() {
        let words = words_of(group, &mut groups);
        let word = |at: usize| words.get(at).map_or("", String::as_str);
        let defines = |name: &str| {
            words.windows(2).any(|it| matches!(&*it[0], "struct" | "enum") && it[1] == name)
        };
        let is_active = |at: usize| match (word(at.wrapping_sub(1)), word(at), word(at + 1)) {
            ("" | "{" | ";" | "[" | "unsafe", "impl", _) => {
                is_nested || !self_type(&words[at..]).is_some_and(defines)
            }
            // It may pass a trait on.
            ("pub" | "(", "use", _) => true,
            (_, name, "!") if word(at + 2) != "=" && is_name(name) => {
                !is_nested || !is_std_macro(name)
            }
            (_, name, _) => ACTIVE.contains(&name) || LINKED.contains(&name) || is_crate(name),
        };
        if (0..words.len()).any(is_active) {
            return false;
        }
        is_nested = true;
    }
    true
}

/// A word for each token of `group`. A group inside it stands as its opening delimiter, and its
/// tokens are added to `inner`.
fn words_of(group: TokenStream, inner: &mut Vec<TokenStream>) -> Vec<String> {
    let word = |tree| match tree {
        TokenTree::Group(group) => {
            inner.push(group.stream());
            String::from(match group.delimiter() {
                Delimiter::Brace => "{",
                Delimiter::Bracket => "[",
                _ => "(",
            })
        }
        TokenTree::Literal(_) => "0".into(),
        TokenTree::Punct(punct) => punct.as_char().into(),
        TokenTree::Ident(name) => name.to_string(),
    };
    group.into_iter().map(word).collect()
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_') && !is_keyword(word)
}

/// The type that the `impl` block at the start of `words` is for, if it is written as one name.
fn self_type(words: &[String]) -> Option<&str> {
    let (mut depth, mut outermost) = (0, vec!["impl"]);
    for pair in words.windows(2) {
        match &*pair[1] {
            "<" => depth += 1,
            ">" if pair[0] != "-" => depth -= 1,
            "{" | "where" if depth == 0 => break,
            word if depth == 0 => outermost.push(word),
            _ => {}
        }
    }
    match outermost[..] {
        ["impl", name] | [.., "for", name] | [.., "for", "&", name] => Some(name),
        _ => None,
    }
}
