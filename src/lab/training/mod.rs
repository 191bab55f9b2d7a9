//! Training the engine's network on its own games, and tuning its search.
//!
//! Each step runs on one thread, repeats exactly for a seed, and goes on from its file if it was stopped.

pub mod contest;
mod factorisation;
pub mod fit;
mod gradient;
mod journal;
mod model;
mod packing;
mod play;
pub mod quantise;
mod record;
mod row;
pub mod self_play;
#[cfg(test)]
mod tests;
pub mod tune;

pub use play::Boards;
