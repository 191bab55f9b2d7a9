//! What comes next for a tournament's players.

use super::draft::{has_games_ahead, total_rounds};
use super::knockout::{Bracket, FIRST_GAMES};
use crate::club::{Pairing, Phase, StoredGame, Tournament, TournamentFormat};
use crate::game::{Millis, Seat};

/// For the two players of a game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Over,
    /// Only other people's games may be left.
    LastGame,
    NextRound,
    /// They are paired again until then.
    Arena(Millis),
    TieGoesOn,
    /// They are level after a game with each colour.
    Decider,
    /// This seat goes on to the next stage, and the other is out.
    TieWon(Seat),
}

impl Outlook {
    /// The tournament need not have taken the game's result yet.
    pub(in crate::club) fn after(stored: &StoredGame, mut tournament: Tournament, now: Millis) -> Option<Self> {
        let pairing = tournament.pairings.iter_mut().find(|pairing| pairing.game == Some(stored.id))?;
        pairing.half_points = pairing.half_points.or(stored.tournament_points());
        let Pairing { round, first, second, .. } = *pairing;
        Some(match (tournament.phase, Bracket::of(&tournament)) {
            _ if tournament.is_over() => Self::Over,
            (Phase::Arena { until }, _) if has_games_ahead(&tournament, now) => Self::Arena(until),
            (Phase::Arena { .. }, _) => Self::LastGame,
            (_, Some(bracket)) if bracket.open_stage().is_none() => Self::Over,
            (_, Some(bracket)) => {
                let is_theirs = |entrants: [_; 2]| entrants.contains(&Some(first)) && entrants.contains(&second);
                let tie = bracket.0.iter().flatten().find(|tie| is_theirs(tie.entrants))?;
                match tie.winner {
                    Some(winner) => Self::TieWon(if winner == first { Seat::First } else { Seat::Second }),
                    None if tie.games < FIRST_GAMES => Self::TieGoesOn,
                    None => Self::Decider,
                }
            }
            _ if total_rounds(&tournament).is_some_and(|total| round >= total) => Self::LastGame,
            _ => Self::NextRound,
        })
    }
}

/// Whether a team match has begun without a board for this entrant.
pub fn is_reserve(tournament: &Tournament, entrant: usize) -> bool {
    tournament.format == TournamentFormat::Teams
        && tournament.round() > 0
        && tournament.pairings.iter().all(|pairing| pairing.side_of(entrant).is_none())
}

/// Whether more games are to be paired for this entrant, if they stay.
pub fn has_games_for(tournament: &Tournament, entrant: usize, now: Millis) -> bool {
    let is_out = Bracket::of(tournament).is_some_and(|bracket| bracket.lost_in(entrant).is_some());
    has_games_ahead(tournament, now) && !is_reserve(tournament, entrant) && !is_out
}
