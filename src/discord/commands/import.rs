//! `/import`

use serenity::all::CommandOptionType;
use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandError, CommandOption, OptionValue, Reply, SlashCommand};
use crate::club::Venue;
use crate::discord::api::incoming::{Argument, Arguments, Upload};
use crate::discord::api::rest::Rest;
use crate::discord::delivery::context::Context;
use crate::game::{Rule, Size};
use crate::notation::{self, Hints, MAX_RECORD_BYTES, Problem, RecordError};

const FILE: CommandOption<Upload> = CommandOption::optional("file");
const MOVES: CommandOption<String> = CommandOption::optional("moves");
const RULE: CommandOption<Rule> = CommandOption::optional("rule");
const SIZE: CommandOption<Size> = CommandOption::optional("size");

pub struct ImportCommand;

#[async_trait]
impl SlashCommand for ImportCommand {
    fn name(&self) -> &'static str {
        "import"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&FILE, &MOVES, &RULE, &SIZE]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let hints = Hints { rule: RULE.get(arguments)?, size: SIZE.get(arguments)?, file_name: None };
        let parsers = &context.bot.parsers;
        let record = match (FILE.get(arguments)?, MOVES.get(arguments)?) {
            (Some(file), None) => {
                let bytes = download(&context.bot.rest, &file).await?;
                parsers.run(move || notation::read(&bytes, Hints { file_name: Some(&file.name), ..hints })).await??
            }
            (None, Some(moves)) => parsers.run(move || notation::read_text(&moves, hints)).await??,
            _ => return Err(CommandError::Said("refused-import-what")),
        };
        // It is shown in private, so in the person's own language.
        let venue = Venue { locale: context.incoming.locale.clone(), ..context.incoming.venue.clone() };
        let table = context.bot.club.games().store_import(&venue, &context.incoming.person, record).await?;
        Ok(Reply::Private(context.step(table.id, None).await?))
    }
}

async fn download(rest: &Rest, file: &Upload) -> Answer<Vec<u8>> {
    if file.size > MAX_RECORD_BYTES {
        return Err(RecordError::from(Problem::TooLarge).into());
    }
    rest.download(&file.url, MAX_RECORD_BYTES).await.map_err(|failure| {
        tracing::warn!("cannot download an attachment: {failure}");
        CommandError::Said("refused-download")
    })
}

impl OptionValue for Upload {
    const KIND: CommandOptionType = CommandOptionType::Attachment;

    fn read(argument: &Argument) -> Answer<Self> {
        if let Argument::File(upload) = argument { Ok(upload.clone()) } else { Err(CommandError::UNKNOWN_INPUT) }
    }
}
