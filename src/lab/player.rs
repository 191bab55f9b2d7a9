//! The manager's end of the Gomocup protocol: another program, asked for its moves.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::{RULE_CODES, read_point, write_point};
use crate::game::{Point, Position, Size};

const START_TIME: Duration = Duration::from_secs(20);
const LONGEST_LINE: u64 = 4096;
const MAX_MEMORY: u64 = 256 << 20;

/// Some engines drop a command that comes right after their own answer.
const COMMAND_DELAY: Duration = Duration::from_millis(8);

/// There is no limit for the match, but some engines misread the protocol's ways of saying so.
const UNLIMITED_MS: u64 = 1_000_000_000;

/// How one side of a match is run.
pub struct Entrant {
    /// The program and its arguments.
    pub command: Vec<String>,
    /// Where it runs, if not in our folder.
    pub folder: Option<PathBuf>,
    /// The time for each move.
    pub turn: Duration,
}

pub struct Player {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// Whether it has been given this game's board.
    is_in_game: bool,
    answered_at: Instant,
}

impl Player {
    /// Starts a program for games with this position's rule and size.
    pub fn start(Entrant { command, folder, turn }: &Entrant, position: &Position) -> Result<Self> {
        let (program, arguments) = command.split_first().context("the command is empty")?;
        let mut process = Command::new(program);
        if let Some(folder) = folder {
            process.current_dir(folder);
        }
        let mut process = process.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, lines) = sync_channel(256);
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            let mut line = Vec::new();
            while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_ascii_uppercase()).is_ok()
            {
                line.clear();
            }
        });
        let mut player = Self { process, input, lines, is_in_game: false, answered_at: Instant::now() };
        let (width, height) = (position.size().width(), position.size().height());
        let start = if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") };
        player.send_expecting_ok(&start)?;
        let rule = RULE_CODES.iter().find(|(rule, _)| *rule == position.rule()).map_or(0, |&(_, code)| code);
        let turn = turn.as_millis();
        write!(player.input, "INFO rule {rule}\r\nINFO timeout_turn {turn}\r\nINFO timeout_match {UNLIMITED_MS}\r\n")?;
        write!(player.input, "INFO max_memory {MAX_MEMORY}\r\nINFO game_type 1\r\n")?;
        Ok(player)
    }

    pub fn restart(&mut self) -> Result<()> {
        std::thread::sleep(COMMAND_DELAY.saturating_sub(self.answered_at.elapsed()));
        self.is_in_game = false;
        self.send_expecting_ok("RESTART")
    }

    /// Its move, and how long that took.
    pub fn think(&mut self, position: &Position, timeout: Duration) -> Result<(Point, Duration)> {
        let size = position.size();
        let question = match position.last_point() {
            None => "BEGIN".into(),
            Some(last) if self.is_in_game => format!("TURN {}", write_point(last, size)),
            Some(_) => board(position, size),
        };
        self.is_in_game = true;
        std::thread::sleep(COMMAND_DELAY.saturating_sub(self.answered_at.elapsed()));
        let started = Instant::now();
        self.input.write_all(format!("INFO time_left {UNLIMITED_MS}\r\n{question}\r\n").as_bytes())?;
        let is_move = |line: &str| line.starts_with(|first: char| first.is_ascii_digit()) && line.contains(',');
        let answer = self.wait_for(timeout, is_move)?;
        self.answered_at = Instant::now();
        Ok((read_point(&answer, size).context("it played off the board")?, started.elapsed()))
    }

    fn send_expecting_ok(&mut self, command: &str) -> Result<()> {
        write!(self.input, "{command}\r\n")?;
        self.wait_for(START_TIME, |line| line.starts_with("OK")).map(drop)
    }

    /// Skips other lines until the wanted one.
    fn wait_for(&self, timeout: Duration, is_wanted: impl Fn(&str) -> bool) -> Result<String> {
        let started = Instant::now();
        loop {
            match self.lines.recv_timeout(timeout.saturating_sub(started.elapsed())) {
                Ok(line) if is_wanted(&line) => return Ok(line),
                Ok(line) if line.starts_with("ERROR") || line.starts_with("UNKNOWN") => bail!("it answered {line:?}"),
                Ok(_) if started.elapsed() < timeout => {}
                Ok(_) | Err(RecvTimeoutError::Timeout) => bail!("it did not answer in {timeout:?}"),
                Err(RecvTimeoutError::Disconnected) => bail!("it quit"),
            }
        }
    }
}

/// The stones in the order in which they were played, which renju needs.
fn board(position: &Position, size: Size) -> String {
    let stone = |point| {
        let owner = if position.board().get(point) == Some(position.to_move()) { 1 } else { 2 };
        format!("{},{owner}\r\n", write_point(point, size))
    };
    format!("BOARD\r\n{}DONE", position.moves().iter().filter_map(|next| next.point()).map(stone).collect::<String>())
}

impl Drop for Player {
    fn drop(&mut self) {
        // If the program is a wrapper script, the kill misses its child, but END reaches it.
        self.input.write_all(b"END\r\n").ok();
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
