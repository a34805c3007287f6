//! ABC 314 F, A Certain Game: teams play and then unite; find each player's expected wins.
//!
//! In the tree of merges, a team wins its match with the probability size / parent's size. A player
//! gets the sum of these from the root down.

use ac_library::ModInt998244353 as Mint;
use cp_kit::io::{Reader, Shown, Writer};
use cp_kit::union_find::MergeTree;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let n: usize = input.read();
    let teams = MergeTree::new(n, &input.edges(n - 1));
    let mut wins = vec![Mint::new(0); teams.len()];
    for (team, united) in teams.edges_up().rev() {
        wins[team] = wins[united] + Mint::new(teams.size(team)) / teams.size(united);
    }
    out.words(wins[..n].iter().map(Shown));
}
