//! What it means that a state can be undone.

/// A state that can go back to an earlier time. [`Timeline`](super::Timeline),
/// [`VersionTree`](super::VersionTree) and [`walk_tree`](super::walk_tree) work on any such state.
///
/// Every `Rollback…` type of the kit is one. So is a tuple of two to four such states, and an
/// integer or a `bool`, for a running answer. Keep an array in a
/// [`RollbackVec`](super::RollbackVec), and any other small value in a [`Snapshot`].
///
/// ```
/// use cp_kit::union_find::{Rollback, RollbackUnionFind};
///
/// let mut state = (RollbackUnionFind::new(3), 1);
/// let before = state.time();
/// let (sets, largest) = &mut state;
/// sets.merge(0, 1);
/// *largest = sets.size(0);
/// state.rollback(before);
/// assert_eq!((state.0.count(), state.1), (3, 1));
/// ```
pub trait Rollback {
    /// What is needed to come back: the length of a log, or a copy of a small value.
    type Time;

    /// The present.
    fn time(&self) -> Self::Time;

    /// Undoes every change since `time` was taken. No rollback since then went further back.
    fn rollback(&mut self, time: Self::Time);
}

/// Makes a small value a [`Rollback`] state, by cloning it for each time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Snapshot<T>(pub T);

impl<T: Clone> Rollback for Snapshot<T> {
    type Time = T;

    fn time(&self) -> T {
        self.0.clone()
    }

    fn rollback(&mut self, time: T) {
        self.0 = time;
    }
}

macro_rules! rollback_by_copy {
    ($($type:ty)*) => {$(
        impl Rollback for $type {
            type Time = Self;

            #[inline]
            fn time(&self) -> Self {
                *self
            }

            #[inline]
            fn rollback(&mut self, time: Self) {
                *self = time;
            }
        }
    )*};
}
rollback_by_copy!(bool u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! rollback_each_part {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<$($part: Rollback),*> Rollback for ($($part,)*) {
            type Time = ($($part::Time,)*);

            fn time(&self) -> Self::Time {
                ($(self.$index.time(),)*)
            }

            fn rollback(&mut self, time: Self::Time) {
                $(self.$index.rollback(time.$index);)*
            }
        }
    )*};
}
rollback_each_part!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3));

/// Panics if `time` has not come yet.
#[inline]
pub(crate) fn check_time(time: usize, present: usize) {
    assert!(time <= present, "time {time} is later than the present, {present}");
}
