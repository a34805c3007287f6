//! Walks every path.

use proconio::input;

fn paths(a: &[Vec<u32>], row: usize, column: usize, before: u32) -> u64 {
    let Some(cell) = a.get(row).and_then(|cells| cells.get(column)) else { return 0 };
    let xor = before ^ cell;
    if row + 1 == a.len() && column + 1 == a.len() {
        return u64::from(xor == 0);
    }
    paths(a, row + 1, column, xor) + paths(a, row, column + 1, xor)
}

fn main() {
    input! { n: usize, a: [[u32; n]; n] }
    println!("{}", paths(&a, 0, 0, 0));
}
