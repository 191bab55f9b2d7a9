//! The one way in which a game starts.

use futures_util::future::BoxFuture;

use super::events::Event;
use super::terms;
use crate::club::{
    BoardPlace, BotLevel, ChallengeState, Club, ClubError, GameId, Origin, Person, Player, PlayerId, Result,
    StoreError, StoredGame, Terms, Venue,
};
use crate::game::{BySeat, Color, Seat, TimeControl};
use crate::store::{Plan, Tx};

/// For one person. Only games with days a move can be that many.
pub const MOST_GAMES_IN_A_CHANNEL: usize = 10;

/// A game that is about to start.
pub(in crate::club) struct NewGame {
    pub id: GameId,
    /// The first is the one whose colour the terms name.
    pub players: [Player; 2],
    pub terms: Terms,
    pub origin: Origin,
    pub venue: Venue,
    /// Where the second seat plays from, if that is not the venue.
    pub second_place: Option<BoardPlace>,
}

impl NewGame {
    pub fn people(&self) -> Vec<PlayerId> {
        self.players.iter().filter_map(|player| Some(player.person()?.id)).collect()
    }
}

impl Club {
    /// Writes a game with its first jobs into a transaction, so that its origin can change in the same one.
    /// It fails as a duplicate if a player already has a game in the venue.
    pub(in crate::club) async fn start_game(&self, tx: &mut Tx, new: NewGame) -> Result<StoredGame> {
        let NewGame { id, players, terms, origin, venue, second_place } = new;
        let terms = terms::checked(terms, origin.pool(&venue), players.iter().all(|player| player.person().is_some()))?;
        let now = self.now();
        let mut stored = StoredGame::new(id, origin, venue, seated(players, terms.color), &terms, now)?;
        if let Some(place) = second_place {
            stored.add_place(place);
        }
        tx.insert_game(&stored).await?;
        let mut plan = Plan::new(id);
        self.plan_turn(&mut plan, &stored);
        Event::Started.publish(&mut plan, &stored, Some(stored.first_place().id), now);
        tx.plan(&[&plan]).await?;
        Ok(stored)
    }

    /// Starts a game that someone has just asked for. It closes the challenge that it comes from, and
    /// withdraws the challenges and seeks that it makes needless.
    pub(in crate::club) fn start_on_request(&self, new: NewGame) -> BoxFuture<'_, Result<StoredGame>> {
        Box::pin(async move {
            let venue = new.venue.clone();
            let people = new.people();
            let clock = new.terms.clock;
            // The index would let a game stand beside a tournament's, and counts none. A closed challenge is told first.
            let is_free = self.check_free(&venue, people.clone(), clock).await;
            let mut tx = self.store.begin().await?;
            if new.origin == Origin::Challenge && !tx.close_challenge(new.id, ChallengeState::Accepted).await? {
                return Err(ClubError::ChallengeClosed(ChallengeState::Accepted));
            }
            is_free?;
            self.withdraw_challenges_for(&mut tx, &new).await?;
            self.withdraw_seeks_for(&mut tx, &new).await?;
            match self.start_game(&mut tx, new).await {
                Ok(stored) => {
                    self.commit(tx).await?;
                    self.room_watchers.changed(venue.channel);
                    people.iter().for_each(|&player| self.own_games_watchers.changed(player));
                    Ok(stored)
                }
                Err(ClubError::Store(error)) if error.is_duplicate() => {
                    drop(tx);
                    self.check_free(&venue, people, clock).await?;
                    Err(error.into())
                }
                Err(error) => Err(error),
            }
        })
    }

    pub async fn play_bot(&self, venue: &Venue, person: &Person, level: BotLevel, terms: Terms) -> Result<StoredGame> {
        // First, so that terms which are refused use none of the engine's time.
        terms::check_playable(&terms)?;
        self.check_position_is_not_live(person.id, &terms.start).await?;
        self.check_engine_time(person.id, venue)?;
        let bot = Player::Bot(self.bot_name(level, person.id, terms.start.rule()).await?);
        let players = [Player::Person(person.clone()), bot];
        let id = self.new_id();
        self.start_on_request(NewGame {
            id,
            players,
            terms,
            origin: Origin::Direct,
            venue: venue.clone(),
            second_place: None,
        })
        .await
    }

    /// Refuses if the person, or their server, has as many running games as it may.
    pub async fn check_room_for_a_game(&self, player: PlayerId, venue: &Venue) -> Result<()> {
        let (of_person, of_server) = self.archive().count_running_games(player, venue.kind).await?;
        self.policy.limits.running_games.admits(of_person, of_server).map_err(ClubError::TooManyGames)
    }

    /// Names the first of these players who has no room in the channel for a game with this clock.
    pub(in crate::club) async fn check_free(
        &self,
        venue: &Venue,
        players: impl IntoIterator<Item = PlayerId>,
        clock: TimeControl,
    ) -> Result<()> {
        for player in players {
            let running = self.archive().running_games_at(player, venue.channel).await?;
            if !clock.is_by_days() && running.iter().any(|stored| !stored.game().time_control().is_by_days()) {
                return Err(ClubError::Busy(player));
            } else if running.len() >= MOST_GAMES_IN_A_CHANNEL {
                return Err(ClubError::ChannelFull(player));
            }
        }
        Ok(())
    }

    /// Turns a failure to move a seat into the name of the one who is busy.
    pub(in crate::club) async fn name_busy_player(&self, stored: &StoredGame, error: StoreError) -> ClubError {
        for seat in Seat::BOTH.into_iter().filter(|_| error.is_duplicate()) {
            let Some(person) = stored.players[seat].person() else { continue };
            let there = self.archive().running_games_at(person.id, stored.place_of(seat).venue.channel).await;
            let is_in_the_way = |other: &StoredGame| {
                other.id != stored.id && !other.is_in_tournament() && !other.game().time_control().is_by_days()
            };
            if there.is_ok_and(|games| games.iter().any(is_in_the_way)) {
                return ClubError::Busy(person.id);
            }
        }
        error.into()
    }
}

/// Gives the first player this colour, or with none draws lots.
fn seated(mut players: [Player; 2], color: Option<Color>) -> BySeat<Player> {
    if color.map_or_else(fastrand::bool, |color| color == Color::White) {
        players.reverse();
    }
    BySeat(players)
}
