//! The engine's end of the Gomocup protocol.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use super::{RULE_CODES, read_point, write_point};
use crate::engine::{Engine, Level, Limits};
use crate::game::{Color, Move, Point, Position, Rule, Size};

const MEGABYTE: u64 = 1 << 20;

/// What the process needs besides its table.
const OVERHEAD: u64 = 24 * MEGABYTE;

/// The table for short thinks, which stays in the processor's cache, and for long ones.
const SMALL_TABLE: u64 = 8 * MEGABYTE;
const LARGE_TABLE: u64 = 128 * MEGABYTE;
const LONG_THINK_MS: u64 = 3000;

/// Until the manager names a time.
const DEFAULT_TURN_MS: u64 = 5000;

pub struct Brain {
    level: Level,
    limits: Limits<'static>,
    engine: Engine,
    table_bytes: u64,
    size: Option<Size>,
    rule_code: u32,
    /// In the order given, each with whether it is our own.
    stones: Vec<(Point, bool)>,
    turn_ms: u64,
    has_match_limit: bool,
    left_ms: Option<u64>,
    max_memory: u64,
}

type Reply = Result<String, String>;

impl Brain {
    pub fn new(level: Level, limits: Limits<'static>) -> Self {
        Self {
            level,
            limits,
            engine: Engine::with_memory(SMALL_TABLE as usize),
            table_bytes: SMALL_TABLE,
            size: None,
            rule_code: 0,
            stones: Vec::new(),
            turn_ms: DEFAULT_TURN_MS,
            has_match_limit: true,
            left_ms: None,
            max_memory: 0,
        }
    }

    /// Answers commands until `END` or the end of the input.
    pub fn serve(&mut self, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let lines = input.split(b'\n').map_while(Result::ok);
        let lines =
            lines.map(|line| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_ascii_uppercase());
        let mut lines = lines.filter(|line| !line.is_empty());
        while let Some(line) = lines.next() {
            let started = Instant::now();
            let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let reply = match command {
                "END" => break,
                "INFO" => {
                    self.apply_info(argument);
                    continue;
                }
                "ABOUT" => Ok(format!(r#"name="gomoku", version="{}""#, env!("CARGO_PKG_VERSION"))),
                "START" => self.start(argument, argument),
                "RECTSTART" => {
                    argument.split_once(',').map_or(Err("give width,height".into()), |(x, y)| self.start(x, y))
                }
                "RESTART" => self.restart(),
                "BEGIN" => self.answer(started),
                "TURN" => self.add(argument, false).and_then(|_| self.answer(started)),
                "PLAY" => self.add(argument, true),
                "TAKEBACK" => self.take_back(argument),
                "BOARD" => {
                    let stones: Vec<String> = lines.by_ref().take_while(|line| line != "DONE").collect();
                    self.set_up(&stones).and_then(|()| self.answer(started))
                }
                "SWAP2BOARD" => {
                    let is_complete = lines.any(|line| line == "DONE");
                    if is_complete { Ok("UNKNOWN command".into()) } else { Err("no DONE".into()) }
                }
                _ => Ok("UNKNOWN command".into()),
            };
            writeln!(output, "{}", reply.unwrap_or_else(|error| format!("ERROR {error}")))?;
            output.flush()?;
        }
        Ok(())
    }

    /// Ignores unknown keys and bad values, since `INFO` gets no answer.
    fn apply_info(&mut self, info: &str) {
        let (key, value) = info.trim().split_once(char::is_whitespace).unwrap_or_default();
        let Ok(value) = value.trim().parse::<i64>().map(|value| value.max(0).unsigned_abs()) else { return };
        match key {
            "TIMEOUT_TURN" => self.turn_ms = value,
            "TIMEOUT_MATCH" => {
                self.has_match_limit = value > 0;
                self.left_ms = Some(value);
            }
            "TIME_LEFT" => self.left_ms = Some(value),
            "MAX_MEMORY" => self.max_memory = value,
            "RULE" => self.rule_code = u32::try_from(value).unwrap_or(u32::MAX),
            _ => {}
        }
    }

    fn size(&self) -> Result<Size, String> {
        self.size.ok_or("send START first".into())
    }

    fn start(&mut self, width: &str, height: &str) -> Reply {
        let side = |text: &str| text.trim().parse().unwrap_or(0);
        self.size = Some(Size::new(side(width), side(height)).map_err(|error| error.to_string())?);
        self.stones.clear();
        // The rule may be named later, when the clock is running.
        for empty in Rule::ALL.into_iter().flat_map(|rule| Position::new(rule, Size::STANDARD)) {
            Engine::prepare(&empty);
        }
        Ok("OK".into())
    }

    fn restart(&mut self) -> Reply {
        // It is an error before `START`.
        self.size()?;
        self.stones.clear();
        Ok("OK".into())
    }

    fn add(&mut self, text: &str, is_own: bool) -> Reply {
        let size = self.size()?;
        let is_free = |point: &Point| self.stones.iter().all(|(stone, _)| stone != point);
        let point = read_point(text, size).filter(is_free).ok_or("that is not a free point")?;
        self.stones.push((point, is_own));
        Ok(write_point(point, size))
    }

    fn take_back(&mut self, text: &str) -> Reply {
        let point = read_point(text, self.size()?);
        let index = self.stones.iter().position(|&(stone, _)| Some(stone) == point).ok_or("no stone is there")?;
        self.stones.remove(index);
        Ok("OK".into())
    }

    fn set_up(&mut self, lines: &[String]) -> Result<(), String> {
        self.stones.clear();
        lines.iter().try_for_each(|line| match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            Some((point, owner @ ("1" | "2"))) => self.add(point, owner == "1").map(drop),
            _ => Err("a stone is x,y,1 or x,y,2; continuous games are not played".into()),
        })
    }

    fn position(&self) -> Result<Position, String> {
        // Renju may come with the bit for exactly five.
        let code = if self.rule_code == 5 { 4 } else { self.rule_code };
        let (rule, _) =
            RULE_CODES.into_iter().find(|&(_, known)| known == code).ok_or("the rule must be 0, 1, 4 or 9")?;
        let own = self.stones.iter().filter(|(_, is_own)| *is_own).count();
        let us = if 2 * own < self.stones.len() { Color::White } else { Color::Black };
        // The last two stones go in as moves where they can, since the engine looks near them first.
        let size = self.size()?;
        let with_moves = |count: usize| {
            let (given, moves) = self.stones.split_at(self.stones.len() - count);
            let of = |color| {
                given.iter().filter(|(_, is_own)| *is_own == (color == us)).map(|&(point, _)| point).collect::<Vec<_>>()
            };
            let to_move = if count == 1 { !us } else { us };
            let set_up = Position::with_stones(rule, size, &of(Color::Black), &of(Color::White), to_move);
            let mut position = set_up.map_err(|error| error.to_string())?;
            for &(point, _) in moves {
                position.play(Move::Place(point)).map_err(|error| error.to_string())?;
            }
            Ok::<_, String>(position)
        };
        match self.stones[..] {
            [.., (_, true), (_, false)] => with_moves(2).or_else(|_| with_moves(0)),
            [.., (_, false)] => with_moves(1).or_else(|_| with_moves(0)),
            _ => with_moves(0),
        }
    }

    /// The time for this move: its own limit or a share of the match's, less a margin for the pipe
    /// and the scheduler.
    fn move_time(&self) -> Duration {
        let share = self.left_ms.filter(|_| self.has_match_limit).map_or(u64::MAX, |left| left / 16);
        let millis = self.turn_ms.min(share);
        let margin = (20 + millis / 20).min(millis * 2 / 3);
        Duration::from_millis(millis - margin)
    }

    fn resize_table(&mut self) {
        let wanted = if self.move_time().as_millis() >= LONG_THINK_MS.into() { LARGE_TABLE } else { self.table_bytes };
        let allowed = if self.max_memory == 0 {
            u64::MAX
        } else {
            (self.max_memory.saturating_sub(OVERHEAD) / 2).max(MEGABYTE / 4)
        };
        if wanted.min(allowed) != self.table_bytes {
            self.table_bytes = wanted.min(allowed);
            self.engine = Engine::with_memory(self.table_bytes as usize);
        }
    }

    fn answer(&mut self, started: Instant) -> Reply {
        let position = self.position()?;
        self.resize_table();
        let limits = self.limits.with_time(self.move_time().saturating_sub(started.elapsed()));
        let choice = self.engine.think(&position, self.level, limits).ok_or("the game is over")?;
        self.stones.push((choice.point, true));
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(started.elapsed().as_millis() as u64));
        Ok(write_point(choice.point, position.size()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn brain() -> Brain {
        Brain::new(Level::STRONGEST, Limits::default().with_nodes(2000))
    }

    fn talk(brain: &mut Brain, commands: &str) -> Vec<String> {
        let mut output = Vec::new();
        brain.serve(commands.replace(';', "\r\n").as_bytes(), &mut output).unwrap();
        String::from_utf8(output).unwrap().lines().map(String::from).collect()
    }

    #[test]
    fn it_plays_takes_back_and_restarts_on_an_oblong_board() {
        let four = "BOARD;0,12,2;5,5,1;1,12,2;9,1,1;2,12,2;13,7,1;3,12,2;DONE";
        let replies = talk(
            &mut brain(),
            &format!("rectstart 14,13;;BEGIN;RESTART;{four};TAKEBACK 4,12;TAKEBACK 3,12;TURN 4,12;END;BEGIN"),
        );
        assert_eq!(replies, ["OK", "7,6", "OK", "4,12", "OK", "OK", "3,12"]);
    }

    #[test]
    fn the_rule_code_decides_what_wins() {
        // We can make six in the top row, and five at 4,9 between two of their stones.
        let own = ["0,0", "1,0", "2,0", "4,0", "5,0", "1,9", "2,9", "3,9", "5,9"].map(|point| format!("{point},1;"));
        let theirs =
            ["0,9", "6,9", "14,0", "14,1", "14,2", "14,3", "9,14", "11,12", "7,12"].map(|point| format!("{point},2;"));
        let reply = |rule| {
            talk(&mut brain(), &format!("START 15;INFO rule {rule};BOARD;{}{}DONE", own.concat(), theirs.concat()))
                .remove(1)
        };
        assert!(["3,0", "4,9"].contains(&reply(0).as_str()));
        assert_eq!([reply(1), reply(4), reply(9)], ["4,9", "4,9", "14,4"]);
        assert!(reply(2).starts_with("ERROR"));
    }

    #[test]
    fn bad_commands_get_an_error_and_the_game_goes_on() {
        let replies = talk(
            &mut brain(),
            "BEGIN;START 99;START 15;INFO x;WHAT;BEGIN;TURN 7,7;TURN 15,0;TAKEBACK 1,1;BOARD;1,1,3;DONE;ABOUT",
        );
        let kinds: Vec<&str> = replies.iter().map(|reply| reply.split([' ', '=']).next().unwrap()).collect();
        assert_eq!(kinds, ["ERROR", "ERROR", "OK", "UNKNOWN", "7,7", "ERROR", "ERROR", "ERROR", "ERROR", "name"]);
    }

    #[test]
    fn time_and_memory_stay_inside_their_limits() {
        let mut brain = brain();
        let mut allowed = |info| {
            talk(&mut brain, info);
            brain.resize_table();
            (brain.move_time().as_millis(), brain.table_bytes / MEGABYTE)
        };
        assert_eq!(allowed("INFO timeout_turn 100;INFO timeout_match 0;INFO time_left 0"), (75, 8));
        assert_eq!(allowed("INFO timeout_turn 0"), (0, 8));
        assert_eq!(allowed("INFO timeout_turn 30000;INFO timeout_match 160000;INFO max_memory 83886080"), (9480, 28));
        assert_eq!(allowed("INFO time_left -5"), (0, 28));
    }
}
