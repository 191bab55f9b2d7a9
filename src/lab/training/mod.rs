//! Fitting the engine's weights to its own games.

mod fit;
mod self_play;

pub use fit::fit;
pub use self_play::{Lesson, self_play};
