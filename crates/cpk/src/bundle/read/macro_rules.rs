//! One step of a `macro_rules!` expansion: the first rule that matches, with its variables filled.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream, Parser};

/// A part of a rule's matcher or of its transcriber.
enum Piece {
    Token(TokenTree),
    Group(Delimiter, Vec<Piece>),
    /// `$name`, in a matcher with its kind of fragment.
    Variable {
        name: String,
        fragment: Option<String>,
    },
    Repetition {
        pieces: Vec<Piece>,
        separator: Vec<TokenTree>,
        operator: char,
    },
}

/// What a variable has matched. Inside a repetition, it has one value per round.
#[derive(Clone)]
enum Value {
    One(TokenStream),
    Many(Vec<Value>),
}

type Values = HashMap<String, Value>;

/// `(matcher) => { transcriber }`
struct MacroRule {
    matcher: Vec<Piece>,
    transcriber: Vec<Piece>,
}

pub(super) struct Rules(Vec<MacroRule>);

impl Rules {
    pub(super) fn read(rules: TokenStream) -> Self {
        let mut groups = rules.into_iter().filter_map(|tree| match tree {
            TokenTree::Group(group) => Some(group.stream()),
            _ => None,
        });
        let rule = || {
            let matcher = pieces(groups.next()?, true);
            Some(MacroRule { matcher, transcriber: pieces(groups.next()?, false) })
        };
        Self(std::iter::from_fn(rule).collect())
    }

    /// None if no rule matches. `dollar_crate` takes the place of `$crate`.
    pub(super) fn apply(
        &self,
        arguments: &TokenStream,
        dollar_crate: TokenStream,
    ) -> Option<TokenStream> {
        let (mut values, transcriber) =
            self.0.iter().find_map(|MacroRule { matcher, transcriber }| {
                let mut values = Values::new();
                match_all(matcher, arguments.clone(), &mut values)
                    .ok()
                    .map(|()| (values, transcriber))
            })?;
        values.insert("crate".into(), Value::One(dollar_crate));
        let mut output = Vec::new();
        transcribe(transcriber, &values, &mut Vec::new(), &mut output)?;
        Some(output.into_iter().collect())
    }
}

fn pieces(stream: TokenStream, is_matcher: bool) -> Vec<Piece> {
    let mark = |tree: &TokenTree| match tree {
        TokenTree::Punct(punct) => Some(punct.as_char()),
        _ => None,
    };
    let (mut trees, mut found) = (stream.into_iter().peekable(), Vec::new());
    while let Some(tree) = trees.next() {
        let is_part = |next: &TokenTree| matches!(next, TokenTree::Ident(_) | TokenTree::Group(_));
        let after_dollar = trees.next_if(|next| mark(&tree) == Some('$') && is_part(next));
        found.push(match (tree, after_dollar) {
            (_, Some(TokenTree::Group(group))) => {
                let is_operator = |it: &TokenTree| matches!(mark(it), Some('*' | '+' | '?'));
                let separator =
                    std::iter::from_fn(|| trees.next_if(|it| !is_operator(it))).collect();
                let operator = trees.next().as_ref().and_then(mark).unwrap_or('*');
                Piece::Repetition {
                    pieces: pieces(group.stream(), is_matcher),
                    separator,
                    operator,
                }
            }
            (_, Some(name)) => {
                let colon = trees.next_if(|next| is_matcher && mark(next) == Some(':'));
                let fragment = colon.and_then(|_| trees.next()).map(|it| it.to_string());
                Piece::Variable { name: name.to_string(), fragment }
            }
            (TokenTree::Group(group), None) if group.delimiter() != Delimiter::None => {
                Piece::Group(group.delimiter(), pieces(group.stream(), is_matcher))
            }
            (tree, None) => Piece::Token(tree),
        });
    }
    found
}

fn variables<'a>(pieces: &'a [Piece], found: &mut Vec<&'a str>) {
    for piece in pieces {
        match piece {
            Piece::Variable { name, .. } => found.push(name),
            Piece::Group(_, pieces) | Piece::Repetition { pieces, .. } => variables(pieces, found),
            Piece::Token(_) => {}
        }
    }
}

fn match_all(pieces: &[Piece], stream: TokenStream, values: &mut Values) -> syn::Result<()> {
    (|input: ParseStream| match_start(pieces, input, values)).parse2(stream)
}

fn match_start(pieces: &[Piece], input: ParseStream, values: &mut Values) -> syn::Result<()> {
    for piece in pieces {
        match piece {
            Piece::Token(token) => match_token(token, input)?,
            Piece::Group(delimiter, inner) => match input.parse()? {
                TokenTree::Group(group) if group.delimiter() == *delimiter => {
                    match_all(inner, group.stream(), values)?
                }
                _ => return Err(input.error("another token")),
            },
            Piece::Variable { name, fragment } => {
                let tokens = match_fragment(fragment.as_deref().unwrap_or("tt"), input)?;
                values.insert(name.clone(), Value::One(tokens));
            }
            Piece::Repetition { pieces, separator, operator } => {
                let mut rounds: Vec<Values> = Vec::new();
                while !input.is_empty() && (*operator != '?' || rounds.is_empty()) {
                    let (ahead, mut round) = (input.fork(), Values::new());
                    let mut separator = separator.iter().filter(|_| !rounds.is_empty());
                    let matched = separator.try_for_each(|token| match_token(token, &ahead));
                    let matched = matched.and_then(|()| match_start(pieces, &ahead, &mut round));
                    if matched.is_err() || ahead.cursor() == input.cursor() {
                        break;
                    }
                    input.advance_to(&ahead);
                    rounds.push(round);
                }
                if *operator == '+' && rounds.is_empty() {
                    return Err(input.error("too few"));
                }
                let mut names = Vec::new();
                variables(pieces, &mut names);
                for name in names {
                    let each = rounds.iter_mut().filter_map(|round| round.remove(name));
                    values.insert(name.into(), Value::Many(each.collect()));
                }
            }
        }
    }
    Ok(())
}

fn match_token(token: &TokenTree, input: ParseStream) -> syn::Result<()> {
    match input.parse()? {
        TokenTree::Group(_) => Err(input.error("a group")),
        next if next.to_string() == token.to_string() => Ok(()),
        _ => Err(input.error("another token")),
    }
}

fn match_fragment(kind: &str, input: ParseStream) -> syn::Result<TokenStream> {
    fn tokens<T: Parse + ToTokens>(input: ParseStream) -> syn::Result<TokenStream> {
        input.parse::<T>().map(T::into_token_stream)
    }
    let parsed = match kind {
        "tt" => return match_tree(input),
        "ident" => match input.parse()? {
            TokenTree::Ident(name) if name != "_" => return Ok(name.into_token_stream()),
            _ => return Err(input.error("no name")),
        },
        "block" => return tokens::<syn::Block>(input),
        "item" => return tokens::<syn::Item>(input),
        "lifetime" => return tokens::<syn::Lifetime>(input),
        "meta" => return tokens::<syn::Meta>(input),
        "vis" => return tokens::<syn::Visibility>(input),
        "literal" => tokens::<syn::Lit>(input)?,
        "path" => tokens::<syn::Path>(input)?,
        "ty" => tokens::<syn::Type>(input)?,
        "pat" => syn::Pat::parse_multi_with_leading_vert(input)?.into_token_stream(),
        "pat_param" => syn::Pat::parse_single(input)?.into_token_stream(),
        _ => tokens::<syn::Expr>(input)?,
    };
    // As in rustc, a macro that is handed this sees one piece and not its tokens.
    Ok(Group::new(Delimiter::None, parsed).into_token_stream())
}

/// Matches one token as rustc counts them. For `proc_macro2`, a lifetime or an operator is several.
fn match_tree(input: ParseStream) -> syn::Result<TokenStream> {
    const OPERATORS: &str =
        ":: -> => .. ... ..= == != <= >= && || += -= *= /= %= ^= &= |= << >> <<= >>=";
    let mut trees: Vec<TokenTree> = vec![input.parse()?];
    while matches!(trees.last(), Some(TokenTree::Punct(it)) if it.spacing() == Spacing::Joint)
        && let Some((next, _)) = input.cursor().token_tree()
        && let longer = trees.iter().chain([&next]).map(ToString::to_string).collect::<String>()
        && (longer.starts_with('\'') || OPERATORS.split(' ').any(|it| it == longer))
    {
        trees.push(input.parse()?);
    }
    Ok(trees.into_iter().collect())
}

/// `rounds` holds the current round of each repetition around the pieces.
fn transcribe(
    pieces: &[Piece],
    values: &Values,
    rounds: &mut Vec<usize>,
    output: &mut Vec<TokenTree>,
) -> Option<()> {
    let value = |name: &str, rounds: &[usize]| {
        rounds.iter().try_fold(values.get(name)?, |value, &round| match value {
            Value::One(_) => Some(value),
            Value::Many(each) => each.get(round),
        })
    };
    for piece in pieces {
        match piece {
            Piece::Token(token) => output.push(token.clone()),
            Piece::Group(delimiter, inner) => {
                let mut trees = Vec::new();
                transcribe(inner, values, rounds, &mut trees)?;
                output.push(Group::new(*delimiter, trees.into_iter().collect()).into());
            }
            Piece::Variable { name, .. } => match value(name, rounds) {
                Some(Value::One(tokens)) => output.extend(tokens.clone()),
                Some(Value::Many(_)) => return None,
                // It belongs to a macro that this one defines.
                None => output.extend(format!("${name}").parse::<TokenStream>().ok()?),
            },
            Piece::Repetition { pieces, separator, .. } => {
                let mut names = Vec::new();
                variables(pieces, &mut names);
                let count = names.into_iter().find_map(|name| match value(name, rounds)? {
                    Value::Many(each) => Some(each.len()),
                    Value::One(_) => None,
                });
                for round in 0..count? {
                    output.extend(separator.iter().filter(|_| round > 0).cloned());
                    rounds.push(round);
                    transcribe(pieces, values, rounds, output)?;
                    rounds.pop();
                }
            }
        }
    }
    Some(())
}
