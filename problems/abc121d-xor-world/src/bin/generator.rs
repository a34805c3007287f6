use cp_jury::{Generator, line};
use rand::Rng;

const MAX: u64 = 1_000_000_000_000;

fn main() {
    Generator::new(|rng| {
        let a = [0, (1 << 32) - 20, MAX - 80][rng.random_range(0..3)] + rng.random_range(0..=40);
        line([a, a + rng.random_range(0..=40)])
    })
    .large("everything", |_| line([0, MAX]))
    .large("odd-ends", |_| line([1, MAX - 1]))
    .run();
}
