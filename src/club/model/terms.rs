//! What the players agree on before a game.

use crate::game::{Color, Game, Opening, Position, SetupError, TimeControl};

/// What a game is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub start: Position,
    pub clock: TimeControl,
    pub opening: Option<Opening>,
    /// The colour that whoever proposes it starts with; none to draw lots.
    pub color: Option<Color>,
    pub rated: bool,
}

impl Terms {
    /// An unrated game with no clock and no opening.
    pub fn casual(start: Position, color: Color) -> Self {
        Self { start, clock: TimeControl::Unlimited, opening: None, color: Some(color), rated: false }
    }

    pub fn game(&self) -> Result<Game, SetupError> {
        match self.opening {
            Some(opening) => Game::with_opening(self.start.clone(), self.clock, opening),
            None => Ok(Game::new(self.start.clone(), self.clock)),
        }
    }
}
