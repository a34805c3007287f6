//! An array whose latest changes can be taken back.

use super::undo::{Rollback, check_time};
use std::ops::{Deref, Index, IndexMut};
use std::slice::SliceIndex;

/// A `Vec` that undoes changes, the latest first: the easy way to make a state of your own a
/// [`Rollback`].
///
/// Read it as a slice. Each `push`, `pop` and change through `values[i]` is one step, which takes
/// amortised O(1) and clones at most one value.
///
/// # Panics
/// If an index passes the end, or a time is later than the present.
///
/// ```
/// let mut counts = cp_kit::union_find::RollbackVec::new([0, 0]);
/// counts[1] += 5;
/// let before = counts.time();
/// counts[0] = 7;
/// counts.push(9);
/// counts.rollback(before);
/// assert_eq!(counts[..], [0, 5]);
/// ```
#[derive(Clone, Debug)]
pub struct RollbackVec<T> {
    values: Vec<T>,
    steps: Vec<Step<T>>,
}

/// A change, with the value that it took away.
#[derive(Clone, Debug)]
enum Step<T> {
    Set(usize, T),
    Push,
    Pop(Option<T>),
}

impl<T> RollbackVec<T> {
    /// Holds `values` at time 0.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        Self { values: values.into_iter().collect(), steps: Vec::new() }
    }

    /// Appends `value`.
    pub fn push(&mut self, value: T) {
        self.values.push(value);
        self.steps.push(Step::Push);
    }

    /// Takes off the last value.
    pub fn pop(&mut self) -> Option<T>
    where
        T: Clone,
    {
        let value = self.values.pop();
        self.steps.push(Step::Pop(value.clone()));
        value
    }

    /// Takes back the latest step. Returns false if none is left.
    pub fn undo(&mut self) -> bool {
        match self.steps.pop() {
            Some(Step::Set(index, old)) => self.values[index] = old,
            Some(Step::Push) => _ = self.values.pop(),
            Some(Step::Pop(old)) => self.values.extend(old),
            None => return false,
        }
        true
    }

    /// The number of steps that have not been undone.
    pub fn time(&self) -> usize {
        self.steps.len()
    }

    /// Undoes steps until [`time`](Self::time) is `time`, in O(1) each.
    pub fn rollback(&mut self, time: usize) {
        check_time(time, self.time());
        for _ in time..self.time() {
            self.undo();
        }
    }
}

impl<T> Deref for RollbackVec<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.values
    }
}

impl<T, I: SliceIndex<[T]>> Index<I> for RollbackVec<T> {
    type Output = I::Output;
    fn index(&self, index: I) -> &I::Output {
        &self.values[index]
    }
}

impl<T: Clone> IndexMut<usize> for RollbackVec<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.steps.push(Step::Set(index, self.values[index].clone()));
        &mut self.values[index]
    }
}

impl<T> Rollback for RollbackVec<T> {
    type Time = usize;

    fn time(&self) -> usize {
        self.time()
    }

    fn rollback(&mut self, time: usize) {
        self.rollback(time);
    }
}
