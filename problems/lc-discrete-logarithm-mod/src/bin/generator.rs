use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

fn input(count: usize, mut case: impl FnMut() -> [u64; 3]) -> String {
    line([count]) + &lines((0..count).map(|_| case()))
}

fn random(rng: &mut Random, m: u64) -> [u64; 3] {
    [rng.random_range(0..m), rng.random_range(0..m), m]
}

fn main() {
    Generator::new(|rng| {
        input(rng.random_range(1..=20), || {
            let m = rng.random_range(1..=40) << rng.random_range(0..4);
            random(rng, m)
        })
    })
    .large("prime", |rng| input(100, || random(rng, 999_999_937)))
    // 3 is a primitive root, and the target is its last power.
    .large("last-power", |_| input(100, || [3, 332_748_118, 998_244_353]))
    // The powers share factors with the modulus, so paths join.
    .large("shared-factors", |rng| {
        input(100, || [6, rng.random_range(0..1_000_000_000), 1_000_000_000])
    })
    .run();
}
