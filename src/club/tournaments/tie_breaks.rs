//! What the tie-breaks are summed over. Unplayed rounds count as in FIDE's Handbook C.07 of 2024.

use super::histories::{Encounter, History};
use crate::club::{Tournament, TournamentFormat};

/// In half points.
const DRAW: u32 = 1;

/// One round of an entrant's, as the tie-breaks see it.
#[derive(Clone, Copy)]
pub struct CountedRound {
    /// None if the round was not played.
    pub opponent: Option<usize>,
    /// The opponent's score, in half points.
    pub opposition: u32,
    pub half_points: u32,
}

/// For each entrant, the rounds that count.
pub fn counted_rounds(tournament: &Tournament, histories: &[History]) -> Vec<Vec<CountedRound>> {
    if tournament.counts_unplayed_rounds && matches!(tournament.format, TournamentFormat::Swiss { .. }) {
        let scores: Vec<u32> = histories.iter().map(|history| adjusted_score(history, tournament.round())).collect();
        return histories.iter().map(|history| swiss_rounds(history, tournament.round(), &scores)).collect();
    }
    // Where no luck decides who has a bye, it counts for nothing, and a forfeit is a game like any other.
    let scores: Vec<u32> = histories.iter().map(History::half_points).collect();
    let game = |encounter: &Encounter| {
        let (opponent, half_points) = encounter.opponent.zip(encounter.half_points)?;
        Some(CountedRound { opponent: Some(opponent), opposition: scores[opponent], half_points })
    };
    histories.iter().map(|history| history.0.iter().filter_map(game).collect()).collect()
}

/// An entrant's score as their opponents count it: each round that they sat out and never came back from is a draw
/// (article 16.3). To lose by forfeit is not to come back.
fn adjusted_score(history: &History, rounds: u32) -> u32 {
    let was_there = |encounter: &&Encounter| !(encounter.is_forfeit && encounter.half_points == Some(0));
    let last_there = history.0.iter().rfind(was_there).map_or(0, |encounter| encounter.round);
    let sat_out = (last_there + 1..=rounds).filter(|&round| history.in_round(round).is_none());
    history.half_points() + DRAW * sat_out.count() as u32
}

/// A round that the entrant did not play counts as a game against someone with the entrant's own score (article 16.4).
fn swiss_rounds(history: &History, rounds: u32, adjusted_scores: &[u32]) -> Vec<CountedRound> {
    let own_score = history.half_points();
    let count = |round: u32| {
        let encounter = history.in_round(round);
        let half_points = encounter.map_or(Some(0), |encounter| encounter.half_points)?;
        let opponent = encounter.filter(|encounter| !encounter.is_forfeit).and_then(|encounter| encounter.opponent);
        let opposition = opponent.map_or(own_score, |opponent| adjusted_scores[opponent]);
        Some(CountedRound { opponent, opposition, half_points })
    };
    (1..=rounds).filter_map(count).collect()
}
