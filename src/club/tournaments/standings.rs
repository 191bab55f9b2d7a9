//! Who leads, and by which tie-breaks.

use std::cmp::Reverse;

use super::histories::{Encounter, History, histories};
use super::knockout::Bracket;
use super::tie_breaks::{CountedRound, counted_rounds};
use crate::club::{EntrantState, Tournament, TournamentFormat};

/// One line of the standings.
#[derive(Clone, Debug)]
pub struct Placing {
    pub entrant: usize,
    /// From 1. Those whom no tie-break parts share it.
    pub rank: u32,
    pub half_points: u32,
    /// The sum of the opponents' scores, in half points. Only a Swiss has it.
    pub buchholz: Option<u32>,
    /// The scores of those beaten and half the scores of those drawn with, in quarter points.
    pub berger: u32,
    pub encounters: Vec<Encounter>,
}

impl Placing {
    /// Its row of the crosstable: a place for each round, or in an arena its last games.
    pub fn columns(&self, tournament: &Tournament, most_in_arena: usize) -> Vec<Option<&Encounter>> {
        let encounters = &self.encounters;
        if let TournamentFormat::Arena { .. } = tournament.format {
            encounters.iter().skip(encounters.len().saturating_sub(most_in_arena)).map(Some).collect()
        } else {
            (1..=tournament.round()).map(|round| encounters.iter().find(|each| each.round == round)).collect()
        }
    }
}

/// Those who are entered or have played, the best first. Whoever was removed comes last.
pub fn standings(tournament: &Tournament) -> Vec<Placing> {
    let histories = histories(tournament.entrants.len(), &tournament.pairings);
    let counted = counted_rounds(tournament, &histories);
    let is_swiss = matches!(tournament.format, TournamentFormat::Swiss { .. });
    let placing = |(entrant, history): (usize, History)| Placing {
        entrant,
        rank: 0,
        half_points: history.half_points(),
        buchholz: is_swiss.then(|| counted[entrant].iter().map(|round| round.opposition).sum()),
        berger: counted[entrant].iter().map(|round| round.half_points * round.opposition).sum(),
        encounters: history.0,
    };
    let mut placings: Vec<Placing> = histories.into_iter().enumerate().map(placing).collect();
    placings.retain(|placing| tournament.entrants[placing.entrant].is_entered() || !placing.encounters.is_empty());

    let bracket = Bracket::of(tournament);
    let merit = |placing: &Placing| {
        let is_kept = tournament.entrants[placing.entrant].state != EntrantState::Removed;
        // In a knockout only the stage counts that someone has reached.
        let stage = bracket.as_ref().map(|bracket| bracket.lost_in(placing.entrant).unwrap_or(usize::MAX));
        let score = bracket.is_none().then_some((placing.half_points, placing.buchholz, placing.berger));
        Reverse((is_kept, stage, score))
    };
    placings.sort_by_cached_key(merit);
    let mut ahead = 0;
    for tied in placings.chunk_by_mut(|one, next| merit(one) == merit(next)) {
        if bracket.is_some() {
            tied.iter_mut().for_each(|placing| placing.rank = ahead + 1);
        } else {
            rank_by_games_between(tied, ahead, &counted);
        }
        ahead += tied.len() as u32;
    }
    placings
}

/// Orders those who are otherwise tied by their wins less their losses against one another.
fn rank_by_games_between(tied: &mut [Placing], ahead: u32, counted: &[Vec<CountedRound>]) {
    let group: Vec<usize> = tied.iter().map(|placing| placing.entrant).collect();
    let margin = |placing: &Placing| -> i64 {
        let is_within = |round: &&CountedRound| round.opponent.is_some_and(|opponent| group.contains(&opponent));
        counted[placing.entrant].iter().filter(is_within).map(|round| i64::from(round.half_points) - 1).sum()
    };
    tied.sort_by_cached_key(|placing| Reverse(margin(placing)));
    let mut rank = ahead + 1;
    for equals in tied.chunk_by_mut(|one, next| margin(one) == margin(next)) {
        equals.iter_mut().for_each(|placing| placing.rank = rank);
        rank += equals.len() as u32;
    }
}
