//! Plays each attempt on a copy of the board, and keeps every board.

use proconio::input;

type Grid = Vec<Vec<Option<usize>>>;

/// The stones of `side` from which no chain of that side's stones leads to an empty point.
fn dead(board: &Grid, side: usize) -> Vec<(usize, usize)> {
    let n = board.len();
    let points = (0..n * n).map(|p| (p / n, p % n));
    let mut dead: Vec<_> = points.filter(|&(x, y)| board[x][y] == Some(side)).collect();
    loop {
        let before = dead.clone();
        dead.retain(|&(x, y)| {
            let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            let blocked = |(x, y): (usize, usize)| {
                x >= n || y >= n || board[x][y] == Some(1 - side) || before.contains(&(x, y))
            };
            around.into_iter().all(blocked)
        });
        if dead == before {
            return dead;
        }
    }
}

fn main() {
    input! { n: usize, q: usize, rule: String, attempts: [(usize, usize); q] }
    // Side i % 2 is to move on boards[i].
    let mut boards: Vec<Grid> = vec![vec![vec![None; n]; n]];
    for (x, y) in attempts {
        let now = boards.len() - 1;
        let (side, mut board) = (now % 2, boards[now].clone());
        if x == 0 {
            boards.push(board);
            println!("Pass");
            continue;
        }
        let occupied = board[x - 1][y - 1].replace(side).is_some();
        let captured = dead(&board, 1 - side);
        captured.iter().for_each(|&(x, y)| board[x][y] = None);
        let counts = |i: usize| match rule.as_str() {
            "simple" => i + 1 == now,
            "situational" => i % 2 != side,
            _ => true,
        };
        if occupied {
            println!("Occupied");
        } else if dead(&board, side).contains(&(x - 1, y - 1)) {
            println!("Suicide");
        } else if (0..=now).any(|i| counts(i) && boards[i] == board) {
            println!("Ko");
        } else {
            boards.push(board);
            println!("OK {}", captured.len());
        }
    }
}
