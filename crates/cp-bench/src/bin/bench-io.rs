//! Contenders for the `io` rows. Each reads a count and that many integers, and prints their sum.

use cp_kit::io::{Reader, Writer};
use proconio::{read_value, source::once::OnceSource};
use rand::{Rng, SeedableRng, rngs::StdRng};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |text: &str| text.parse::<i64>().expect("a number");
    let sum = |values: Vec<i64>| values.into_iter().fold(0, i64::wrapping_add);
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["input", max, count] => {
            let (mut rng, max) = (StdRng::seed_from_u64(0), number(max));
            let mut out = Writer::stdout();
            out.line(count);
            out.words((0..number(count)).map(|_| rng.random_range(0..=max)));
        }
        ["ours"] => {
            let mut input = Reader::stdin();
            let values = (0..input.read::<usize>()).map(|_| input.read());
            println!("{}", values.fold(0, i64::wrapping_add));
        }
        ["proconio"] => {
            // A source of its own spares proconio a lock for each value.
            let mut source = OnceSource::new(std::io::stdin().lock());
            let n = read_value!(from &mut source, usize);
            let values = (0..n).map(|_| read_value!(from &mut source, i64));
            println!("{}", values.fold(0, i64::wrapping_add));
        }
        ["ours", "vec"] => {
            let mut input = Reader::stdin();
            let n = input.read();
            println!("{}", sum(input.vec(n)));
        }
        ["proconio", "vec"] => {
            proconio::input! { n: usize, values: [i64; n] }
            println!("{}", sum(values));
        }
        ["growth", count] => {
            let mut input = Reader::new(Endless(0));
            println!("{}", (0..number(count)).map(|_| input.read::<u64>()).sum::<u64>());
        }
        _ => panic!(
            "the arguments are: input MAX COUNT | ours [vec] | proconio [vec] | growth COUNT"
        ),
    }
}

/// One line of numbers that never ends.
struct Endless(usize);

impl std::io::Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = b"1234567 "[self.0 % 8];
            self.0 += 1;
        }
        Ok(buffer.len())
    }
}
