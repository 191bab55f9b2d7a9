//! Draws pictures on a bounded number of threads, clear of the gateway and of searches.

use std::num::NonZeroU32;
use std::time::Instant;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::Pad;
use super::message::{File, Message, Payload};
use crate::club::{ClubError, Result, Workers};
use crate::game::{Point, Position};
use crate::monitor::METRICS;
use crate::render::{EncodeError, Note, Scene, Theme, chances_chart, rating_chart};

#[derive(Clone, Debug)]
pub enum Picture {
    Board(Position, Theme, Option<Pad>),
    Noted(Position, Theme, Option<Pad>, Vec<Note>),
    Ghost(Position, Theme, Point),
    Numbered(Position, Theme),
    Replay(Position, Theme),
    /// A replay, if there is time for one.
    Ending(Position, Theme),
    Ratings(Vec<f64>, Theme),
    /// Black's, and the moves to mark.
    Chances(Vec<u8>, Vec<usize>, Theme),
}

fn framed(scene: Scene, pad: Option<Pad>) -> Scene {
    pad.map(Pad::corners).map_or(scene, |(bottom_left, top_right)| scene.window(bottom_left, top_right))
}

impl Picture {
    fn is_film(&self) -> bool {
        matches!(self, Self::Replay(..) | Self::Ending(..))
    }

    fn draw(&self) -> std::result::Result<File, EncodeError> {
        let scene = |position, theme: &Theme| Scene::new(position).theme(*theme);
        let bytes = match self {
            Self::Board(position, theme, pad) => framed(scene(position, theme), *pad).png(),
            Self::Noted(position, theme, pad, notes) => framed(scene(position, theme), *pad).notes(notes).png(),
            Self::Chances(chances, marked, theme) => chances_chart(chances, marked, *theme),
            Self::Ghost(position, theme, point) => scene(position, theme).ghost(*point).png(),
            Self::Numbered(position, theme) => scene(position, theme).numbered().png(),
            Self::Replay(position, theme) | Self::Ending(position, theme) => scene(position, theme).gif(),
            Self::Ratings(ratings, theme) => rating_chart(ratings, *theme),
        }?;
        // Clients keep showing an old picture that has the same name.
        let extension = if self.is_film() { "gif" } else { "png" };
        Ok(File { name: format!("gomoku-{:012x}.{extension}", fastrand::u64(..1 << 48)), bytes })
    }
}

/// A GIF costs a hundred stills. Past this rate, a game that ends gets a still.
const ENDINGS: Quota = Quota::per_second(NonZeroU32::new(4).unwrap()).allow_burst(NonZeroU32::new(20).unwrap());

pub struct Painter {
    stills: Workers,
    /// Apart, so that no move waits behind a replay or a chart.
    slow: Workers,
    endings: DefaultDirectRateLimiter,
}

impl Painter {
    pub fn new(threads: usize) -> Self {
        Self {
            stills: Workers::new(threads),
            slow: Workers::new(threads.div_ceil(2)),
            endings: RateLimiter::direct(ENDINGS),
        }
    }

    /// Draws the message's pictures, and gives the body to send.
    pub async fn finish(&self, mut message: Message) -> Result<Payload> {
        for picture in message.pictures().map(|(picture, _)| picture.clone()).collect::<Vec<_>>() {
            let picture = match picture {
                Picture::Ending(position, theme) if self.endings.check().is_err() => {
                    Picture::Board(position, theme, None)
                }
                picture => picture,
            };
            let is_slow = picture.is_film() || matches!(picture, Picture::Ratings(..) | Picture::Chances(..));
            let drawn = if is_slow { &self.slow } else { &self.stills }.run(move || {
                let started = Instant::now();
                picture.draw().inspect(|_| METRICS.draw_seconds.observe(started.elapsed().as_secs_f64()))
            });
            message.files.push(drawn.await?.map_err(ClubError::internal)?);
        }
        Ok(message.into_payload())
    }
}
