//! `/board`, and the keys of a board.

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, Reply, SlashCommand};
use crate::club::{ClubError, Content, Table};
use crate::discord::api::button::{Arrow, Button, ShownPosition};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::delivery::sync::live_ghost;
use crate::discord::views;
use crate::discord::views::message::modal;
use crate::game::Move;
use crate::notation::parse_point;
use crate::text::t;

const TEXT: CommandOption<bool> = CommandOption::optional("text");

pub struct BoardCommand;

#[async_trait]
impl SlashCommand for BoardCommand {
    fn name(&self) -> &'static str {
        "board"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&TEXT]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let table = context.latest_game().await?;
        if TEXT.get(arguments)? == Some(true) {
            Ok(Reply::Private(views::text_board(&table, context.language())))
        } else if table.is_import() {
            Ok(Reply::Private(context.step(table.id, None).await?))
        } else {
            Ok(Reply::new_board(table.id))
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
            let posts = self.bot.club.posts().of(table.id).await?;
            // A second tap on the same key confirms it as well as the ghost's own button does.
            if live_ghost(&posts, shown.number).is_none_or(|post| post.content != ghost) {
                return Ok(Reply::Shown(
                    table.id,
                    Change::Ghost(ghost, views::ghost(&table, point, self.private_look())),
                ));
            }
        }
        Ok(Reply::same_board(self.place(shown, name).await?))
    }

    pub(super) async fn choose(&self, shown: ShownPosition, word: &str) -> Answer {
        Ok(Reply::same_board(self.place(shown, word).await?))
    }

    pub(super) async fn confirm(&self, shown: ShownPosition, point: &str) -> Answer {
        self.place(shown, point).await?;
        Ok(Reply::Shown(shown.game, Change::Aside(None)))
    }

    pub(super) async fn ask_point(&self, shown: ShownPosition, button: &Button) -> Answer {
        let size = self.table_to_move(shown).await?.game().position().size();
        let title = t!(self.language(), "type-title");
        let label = t!(self.language(), "type-label");
        Ok(Reply::Modal(modal(button, &title, &label, &size.center().label())))
    }

    pub(super) async fn typed(&self, shown: ShownPosition, on_board: bool, point: &str) -> Answer {
        let table = self.place(shown, point).await?;
        Ok(if on_board { Reply::same_board(table) } else { Reply::Shown(shown.game, Change::Aside(None)) })
    }

    pub(super) async fn pan(&self, shown: ShownPosition, arrow: Arrow) -> Answer {
        let panned = |table: &Table| views::pad_of(table).panned(arrow).corners().0;
        Ok(Reply::same_board(self.bot.club.games().pan(self.request(shown.game, Some(shown.number)), panned).await?))
    }
}
