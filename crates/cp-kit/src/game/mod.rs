//! Games that Grundy values do not cover, and tools to guess a game's rule.
//!
//! | Need | Use |
//! |---|---|
//! | Win, lose or draw, with distance and best move, on numbered positions | [`GraphGame`] |
//! | The same from a move function; players with different moves | [`StateGame`] |
//! | A sum of games in which the players have different moves | [`PartisanGame`], [`PartisanValue`], [`Dyadic`] |
//! | Each player cuts only their own edges of a tree | [`blue_red_hackenbush_values`] |
//! | A token may not return to a vertex | [`geography_winning_moves`] |
//! | Misère play, stalemates | `misere` and `with_endings` of [`GraphGame`] and [`StateGame`] |
//! | Moves score points for the mover | [`Negamax`] |
//! | One player wants a high score and the other a low one | [`Minimax`] |
//! | The same on a weighted graph with cycles | [`WeightedGame`] |
//! | See the pattern | [`format_row`], [`format_grid`], [`eventual_period`] |
//! | Check a guess | [`first_counterexample`] |

mod blue_red;
mod dyadic;
mod geography;
mod graph;
mod guess;
mod incoming;
mod outcome;
mod partisan;
mod partisan_value;
mod picture;
mod scoring;
mod state;
mod weighted;

pub use blue_red::blue_red_hackenbush_values;
pub use dyadic::Dyadic;
pub use geography::geography_winning_moves;
pub use graph::GraphGame;
pub use guess::{Counterexample, eventual_period, first_counterexample};
pub use outcome::{Outcome, Player, Side};
pub use partisan::PartisanGame;
pub use partisan_value::PartisanValue;
pub use picture::{format_grid, format_row};
pub use scoring::{Minimax, Negamax};
pub use state::StateGame;
pub use weighted::WeightedGame;
