//! `/export`

use serenity::all::CreateCommandOption;

use super::common::{
    Answer, Argument, Arguments, Command, CommandOption, Context, Message, OptionValue, Reply, parse_word, text_of,
    with_choices,
};
use crate::club::{GameId, Intent, StoredGame};
use crate::discord::api::File;
use crate::notation::{Format, Record};
use crate::screens::export::Export;
use crate::screens::{Refusal, t};

const FORMAT: CommandOption<Format> = CommandOption::optional("format");
const ALL: CommandOption<bool> = CommandOption::optional("all");

pub const COMMAND: Command = Command::new("export", &[&FORMAT, &ALL], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    if ALL.get(arguments)? == Some(true) {
        let is_sgf = FORMAT.get(arguments)?.is_none_or(|format| format == Format::Sgf);
        return if is_sgf {
            context.export_own(GameId(0), 1).await
        } else {
            Err(Refusal::Said("refused-export-all-format"))
        };
    }
    let format = FORMAT.get(arguments)?.unwrap_or_default();
    let button = |stored: &StoredGame| Intent::Export(stored.id, format).into();
    if let Some(question) = context.ask_which_game(button).await? {
        return Ok(question);
    }
    let stored = context.latest_game().await?;
    match context.ask_if_import_is_meant(&stored, button).await? {
        Some(question) => Ok(question),
        None => context.export(&stored, format).await,
    }
}

impl OptionValue for Format {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(option, "format", Format::ALL)
    }

    fn read(argument: &Argument) -> Answer<Self> {
        parse_word(text_of(argument)?)
    }
}

impl Context<'_> {
    /// With the game's review, if one has been made.
    pub(super) async fn export(&self, stored: &StoredGame, format: Format) -> Answer {
        let (record, review) = (self.record_of(stored).await?, self.bot.club.review(stored.id).await?);
        self.file_of(
            Export { record, played: Some(stored).filter(|_| !stored.is_import()), review, analysis: None },
            format,
        )
    }

    pub(super) async fn record_of(&self, stored: &StoredGame) -> Answer<Record> {
        Ok(self.bot.club.record_of(stored, self.me()).await?.record)
    }

    pub(super) fn file_of(&self, export: Export, format: Format) -> Answer {
        let (name, bytes) = export.file(format, self.language())?;
        Ok(Reply::Private(Message {
            files: vec![File { name, bytes: bytes.into() }],
            ..Message::new(t!(self.language(), "exported"))
        }))
    }
}
