//! `/replay`, stepping through a game, and playing on from a step.

use super::challenge::Opponent;
use super::common::{Answer, Arguments, Command, CommandOption, Context, Message, Reply, views};
use crate::club::{ClubError, GameId, GameMove, PlayerId, StoredGame, Terms, VenueKind};
use crate::discord::api::{Against, ChosenUser};
use crate::game::{NodeId, Position};
use crate::screens::Refusal;

const PLAYER: CommandOption<ChosenUser> = CommandOption::optional("player");

pub const COMMAND: Command = Command::new("replay", &[&PLAYER], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let stored = match PLAYER.get(arguments)?.filter(|user| user.person.id != context.me()) {
        Some(user) => context.last_game_of(user.person.id).await?,
        None => context.latest_game().await?,
    };
    Ok(context.post_replay(&stored))
}

impl Context<'_> {
    /// Another person's newest game in this server.
    async fn last_game_of(&self, player: PlayerId) -> Answer<StoredGame> {
        let server = VenueKind::Server(self.server_id()?);
        let mut games = self.bot.club.archive().history(player, self.me(), server, 0..1).await?;
        games.pop().ok_or(Refusal::Said("refused-no-game-of-theirs"))
    }

    pub(super) fn post_replay(&self, stored: &StoredGame) -> Reply {
        Reply::Public(views::replay(stored, self.public_look()))
    }

    /// The private replay, at a node or else at the end.
    pub(super) async fn step(&self, id: GameId, at: Option<NodeId>) -> Answer<Message> {
        let stored = self.visible(id).await?;
        let is_mine = stored.is_running() && stored.seat_of(self.me()).is_some();
        let imported = self.bot.club.record_of(&stored, self.me()).await?;
        let step = views::step(&stored, &imported, at, is_mine, self.private_look());
        Ok(step.row(self.void_button(&stored)))
    }

    /// The asker takes the side that is to move. `value` is what a select has chosen.
    pub(super) async fn play_on(&self, step: GameMove, against: Option<Against>, value: &str) -> Answer {
        let start = self.position_at(step).await?;
        let opponent = match against {
            Some(Against::Bot) => self.default_bot(),
            Some(Against::Level) => Opponent::of_level(value)?,
            Some(Against::Anyone) => Opponent::Anyone,
            Some(Against::Person) => self.opponent_by_id(value)?,
            None => {
                let has_others = !self.incoming.venue.kind.is_private();
                return Ok(Reply::Private(views::play_on(step, &start, has_others, self.language())));
            }
        };
        let color = start.to_move();
        self.begin(opponent, Terms::casual(start, color)).await
    }

    async fn position_at(&self, step: GameMove) -> Answer<Position> {
        let position = self.visible_and_over(step.game).await?.game().position().after(step.moves);
        if position.outcome().is_some() { Err(ClubError::GAME_OVER.into()) } else { Ok(position) }
    }
}
