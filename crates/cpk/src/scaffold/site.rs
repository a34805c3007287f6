//! The judges' sites: which judge a URL is at, and which problem it leads to.

use super::url::Url;
use crate::cargo::{Manifest, manifest_folder};
use serde::Deserialize;
use std::path::Path;
use std::sync::LazyLock;

/// The judge for a site that is not known here: what fits it fits anywhere.
pub(super) const UNKNOWN: &str = "plain";

/// An entry of `sites.toml`, which explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Site {
    domains: Vec<String>,
    judge: Option<String>,
    #[serde(default)]
    id: IdStyle,
    pages: Vec<(String, String)>,
}

/// What the id of an imported problem is made of.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum IdStyle {
    Key,
    KeyAndTitle,
    #[default]
    Title,
}

/// A problem's page on a known site.
pub(super) struct Page {
    /// The judge's own name for the problem, such as `abc300a`: the same for every URL and mirror
    /// that leads to it.
    pub(super) key: String,
    pub(super) id_style: IdStyle,
    /// The same for all problems of one contest.
    pub(super) contest: Option<String>,
    /// The problem's letter in that contest.
    pub(super) label: Option<String>,
}

fn site(url: &Url) -> Option<&'static Site> {
    #[derive(Deserialize)]
    struct Sites {
        site: Vec<Site>,
    }
    static SITES: LazyLock<Sites> = LazyLock::new(|| {
        toml_edit::de::from_str(include_str!("sites.toml")).expect("a test reads the built-in file")
    });
    SITES.site.iter().find(|site| site.domains.iter().any(|domain| url.is_at(domain)))
}

/// The judge at `url`.
pub(super) fn judge(url: &str) -> Option<&'static str> {
    site(&Url::parse(url))?.judge.as_deref()
}

/// The judge of the contest that `file` is for, if cargo-compete made its package.
pub(crate) fn cargo_compete_judge(file: &Path) -> Option<&'static str> {
    let manifest = Manifest::read(manifest_folder(&file.canonicalize().ok()?)?).ok()?;
    let programs = manifest.tables.pointer("/package/metadata/cargo-compete/bin")?.as_object()?;
    programs.values().find_map(|program| judge(program["problem"].as_str()?))
}

pub(super) fn page(url: &str) -> Option<Page> {
    let url = Url::parse(url);
    let site = site(&url)?;
    let (mut found, key) =
        site.pages.iter().find_map(|(pattern, key)| Some((url.captures(pattern)?, key)))?;
    // AtCoder's `abc300_h` is `abc300h`, but `abc001_1` must not read as contest 11.
    let task = found.get("{task}").and_then(|task| task.rsplit_once('_'));
    let task = task.filter(|(_, label)| label.starts_with(char::is_alphabetic));
    let joined = task.map(|(contest, label)| format!("{contest}{label}"));
    found.extend(joined.as_deref().map(|it| ("{task}", it)));
    found.extend(task.map(|(_, label)| ("{label}", label)));
    let key = found.iter().fold(key.clone(), |key, (name, word)| key.replace(name, word));
    Some(Page {
        key: key.to_lowercase(),
        id_style: site.id,
        contest: found.get("{contest}").map(|contest| format!("{} {contest}", site.domains[0])),
        label: found.get("{label}").map(|label| label.to_string()),
    })
}

/// The page of the problem `label`, if `url` is one that shows a whole Codeforces contest.
pub(super) fn own_page(url: &str, label: &str) -> Option<String> {
    let contest = url.split(['?', '#']).next()?.trim_end_matches('/').strip_suffix("/problems")?;
    (judge(url)? == "codeforces").then(|| format!("{contest}/problem/{label}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_give_the_judge_and_its_name_for_the_problem() {
        for row in [
            "https://atcoder.jp/contests/abc300/tasks/abc300_h?lang=en atcoder abc300h",
            "https://atcoder.jp/contests/abc001/tasks/abc001_1 atcoder abc001_1",
            "https://abc300.contest.atcoder.jp/tasks/abc300_h atcoder abc300h",
            "https://vjudge.net/problem/AtCoder-abc300_h#author=x - abc300h",
            "https://codeforces.com/contest/1850/problem/A1 codeforces cf1850a1",
            "http://m1.codeforces.com/problemset/problem/1850/A1/ codeforces cf1850a1",
            "https://codeforc.es/group/Gr/contest/1850/problem/a1?locale=ru codeforces cf1850a1",
            "https://vjudge.net.cn/problem/CodeForces-1850A1 - cf1850a1",
            "codeforces.com/gym/102/problem/B#top codeforces cf102b",
            "https://codeforces.ml/problemsets/acmsguru/problem/99999/7 codeforces sgu7",
            "https://judge.yosupo.jp/problem/set_xor_min library-checker lc-set_xor_min",
            "https://yukicoder.me/problems/no/12 yukicoder yuki12",
            "https://cses.fi/problemset/task/1068 cses cses1068",
            "https://cses.fi/77/task/B cses cses77b",
            "https://open.kattis.com/problems/hello kattis kattis-hello",
            "https://x.kattis.com/contests/abc/problems/hello kattis kattis-hello",
            "https://onlinejudge.u-aizu.ac.jp/problems/DSL_1_A aoj aoj-dsl_1_a",
            "https://onlinejudge.u-aizu.ac.jp/courses/library/3/DSL/1/DSL_1_A aoj aoj-dsl_1_a",
            "http://judge.u-aizu.ac.jp/onlinejudge/description.jsp?lang=ja&id=DSL_1_A aoj aoj-dsl_1_a",
            "https://onlinejudge.u-aizu.ac.jp/challenges/sources/X/Y/0001?year=2020 aoj aoj-0001",
            "https://onlinejudge.u-aizu.ac.jp/services/room.html#Cup/problems/C aoj aoj-cup-c",
            "https://www.codechef.com/START1/problems-old/AB codechef codechef-ab",
            "https://www.luogu.com.cn/problem/P1001?contestId=5 luogu luogu-p1001",
            "https://dmoj.ca/problem/aplusb dmoj dmoj-aplusb",
            "http://www.usaco.org/index.php?page=viewproblem2&cpid=7 - usaco7",
            "https://acm.timus.ru/problem.aspx?space=1&num=1000 - timus1000",
            "https://acm.timus.ru/problem.aspx?space=2&num=1 - timus2-1",
            "https://atcoder.jp/contests/abc300 atcoder -",
            "https://codeforces.com/contest/1850/problems codeforces -",
            "https://notatcoder.jp/contests/a/tasks/a_b - -",
            "https://example.com/atcoder.jp - -",
            "/ - -",
        ] {
            let url = row.split(' ').next().unwrap();
            let key = page(url).map_or("-".into(), |page| page.key);
            assert_eq!(format!("{url} {} {key}", judge(url).unwrap_or("-")), row);
        }
    }
}
