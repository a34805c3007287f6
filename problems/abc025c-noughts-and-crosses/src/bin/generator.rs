use cp_jury::{Generator, Random, lines};
use rand::Rng;

fn input(mut value: impl FnMut() -> u32) -> String {
    lines([3, 3, 2, 2, 2].map(|width| (0..width).map(|_| value()).collect::<Vec<_>>()))
}

fn random(rng: &mut Random) -> String {
    input(|| rng.random_range(0..=100))
}

fn main() {
    Generator::new(random).large("random", random).large("all-largest", |_| input(|| 100)).run();
}
