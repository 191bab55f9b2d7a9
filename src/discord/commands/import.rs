//! `/import`

use super::common::{Answer, Arguments, Command, Context, Reply, parse_word, records};
use crate::club::GameId;
use crate::notation::Reading;
use crate::screens::Refusal;

pub const COMMAND: Command =
    Command::new("import", records::FILE_FIRST, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let given = context.given_record(arguments).await?.ok_or(Refusal::Said("refused-import-what"))?;
    if given.reading.record.is_empty() {
        return Err(Refusal::Said("refused-import-empty"));
    }
    let language = context.language();
    let notes = [given.cut_note(language), language.losses(&given.reading)];
    let Reading { record, number, .. } = given.reading;
    let file = given.upload.map(|upload| (number, upload));
    let stored = context.bot.club.import(&context.own_venue(), &context.incoming.person, record, file).await?;
    let replay = context.step(stored.id, None).await?;
    Ok(Reply::Private(replay.with_notes(notes)))
}

impl Context<'_> {
    pub(super) async fn import_other_game(&self, shown: GameId, number: &str) -> Answer {
        let club = &self.bot.club;
        let stored =
            club.import_other_game(&self.own_venue(), &self.incoming.person, shown, parse_word(number)?).await?;
        Ok(Reply::Update(self.step(stored.id, None).await?))
    }
}
