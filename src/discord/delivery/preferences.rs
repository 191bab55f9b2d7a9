//! Loading the settings that a message depends on.

use super::Bot;
use crate::club::{BoardPlace, PlayerId, Result, StoredGame, Venue};
use crate::discord::views::{Look, Personal, Server};
use crate::screens::Language;

impl Bot {
    pub async fn personal(&self, player: PlayerId) -> Result<Personal> {
        let ([personal, _], ()) = self.club.settings().of([Some(player), None], None).await?;
        Ok(personal)
    }

    pub async fn settings(&self, player: PlayerId, venue: &Venue) -> Result<(Personal, Server)> {
        let ([personal, _], server) = self.club.settings().of([Some(player), None], venue.kind.server()).await?;
        Ok((personal, server))
    }

    /// For a server's message that is about nobody in particular.
    pub async fn look_for_everyone(&self, venue: &Venue) -> Result<Look> {
        let ([nobody, _], server) = self.club.settings().of([None; 2], venue.kind.server()).await?;
        Ok(Look::public(venue, &server, &nobody))
    }

    pub fn may_seek_in(&self, server: &Server) -> bool {
        self.club.allows_seeking() && !server.rules.forbids_seeking
    }

    /// A board is spelled out if a player there has asked for that. Against the bot, it is in
    /// the language that its one player chose, and against a stranger or in an import also in their theme.
    pub async fn look_of(&self, stored: &StoredGame, place: &BoardPlace) -> Result<Look> {
        let people = [0, 1].map(|index| stored.people_at(place).nth(index).map(|person| person.id));
        let ([one, other], server) = self.club.settings().of::<Personal, _>(people, place.venue.kind.server()).await?;
        let public = Look::public(&place.venue, &server, &one).for_reader(&one).for_reader(&other);
        // Named keys wrap on a small phone, so one of two players gets them on a board of their own.
        let public = Look { named_keys: public.named_keys && people[1].is_none(), ..public };
        if stored.is_import() {
            let language = Language::of_locale(&place.venue.locale).unwrap_or_default();
            return Ok(Look { language, ..public }.for_owner(&one));
        } else if stored.is_between_strangers() && people[1].is_none() {
            return Ok(public.for_owner(&one));
        }
        let language = one.language.filter(|_| stored.is_against_bot()).unwrap_or(public.language);
        Ok(Look { language, ..public })
    }
}
