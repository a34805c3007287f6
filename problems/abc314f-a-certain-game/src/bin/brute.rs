//! Follows every way that the matches can end.

use ac_library::ModInt998244353 as Mint;
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, matches: [(Usize1, Usize1); n - 1] }
    let mut expected = vec![Mint::new(0); n];
    for results in 0..1u32 << (n - 1) {
        let (mut team, mut wins, mut chance) = ((0..n).collect_vec(), vec![0; n], Mint::new(1));
        for (i, &(p, q)) in matches.iter().enumerate() {
            let sides =
                [p, q].map(|player| team.iter().positions(|&t| t == team[player]).collect_vec());
            let winners = &sides[(results >> i & 1) as usize];
            chance *= Mint::new(winners.len()) / sides.concat().len();
            winners.iter().for_each(|&player| wins[player] += 1);
            sides[1].iter().for_each(|&player| team[player] = team[p]);
        }
        expected.iter_mut().zip(wins).for_each(|(sum, wins)| *sum += chance * wins);
    }
    println!("{}", expected.iter().join(" "));
}
