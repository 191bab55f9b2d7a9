//! Draws pictures on a bounded number of threads, clear of the gateway and of searches.

use std::time::Instant;

use crate::club::{ClubError, Result, Workers};
use crate::discord::Pad;
use crate::discord::views::message::{File, Message, Payload};
use crate::game::{Point, Position};
use crate::monitor::METRICS;
use crate::render::{EncodeError, Note, Scene, Theme, Tile, chances_chart, rating_chart};

#[derive(Clone, Debug)]
pub enum Picture {
    Board(Position, Theme, Option<Pad>),
    Noted(Position, Theme, Option<Pad>, Vec<Note>),
    Ghost(Position, Theme, Point),
    Numbered(Position, Theme),
    Replay(Position, Theme),
    Ratings(Vec<f64>, Theme),
    /// Black's, and the moves to mark.
    Chances(Vec<u8>, Vec<usize>, Theme),
}

fn framed(scene: Scene, pad: Option<Pad>) -> Scene {
    pad.map(Pad::corners).map_or(scene, |(bottom_left, top_right)| scene.window(bottom_left, top_right))
}

impl Picture {
    /// What it shows, unless it is a chart.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Board(position, ..)
            | Self::Noted(position, ..)
            | Self::Ghost(position, ..)
            | Self::Numbered(position, _)
            | Self::Replay(position, _) => Some(position),
            Self::Ratings(..) | Self::Chances(..) => None,
        }
    }

    pub fn remove_pad(&mut self) {
        if let Self::Board(_, _, pad) | Self::Noted(_, _, pad, _) = self {
            *pad = None;
        }
    }

    fn draw(&self) -> std::result::Result<File, EncodeError> {
        let scene = |position, theme: &Theme| Scene::new(position).theme(*theme);
        let bytes = match self {
            Self::Board(position, theme, pad) => framed(scene(position, theme), *pad).png(),
            Self::Noted(position, theme, pad, notes) => framed(scene(position, theme), *pad).notes(notes).png(),
            Self::Chances(chances, marked, theme) => chances_chart(chances, marked, *theme),
            Self::Ghost(position, theme, point) => scene(position, theme).ghost(*point).png(),
            Self::Numbered(position, theme) => scene(position, theme).numbered().png(),
            Self::Replay(position, theme) => scene(position, theme).gif(),
            Self::Ratings(ratings, theme) => rating_chart(ratings, *theme),
        }?;
        // Clients keep showing an old picture that has the same name.
        let extension = if matches!(self, Self::Replay(..)) { "gif" } else { "png" };
        Ok(File { name: format!("gomoku-{:012x}.{extension}", fastrand::u64(..1 << 48)), bytes })
    }
}

pub struct Painter {
    boards: Workers,
    /// Apart, so that no move waits behind a replay or a chart.
    others: Workers,
}

impl Painter {
    pub fn new(threads: usize) -> Self {
        Self { boards: Workers::new(threads), others: Workers::new(threads.div_ceil(2)) }
    }

    /// Draws the message's pictures, and gives the body to send.
    pub async fn finish(&self, message: &Message) -> Result<Payload> {
        let mut files = Vec::new();
        for picture in message.pictures().map(|(picture, _)| picture.clone()).collect::<Vec<_>>() {
            let is_slow = matches!(picture, Picture::Replay(..) | Picture::Ratings(..) | Picture::Chances(..));
            let drawn = if is_slow { &self.others } else { &self.boards }.run(move || {
                let started = Instant::now();
                picture.draw().inspect(|_| METRICS.draw_seconds.observe(started.elapsed().as_secs_f64()))
            });
            files.push(drawn.await?.map_err(ClubError::internal)?);
        }
        Ok(message.payload_with(files))
    }

    pub async fn draw_tile(&self, tile: Tile) -> Result<Vec<u8>> {
        self.others.run(move || tile.png()).await?.map_err(ClubError::internal)
    }
}
