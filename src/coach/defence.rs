//! The best answer to a threat, and how much is known of it.

use serde::{Deserialize, Serialize};

use super::search_afresh;
use super::tactic::Tactic;
use super::win::moves_in;
use crate::engine::{Attack, Budget, Solution, prove};
use crate::game::{Point, Position};

const ENGINE_CHOICES: usize = 4;
const NODES: u64 = 40_000;
const PROOF: Budget = Budget::of_visits(5000).and_shortening(1500);

/// A three or a four that leaves less than this score only puts the loss off.
const PLAYABLE_SCORE: i32 = -300;

/// What a better move would have done. It is stored with reviews.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Remedy {
    /// The engine prefers it, and nothing is proved.
    #[default]
    Opinion,
    /// It leaves the opponent no win by threes and fours.
    Stops,
    /// The opponent still wins, but takes longer.
    Delays,
}

/// What the opponent has after a defence, from the worst for the defender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    WinsIn(u8),
    Unknown,
    NoWin,
}

impl Outlook {
    pub fn after(position: &Position, defence: Point) -> Option<Self> {
        Some(match prove(&position.with(defence)?, None, Attack::Threats, PROOF) {
            Solution::Win(line) => Self::WinsIn(moves_in(&line)),
            Solution::NoWin => Self::NoWin,
            Solution::Unknown => Self::Unknown,
        })
    }

    pub fn remedy(self) -> Remedy {
        match self {
            Self::WinsIn(_) => Remedy::Delays,
            Self::Unknown => Remedy::Opinion,
            Self::NoWin => Remedy::Stops,
        }
    }
}

/// The block with the best outlook, and among equals the engine's favourite.
pub fn best_block(position: &Position, blocks: &[Point]) -> Option<(Point, Outlook)> {
    let favourites = engine_choices(position).map(|(point, _)| point).filter(|point| blocks.contains(point));
    best_of(favourites.chain(blocks.iter().copied()), |point| Outlook::after(position, point))
}

/// The same among the engine's choices and the points that the opponent's win needs.
pub fn best_defence(position: &Position, needed: &[Point]) -> Option<(Point, Outlook)> {
    let is_forcing = |point| Tactic::of(position, point).is_some();
    let favourites = engine_choices(position).filter(|&(point, score)| score > PLAYABLE_SCORE || !is_forcing(point));
    let mut favourites: Vec<Point> = favourites.map(|(point, _)| point).collect();
    // Of two that hold, the one in the way of the win is easier to understand.
    favourites.sort_by_key(|point| !needed.contains(point));
    let blocks = needed.iter().copied().filter(|&point| !is_forcing(point));
    best_of(favourites.into_iter().chain(blocks), |point| {
        // The solver gives an attack up once the attacker must answer, so that proves nothing here.
        let most = if is_forcing(point) { Outlook::Unknown } else { Outlook::NoWin };
        Some(Outlook::after(position, point)?.min(most))
    })
}

fn engine_choices(position: &Position) -> impl Iterator<Item = (Point, i32)> {
    let lines = search_afresh(position, ENGINE_CHOICES, NODES).lines;
    lines.into_iter().filter_map(|line| Some((*line.points.first()?, line.score)))
}

fn best_of(
    points: impl Iterator<Item = Point>,
    outlook: impl Fn(Point) -> Option<Outlook>,
) -> Option<(Point, Outlook)> {
    let mut tried = Vec::new();
    let mut best: Option<(Point, Outlook)> = None;
    for point in points {
        if tried.contains(&point) {
            continue;
        }
        tried.push(point);
        match outlook(point) {
            Some(Outlook::NoWin) => return Some((point, Outlook::NoWin)),
            Some(found) if best.is_none_or(|(_, known)| found > known) => best = Some((point, found)),
            _ => {}
        }
    }
    best
}
