//! Each side's best move of a game.

use serde::{Deserialize, Serialize};

use super::Assessment;
use super::mistakes::STILL_WINNING;
use crate::coach::Win;
use crate::coach::defence::Outlook;
use crate::coach::tactic::Tactic;
use crate::coach::threat::Threat;
use crate::engine::Budget;
use crate::game::{Color, Point, Position};

const PROOF: Budget = Budget::of_visits(1500);

/// How many moves are tried for each merit that needs a proof.
const MOST_TRIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestMove {
    /// How many moves had been played.
    pub moves: usize,
    pub merit: Merit,
}

/// From the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Merit {
    /// It starts a proved win.
    Wins,
    /// The opponent threatened a proved win, and has none after it.
    Defends,
    /// It is the engine's choice too.
    Agrees,
    /// It stops a four or an open three.
    Blocks,
}

struct Turn<'a> {
    position: Position,
    played: Point,
    before: &'a Assessment,
    next: &'a Assessment,
}

/// Among the moves that follow each of these numbers of others.
pub fn find(
    game: &Position,
    assessments: &[Assessment],
    candidates: impl Iterator<Item = usize>,
    color: Color,
) -> Option<BestMove> {
    let turn = |moves: usize| {
        let position = Some(game.after(moves)).filter(|position| position.to_move() == color)?;
        let [before, next] = assessments.get(moves..moves + 2)? else { return None };
        Some(Turn { position, played: game.moves().get(moves)?.point()?, before, next })
    };
    // The first stone has nothing to answer.
    let turns: Vec<Turn> = candidates.filter(|&moves| moves > 0).filter_map(turn).collect();
    let best = |turn: &Turn, merit| BestMove { moves: turn.position.moves().len(), merit };
    let with_win = turns.iter().filter(|turn| turn.before.win.is_some() && turn.next.chance < 50);
    let without_threat = || turns.iter().rev().filter(|turn| turn.next.chance < STILL_WINNING && turn.is_free());
    let wins = || with_win.take(MOST_TRIES).find(|turn| turn.starts_win()).map(|turn| best(turn, Merit::Wins));
    let defends =
        || without_threat().take(MOST_TRIES).find(|turn| turn.defends()).map(|turn| best(turn, Merit::Defends));
    let agrees =
        || without_threat().find(|turn| turn.before.best == Some(turn.played)).map(|turn| best(turn, Merit::Agrees));
    let blocks = || {
        turns
            .iter()
            .filter(|turn| turn.blocks())
            .min_by_key(|turn| turn.next.chance)
            .map(|turn| best(turn, Merit::Blocks))
    };
    wins().or_else(defends).or_else(agrees).or_else(blocks)
}

impl Turn<'_> {
    /// Whether there was no four or open three to answer.
    fn is_free(&self) -> bool {
        self.position.rows(!self.position.to_move()).is_empty()
    }

    fn starts_win(&self) -> bool {
        self.before.win.as_ref().is_some_and(|win| win.line.first() == Some(&self.played))
            || Win::starting_at(&self.position, self.played, PROOF).is_some()
    }

    fn defends(&self) -> bool {
        Tactic::of(&self.position, self.played).is_none()
            && self.position.after_pass().is_some_and(|theirs| Win::find(&theirs, PROOF).is_some())
            && Outlook::after(&self.position, self.played) == Some(Outlook::NoWin)
    }

    fn blocks(&self) -> bool {
        Threat::to_mover(&self.position).is_some_and(|threat| threat.blocks.contains(&self.played))
    }
}
