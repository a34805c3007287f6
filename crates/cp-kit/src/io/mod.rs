//! Fast input and output, for tasks where input dominates and for judges without proconio.
//!
//! | Need | Use |
//! |---|---|
//! | Read fast, or interactively | [`Reader`] |
//! | Read indices, edges and ranges that count from 1 | [`Reader::index`], [`OneBased`] |
//! | Write many lines | [`Writer`] |
//! | Write a modint, or anything else with `Display` | [`Shown`] |
//! | Keep proconio's `input!`, but report bad input clearly | [`integers_within`], or [`integers`] and [`within`] |
//!
//! Input may be UTF-8, with or without a byte order mark, or UTF-16 with one. Any Unicode white
//! space separates tokens. Input that is cut short, malformed or out of range is the fault of
//! the file and not of the program, so it ends the process with one line on stderr and exit
//! code 2 rather than with a panic.

mod bits;
mod buffer;
mod digits;
mod integers;
mod one_based;
mod reader;
mod refusal;
mod text;
mod writable;
mod writer;

pub use integers::{integers, integers_within};
pub use one_based::OneBased;
pub use reader::{Readable, Reader};
pub use refusal::{refuse, within};
pub use writable::{Shown, Writable};
pub use writer::Writer;
