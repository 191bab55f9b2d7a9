//! The `gomoku` binary.

fn main() -> std::process::ExitCode {
    gomoku::internal::main()
}
