//! Games as records: exports, imports, replays and the history.

use super::challenge::Opponent;
use super::refusal::Refusal;
use super::{Answer, Reply};
use crate::club::{ClubError, GameId, Table, Terms};
use crate::discord::api::button::Moment;
use crate::discord::api::incoming::{Arguments, Upload};
use crate::discord::api::payload::File;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::game::{Color, Position};
use crate::notation::{self, Format, Hints, MAX_RECORD_BYTES, Players, Problem, RecordError, parse_rule, parse_size};
use crate::text::t;

impl Context<'_> {
    pub(super) fn export(&self, table: &Table, format: &str) -> Answer {
        let format: Format = format.parse().map_err(|_| Refusal::UNKNOWN_INPUT)?;
        let [black, white] = Color::BOTH.map(|color| views::plain_name(table, color, self.language()));
        let players = Players { black: &black, white: &white, outcome: table.game().outcome() };
        let record = notation::write(table.game().position(), format, players)
            .map_err(|_| Refusal::Said("refused-psq-set-up"))?;
        let [black, white] =
            [black, white].map(|name| name.replace(|character: char| !character.is_alphanumeric(), ""));
        let file = File { name: format!("gomoku-{black}-{white}.{}", format.extension()), bytes: record.into_bytes() };
        Ok(Reply::Private(Message { files: vec![file], ..Message::new(t!(self.language(), "exported")) }))
    }

    pub(super) async fn import(&self, arguments: &Arguments) -> Answer {
        let hints = Hints {
            rule: arguments.text("rule").map(parse_rule).transpose()?,
            size: arguments.text("size").map(parse_size).transpose()?,
            file_name: None,
        };
        let record = match (arguments.file("file"), arguments.text("moves")) {
            (Some(file), None) => {
                let bytes = self.download(file).await?;
                let name = file.name.clone();
                self.bot
                    .parsers
                    .run(move || notation::read(&bytes, Hints { file_name: Some(&name), ..hints }))
                    .await??
            }
            (None, Some(moves)) => {
                let moves = moves.to_owned();
                self.bot.parsers.run(move || notation::read_text(&moves, hints)).await??
            }
            _ => return Err(Refusal::Said("refused-import-what")),
        };
        let table = self.bot.club.shelve(&self.incoming.venue, &self.incoming.person, record).await?;
        Ok(Reply::Private(self.step(table.id, None).await?))
    }

    async fn download(&self, file: &Upload) -> Answer<Vec<u8>> {
        if file.size > MAX_RECORD_BYTES {
            return Err(RecordError::from(Problem::TooLarge).into());
        }
        self.bot.rest.download(&file.url, MAX_RECORD_BYTES).await.map_err(|failure| {
            tracing::warn!("cannot download an attachment: {failure}");
            Refusal::Said("refused-download")
        })
    }

    pub(super) fn post_replay(&self, table: &Table) -> Reply {
        Reply::Public(views::replay(table, self.public_look()))
    }

    /// The private replay after so many moves, or at its end.
    pub(super) async fn step(&self, id: GameId, moves: Option<u16>) -> Answer<Message> {
        let table = self.visible(id).await?;
        let is_mine = table.is_running() && table.seat_of(self.me()).is_some();
        Ok(views::step(&table, moves.map_or(usize::MAX, usize::from), is_mine, self.private_look()))
    }

    pub(super) async fn offer_play_on(&self, moment: Moment) -> Answer {
        let (position, in_server) = (self.position_at(moment).await?, self.incoming.venue.server.is_some());
        Ok(Reply::Private(views::play_on(moment, &position, in_server, self.language())))
    }

    /// The asker takes the side that is to move.
    pub(super) async fn play_on(&self, moment: Moment, opponent: Opponent) -> Answer {
        let start = self.position_at(moment).await?;
        let color = start.to_move();
        self.begin(opponent, Terms::casual(start, color)).await
    }

    pub(super) async fn history(&self, page: u16) -> Answer<Message> {
        let (server, skip) = (self.incoming.venue.server, u32::from(page) * views::HISTORY_PAGE);
        // One more than a page tells whether another follows.
        let tables = self.bot.club.archive().history(self.me(), server, skip, views::HISTORY_PAGE + 1).await?;
        Ok(views::history(&tables, page, self.me(), self.language()))
    }

    async fn position_at(&self, Moment(id, moves): Moment) -> Answer<Position> {
        let table = self.visible(id).await?;
        let position = table.game().position().after(moves.into());
        // Else the bot could be asked what to play in a game that is going on.
        if table.is_running() {
            Err(ClubError::StillRunning.into())
        } else if position.outcome().is_some() {
            Err(ClubError::GAME_OVER.into())
        } else {
            Ok(position)
        }
    }
}
