//! For this package's own binary, tests and benchmarks. It may change in any release.

pub use crate::cli::{add_place, main, serve, serve_tcp};
pub use crate::club::Time;
pub use crate::config::Config;
pub use crate::discord::Pad;
use crate::game::{Color, Point, Position};
pub use crate::tcp::ConnectionLimits;

/// Each four and open three that the coach would name: its colour, its kind and its stones.
pub fn named_rows(position: &Position) -> Vec<(Color, &'static str, Vec<Point>)> {
    let rows = |color| position.rows(color).into_iter().map(move |row| (color, row.kind.into(), row.stones));
    Color::BOTH.into_iter().flat_map(rows).collect()
}

/// What the coach would say that a move makes, with the ends of its rows.
pub fn named_tactic(position: &Position, point: Point) -> Option<(&'static str, Vec<(Point, Point)>)> {
    crate::coach::tactic::Tactic::of(position, point).map(|tactic| (tactic.kind.into(), tactic.spans))
}

/// The moves that the coach would give as stopping the opponent's fours or threes, if there are any of those.
pub fn named_blocks(position: &Position) -> Option<Vec<Point>> {
    crate::coach::threat::Threat::to_mover(position).map(|threat| threat.blocks)
}

/// The attacker's move for each position in the proof of a win with quiet moves, but for fives and open fours.
pub fn quiet_proof(position: &Position, nodes: u64) -> Option<impl Fn(&Position) -> Option<Point> + use<>> {
    let proof = crate::engine::Proof::find(position, None, nodes, None)?;
    Some(move |position: &Position| proof.attack(position).map(|(point, _)| point))
}

/// The names under which the bot uploads the pad's tiles.
pub fn tile_names() -> impl Iterator<Item = String> {
    crate::render::Tile::all().map(crate::render::Tile::name)
}

pub mod sandbox {
    pub use crate::sandbox::*;
}
