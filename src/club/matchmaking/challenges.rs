//! Challenges and rematches, from their offer to their game.

use futures_util::future::BoxFuture;

use crate::club::games::events::ANSWER_HOLD;
use crate::club::{
    Challenge, ChallengeState, Club, ClubError, DAY, GameId, HouseRules, MINUTE, NewGame, Origin, Person, PlaceId,
    Player, PlayerId, Result, StoredGame, Terms, Venue, terms,
};
use crate::game::Millis;
use crate::store::{Job, Tx};

/// What pressing Rematch led to.
pub enum Rematch {
    Offered(Box<Challenge>),
    Started(Box<StoredGame>),
}

impl Club {
    pub async fn challenge(&self, id: GameId) -> Result<Challenge> {
        self.store.challenge(id).await?.ok_or(ClubError::ChallengeClosed(ChallengeState::Expired))
    }

    /// Challenges a person, or anyone. It replaces the challenger's open challenge to the same in the channel.
    pub fn propose_challenge<'a>(
        &'a self,
        venue: &'a Venue,
        challenger: &'a Person,
        opponent: Option<PlayerId>,
        terms: Terms,
        rematch_of: Option<GameId>,
    ) -> BoxFuture<'a, Result<Challenge>> {
        Box::pin(async move {
            if opponent == Some(challenger.id) {
                return Err(ClubError::OwnChallenge);
            }
            self.check_free(venue, [challenger.id].into_iter().chain(opponent), terms.clock).await?;
            let terms = terms::checked(terms, Origin::Challenge.pool(venue), true)?;
            self.check_may_play_on(&terms, challenger.id, venue).await?;

            let now = self.now();
            let lifetime = Millis::from(self.policy.challenge_minutes) * MINUTE;

            let challenge = Challenge {
                id: self.new_id(),
                venue: venue.clone(),
                challenger: challenger.clone(),
                opponent,
                rematch_of,
                state: ChallengeState::Open,
                expires_at: now + if terms.clock.is_by_days() { lifetime.max(DAY) } else { lifetime },
                terms,
            };
            let (of_person, of_server) = self.store.count_other_challenges(&challenge).await?;
            self.policy.limits.open_challenges.admits(of_person, of_server).map_err(ClubError::TooManyChallenges)?;
            let mut tx = self.store.begin().await?;
            if let Some(replaced) = tx.withdraw_replaced_challenge(&challenge).await? {
                plan_closed(&mut tx, replaced, venue, now).await?;
            }
            tx.insert_challenge(&challenge).await?;
            tx.schedule(challenge.id, Job::Expire, challenge.expires_at).await?;
            self.commit(tx).await?;
            self.room_watchers.changed(venue.channel);
            Ok(challenge)
        })
    }

    pub async fn accept_challenge(&self, id: GameId, person: &Person) -> Result<StoredGame> {
        match self.try_to_accept_challenge(id, person).await {
            // Two who accept each other's challenges at once each hold the one that the other must withdraw.
            Err(ClubError::Store(error)) if error.is_deadlock() => self.try_to_accept_challenge(id, person).await,
            result => result,
        }
    }

    async fn try_to_accept_challenge(&self, id: GameId, person: &Person) -> Result<StoredGame> {
        let challenge = self.open_challenge(id).await?;
        if challenge.challenger.id == person.id {
            return Err(ClubError::OwnChallenge);
        } else if challenge.opponent.is_some_and(|opponent| opponent != person.id) {
            return Err(ClubError::NotYourChallenge);
        }
        let Challenge { venue, challenger, terms, .. } = challenge;
        self.check_may_play_on(&terms, person.id, &venue).await?;
        match self.check_may_play_on(&terms, challenger.id, &venue).await {
            // Nobody else is told of a ban.
            Err(ClubError::Admin(_)) => return Err(ClubError::ChallengeClosed(ChallengeState::Withdrawn)),
            result => result?,
        }
        let players = [challenger, person.clone()].map(Player::Person);
        self.start_on_request(NewGame { id, players, terms, origin: Origin::Challenge, venue, second_place: None })
            .await
    }

    /// The challenger withdraws, or the person challenged declines.
    pub async fn call_off_challenge(&self, id: GameId, player: PlayerId) -> Result<Challenge> {
        let challenge = self.open_challenge(id).await?;
        let state = match challenge.opponent {
            _ if challenge.challenger.id == player => ChallengeState::Withdrawn,
            Some(opponent) if opponent == player => ChallengeState::Declined,
            _ => return Err(ClubError::NotYourChallenge),
        };
        if self.close_challenge(&challenge, state, self.now() + ANSWER_HOLD).await? {
            Ok(Challenge { state, ..challenge })
        } else {
            Err(ClubError::ChallengeClosed(self.challenge(id).await?.state))
        }
    }

    /// Whether a player may start another game where they played this one, by the server's settings of now.
    pub async fn may_play_again(&self, player: PlayerId, stored: &StoredGame) -> Result<bool> {
        let Some(seat) = stored.seat_of(player).filter(|_| !stored.is_import()) else { return Ok(false) };
        let venue = &stored.place_of(seat).venue;
        let (_, rules): ([(); 2], HouseRules) = self.settings().of([None; 2], venue.kind.server()).await?;
        let may_seek = self.allows_seeking() && !rules.forbids_seeking;
        let channel = self.store.thread_parent(venue.channel).await?.unwrap_or(venue.channel);
        Ok(rules.allows_games_in(channel) && (may_seek || !stored.is_between_strangers()))
    }

    /// Plays a game again with the seats swapped: at once against the bot, or once both people have asked.
    pub async fn rematch(&self, id: GameId, person: &Person, venue: &Venue) -> Result<Rematch> {
        let stored = self.game(id).await?;
        let seat = stored.seat_of(person.id).ok_or(ClubError::NotYourGame)?;
        if stored.is_running() {
            return Err(ClubError::StillRunning);
        }
        let terms = terms::for_rematch(&stored, seat);
        let offered_by = async |player| -> Result<Option<Challenge>> {
            let open = self.store.open_rematch(player, venue.channel, id).await?;
            Ok(open.filter(|challenge| challenge.expires_at > self.now()))
        };
        Ok(match &stored.players[!seat] {
            Player::Nobody => return Err(ClubError::OpponentGone),
            Player::Bot(level) => {
                let next = self.play_bot(venue, person, level.parse().unwrap_or_default(), terms).await?;
                // Only spectators need this, so it must not fail the game that has started.
                self.store.note_bot_rematch(id, next.id).await.ok();
                Rematch::Started(next.into())
            }
            Player::Person(opponent) => {
                if let Some(theirs) = offered_by(opponent.id).await? {
                    return self.start_rematch(&theirs, person).await;
                } else if offered_by(person.id).await?.is_some() {
                    return Err(ClubError::RematchOffered);
                }
                let own = self.propose_challenge(venue, person, Some(opponent.id), terms, Some(id)).await?;
                // Two players who ask together have both stored their offer before they look again. So at least
                // one of them finds the other's. Both then accept the older offer, and only one game starts.
                match offered_by(opponent.id).await? {
                    Some(theirs) if theirs.id < own.id => self.start_rematch(&theirs, person).await?,
                    Some(theirs) => self.start_rematch(&own, &theirs.challenger).await?,
                    None if self.challenge(own.id).await?.state != ChallengeState::Open => {
                        return Err(ClubError::Repeated);
                    }
                    None => Rematch::Offered(own.into()),
                }
            }
        })
    }

    /// Ends the open request for a rematch, whichever of the game's players made it.
    pub async fn call_off_rematch(&self, id: GameId, player: PlayerId) -> Result<()> {
        let stored = self.game(id).await?;
        stored.seat_of(player).ok_or(ClubError::NotYourGame)?;
        let (challenge, seek) = self.store.open_rematch_requests(id).await?;
        match (challenge, seek) {
            (Some(challenge), _) => _ = self.call_off_challenge(challenge, player).await?,
            (_, Some(seek)) => _ = self.cancel_seek(seek, self.seek(seek).await?.person.id).await?,
            _ => return Err(ClubError::Repeated),
        }
        self.redraw_game(id).await
    }

    async fn start_rematch(&self, offer: &Challenge, accepter: &Person) -> Result<Rematch> {
        match self.accept_challenge(offer.id, accepter).await {
            Err(ClubError::ChallengeClosed(ChallengeState::Accepted)) => Err(ClubError::Repeated),
            started => Ok(Rematch::Started(started?.into())),
        }
    }

    pub(in crate::club) async fn expire_challenge(&self, id: GameId) -> Result<()> {
        self.close_challenge(&self.challenge(id).await?, ChallengeState::Expired, self.now()).await.map(drop)
    }

    /// Closes an open challenge, and has its message changed at `show_at`. False if it was not open.
    async fn close_challenge(&self, challenge: &Challenge, state: ChallengeState, show_at: Millis) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        let closed = tx.close_challenge(challenge.id, state).await?;
        if closed {
            plan_closed(&mut tx, challenge.id, &challenge.venue, show_at).await?;
            self.commit(tx).await?;
            self.room_watchers.changed(challenge.venue.channel);
        }
        Ok(closed)
    }

    async fn open_challenge(&self, id: GameId) -> Result<Challenge> {
        let challenge = self.challenge(id).await?;
        match challenge.state {
            ChallengeState::Open if challenge.expires_at > self.now() => Ok(challenge),
            ChallengeState::Open => Err(ClubError::ChallengeClosed(ChallengeState::Expired)),
            state => Err(ClubError::ChallengeClosed(state)),
        }
    }

    /// Withdraws the challenges that a new game's players no longer need.
    pub(in crate::club) async fn withdraw_challenges_for(&self, tx: &mut Tx, game: &NewGame) -> Result<()> {
        let people = game.people();
        for &person in &people {
            let opponent = people.iter().copied().find(|&other| other != person);
            for id in tx.withdraw_challenges_for_game(person, game.venue.channel, opponent, game.terms.clock).await? {
                plan_closed(tx, id, &game.venue, self.now()).await?;
            }
        }
        Ok(())
    }
}

async fn plan_closed(tx: &mut Tx, challenge: GameId, venue: &Venue, show_at: Millis) -> Result<()> {
    tx.unschedule(&[challenge]).await?;
    if !venue.kind.is_live() {
        tx.schedule_shows(&[(PlaceId::first_of(challenge), show_at)]).await?;
    }
    Ok(())
}
