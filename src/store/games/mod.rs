//! Games, their places and their ratings.

pub mod archive;
pub mod auto_level;
pub mod connections;
pub mod places;
pub mod plan;
pub mod ratings;
pub mod rerating;
pub mod saving;
pub mod tallies;
pub mod vacations;
pub mod versions;
