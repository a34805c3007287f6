//! Wrong: a board counts as the same position whoever is to move.

use cp_kit::zobrist::{Board, History, Keys, Sennichite};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, _k: u8, moves: [(u8, [(Usize1, Usize1, u8)])] }
    let mut board = Board::new(Keys::new(), n, n);
    let mut history = History::new(board.hash());
    let end = moves.into_iter().position(|(check, changes)| {
        changes.into_iter().for_each(|(x, y, t)| _ = board.set(x, y, t));
        history.play_with_check(board.hash(), check == 1);
        history.count_of(board.hash(), 0) + history.count_of(board.hash(), 1) == 4
    });
    match (end, history.sennichite()) {
        (None, _) => println!("None"),
        (Some(i), Some(Sennichite::PerpetualCheck { winner })) => {
            println!("{} {}", i + 1, ["First", "Second"][winner])
        }
        (Some(i), _) => println!("{} Draw", i + 1),
    }
}
