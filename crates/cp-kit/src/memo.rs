//! Memoised search of an acyclic game, with its stack on the heap.

use crate::position_map::PositionMap;
use std::hash::Hash;

/// What the evaluation of a position does next.
pub(crate) enum Step<S, V> {
    /// It needs the value of this position.
    Ask(S),
    /// It has found its own value.
    Done(V),
}

/// The positions met so far. One without a value is on the path of the search.
#[derive(Clone, Debug)]
pub(crate) struct Memo<S, V>(PositionMap<S, Option<V>>);

impl<S: Clone + Eq + Hash, V: Copy> Memo<S, V> {
    pub(crate) fn new() -> Self {
        Self(PositionMap::default())
    }

    /// The value of `start`. For each new position, `open` makes the locals of what would be a
    /// recursive call, and `resume` runs that call on: first with `None`, then with the answer
    /// to each [`Step::Ask`].
    pub(crate) fn evaluate<Locals>(
        &mut self,
        start: &S,
        mut open: impl FnMut(&S) -> Locals,
        mut resume: impl FnMut(&mut Locals, Option<V>) -> Step<S, V>,
    ) -> V {
        let mut path = Vec::new();
        let mut step = Step::Ask(start.clone());
        loop {
            let answer = match step {
                Step::Ask(position) => match self.0.get(&position) {
                    Some(None) => panic!("the game has a cycle: play can repeat a position"),
                    Some(&known) => known,
                    None => {
                        self.0.insert(position.clone(), None);
                        path.push((open(&position), position));
                        None
                    }
                },
                Step::Done(value) => {
                    let (_, position) = path.pop().expect("only an open position finishes");
                    self.0.insert(position, Some(value));
                    Some(value)
                }
            };
            match path.last_mut() {
                Some((locals, _)) => step = resume(locals, answer),
                None => return answer.expect("the start has finished"),
            }
        }
    }
}
