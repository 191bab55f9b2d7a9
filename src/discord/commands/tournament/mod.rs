//! `/tournament`, and the buttons of a tournament's post.

mod create;
mod entry;
mod organise;
mod reports;
mod start_time;

use super::common::{Answer, CommandGroup, Context};
use crate::club::{Tournament, TournamentAct, TournamentError, TournamentId};

pub const GROUP: CommandGroup = CommandGroup {
    name: "tournament",
    subcommands: &[
        create::CREATE,
        organise::START,
        reports::STANDINGS,
        organise::SET_RESULT,
        organise::REMOVE,
        reports::EXPORT,
        organise::CANCEL,
    ],
};

impl Context<'_> {
    async fn tournament_here(&self) -> Answer<TournamentId> {
        self.server_id()?;
        Ok(self.bot.club.tournament_meant_in(self.incoming.venue.channel, self.incoming.thread_parent()).await?.id)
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
