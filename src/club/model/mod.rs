//! The club's data types. They do no I/O, and are the only part of the club that `store` uses.

mod admin;
mod game;
mod ids;
mod learning;
mod level;
mod link;
mod matchmaking;
mod place;
mod player;
mod rating;
mod series;
mod study;
mod terms;
mod tournament;

pub use admin::*;
pub use game::*;
pub use ids::*;
pub use learning::*;
pub use level::*;
pub use link::*;
pub use matchmaking::*;
pub use place::*;
pub use player::*;
pub use rating::*;
pub use series::*;
pub use study::*;
pub use terms::*;
pub use tournament::*;
