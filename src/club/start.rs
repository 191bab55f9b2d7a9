//! The one way in which a game starts.

use super::messages::ANSWER_HOLD;
use super::services::Games;
use super::{
    ChallengeState, ClubError, GameId, Level, Person, Player, PlayerId, Result, StoreError, Table, Terms, Venue, terms,
};
use crate::game::{BySeat, Color, Position};
use crate::store::Plan;

/// Where a game comes from.
pub(super) enum Origin {
    /// The game takes the challenge's id, and closes it in the same transaction.
    Challenge(GameId, Venue),
    /// It was asked for here, and nobody had to agree.
    Direct(Venue),
}

impl Games<'_> {
    /// The first player is the one whose colour the terms name. Their open challenges in the channel are withdrawn.
    pub(super) async fn start_game(self, players: [Player; 2], terms: Terms, origin: Origin) -> Result<Table> {
        let (challenge, venue) = match origin {
            Origin::Challenge(id, venue) => (Some(id), venue),
            Origin::Direct(venue) => (None, venue),
        };
        let terms = terms::checked(terms, &venue, players.iter().all(|player| player.person().is_some()))?;
        let id = challenge.unwrap_or_else(|| self.club.new_id());
        let table = Table::new(id, venue, seated(players, terms.color), &terms, self.club.now())?;

        let mut tx = self.club.store.begin().await?;
        if challenge.is_some() && !tx.close_challenge(id, ChallengeState::Accepted).await? {
            return Err(ClubError::ChallengeClosed(ChallengeState::Accepted));
        }
        for person in table.people() {
            self.club.challenges().withdraw(&mut tx, person.id, &table.venue).await?;
        }
        if let Err(error) = tx.insert_table(&table).await {
            drop(tx);
            return Err(self.name_busy_player(&table, error).await);
        }
        let mut plan = Plan::showing(&table, self.club.now() + ANSWER_HOLD);
        self.club.clocks().plan_turn(&mut plan, &table);
        tx.plan(&[&plan]).await?;
        self.club.commit(tx).await?;
        Ok(table)
    }

    pub async fn play_bot(self, venue: &Venue, person: &Person, level: Level, terms: Terms) -> Result<Table> {
        // First, so that terms which are refused use none of the engine's time.
        let terms = terms::checked(terms, venue, false)?;
        self.club.computer().check_position_is_not_live(person.id, &terms.start).await?;
        self.club.computer().check_engine_time(person.id, venue)?;
        let players = [Player::Person(person.clone()), Player::Bot(level.to_string())];
        self.start_game(players, terms, Origin::Direct(venue.clone())).await
    }

    /// Keeps an imported record among the person's games, to be replayed or played on from.
    pub async fn store_import(self, venue: &Venue, person: &Person, record: Position) -> Result<Table> {
        self.club.imports.spend(1, person.id, venue.server).map_err(ClubError::TooManyImports)?;
        let terms = Terms::casual(record, Color::Black);
        let players = BySeat([Player::Person(person.clone()), Player::Nobody]);
        let mut table = Table::new(self.club.new_id(), venue.clone(), players, &terms, self.club.now())?;
        table.ended_at = Some(table.started_at);
        let mut tx = self.club.store.begin().await?;
        tx.insert_table(&table).await?;
        tx.commit().await?;
        Ok(table)
    }

    /// Refuses if the person, or their server, has as many running games as it may.
    pub async fn check_room_for_a_game(self, player: PlayerId, venue: &Venue) -> Result<()> {
        let (of_person, of_server) = self.club.archive().count_running_games(player, venue.server).await?;
        self.club.policy.limits.running_games.admits(of_person, of_server).map_err(ClubError::TooManyGames)
    }

    /// Names the first of these players who already has a game in the channel.
    pub(super) async fn check_free(self, venue: &Venue, players: impl IntoIterator<Item = PlayerId>) -> Result<()> {
        for player in players {
            if self.club.archive().running_game(player, venue.channel).await?.is_some() {
                return Err(ClubError::Busy(player));
            }
        }
        Ok(())
    }

    /// Turns a failure to seat the players into the name of the one who is busy.
    pub(super) async fn name_busy_player(self, table: &Table, error: StoreError) -> ClubError {
        let players: Vec<PlayerId> = table.people().map(|person| person.id).collect();
        match self.check_free(&table.venue, players).await {
            Err(busy) if error.is_duplicate() => busy,
            _ => error.into(),
        }
    }
}

/// Gives the first player this colour, or with none draws lots.
fn seated(mut players: [Player; 2], color: Option<Color>) -> BySeat<Player> {
    if color.map_or_else(fastrand::bool, |color| color == Color::White) {
        players.reverse();
    }
    BySeat(players)
}
