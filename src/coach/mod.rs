//! Teaching: reviews, hints, puzzles and lessons. Only what the solver has proved is called forced.

pub mod hint;
pub mod lessons;
pub mod likeness;
pub mod mining;
mod point_names;
pub mod puzzle;
pub mod review;

use std::time::Duration;

use crate::engine::{Attack, Solution, shortest_win, solve};
use crate::game::{Color, Point, Position};

/// How far, and how hard, a proved win is searched for a shorter line.
const SHORTEST_MOVES: u8 = 9;
const SHORTEST_VISITS: u32 = 4000;

/// A proved win for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Win {
    /// Both sides' moves in turn, ending in a five.
    #[serde(with = "point_names::list")]
    pub line: Vec<Point>,
    pub by_fours: bool,
}

impl Win {
    /// By fours if there is such a win, since that is the plainer one.
    pub fn find(position: &Position, time: Duration) -> Option<Self> {
        [Attack::Fours, Attack::Threats].into_iter().find_map(|attack| match solve(position, attack, time) {
            Solution::Win(line) => Some(Self { line, by_fours: attack == Attack::Fours }),
            Solution::NoWin | Solution::Unknown => None,
        })
    }

    /// The same kind of win, by its shortest line if that can be found quickly.
    pub fn shortened(self, position: &Position) -> Self {
        let attack = if self.by_fours { Attack::Fours } else { Attack::Threats };
        let most = SHORTEST_MOVES.min(self.moves());
        Self { line: shortest_win(position, attack, most, SHORTEST_VISITS).unwrap_or(self.line), ..self }
    }

    /// How many moves the winner plays.
    pub fn moves(&self) -> u8 {
        self.line.len().div_ceil(2) as u8
    }
}

/// What a player would face if the opponent could move again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Four,
    Three,
}

impl Danger {
    pub fn to_mover(position: &Position) -> Option<Self> {
        let line = shortest_win(&after_pass(position)?, Attack::Fours, 2, SHORTEST_VISITS)?;
        Some(if line.len() == 1 { Self::Four } else { Self::Three })
    }
}

/// The same stones, with the other colour to move.
fn after_pass(position: &Position) -> Option<Position> {
    let [black, white] = Color::BOTH.map(|color| position.board().stones_of(color).collect::<Vec<_>>());
    Position::with_stones(position.rule(), position.size(), &black, &white, !position.to_move()).ok()
}
