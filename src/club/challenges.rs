//! How games begin.

use super::messages::ANSWER_HOLD;
use super::{
    Challenge, ChallengeState, Club, ClubError, DAY, GameId, Level, MINUTE, Person, Player, PlayerId, Result, Table,
    Terms, Venue,
};
use crate::game::{BySeat, Color, Millis, Position, Seat, TimeControl};
use crate::store::{Job, Plan, Tx};

/// What pressing Rematch led to.
pub enum Rematch {
    Offered(Box<Challenge>),
    Started(Box<Table>),
}

impl Club {
    pub async fn challenge(&self, id: GameId) -> Result<Challenge> {
        self.store.challenge(id).await?.ok_or(ClubError::ChallengeClosed(ChallengeState::Expired))
    }

    /// Challenges a person, or anyone. It replaces the challenger's open challenge in the channel.
    pub async fn propose(
        &self,
        venue: &Venue,
        challenger: &Person,
        opponent: Option<PlayerId>,
        terms: Terms,
        rematch_of: Option<GameId>,
    ) -> Result<Challenge> {
        if opponent == Some(challenger.id) {
            return Err(ClubError::OwnChallenge);
        }
        self.check_free(venue, [challenger.id].into_iter().chain(opponent)).await?;
        check_playable(&terms)?;
        let (of_person, of_server) = self.store.count_open_challenges(challenger.id, venue).await?;
        self.policy.limits.open_challenges.admits(of_person, of_server).map_err(ClubError::TooManyChallenges)?;
        let now = self.now();
        let lifetime = Millis::from(self.policy.challenge_minutes) * MINUTE;
        let is_by_days = matches!(terms.clock, TimeControl::Days(_));
        let challenge = Challenge {
            id: self.new_id(),
            venue: venue.clone(),
            challenger: challenger.clone(),
            opponent,
            rematch_of,
            state: ChallengeState::Open,
            expires_at: now + if is_by_days { lifetime.max(DAY) } else { lifetime },
            terms: Terms { rated: terms.rated && venue.server.is_some() && terms.start.board().is_empty(), ..terms },
        };
        let mut tx = self.store.begin().await?;
        self.withdraw(&mut tx, challenger.id, venue).await?;
        tx.insert_challenge(&challenge).await?;
        tx.schedule(challenge.id, Job::Expire, challenge.expires_at).await?;
        self.commit(tx).await?;
        Ok(challenge)
    }

    pub async fn accept(&self, id: GameId, person: &Person) -> Result<Table> {
        match self.take_up(id, person).await {
            // Two who accept each other's challenges at once each hold the one that the other must withdraw.
            Err(ClubError::Store(error)) if error.is_deadlock() => self.take_up(id, person).await,
            result => result,
        }
    }

    async fn take_up(&self, id: GameId, person: &Person) -> Result<Table> {
        let challenge = self.open_challenge(id).await?;
        if challenge.challenger.id == person.id {
            return Err(ClubError::OwnChallenge);
        } else if challenge.opponent.is_some_and(|opponent| opponent != person.id) {
            return Err(ClubError::NotYourChallenge);
        }
        let Challenge { venue, challenger, terms, .. } = challenge;
        let mut tx = self.store.begin().await?;
        if !tx.close_challenge(id, ChallengeState::Accepted).await? {
            return Err(ClubError::ChallengeClosed(ChallengeState::Accepted));
        }
        self.start(tx, self.seated(id, venue, challenger, Player::Person(person.clone()), &terms)?).await
    }

    /// The challenger withdraws, or the person challenged declines.
    pub async fn call_off(&self, id: GameId, player: PlayerId) -> Result<Challenge> {
        let challenge = self.open_challenge(id).await?;
        let state = match challenge.opponent {
            _ if challenge.challenger.id == player => ChallengeState::Withdrawn,
            Some(opponent) if opponent == player => ChallengeState::Declined,
            _ => return Err(ClubError::NotYourChallenge),
        };
        if self.close_challenge(id, state, self.now() + ANSWER_HOLD).await? {
            Ok(Challenge { state, ..challenge })
        } else {
            Err(ClubError::ChallengeClosed(self.challenge(id).await?.state))
        }
    }

    pub async fn play_bot(&self, venue: &Venue, person: &Person, level: Level, terms: Terms) -> Result<Table> {
        check_playable(&terms)?;
        self.check_position_is_not_live(person.id, &terms.start).await?;
        self.check_engine_time(person.id, venue)?;
        let bot = Player::Bot(level.to_string());
        let terms = Terms { rated: false, ..terms };
        let table = self.seated(self.new_id(), venue.clone(), person.clone(), bot, &terms)?;
        self.start(self.store.begin().await?, table).await
    }

    /// The same game with the seats swapped: at once against the bot, or once both people have asked.
    pub async fn rematch(&self, id: GameId, person: &Person, venue: &Venue) -> Result<Rematch> {
        let table = self.table(id).await?;
        let seat = table.seat_of(person.id).ok_or(ClubError::NotYourGame)?;
        if table.is_running() {
            return Err(ClubError::StillRunning);
        }
        let game = table.game();
        let terms = Terms {
            start: game.start(),
            clock: game.time_control(),
            opening: game.opening(),
            color: Some(if seat == Seat::First { Color::White } else { Color::Black }),
            rated: table.rated,
        };
        let offered_by = async |player| -> Result<Option<Challenge>> {
            let open = self.store.open_challenge(player, venue.channel).await?;
            Ok(open.filter(|challenge| challenge.rematch_of == Some(id) && challenge.expires_at > self.now()))
        };
        Ok(match &table.players[!seat] {
            Player::Nobody => return Err(ClubError::OpponentGone),
            Player::Bot(level) => {
                Rematch::Started(self.play_bot(venue, person, level.parse().unwrap_or_default(), terms).await?.into())
            }
            Player::Person(opponent) => match offered_by(opponent.id).await? {
                Some(challenge) => Rematch::Started(self.accept(challenge.id, person).await?.into()),
                None if offered_by(person.id).await?.is_some() => return Err(ClubError::RematchOffered),
                None => Rematch::Offered(self.propose(venue, person, Some(opponent.id), terms, Some(id)).await?.into()),
            },
        })
    }

    /// Keeps an imported record among the person's games, to be replayed or played on from.
    pub async fn shelve(&self, venue: &Venue, person: &Person, record: Position) -> Result<Table> {
        self.imports.spend(1, person.id, venue.server).map_err(ClubError::TooManyImports)?;
        let terms = Terms::casual(record, Color::Black);
        let mut table = self.seated(self.new_id(), venue.clone(), person.clone(), Player::Nobody, &terms)?;
        table.ended_at = Some(table.started_at);
        let mut tx = self.store.begin().await?;
        tx.insert_table(&table).await?;
        tx.commit().await?;
        Ok(table)
    }

    /// Closes an open challenge, and has its message changed at `show_at`. False if it was not open.
    pub(super) async fn close_challenge(&self, id: GameId, state: ChallengeState, show_at: Millis) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        let closed = tx.close_challenge(id, state).await?;
        if closed {
            tx.unschedule(&[id]).await?;
            tx.schedule_shows(vec![(id, show_at)]).await?;
            self.commit(tx).await?;
        }
        Ok(closed)
    }

    /// Refuses if the person, or their server, has as many running games as it may.
    pub async fn check_room_for_a_game(&self, player: PlayerId, venue: &Venue) -> Result<()> {
        let (of_person, of_server) = self.archive().count_running_games(player, venue.server).await?;
        self.policy.limits.running_games.admits(of_person, of_server).map_err(ClubError::TooManyGames)
    }

    /// Names the first of these players who already has a game in the channel.
    pub(super) async fn check_free(&self, venue: &Venue, players: impl IntoIterator<Item = PlayerId>) -> Result<()> {
        for player in players {
            if self.archive().running_game(player, venue.channel).await?.is_some() {
                return Err(ClubError::Busy(player));
            }
        }
        Ok(())
    }

    async fn open_challenge(&self, id: GameId) -> Result<Challenge> {
        let challenge = self.challenge(id).await?;
        match challenge.state {
            ChallengeState::Open if challenge.expires_at > self.now() => Ok(challenge),
            ChallengeState::Open => Err(ClubError::ChallengeClosed(ChallengeState::Expired)),
            state => Err(ClubError::ChallengeClosed(state)),
        }
    }

    fn seated(&self, id: GameId, venue: Venue, proposer: Person, other: Player, terms: &Terms) -> Result<Table> {
        let mut players = [Player::Person(proposer), other];
        if terms.color.map_or_else(fastrand::bool, |color| color == Color::White) {
            players.reverse();
        }
        Ok(Table::new(id, venue, BySeat(players), terms, self.now())?)
    }

    async fn start(&self, mut tx: Tx, table: Table) -> Result<Table> {
        for person in table.people() {
            self.withdraw(&mut tx, person.id, &table.venue).await?;
        }
        if let Err(error) = tx.insert_table(&table).await {
            drop(tx);
            return Err(self.explain_clash(&table, error).await);
        }
        let mut plan = Plan::showing(&table, self.now() + ANSWER_HOLD);
        self.plan_turn(&mut plan, &table);
        tx.plan(&[&plan]).await?;
        self.commit(tx).await?;
        Ok(table)
    }

    async fn withdraw(&self, tx: &mut Tx, challenger: PlayerId, venue: &Venue) -> Result<()> {
        if let Some(id) = tx.withdraw_challenge(challenger, venue.channel).await? {
            tx.unschedule(&[id]).await?;
            tx.schedule_shows(vec![(id, self.now())]).await?;
        }
        Ok(())
    }
}

fn check_playable(terms: &Terms) -> Result<()> {
    terms.game()?.outcome().map_or(Ok(()), |_| Err(ClubError::GAME_OVER))
}
