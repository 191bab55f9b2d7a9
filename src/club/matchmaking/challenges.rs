//! Challenges and rematches, from their offer to their game.

use super::events::ANSWER_HOLD;
use super::services::Challenges;
use super::start::NewGame;
use super::{
    Challenge, ChallengeState, ClubError, DAY, GameId, MINUTE, Origin, Person, PlaceId, Player, PlayerId, Result,
    Table, Terms, Venue, terms,
};
use crate::game::Millis;
use crate::store::{Job, Tx};

/// What pressing Rematch led to.
pub enum Rematch {
    Offered(Box<Challenge>),
    Started(Box<Table>),
}

impl Challenges<'_> {
    pub async fn get(self, id: GameId) -> Result<Challenge> {
        self.club.store.challenge(id).await?.ok_or(ClubError::ChallengeClosed(ChallengeState::Expired))
    }

    /// Challenges a person, or anyone. It replaces the challenger's open challenge to the same in the channel.
    pub async fn propose(
        self,
        venue: &Venue,
        challenger: &Person,
        opponent: Option<PlayerId>,
        terms: Terms,
        rematch_of: Option<GameId>,
    ) -> Result<Challenge> {
        if opponent == Some(challenger.id) {
            return Err(ClubError::OwnChallenge);
        }
        self.club.games().check_free(venue, [challenger.id].into_iter().chain(opponent), terms.clock).await?;
        let terms = terms::checked(terms, Origin::Challenge.pool(venue), true)?;

        let now = self.club.now();
        let lifetime = Millis::from(self.club.policy.challenge_minutes) * MINUTE;

        let challenge = Challenge {
            id: self.club.new_id(),
            venue: venue.clone(),
            challenger: challenger.clone(),
            opponent,
            rematch_of,
            state: ChallengeState::Open,
            expires_at: now + if terms.clock.is_by_days() { lifetime.max(DAY) } else { lifetime },
            terms,
        };
        let (of_person, of_server) = self.club.store.count_other_challenges(&challenge).await?;
        self.club.policy.limits.open_challenges.admits(of_person, of_server).map_err(ClubError::TooManyChallenges)?;
        let mut tx = self.club.store.begin().await?;
        if let Some(replaced) = tx.withdraw_replaced_challenge(&challenge).await? {
            plan_closed(&mut tx, replaced, venue, now).await?;
        }
        tx.insert_challenge(&challenge).await?;
        tx.schedule(challenge.id, Job::Expire, challenge.expires_at).await?;
        self.club.commit(tx).await?;
        self.club.room_watchers.changed(venue.channel);
        Ok(challenge)
    }

    pub async fn accept(self, id: GameId, person: &Person) -> Result<Table> {
        match self.try_accept(id, person).await {
            // Two who accept each other's challenges at once each hold the one that the other must withdraw.
            Err(ClubError::Store(error)) if error.is_deadlock() => self.try_accept(id, person).await,
            result => result,
        }
    }

    async fn try_accept(self, id: GameId, person: &Person) -> Result<Table> {
        let challenge = self.open_challenge(id).await?;
        if challenge.challenger.id == person.id {
            return Err(ClubError::OwnChallenge);
        } else if challenge.opponent.is_some_and(|opponent| opponent != person.id) {
            return Err(ClubError::NotYourChallenge);
        }
        let Challenge { venue, challenger, terms, .. } = challenge;
        let players = [challenger, person.clone()].map(Player::Person);
        self.club
            .games()
            .start_on_request(NewGame { id, players, terms, origin: Origin::Challenge, venue, second_place: None })
            .await
    }

    /// The challenger withdraws, or the person challenged declines.
    pub async fn call_off(self, id: GameId, player: PlayerId) -> Result<Challenge> {
        let challenge = self.open_challenge(id).await?;
        let state = match challenge.opponent {
            _ if challenge.challenger.id == player => ChallengeState::Withdrawn,
            Some(opponent) if opponent == player => ChallengeState::Declined,
            _ => return Err(ClubError::NotYourChallenge),
        };
        if self.close(&challenge, state, self.club.now() + ANSWER_HOLD).await? {
            Ok(Challenge { state, ..challenge })
        } else {
            Err(ClubError::ChallengeClosed(self.get(id).await?.state))
        }
    }

    /// The same game with the seats swapped: at once against the bot, or once both people have asked.
    pub async fn rematch(self, id: GameId, person: &Person, venue: &Venue) -> Result<Rematch> {
        let table = self.club.table(id).await?;
        let seat = table.seat_of(person.id).ok_or(ClubError::NotYourGame)?;
        if table.is_running() {
            return Err(ClubError::StillRunning);
        }
        let terms = terms::for_rematch(&table, seat);
        let offered_by = async |player| -> Result<Option<Challenge>> {
            let open = self.club.store.open_rematch(player, venue.channel, id).await?;
            Ok(open.filter(|challenge| challenge.expires_at > self.club.now()))
        };
        Ok(match &table.players[!seat] {
            Player::Nobody => return Err(ClubError::OpponentGone),
            Player::Bot(level) => Rematch::Started(
                self.club.games().play_bot(venue, person, level.parse().unwrap_or_default(), terms).await?.into(),
            ),
            Player::Person(opponent) => match offered_by(opponent.id).await? {
                Some(challenge) => Rematch::Started(self.accept(challenge.id, person).await?.into()),
                None if offered_by(person.id).await?.is_some() => return Err(ClubError::RematchOffered),
                None => Rematch::Offered(self.propose(venue, person, Some(opponent.id), terms, Some(id)).await?.into()),
            },
        })
    }

    pub(super) async fn expire(self, id: GameId) -> Result<()> {
        self.close(&self.get(id).await?, ChallengeState::Expired, self.club.now()).await.map(drop)
    }

    /// Closes an open challenge, and has its message changed at `show_at`. False if it was not open.
    async fn close(self, challenge: &Challenge, state: ChallengeState, show_at: Millis) -> Result<bool> {
        let mut tx = self.club.store.begin().await?;
        let closed = tx.close_challenge(challenge.id, state).await?;
        if closed {
            plan_closed(&mut tx, challenge.id, &challenge.venue, show_at).await?;
            self.club.commit(tx).await?;
            self.club.room_watchers.changed(challenge.venue.channel);
        }
        Ok(closed)
    }

    async fn open_challenge(self, id: GameId) -> Result<Challenge> {
        let challenge = self.get(id).await?;
        match challenge.state {
            ChallengeState::Open if challenge.expires_at > self.club.now() => Ok(challenge),
            ChallengeState::Open => Err(ClubError::ChallengeClosed(ChallengeState::Expired)),
            state => Err(ClubError::ChallengeClosed(state)),
        }
    }

    /// Withdraws the challenges that a new game's players no longer need.
    pub(super) async fn withdraw_for(self, tx: &mut Tx, game: &NewGame) -> Result<()> {
        let people = game.people();
        for &person in &people {
            let opponent = people.iter().copied().find(|&other| other != person);
            for id in tx.withdraw_challenges_for_game(person, game.venue.channel, opponent, game.terms.clock).await? {
                plan_closed(tx, id, &game.venue, self.club.now()).await?;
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
