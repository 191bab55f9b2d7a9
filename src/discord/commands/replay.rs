//! `/replay`, stepping through a game, and playing on from a step.

use serenity::async_trait;

use super::challenge::Opponent;
use super::common::{Answer, Reply, SlashCommand};
use crate::club::{ClubError, GameId, Table, Terms};
use crate::discord::api::button::ReplayStep;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::game::Position;

pub struct ReplayCommand;

#[async_trait]
impl SlashCommand for ReplayCommand {
    fn name(&self) -> &'static str {
        "replay"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        Ok(context.post_replay(&context.latest_game().await?))
    }
}

impl Context<'_> {
    pub(super) fn post_replay(&self, table: &Table) -> Reply {
        Reply::Public(views::replay(table, self.public_look()))
    }

    /// The private replay after so many moves, or at its end.
    pub(super) async fn step(&self, id: GameId, moves: Option<u16>) -> Answer<Message> {
        let table = self.visible(id).await?;
        let is_mine = table.is_running() && table.seat_of(self.me()).is_some();
        Ok(views::step(&table, moves.map_or(usize::MAX, usize::from), is_mine, self.private_look()))
    }

    pub(super) async fn offer_play_on(&self, step: ReplayStep) -> Answer {
        let position = self.position_at(step).await?;
        let in_server = self.incoming.server().is_some();
        Ok(Reply::Private(views::play_on(step, &position, in_server, self.language())))
    }

    /// The asker takes the side that is to move.
    pub(super) async fn play_on(&self, step: ReplayStep, opponent: Opponent) -> Answer {
        let start = self.position_at(step).await?;
        let color = start.to_move();
        self.begin(opponent, Terms::casual(start, color)).await
    }

    async fn position_at(&self, ReplayStep { game: id, moves }: ReplayStep) -> Answer<Position> {
        let table = self.visible(id).await?;
        let position = table.game().position().after(moves.into());
        // Else the bot could be asked what to play in a game that is going on.
        if table.is_running() {
            Err(ClubError::StillRunning.into())
        } else if position.outcome().is_some() {
            Err(ClubError::GAME_OVER.into())
        } else {
            Ok(position)
        }
    }
}
