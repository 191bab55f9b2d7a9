//! `/tournament`, and the buttons of a tournament's post.

mod create;
mod entry;
mod local_time;
mod organise;
mod reports;
mod start_time;

use super::common::{Answer, Arguments, Button, CommandGroup, Context, Message, views};
use crate::club::{Tournament, TournamentAct, TournamentError, TournamentId};
use crate::discord::views::Control;
use crate::screens::t;

pub const GROUP: CommandGroup = CommandGroup {
    name: "tournament",
    is_for_admins: false,
    subcommands: &[
        create::CREATE,
        organise::START,
        reports::STANDINGS,
        reports::SEASON,
        organise::SET_RESULT,
        organise::REMOVE,
        reports::EXPORT,
        organise::CANCEL,
    ],
};

impl Context<'_> {
    /// The standings of the channel's tournament, or else an offer to announce one.
    pub(super) async fn tournament_page(&self) -> Answer<Message> {
        let language = self.language();
        let announce = Control::button(t!(language, "button-new-tournament"), Button::NewTournament);
        let may_announce = self.check_may_create_tournament().is_ok();
        let tournament = match self.tournament_here().await {
            Ok(id) => self.bot.club.tournament_with_results(id).await?,
            Err(refusal) if refusal.is_failure() => return Err(refusal),
            Err(_) => return Ok(Message::new(t!(language, "home-no-tournament")).row(may_announce.then_some(announce))),
        };
        let reader = Some((&self.incoming.person, self.bot.club.now()));
        let standings = views::tournament::standings_page(&tournament, 0, reader, self.private_look());
        Ok(standings.row((may_announce && tournament.is_over()).then_some(announce)))
    }

    pub(super) async fn create_usual_tournament(&self) -> Answer {
        (create::CREATE.run)(self, &Arguments::default()).await
    }

    async fn tournament_here(&self) -> Answer<TournamentId> {
        self.server_id()?;
        Ok(self.bot.club.tournament_meant_in(self.incoming.venue.channel, self.incoming.thread_parent()).await?.id)
    }

    /// The one whose results are meant. If the channel's newest has had no round, that is the last one that was played.
    async fn last_played_here(&self) -> Answer<TournamentId> {
        let newest = self.bot.club.tournament(self.tournament_here().await?).await?;
        Ok(self.bot.club.last_played_before(&newest).await?.unwrap_or(newest.id))
    }

    /// Anyone can send any id, and an admin is one only in their own server.
    async fn visible_tournament(&self, id: TournamentId) -> Answer<Tournament> {
        let tournament = self.bot.club.tournament(id).await?;
        if tournament.venue.kind == self.incoming.venue.kind {
            Ok(tournament)
        } else {
            Err(TournamentError::Unknown.into())
        }
    }

    async fn act_in_tournament(&self, id: TournamentId, act: TournamentAct) -> Answer<Tournament> {
        self.visible_tournament(id).await?;
        Ok(self.bot.club.act_in_tournament(id, act).await?)
    }
}
