//! Links to the board in the browser. Only a private message may hold one.

use super::{Answer, CommandError, CommandOption, Reply};
use crate::club::{ClubError, EarlierLinks, GameId, Link, LinkPurpose, StudyId, Table, Venue};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Control;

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
        self.link_message(self.link(purpose)).await
    }

    pub async fn give_game_link(&self, table: &Table) -> Answer {
        table.seat_of(self.me()).ok_or(ClubError::NotYourGame)?;
        self.link_message(self.game_link(table)).await
    }

    pub async fn give_spectator_link(&self, game: GameId) -> Answer {
        self.bot.club.table(game).await?.seat_of(self.me()).ok_or(ClubError::NotYourGame)?;
        self.give_link(LinkPurpose::Watch(game)).await
    }

    pub async fn give_study_link(&self, study: StudyId) -> Answer {
        self.bot.club.studies().own(self.me(), study).await?;
        self.give_link(LinkPurpose::Study(study)).await
    }

    /// For a player's menu, which is opened too often to close their open pages each time.
    pub async fn full_board_button(&self, table: &Table) -> Answer<Option<Control>> {
        if !self.has_web() || table.seat_of(self.me()).is_none() {
            return Ok(None);
        }
        let url = self.issue(&self.game_link(table), EarlierLinks::KeepRecent).await?;
        Ok(Some(views::full_board_button(&url, self.language())))
    }

    async fn link_message(&self, link: Link) -> Answer {
        let url = self.issue(&link, EarlierLinks::Revoke).await?;
        Ok(Reply::Private(views::link(link.purpose, &url, self.language())))
    }

    async fn issue(&self, link: &Link, earlier: EarlierLinks) -> Answer<String> {
        let start = self.bot.options.link_start.as_ref().ok_or(CommandError::Said("refused-no-web"))?;
        Ok(format!("{start}{}", self.bot.club.links().issue(link, earlier).await?))
    }

    fn link(&self, purpose: LinkPurpose) -> Link {
        let look = self.private_look();
        let venue = Venue { locale: look.language.locale().into(), ..self.incoming.venue.clone() };
        Link { player: self.me(), purpose, venue, theme: look.theme.to_string(), may_rematch: false }
    }

    fn game_link(&self, table: &Table) -> Link {
        let may_start = self.check_channel().is_ok() && (self.may_seek() || !table.is_between_strangers());
        let may_rematch = may_start && !table.is_import() && !table.is_in_tournament();
        Link { may_rematch, ..self.link(LinkPurpose::Play(table.id)) }
    }
}
