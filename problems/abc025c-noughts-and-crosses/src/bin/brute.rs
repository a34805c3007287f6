//! Plays out all 9! games, each player going by their own total.

use proconio::input;

struct Game {
    vertical: Vec<Vec<u32>>,
    horizontal: Vec<Vec<u32>>,
    board: [[Option<usize>; 3]; 3],
}

impl Game {
    fn totals(&mut self, turn: usize) -> [u32; 2] {
        let (mut totals, player) = ([0; 2], turn % 2);
        if turn == 9 {
            let board = &self.board;
            for (i, j) in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)] {
                totals[usize::from(board[i][j] != board[i + 1][j])] += self.vertical[i][j];
                totals[usize::from(board[j][i] != board[j][i + 1])] += self.horizontal[j][i];
            }
        }
        for cell in 0..9 {
            if self.board[cell / 3][cell % 3].is_none() {
                self.board[cell / 3][cell % 3] = Some(player);
                let after = self.totals(turn + 1);
                self.board[cell / 3][cell % 3] = None;
                if after[player] >= totals[player] {
                    totals = after;
                }
            }
        }
        totals
    }
}

fn main() {
    input! { vertical: [[u32; 3]; 2], horizontal: [[u32; 2]; 3] }
    let [first, second] = Game { vertical, horizontal, board: [[None; 3]; 3] }.totals(0);
    println!("{first}\n{second}");
}
