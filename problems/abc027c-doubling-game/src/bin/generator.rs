use cp_jury::{Generator, line};
use rand::Rng;

fn main() {
    Generator::new(|rng| {
        let bits = rng.random_range(0..=16);
        line([rng.random_range(1..=1u64 << bits)])
    })
    .large("largest", |_| line([10u64.pow(18)]))
    .large("alternating-bits", |_| line([(1u64 << 60) / 3 * 2]))
    .run();
}
