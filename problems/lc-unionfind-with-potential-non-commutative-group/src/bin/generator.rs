use cp_jury::{Generator, Random, line};
use rand::Rng;

const N: usize = 200_000;

/// A hidden matrix is U(s)·L(t), where U(s) = [1 s; 0 1] and L(t) = [1 0; t 1].
type Shears = [i128; 2];

/// The line that claims the true quotient, L(-t)·U(s' - s)·L(t').
fn claim(u: usize, v: usize, [s_u, t_u]: Shears, [s_v, t_v]: Shears) -> String {
    let s = s_u - s_v;
    let x = [1 + s * t_u, s, t_u - t_v * (1 + s * t_u), 1 - t_v * s];
    format!("0 {u} {v} {}", line(x.map(|entry| entry.rem_euclid(998_244_353))))
}

fn shears(rng: &mut Random, max: u32) -> Shears {
    [(); 2].map(|()| rng.random_range(0..=max).into())
}

fn random(rng: &mut Random, n: usize, q: usize, max: u32) -> String {
    let hidden: Vec<Shears> = (0..n).map(|_| shears(rng, max)).collect();
    let mut text = line([n, q]);
    for _ in 0..q {
        let (u, v) = (rng.random_range(0..n), rng.random_range(0..n));
        text += &match rng.random_range(0..6) {
            0 | 1 => line([1, u, v]),
            2 => claim(u, v, shears(rng, max), hidden[v]),
            _ => claim(u, v, hidden[u], hidden[v]),
        };
    }
    text
}

fn path(rng: &mut Random) -> String {
    let claims = (0..N / 2).map(|u| claim(u + 1, u, shears(rng, u32::MAX), [0, 0]));
    line([N, N]) + &claims.chain((0..N / 2).map(|u| line([1, u, N / 2]))).collect::<String>()
}

fn main() {
    Generator::new(|rng| {
        let (n, q) = (rng.random_range(1..=7), rng.random_range(1..=20));
        random(rng, n, q, 4)
    })
    .large("random", |rng| random(rng, N, N, u32::MAX))
    .large("dense", |rng| random(rng, N / 10, N, u32::MAX))
    .large("path", path)
    .run();
}
