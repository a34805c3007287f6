//! Meet in the middle.
