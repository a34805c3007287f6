//! Which of the kit's modules a solution names.

use super::{Problem, Workspace, entries, file_stem, read_source};
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use std::path::Path;

impl Workspace {
    /// The top-level kit modules that a problem's solution uses, in alphabetical order.
    pub(crate) fn kit_modules_used(&self, problem: &Problem) -> Result<Vec<String>> {
        let mut tokens = TokenStream::new();
        read_sources(&problem.dir.join("src"), &mut tokens)?;
        let mut scan = Scan { roots: BTreeSet::from(["cp_kit".into()]), ..Scan::default() };
        // The second pass knows the aliases that the first one found.
        scan.walk(tokens.clone());
        scan.walk(tokens);
        if scan.has_glob {
            let modules = entries(&self.root.join("crates/cp-kit/src"))?;
            let modules = modules.iter().map(|path| file_stem(path));
            scan.modules.extend(modules.filter(|module| scan.path_starts.contains(module)));
        }
        Ok(scan.modules.into_iter().collect())
    }
}

/// Adds the code in `folder`, without other programs and test modules.
fn read_sources(folder: &Path, tokens: &mut TokenStream) -> Result<()> {
    for path in entries(folder)? {
        if path.is_dir() && !path.ends_with("src/bin") {
            read_sources(&path, tokens)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = read_source(&path)?;
            match syn::parse_file(&source) {
                Ok(file) => tokens.extend(
                    file.items.iter().filter(|item| !is_test(item)).map(ToTokens::to_token_stream),
                ),
                // A half-written solution is mostly still made of tokens.
                Err(_) => tokens.extend(source.parse::<TokenStream>()),
            }
        }
    }
    Ok(())
}

fn is_test(item: &syn::Item) -> bool {
    let syn::Item::Mod(module) = item else { return false };
    module.attrs.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
    })
}

/// Reads tokens rather than a syntax tree, so that paths in macro arguments count.
#[derive(Default)]
struct Scan {
    /// The names that the kit goes by.
    roots: BTreeSet<String>,
    modules: BTreeSet<String>,
    has_glob: bool,
    /// Every name that starts a path; after a glob import, the kit's modules are among them.
    path_starts: BTreeSet<String>,
}

impl Scan {
    fn walk(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let rest = &tokens[at + 1..];
            match token {
                TokenTree::Group(group) => self.walk(group.stream()),
                TokenTree::Ident(name) if self.roots.contains(&name.to_string()) => {
                    if starts_with_colons(rest) {
                        self.member(&rest[2..])
                    } else {
                        self.alias(rest)
                    }
                }
                TokenTree::Ident(name)
                    if starts_with_colons(rest)
                        && !starts_with_colons(&tokens[at.saturating_sub(2)..at]) =>
                {
                    self.path_starts.insert(name.to_string());
                }
                _ => {}
            }
        }
    }

    /// What follows `cp_kit::`.
    fn member(&mut self, tokens: &[TokenTree]) {
        match tokens {
            [TokenTree::Ident(name), rest @ ..] if name == "self" => self.alias(rest),
            [TokenTree::Ident(name), ..] => self.modules.extend([name.to_string()]),
            [TokenTree::Group(list), ..] => {
                let list: Vec<_> = list.stream().into_iter().collect();
                list.split(|token| is(token, ',')).for_each(|member| self.member(member));
            }
            [token, ..] => self.has_glob |= is(token, '*'),
            [] => {}
        }
    }

    /// What follows `cp_kit` itself.
    fn alias(&mut self, tokens: &[TokenTree]) {
        if let [TokenTree::Ident(keyword), TokenTree::Ident(alias), ..] = tokens
            && keyword == "as"
        {
            self.roots.insert(alias.to_string());
        }
    }
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first, second, ..] if is(first, ':') && is(second, ':'))
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
