//! Plays the judge. It wins after any mistake, and otherwise makes seeded random moves. It shares no
//! code with the solution.

use cp_jury::{Random, ensure};
use rand::Rng;
use rand::seq::IndexedRandom;
use std::io::{Lines, StdinLock, stdin};
use std::ops::{Range, RangeInclusive};

struct Game {
    counts: RangeInclusive<usize>,
    /// The Grundy value of a row of each length.
    values: Vec<usize>,
    /// The rows of cards that are left.
    rows: Vec<Range<usize>>,
}

impl Game {
    fn new(n: usize, least: usize, most: usize) -> Self {
        // By value: how many of the current row's moves leave it.
        let (mut values, mut moves_to) = (Vec::new(), vec![0; 2 * n + 2]);
        for len in 0..=n {
            for (count, change) in [(least, 1), (most + 1, -1)] {
                let Some(rest) = len.checked_sub(count) else { continue };
                (0..=rest).for_each(|left| moves_to[values[left] ^ values[rest - left]] += change);
            }
            values.push(moves_to.iter().take_while(|&&moves| moves > 0).count());
        }
        Self { counts: least..=most, values, rows: std::iter::once(1..n + 1).collect() }
    }

    fn take(&mut self, first: usize, count: usize) -> Result<(), String> {
        let holds = |row: &Range<usize>| row.contains(&first) && count <= row.end - first;
        let row = self.rows.iter().position(holds).filter(|_| self.counts.contains(&count));
        let row = self.rows.swap_remove(row.ok_or(format!("{first} {count} is no legal move"))?);
        self.rows.extend([row.start..first, first + count..row.end]);
        self.rows.retain(|row| row.len() >= *self.counts.start());
        Ok(())
    }

    /// `None` if there is no move.
    fn choose(&self, rng: &mut Random) -> Option<(usize, usize)> {
        let sum = self.rows.iter().fold(0, |sum, row| sum ^ self.values[row.len()]);
        for row in self.rows.iter().filter(|_| sum != 0) {
            let target = sum ^ self.values[row.len()];
            for count in self.counts.clone().filter(|&count| count <= row.len()) {
                let rest = row.len() - count;
                if let Some(left) =
                    (0..=rest).find(|&left| self.values[left] ^ self.values[rest - left] == target)
                {
                    return Some((row.start + left, count));
                }
            }
        }
        // Mostly the fewest cards, which makes the game long.
        let row = self.rows.choose(rng)?;
        let (least, most) = (*self.counts.start(), row.len().min(*self.counts.end()));
        let count = if rng.random_bool(0.9) { least } else { rng.random_range(least..=most) };
        Some((rng.random_range(row.start..=row.end - count), count))
    }
}

fn next_line(solution: &mut Lines<StdinLock>) -> Result<String, String> {
    solution.next().and_then(Result::ok).ok_or("the solution stopped before the game ended".into())
}

fn numbers(line: &str) -> Vec<usize> {
    line.split_whitespace().map(str::parse).collect::<Result<_, _>>().unwrap_or_default()
}

fn play(n: usize, least: usize, most: usize) -> Result<(), String> {
    let (mut game, mut solution) = (Game::new(n, least, most), stdin().lines());
    let rng = &mut Random::new((n * least + most) as u64);
    println!("{n} {least} {most}");
    let side = next_line(&mut solution)?;
    ensure(["First", "Second"].contains(&side.trim()), format!("{side:?} is no side"))?;
    let mut judge_moves = side.trim() == "Second";
    loop {
        if judge_moves {
            let Some((first, count)) = game.choose(rng) else { break };
            game.take(first, count)?;
            ensure(!game.rows.is_empty(), format!("the judge wins with {first} {count}"))?;
            println!("{first} {count}");
        } else {
            let line = next_line(&mut solution)?;
            let [first, count] = numbers(&line)[..] else {
                return Err(format!("{line:?} is no move"));
            };
            game.take(first, count)?;
        }
        judge_moves = !judge_moves;
    }
    println!("0 0");
    Ok(())
}

fn main() {
    let path = std::env::args_os().nth(1).expect("the first argument is the case's input file");
    let case = numbers(&std::fs::read_to_string(path).expect("the input file can be read"));
    let [n, least, most] = case[..] else { panic!("a case is N L R") };
    if let Err(reason) = play(n, least, most) {
        eprintln!("{reason}");
        println!("-1 -1");
        std::process::exit(1);
    }
}
