//! The best answer to a threat, and how much is known of it.

use std::cmp::Reverse;

use super::search_afresh;
use super::win::moves_in;
use crate::engine::{Attack, Budget, Solution, prove};
use crate::game::{Point, Position};

const ENGINE_CHOICES: usize = 3;
const NODES: u64 = 300_000;
const PROOF: Budget = Budget::of_visits(5000).and_shortening(1500);

/// What the opponent has by threes and fours after a defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// The engine's favourite among the blocks that are not proved to lose, or else the one that loses most slowly.
pub fn best_block(position: &Position, blocks: &[Point]) -> Option<Point> {
    let favourites = search_afresh(position, ENGINE_CHOICES, NODES).lines;
    let rank = |block| favourites.iter().position(|line| line.points.first() == Some(block)).unwrap_or(usize::MAX);
    let lasts = |block: Point| match Outlook::after(position, block) {
        Some(Outlook::WinsIn(moves)) => moves,
        _ => u8::MAX,
    };
    blocks.iter().min_by_key(|&block| (Reverse(lasts(*block)), rank(block))).copied()
}
