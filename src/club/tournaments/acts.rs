//! What players and organisers can do to a tournament. Nothing here does I/O.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::draft::{Draft, WIN, allowed_players, has_games_ahead};
use super::knockout::Bracket;
use super::outlook::has_games_for;
use super::teams;
use crate::club::{
    Entrant, EntrantState, EntryAct, GameId, HOUR, News, Pairing, Person, Phase, PlayerId, RoleId, Tournament,
    TournamentError, TournamentFormat, TournamentId,
};
use crate::game::Millis;

type Result<T = ()> = std::result::Result<T, TournamentError>;

/// Someone who wants to do what only an organiser may.
#[derive(Clone, Copy, Debug)]
pub struct Official {
    pub player: PlayerId,
    pub manages_server: bool,
    /// Whether they were asked, and said yes. Nothing that ends a live game or the tournament is done without.
    pub has_confirmed: bool,
}

/// What an organiser gives a player for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GivenResult {
    Win,
    Draw,
    Loss,
    BothLose,
}

impl GivenResult {
    /// Both sides' half points, if the player has this side.
    fn half_points(self, side: usize) -> [u32; 2] {
        let mut both = match self {
            Self::Win => [WIN, 0],
            Self::Draw => [WIN / 2; 2],
            Self::Loss => [0, WIN],
            Self::BothLose => [0, 0],
        };
        both.rotate_left(side);
        both
    }
}

/// Someone who wants to join.
#[derive(Clone, Debug)]
pub struct Applicant {
    pub person: Person,
    pub team: Option<usize>,
    /// Those that their front end knows them to have.
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Debug)]
pub enum TournamentAct {
    /// Also to come back after a pause, or after leaving.
    Join(Applicant),
    Pause(PlayerId),
    /// A game that has begun is still to be played.
    Leave(PlayerId),
    /// Leaves, and has the name and the id erased.
    Forget(PlayerId),
    /// Starts the tournament, or its next round without the break.
    Start(Official),
    /// A running game of theirs is lost.
    Remove(Official, PlayerId),
    /// Removes the player. Before the start they can join again once the ban has ended.
    Ban(Official, PlayerId),
    /// Gives the player this result in a round, or else in their latest game.
    SetResult {
        by: Official,
        player: PlayerId,
        round: Option<u32>,
        result: GivenResult,
    },
    /// Ends it, and its series with it.
    Cancel(Official),
    /// Ends it, and lets its series go on.
    Skip(Official),
}

impl EntryAct {
    pub fn by(self, person: &Person, roles: &[RoleId]) -> TournamentAct {
        let join = |team| TournamentAct::Join(Applicant { person: person.clone(), team, roles: roles.into() });
        match self {
            Self::Join => join(None),
            Self::JoinTeam(team) => join(Some(usize::from(team != 0))),
            Self::Pause => TournamentAct::Pause(person.id),
            Self::Leave => TournamentAct::Leave(person.id),
        }
    }

    /// Whether anyone at all may want it, for a message that many people read.
    pub fn is_of_use(self, tournament: &Tournament) -> bool {
        let someone_has_left = tournament.entrants.iter().any(|entrant| entrant.state == EntrantState::Left);
        match self {
            _ if tournament.is_over() => false,
            Self::Join | Self::JoinTeam(_) => takes_new_players(tournament) || someone_has_left,
            Self::Pause => matches!(tournament.phase, Phase::Arena { .. }),
            Self::Leave => true,
        }
    }

    /// Tries the act on a copy of the tournament. Its limits on ratings and roles are not looked at.
    pub fn is_allowed(self, tournament: &Tournament, person: &Person, now: Millis) -> bool {
        let tournament = tournament.clone();
        let mut draft = Draft { tournament, news: Vec::new(), now, next_game: GameId(0), unplayed_games: Vec::new() };
        draft.apply(self.by(person, &[])).is_ok()
    }
}

impl Draft {
    pub fn apply(&mut self, act: TournamentAct) -> Result {
        match act {
            TournamentAct::Forget(player) => self.forget(player),
            TournamentAct::Start(by)
            | TournamentAct::Remove(by, _)
            | TournamentAct::SetResult { by, .. }
            | TournamentAct::Cancel(by)
            | TournamentAct::Skip(by)
                if !by.manages_server && self.tournament.organiser != Some(by.player) =>
            {
                return Err(TournamentError::NotOrganiser);
            }
            TournamentAct::SetResult { by, player, round, result } => self.set_result(by, player, round, result)?,
            _ if self.tournament.is_over() => return Err(TournamentError::Over),
            TournamentAct::Join(applicant) => self.join(applicant)?,
            TournamentAct::Pause(player) => self.pause(player)?,
            TournamentAct::Leave(player) => self.leave(self.entered(player)?),
            TournamentAct::Start(by) => self.start(by)?,
            TournamentAct::Remove(by, player) => self.remove(by, player)?,
            TournamentAct::Ban(by, player) if self.tournament.is_open() => {
                self.leave(self.entered(player)?);
                self.news.push(News::Removed { by: by.player, player });
            }
            TournamentAct::Ban(by, player) => self.remove(by, player)?,
            TournamentAct::Cancel(by) if !by.has_confirmed => return Err(TournamentError::WouldCancel),
            TournamentAct::Cancel(by) => self.call_off(by.player, News::Cancelled { by: Some(by.player) }),
            TournamentAct::Skip(_) if self.tournament.series.is_none() => return Err(TournamentError::NoSeries),
            TournamentAct::Skip(by) => self.call_off(by.player, News::Skipped { by: Some(by.player) }),
        }
        Ok(())
    }

    fn entered(&self, player: PlayerId) -> Result<usize> {
        let entrant =
            self.tournament.entrant_of(player).filter(|&entrant| self.tournament.entrants[entrant].is_entered());
        entrant.ok_or(TournamentError::NotEntered(player))
    }

    fn join(&mut self, Applicant { person, team, .. }: Applicant) -> Result {
        let tournament = &mut self.tournament;
        let most = *allowed_players(tournament.format).end();
        let known = tournament.entrant_of(person.id);
        let has_games_ahead = match known {
            Some(known) => has_games_for(tournament, known, self.now),
            None => has_games_ahead(tournament, self.now) && takes_new_players(tournament),
        };
        if tournament.barred.contains(&fingerprint(tournament.id, person.id)) {
            return Err(TournamentError::Removed);
        }
        let is_team_match = tournament.format == TournamentFormat::Teams;
        // Until the start, a player can change teams.
        let old_team = known.and_then(|known| tournament.entrants[known].team);
        let team = team.filter(|_| is_team_match && tournament.is_open()).or(old_team);
        let is_full = tournament.entrants.iter().filter(|each| each.state != EntrantState::Removed).count() >= most;
        let entrant = Entrant { person: Some(person), state: EntrantState::Playing, trophy: None, team };
        match known.map(|index| &mut tournament.entrants[index]) {
            Some(known) if known.state == EntrantState::Removed => return Err(TournamentError::Removed),
            Some(known) if known.is_playing() && known.team == team => return Err(TournamentError::AlreadyEntered),
            _ if !has_games_ahead => return Err(TournamentError::TooLate),
            _ if is_team_match && team.is_none() => return Err(TournamentError::ChooseTeam),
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
        match self.tournament.entrants[entrant].state {
            _ if self.tournament.is_over() => {}
            EntrantState::Playing | EntrantState::Paused => self.leave(entrant),
            EntrantState::Removed => self.tournament.barred.push(fingerprint(self.tournament.id, player)),
            EntrantState::Left => {}
        }
    }

    fn start(&mut self, by: Official) -> Result {
        match self.tournament.phase {
            Phase::Open { starts_at, .. } => {
                // A start that is not possible is refused before any question.
                self.begin()?;
                let is_early = self.tournament.series.is_some() && starts_at > Some(self.now + HOUR);
                match teams::reserves(&self.tournament) {
                    _ if by.has_confirmed => {}
                    _ if is_early => return Err(TournamentError::WouldStartEarly),
                    0 => {}
                    reserves => return Err(TournamentError::WouldLeaveOut(reserves)),
                }
            }
            Phase::Break { .. } => self.tournament.phase = Phase::Break { until: self.now },
            Phase::Round => return Err(TournamentError::RoundRunning),
            _ => return Err(TournamentError::Started),
        }
        Ok(())
    }

    fn remove(&mut self, by: Official, player: PlayerId) -> Result {
        let tournament = &mut self.tournament;
        let entrant =
            tournament.entrant_of(player).filter(|&index| tournament.entrants[index].state != EntrantState::Removed);
        let entrant = entrant.ok_or(TournamentError::NotEntered(player))?;
        for pairing in tournament.pairings.iter_mut().filter(|pairing| pairing.is_running()) {
            let Some(side) = pairing.side_of(entrant) else { continue };
            if !by.has_confirmed {
                return Err(TournamentError::WouldEndGame { round: pairing.round });
            }
            pairing.half_points = Some(GivenResult::Loss.half_points(side));
            pairing.is_forfeit = pairing.game.is_some_and(|game| self.unplayed_games.contains(&game));
        }
        tournament.entrants[entrant].state = EntrantState::Removed;
        self.news.push(News::Removed { by: by.player, player });
        Ok(())
    }

    fn set_result(&mut self, by: Official, player: PlayerId, round: Option<u32>, result: GivenResult) -> Result {
        let entrant = self.tournament.entrant_of(player).ok_or(TournamentError::NotEntered(player))?;
        let newest_first = self.tournament.pairings.iter_mut().rev();
        let (side, pairing) = newest_first
            .filter(|pairing| pairing.second.is_some() && round.is_none_or(|round| round == pairing.round))
            .find_map(|pairing| Some((pairing.side_of(entrant)?, pairing)))
            .ok_or(TournamentError::NoSuchGame)?;
        let half_points = result.half_points(side);
        let round = pairing.round;
        match (pairing.half_points, by.has_confirmed) {
            (Some(old), _) if old == half_points => return Ok(()),
            (None, false) => return Err(TournamentError::WouldEndGame { round }),
            // They agreed to end a game, and not to overrule its players.
            (Some(_), true) => return Err(TournamentError::EndedMeanwhile),
            _ => {}
        }
        *pairing = Pairing { half_points: Some(half_points), is_forfeit: is_forfeit(pairing, half_points), ..*pairing };
        let players = [Some(pairing.first), pairing.second];
        self.check_bracket_holds(players, round)?;
        let both_lose = result == GivenResult::BothLose;
        self.news.push(News::ResultSet { by: by.player, player, round, half_points: half_points[side], both_lose });
        self.news.extend((self.tournament.phase == Phase::Finished).then_some(News::Finished));
        Ok(())
    }

    /// In a knockout a result decides who plays on, so it cannot change once that has happened.
    fn check_bracket_holds(&self, players: [Option<usize>; 2], round: u32) -> Result {
        let Some(bracket) = Bracket::of(&self.tournament) else { return Ok(()) };
        let is_theirs = |pairing: &Pairing| players.into_iter().flatten().any(|each| pairing.side_of(each).is_some());
        let has_later_game = self.tournament.pairings.iter().any(|pairing| pairing.round > round && is_theirs(pairing));
        let lacks_champion = self.tournament.phase == Phase::Finished && bracket.open_stage().is_some();
        if has_later_game || lacks_champion { Err(TournamentError::MovedOn) } else { Ok(()) }
    }
}

fn takes_new_players(tournament: &Tournament) -> bool {
    tournament.is_open() || matches!(tournament.format, TournamentFormat::Swiss { .. } | TournamentFormat::Arena { .. })
}

/// Enough to know a player again when they press Join. It is too short to give their id back, and differs in each
/// tournament.
fn fingerprint(tournament: TournamentId, player: PlayerId) -> u32 {
    let hash = Sha256::digest([tournament.0, player.0].map(i64::to_be_bytes).as_flattened());
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

/// Whether a pairing is a forfeit with an organiser's result: if that is 0–0, or if its loser had forfeited already.
fn is_forfeit(pairing: &Pairing, half_points: [u32; 2]) -> bool {
    let still_loses = |absent: usize| pairing.side_of(absent).is_some_and(|side| half_points[side] == 0);
    half_points == [0, 0] || pairing.absentees().any(still_loses)
}
