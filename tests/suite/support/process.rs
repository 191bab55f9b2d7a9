//! Running programs.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// The binary, with none of the developer's own settings.
pub fn gomoku(folder: &TempDir) -> Command {
    in_folder(Command::new(env!("CARGO_BIN_EXE_gomoku")), folder)
}

pub fn in_folder(mut command: Command, folder: &TempDir) -> Command {
    let ours = std::env::vars_os().map(|(name, _)| name).filter(|name| name.to_string_lossy().starts_with("GOMOKU_"));
    for variable in ours.chain(["DISCORD_TOKEN", "DATABASE_URL", "LANGUAGE"].map(Into::into)) {
        command.env_remove(variable);
    }
    command.env("LC_ALL", "en_US.UTF-8").current_dir(folder).stdin(Stdio::null());
    command
}

/// A process that dies, as by `kill -9`, when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Starts a server, and reads the port from its first line that has `marker` before a number.
pub fn serve(command: &mut Command, marker: &str) -> Option<(Process, u16)> {
    let mut process = Process(command.stdout(Stdio::piped()).spawn().ok()?);
    let mut lines = BufReader::new(process.0.stdout.as_mut()?).lines().map_while(Result::ok);
    let port = lines.find_map(|line| line.split_once(marker)?.1.split([' ', '.']).next()?.parse().ok())?;
    Some((process, port))
}

/// `gomoku serve` on this port, or with 0 on any.
pub fn tcp_server(folder: &TempDir, port: u16) -> (Process, u16) {
    let mut command = gomoku(folder);
    command.env("DATABASE_URL", super::usual_database(folder.path()));
    serve(command.args(["serve", "--listen", &format!("127.0.0.1:{port}")]), "127.0.0.1:").unwrap()
}
