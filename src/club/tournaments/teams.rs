//! A team match: the boards, and the score.

use super::histories::{Boards, histories};
use crate::club::Tournament;

/// Each board plays one game with each colour.
pub(super) const ROUNDS: u32 = 2;

/// A team's entrants who want to play, the strongest first.
pub(super) fn members(tournament: &Tournament, team: usize) -> impl Iterator<Item = usize> {
    let entrants = tournament.entrants.iter().enumerate();
    entrants.filter(move |(_, entrant)| entrant.is_playing() && entrant.team == Some(team)).map(|(index, _)| index)
}

/// How many players the larger team has more than the other.
pub(super) fn reserves(tournament: &Tournament) -> usize {
    members(tournament, 0).count().abs_diff(members(tournament, 1).count())
}

/// The teams open on every other board. The larger team's last players have none.
pub(super) fn next_boards(tournament: &Tournament) -> Option<Boards> {
    match tournament.round() {
        0 => {
            let board = |(index, (one, other)): (usize, _)| {
                if index.is_multiple_of(2) { (one, Some(other)) } else { (other, Some(one)) }
            };
            Some(members(tournament, 0).zip(members(tournament, 1)).enumerate().map(board).collect())
        }
        1 => tournament.pairings.iter().map(|pairing| Some((pairing.second?, Some(pairing.first)))).collect(),
        _ => None,
    }
}

/// Each team's half points.
pub fn team_scores(tournament: &Tournament) -> [u32; 2] {
    let histories = histories(tournament.entrants.len(), &tournament.pairings);
    [0, 1].map(|team| {
        let members = tournament.entrants.iter().zip(&histories).filter(|(entrant, _)| entrant.team == Some(team));
        members.map(|(_, history)| history.half_points()).sum()
    })
}
