//! Links to the board in the browser. Only a private message may hold one.

use super::{Answer, CommandOption, Message, Reply};
use crate::club::{ClubError, EarlierLinks, GameId, Link, LinkPurpose, Venue};
use crate::discord::api::{Arguments, Button};
use crate::discord::delivery::Context;
use crate::discord::views::{self, Control};
use crate::screens::{Refusal, t};

pub const WEB: CommandOption<bool> = CommandOption::optional("web");

pub fn asks_for_web(arguments: &Arguments) -> Answer<bool> {
    Ok(WEB.get(arguments)? == Some(true))
}

impl Context<'_> {
    pub fn has_web(&self) -> bool {
        self.bot.options.link_start.is_some()
    }

    /// A new link, in place of the person's earlier ones that allow the same.
    pub async fn give_link(&self, purpose: LinkPurpose) -> Answer {
        self.link_message(purpose, EarlierLinks::Revoke).await.map(Reply::Private)
    }

    /// A link to the person's page, or to a game or an analysis board, which must be their own.
    pub async fn give_own_link(&self, purpose: LinkPurpose) -> Answer {
        match purpose {
            LinkPurpose::Play(id) | LinkPurpose::Watch(id) => {
                self.bot.club.game(id).await?.seat_of(self.me()).ok_or(ClubError::NotYourGame)?;
                return self.give_link(purpose).await;
            }
            LinkPurpose::Study(id) => _ = self.bot.club.own_study(self.me(), id).await?,
            LinkPurpose::Home => {}
            _ => return Err(Refusal::UNKNOWN_INPUT),
        }
        self.link_message(purpose, EarlierLinks::Keep).await.map(Reply::Private)
    }

    /// Answers a board's button, which is pressed too often to close the person's open pages each time.
    pub async fn open_board(&self, id: GameId) -> Answer {
        let is_player = self.visible(id).await?.seat_of(self.me()).is_some();
        let purpose = if is_player { LinkPurpose::Play(id) } else { LinkPurpose::Watch(id) };
        Ok(Reply::note(self.link_message(purpose, EarlierLinks::Keep).await?))
    }

    /// The button that gives a link to the person's page, if this bot has pages.
    pub fn own_page_button(&self) -> Option<Control> {
        self.has_web().then(|| Control::button(t!(self.language(), "button-own-page"), Button::Link(LinkPurpose::Home)))
    }

    async fn link_message(&self, purpose: LinkPurpose, earlier: EarlierLinks) -> Answer<Message> {
        let start = self.bot.options.link_start.as_ref().ok_or(Refusal::Said("refused-no-web"))?;
        let look = self.private_look();
        let link = Link {
            person: self.incoming.person.clone(),
            purpose,
            venue: Venue { locale: look.language.locale().into(), ..self.incoming.venue.clone() },
            theme: look.theme.to_string(),
            issued_at: self.bot.club.now(),
        };
        let url = format!("{start}{}", self.bot.club.issue_link(&link, earlier).await?);
        Ok(views::link(purpose, &url, earlier, self.language()))
    }
}
