//! The textbook linear system modulo 2: Gauss–Jordan on packed bits, a column at a time.

use cp_kit::io::{Reader, Writer};

fn bit(row: &[u64], column: usize) -> u8 {
    (row[column / 64] >> (column % 64)) as u8 & 1
}

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let mut rows = vec![vec![0u64; m / 64 + 1]; n];
    for row in &mut rows {
        for (word, digits) in row.iter_mut().zip(input.word().chunks(64)) {
            *word = digits.iter().rev().fold(0, |word, digit| 2 * word + u64::from(digit & 1));
        }
    }
    for (row, digit) in rows.iter_mut().zip(input.word()) {
        row[m / 64] |= u64::from(digit & 1) << (m % 64);
    }

    let (mut pivots, mut free) = (Vec::new(), Vec::new());
    for column in 0..m {
        let rank = pivots.len();
        let Some(found) = (rank..n).find(|&i| bit(&rows[i], column) == 1) else {
            free.push(column);
            continue;
        };
        rows.swap(rank, found);
        let pivot = rows[rank][column / 64..].to_vec();
        for (i, row) in rows.iter_mut().enumerate() {
            if i != rank && bit(row, column) == 1 {
                row[column / 64..].iter_mut().zip(&pivot).for_each(|(x, y)| *x ^= y);
            }
        }
        pivots.push(column);
    }
    if rows[pivots.len()..].iter().any(|row| bit(row, m) == 1) {
        return out.line(-1);
    }

    out.line(free.len());
    for column in [m].into_iter().chain(free) {
        let mut digits = vec![b'0'; m + 1];
        digits[column] = b'1';
        for (row, &pivot) in rows.iter().zip(&pivots) {
            digits[pivot] += bit(row, column);
        }
        out.line(std::str::from_utf8(&digits[..m]).expect("digits are ASCII"));
    }
}
