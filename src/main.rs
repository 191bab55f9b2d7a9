//! The `gomoku` binary.

/// Under load, the system's allocator took a quarter of the bot's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // By default it keeps freed pages for a while, which doubles the bot's memory and saves no time.
    // SAFETY: this only stores a number, and no other thread is running yet.
    #[allow(unsafe_code)]
    unsafe {
        libmimalloc_sys::mi_option_set(libmimalloc_sys::mi_option_purge_delay, 0);
    }
    gomoku::internal::main()
}
