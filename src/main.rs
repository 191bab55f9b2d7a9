//! The `gomoku` binary.

/// Under load, the system's allocator took a quarter of the bot's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    gomoku::internal::main()
}
