//! Links to the board in the browser. Only a private message may hold one.

use super::{Answer, CommandOption, Message, Reply};
use crate::club::{ClubError, EarlierLinks, GameId, Link, LinkPurpose, StoredGame, Venue};
use crate::discord::api::Arguments;
use crate::discord::delivery::Context;
use crate::discord::views;
use crate::screens::Refusal;

pub const WEB: CommandOption<bool> = CommandOption::optional("web");

pub fn asks_for_web(arguments: &Arguments) -> Answer<bool> {
    Ok(WEB.get(arguments)? == Some(true))
}

impl Context<'_> {
    pub fn has_web(&self) -> bool {
        self.bot.options.link_start.is_some()
    }

    /// A new link, in place of the person's earlier ones with this purpose.
    pub async fn give_link(&self, purpose: LinkPurpose) -> Answer {
        self.link_message(self.link(purpose), EarlierLinks::Revoke).await.map(Reply::Private)
    }

    /// A link to a game or an analysis board, which must be the person's own.
    pub async fn give_own_link(&self, purpose: LinkPurpose) -> Answer {
        let own_game = async |id| {
            Some(self.bot.club.game(id).await?)
                .filter(|stored| stored.seat_of(self.me()).is_some())
                .ok_or(ClubError::NotYourGame)
        };
        match purpose {
            LinkPurpose::Play(id) => {
                return self
                    .link_message(self.game_link(&own_game(id).await?), EarlierLinks::Revoke)
                    .await
                    .map(Reply::Private);
            }
            LinkPurpose::Watch(id) => _ = own_game(id).await?,
            LinkPurpose::Study(id) => _ = self.bot.club.own_study(self.me(), id).await?,
            _ => return Err(Refusal::UNKNOWN_INPUT),
        }
        self.give_link(purpose).await
    }

    /// Answers a board's button, which is pressed too often to close the person's open pages each time.
    pub async fn open_board(&self, id: GameId) -> Answer {
        let stored = self.visible(id).await?;
        let link = if stored.seat_of(self.me()).is_some() {
            self.game_link(&stored)
        } else {
            self.link(LinkPurpose::Watch(id))
        };
        Ok(Reply::note(self.link_message(link, EarlierLinks::Keep).await?))
    }

    async fn link_message(&self, link: Link, earlier: EarlierLinks) -> Answer<Message> {
        let start = self.bot.options.link_start.as_ref().ok_or(Refusal::Said("refused-no-web"))?;
        let url = format!("{start}{}", self.bot.club.issue_link(&link, earlier).await?);
        Ok(views::link(link.purpose, &url, earlier, self.language()))
    }

    fn link(&self, purpose: LinkPurpose) -> Link {
        let look = self.private_look();
        let venue = Venue { locale: look.language.locale().into(), ..self.incoming.venue.clone() };
        Link { player: self.me(), purpose, venue, theme: look.theme.to_string(), may_rematch: false }
    }

    fn game_link(&self, stored: &StoredGame) -> Link {
        let may_start = self.check_channel().is_ok() && (self.may_seek() || !stored.is_between_strangers());
        let may_rematch = may_start && !stored.is_import() && !stored.is_in_tournament();
        Link { may_rematch, ..self.link(LinkPurpose::Play(stored.id)) }
    }
}
