use super::{Draw, Oracle, Size, shrink};
use rand::rngs::StdRng;
use rand::{Rng, RngCore, SeedableRng};

/// Choices as a generator sees them: a tape, then zeros.
struct Tape {
    words: Vec<u64>,
    used: usize,
}

impl RngCore for Tape {
    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    fn next_u64(&mut self) -> u64 {
        self.used += 1;
        self.words.get(self.used - 1).copied().unwrap_or(0)
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        rand::rand_core::impls::fill_bytes_via_next(self, bytes);
    }
}

struct Example {
    generate: fn(&mut Tape) -> Vec<i64>,
    fails: fn(&[i64]) -> bool,
    least: Vec<i64>,
    replays_left: usize,
}

impl Oracle for Example {
    fn replay(&mut self, tape: &[u64]) -> Option<Draw> {
        self.replays_left -= 1;
        let mut tape = Tape { words: tape.to_vec(), used: 0 };
        let values = (self.generate)(&mut tape);
        tape.words.resize(tape.used, 0);
        let text: String = values.iter().map(|value| format!("{value} ")).collect();
        Some(Draw { tape: tape.words, text: text.into_bytes() })
    }

    fn fails(&mut self, text: &[u8]) -> bool {
        let tokens = str::from_utf8(text).unwrap().split_whitespace();
        let values: Vec<i64> = tokens.map(|token| token.parse().unwrap()).collect();
        (self.fails)(&values).then(|| self.least = values).is_some()
    }

    fn out_of_time(&self) -> bool {
        self.replays_left == 0
    }
}

/// A task, and the first failing input of `seed`.
fn failing(
    seed: u64,
    generate: fn(&mut Tape) -> Vec<i64>,
    fails: fn(&[i64]) -> bool,
) -> (Example, Draw) {
    let mut task = Example { generate, fails, least: Vec::new(), replays_left: 200_000 };
    let mut rng = StdRng::seed_from_u64(seed);
    loop {
        let draw = task.replay(&rng.random::<[u64; 32]>().repeat(8)).unwrap();
        if Oracle::fails(&mut task, &draw.text) {
            return (task, draw);
        }
    }
}

fn assert_least(generate: fn(&mut Tape) -> Vec<i64>, fails: fn(&[i64]) -> bool, least: &[i64]) {
    for seed in 0..4 {
        let (mut task, draw) = failing(seed, generate, fails);
        assert!(shrink(draw, &mut task), "seed {seed} ran out of time");
        assert_eq!(task.least, least, "seed {seed}");
    }
}

fn list(rng: &mut Tape, lengths: [usize; 2], item: impl Fn(&mut Tape) -> i64) -> Vec<i64> {
    (0..rng.random_range(lengths[0]..=lengths[1])).map(|_| item(rng)).collect()
}

/// XOR Circle's wrong solution says Yes, and the answer is No.
fn xor_sum_is_wrong(hats: &[i64]) -> bool {
    let mut hats = hats.to_vec();
    hats.sort_unstable();
    let thirds = || hats.chunks(hats.len() / 3);
    let fits = hats.len().is_multiple_of(3)
        && thirds().all(|third| third.first() == third.last())
        && thirds().fold(0, |sum, third| sum ^ third[0]) == 0;
    hats.iter().fold(0, |sum, hat| sum ^ hat) == 0 && !fits && hats.last() != Some(&0)
}

#[test]
fn values_that_must_cancel_shrink_together() {
    let least = [0, 0, 1, 1];
    assert_least(|rng| list(rng, [3, 7], |rng| rng.random_range(0..8)), xor_sum_is_wrong, &least);
    let wide = |rng: &mut Tape| list(rng, [3, 9], |rng| rng.random_range(0..=1000));
    assert_least(wide, xor_sum_is_wrong, &least);
}

#[test]
fn values_picked_from_earlier_choices_shrink() {
    let pooled = |rng: &mut Tape| {
        let (x, y) = (rng.random_range(0..1_000_000_000), rng.random_range(0..1_000_000_000));
        list(rng, [3, 7], |rng| [x, y, x ^ y][rng.random_range(0..3)])
    };
    assert_least(pooled, xor_sum_is_wrong, &[0, 0, 1, 1]);
}

#[test]
fn a_long_list_of_wide_values_ends_on_the_exact_threshold() {
    let wide =
        |rng: &mut Tape| list(rng, [1, 100], |rng| rng.random_range(0..=1_000_000_000_u32).into());
    assert_least(wide, |values| values.iter().any(|&value| value > 987_654_321), &[987_654_322]);
}

#[test]
fn signed_values_shrink_towards_zero() {
    let signed = |rng: &mut Tape| list(rng, [3, 9], |rng| rng.random_range(-1_000_000..=2_000_000));
    assert_least(signed, |values| values[1] < -41, &[0, -42, 0]);
}

#[test]
fn equal_values_stay_equal() {
    let triple = |values: &[i64]| {
        values.iter().any(|a| *a > 16 && values.iter().filter(|&b| a == b).count() >= 3)
    };
    assert_least(|rng| list(rng, [1, 20], |rng| rng.random_range(0..50)), triple, &[17; 3]);
}

#[test]
fn a_sum_gathers_in_one_item() {
    let values = |rng: &mut Tape| list(rng, [1, 9], |rng| rng.random_range(0..1000));
    assert_least(values, |values| values.iter().sum::<i64>() == 777, &[777]);
}

#[test]
fn two_lists_of_one_length_lose_the_same_item() {
    let lists = |rng: &mut Tape| {
        (0..2 * rng.random_range(1..=8)).map(|_| rng.random_range(0..100)).collect()
    };
    let paired = |values: &[i64]| {
        let (left, right) = values.split_at(values.len() / 2);
        left.iter().zip(right).any(|pair| pair == (&37, &73))
    };
    assert_least(lists, paired, &[37, 73]);
}

#[test]
fn a_list_without_a_length_shrinks() {
    let until = |rng: &mut Tape| {
        std::iter::from_fn(|| (rng.random_range(0..5) > 0).then(|| rng.random_range(0..100)))
            .collect()
    };
    assert_least(until, |values| values.contains(&61), &[61]);
}

#[test]
fn a_generator_without_choices_is_left_as_it_is() {
    assert_least(|_| vec![5, 5], |_| true, &[5, 5]);
}

#[test]
fn shrinking_stops_when_time_is_up() {
    let (mut task, draw) = failing(0, |rng| list(rng, [9, 9], |rng| rng.random()), |_| true);
    task.replays_left = 5;
    assert!(!shrink(draw, &mut task));
}

#[test]
fn fewer_tokens_beat_shorter_ones_and_those_beat_lower_ones() {
    let ascending = ["", "0", "-1", "9", "ab", "10", "1000000", "1 1", "0\n3", "0 0 0"];
    assert!(ascending.map(|text| Size::of(text.as_bytes())).is_sorted_by(|a, b| a < b));
}
