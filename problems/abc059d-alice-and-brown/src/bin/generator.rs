use cp_jury::{Generator, line};
use rand::Rng;

const MAX_HEAP: u64 = 10u64.pow(18);

fn main() {
    Generator::new(|rng| {
        let largest = rng.random_range(0..=30);
        line([rng.random_range(0..=largest), rng.random_range(0..=largest)])
    })
    .large("equal", |_| line([MAX_HEAP, MAX_HEAP]))
    .large("far-apart", |_| line([0, MAX_HEAP]))
    .run();
}
