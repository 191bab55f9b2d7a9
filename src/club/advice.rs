//! What a player may ask of the engine about a position of their own.

use crate::engine::{Engine, Level, Limits};
use crate::game::{Point, Position};

pub(crate) use crate::engine::classic_score;

const HINT_NODES: u64 = 300_000;

/// A good move, worked out on a thread of its own.
pub async fn hint(position: Position) -> Option<Point> {
    let limits = Limits { nodes: Some(HINT_NODES), ..Limits::default() };
    let search = tokio::task::spawn_blocking(move || Engine::new().think(&position, Level::STRONGEST, limits));
    search.await.ok()?.map(|choice| choice.point)
}
