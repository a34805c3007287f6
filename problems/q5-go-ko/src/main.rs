//! Q5 with Go's rules: referee attempts under simple ko, or positional or situational superko.
//!
//! Each group knows its hash and how many sides of its stones face an empty point. So captures,
//! suicide and the resulting hash are known in O(1) before the move is made, and a refused
//! attempt never walks a group.

use cp_kit::io::{Reader, Writer, refuse};
use cp_kit::zobrist::{History, Keys, KoRule, Zobrist};

#[derive(Clone)]
struct Group {
    side: usize,
    stones: Vec<usize>,
    hash: Zobrist,
    open_sides: usize,
}

struct Game {
    neighbours: Vec<Vec<usize>>,
    /// For each stone, the point under which its group is kept.
    leader: Vec<Option<usize>>,
    groups: Vec<Group>,
    history: History,
}

impl Game {
    fn new(n: usize) -> Self {
        let touch = |p: usize, q: usize| (p / n).abs_diff(q / n) + (p % n).abs_diff(q % n) == 1;
        let neighbours = (0..n * n).map(|p| (0..n * n).filter(|&q| touch(p, q)).collect());
        let unused = Group { side: 0, stones: vec![], hash: Zobrist::EMPTY, open_sides: 0 };
        Self {
            neighbours: neighbours.collect(),
            leader: vec![None; n * n],
            groups: vec![unused; n * n],
            history: History::new(Zobrist::EMPTY),
        }
    }

    /// Plays at `p` and counts the captures, or says why not.
    fn attempt(&mut self, p: usize, rule: KoRule) -> Result<usize, &'static str> {
        if self.leader[p].is_some() {
            return Err("Occupied");
        }
        let side = self.history.side_to_move();
        let touching: Vec<_> = self.neighbours[p].iter().filter_map(|&q| self.leader[q]).collect();
        let open_sides = self.neighbours[p].len() - touching.len();
        let (mut breathes, mut captured) = (open_sides > 0, vec![]);
        for &g in &touching {
            let filled = self.groups[g].open_sides == touching.iter().filter(|&&h| h == g).count();
            if self.groups[g].side == side {
                breathes |= !filled;
            } else if filled && !captured.contains(&g) {
                captured.push(g);
            }
        }
        if !breathes && captured.is_empty() {
            return Err("Suicide");
        }
        let key = Keys::new().piece(p, side as u8 + 1);
        let hash = captured.iter().fold(self.history.hash() ^ key, |h, &g| h ^ self.groups[g].hash);
        if self.history.violates_ko(hash, rule) {
            return Err("Ko");
        }

        self.history.play(hash);
        touching.iter().for_each(|&g| self.groups[g].open_sides -= 1);
        (self.leader[p], self.groups[p]) =
            (Some(p), Group { side, stones: vec![p], hash: key, open_sides });
        touching.iter().for_each(|&g| self.join(p, g));
        Ok(captured.into_iter().map(|g| self.remove(g)).sum())
    }

    /// Joins the groups of two stones if they are of one side, moving the smaller.
    fn join(&mut self, p: usize, q: usize) {
        let mut pair = [p, q].map(|stone| self.leader[stone].unwrap());
        pair.sort_by_key(|&g| self.groups[g].stones.len());
        let [small, large] = pair;
        if small != large && self.groups[small].side == self.groups[large].side {
            let Group { stones, hash, open_sides, .. } = self.groups[small].clone();
            stones.iter().for_each(|&stone| self.leader[stone] = Some(large));
            self.groups[large].stones.extend(stones);
            self.groups[large].hash.toggle(hash);
            self.groups[large].open_sides += open_sides;
        }
    }

    fn remove(&mut self, group: usize) -> usize {
        let stones = std::mem::take(&mut self.groups[group].stones);
        for &stone in &stones {
            self.leader[stone] = None;
            for g in self.neighbours[stone].iter().filter_map(|&q| self.leader[q]) {
                self.groups[g].open_sides += 1;
            }
        }
        stones.len()
    }
}

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let rule = match input.word() {
        b"simple" => KoRule::Simple,
        b"positional" => KoRule::Positional,
        b"situational" => KoRule::Situational,
        _ => refuse("RULE is not simple, positional or situational"),
    };
    let mut game = Game::new(n);
    for _ in 0..q {
        let (x, y): (usize, usize) = input.read();
        if x == 0 {
            game.history.pass();
            out.line("Pass");
            continue;
        }
        match game.attempt((x - 1) * n + y - 1, rule) {
            Ok(captures) => out.line(("OK", captures)),
            Err(reason) => out.line(reason),
        }
    }
}
