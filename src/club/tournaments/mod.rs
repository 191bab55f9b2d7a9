//! Tournaments. One makes ordinary games, and hears of their ends as events.
//!
//! Every change takes one path: load the tournament, take new results, apply the act, do what is due,
//! and save all of it with any new games in one transaction.

mod acts;
mod arena;
mod create;
mod draft;
mod error;
mod histories;
mod matching;
mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::saving::ATTEMPTS;
use super::services::Tournaments;
use super::start::NewGame;
use super::{ChannelId, ClubError, GameId, Origin, PlaceId, Player, PlayerId, Result, Terms};
use crate::game::{Action, Color, Millis, Outcome, Seat, WinReason};
use crate::store::{Entrant, Job, Pairing, Tournament, TournamentFormat, TournamentId};
use draft::{Draft, WIN, next_due};

pub use acts::{Official, TournamentAct};
pub use create::NewTournament;
pub use draft::{allowed_players, total_rounds};
pub use error::TournamentError;
pub use histories::Encounter;
pub use standings::{Placing, standings};

/// Between the boards of a round. Discord takes five messages a second in a channel.
const BOARD_INTERVAL: Millis = 250;

impl Tournaments<'_> {
    pub async fn get(self, id: TournamentId) -> Result<Tournament> {
        Ok(self.club.store.tournament(id).await?.ok_or(TournamentError::Unknown)?)
    }

    /// With the results of games that ended too lately for its job to have taken them.
    pub async fn get_with_results(self, id: TournamentId) -> Result<Tournament> {
        self.update(id, None).await
    }

    /// The channel's tournament that has not ended, or else its last one.
    pub async fn latest_in(self, channel: ChannelId) -> Result<Option<TournamentId>> {
        Ok(self.club.store.latest_tournament(channel).await?)
    }

    pub async fn act(self, id: TournamentId, act: TournamentAct) -> Result<Tournament> {
        self.update(id, Some(act)).await
    }

    /// The job that `Event::Ended` asks for. It tells when to run again.
    pub(super) async fn advance(self, id: TournamentId) -> Result<Option<Millis>> {
        let started_at = self.club.now();
        let tournament = self.update(id, None).await?;
        for game in self.club.store.decided_games(id).await? {
            let pairing = tournament.pairings.iter().rfind(|pairing| pairing.game == Some(game));
            let Some(half_points) = pairing.and_then(|pairing| pairing.half_points) else { continue };
            self.declare_result(game, half_points).await?;
        }
        Ok(next_due(&tournament, started_at))
    }

    /// Does the same in each tournament that a person entered or organised, wherever it is allowed.
    pub(super) async fn act_in_all(self, player: PlayerId, act: TournamentAct) -> Result<()> {
        for id in self.club.store.tournaments_of(player).await? {
            match self.act(id, act.clone()).await {
                Ok(_) | Err(ClubError::Tournament(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    async fn declare_result(self, game: GameId, half_points: [u32; 2]) -> Result<()> {
        let (seat, action) = match half_points {
            [WIN, _] => (Seat::First, Action::DeclareWin),
            [_, WIN] => (Seat::Second, Action::DeclareWin),
            _ => (Seat::First, Action::DeclareDraw),
        };
        match self.club.games().change(game, |table| Ok(table.apply(seat, action, self.club.now())?)).await {
            // It has ended by itself meanwhile.
            Ok(_) | Err(ClubError::Refused(_)) => Ok(()),
            Err(error) => Err(ClubError::internal(error)),
        }
    }

    async fn update(self, id: TournamentId, act: Option<TournamentAct>) -> Result<Tournament> {
        // The version guards against other processes. This spares the many who join at once from racing.
        let _one_at_a_time = self.club.tournament_locks.lock(id).await;
        for _ in 0..ATTEMPTS {
            let before = self.get(id).await?;
            let draft = self.draft(before.clone(), act.clone()).await?;
            if draft.tournament == before && draft.news.is_empty() {
                return Ok(before);
            }
            match self.save(&before, &draft, act.is_some()).await {
                Ok(true) => return Ok(draft.tournament),
                Ok(false) => {}
                Err(ClubError::Store(error)) if error.is_deadlock() => {}
                Err(error) => return Err(error),
            }
        }
        Err(ClubError::internal("a tournament is changed by too many at once"))
    }

    async fn draft(self, tournament: Tournament, act: Option<TournamentAct>) -> Result<Draft> {
        let ended = self.club.store.unscored_games(tournament.id).await?;
        let was_open = tournament.is_open();
        let mut draft = Draft { tournament, news: Vec::new(), now: self.club.now(), next_game: self.club.new_id() };
        for table in ended {
            let half_points = Seat::BOTH.map(|seat| table.half_points(seat).map_or(0, u32::from));
            draft.score(
                table.id,
                half_points,
                matches!(table.game().outcome(), Some(Outcome::Win(_, WinReason::NoShow))),
            );
        }
        draft.close_round();
        act.map(|act| draft.apply(act)).transpose()?;
        if was_open && draft.has_started_or_is_due() {
            self.seed(&mut draft.tournament).await?;
        }
        let advance = move || {
            draft.advance();
            draft
        };
        self.club.pairers.run(advance).await
    }

    /// Orders the entrants by rating, and equals by lot. Those who were removed come last.
    async fn seed(self, tournament: &mut Tournament) -> Result<()> {
        let ratings: HashMap<PlayerId, f64> = self.club.store.entrants_ratings(tournament).await?.into_iter().collect();
        let rating = |entrant: &Entrant| {
            let known = entrant.player().and_then(|player| ratings.get(&player).copied());
            known.unwrap_or(super::ratings::FIRST_RATING)
        };
        fastrand::shuffle(&mut tournament.entrants);
        let by_entry = |one: &Entrant, other: &Entrant| other.is_entered().cmp(&one.is_entered());
        tournament.entrants.sort_by(|one, other| by_entry(one, other).then(rating(other).total_cmp(&rating(one))));
        Ok(())
    }

    /// False if `before` is out of date.
    async fn save(self, before: &Tournament, draft: &Draft, is_by_request: bool) -> Result<bool> {
        let tournament = &draft.tournament;
        let mut tx = self.club.store.begin().await?;
        if !tx.save_tournament(before, tournament, &draft.news).await? {
            return Ok(false);
        }
        let now = self.club.now();
        let new_games =
            tournament.pairings[before.pairings.len()..].iter().filter_map(|pairing| new_game(tournament, pairing));
        for (index, game) in (0..).zip(new_games) {
            let table = self.club.games().start_game(&mut tx, game).await?;
            tx.schedule(table.first_place().id, Job::Show, now + index * BOARD_INTERVAL).await?;
        }
        if is_by_request {
            tx.schedule(tournament.id, Job::Advance, now).await?;
        }
        tx.schedule_shows(&[(PlaceId::of_tournament(tournament.id), now)]).await?;
        self.club.commit(tx).await?;
        Ok(true)
    }
}

fn new_game(tournament: &Tournament, pairing: &Pairing) -> Option<NewGame> {
    let player = |entrant: usize| tournament.entrants[entrant].person.clone().map_or(Player::Nobody, Player::Person);
    let is_arena = matches!(tournament.format, TournamentFormat::Arena { .. });
    Some(NewGame {
        id: pairing.game?,
        players: [pairing.first, pairing.second?].map(player),
        terms: Terms { color: Some(Color::Black), ..tournament.terms.clone() },
        origin: Origin::Round {
            tournament: tournament.id,
            round: (!is_arena).then_some(pairing.round),
            board: pairing.board,
        },
        venue: tournament.venue.clone(),
        second_place: None,
    })
}
