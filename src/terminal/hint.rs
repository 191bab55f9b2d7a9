//! The engine's suggestion for a player's next move.

use crate::engine::{Engine, Level, Limits};
use crate::game::{Point, Position};

const HINT_NODES: u64 = 300_000;

/// Searches for a good move on a blocking thread, so that the screen stays responsive.
pub async fn hint(position: Position) -> Option<Point> {
    let limits = Limits { nodes: Some(HINT_NODES), ..Limits::default() };
    let search = tokio::task::spawn_blocking(move || Engine::new().think(&position, Level::STRONGEST, limits));
    search.await.ok()?.map(|choice| choice.point)
}
