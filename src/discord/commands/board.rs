//! `/board`, and the keys of a board.

use super::common::{
    Answer, Arguments, Button, Change, Command, CommandOption, Context, Message, Reply, WEB, asks_for_web, views,
};
use crate::club::{GameAct, GameId, GameIntent, LinkPurpose, SeenGame, StoredGame};
use crate::discord::api::MenuPage;
use crate::discord::delivery::Content;
use crate::discord::delivery::posts::live_ghost;
use crate::game::{Move, Point};

const TEXT: CommandOption<bool> = CommandOption::optional("text");

pub const COMMAND: Command = Command::new("board", &[&TEXT, &WEB], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let in_words = TEXT.get(arguments)? == Some(true);
    let on_the_web = asks_for_web(arguments)?;
    let button: fn(GameId) -> Button = match (on_the_web, in_words) {
        (true, _) => |id| Button::Link(LinkPurpose::Play(id)),
        (false, true) => Button::TextBoard,
        (false, false) => Button::Bring,
    };
    let mut away = context.tournament_games_near().await?;
    away.retain(|stored| context.place_in(stored).venue.channel != context.incoming.venue.channel);
    let stored = match away.into_iter().next() {
        Some(stored) => {
            let others = context.games_here().await?;
            if !others.is_empty() || !(on_the_web || in_words) {
                return context.point_to(stored, others, button).await;
            }
            stored
        }
        None => match context.ask_which_game(|stored| button(stored.id)).await? {
            Some(question) => return Ok(question),
            None => context.latest_game().await?,
        },
    };
    if on_the_web {
        context.give_own_link(LinkPurpose::Play(stored.id)).await
    } else if in_words {
        Ok(Reply::Private(views::text_board(&stored, context.language())))
    } else if stored.is_import() {
        Ok(Reply::Private(context.step(stored.id, None).await?))
    } else {
        Ok(context.new_board(&stored))
    }
}

impl Context<'_> {
    /// Links to a tournament's game in another channel, since to bring it here would take it from the opponent. If the
    /// person has games here too, it asks which they mean.
    async fn point_to(&self, stored: StoredGame, others: Vec<StoredGame>, button: fn(GameId) -> Button) -> Answer {
        let language = self.language();
        let pointer =
            views::tournament::game_pointer(&self.bot.linked(&stored, self.place_in(&stored)).await?, language);
        if others.is_empty() {
            return Ok(Reply::Private(Message::new(pointer)));
        }
        let games = [vec![stored], others].concat();
        let question = views::which_game("board", &games, self.me(), |stored| button(stored.id), language);
        Ok(Reply::Private(Message { text: format!("{pointer}\n{}", question.text), ..question }))
    }

    /// Answers a key of the board for someone who confirms their taps.
    pub(super) async fn tap_to_confirm(&self, seen: SeenGame, point: Point) -> Answer {
        let stored = self.game_to_move(seen).await?;
        stored.game().check(Move::Place(point))?;
        let position = stored.game().position_number();
        let ghost = Content::Ghost { position, point };
        let posts = self.bot.posts.of(self.place_in(&stored).id).await?;
        // A second tap on the same key confirms it as well as the ghost's own button does.
        if live_ghost(&posts, position).is_some_and(|post| post.content == ghost) {
            return self.act_on_board(seen.untold(GameAct::Place(point))).await;
        }
        Ok(self.show(&stored, Change::Ghost(ghost, views::ghost(&stored, point, self.private_look()))))
    }

    pub(super) async fn act_on_board(&self, intent: GameIntent) -> Answer {
        Ok(self.same_board(self.bot.club.act_in_game(self.asker(), intent).await?))
    }

    pub(super) async fn menu(&self, game: GameId, page: MenuPage) -> Answer<Message> {
        let stored = self.visible(game).await?;
        Ok(views::menu(
            &stored,
            page,
            self.me(),
            [self.report_button(&stored), self.void_button(&stored)],
            self.language(),
        ))
    }
}
