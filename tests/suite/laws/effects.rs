//! What a press has really done, read from the database.

use std::collections::BTreeSet;

use sqlx::AnyConnection;

use super::texts::Texts;
use crate::support::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Consequence {
    Loses,
    Draws,
    CallsOff,
    Unrates,
    MissesPuzzle,
}

/// The consequences that a text warns of.
pub fn stated_in(shown: &str, texts: &Texts) -> BTreeSet<Consequence> {
    let warnings: [(_, &[&str]); 5] = [
        (Consequence::Loses, &["ask-resign"]),
        (Consequence::Draws, &["then-draws", "offer-draw", "offer-open-draw", "button-draw"]),
        (Consequence::CallsOff, &["ask-call-off", "then-calls-off"]),
        (Consequence::Unrates, &["then-unrates"]),
        (Consequence::MissesPuzzle, &["ask-give-up", "then-misses-puzzle", "button-skip-puzzle"]),
    ];
    warnings.into_iter().filter(|(_, keys)| texts.says(shown, keys)).map(|(consequence, _)| consequence).collect()
}

/// All that a second press must leave as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// Of each game: its log, whether it is rated, whether it has ended, and the player's half points.
    games: Vec<(String, i64, i64, Option<i64>)>,
    puzzles_given_up: i64,
    positions_shared: i64,
}

impl Snapshot {
    pub async fn of(player: Id, database: &mut AnyConnection) -> Self {
        let games = "SELECT actions, rated, 1 - running, half_points FROM games JOIN seats ON game = id WHERE player = $1 ORDER BY id";
        let games = sqlx::query_as(games).bind(player as i64).fetch_all(&mut *database).await.unwrap();
        let counts = "SELECT (SELECT COUNT(*) FROM attempts WHERE state = 'given-up'), (SELECT COUNT(*) FROM studies WHERE is_shared = 1)";
        let (puzzles_given_up, positions_shared) = sqlx::query_as(counts).fetch_one(database).await.unwrap();
        Self { games, puzzles_given_up, positions_shared }
    }

    pub fn consequences_since(&self, before: &Self) -> BTreeSet<Consequence> {
        let mut found =
            BTreeSet::from_iter((self.puzzles_given_up > before.puzzles_given_up).then_some(Consequence::MissesPuzzle));
        let has_acceptance = |log: &str| log.contains(" accept") || log.contains(" takeback");
        for ((log, rated, has_ended, half_points), (old_log, _, had_ended, _)) in self.games.iter().zip(&before.games) {
            found.extend(match (has_ended > had_ended, half_points) {
                (true, Some(0)) => Some(Consequence::Loses),
                (true, Some(1)) => Some(Consequence::Draws),
                (true, None) => Some(Consequence::CallsOff),
                (false, _) if *rated == 1 && has_acceptance(log) && !has_acceptance(old_log) => {
                    Some(Consequence::Unrates)
                }
                _ => None,
            });
        }
        found
    }
}
