//! `/tournament`, and the buttons of a tournament's post.

mod create;
mod entry;
mod organise;
mod reports;
mod start_time;

use super::common::{Answer, CommandGroup, Reply};
use crate::club::{Tournament, TournamentAct, TournamentError, TournamentId};
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::text::t;

pub const GROUP: CommandGroup = CommandGroup {
    name: "tournament",
    subcommands: &[
        &create::CreateCommand,
        &organise::StartCommand,
        &reports::StandingsCommand,
        &organise::ResultCommand,
        &organise::RemoveCommand,
        &reports::ExportCommand,
        &organise::CancelCommand,
    ],
};

impl Context<'_> {
    /// This channel's running or last tournament. A thread that has had none means its channel's.
    async fn tournament_here(&self) -> Answer<TournamentId> {
        self.server_id()?;
        for channel in [self.incoming.venue.channel].into_iter().chain(self.incoming.thread_parent()) {
            if let Some(id) = self.bot.club.tournaments().latest_in(channel).await? {
                return Ok(id);
            }
        }
        Err(TournamentError::Unknown.into())
    }

    /// Anyone can send any id, and an admin is one only in their own server.
    async fn visible_tournament(&self, id: TournamentId) -> Answer<Tournament> {
        let tournament = self.bot.club.tournaments().get(id).await?;
        if tournament.venue.kind == self.incoming.venue.kind {
            Ok(tournament)
        } else {
            Err(TournamentError::Unknown.into())
        }
    }

    async fn act_in_tournament(&self, id: TournamentId, act: TournamentAct) -> Answer<Tournament> {
        self.visible_tournament(id).await?;
        Ok(self.bot.club.tournaments().act(id, act).await?)
    }

    /// Acts, and confirms it in private by the text with this key.
    async fn act_and_confirm(&self, id: TournamentId, act: TournamentAct, key: &str) -> Answer {
        self.act_in_tournament(id, act).await?;
        Ok(Reply::Private(Message::new(t!(self.language(), key))))
    }
}
