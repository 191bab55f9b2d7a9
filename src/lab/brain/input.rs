//! Reads the manager's commands on a thread of their own, so that one can stop a search that is running.

use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};

/// These are followed by lines of points, and then by `DONE`.
const WITH_BODY: [&str; 5] = ["BOARD", "SWAP2BOARD", "YXBOARD", "YXQUERYDATABASEALL", "YXQUERYDATABASEONE"];

/// In capitals.
pub struct Command {
    pub name: String,
    pub argument: String,
    pub body: Vec<String>,
    /// Set by the first `YXSTOP` that follows.
    pub stop: Arc<AtomicBool>,
}

/// The commands up to `END` or the end of the input.
pub fn commands(input: impl BufRead + Send + 'static) -> io::Result<Receiver<Command>> {
    let (sender, commands) = channel();
    std::thread::Builder::new().spawn(move || {
        let lines = input.split(b'\n').map_while(Result::ok);
        let tidy = |line: Vec<u8>| encoding_rs::UTF_8.decode_with_bom_removal(&line).0.trim().to_ascii_uppercase();
        let mut lines = lines.map(tidy).filter(|line| !line.is_empty());
        let mut stop = Arc::new(AtomicBool::new(false));
        let mut is_yixin_board = false;
        while let Some(line) = lines.next().filter(|line| line != "END") {
            let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            is_yixin_board |= name == "YXSHOWINFO";
            if name == "YXSTOP" {
                std::mem::take(&mut stop).store(true, Relaxed);
                continue;
            }
            let has_body = WITH_BODY.contains(&name);
            let body = if has_body { lines.by_ref().take_while(|line| line != "DONE").collect() } else { Vec::new() };
            let command = Command { name: name.into(), argument: argument.trim().into(), body, stop: stop.clone() };
            if sender.send(command).is_err() {
                return;
            }
        }
        // A script waits for its answers, but Yixin-Board may be closed during a search of half an hour.
        stop.store(is_yixin_board, Relaxed);
    })?;
    Ok(commands)
}
