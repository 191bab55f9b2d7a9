//! The engine's end of the Gomocup protocol, and of Yixin-Board's dialect of it.

mod board;
mod input;
mod settings;
mod swap2;
mod yixin;

use std::io::{self, BufRead, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use crate::engine::{DEFAULT_MEMORY, Engine, Level, Limits};
use crate::game::{Point, Position, Rule, Size};
use board::{Axes, Board};
use input::Command;
use settings::Settings;

pub struct Brain {
    level: Level,
    limits: Limits<'static>,
    engine: Engine,
    table_bytes: usize,
    settings: Settings,
    /// None until `START`.
    board: Option<Board>,
}

/// The line that answers a command, if it gets one, or what is wrong with the command.
type Reply = Result<Option<String>, String>;

/// What a search for one command needs from outside.
struct Turn<'a> {
    started: Instant,
    stop: &'a AtomicBool,
    /// Sends a line ahead of the reply.
    tell: &'a mut dyn FnMut(String),
}

fn ok() -> Reply {
    Ok(Some("OK".into()))
}

impl Brain {
    pub fn new(level: Level, limits: Limits<'static>) -> Self {
        let engine = Engine::with_memory(DEFAULT_MEMORY);
        Self { level, limits, engine, table_bytes: DEFAULT_MEMORY, settings: Settings::default(), board: None }
    }

    /// Answers commands until `END` or the end of the input.
    pub fn serve(&mut self, input: impl BufRead + Send + 'static, mut output: impl Write) -> io::Result<()> {
        let mut send = |line: String| writeln!(output, "{line}").and_then(|()| output.flush());
        for command in input::commands(input)? {
            // If the manager has gone, sending the reply fails too.
            let mut tell = |line| drop(send(line));
            let reply = self.obey(&command, Turn { started: Instant::now(), stop: &command.stop, tell: &mut tell });
            if let Some(line) = reply.unwrap_or_else(|error| Some(format!("ERROR {error}"))) {
                send(line)?;
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: &Command, mut turn: Turn) -> Reply {
        let argument = command.argument.as_str();
        match command.name.as_str() {
            "INFO" => {
                self.settings.apply(argument);
                Ok(None)
            }
            "ABOUT" => Ok(Some(format!(r#"name="gomoku", version="{}""#, env!("CARGO_PKG_VERSION")))),
            "START" => match argument.split_once(char::is_whitespace) {
                Some((width, height)) => self.start(width, height, Axes::RowFirst),
                None => self.start(argument, argument, Axes::ColumnFirst),
            },
            "RECTSTART" => {
                let (width, height) = argument.split_once(',').ok_or("give width,height")?;
                self.start(width, height, Axes::ColumnFirst)
            }
            "RESTART" => self.board()?.set_up(&[]).and(ok()),
            "BEGIN" => self.answer(&mut turn),
            "TURN" => self.board()?.add(argument, false).and_then(|_| self.answer(&mut turn)),
            "PLAY" => self.board()?.add(argument, true).map(Some),
            "TAKEBACK" => self.board()?.take_back(argument).and(ok()),
            "BOARD" => self.board()?.set_up(&command.body).and_then(|()| self.answer(&mut turn)),
            "SWAP2BOARD" => self.answer_swap2_board(&command.body, &turn),
            name if name.starts_with("YX") => self.obey_yixin(command, &mut turn),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    fn board(&mut self) -> Result<&mut Board, String> {
        self.board.as_mut().ok_or("send START first".into())
    }

    fn start(&mut self, width: &str, height: &str, axes: Axes) -> Reply {
        let side = |text: &str| text.trim().parse().unwrap_or(0);
        let size = Size::new(side(width), side(height)).map_err(|error| error.to_string())?;
        self.board = Some(Board::new(size, axes));
        self.settings.is_yixin |= axes == Axes::RowFirst;
        // The rule may be named later, when the clock is running.
        for empty in Rule::ALL.into_iter().flat_map(|rule| Position::new(rule, Size::STANDARD)) {
            Engine::prepare(&empty);
        }
        ok()
    }

    fn position(&mut self) -> Result<Position, String> {
        let rule = self.settings.rule()?;
        self.board()?.position(rule)
    }

    /// The limits of this turn's search. It also gives the engine the table that the settings ask for.
    fn prepare_search<'a>(&mut self, turn: &Turn<'a>) -> Limits<'a> {
        let table_bytes = self.settings.table_bytes(self.table_bytes);
        if table_bytes != self.table_bytes {
            self.table_bytes = table_bytes;
            self.engine = Engine::with_memory(table_bytes);
        }
        Limits {
            time: Some(self.settings.move_time().saturating_sub(turn.started.elapsed())),
            nodes: self.limits.nodes.into_iter().chain(self.settings.nodes()).min(),
            helpers: self.settings.helpers().unwrap_or(self.limits.helpers),
            stop: Some(turn.stop),
            seed: self.limits.seed,
        }
    }

    fn answer(&mut self, turn: &mut Turn) -> Reply {
        if self.settings.is_yixin && self.level == Level::STRONGEST {
            return self.answer_with_lines(1, turn);
        }
        let position = self.position()?;
        let limits = self.prepare_search(turn);
        let choice = self.engine.think(&position, self.level, limits).ok_or("the game is over")?;
        self.play(choice.point, turn)
    }

    fn play(&mut self, point: Point, turn: &Turn) -> Reply {
        self.settings.spend(turn.started.elapsed());
        Ok(Some(self.board()?.place(point, true)))
    }
}

#[cfg(test)]
mod tests;
