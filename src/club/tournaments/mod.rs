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
mod knockout;
mod matching;
mod outlook;
mod round_robin;
mod season;
mod series;
mod standings;
mod swiss;
mod teams;
#[cfg(test)]
mod tests;
mod tie_breaks;

use std::collections::HashMap;

use futures_util::future::BoxFuture;

use super::games::deadlines::SHARD_RETRY;
use super::games::ratings::FIRST_RATING;
use super::games::saving::ATTEMPTS;
use super::games::start::NewGame;
use super::{
    ChannelId, Club, ClubError, Entrant, EntryRules, GameId, Origin, Pairing, Phase, PlaceId, Player, PlayerId, Result,
    StoredGame, Terms, Tournament, TournamentFormat, TournamentId,
};
use crate::game::{Action, Color, Millis, Seat};
use crate::store::Job;
use draft::{Draft, WIN, next_due};

pub use acts::{Applicant, GivenResult, Official, TournamentAct};
pub use create::{NewSeries, NewTournament};
pub use draft::{allowed_players, has_games_ahead, total_rounds};
pub use error::TournamentError;
pub use histories::Encounter;
pub use knockout::{Bracket, Tie};
pub use outlook::{Outlook, has_games_for, is_reserve};
pub use season::{SEASON_POINTS, Season};
pub use standings::{Placing, standings};
pub use teams::team_scores;

/// Between the boards of a round. Discord takes five messages a second in a channel.
const BOARD_INTERVAL: Millis = 250;

impl Club {
    pub async fn tournament(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.store.tournament(id).await?.ok_or(TournamentError::Unknown)?)
    }

    /// With the results of games that ended too lately for its job to have taken them.
    pub async fn tournament_with_results(&self, id: TournamentId) -> Result<Tournament> {
        self.update_tournament(id, None).await
    }

    /// If this tournament has had no round, the last one that was played to its end in its channel. While one is open,
    /// people want to see who has joined, so it stands for itself unless it continues a series.
    pub async fn last_played_before(&self, newest: &Tournament) -> Result<Option<TournamentId>> {
        Ok(match newest.round() {
            0 if newest.is_over() => self.store.last_finished_tournament(newest.venue.channel).await?,
            0 => newest.series.as_ref().and_then(|series| series.last_played),
            _ => None,
        })
    }

    /// The tournament that a command in a channel is about: the one that has not ended, or else the last. In a thread,
    /// that can be its parent's.
    pub async fn tournament_meant_in(&self, channel: ChannelId, parent: Option<ChannelId>) -> Result<Tournament> {
        let store = &self.store;
        let own = store.latest_tournament(channel).await?;
        let parents = match parent {
            Some(parent) if own.is_none() || store.is_board_thread(channel).await? => {
                store.latest_tournament(parent).await?
            }
            _ => None,
        };
        let mut candidates = Vec::new();
        for id in parents.into_iter().chain(own) {
            candidates.push(self.tournament(id).await?);
        }
        // One that is being played, one that is open, or the last to end. Of equals, the thread's own.
        let claim = |tournament: &Tournament| (!tournament.is_over(), !tournament.is_open(), tournament.ended_at);
        Ok(candidates.into_iter().max_by_key(claim).ok_or(TournamentError::Unknown)?)
    }

    pub async fn act_in_tournament(&self, id: TournamentId, act: TournamentAct) -> Result<Tournament> {
        if let TournamentAct::Join(applicant) = &act {
            self.check_may_join(applicant, &self.tournament(id).await?).await?;
        }
        self.update_tournament(id, Some(act)).await
    }

    /// The limits hold when someone first joins, so nobody loses their place by winning games.
    async fn check_may_join(&self, Applicant { person, roles, .. }: &Applicant, tournament: &Tournament) -> Result<()> {
        let Some(server) = tournament.venue.kind.server() else { return Ok(()) };
        self.check_not_banned(person.id, server).await?;
        let EntryRules { min_rating, max_rating, role, .. } = &tournament.entry;
        if tournament.entrant_of(person.id).is_some() || tournament.is_over() {
            return Ok(());
        } else if role.as_ref().is_some_and(|(role, _)| !roles.contains(role)) {
            return Err(TournamentError::LacksRole.into());
        }
        let standings = self.archive().standings_of(person.id, server.into()).await?;
        let standing = standings.iter().find(|standing| standing.rule == tournament.terms.start.rule());
        let rating = standing.map_or(FIRST_RATING, |standing| standing.rating.value).round() as u32;
        let is_within = (min_rating.unwrap_or(0)..=max_rating.unwrap_or(u32::MAX)).contains(&rating);
        if is_within { Ok(()) } else { Err(TournamentError::OutsideRatings { rating }.into()) }
    }

    /// Notes that a player is at their board. If its opener never comes, that earns them the point.
    pub async fn note_arrival(&self, stored: &StoredGame, player: PlayerId) -> Result<()> {
        let is_awaited = |stored: &StoredGame| stored.awaits_arrival() && stored.seat_of(player) == Some(Seat::Second);
        if !is_awaited(stored) {
            return Ok(());
        }
        let arrive = |stored: &mut StoredGame| {
            if is_awaited(stored) {
                stored.apply(Seat::Second, Action::Arrive, self.now())?;
            }
            Ok(())
        };
        self.change_game(stored.id, arrive).await.map(drop)
    }

    /// The job that `Event::Ended` asks for. It tells when to run again.
    pub(super) async fn advance_tournament(&self, id: TournamentId) -> Result<Option<Millis>> {
        let started_at = self.time_in_tournament(&self.tournament(id).await?).await?;
        let tournament = self.update_tournament(id, None).await?;
        for game in self.store.decided_games(id).await? {
            let pairing = tournament.pairings.iter().rfind(|pairing| pairing.game == Some(game));
            let Some(half_points) = pairing.and_then(|pairing| pairing.half_points) else { continue };
            self.declare_result(game, half_points).await?;
        }
        // An arena whose time is up by the clock waits for its shard's next heartbeat.
        let now = self.now();
        Ok(next_due(&tournament, started_at).map(|at| if at < now { now + SHARD_RETRY } else { at }))
    }

    /// The time now. An arena's minutes pass only as far as its players are known to have been able to reach us.
    async fn time_in_tournament(&self, tournament: &Tournament) -> Result<Millis> {
        let now = self.now();
        let Phase::Arena { .. } = tournament.phase else { return Ok(now) };
        Ok(self.store.uptime(tournament.venue.shard_key, now).await?.0.map_or(now, |beat| beat.min(now)))
    }

    /// Does the same in each tournament that a person entered or organised, wherever it is allowed.
    pub(super) async fn act_in_all_tournaments(&self, player: PlayerId, act: TournamentAct) -> Result<()> {
        self.act_in_tournaments(self.store.tournaments_of(player).await?, act).await
    }

    pub(super) async fn act_in_tournaments(&self, tournaments: Vec<TournamentId>, act: TournamentAct) -> Result<()> {
        for id in tournaments {
            match self.act_in_tournament(id, act.clone()).await {
                Ok(_) | Err(ClubError::Tournament(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    async fn declare_result(&self, game: GameId, half_points: [u32; 2]) -> Result<()> {
        let (seat, action) = match half_points {
            [WIN, _] => (Seat::First, Action::DeclareWin),
            [_, WIN] => (Seat::Second, Action::DeclareWin),
            [0, 0] => (Seat::First, Action::DeclareNoResult),
            _ => (Seat::First, Action::DeclareDraw),
        };
        match self.change_game(game, |stored| Ok(stored.apply(seat, action, self.now())?)).await {
            // It has ended by itself meanwhile.
            Ok(_) | Err(ClubError::Refused(_)) => Ok(()),
            Err(error) => Err(ClubError::internal(error)),
        }
    }

    fn update_tournament(&self, id: TournamentId, act: Option<TournamentAct>) -> BoxFuture<'_, Result<Tournament>> {
        Box::pin(async move {
            // The version guards against other processes. This spares the many who join at once from racing.
            let _one_at_a_time = self.tournament_locks.lock(id).await;
            for _ in 0..ATTEMPTS {
                let before = self.tournament(id).await?;
                let mut draft = self.draft_tournament(before.clone(), act.clone()).await?;
                if draft.tournament == before && draft.news.is_empty() {
                    return Ok(before);
                }
                // It is saved with the end of the one before, and so is made exactly once.
                let next = if before.is_over() { None } else { draft.next_in_series(TournamentId(self.new_id().0)) };
                match self.save_tournament(&before, &draft, next.as_ref(), act.is_some()).await {
                    Ok(true) => return Ok(draft.tournament),
                    Ok(false) => {}
                    Err(ClubError::Store(error)) if error.is_deadlock() => {}
                    Err(error) => return Err(error),
                }
            }
            Err(ClubError::internal("a tournament is changed by too many at once"))
        })
    }

    async fn draft_tournament(&self, tournament: Tournament, act: Option<TournamentAct>) -> Result<Draft> {
        let ended = self.store.unscored_games(tournament.id).await?;
        let was_open = tournament.is_open();
        let mut unplayed_games = Vec::new();
        if let Some(TournamentAct::Remove(_, player) | TournamentAct::Ban(_, player)) = act {
            let running = self.archive().running_games(player).await?;
            unplayed_games
                .extend(running.iter().filter(|stored| !stored.game().is_under_way()).map(|stored| stored.id));
        }
        let (now, next_game) = (self.time_in_tournament(&tournament).await?, self.new_id());
        let mut draft = Draft { tournament, news: Vec::new(), now, next_game, unplayed_games };
        for stored in ended {
            let is_forfeit =
                stored.log().last().is_some_and(|last| matches!(last.action, Action::NoShow | Action::NobodyCame));
            draft.score(stored.id, stored.tournament_points().unwrap_or_default(), is_forfeit);
        }
        draft.close_round();
        act.map(|act| draft.apply(act)).transpose()?;
        if was_open && draft.has_started_or_is_due() {
            self.seed_entrants(&mut draft.tournament).await?;
        }
        let advance = move || {
            draft.advance();
            draft
        };
        self.pairers.run(advance).await
    }

    /// Orders the entrants by rating, and equals by lot. Those who were removed come last.
    async fn seed_entrants(&self, tournament: &mut Tournament) -> Result<()> {
        let ratings: HashMap<PlayerId, f64> = self.store.entrants_ratings(tournament).await?.into_iter().collect();
        let rating = |entrant: &Entrant| {
            let known = entrant.player().and_then(|player| ratings.get(&player).copied());
            known.unwrap_or(FIRST_RATING)
        };
        fastrand::shuffle(&mut tournament.entrants);
        let by_entry = |one: &Entrant, other: &Entrant| other.is_entered().cmp(&one.is_entered());
        tournament.entrants.sort_by(|one, other| by_entry(one, other).then(rating(other).total_cmp(&rating(one))));
        Ok(())
    }

    /// False if `before` is out of date.
    async fn save_tournament(
        &self,
        before: &Tournament,
        draft: &Draft,
        next: Option<&Tournament>,
        is_by_request: bool,
    ) -> Result<bool> {
        let tournament = &draft.tournament;
        let mut tx = self.store.begin().await?;
        if !tx.save_tournament(before, tournament, &draft.news).await? {
            return Ok(false);
        }
        if let Some(next) = next {
            self.announce(&mut tx, next).await?;
        }
        let now = self.now();
        let new_games =
            tournament.pairings[before.pairings.len()..].iter().filter_map(|pairing| new_game(tournament, pairing));
        for (index, game) in (0..).zip(new_games) {
            let stored = self.start_game(&mut tx, game).await?;
            tx.schedule(stored.first_place().id, Job::Show, now + index * BOARD_INTERVAL).await?;
        }
        for (old, new) in before.pairings.iter().zip(&tournament.pairings) {
            // Only an organiser's act can score a game differently from how it ended.
            if let Some(game) = new.game.filter(|_| is_by_request && old.half_points != new.half_points) {
                let shows: Vec<_> = tx.mark_changed(game).await?.into_iter().map(|place| (place, now)).collect();
                tx.schedule_shows(&shows).await?;
            }
        }
        if is_by_request {
            tx.schedule(tournament.id, Job::Advance, now).await?;
        }
        tx.schedule_shows(&[(PlaceId::of_tournament(tournament.id), now)]).await?;
        self.commit(tx).await?;
        self.tournament_watchers.changed(tournament.id);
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
