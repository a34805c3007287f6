//! A board that keeps its own hash.

use super::{Keys, Zobrist};

/// A grid of pieces `1..=255`, 0 being an empty cell, that updates its own hash, so the old piece
/// cannot be forgotten. It takes one byte a cell.
///
/// The hash is the XOR of `keys.piece(row * width + column, piece)` over all cells. XOR other
/// state into it with [`Keys::of`].
///
/// # Panics
/// If a cell is off the board.
///
/// ```
/// use cp_kit::zobrist::{Board, Keys, Zobrist};
///
/// let mut board = Board::new(Keys::new(), 9, 9);
/// board.set(2, 4, 1);
/// let moved = board.hash_after(&[(2, 4, 0), (3, 4, 1)]);
/// assert_eq!(board.set(2, 4, 0), 1);
/// assert_eq!(board.hash(), Zobrist::EMPTY);
/// board.set(3, 4, 1);
/// assert_eq!(board.hash(), moved);
/// ```
///
/// Used by `problems/q5-repetition`.
#[derive(Clone, Debug)]
pub struct Board<const W: usize = 1> {
    keys: Keys<W>,
    size: (usize, usize),
    cells: Vec<u8>,
    hash: Zobrist<W>,
}

impl<const W: usize> Board<W> {
    /// An empty board. O(height × width).
    pub fn new(keys: Keys<W>, height: usize, width: usize) -> Self {
        let cells = vec![0; height.saturating_mul(width)];
        Self { keys, size: (height, width), cells, hash: Zobrist::EMPTY }
    }

    /// The piece on a cell. O(1).
    pub fn get(&self, row: usize, column: usize) -> u8 {
        self.cells[self.cell(row, column)]
    }

    /// Puts `piece` on a cell and returns the piece that was there. O(1).
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, piece: u8) -> u8 {
        let cell = self.cell(row, column);
        let old = std::mem::replace(&mut self.cells[cell], piece);
        self.hash = self.hash ^ self.keys.piece(cell, old) ^ self.keys.piece(cell, piece);
        old
    }

    /// The hash of the board. O(1).
    pub fn hash(&self) -> Zobrist<W> {
        self.hash
    }

    /// The hash that setting each `(row, column, piece)` in order would give. A cell may occur
    /// more than once. O(m log m) for m changes.
    pub fn hash_after(&self, changes: &[(usize, usize, u8)]) -> Zobrist<W> {
        let mut hash = self.hash;
        for_each_last(changes, |row, column, piece| {
            let cell = self.cell(row, column);
            hash.toggle(self.keys.piece(cell, self.cells[cell]) ^ self.keys.piece(cell, piece));
        });
        hash
    }

    fn cell(&self, row: usize, column: usize) -> usize {
        let (height, width) = self.size;
        assert!(row < height && column < width, "({row}, {column}) is off the board");
        row * width + column
    }
}

/// Visits the last change to each cell.
pub(super) fn for_each_last(
    changes: &[(usize, usize, u8)],
    mut visit: impl FnMut(usize, usize, u8),
) {
    // A usual move is a few cells, and needs no allocation.
    let mut sorted = Vec::new();
    let (changes, look_ahead) = if changes.len() <= 8 {
        (changes, 8)
    } else {
        sorted.extend(changes);
        sorted.sort_by_key(|&(row, column, _)| (row, column));
        (&sorted[..], 1)
    };
    for (index, &(row, column, piece)) in changes.iter().enumerate() {
        let mut later = changes[index + 1..].iter().take(look_ahead);
        if later.all(|change| (change.0, change.1) != (row, column)) {
            visit(row, column, piece);
        }
    }
}
