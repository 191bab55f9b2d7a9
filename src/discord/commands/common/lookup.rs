//! Finding the game that an interaction is about.

use std::ops::Range;

use super::reply::{Answer, Reply};
use crate::club::{Asker, ClubError, GameId, PlayerId, ServerId, StoredGame};
use crate::discord::api::{Button, Incoming, Input};
use crate::discord::delivery::Context;
use crate::discord::views;
use crate::screens::Refusal;

/// The rows of a page, and one more, which tells whether another page follows.
pub fn page_and_one(page: u16, length: u32) -> Range<u32> {
    let first = u32::from(page) * length;
    first..first + length + 1
}

impl Context<'_> {
    pub fn asker(&self) -> Asker {
        let Incoming { sent_at, received_at, ref venue, .. } = *self.incoming;
        Asker { player: self.me(), channel: Some(venue.channel), sent_at, received_at, network_delay: 0 }
    }

    pub fn server_id(&self) -> Answer<ServerId> {
        self.incoming.server().ok_or(Refusal::Said("refused-server-only"))
    }

    /// A game that this person may look at: their own, or one in this server or chat.
    pub async fn visible(&self, id: GameId) -> Answer<StoredGame> {
        let stored = self.bot.club.game(id).await?;
        let is_here = stored.places().iter().any(|place| place.venue.is_near(&self.incoming.venue));
        if is_here || stored.seat_of(self.me()).is_some() { Ok(stored) } else { Err(ClubError::NotYourGame.into()) }
    }

    pub async fn running_game(&self) -> Answer<StoredGame> {
        match self.games_here().await?.into_iter().next() {
            Some(stored) => Ok(stored),
            None => Err(match (self.games_elsewhere().await?.first(), self.latest_game().await) {
                (None, Ok(last)) if !last.is_import() => ClubError::GAME_OVER.into(),
                (elsewhere, _) => Refusal::NoGame(elsewhere.map(|stored| self.place_in(stored).venue.channel)),
            }),
        }
    }

    /// The person's running game in this channel, or else their last one here.
    pub async fn latest_game(&self) -> Answer<StoredGame> {
        let latest = self.bot.club.archive().latest_game(self.me(), &self.incoming.venue).await?;
        let shown_here = match &latest {
            Some(stored) if stored.is_running() => None,
            _ => self.games_here().await?.into_iter().next(),
        };
        match shown_here.or(latest) {
            Some(stored) => Ok(stored),
            None => Err(Refusal::NoGame(
                self.games_elsewhere().await?.first().map(|stored| self.place_in(stored).venue.channel),
            )),
        }
    }

    /// The person's last game in this channel that is over.
    pub async fn finished_game(&self) -> Answer<StoredGame> {
        match self.bot.club.archive().latest_finished_game(self.me(), &self.incoming.venue).await? {
            Some(stored) => Ok(stored),
            None => self.latest_game().await.and(Err(ClubError::StillRunning.into())),
        }
    }

    /// A game that this person may look at, and that the engine may too.
    pub async fn visible_and_over(&self, id: GameId) -> Answer<StoredGame> {
        Some(self.visible(id).await?).filter(|stored| !stored.is_running()).ok_or(ClubError::StillRunning.into())
    }

    /// The running games that the person plays from this channel. With none, those of theirs that have a board here.
    pub async fn games_here(&self) -> Answer<Vec<StoredGame>> {
        let channel = self.incoming.venue.channel;
        let mut games = self.bot.club.archive().running_games_at(self.me(), channel).await?;
        if games.is_empty() {
            games = self.games_elsewhere().await?;
            games.retain(|stored| self.place_in(stored).venue.channel == channel);
        }
        Ok(games)
    }

    /// The person's running tournament games here, in this channel's threads, or around this thread.
    pub async fn tournament_games_near(&self) -> Answer<Vec<StoredGame>> {
        let (channel, parent) = (self.incoming.venue.channel, self.incoming.thread_parent());
        Ok(self.bot.club.archive().tournament_games_near(self.me(), channel, parent).await?)
    }

    /// The question which game a command is for, unless that is plain: the only one here, a tournament's, or
    /// the one whose clock counts in minutes.
    pub async fn ask_which_game(&self, button: impl Fn(&StoredGame) -> Button) -> Answer<Option<Reply>> {
        let games = self.games_here().await?;
        let is_plain = match &games[..] {
            [first, _, ..] => first.is_in_tournament() || !first.game().time_control().is_slow(),
            _ => true,
        };
        Ok((!is_plain).then(|| self.ask_among(&games, button)))
    }

    /// The question whether a command is for this game, if the person has imported a record here since they played it.
    pub async fn ask_if_import_is_meant(
        &self,
        played: &StoredGame,
        button: impl Fn(&StoredGame) -> Button,
    ) -> Answer<Option<Reply>> {
        let import = self.bot.club.archive().latest_import(self.me(), &self.incoming.venue, played.id).await?;
        let is_newer = |import: &StoredGame| import.started_at >= played.ended_at.unwrap_or(played.started_at);
        let ask = |import| views::which_record([&import, played], self.me(), button, self.language());
        Ok(import.filter(is_newer).map(ask).map(Reply::Private))
    }

    pub fn ask_among(&self, games: &[StoredGame], button: impl Fn(&StoredGame) -> Button) -> Reply {
        let command = if let Input::Command(name, _) = &self.incoming.input { name } else { "" };
        Reply::Private(views::which_game(command, games, self.me(), button, self.language()))
    }

    /// The running games that the person plays from this server's other channels.
    pub async fn games_elsewhere(&self) -> Answer<Vec<StoredGame>> {
        let mut games = self.bot.club.archive().running_games(self.me()).await?;
        let here = &self.incoming.venue;
        games.retain(|stored| {
            let Some(seat) = stored.seat_of(self.me()) else { return false };
            let there = &stored.place_of(seat).venue;
            there.kind == here.kind && there.is_near(here) && there.channel != here.channel
        });
        Ok(games)
    }

    /// Whether the server lets games start here. A thread counts as its channel.
    pub fn check_channel(&self) -> Answer<()> {
        let channel = self.incoming.thread_parent().unwrap_or(self.incoming.venue.channel);
        let rules = &self.server.rules;
        if rules.allows_games_in(channel) { Ok(()) } else { Err(Refusal::WrongChannel(rules.channels.clone())) }
    }

    /// Those who play from the place that is asked about, but for the one who is asking.
    pub fn others_at(&self, stored: &StoredGame) -> Vec<PlayerId> {
        stored.people_at(self.place_in(stored)).map(|person| person.id).filter(|&id| id != self.me()).collect()
    }
}
