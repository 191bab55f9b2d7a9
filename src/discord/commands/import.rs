//! `/import`

use super::common::{Answer, Arguments, Command, Context, Message, Reply, parse_word, records};
use crate::club::{GameId, Intent, Kept};
use crate::discord::views::{Control, Style};
use crate::notation::Reading;
use crate::screens::{Refusal, t};

pub const COMMAND: Command =
    Command::new("import", records::FILE_FIRST, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    if records::COLLECTION.get(arguments)? == Some(true) {
        return import_collection(context, arguments).await;
    }
    let given = context.given_record(arguments).await?.ok_or(Refusal::Said("refused-import-what"))?;
    if given.reading.record.is_empty() {
        return Err(Refusal::Said("refused-import-empty"));
    }
    let language = context.language();
    let notes = [given.cut_note(language), language.losses(&given.reading)];
    let whole = (given.reading.games > 1).then(|| format!("-# {}", t!(language, "explorer-import-whole")));
    let Reading { record, number, .. } = given.reading;
    let file = given.upload.map(|upload| (number, upload));
    let stored = context.bot.club.import(&context.own_venue(), &context.incoming.person, record, file).await?;
    let replay = context.step(stored.id, None).await?;
    Ok(Reply::Private(replay.followed_by(whole).with_notes(notes)))
}

async fn import_collection(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let (collection, name, _room) = context.given_collection(arguments).await?;
    let id = context.bot.club.keep_collection(context.me(), &name, &collection, &context.incoming.venue).await?;
    let language = context.language();
    let left_out = (collection.left_out > 0).then(|| t!(language, "explorer-left-out", count = collection.left_out));
    let explore =
        Control::button(t!(language, "button-explore"), Intent::OpenKept(Kept::Collection(id))).style(Style::Blue);
    let message = Message::new(t!(language, "explorer-collected", count = collection.games));
    Ok(Reply::Private(message.followed_by(left_out).row([explore])))
}

impl Context<'_> {
    pub(super) async fn import_other_game(&self, shown: GameId, number: &str) -> Answer {
        let club = &self.bot.club;
        let stored =
            club.import_other_game(&self.own_venue(), &self.incoming.person, shown, parse_word(number)?).await?;
        Ok(Reply::Update(self.step(stored.id, None).await?))
    }
}
