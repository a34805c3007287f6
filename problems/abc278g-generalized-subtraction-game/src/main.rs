//! ABC 278 G, Generalized Subtraction Game: take L to R neighbouring cards in turn, choose a side,
//! and beat the judge. The task is interactive.
//!
//! If a move can cut the row into equal halves, make it and then copy each move in the other half.
//! Otherwise L = R, so a row has few enough moves for Grundy values.

use cp_kit::grundy::SplitGrundy;
use cp_kit::io::Reader;

/// The judge's move, as its first card and its number of cards; `None` when the game is over.
fn reply(input: &mut Reader) -> Option<(usize, usize)> {
    let (first, count): (isize, isize) = input.read();
    (first > 0).then_some((first as usize, count as usize))
}

fn copy_moves(input: &mut Reader, n: usize, middle: usize) {
    let half = (n - middle) / 2;
    println!("First\n{} {middle}", half + 1);
    while let Some((first, count)) = reply(input) {
        println!(
            "{} {count}",
            if first > half { first - half - middle } else { first + half + middle }
        );
    }
}

fn play_by_values(input: &mut Reader, n: usize, count: usize) {
    let mut game = SplitGrundy::new(|&len: &usize| {
        (count..=len).map(|end| [end - count, len - end]).collect::<Vec<_>>()
    });
    // The rows of cards, from left to right: where each starts, and how long it is.
    let (mut starts, mut lengths) = (vec![1], vec![n]);
    println!("{}", if game.wins(&n) { "First" } else { "Second" });
    loop {
        // Whoever is to move in a winning position is us.
        let first = if let Some((row, left)) = game.sum_winning_move(&lengths) {
            println!("{} {count}", starts[row] + left[0]);
            starts[row] + left[0]
        } else {
            let Some((first, _)) = reply(input) else { return };
            first
        };
        let row = starts.partition_point(|&start| start <= first) - 1;
        let before = first - starts[row];
        starts.insert(row + 1, first + count);
        lengths.insert(row + 1, lengths[row] - before - count);
        lengths[row] = before;
    }
}

fn main() {
    let mut input = Reader::stdin();
    let (n, least, most): (usize, usize, usize) = input.read();
    match (least..=most).find(|count| (n - count) % 2 == 0) {
        Some(middle) => copy_moves(&mut input, n, middle),
        None => play_by_values(&mut input, n, least),
    }
}
