use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

/// Empties a cell every other time, so that sparse boards come back in other orientations.
fn small(rng: &mut Random) -> String {
    let [n, k, q] = [4, 2, 40].map(|most| rng.random_range(1..=most));
    let mut placed: Vec<[usize; 3]> = Vec::new();
    let operation = |_| {
        if !placed.is_empty() && rng.random_range(0..2) == 1 {
            let [x, y, _] = placed.swap_remove(rng.random_range(0..placed.len()));
            return [x, y, 0];
        }
        placed.push([n, n, k].map(|most| rng.random_range(1..=most)));
        placed[placed.len() - 1]
    };
    line([n, k, q]) + &lines((0..q).map(operation))
}

/// Puts pieces on the cells whose row and column are among `places`.
fn large(rng: &mut Random, places: &[usize], k: usize) -> String {
    let operation = |_| {
        let [x, y] = [(); 2].map(|()| places[rng.random_range(0..places.len())]);
        [x, y, rng.random_range(0..=k)]
    };
    line([1000, k, 200_000]) + &lines((0..200_000).map(operation))
}

fn main() {
    Generator::new(small)
        .large("random", |rng| large(rng, &Vec::from_iter(1..=1000), 8))
        .large("corners", |rng| large(rng, &[1, 2, 999, 1000], 1))
        .run();
}
