use crate::naive::*;
use cp_kit::union_find::DynamicConnectivity;
use rand::Rng;

#[test]
fn agrees_with_rebuilding_for_each_question() {
    for_each_size(120, |round, rng| {
        let n = 1 + round % 12;
        let mut graph = DynamicConnectivity::new(n);
        let (mut edges, mut values, mut asked) = (Vec::new(), vec![0; n], 0);
        for _ in 0..2 * round {
            let (a, b) = pair(n, rng);
            let place = edges.iter().position(|&edge| edge == (a, b) || edge == (b, a));
            assert_eq!(graph.contains(a, b), place.is_some());
            match rng.random_range(0..10) {
                0..=2 => {
                    assert_eq!(graph.insert(a, b), place.is_none());
                    edges.push((a, b));
                }
                3 => assert_eq!(graph.remove(a, b), place.map(|i| edges.remove(i)).is_some()),
                4 | 5 if !edges.is_empty() => {
                    let (a, b) = edges.remove(rng.random_range(0..edges.len()));
                    assert!(graph.remove(b, a));
                }
                6 => {
                    let amount = rng.random_range(-1000..=1000);
                    graph.add(a, amount);
                    values[a] += amount;
                }
                _ => {
                    assert_eq!(graph.ask((asked, a, b, edges.clone(), values.clone())), asked);
                    asked += 1;
                }
            }
        }
        let order = graph.solve(|(index, a, b, edges, values), now| {
            let mut labels = Labels::new(n);
            for (a, b) in edges {
                labels.merge(a, b);
            }
            assert_agrees!(now, labels, a, b);
            assert_eq!(now.sum(a), labels.members(a).iter().map(|&v| values[v]).sum::<i64>());
            index
        });
        assert!(order.into_iter().eq(0..asked));
    });
}

#[test]
fn cuts_a_long_path_edge_by_edge() {
    const N: usize = 100_000;
    let mut graph = DynamicConnectivity::new(N);
    assert!((1..N).all(|a| graph.insert(a - 1, a)));
    for a in 1..N {
        graph.remove(a - 1, a);
        graph.ask(a);
    }
    let answers = graph.solve(|a, now| (now.count(), now.size(a)));
    assert!(answers.into_iter().eq((1..N).map(|a| (a + 1, N - a))));
}

#[test]
fn leaders_do_not_depend_on_the_hash_table() {
    let leaders = || {
        let mut graph = DynamicConnectivity::new(200);
        assert!((1..200).all(|a| graph.insert(a - 1, a)));
        graph.ask(0);
        graph.solve(|a, now| now.leader(a))
    };
    assert_eq!(leaders(), leaders());
}

#[test]
fn refuses_what_is_out_of_range() {
    assert!(DynamicConnectivity::new(0).solve(|(), now| now.count()).is_empty());
    assert_panics(TOO_MANY, || DynamicConnectivity::<()>::new(usize::MAX));
    let mut graph = DynamicConnectivity::new(3);
    assert_panics(OUTSIDE, || graph.insert(3, 0));
    assert_panics(OUTSIDE, || graph.remove(0, 3));
    assert_panics(OUTSIDE, || graph.add(3, 1));
    graph.add(0, i64::MAX);
    assert_panics("at most i64::MAX", || graph.add(1, -1));
    graph.ask(0);
    assert_panics(OUTSIDE, || graph.clone().solve(|_, now| now.sum(3)));
    assert_eq!(graph.solve(|a, now| now.sum(a)), [i64::MAX]);
}
