//! The commands that Yixin-Board adds to the protocol.

use super::input::Command;
use super::settings::{LARGEST_TABLE, MOST_THREADS};
use super::swap2::Swap2Turn;
use super::{Brain, Reply, Turn};
use crate::engine::{Engine, ScoredLines};
use crate::game::Point;

/// Shallower depths pass too quickly to be read.
const FIRST_DEPTH_TOLD: u32 = 8;

impl Brain {
    pub(super) fn obey_yixin(&mut self, command: &Command, turn: &mut Turn) -> Reply {
        self.settings.is_yixin = true;
        match command.name.as_str() {
            "YXSHOWINFO" => {
                (turn.tell)(format!("MESSAGE INFO MAX_THREAD_NUM {MOST_THREADS}"));
                Ok(Some(format!("MESSAGE INFO MAX_HASH_SIZE {}", (LARGEST_TABLE / 1024).ilog2())))
            }
            "YXBOARD" => self.board()?.set_up(&command.body).map(|()| None),
            "YXSHOWFORBID" => self.show_fouls(),
            "YXNBEST" => {
                let count = command.argument.parse().ok().filter(|&count| count > 0);
                self.answer_with_lines(count.ok_or("give how many moves, such as YXNBEST 3")?, turn)
            }
            "YXSWAP2STEP1" | "YXSWAP2STEP2" | "YXSWAP2STEP3" => self.answer_swap2_step(&command.name, turn),
            "YXHASHCLEAR" => {
                self.engine = Engine::with_memory(self.table_bytes);
                Ok(None)
            }
            // The board sends these unasked. We have no database, and block no points.
            "YXQUERYDATABASEALL" | "YXQUERYDATABASEONE" | "YXBLOCKRESET" | "YXBLOCKPATHRESET" => Ok(None),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    /// Each point is two numbers of two digits.
    fn show_fouls(&mut self) -> Reply {
        let rule = self.settings.rule()?;
        let board = self.board()?;
        let digits = |point| board.write(point).split(',').map(|number| format!("{number:0>2}")).collect::<String>();
        Ok(Some(format!("FORBID {}.", board.fouls(rule)?.into_iter().map(digits).collect::<String>())))
    }

    /// Tells the best lines of each depth, and then plays the best move.
    pub(super) fn answer_with_lines(&mut self, count: usize, turn: &mut Turn) -> Reply {
        let position = self.position()?;
        let limits = self.prepare_search(turn);
        let board = self.board.as_ref().ok_or("send START first")?;
        let mut tell_lines = |found: &ScoredLines| {
            for (number, line) in (1..).zip(&found.lines) {
                let moves = labels(&line.points);
                (turn.tell)(format!("MESSAGE ({number}) {} | depth {} | {moves}", line.score, found.depth));
            }
            if let Some((line, &best)) = found.lines.first().and_then(|line| Some((line, line.points.first()?))) {
                (turn.tell)(format!("MESSAGE REALTIME BEST {}", board.write(best)));
                (turn.tell)(format!("MESSAGE REALTIME VAL {}", line.score));
                (turn.tell)(format!("MESSAGE REALTIME PV {}", labels(&line.points)));
            }
        };
        let found = self.engine.best_lines_by_depth(&position, count, limits, &mut |found| {
            if found.depth >= FIRST_DEPTH_TOLD {
                tell_lines(found);
            }
        });
        if found.depth < FIRST_DEPTH_TOLD {
            tell_lines(&found);
        }
        let best = found.lines.first().and_then(|line| line.points.first()).ok_or("the game is over")?;
        self.play(*best, turn)
    }

    /// The board places the stones itself, and sends them again before the next move.
    fn answer_swap2_step(&mut self, name: &str, turn: &mut Turn) -> Reply {
        let stones = if name.ends_with('1') { Vec::new() } else { self.board()?.points() };
        let swap = if stones.len() == 3 { "SWAP1" } else { "SWAP2" };
        match self.choose_in_swap2(&stones, turn)?.1 {
            Swap2Turn::TakeBlack => (turn.tell)(format!("MESSAGE SWAP2 {swap} YES")),
            Swap2Turn::TakeWhite => (turn.tell)(format!("MESSAGE SWAP2 {swap} NO")),
            Swap2Turn::Place(points) => {
                for (number, point) in (stones.len() + 1..).zip(points) {
                    (turn.tell)(format!("MESSAGE SWAP2 MOVE{number} {}", self.board()?.write(point).replace(',', " ")));
                }
            }
        }
        Ok(None)
    }
}

fn labels(points: &[Point]) -> String {
    points.iter().map(|point| point.label()).collect::<Vec<_>>().join(" ")
}
