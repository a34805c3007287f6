//! Multiplies every pair.

use cp_kit::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let len = 1 << input.read::<u32>();
    let (a, b) = (input.vec::<u64>(len), input.vec::<u64>(len));
    let mut c = vec![0; len];
    for i in 0..len {
        for j in 0..len {
            c[i ^ j] = (c[i ^ j] + a[i] * b[j]) % 998_244_353;
        }
    }
    print!("{}", cp_jury::line(c));
}
