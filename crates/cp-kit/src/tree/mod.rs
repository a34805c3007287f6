//! Trees, without recursion.
