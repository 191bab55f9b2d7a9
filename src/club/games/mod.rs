//! Games, from their start to their rating.

pub mod acts;
pub mod bot;
pub mod deadlines;
pub mod events;
pub mod fair_play;
pub mod hints;
pub mod next_game;
pub mod no_shows;
pub mod places;
pub mod presence;
pub mod ratings;
pub mod rivalry;
pub mod saving;
pub mod start;
pub mod state;
pub mod terms;
pub mod turns;
pub mod vacations;
pub mod voids;
pub mod watchers;
