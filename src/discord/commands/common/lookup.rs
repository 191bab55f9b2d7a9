//! Finding the game that an interaction is about.

use std::ops::Range;

use super::refusal::CommandError;
use super::reply::{Answer, Reply};
use crate::club::{ClubError, GameId, GameRequest, PlayerId, ServerId, Table};
use crate::discord::api::button::Button;
use crate::discord::api::incoming::Input;
use crate::discord::delivery::context::Context;
use crate::discord::views;

/// The rows of a page, and one more, which tells whether another page follows.
pub fn page_and_one(page: u16, length: u32) -> Range<u32> {
    let first = u32::from(page) * length;
    first..first + length + 1
}

impl Context<'_> {
    pub fn request(&self, game: GameId, position: Option<u32>) -> GameRequest {
        let sent_at = self.incoming.sent_at();
        let received_at = self.incoming.received_at;
        let channel = Some(self.incoming.venue.channel);
        GameRequest { game, player: self.me(), channel, sent_at, received_at, position, offer: None }
    }

    pub fn server_id(&self) -> Answer<ServerId> {
        self.incoming.server().ok_or(CommandError::Said("refused-server-only"))
    }

    /// A game that this person may look at: their own, or one in this server or chat.
    pub async fn visible(&self, id: GameId) -> Answer<Table> {
        let table = self.bot.club.table(id).await?;
        let is_here = table.places().iter().any(|place| place.venue.is_near(&self.incoming.venue));
        if is_here || table.seat_of(self.me()).is_some() { Ok(table) } else { Err(ClubError::NotYourGame.into()) }
    }

    pub async fn running_game(&self) -> Answer<Table> {
        match self.games_here().await?.into_iter().next() {
            Some(table) => Ok(table),
            None => Err(match (self.games_elsewhere().await?.first(), self.latest_game().await) {
                (None, Ok(last)) if !last.is_import() => ClubError::GAME_OVER.into(),
                (elsewhere, _) => CommandError::NoGame(elsewhere.map(|table| self.place_in(table).venue.channel)),
            }),
        }
    }

    /// The person's running game in this channel, or else their last one here.
    pub async fn latest_game(&self) -> Answer<Table> {
        match self.bot.club.archive().latest_game(self.me(), &self.incoming.venue).await? {
            Some(table) => Ok(table),
            None => Err(CommandError::NoGame(
                self.games_elsewhere().await?.first().map(|table| self.place_in(table).venue.channel),
            )),
        }
    }

    /// The person's last game in this channel that is over.
    pub async fn finished_game(&self) -> Answer<Table> {
        match self.bot.club.archive().latest_finished_game(self.me(), &self.incoming.venue).await? {
            Some(table) => Ok(table),
            None => self.latest_game().await.and(Err(ClubError::StillRunning.into())),
        }
    }

    /// A game that this person may look at, and that the engine may too.
    pub async fn visible_and_over(&self, id: GameId) -> Answer<Table> {
        Some(self.visible(id).await?).filter(|table| !table.is_running()).ok_or(ClubError::StillRunning.into())
    }

    /// The person's running games in this channel.
    pub async fn games_here(&self) -> Answer<Vec<Table>> {
        Ok(self.bot.club.archive().running_games_at(self.me(), self.incoming.venue.channel).await?)
    }

    /// The question which game a command is for, unless that is plain: the only one here, a tournament's, or
    /// the one whose clock counts in minutes.
    pub async fn ask_which_game(&self, button: impl Fn(&Table) -> Button) -> Answer<Option<Reply>> {
        let tables = self.games_here().await?;
        let is_plain = match &tables[..] {
            [first, _, ..] => first.is_in_tournament() || !first.game().time_control().is_slow(),
            _ => true,
        };
        Ok((!is_plain).then(|| self.ask_among(&tables, button)))
    }

    pub fn ask_among(&self, tables: &[Table], button: impl Fn(&Table) -> Button) -> Reply {
        let command = if let Input::Command(name, _) = &self.incoming.input { name } else { "" };
        Reply::Private(views::which_game(command, tables, self.me(), button, self.language()))
    }

    /// The person's running games in this server's other channels.
    pub async fn games_elsewhere(&self) -> Answer<Vec<Table>> {
        let mut tables = self.bot.club.archive().running_games(self.me()).await?;
        let here = &self.incoming.venue;
        tables.retain(|table| {
            let there = &self.place_in(table).venue;
            there.kind == here.kind && there.is_near(here) && there.channel != here.channel
        });
        Ok(tables)
    }

    /// Whether the server lets games start here. A thread counts as its channel.
    pub fn check_channel(&self) -> Answer<()> {
        let parent = self.incoming.thread_parent();
        let allowed = &self.server.channels;
        if allowed.is_empty() || allowed.contains(&parent.unwrap_or(self.incoming.venue.channel)) {
            Ok(())
        } else {
            Err(CommandError::WrongChannel(allowed.clone()))
        }
    }

    /// Those who play from the place that is asked about, but for the one who is asking.
    pub fn others_at(&self, table: &Table) -> Vec<PlayerId> {
        table.people_at(self.place_in(table)).map(|person| person.id).filter(|&id| id != self.me()).collect()
    }
}
