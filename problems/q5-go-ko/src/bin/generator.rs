use cp_jury::{Generator, Random, lines};
use rand::Rng;

const N: usize = 19;
const Q: usize = 200_000;
const PASS: [usize; 2] = [0, 0];

fn random(rng: &mut Random, n: usize, q: usize, rule: &str) -> String {
    let attempt = |_| match rng.random_range(0..8) {
        0 => PASS,
        _ => [n, n].map(|most| rng.random_range(1..=most)),
    };
    format!("{n} {q} {rule}\n") + &lines((0..q).map(attempt))
}

fn small(rng: &mut Random) -> String {
    let rule = ["simple", "positional", "situational"][rng.random_range(0..3)];
    let [n, q] = [4, 150].map(|most| rng.random_range(1..=most));
    random(rng, n, q, rule)
}

/// One side fills every point but `free` while the other passes. The filler is left to move.
fn fill(free: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let points = (0..N * N).map(|p| [p / N + 1, p % N + 1]);
    points.filter(|point| !free.contains(point)).flat_map(|point| [point, PASS]).collect()
}

/// The `opening`, then `refrain` for as long as the input may be.
fn repeat(rule: &str, opening: &[[usize; 2]], refrain: &[[usize; 2]]) -> String {
    format!("{N} {Q} {rule}\n") + &lines(opening.iter().chain(refrain.iter().cycle()).take(Q))
}

fn main() {
    let (a, b) = ([1, 1], [N, N]);
    // Black fills from a, White takes all at b and fills in turn. Black's taking all at a would
    // bring back the first board.
    let black_then_white = [fill(&[b]), vec![PASS, b, PASS], fill(&[a, b]), vec![PASS]].concat();
    Generator::new(small)
        .large("random", |rng| random(rng, N, Q, "situational"))
        .large("huge-suicides", |_| repeat("positional", &fill(&[b]), &[b, b, b, PASS, PASS]))
        .large("huge-refused-captures", |_| repeat("positional", &black_then_white, &[a]))
        .large("huge-captures", |_| repeat("simple", &[], &black_then_white))
        .run();
}
