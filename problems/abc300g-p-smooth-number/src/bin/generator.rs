use cp_jury::{Generator, line};
use rand::Rng;

const N: u64 = 10_000_000_000_000_000;

fn main() {
    Generator::new(|rng| {
        let primes: Vec<u64> =
            (2..100).filter(|&x| (2..x).all(|divisor| x % divisor != 0)).collect();
        let most = [30, 1000, 20_000][rng.random_range(0..3)];
        line([rng.random_range(1..=most), primes[rng.random_range(0..primes.len())]])
    })
    .large("all-primes", |_| line([N, 97]))
    .large("one-half-empty", |_| line([N, 19]))
    .large("powers-of-two", |_| line([N, 2]))
    .run();
}
