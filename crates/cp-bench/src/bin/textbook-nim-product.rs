//! The textbook solution of `lc-nim-product-64`: Karatsuba on halves of the width, down to a memo
//! table for bytes.

use cp_kit::io::{Reader, Writer};

type Memo = [[u8; 256]; 256];

fn product(a: u64, b: u64, bits: u32, memo: &mut Memo) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    if bits <= 8 && memo[a as usize][b as usize] != 0 {
        return memo[a as usize][b as usize].into();
    }
    let half = bits / 2;
    let (a1, a0, b1, b0) = (a >> half, a % (1 << half), b >> half, b % (1 << half));
    let low = product(a0, b0, half, memo);
    let high = product(a0 ^ a1, b0 ^ b1, half, memo) ^ low;
    let carry = product(product(a1, b1, half, memo), 1 << (half - 1), half, memo);
    let result = (high << half) ^ low ^ carry;
    if bits <= 8 {
        memo[a as usize][b as usize] = result as u8;
    }
    result
}

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let mut memo = [[0; 256]; 256];
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read();
        out.line(product(a, b, 64, &mut memo));
    }
}
