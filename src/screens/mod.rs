//! What a player sees and may do, decided once for every front end.
//!
//! Each subject has a file of pure functions from the club's state to a [`Screen`]. A front end lays the screen out,
//! and sends a choice's intent back. Nothing here knows Discord's markup or its limits.

mod bot;
pub mod course;
pub mod explorer;
pub mod export;
pub mod game;
pub mod game_choices;
pub mod hint;
pub mod history;
pub mod home;
pub mod homework;
pub mod kept;
pub mod leaderboard;
pub mod matchmaking;
pub mod names;
pub mod puzzle;
mod question;
mod refusal;
pub mod replay;
pub mod report;
pub mod review;
pub mod run;
mod screen;
pub mod season;
pub mod stats;
pub mod study;
pub mod study_choices;
mod text;
pub mod tournament;
mod words;

pub use question::Question;
pub use refusal::{Medium, Reader, Refusal};
pub use screen::{Board, Choice, Field, Line, LineKind, List, Prominence, Screen};
pub use text::{Span, Text};
pub(crate) use words::t;
pub use words::{Language, labels, points, quarters, spans};
