//! `/server export`

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::club::{ClubError, GameId, StoredGame};
use crate::discord::api::File;
use crate::discord::commands::common::{Answer, Button, Command, Context, Message, Reply};
use crate::discord::views::Control;
use crate::notation::Format;
use crate::screens::export::Export;
use crate::screens::{Language, Refusal, t};

/// A part is ready well within the time that an answer may take, and stays under Discord's 10 MiB.
const GAMES_A_PART: usize = 10_000;
const BYTES_A_PART: usize = 8 << 20;

/// Games are read a few at a time, with a pause between, so that no tap waits behind them.
const GAMES_A_PAGE: u32 = 50;
const PAUSE: Duration = Duration::from_millis(5);

type Archive = GzEncoder<Vec<u8>>;

pub const EXPORT: Command =
    Command::new("server export", &[], |context, _| Box::pin(context.export_server(GameId(0), 1)));

impl Context<'_> {
    /// Gives the games that follow `after` as a compressed SGF collection.
    pub async fn export_server(&self, mut after: GameId, part: u16) -> Answer {
        let (server, language) = (self.managed_server()?, self.language());
        let _permit = self.bot.exports.try_acquire().map_err(|_| Refusal::Said("refused-export-busy"))?;
        let (mut archive, mut count) = (Archive::new(Vec::new(), Compression::default()), 0);
        let has_more = loop {
            let games = self.bot.club.archive().games_of_server(server, after, GAMES_A_PAGE).await?;
            let Some(last) = games.last() else { break false };
            if count >= GAMES_A_PART || archive.get_ref().len() >= BYTES_A_PART {
                break true;
            }
            (after, count) = (last.id, count + games.len());
            archive = self.bot.parsers.run(move || with_games(archive, &games, language)).await??;
            tokio::time::sleep(PAUSE).await;
        };
        if count == 0 {
            return Err(Refusal::Said("refused-export-empty"));
        }
        let file = File { name: format!("games-{part}.sgf.gz"), bytes: archive.finish().map_err(ClubError::internal)? };
        let next =
            Control::button(t!(language, "button-next-part"), Button::ExportServer(after, part.saturating_add(1)));
        let message = Message::new(t!(language, "done-exported", number = part, count = count));
        Ok(Reply::Private(Message { files: vec![file], ..message }.row(has_more.then_some(next))))
    }
}

fn with_games(mut archive: Archive, games: &[StoredGame], language: Language) -> Answer<Archive> {
    for stored in games {
        let export = Export { record: stored.record(), played: Some(stored), review: None, analysis: None };
        archive.write_all(&export.file(Format::Sgf, language)?.1).map_err(ClubError::internal)?;
    }
    Ok(archive)
}
