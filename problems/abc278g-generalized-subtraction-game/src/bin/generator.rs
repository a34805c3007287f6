use cp_jury::{Generator, line};
use rand::Rng;

fn main() {
    Generator::new(|rng| {
        let (least, spread) =
            (rng.random_range(1..=4), rng.random_range(0..8usize).saturating_sub(5));
        line([rng.random_range(least + spread..=16), least, least + spread])
    })
    .large("single-cards", |_| line([2000, 1, 1]))
    .large("pairs", |_| line([1999, 2, 2]))
    .large("triples", |_| line([2000, 3, 3]))
    .large("any-count", |_| line([2000, 1, 2000]))
    .large("one-or-two", |_| line([2000, 1, 2]))
    .run();
}
