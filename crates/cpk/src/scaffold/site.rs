//! What a problem's URL says about it.

use super::id::slug;
use super::manifest::read_toml;
use crate::workspace::{MANIFEST, manifest_folder};
use std::path::Path;

/// The judge for a site that is not known here: what fits it fits anywhere.
pub(super) const UNKNOWN: &str = "plain";

/// By domain, which covers the hosts below it.
const JUDGES: [(&str, &str); 12] = [
    ("atcoder.jp", "atcoder"),
    ("codechef.com", "codechef"),
    ("codeforces.com", "codeforces"),
    ("codeforces.ru", "codeforces"),
    ("cses.fi", "cses"),
    ("dmoj.ca", "dmoj"),
    ("kattis.com", "kattis"),
    ("luogu.com.cn", "luogu"),
    ("qoj.ac", "qoj"),
    ("u-aizu.ac.jp", "aoj"),
    ("yosupo.jp", "library-checker"),
    ("yukicoder.me", "yukicoder"),
];

/// The judge at `url`.
pub(super) fn judge(url: &str) -> Option<&'static str> {
    let host = format!(".{}", parts(url).first()?.to_ascii_lowercase());
    let found = JUDGES.iter().find(|(domain, _)| host.ends_with(&format!(".{domain}")));
    found.map(|&(_, judge)| judge)
}

/// The judge of the contest that `file` is for, if cargo-compete made its package.
pub(crate) fn cargo_compete_judge(file: &Path) -> Option<&'static str> {
    let manifest = read_toml(&manifest_folder(&file.canonicalize().ok()?)?.join(MANIFEST)).ok()?;
    let keys = ["package", "metadata", "cargo-compete", "bin"];
    let programs = keys.iter().try_fold(manifest.as_item(), |table, key| table.get(key))?;
    let mut programs = programs.as_table_like()?.iter();
    programs.find_map(|(_, program)| judge(program.get("problem")?.as_str()?))
}

/// The judge's own name for the problem at `url`, such as `abc300a`: the same for every URL that
/// leads to it.
pub(super) fn key(url: &str) -> Option<String> {
    let key = match (judge(url)?, &parts(url)[1..]) {
        ("atcoder", [.., "tasks", task]) => match task.rsplit_once('_') {
            // `abc001_1` must not read as contest 11.
            Some((contest, label)) if label.starts_with(char::is_alphabetic) => {
                format!("{contest}{label}")
            }
            _ => task.to_string(),
        },
        (
            "codeforces",
            [.., "contest" | "gym", contest, "problem", label]
            | ["problemset", "problem" | "gymProblem", contest, label],
        ) => format!("cf{contest}{label}"),
        ("library-checker", ["problem", name]) => format!("lc-{name}"),
        ("yukicoder", ["problems", "no", number]) => format!("yuki{number}"),
        ("cses", ["problemset", "task", number]) => format!("cses{number}"),
        ("kattis", [.., "problems", name]) => format!("kattis-{name}"),
        ("aoj", [.., "problems", name]) => format!("aoj-{name}"),
        _ => return None,
    };
    Some(slug(&key, usize::MAX)).filter(|key| !key.is_empty())
}

/// The host, then the segments of the path.
fn parts(url: &str) -> Vec<&str> {
    let address = url.split(['?', '#']).next().unwrap_or(url).trim();
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    address.split('/').filter(|part| !part.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_give_the_judge_and_its_name_for_the_problem() {
        for row in [
            "https://atcoder.jp/contests/abc300/tasks/abc300_h?lang=en atcoder abc300h",
            "https://atcoder.jp/contests/abc001/tasks/abc001_1 atcoder abc001-1",
            "https://codeforces.com/contest/1850/problem/A1 codeforces cf1850a1",
            "http://m1.codeforces.com/problemset/problem/1850/A1/ codeforces cf1850a1",
            "codeforces.com/gym/102/problem/B#top codeforces cf102b",
            "https://judge.yosupo.jp/problem/set_xor_min library-checker lc-set-xor-min",
            "https://yukicoder.me/problems/no/12 yukicoder yuki12",
            "https://cses.fi/problemset/task/1068 cses cses1068",
            "https://open.kattis.com/problems/hello kattis kattis-hello",
            "https://onlinejudge.u-aizu.ac.jp/problems/DSL_1_A aoj aoj-dsl-1-a",
            "https://atcoder.jp/contests/abc300 atcoder -",
            "https://www.luogu.com.cn/problem/P1001 luogu -",
            "https://dmoj.ca/problem/aplusb dmoj -",
            "https://notatcoder.jp/contests/a/tasks/a_b - -",
            "https://example.com/atcoder.jp - -",
            "/ - -",
        ] {
            let url = row.split(' ').next().unwrap();
            let (judge, key) = (judge(url).unwrap_or("-"), key(url).unwrap_or("-".into()));
            assert_eq!(format!("{url} {judge} {key}"), row);
        }
    }
}
