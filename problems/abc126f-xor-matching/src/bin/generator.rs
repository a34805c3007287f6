use cp_jury::{Generator, line};
use rand::Rng;

fn main() {
    Generator::new(|rng| {
        let m = rng.random_range(0..=3);
        line([m, rng.random_range(0..=(1 << m) + 1)])
    })
    .large("zero", |_| line([17, 0]))
    .large("largest-possible", |_| line([17, (1 << 17) - 1]))
    .large("impossible", |_| line([17, 1_000_000_000]))
    .run();
}
