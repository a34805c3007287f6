//! Which items fit some words.

use super::Item;

/// What a word counts for in each of an item's texts. A task's title is its words before a colon.
const IN_NAME: f64 = 1.3;
const IN_TITLE: f64 = 1.5;
const IN_TASK: f64 = 1.0;
const IN_SUMMARY: f64 = 0.7;
const IN_DOCS: f64 = 0.3;
/// What it adds if the query is the item's name, in any letter case.
const NAMED: f64 = 2.0;
/// A type comes before its own methods and before its module.
const MEMBER: f64 = 0.6;
const MODULE: f64 = 0.8;
/// If no name is the query, one that is this much like it counts in part.
const NEARLY: f64 = 0.75;
/// An item is left out if the best one's score is this many times its own.
const MOST_SPREAD: f64 = 4.0;

const FILLERS: &str =
    "a an and are by do does for how i in is it of on or the this to use what with";

/// The stems of one of an item's texts, after what they count for.
type Text = (f64, Vec<String>);

struct Query<'a> {
    typed: &'a str,
    letters: String,
    words: Vec<String>,
    /// Each word's part of the query. A rare word says more.
    shares: Vec<f64>,
}

/// The items that fit `query`, the best first.
pub(super) fn ranked<'a>(items: &'a [Item], query: &str) -> Vec<&'a Item> {
    let texts: Vec<_> = items.iter().map(texts).collect();
    let query = Query::new(query, &texts);
    let mut scored: Vec<_> =
        items.iter().zip(&texts).map(|(it, texts)| (query.score(it, texts), it)).collect();
    if !items.iter().any(|it| query.names(it)) {
        scored.iter_mut().for_each(|(score, item)| *score += query.as_a_slip(item));
    }
    scored.iter_mut().for_each(|(score, item)| *score *= standing(item));
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored.first().map_or(0.0, |best| best.0 / MOST_SPREAD);
    scored.into_iter().take_while(|it| it.0 > least).map(|it| it.1).collect()
}

fn standing(item: &Item) -> f64 {
    match item {
        _ if item.is_member && item.tasks.is_empty() => MEMBER,
        _ if item.is_module() => MODULE,
        _ => 1.0,
    }
}

impl<'a> Query<'a> {
    /// `all` has the texts of every item.
    fn new(typed: &'a str, all: &[Vec<Text>]) -> Self {
        let words = words(typed);
        let rarity = |word: &String| {
            let having = all.iter().filter(|texts| texts.iter().any(|it| it.1.contains(word)));
            (1.0 + all.len() as f64 / (1 + having.count()) as f64).ln()
        };
        let total: f64 = words.iter().map(rarity).sum();
        let shares = words.iter().map(|word| rarity(word) / total).collect();
        Self { typed, letters: letters(typed), words, shares }
    }

    fn names(&self, item: &Item) -> bool {
        letters(item.name()) == self.letters || item.path.ends_with(&format!("::{}", self.typed))
    }

    /// Its best text decides, and the others add a little.
    fn score(&self, item: &Item, texts: &[Text]) -> f64 {
        let fits = || texts.iter().map(|text| self.fit(text));
        fits().fold(0.0, f64::max)
            + fits().sum::<f64>() / 10.0
            + if self.names(item) { NAMED } else { 0.0 }
    }

    /// Greater if the text has more of the query, and if it has little else.
    fn fit(&self, (weight, text): &Text) -> f64 {
        let found = self.words.iter().zip(&self.shares).filter(|it| text.contains(it.0));
        let (count, share) = found.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it.1));
        let density: f64 = count / text.len().max(1) as f64;
        weight * share * share * (1.0 + density.sqrt())
    }

    fn as_a_slip(&self, item: &Item) -> f64 {
        let likeness = strsim::normalized_damerau_levenshtein(&letters(item.name()), &self.letters);
        if likeness >= NEARLY { NAMED * likeness } else { 0.0 }
    }
}

fn texts(item: &Item) -> Vec<Text> {
    let owner = item.owner().and_then(|path| path.rsplit("::").next()).unwrap_or_default();
    let mut texts = vec![
        (IN_NAME, words(&format!("{owner} {}", item.name()))),
        (IN_SUMMARY, words(&item.summary())),
        (IN_DOCS, words(&format!("{} {}", item.path, item.docs))),
    ];
    for task in &item.tasks {
        texts.push((IN_TASK, words(&task.text)));
        texts.extend(task.text.split_once(": ").map(|(title, _)| (IN_TITLE, words(title))));
    }
    texts
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The stems of the words of a sentence, or of a name such as `XorBasis` or `max_xor`.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in text.chars() {
        spaced.extend((last.is_lowercase() && c.is_uppercase()).then_some(' '));
        spaced.extend(c.to_lowercase());
        last = c;
    }
    let spaced = spaced.replace("k-th", "kth").replace("dsu", "union find");
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|&word| !word.is_empty() && FILLERS.split(' ').all(|it| it != word))
        .map(stem)
        .collect()
}

/// Makes `connected`, `connects` and `connectivity` one word, and `max`, `largest` and `greatest`.
fn stem(word: &str) -> String {
    const ENDINGS: [&str; 11] =
        ["ivity", "ions", "ion", "ings", "ing", "ies", "ed", "es", "s", "e", "y"];
    let mut stems = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    match word {
        "maximum" | "maximal" | "largest" | "greatest" => "max",
        "minimum" | "minimal" | "smallest" | "least" => "min",
        _ => stems.find(|stem| stem.len() >= 3).unwrap_or(word),
    }
    .into()
}
