use cp_kit::game::{Outcome, StateGame};
use cp_kit::grundy::*;
use itertools::Itertools;

fn positions(largest: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..=4).flat_map(move |len| (0..len).map(|_| 0..=largest).multi_cartesian_product())
}

fn lowered(heaps: &[u64], (index, left): (usize, u64)) -> Vec<u64> {
    assert!(left < heaps[index]);
    [&heaps[..index], &[left], &heaps[index + 1..]].concat()
}

fn moved_down(steps: &[u64], (step, count): (usize, u64)) -> Vec<u64> {
    let mut steps = lowered(steps, (step, steps[step] - count));
    steps[step - 1] += count;
    steps
}

fn nim_moves(heaps: &[u64]) -> Vec<Vec<u64>> {
    (0..heaps.len())
        .flat_map(|i| (0..heaps[i]).map(move |left| lowered(heaps, (i, left))))
        .collect()
}

#[test]
fn nim_matches_a_search() {
    let mut game = Grundy::new(|heaps: &Vec<u64>| nim_moves(heaps));
    for heaps in positions(5) {
        assert_eq!(nim_sum(heaps.iter().copied()), game.value(&heaps) as u64);
        assert_eq!(nim_move(&heaps).map(|m| lowered(&heaps, m)), game.winning_move(&heaps));
    }
    assert_eq!(nim_move(&[1, u64::MAX]), Some((1, 1)));
}

#[test]
fn misere_nim_matches_a_search() {
    let game = StateGame::misere(positions(5), |heaps| nim_moves(heaps));
    for heaps in positions(5) {
        assert_eq!(misere_nim_wins(&heaps), game.wins(&heaps));
        let can_win = game.wins(&heaps) && game.best_move(&heaps).is_some();
        let after = misere_nim_move(&heaps).map(|m| game.outcome(&lowered(&heaps, m)));
        assert_eq!(after, can_win.then_some(Outcome::Lose));
    }
    assert_eq!(misere_nim_move(&[1, u64::MAX]), Some((1, 0)));
}

#[test]
fn staircase_nim_matches_a_search() {
    let mut game = Grundy::new(|steps: &Vec<u64>| {
        let moves = (1..steps.len()).flat_map(|step| (1..=steps[step]).map(move |n| (step, n)));
        moves.map(|m| moved_down(steps, m)).collect_vec()
    });
    for steps in positions(3).chain([vec![0, 1, 0, 0, 1, 2]]) {
        assert_eq!(staircase_nim_value(&steps), game.value(&steps) as u64);
        let after = staircase_nim_move(&steps).map(|m| game.value(&moved_down(&steps, m)));
        assert_eq!(after, game.wins(&steps).then_some(0));
    }
}
