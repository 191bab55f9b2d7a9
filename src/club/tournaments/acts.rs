//! What players and organisers can do to a tournament. Nothing here does I/O.

use super::draft::{Draft, WIN, allowed_players, total_rounds};
use crate::club::TournamentError;
use crate::store::{Entrant, EntrantState, News, Person, Phase, PlayerId, TournamentFormat};

type Result<T = ()> = std::result::Result<T, TournamentError>;

/// Someone who wants to do what only an organiser may.
#[derive(Clone, Copy, Debug)]
pub struct Official {
    pub player: PlayerId,
    pub manages_server: bool,
}

#[derive(Clone, Debug)]
pub enum TournamentAct {
    /// Also to come back after a pause, or after leaving.
    Join(Person),
    Pause(PlayerId),
    /// A game that has begun is still to be played.
    Leave(PlayerId),
    /// Leaves, and has the name and the id erased.
    Forget(PlayerId),
    /// Starts the tournament, or its next round without the break.
    Start(Official),
    /// A running game of theirs is lost.
    Remove(Official, PlayerId),
    /// Gives the player this result in a round, or else in their latest game.
    SetResult {
        by: Official,
        player: PlayerId,
        round: Option<u32>,
        half_points: u32,
    },
    Cancel(Official),
}

impl Draft {
    pub fn apply(&mut self, act: TournamentAct) -> Result {
        match act {
            TournamentAct::Forget(player) => self.forget(player),
            TournamentAct::Start(by)
            | TournamentAct::Remove(by, _)
            | TournamentAct::SetResult { by, .. }
            | TournamentAct::Cancel(by)
                if !by.manages_server && self.tournament.organiser != Some(by.player) =>
            {
                return Err(TournamentError::NotOrganiser);
            }
            TournamentAct::SetResult { by, player, round, half_points } => {
                self.set_result(by.player, player, round, half_points.min(WIN))?;
            }
            _ if self.tournament.is_over() => return Err(TournamentError::Over),
            TournamentAct::Join(person) => self.join(person)?,
            TournamentAct::Pause(player) => self.pause(player)?,
            TournamentAct::Leave(player) => self.leave(self.entered(player)?),
            TournamentAct::Start(_) => self.start()?,
            TournamentAct::Remove(by, player) => self.remove(by.player, player)?,
            TournamentAct::Cancel(by) => self.end(Phase::Cancelled, News::Cancelled { by: Some(by.player) }),
        }
        Ok(())
    }

    fn entered(&self, player: PlayerId) -> Result<usize> {
        let entrant =
            self.tournament.entrant_of(player).filter(|&entrant| self.tournament.entrants[entrant].is_entered());
        entrant.ok_or(TournamentError::NotEntered(player))
    }

    fn join(&mut self, person: Person) -> Result {
        let tournament = &mut self.tournament;
        let most = *allowed_players(tournament.format).end();
        let known = tournament.entrant_of(person.id);
        let has_games_ahead = match (tournament.phase, tournament.format) {
            (Phase::Open { .. }, _) => true,
            (Phase::Arena { until }, _) => self.now < until,
            (_, TournamentFormat::RoundRobin { .. }) if known.is_none() => false,
            _ => total_rounds(tournament).is_none_or(|total| tournament.round() < total),
        };
        let is_full = tournament.entrants.iter().filter(|each| each.state != EntrantState::Removed).count() >= most;
        let entrant = Entrant { person: Some(person), state: EntrantState::Playing, trophy: None };
        match known.map(|index| &mut tournament.entrants[index]) {
            Some(known) if known.state == EntrantState::Removed => return Err(TournamentError::Removed),
            Some(known) if known.is_playing() => return Err(TournamentError::AlreadyEntered),
            _ if !has_games_ahead => return Err(TournamentError::TooLate),
            Some(known) => *known = entrant,
            None if is_full => return Err(TournamentError::Full { most }),
            None => tournament.entrants.push(entrant),
        }
        Ok(())
    }

    fn pause(&mut self, player: PlayerId) -> Result {
        let entrant = self.entered(player)?;
        if !matches!(self.tournament.phase, Phase::Arena { .. }) {
            return Err(TournamentError::NoPause);
        }
        self.tournament.entrants[entrant].state = EntrantState::Paused;
        Ok(())
    }

    fn leave(&mut self, entrant: usize) {
        if self.tournament.is_open() {
            self.tournament.entrants.remove(entrant);
        } else {
            self.tournament.entrants[entrant].state = EntrantState::Left;
        }
    }

    fn forget(&mut self, player: PlayerId) {
        self.tournament.organiser.take_if(|organiser| *organiser == player);
        let Some(entrant) = self.tournament.entrant_of(player) else { return };
        self.tournament.entrants[entrant].person = None;
        if self.tournament.entrants[entrant].is_entered() && !self.tournament.is_over() {
            self.leave(entrant);
        }
    }

    fn start(&mut self) -> Result {
        match self.tournament.phase {
            Phase::Open { .. } => return self.begin(),
            Phase::Break { .. } => self.tournament.phase = Phase::Break { until: self.now },
            Phase::Round => return Err(TournamentError::RoundRunning),
            _ => return Err(TournamentError::Started),
        }
        Ok(())
    }

    fn remove(&mut self, by: PlayerId, player: PlayerId) -> Result {
        let tournament = &mut self.tournament;
        let entrant =
            tournament.entrant_of(player).filter(|&index| tournament.entrants[index].state != EntrantState::Removed);
        let entrant = entrant.ok_or(TournamentError::NotEntered(player))?;
        tournament.entrants[entrant].state = EntrantState::Removed;
        for pairing in tournament.pairings.iter_mut().filter(|pairing| pairing.is_running()) {
            pairing.half_points = pairing.side_of(entrant).map(|side| result_for(side, 0));
        }
        self.news.push(News::Removed { by, player });
        Ok(())
    }

    fn set_result(&mut self, by: PlayerId, player: PlayerId, round: Option<u32>, half_points: u32) -> Result {
        let entrant = self.tournament.entrant_of(player).ok_or(TournamentError::NotEntered(player))?;
        let newest_first = self.tournament.pairings.iter_mut().rev();
        let (side, pairing) = newest_first
            .filter(|pairing| pairing.second.is_some() && round.is_none_or(|round| round == pairing.round))
            .find_map(|pairing| Some((pairing.side_of(entrant)?, pairing)))
            .ok_or(TournamentError::NoSuchGame)?;
        pairing.half_points = Some(result_for(side, half_points));
        pairing.is_no_show = false;
        self.news.push(News::ResultSet { by, player, round: pairing.round, half_points });
        Ok(())
    }
}

/// Both sides' half points, given one side's.
fn result_for(side: usize, half_points: u32) -> [u32; 2] {
    [0, 1].map(|each| if each == side { half_points } else { WIN - half_points })
}
