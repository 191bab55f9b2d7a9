//! `/replay`, stepping through a game, and playing on from a step.

use serenity::async_trait;

use super::challenge::Opponent;
use super::common::{Answer, AnyOption, CommandError, CommandOption, Reply, SlashCommand};
use crate::club::{ClubError, GameId, PlaceKind, PlayerId, Table, Terms};
use crate::discord::api::button::ReplayStep;
use crate::discord::api::incoming::{Arguments, ChosenUser};
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::discord::views::{self, ReplayAt};
use crate::game::Position;

const PLAYER: CommandOption<ChosenUser> = CommandOption::optional("player");

pub struct ReplayCommand;

#[async_trait]
impl SlashCommand for ReplayCommand {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&PLAYER]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let table = match PLAYER.get(arguments)?.filter(|user| user.person.id != context.me()) {
            Some(user) => context.last_game_of(user.person.id).await?,
            None => context.latest_game().await?,
        };
        Ok(context.post_replay(&table))
    }
}

impl Context<'_> {
    /// Another person's newest game in this server.
    async fn last_game_of(&self, player: PlayerId) -> Answer<Table> {
        let server = PlaceKind::Server(self.server_id()?);
        let mut tables = self.bot.club.archive().history(player, self.me(), server, 0..1).await?;
        tables.pop().ok_or(CommandError::Said("refused-no-game-of-theirs"))
    }

    pub(super) fn post_replay(&self, table: &Table) -> Reply {
        Reply::Public(views::replay(table, self.public_look()))
    }

    /// The private replay.
    pub(super) async fn step(&self, id: GameId, at: ReplayAt) -> Answer<Message> {
        let table = self.visible(id).await?;
        let is_mine = table.is_running() && table.seat_of(self.me()).is_some();
        let imported = self.bot.club.imports().record_of(&table, self.me()).await?;
        let step = views::step(&table, &imported, at, is_mine, self.private_look());
        Ok(step.row(self.void_button(&table)))
    }

    pub(super) async fn offer_play_on(&self, step: ReplayStep) -> Answer {
        let position = self.position_at(step).await?;
        let has_others = !self.incoming.venue.kind.is_private();
        Ok(Reply::Private(views::play_on(step, &position, has_others, self.language())))
    }

    /// The asker takes the side that is to move.
    pub(super) async fn play_on(&self, step: ReplayStep, opponent: Opponent) -> Answer {
        let start = self.position_at(step).await?;
        let color = start.to_move();
        self.begin(opponent, Terms::casual(start, color)).await
    }

    async fn position_at(&self, step: ReplayStep) -> Answer<Position> {
        let position = self.visible_and_over(step.game).await?.game().position().after(step.moves.into());
        if position.outcome().is_some() { Err(ClubError::GAME_OVER.into()) } else { Ok(position) }
    }
}
