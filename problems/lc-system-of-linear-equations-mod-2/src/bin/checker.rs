//! Accepts the expected dimension, any solution, and independent vectors of the kernel.

use cp_jury::{Tokens, check, ensure};

type Bits = Vec<u64>;

fn bits(tokens: &mut Tokens, len: usize) -> Result<Bits, String> {
    let text: String = tokens.read()?;
    let binary = text.len() == len && text.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    ensure(binary, format!("\"{text:.40}\" is not {len} bits"))?;
    Ok(pack(text.bytes().map(|digit| digit == b'1').collect()))
}

fn pack(bits: Vec<bool>) -> Bits {
    bits.chunks(64)
        .map(|chunk| chunk.iter().fold(0, |word, &bit| 2 * word + u64::from(bit)))
        .collect()
}

fn product(rows: &[Bits], x: &Bits) -> Bits {
    let common = |row: &Bits| row.iter().zip(x).fold(0, |sum, (a, x)| sum ^ (a & x));
    pack(rows.iter().map(|row| common(row).count_ones() % 2 == 1).collect())
}

fn independent(mut vectors: Vec<Bits>) -> bool {
    while let Some(pivot) = vectors.pop() {
        let Some(word) = pivot.iter().position(|&word| word != 0) else { return false };
        for other in vectors.iter_mut().filter(|other| other[word] ^ pivot[word] < other[word]) {
            other.iter_mut().zip(&pivot).for_each(|(x, y)| *x ^= y);
        }
    }
    true
}

fn main() {
    check(|input, output, expected| {
        let (n, m): (usize, usize) = (input.read()?, input.read()?);
        let rows = (0..n).map(|_| bits(input, m)).collect::<Result<Vec<_>, _>>()?;
        let b = bits(input, n)?;

        let (dimension, wanted): (i64, i64) = (output.read()?, expected.read()?);
        ensure(dimension == wanted, format!("the first line is {dimension}, not {wanted}"))?;
        if dimension == -1 {
            return Ok(());
        }
        ensure(product(&rows, &bits(output, m)?) == b, "the first vector is no solution")?;
        let kernel = (0..dimension).map(|_| bits(output, m)).collect::<Result<Vec<_>, _>>()?;
        let vanishes = |x| product(&rows, x).iter().all(|&word| word == 0);
        ensure(kernel.iter().all(vanishes), "a vector is outside the kernel")?;
        ensure(independent(kernel), "the kernel's vectors are dependent")
    });
}
