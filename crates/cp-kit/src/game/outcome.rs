//! Results and players.

/// The result under best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can force a win.
    Lose,
    /// Neither can: play goes on forever, or ends in a drawn position.
    Draw,
}

impl Outcome {
    /// `.` for a win, `L` for a loss and `D` for a draw. Most positions are wins, so in a
    /// [picture](super::format_grid) the others stand out.
    #[inline]
    pub fn symbol(self) -> char {
        match self {
            Self::Win => '.',
            Self::Lose => 'L',
            Self::Draw => 'D',
        }
    }
}

/// `true` is a win and `false` a loss.
impl From<bool> for Outcome {
    #[inline]
    fn from(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Lose }
    }
}

/// A player of a game with a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants the greatest score.
    Max,
    /// Wants the smallest score.
    Min,
}

impl Player {
    /// The other player.
    #[inline]
    pub fn opponent(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }
}

/// A player of a [`PartisanGame`](super::PartisanGame), or of
/// [`StateGame::partisan`](super::StateGame::partisan).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Wants positive values, and has the moves of the first function.
    Left,
    /// Wants negative values, and has the moves of the second function.
    Right,
}

impl Side {
    /// The other side.
    #[inline]
    pub fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
