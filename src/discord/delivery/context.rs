//! Who is asking, and where.

use super::Bot;
use crate::club::{BoardPlace, PlayerId, StoredGame};
use crate::discord::api::Incoming;
use crate::discord::views::{Look, Personal, Server};
use crate::screens::{Language, Medium, Reader};

/// An interaction, with the settings of its person and its server.
pub struct Context<'a> {
    pub bot: &'a Bot,
    pub incoming: &'a Incoming,
    pub personal: Personal,
    pub server: Server,
}

impl Context<'_> {
    /// For private answers: the person's choice, or else their Discord's.
    pub fn language(&self) -> Language {
        self.personal.language.or(Language::of_locale(&self.incoming.locale)).unwrap_or_default()
    }

    pub fn reader(&self) -> Reader {
        Reader { player: self.me(), language: self.language(), medium: Medium::Discord }
    }

    pub fn public_look(&self) -> Look {
        Look::public(&self.incoming.venue, &self.server, &self.personal)
    }

    pub fn private_look(&self) -> Look {
        let public = self.public_look();
        let language = self.language();
        let theme = self.personal.theme().unwrap_or(public.theme);
        Look { language, theme, ..public.for_reader(&self.personal) }
    }

    pub fn me(&self) -> PlayerId {
        self.incoming.person.id
    }

    pub fn may_seek(&self) -> bool {
        self.bot.may_seek_in(&self.server)
    }

    /// Whether only the tokens of interactions reach this place.
    pub fn has_only_tokens(&self) -> bool {
        self.incoming.venue.kind.is_chat() || self.server.lacks_bot_user
    }

    /// Which of a game's places this interaction is about.
    pub fn place_in<'t>(&self, stored: &'t StoredGame) -> &'t BoardPlace {
        stored.place_for(self.me(), self.incoming.venue.channel)
    }
}
