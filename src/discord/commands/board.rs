//! `/board`, and the keys of a board.

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, Reply, SlashCommand};
use crate::club::{ClubError, Table};
use crate::discord::api::button::{Arrow, Button, Seen};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::ghost::Ghost;
use crate::discord::delivery::publish::Change;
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
    pub(super) async fn tap(&self, seen: Seen, name: &str) -> Answer {
        if self.personal.confirm {
            let table = self.table_to_move(seen).await?;
            let point = parse_point(name)?;
            table.game().check(Move::Place(point)).map_err(ClubError::from)?;
            let ghost = Ghost(seen.1, point);
            let posts = self.bot.club.posts().of(table.id).await?;
            // A second tap on the same key confirms it as well as the ghost's own button does.
            if Ghost::live(&posts, seen.1).is_none_or(|shown| shown.shown != ghost.number()) {
                return Ok(Reply::Shown(
                    table.id,
                    Change::Ghost(ghost, views::ghost(&table, point, self.private_look())),
                ));
            }
        }
        Ok(Reply::same_board(self.place(seen, name).await?))
    }

    pub(super) async fn choose(&self, seen: Seen, word: &str) -> Answer {
        Ok(Reply::same_board(self.place(seen, word).await?))
    }

    pub(super) async fn confirm(&self, seen: Seen, point: &str) -> Answer {
        self.place(seen, point).await?;
        Ok(Reply::Shown(seen.0, Change::Aside(None)))
    }

    pub(super) async fn ask_point(&self, seen: Seen, button: &Button) -> Answer {
        let size = self.table_to_move(seen).await?.game().position().size();
        let title = t!(self.language(), "type-title");
        let label = t!(self.language(), "type-label");
        Ok(Reply::Modal(modal(button, &title, &label, &size.center().label())))
    }

    pub(super) async fn typed(&self, seen: Seen, on_board: bool, point: &str) -> Answer {
        let table = self.place(seen, point).await?;
        Ok(if on_board { Reply::same_board(table) } else { Reply::Shown(seen.0, Change::Aside(None)) })
    }

    pub(super) async fn pan(&self, Seen(id, position): Seen, arrow: Arrow) -> Answer {
        let panned = |table: &Table| views::pad_of(table).panned(arrow).corners().0;
        Ok(Reply::same_board(self.bot.club.pan(self.request(id, Some(position)), panned).await?))
    }
}
