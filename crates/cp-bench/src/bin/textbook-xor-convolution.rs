//! The textbook XOR convolution: three transforms, a bit at a time, with `%` by a constant.

use cp_kit::io::{Reader, Writer};

const MODULUS: u64 = 998_244_353;

fn transform(values: &mut [u64]) {
    let mut stride = 1;
    while stride < values.len() {
        for start in (0..values.len()).step_by(2 * stride) {
            for i in start..start + stride {
                let (x, y) = (values[i], values[i + stride]);
                values[i] = (x + y) % MODULUS;
                values[i + stride] = (x + MODULUS - y) % MODULUS;
            }
        }
        stride *= 2;
    }
}

fn main() {
    let mut input = Reader::stdin();
    let n: u32 = input.read();
    let (mut a, mut b) = (input.vec(1 << n), input.vec(1 << n));
    transform(&mut a);
    transform(&mut b);
    a.iter_mut().zip(b).for_each(|(x, y)| *x = *x * y % MODULUS);
    transform(&mut a);
    let inverse = (0..n).fold(1, |x, _| x * MODULUS.div_ceil(2) % MODULUS);
    Writer::stdout().words(a.iter().map(|x| x * inverse % MODULUS));
}
