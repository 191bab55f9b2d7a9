//! `/export`

use serenity::all::CreateCommandOption;
use serenity::async_trait;

use super::common::{
    Answer, AnyOption, CommandError, CommandOption, OptionValue, Reply, SlashCommand, parse_word, text_of, with_choices,
};
use crate::club::{ReviewState, Table};
use crate::discord::api::button::Button;
use crate::discord::api::incoming::{Argument, Arguments};
use crate::discord::api::payload::File;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::game::Color;
use crate::notation::{FileFormat, Record};
use crate::text::t;

const FORMAT: CommandOption<FileFormat> = CommandOption::optional("format");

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
            None => context.export(&context.latest_game().await?, format).await,
        }
    }
}

impl OptionValue for FileFormat {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "format", FileFormat::ALL)
    }

    fn read(argument: &Argument) -> Answer<Self> {
        parse_word(text_of(argument)?)
    }
}

impl Context<'_> {
    /// With the game's review, if one has been made.
    pub(super) async fn export(&self, table: &Table, format: FileFormat) -> Answer {
        let mut record = self.record_of(table).await?;
        if !table.is_import() {
            let names = Color::BOTH.map(|color| views::plain_name(table, color, self.language()));
            self.language().add_players(&mut record, names, table.game());
        }
        if let Some(ReviewState::Done(review)) = self.bot.club.reviews().get(table.id).await? {
            self.language().add_review(&mut record, &review);
        }
        self.file_of(&record, format)
    }

    pub(super) async fn record_of(&self, table: &Table) -> Answer<Record> {
        Ok(self.bot.club.imports().record_of(table, self.me()).await?.record)
    }

    pub(super) fn file_of(&self, record: &Record, format: FileFormat) -> Answer {
        let refusal = if format == FileFormat::RenLib { "refused-renlib" } else { "refused-psq-set-up" };
        let bytes = format.write(record).map_err(|_| CommandError::Said(refusal))?;
        let file = File { name: format.file_name(&record.info), bytes };
        Ok(Reply::Private(Message { files: vec![file], ..Message::new(t!(self.language(), "exported")) }))
    }
}
