//! Grundy values of impartial games: both players have the same moves, play always ends, and
//! whoever cannot move loses. A position is lost exactly when its value is 0, and the value of
//! games played side by side is the XOR of their values. For any other game, see [`crate::game`].
//!
//! | Need | Use |
//! |---|---|
//! | The least missing value | [`mex`](fn@mex); under insertions and removals, [`MexMultiset`] |
//! | Any acyclic game, or a sum of them | [`Grundy`] |
//! | Moves that split a position into several | [`SplitGrundy`] |
//! | Take one of these amounts from a heap | [`Subtraction`], [`Period`] |
//! | Take from a heap and perhaps split it | [`Octal`], [`Period`] |
//! | Nim | [`nim_sum`], [`nim_move`] |
//! | Misère Nim | [`misere_nim_wins`], [`misere_nim_move`] |
//! | Staircase Nim | [`staircase_nim_value`], [`staircase_nim_move`] |
//! | Wythoff's game | [`wythoff_wins`], [`wythoff_move`], [`wythoff_pair`] |
//! | Cut an edge of a rooted tree | [`hackenbush_values`], [`hackenbush_move`] |
//! | The field of 64-bit nimbers | [`nim_product`], [`nim_pow`], [`nim_inverse`] |

mod acyclic;
mod hackenbush;
pub(crate) mod memo;
mod mex;
mod mex_multiset;
mod nim;
mod nimber;
mod octal;
mod octal_splits;
mod octal_table;
pub(crate) mod period;
pub(crate) mod position_map;
mod split;
mod subtraction;
mod wythoff;

pub use acyclic::Grundy;
pub use hackenbush::{hackenbush_move, hackenbush_values};
pub use mex::mex;
pub use mex_multiset::MexMultiset;
pub use nim::{
    misere_nim_move, misere_nim_wins, nim_move, nim_sum, staircase_nim_move, staircase_nim_value,
};
pub use nimber::{nim_inverse, nim_pow, nim_product};
pub use octal::Octal;
pub use period::Period;
pub use split::SplitGrundy;
pub use subtraction::Subtraction;
pub use wythoff::{wythoff_move, wythoff_pair, wythoff_wins};
