//! The turns of a Swap2 opening.

use super::{Brain, Reply, Turn};
use crate::engine::Limits;
use crate::game::{Action, Color, Decision, Game, Move, Opening, Point, Position, Task, TimeControl};

/// A turn has up to three steps, which a slow machine should still finish.
const STEP_NODES_A_MILLISECOND: u64 = 150;

/// What we do with a turn of the opening.
pub enum Swap2Turn {
    TakeBlack,
    /// White's move is still to be made.
    TakeWhite,
    /// The first three stones, or two more.
    Place(Vec<Point>),
}

impl Brain {
    pub(super) fn answer_swap2_board(&mut self, lines: &[String], turn: &Turn) -> Reply {
        let board = self.board()?;
        let stones: Option<Vec<Point>> = lines.iter().map(|line| board.read(line)).collect();
        let (mut position, choice) = self.choose_in_swap2(&stones.ok_or("a stone is x,y, on the board")?, turn)?;
        let points = match choice {
            Swap2Turn::TakeBlack => Vec::new(),
            Swap2Turn::Place(points) => points,
            Swap2Turn::TakeWhite => {
                let limits = self.prepare_search(turn);
                vec![self.engine.think(&position, self.level, limits).ok_or("the game is over")?.point]
            }
        };
        points.iter().try_for_each(|&point| position.play(Move::Place(point))).map_err(|error| error.to_string())?;
        self.settings.spend(turn.started.elapsed());
        let board = self.board()?;
        // `TURN` may follow if the opponent makes the next move. Otherwise the manager must send the board.
        board.set_up_after_own_move(&position);
        let written: Vec<String> = points.into_iter().map(|point| board.write(point)).collect();
        Ok(Some(if written.is_empty() { "SWAP".into() } else { written.join(" ") }))
    }

    /// `stones` are in the order of play. Also returns their position.
    pub(super) fn choose_in_swap2(&mut self, stones: &[Point], turn: &Turn) -> Result<(Position, Swap2Turn), String> {
        if ![0, 3, 5].contains(&stones.len()) {
            return Err("Swap2 has a turn after 0, 3 or 5 stones".into());
        }
        let empty = Position::new(self.settings.rule()?, self.board()?.size).map_err(|error| error.to_string())?;
        let game = game_with(empty, stones).map_err(|error| error.to_string())?;
        let limits = self.prepare_search(turn);
        let by_time = limits.time.map(|time| (time.as_millis() as u64).saturating_mul(STEP_NODES_A_MILLISECOND));
        let actions =
            self.engine.open(&game, Limits { nodes: by_time.into_iter().chain(limits.nodes).min(), ..limits });
        let point = |action: &Action| if let Action::Play(next) = action { next.point() } else { None };
        let choice = match actions.first() {
            Some(Action::Decide(Decision::Take(Color::Black))) => Swap2Turn::TakeBlack,
            Some(Action::Decide(Decision::Take(Color::White))) => Swap2Turn::TakeWhite,
            _ => Swap2Turn::Place(actions.iter().filter_map(point).collect()),
        };
        Ok((game.position().clone(), choice))
    }
}

fn game_with(empty: Position, stones: &[Point]) -> anyhow::Result<Game> {
    let mut game = Game::with_opening(empty, TimeControl::Unlimited, Opening::Swap2)?;
    for &stone in stones {
        let Some(seat) = game.to_move() else { break };
        if let Some(Task::Decide(_)) = game.task() {
            game.apply(seat, Action::Decide(Decision::AddTwo), 0)?;
        }
        game.apply(seat, Action::Play(Move::Place(stone)), 0)?;
    }
    Ok(game)
}
