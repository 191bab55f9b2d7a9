//! Five in a row: the rules of Gomoku, Renju and Caro, their record files, an opponent and pictures.
//!
//! The `gomoku` binary builds a Discord bot from these.

pub mod engine;
pub mod game;
pub mod notation;
pub mod render;

mod club;
mod store;
