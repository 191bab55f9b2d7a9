//! Trying each layout on Discord itself, before any player does.

use anyhow::{Context, Result, anyhow};

use super::renderer::Renderer;
use super::tiles::TileEmojis;
use crate::club::{ChannelId, GameId, GameState, Origin, Player, StoredGame, Terms, Venue, VenueKind};
use crate::discord::api::check::Connection;
use crate::discord::api::rest::{Address, id_of};
use crate::discord::api::{Failure, Payload, Trouble};
use crate::discord::views::format::Format;
use crate::discord::views::{self, Layout, Look, Message, Personal, Server};
use crate::game::{Action, BySeat, Color, Move, Point, Position, Rule, Seat, Size};
use crate::render::{Theme, Tile};
use crate::screens::Language;

const FORMATS: [(&str, Format); 4] = [
    ("tiles", Format::richest(Layout::Tiles)),
    ("named", Format::richest(Layout::Named)),
    ("simple", Format::richest(Layout::Simple)),
    ("text", Format { is_text_only: true, ..Format::richest(Layout::Simple) }),
];

/// A fault that every layout would meet.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct ClosedChannel(String);

struct Trial<'a> {
    connection: &'a Connection,
    channel: ChannelId,
    renderer: Renderer,
    tiles: TileEmojis,
}

impl Connection {
    /// Posts a board in each layout, edits it and removes it. Gives each layout's name and result.
    pub async fn try_boards(&self, channel: ChannelId) -> Vec<(&'static str, Result<()>)> {
        let trial = Trial { connection: self, channel, renderer: Renderer::new(1), tiles: TileEmojis::default() };
        let mut results = Vec::new();
        for (name, format) in FORMATS {
            let result = trial.try_format(format).await;
            let is_channels_fault = result.as_ref().is_err_and(|error| error.is::<ClosedChannel>());
            results.push((name, result));
            if is_channels_fault {
                break;
            }
        }
        results
    }

    /// Posts a message with a button that leads to this address, and removes it.
    pub async fn try_link_button(&self, channel: ChannelId, url: &str) -> Result<()> {
        let message = Message::new("gomoku doctor".into()).row([views::full_board_button(url, Language::default())]);
        let posted = self.rest.post(channel, message.payload()).await.map_err(|failure| {
            let advice = "the bot then writes its links as text; a host with a dot in its name may be taken";
            anyhow!("cannot post a button to {url}: {failure}{}; {advice}", failure.faulty_fields())
        })?;
        let posted = Address::Channel(channel, id_of(&posted).context("Discord gave the message no id")?);
        self.rest.delete(posted).await.map(drop).map_err(|failure| explain("remove the link", failure))
    }
}

impl Trial<'_> {
    async fn try_format(&self, format: Format) -> Result<()> {
        let rest = &self.connection.rest;
        if format.layout == Layout::Tiles {
            let wanted = Tile::of_theme(Theme::default());
            self.tiles
                .upload(wanted, rest, &self.renderer)
                .await
                .map_err(|failure| explain("upload the tiles", failure))?;
        }
        let first = self.board(1, format).await?;
        let second = self.board(2, format).await?;
        let posted = rest.post(self.channel, first).await.map_err(|failure| explain("post a board", failure))?;
        let board = Address::Channel(self.channel, id_of(&posted).context("Discord gave the board no id")?);
        let edited = rest.edit(board, second).await.map_err(|failure| explain("edit the board", failure));
        let removed = rest.delete(board).await.map_err(|failure| explain("remove the board", failure));
        edited.and(removed).map(drop)
    }

    /// The board of a game between two levels that is stored nowhere.
    async fn board(&self, moves: usize, format: Format) -> Result<Payload> {
        let venue = Venue { kind: VenueKind::Direct, channel: self.channel, shard_key: 0, locale: String::new() };
        let look = Look::public(&venue, &Server::default(), &Personal::default());
        let terms = Terms::casual(Position::new(Rule::Freestyle, Size::STANDARD)?, Color::Black);
        let mut stored = StoredGame::new(
            GameId(0),
            Origin::Direct,
            venue,
            BySeat(["1", "2"].map(|level| Player::Bot(level.into()))),
            &terms,
            0,
        )?;
        for (seat, point) in Seat::BOTH.into_iter().zip([Point::new(7, 7), Point::new(8, 8)]).take(moves) {
            stored.apply(seat, Action::Play(Move::Place(point)), 0)?;
        }
        let board = views::board(&GameState::alone(&stored), stored.first_place(), Default::default(), look)
            .in_format(format, &self.tiles.uploaded());
        Ok(self.renderer.finish(&board).await?)
    }
}

fn explain(step: &str, failure: Failure) -> anyhow::Error {
    let said = format!("cannot {step}: {failure}{}", failure.faulty_fields());
    match failure.trouble() {
        Some(Trouble::ChannelGone) => ClosedChannel(format!("{said}; check the channel's id")).into(),
        Some(Trouble::NoPermission) => ClosedChannel(format!(
            "{said}; invite the bot, and let it view the channel, send messages and attach files"
        ))
        .into(),
        Some(Trouble::Blocked) => anyhow!("{said}; the bot then goes on to a plainer layout by itself"),
        _ => anyhow!(said),
    }
}
