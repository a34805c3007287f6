//! Zobrist hashing.
