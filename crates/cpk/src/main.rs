//! The `cpk` command.

fn main() -> std::process::ExitCode {
    cpk::main()
}
