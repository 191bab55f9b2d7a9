//! `/server export` and `/export all:true`: many games as an SGF collection, in parts.

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::club::{ClubError, GameId, StoreError, StoredGame};
use crate::discord::api::File;
use crate::discord::commands::common::{Answer, Button, Command, Context, Message, Reply};
use crate::discord::views::Control;
use crate::notation::Format;
use crate::screens::export::Export;
use crate::screens::{Language, Refusal, t};

/// A part is ready well within the time that an answer may take, and is small enough to be imported again.
const GAMES_A_PART: usize = 10_000;
const BYTES_A_PART: usize = 7 << 20;

/// Games are read a few at a time, with a pause between, so that no tap waits behind them.
const GAMES_A_PAGE: u32 = 50;
const PAUSE: Duration = Duration::from_millis(5);

pub const EXPORT: Command =
    Command::new("server export", &[], |context, _| Box::pin(context.export_server(GameId(0), 1)));

/// Some of the games, and the last of them if more follow.
struct Part<W> {
    file: W,
    games: usize,
    next_after: Option<GameId>,
}

impl Context<'_> {
    /// Gives the server's games that follow `after`, compressed.
    pub async fn export_server(&self, after: GameId, number: u16) -> Answer {
        let (server, archive) = (self.managed_server()?, self.bot.club.archive());
        let page = |after| archive.games_of_server(server, after, GAMES_A_PAGE);
        let compressed = GzEncoder::new(Vec::new(), Compression::default());
        let Part { file, games, next_after } =
            self.export_part(after, page, compressed, |file| file.get_ref().len()).await?;
        let file =
            File { name: format!("games-{number}.sgf.gz"), bytes: file.finish().map_err(ClubError::internal)?.into() };
        let text = t!(self.language(), "done-exported", number = number, count = games);
        Ok(self.part_message(text, file, next_after.map(|after| Button::ExportServer(after, number.saturating_add(1)))))
    }

    /// Gives the person's own games that follow `after`.
    pub async fn export_own(&self, after: GameId, number: u16) -> Answer {
        let archive = self.bot.club.archive();
        let page = |after| archive.games_of_player(self.me(), after, GAMES_A_PAGE);
        let Part { file, games, next_after } = self.export_part(after, page, Vec::new(), Vec::len).await?;
        let file = File { name: format!("my-games-{number}.sgf"), bytes: file.into() };
        let text = match (number, next_after) {
            (1, None) => t!(self.language(), "done-exported-all", count = games),
            _ => t!(self.language(), "done-exported-own", number = number, count = games),
        };
        Ok(self.part_message(text, file, next_after.map(|after| Button::ExportOwn(after, number.saturating_add(1)))))
    }

    async fn export_part<W: Write + Send + 'static, Page: Future<Output = Result<Vec<StoredGame>, StoreError>>>(
        &self,
        mut after: GameId,
        page: impl Fn(GameId) -> Page,
        mut file: W,
        length: fn(&W) -> usize,
    ) -> Answer<Part<W>> {
        let _permit = self.bot.exports.try_acquire().map_err(|_| Refusal::Said("refused-export-busy"))?;
        let (mut count, language) = (0, self.language());
        let has_more = loop {
            let games = page(after).await?;
            let Some(last) = games.last() else { break false };
            if count >= GAMES_A_PART || length(&file) >= BYTES_A_PART {
                break true;
            }
            (after, count) = (last.id, count + games.len());
            file = self.bot.parsers.run(move || with_games(file, &games, language)).await??;
            tokio::time::sleep(PAUSE).await;
        };
        if count == 0 {
            return Err(Refusal::Said("refused-export-empty"));
        }
        Ok(Part { file, games: count, next_after: has_more.then_some(after) })
    }

    fn part_message(&self, text: String, file: File, next: Option<Button>) -> Reply {
        let next = next.map(|next| Control::button(t!(self.language(), "button-next-part"), next));
        Reply::Private(Message { files: vec![file], ..Message::new(text) }.row(next))
    }
}

fn with_games<W: Write>(mut file: W, games: &[StoredGame], language: Language) -> Answer<W> {
    for stored in games {
        let export = Export { record: stored.record(), played: Some(stored), review: None, analysis: None };
        file.write_all(&export.file(Format::Sgf, language)?.1).map_err(ClubError::internal)?;
    }
    Ok(file)
}
