//! Draws pictures on a bounded number of threads, clear of the gateway and of searches.

use tokio::sync::Semaphore;

use super::Pad;
use super::message::{File, Message, Payload};
use crate::club::{ClubError, Result};
use crate::game::{Point, Position};
use crate::render::{EncodeError, Scene, Theme, rating_chart};

#[derive(Clone, Debug)]
pub enum Picture {
    Board(Position, Theme, Option<Pad>),
    Ghost(Position, Theme, Point),
    Numbered(Position, Theme),
    Replay(Position, Theme),
    Ratings(Vec<f64>, Theme),
}

impl Picture {
    fn draw(&self) -> std::result::Result<File, EncodeError> {
        let scene = |position, theme: &Theme| Scene::new(position).theme(*theme);
        let bytes = match self {
            Self::Board(position, theme, None) => scene(position, theme).png(),
            Self::Board(position, theme, Some(pad)) => {
                scene(position, theme).window(pad.corners().0, pad.corners().1).png()
            }
            Self::Ghost(position, theme, point) => scene(position, theme).ghost(*point).png(),
            Self::Numbered(position, theme) => scene(position, theme).numbered().png(),
            Self::Replay(position, theme) => scene(position, theme).gif(),
            Self::Ratings(ratings, theme) => rating_chart(ratings, *theme),
        }?;
        // Clients keep showing an old picture that has the same name.
        let extension = if let Self::Replay(..) = self { "gif" } else { "png" };
        Ok(File { name: format!("gomoku-{:012x}.{extension}", fastrand::u64(..1 << 48)), bytes })
    }
}

pub struct Painter(Semaphore);

impl Painter {
    pub fn new(threads: usize) -> Self {
        Self(Semaphore::new(threads))
    }

    /// Draws the message's picture, and gives the body to send.
    pub async fn finish(&self, mut message: Message) -> Result<Payload> {
        if let Some((picture, _)) = message.picture.clone() {
            let _permit = self.0.acquire().await;
            let drawn = tokio::task::spawn_blocking(move || picture.draw()).await;
            message.file = Some(drawn.map_err(ClubError::internal)?.map_err(ClubError::internal)?);
        }
        Ok(message.into_payload())
    }
}
