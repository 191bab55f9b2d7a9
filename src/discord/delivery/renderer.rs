//! Draws pictures on a bounded number of threads, clear of the gateway and of searches.

use std::time::Instant;

use crate::club::{ClubError, Result, Workers};
use crate::discord::api::Payload;
use crate::discord::views::{Message, Picture};
use crate::monitor::METRICS;
use crate::render::Tile;

pub struct Renderer {
    boards: Workers,
    /// Apart, so that no move waits behind a replay or a chart.
    others: Workers,
}

impl Renderer {
    pub fn new(threads: usize) -> Self {
        Self { boards: Workers::new(threads), others: Workers::new(threads.div_ceil(2)) }
    }

    /// Draws the message's pictures, and gives the body to send.
    pub async fn finish(&self, message: &Message) -> Result<Payload> {
        let mut files = Vec::new();
        for picture in message.pictures().map(|(picture, _)| picture.clone()).collect::<Vec<_>>() {
            let is_slow = matches!(
                picture,
                Picture::Replay(..) | Picture::Ratings(..) | Picture::Chances(..) | Picture::Crosstable(..)
            );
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
