//! The terminal game and the subcommands, each as a process of its own.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

use super::{Table, quiet_game};

/// What is typed into the full-screen game, and the text that shows that it has been done.
const KEYS: [(&str, &str, &str); 4] = [
    ("start", "", "to play"),
    ("a move at the cursor", "\r", "Move 1"),
    ("a typed move", "i9\r", "Move 2"),
    ("a take-back", "u", "Move 1"),
];

/// Each is run on a record of 2 moves and on one of 200. Those that search have the same budget in every build.
const ON_RECORDS: [&str; 11] = [
    "judge",
    "hint",
    "think --level 3",
    "think --level 7",
    "solve --kind vct --time-ms 200",
    "analyse --time-ms 200",
    "review",
    "explore",
    "render -o out.png",
    "render -o out.gif",
    "convert -o out.sgf",
];

/// Each with what it is given on stdin. The database that `play` makes is the one that is copied.
const OTHERS: [(&str, &str); 11] = [
    ("--version", ""),
    ("completions bash", ""),
    ("play --level 3 --data .", "h8\nhint\nresign\n"),
    ("play --puzzle --data .", ""),
    ("backup copy.db", ""),
    ("restore copy.db --yes", ""),
    ("engine --level 5", "START 15\nTURN 7,7\nEND\n"),
    ("arena 2 3 --games 2", ""),
    ("openings --count 2", ""),
    ("seats swap2 --games 1 --nodes 1000", ""),
    ("bench --nodes 20000", ""),
];

pub fn time_terminal(builds: &[&PathBuf], rounds: usize) -> Table {
    let mut table = Table::default();
    for (side, binary) in (0..rounds).flat_map(|_| builds.iter().enumerate()) {
        let folder = TempDir::new().unwrap();
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(binary);
        command.args(["play", "--two-players", "--language", "en", "--data", folder.path().to_str().unwrap()]);
        command.env("TERM", "xterm-256color");
        let (mut output, mut keys) =
            (terminal.master.try_clone_reader().unwrap(), terminal.master.take_writer().unwrap());
        let (mut screen, mut started) = (vt100::Parser::default(), Instant::now());
        let mut game = terminal.slave.spawn_command(command).unwrap();
        for (name, typed, shown) in KEYS {
            keys.write_all(typed.as_bytes()).unwrap();
            while !screen.screen().contents().contains(shown) {
                let mut bytes = [0; 8192];
                let length = output.read(&mut bytes).unwrap();
                screen.process(&bytes[..length]);
            }
            table.note(name, side, started.elapsed());
            started = Instant::now();
        }
        game.kill().and_then(|()| game.wait()).unwrap();
    }
    table
}

pub fn time_subcommands(builds: &[&PathBuf], rounds: usize) -> Table {
    let records =
        [("2-moves.txt", "h8 i9".to_owned()), ("200-moves.txt", format!("# size: 20\n{}", quiet_game(20, 200)))];
    let on_records =
        ON_RECORDS.iter().flat_map(|line| records.iter().map(move |(file, _)| (format!("{line} {file}"), "")));
    let calls = Vec::from_iter(on_records.chain(OTHERS.map(|(line, input)| (line.to_owned(), input))));
    let mut table = Table::default();
    for (side, binary) in (0..rounds).flat_map(|_| builds.iter().enumerate()) {
        let folder = TempDir::new().unwrap();
        records.iter().for_each(|(file, text)| std::fs::write(folder.path().join(file), text).unwrap());
        for (line, input) in &calls {
            let mut command = Command::new(binary);
            command.args(line.split(' ')).current_dir(&folder).env("DATABASE_URL", "sqlite://games.db");
            let started = Instant::now();
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
            let failed = if child.wait().unwrap().success() { "" } else { ", failed" };
            table.note(&format!("`{line}`{failed}"), side, started.elapsed());
        }
    }
    table
}
