use cp_jury::{Generator, Random, line};
use rand::Rng;

/// Each cell but the first is blocked with a chance of `percent`.
fn input(h: usize, w: usize, percent: u32, rng: &mut Random) -> String {
    let mut text = line([h, w]);
    for i in 0..h {
        let blocked = (0..w).map(|j| i + j > 0 && rng.random_range(0..100) >= 100 - percent);
        text.extend(blocked.map(|blocked| if blocked { '#' } else { '.' }).chain(['\n']));
    }
    text
}

fn main() {
    Generator::new(|rng| input(rng.random_range(1..=7), rng.random_range(1..=7), 20, rng))
        .large("open", |rng| input(100, 100, 0, rng))
        .large("few-blocks", |rng| input(100, 100, 5, rng))
        .run();
}
