//! The bot's own direct messages, which people are free to refuse.

use super::Bot;
use super::context::Context;
use crate::club::{ClubError, PlayerId, Result, Venue, VenueKind};
use crate::discord::api::{Failure, Input};
use crate::discord::views::{Message, Personal};
use crate::game::Millis;
use crate::screens::Language;

/// Discord counts refused messages towards banning the bot's address.
const PAUSE_AFTER_REFUSAL: Millis = 7 * 24 * 3_600_000;

impl Bot {
    /// Writes to a person about a game in this venue. False if the message did not go out.
    pub(super) async fn write_directly(
        &self,
        player: PlayerId,
        venue: &Venue,
        text: impl Fn(Language) -> String,
    ) -> Result<bool> {
        let personal = self.personal(player).await?;
        let now = self.club.now();
        if personal.refused_direct_message_at.is_some_and(|at| now < at + PAUSE_AFTER_REFUSAL) {
            return Ok(false);
        }
        let language = personal.language.or(Language::of_locale(&venue.locale)).unwrap_or_default();
        let result = self.rest.direct_message(player, Message::new(text(language)).payload()).await;
        if let Err(failure) = &result
            && (failure.is(Failure::CANNOT_WRITE_TO_USER) || failure.is(Failure::NO_SHARED_SERVER))
        {
            self.note_about(player, |personal| Personal { refused_direct_message_at: Some(now), ..personal }).await?;
        }
        Ok(result.is_ok())
    }

    async fn note_about(&self, player: PlayerId, change: impl Fn(Personal) -> Personal) -> Result<()> {
        self.club.settings().update_person(player, |personal| Ok::<_, ClubError>(change(personal))).await.map(drop)
    }
}

impl Context<'_> {
    /// Stores what a command shows of whether its sender can be written to.
    pub async fn note_reachability(&self) -> Result<()> {
        let Input::Command(..) = self.incoming.input else { return Ok(()) };
        match self.incoming.venue.kind {
            VenueKind::Chat(_) if !self.personal.has_installed => {
                self.bot.note_about(self.me(), |personal| Personal { has_installed: true, ..personal }).await
            }
            VenueKind::Direct if self.personal.refused_direct_message_at.is_some() => {
                self.bot
                    .note_about(self.me(), |personal| Personal { refused_direct_message_at: None, ..personal })
                    .await
            }
            _ => Ok(()),
        }
    }
}
