//! A knockout's bracket. Nothing of it is stored: it follows from the seeds and the pairings.

use super::histories::Boards;
use crate::club::{Pairing, Tournament, TournamentFormat};

/// One with each colour.
pub(super) const FIRST_GAMES: usize = 2;

/// So that two who always draw cannot keep everyone waiting.
const MOST_GAMES: usize = 20;

/// Two players who meet until one goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tie {
    /// None for a bye, and for a winner who is not known yet.
    pub entrants: [Option<usize>; 2],
    pub half_points: [u32; 2],
    /// Those that have a result.
    pub games: usize,
    pub winner: Option<usize>,
}

/// The stages, from the first to the final.
#[derive(Clone, Debug)]
pub struct Bracket(pub Vec<Vec<Tie>>);

impl Tie {
    fn between(entrants: [Option<usize>; 2], pairings: &[Pairing]) -> Self {
        let mut tie = Self { entrants, ..Self::default() };
        let [Some(one), Some(other)] = entrants else { return tie };
        for pairing in pairings {
            let (Some(side), Some(_), Some(result)) =
                (pairing.side_of(one), pairing.side_of(other), pairing.half_points)
            else {
                continue;
            };
            tie.half_points = [tie.half_points[0] + result[side], tie.half_points[1] + result[1 - side]];
            tie.games += 1;
            // If neither has come, more games would not help.
            let is_hopeless = result == [0, 0] || tie.games >= MOST_GAMES;
            tie.winner = match tie.half_points[0].cmp(&tie.half_points[1]) {
                _ if tie.games < FIRST_GAMES => None,
                std::cmp::Ordering::Greater => Some(one),
                std::cmp::Ordering::Less => Some(other),
                std::cmp::Ordering::Equal => is_hopeless.then_some(one.min(other)),
            };
        }
        tie
    }

    pub fn loser(&self) -> Option<usize> {
        let winner = self.winner?;
        self.entrants.into_iter().flatten().find(|&entrant| entrant != winner)
    }

    /// The higher seed opens the first game, and then they take turns.
    fn next_game(&self) -> Option<(usize, Option<usize>)> {
        let ([Some(one), Some(other)], None) = (self.entrants, self.winner) else { return None };
        let (higher, lower) = (one.min(other), one.max(other));
        Some(if self.games.is_multiple_of(2) { (higher, Some(lower)) } else { (lower, Some(higher)) })
    }
}

/// The seeds from the top of the bracket down, so that the best meet as late as they can.
fn seeds(places: usize) -> Vec<usize> {
    if places <= 1 {
        return vec![0];
    }
    seeds(places / 2).into_iter().flat_map(|seed| [seed, places - 1 - seed]).collect()
}

impl Bracket {
    /// None unless it is a knockout that has started.
    pub fn of(tournament: &Tournament) -> Option<Self> {
        let TournamentFormat::Knockout { players: players @ 2.. } = tournament.format else { return None };
        let pairings = &tournament.pairings;
        let first_tie = |seeds: &[usize]| {
            let entrants = [seeds[0], seeds[1]].map(|seed| (seed < players).then_some(seed));
            let tie = Tie::between(entrants, pairings);
            if entrants[1].is_none() { Tie { winner: entrants[0], ..tie } } else { tie }
        };
        let first: Vec<Tie> = seeds(players.next_power_of_two()).chunks(2).map(first_tie).collect();
        let next_tie = |ties: &[Tie]| Tie::between([ties[0].winner, ties[1].winner], pairings);
        let next_stage = |stage: &Vec<Tie>| (stage.len() > 1).then(|| stage.chunks(2).map(next_tie).collect());
        Some(Self(std::iter::successors(Some(first), next_stage).collect()))
    }

    /// The stage that is being played. None once there is a champion.
    pub fn open_stage(&self) -> Option<&[Tie]> {
        self.0.iter().find(|stage| stage.iter().any(|tie| tie.winner.is_none())).map(Vec::as_slice)
    }

    /// The stage that the entrant lost in, counted from 0.
    pub fn lost_in(&self, entrant: usize) -> Option<usize> {
        self.0.iter().position(|stage| stage.iter().any(|tie| tie.loser() == Some(entrant)))
    }

    /// A game for each undecided tie of the open stage.
    pub(super) fn next_boards(&self) -> Option<Boards> {
        Some(self.open_stage()?.iter().filter_map(Tie::next_game).collect())
    }
}
