//! Games solved by searching backwards.
