//! `/board`, and the keys of a board.

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, Reply, SlashCommand, WEB, asks_for_web};
use crate::club::{ClubError, GameId};
use crate::discord::api::button::{Arrow, Button, ShownPosition};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::posts::{Content, live_ghost};
use crate::discord::delivery::publish::Change;
use crate::discord::views;

use crate::game::Move;
use crate::notation::parse_point;

const TEXT: CommandOption<bool> = CommandOption::optional("text");

pub struct BoardCommand;

#[async_trait]
impl SlashCommand for BoardCommand {
    fn name(&self) -> &'static str {
        "board"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&TEXT, &WEB]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let in_words = TEXT.get(arguments)? == Some(true);
        let on_the_web = asks_for_web(arguments)?;
        let button = match (on_the_web, in_words) {
            (true, _) => Button::GameLink,
            (false, true) => Button::TextBoard,
            (false, false) => Button::Bring,
        };
        if let Some(question) = context.ask_which_game(|table| button(table.id)).await? {
            return Ok(question);
        }
        let table = context.latest_game().await?;
        if on_the_web {
            context.give_game_link(&table).await
        } else if in_words {
            Ok(Reply::Private(views::text_board(&table, context.language())))
        } else if table.is_import() {
            Ok(Reply::Private(context.step(table.id, views::ReplayAt::End).await?))
        } else {
            Ok(context.new_board(&table))
        }
    }
}

impl Context<'_> {
    pub(super) async fn tap(&self, shown: ShownPosition, name: &str) -> Answer {
        if self.personal.confirm {
            let table = self.table_to_move(shown).await?;
            let point = parse_point(name)?;
            table.game().check(Move::Place(point)).map_err(ClubError::from)?;
            let ghost = Content::Ghost { position: shown.number, point };
            let posts = self.bot.posts.of(self.place_in(&table).id).await?;
            // A second tap on the same key confirms it as well as the ghost's own button does.
            if live_ghost(&posts, shown.number).is_none_or(|post| post.content != ghost) {
                return Ok(self.show(&table, Change::Ghost(ghost, views::ghost(&table, point, self.private_look()))));
            }
        }
        Ok(self.same_board(self.place(shown, name).await?))
    }

    pub(super) async fn choose(&self, shown: ShownPosition, word: &str) -> Answer {
        Ok(self.same_board(self.place(shown, word).await?))
    }

    pub(super) async fn confirm(&self, shown: ShownPosition, point: &str) -> Answer {
        Ok(self.show(&self.place(shown, point).await?, Change::Aside(None)))
    }

    pub(super) async fn ask_point(&self, shown: ShownPosition, button: &Button) -> Answer {
        let size = self.table_to_move(shown).await?.game().position().size();
        Ok(self.ask_for_point(button, size.center()))
    }

    pub(super) async fn typed(&self, shown: ShownPosition, on_board: bool, point: &str) -> Answer {
        let table = self.place(shown, point).await?;
        Ok(if on_board { self.same_board(table) } else { self.show(&table, Change::Aside(None)) })
    }

    pub(super) async fn menu(&self, game: GameId) -> Answer {
        let table = self.visible(game).await?;
        let more = self.full_board_button(&table).await?.into_iter().chain(self.void_button(&table));
        Ok(Reply::Private(views::menu(&table, self.me(), self.language()).row(more)))
    }

    pub(super) async fn give_time(&self, game: GameId) -> Answer {
        let table = self.bot.club.games().give_time(self.request(game, None)).await?;
        Ok(self.show(&table, Change::Aside(None)))
    }

    pub(super) async fn pan(&self, shown: ShownPosition, arrow: Arrow) -> Answer {
        Ok(self.show(&self.table_to_move(shown).await?, Change::Panned(arrow)))
    }
}
