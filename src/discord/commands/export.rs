//! `/export`

use serenity::all::CreateCommandOption;
use serenity::async_trait;

use super::common::{
    Answer, AnyOption, CommandError, CommandOption, OptionValue, Reply, SlashCommand, parse_word, text_of, with_choices,
};
use crate::club::Table;
use crate::discord::api::button::Button;
use crate::discord::api::incoming::{Argument, Arguments};
use crate::discord::api::payload::File;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::game::Color;
use crate::notation::{self, Format, Players};
use crate::text::t;

const FORMAT: CommandOption<Format> = CommandOption::optional("format");

pub struct ExportCommand;

#[async_trait]
impl SlashCommand for ExportCommand {
    fn name(&self) -> &'static str {
        "export"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&FORMAT]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let format = FORMAT.get(arguments)?.unwrap_or_default();
        match context.ask_which_game(|table| Button::Export(table.id, <&str>::from(format).into())).await? {
            Some(question) => Ok(question),
            None => context.export(&context.latest_game().await?, format),
        }
    }
}

impl OptionValue for Format {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "format", [Format::Moves, Format::Sgf, Format::Psq])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        parse_word(text_of(argument)?)
    }
}

impl Context<'_> {
    pub(super) fn export(&self, table: &Table, format: Format) -> Answer {
        let [black, white] = Color::BOTH.map(|color| views::plain_name(table, color, self.language()));
        let players = Players { black: &black, white: &white, outcome: table.game().outcome() };
        let record = notation::write(table.game().position(), format, players)
            .map_err(|_| CommandError::Said("refused-psq-set-up"))?;
        let [black, white] =
            [black, white].map(|name| name.replace(|character: char| !character.is_alphanumeric(), ""));
        let file = File { name: format!("gomoku-{black}-{white}.{}", format.extension()), bytes: record.into_bytes() };
        Ok(Reply::Private(Message { files: vec![file], ..Message::new(t!(self.language(), "exported")) }))
    }
}
