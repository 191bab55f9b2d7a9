//! Each request of the TCP protocol, until the state or the error that answers it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Table, quiet_game};

/// A state can come twice, so each request waits this long for what is left of the last one's answers.
const PAUSE: Duration = Duration::from_millis(30);

fn requests() -> Vec<(&'static str, Value)> {
    let plain = |name| (name, json!({ "type": name }));
    let place = |name, point| (name, json!({ "type": "move", "point": point }));
    vec![
        ("hello", json!({ "type": "hello", "version": 1, "name": "Me" })),
        plain("ping"),
        ("create", json!({ "type": "create", "opponent": "both", "rule": "renju" })),
        place("move", "h8"),
        place("move", "i9"),
        plain("undo"),
        plain("pass"),
        plain("resume"),
        plain("resign"),
        plain("rematch"),
        (
            "create, from 200 moves",
            json!({ "type": "create", "opponent": "both", "size": "20", "record": quiet_game(20, 200) }),
        ),
        place("move, after 200", "a1"),
        ("create, with an opening", json!({ "type": "create", "opponent": "both", "opening": "swap" })),
        place("move", "h8"),
        place("move", "i9"),
        place("move", "j8"),
        ("choose", json!({ "type": "choose", "choice": "white" })),
        plain("draw"),
    ]
}

pub fn time_all(builds: &[&PathBuf], rounds: usize) -> Table {
    let mut table = Table::default();
    for (side, binary) in builds.iter().enumerate() {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(binary);
        command.args(["serve", "--listen", "127.0.0.1:0"]).current_dir(&folder).env_remove("DATABASE_URL");
        let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let address =
            greeting.split(' ').find(|word| word.starts_with("127.0.0.1:")).unwrap().trim_end_matches(['.', ',']);
        for _ in 0..rounds {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.set_nodelay(true).unwrap();
            let mut lines = BufReader::new(stream.try_clone().unwrap()).lines();
            for (name, request) in requests() {
                stream.set_read_timeout(None).unwrap();
                let started = Instant::now();
                stream.write_all(format!("{request}\n").as_bytes()).unwrap();
                let answer = lines.next().unwrap().unwrap();
                let refused = if answer.contains(r#""type":"error""#) { ", refused" } else { "" };
                table.note(&format!("{name}{refused}"), side, started.elapsed());
                stream.set_read_timeout(Some(PAUSE)).unwrap();
                while let Some(Ok(_)) = lines.next() {}
            }
        }
        server.kill().and_then(|()| server.wait()).unwrap();
    }
    table
}
