//! The words that mean something in any Rust program.

/// Attributes that make an item matter although nothing names it.
pub(crate) const LINKED: [&str; 5] =
    ["no_mangle", "export_name", "link_section", "used", "global_allocator"];

/// Keywords that cannot start a path.
#[rustfmt::skip]
pub(super) fn is_keyword(word: &str) -> bool {
    matches!(word, "_" | "as" | "break" | "const" | "continue" | "dyn" | "else" | "enum" | "extern"
        | "false" | "fn" | "for" | "if" | "impl" | "in" | "let" | "loop" | "match" | "mod" | "move"
        | "mut" | "pub" | "ref" | "return" | "static" | "struct" | "trait" | "true" | "type"
        | "unsafe" | "use" | "where" | "while")
}

/// The crates that come with the compiler.
pub(crate) fn is_std_crate(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc")
}

/// Names that start a path with no import and no dependency.
#[rustfmt::skip]
pub(crate) fn is_built_in(name: &str) -> bool {
    is_std_crate(name) || matches!(name, "bool" | "char" | "str" | "f32" | "f64" | "i8" | "i16"
        | "i32" | "i64" | "i128" | "isize" | "u8" | "u16" | "u32" | "u64" | "u128" | "usize" | "Box"
        | "Default" | "Option" | "Result" | "String" | "Vec" | "crate" | "self" | "super" | "clippy"
        | "diagnostic" | "rustfmt")
}

/// Macros of `std` whose arguments are ordinary code.
#[rustfmt::skip]
pub(crate) fn is_std_macro(name: &str) -> bool {
    matches!(name.trim_start_matches("debug_"), "assert" | "assert_eq" | "assert_ne" | "cfg"
        | "compile_error" | "concat" | "dbg" | "eprint" | "eprintln" | "file" | "format"
        | "format_args" | "line" | "matches" | "panic" | "print" | "println" | "stringify"
        | "addr_of" | "addr_of_mut" | "asm" | "is_x86_feature_detected"
        | "thread_local" | "todo" | "unimplemented" | "unreachable" | "vec" | "write" | "writeln")
}
