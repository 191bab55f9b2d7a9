//! `/import`

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandError, Reply, SlashCommand, parse_word, records};
use crate::club::GameId;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::ReplayAt;
use crate::notation::Reading;

pub struct ImportCommand;

#[async_trait]
impl SlashCommand for ImportCommand {
    fn name(&self) -> &'static str {
        "import"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        records::FILE_FIRST
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let given = context.given_record(arguments).await?.ok_or(CommandError::Said("refused-import-what"))?;
        if given.reading.record.is_empty() {
            return Err(CommandError::Said("refused-import-empty"));
        }
        let language = context.language();
        let notes = [given.cut_note(language), language.losses(&given.reading)];
        let Reading { record, number, .. } = given.reading;
        let file = given.upload.map(|upload| (number, upload));
        let table =
            context.bot.club.imports().store(&context.own_venue(), &context.incoming.person, record, file).await?;
        let replay = context.step(table.id, ReplayAt::End).await?;
        Ok(Reply::Private(replay.with_notes(notes)))
    }
}

impl Context<'_> {
    pub(super) async fn import_other_game(&self, shown: GameId, number: &str) -> Answer {
        let imports = self.bot.club.imports();
        let table = imports.store_sibling(&self.own_venue(), &self.incoming.person, shown, parse_word(number)?).await?;
        Ok(Reply::Update(self.step(table.id, ReplayAt::End).await?))
    }
}
