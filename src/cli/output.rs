//! All that a subcommand prints goes through here, so that no file, argument or other program can control the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;

use crate::game::{escape_unsafe, is_unsafe};

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn say(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{}", escape_unsafe(&line.to_string())) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Prints one line on stderr.
pub fn warn(line: impl Display) {
    let line = line.to_string().replace(char::is_control, " ");
    writeln!(Stderr, "{line}").ok();
}

/// Prints the help, or what is wrong with the arguments, and exits.
pub fn exit_with(error: &clap::Error) -> ! {
    // It quotes the arguments. Its colours can stay only if nothing in it needs escaping.
    if !std::env::args_os().any(|argument| argument.to_string_lossy().contains(is_unsafe)) {
        error.exit();
    }
    write!(Stderr, "{}", error.render()).ok();
    std::process::exit(error.exit_code())
}

/// Stderr, for text that is written in whole characters, as a log's is.
pub struct Stderr;

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(escape_unsafe(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}
