//! A library's module is parsed only if the solution needs it, and it may be needed without its name.

use super::{output_of, unpack, with_library};
use crate::support::{Ran, Scratch};

/// Without the check, a module that was left out gets no second attempt.
fn bundle(scratch: &Scratch) -> Ran {
    scratch.cpk(&["bundle", "a.rs", "--no-verify"])
}

#[test]
fn every_way_to_need_a_module_is_seen() {
    let scratch = unpack(include_str!("fixtures/unnamed_modules.txt"));
    assert_eq!(
        output_of(&bundle(&scratch).exits(0).stdout, "2024", ""),
        "destructor renamed namesake nested made method parent extension relay exported linked \
         spliced captured glob second zeroth ordered lent shadow"
    );
}

#[test]
fn a_module_that_nothing_needs_is_not_parsed_and_is_still_a_source() {
    let root = "mod used; mod spare; pub use {used::one, spare::Spare};";
    let scratch = with_library(root, "fn main() { let spare = kit::one(); print!(\"{spare}\") }");
    let spare = "pub struct Spare; impl Clone for Spare { fn clone(&self) -> Self { let; } }";
    scratch.write("kit/src/used.rs", "pub fn one() -> u8 { 1 }").write("kit/src/spare.rs", spare);
    assert_eq!(output_of(&bundle(&scratch).exits(0).stdout, "2024", ""), "1");
    scratch.cpk(&["bundle", "a.rs", "-o", "kit/src/spare.rs"]).exits(2).says("one of the sources");

    scratch.write("a.rs", "fn main() { kit::Spare; }");
    bundle(&scratch).exits(1).says("spare.rs:1:");
}
