use cp_jury::{Generator, Random, line};
use rand::Rng;

const Q: usize = 200_000;

/// `chances` gives each player's chance of a check, in eighths.
fn random(rng: &mut Random, [n, k, q]: [usize; 3], fewest: usize, chances: [u8; 2]) -> String {
    let mut text = line([n, k, q]);
    for turn in 0..q {
        let check = rng.random_range(0..8) >= 8 - chances[turn % 2];
        let mut words = vec![usize::from(check), rng.random_range(fewest..=4)];
        for _ in 0..words[1] {
            words.extend([1..=n, 1..=n, 0..=k].map(|range| rng.random_range(range)));
        }
        text += &line(words);
    }
    text
}

fn small(rng: &mut Random) -> String {
    let sizes = [2, 2, 60].map(|most| rng.random_range(1..=most));
    let chances = [(); 2].map(|()| [0, 7, 8][rng.random_range(0..3)]);
    random(rng, sizes, 0, chances)
}

/// One piece walks three times round a long cycle while First checks, so the game ends late.
fn long_cycle(_: &mut Random) -> String {
    let period = Q / 6 * 2;
    let place = |turn: usize| format!("{} {}", turn % period / 1000 + 1, turn % period % 1000 + 1);
    let step = |turn| format!("{} 2 {} 0 {} 28\n", (turn + 1) % 2, place(turn), place(turn + 1));
    line([1000, 28, Q]) + &(0..Q).map(step).collect::<String>()
}

fn main() {
    Generator::new(small)
        .large("random", |rng| random(rng, [1000, 28, Q], 4, [4, 4]))
        .large("long-cycle", long_cycle)
        .run();
}
