//! What the bot says of its own accord: pings, reminders, and what keeps it from showing a board.

use super::Bot;
use super::board_state::BoardState;
use crate::club::{BoardPlace, Notice, Person, Player, Result, ServerId, StoredGame, Venue, VenueKind};
use crate::discord::api::{Failure, Payload, Trouble, markdown};
use crate::discord::views::{self, Look, Message, Personal, Server};
use crate::screens::{Language, t};

impl Bot {
    /// True if the notice is in the game's channel, or has gone to those whom it concerns.
    pub async fn send_notice(&self, stored: &StoredGame, place: &BoardPlace, notice: Notice) -> Result<bool> {
        let concerned: Vec<&Person> = match notice {
            Notice::Ended => stored.people_at(place).collect(),
            _ => stored.mover().and_then(Player::person).into_iter().collect(),
        };
        let mut listeners = Vec::new();
        for &person in &concerned {
            listeners.extend(self.personal(person.id).await?.pings.then_some(person));
        }
        // Without pings, only the warning is still worth a message.
        if concerned.is_empty() || (listeners.is_empty() && !matches!(notice, Notice::Idle(_))) {
            return Ok(false);
        }
        let posts = self.posts.of(place.id).await?;
        // A direct message links to the channel, since the board itself may be posted anew.
        let text_in = |language: Language| {
            let link = markdown::link(&t!(language, "notice-link"), &place.venue, None);
            format!("{} {link}", views::notice(stored, place, notice, language))
        };
        if self.has_only_tokens_in(place.venue.kind).await? {
            let mut untold = Vec::new();
            for &person in &listeners {
                let is_told = self.personal(person.id).await?.has_installed
                    && self.write_directly(person.id, &place.venue, text_in).await?;
                untold.extend((!is_told).then_some(person));
            }
            if untold.is_empty() && !listeners.is_empty() {
                return Ok(true);
            }
            listeners = untold;
        }
        let language = self.look_of(stored, place).await?.language;
        let message =
            Message::new(views::notice(stored, place, notice, language)).row([views::to_board(stored, language)]);
        let message = message.ping(listeners.iter().map(|person| person.id)).naming_players(stored);
        let post = |payload| self.post_in(place.venue.kind, place.venue.channel, &posts, payload);
        let trouble = match self.send_with_fallback(&message, &place.venue, post).await? {
            Ok(_) => return Ok(true),
            Err(Failure::NoLiveToken) => return Ok(false),
            Err(failure) => failure.trouble().ok_or(failure)?,
        };
        match trouble {
            // The board can still be played on, so only this notice goes another way.
            Trouble::NoPermission => return self.write_to(&listeners, place, trouble, Some(&text_in(language))).await,
            Trouble::Blocked => tracing::warn!(game = stored.id.0, "Discord refused a notice"),
            _ => self.report_trouble(stored, place, trouble).await?,
        }
        Ok(false)
    }

    /// False if the server has no daily puzzle any more, or its channel has gone.
    pub async fn send_daily_puzzle(&self, id: ServerId) -> Result<bool> {
        let (_, server): ([(); 2], Server) = self.club.settings().of([None; 2], Some(id)).await?;
        let (Some((channel, locale)), Some((key, puzzle))) = (server.daily_puzzle.clone(), self.club.daily_puzzle())
        else {
            return Ok(false);
        };
        let venue = Venue { kind: VenueKind::Server(id), channel, shard_key: 0, locale };
        let message = views::daily_puzzle(*key, puzzle, Look::public(&venue, &server, &Personal::default()));
        let post = |payload: Payload| self.rest.post(channel, payload.with_nonce(key ^ channel.0));
        match self.send_with_fallback(&message, &venue, post).await? {
            Err(failure) if !failure.is_final() => Err(failure.into()),
            result => Ok(result.err().and_then(|failure| failure.trouble()) != Some(Trouble::ChannelGone)),
        }
    }

    /// Without a gateway intent, asking is the only way to learn that a channel has gone.
    pub async fn check_channel(&self, stored: &StoredGame, place: &BoardPlace) -> Result<bool> {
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
            self.report_trouble(stored, place, trouble).await?;
        }
        Ok(trouble.is_none())
    }

    /// Hides a place whose board cannot be shown, and tells its players once. Where
    /// only tokens reach, a board is out of reach most of the time, and the next press shows it.
    pub async fn report_trouble(&self, stored: &StoredGame, place: &BoardPlace, trouble: Trouble) -> Result<()> {
        if self.has_only_tokens_in(place.venue.kind).await? {
            return Ok(());
        }
        // A tournament's game is hidden from its start, and any game while Discord fails to take its board.
        let is_untold = BoardState::of(place)?.untold_trouble.is_none();
        if self.club.hide_place(stored, place).await? || is_untold {
            self.set_untold_trouble(place, Some(trouble)).await?;
            tracing::info!(game = stored.id.0, "cannot show a board: {trouble:?}");
            let outcome = views::result(stored, self.look_of(stored, place).await?.language);
            self.write_to(&stored.people_at(place).collect::<Vec<_>>(), place, trouble, outcome.as_deref()).await?;
        }
        Ok(())
    }

    /// Tells people of a trouble by direct message. True if any of those went out.
    async fn write_to(
        &self,
        people: &[&Person],
        place: &BoardPlace,
        trouble: Trouble,
        news: Option<&str>,
    ) -> Result<bool> {
        let mut is_sent = false;
        for person in people.iter().filter(|_| !place.venue.kind.is_private()) {
            let text = |language: Language| {
                let heading = t!(language, "trouble-heading", channel = markdown::channel(place.venue.channel));
                let lines = [Some(heading), news.map(String::from), Some(language.word("trouble", trouble))];
                lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
            };
            is_sent |= self.write_directly(person.id, &place.venue, text).await?;
        }
        Ok(is_sent)
    }
}
