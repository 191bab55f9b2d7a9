//! The rules: points, the board, fives, fouls, openings and clocks. No I/O and no async.
//!
//! A [`Position`] is stones under a [`Rule`]. A [`Game`] adds what two players do around them:
//! offers, resignations and time.
//!
//! ```
//! use gomoku::game::{Color, Move, Point, Position, Rule, Size};
//!
//! let mut position = Position::new(Rule::Renju, Size::STANDARD)?;
//! position.play(Move::Place(Point::new(7, 7)))?;
//! assert_eq!(position.to_move(), Color::White);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod clock;
mod five;
mod foul;
mod opening;
mod outcome;
mod play;
mod point;
mod position;
mod printable;
pub(crate) mod record;
mod rows;
mod rule;
mod side;
mod tree;

#[cfg(test)]
pub(crate) mod testing;

pub use action::{Action, Offer, OfferKind, Refusal};
pub use board::Board;
pub use clock::{Millis, TimeControl};
pub use five::NearFive;
pub use foul::Foul;
pub use opening::{Decision, Opening, Task, Zone};
pub use outcome::{DrawReason, Outcome, Ruling, WinReason};
pub use play::Game;
pub use point::{Point, Size};
pub use position::{IllegalMove, Move, Position, SetupError};
pub use rule::Rule;
pub use side::{Color, Seat};
pub use tree::{MoveTree, NodeId};

pub(crate) use foul::foul;
pub(crate) use opening::{Pattern, Step, clashes, signature, turned};
pub(crate) use play::OpeningChoice;
pub(crate) use point::DIRECTIONS;
pub(crate) use printable::{escape_unsafe, is_unsafe};
pub(crate) use rows::{Row, RowKind, Span};
pub(crate) use side::BySeat;
