//! What the bot says of its own accord: pings, reminders, and what keeps it from showing a board.

use super::Bot;
use super::board_state::BoardState;
use super::posts::live_board;
use crate::club::{Notice, Person, Place, PlaceKind, Player, Result, ServerId, Table, Venue};
use crate::discord::api::markdown;
use crate::discord::api::payload::Payload;
use crate::discord::api::rest::Failure;
use crate::discord::api::trouble::Trouble;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::discord::views::preferences::{Look, Personal, Server};
use crate::text::{Language, t};

impl Bot {
    pub async fn send_notice(&self, table: &Table, place: &Place, notice: Notice) -> Result<()> {
        let concerned: Vec<&Person> = match notice {
            Notice::Ended => table.people_at(place).collect(),
            _ => table.mover().and_then(Player::person).into_iter().collect(),
        };
        let mut listeners = Vec::new();
        for &person in &concerned {
            listeners.extend(self.personal(person.id).await?.pings.then_some(person));
        }
        // Without pings, only the warning is still worth a message.
        if concerned.is_empty() || (listeners.is_empty() && !matches!(notice, Notice::Idle(_))) {
            return Ok(());
        }
        let posts = self.posts.of(place.id).await?;
        let board = live_board(place, &posts).map(|board| board.id);
        let text_in = |language| views::notice(table, place, notice, board, language);
        if self.has_only_tokens_in(place.venue.kind).await? {
            let mut untold = Vec::new();
            for &person in &listeners {
                let is_told = self.personal(person.id).await?.has_installed
                    && self.write_directly(person.id, &place.venue, text_in).await?;
                untold.extend((!is_told).then_some(person));
            }
            if untold.is_empty() {
                return Ok(());
            }
            listeners = untold;
        }
        let text = text_in(self.look_of(table, place).await?.language);
        let message = Message::new(text.clone()).ping(listeners.iter().map(|person| person.id)).naming_players(table);
        let post = |payload| self.post_in(place.venue.kind, place.venue.channel, &posts, payload);
        if let Err(failure) = self.send_with_fallback(&message, &place.venue, post).await? {
            if let Failure::NoLiveToken = failure {
                return Ok(());
            }
            match failure.trouble().ok_or(failure)? {
                // The board can still be played on, so only this notice goes another way.
                Trouble::NoPermission => self.write_to(&listeners, place, Trouble::NoPermission, Some(&text)).await?,
                Trouble::Blocked => tracing::warn!(game = table.id.0, "Discord refused a notice"),
                trouble => self.report_trouble(table, place, trouble).await?,
            }
        }
        Ok(())
    }

    /// False if the server has no daily puzzle any more, or its channel has gone.
    pub async fn send_daily_puzzle(&self, id: ServerId) -> Result<bool> {
        let (_, server): ([(); 2], Server) = self.club.settings().of([None; 2], Some(id)).await?;
        let (Some((channel, locale)), Some((key, puzzle))) = (server.daily_puzzle.clone(), self.club.puzzles().daily())
        else {
            return Ok(false);
        };
        let venue = Venue { kind: PlaceKind::Server(id), channel, shard_key: 0, locale };
        let message = views::daily_puzzle(*key, puzzle, Look::public(&venue, &server, &Personal::default()));
        let post = |payload: Payload| self.rest.post(channel, payload.with_nonce(key ^ channel.0));
        match self.send_with_fallback(&message, &venue, post).await? {
            Err(failure) if !failure.is_final() => Err(failure.into()),
            result => Ok(result.err().and_then(|failure| failure.trouble()) != Some(Trouble::ChannelGone)),
        }
    }

    /// Without a gateway intent, asking is the only way to learn that a channel has gone.
    pub async fn check_channel(&self, table: &Table, place: &Place) -> Result<bool> {
        if self.has_only_tokens_in(place.venue.kind).await? {
            return Ok(true);
        }
        let trouble = match self.rest.channel(place.venue.channel).await {
            Ok(channel) => (channel["thread_metadata"]["locked"] == true).then_some(Trouble::ThreadClosed),
            Err(failure) if !failure.is_final() => return Err(failure.into()),
            Err(failure) => match (failure.trouble(), place.venue.kind.server()) {
                // Buttons work in a channel that the bot may not look at, unless it has left the server.
                (Some(Trouble::NoPermission), Some(server)) => {
                    // If its commands still work there, the next one finds that out.
                    self.membership_checks.schedule(server, self.club.now());
                    (!self.ask_if_member(server).await?).then_some(Trouble::BotRemoved)
                }
                (trouble, _) => {
                    trouble.filter(|trouble| matches!(trouble, Trouble::ChannelGone | Trouble::ThreadClosed))
                }
            },
        };
        if let Some(trouble) = trouble {
            self.report_trouble(table, place, trouble).await?;
        }
        Ok(trouble.is_none())
    }

    /// Hides a place whose board cannot be shown, and tells its players once. Where
    /// only tokens reach, a board is out of reach most of the time, and the next press shows it.
    pub async fn report_trouble(&self, table: &Table, place: &Place, trouble: Trouble) -> Result<()> {
        if self.has_only_tokens_in(place.venue.kind).await? {
            return Ok(());
        }
        // A tournament's game is hidden from its start.
        let is_untold = table.is_in_tournament() && BoardState::of(place)?.untold_trouble.is_none();
        if self.club.places().hide(table, place).await? || is_untold {
            self.set_untold_trouble(place, Some(trouble)).await?;
            tracing::info!(game = table.id.0, "cannot show a board: {trouble:?}");
            let outcome = views::result(table, self.look_of(table, place).await?.language);
            self.write_to(&table.people_at(place).collect::<Vec<_>>(), place, trouble, outcome.as_deref()).await?;
        }
        Ok(())
    }

    /// Tells people of a trouble by direct message.
    async fn write_to(&self, people: &[&Person], place: &Place, trouble: Trouble, news: Option<&str>) -> Result<()> {
        for person in people.iter().filter(|_| !place.venue.kind.is_private()) {
            let text = |language: Language| {
                let heading = t!(language, "trouble-heading", channel = markdown::channel(place.venue.channel));
                let lines = [Some(heading), news.map(String::from), Some(language.word("trouble", trouble))];
                lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
            };
            self.write_directly(person.id, &place.venue, text).await?;
        }
        Ok(())
    }
}
