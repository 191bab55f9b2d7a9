//! The pad's tiles, as the app's own emojis.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::{RwLock, RwLockReadGuard};
use tokio::sync::Notify;

use super::Bot;
use super::renderer::Renderer;
use crate::discord::api::payload::Emoji;
use crate::discord::api::{Failure, Rest, rest};
use crate::discord::views::Layout;
use crate::render::Tile;

/// Discord publishes no rate limit for uploads, so they go slowly.
const BETWEEN_UPLOADS: Duration = Duration::from_millis(100);

const LONGEST_WAIT_AT_START: Duration = Duration::from_secs(2);

/// After a failure. It doubles with each further one.
const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct TileEmojis {
    uploaded: RwLock<HashMap<Tile, Emoji>>,
    needs_check: Notify,
}

impl TileEmojis {
    pub fn uploaded(&self) -> RwLockReadGuard<'_, HashMap<Tile, Emoji>> {
        self.uploaded.read()
    }

    /// Has Discord's list read again, since someone may have deleted a tile.
    pub fn check_again(&self) {
        self.needs_check.notify_one();
    }

    /// Reads which tiles Discord has, and uploads those of `wanted` that it lacks.
    pub async fn upload(
        &self,
        wanted: impl Iterator<Item = Tile>,
        rest: &Rest,
        renderer: &Renderer,
    ) -> rest::Result<()> {
        let listed: Vec<Emoji> = read(rest.emojis().await?.get_mut("items").map(std::mem::take).unwrap_or_default())?;
        let find = |tile: Tile| Some((tile, listed.iter().find(|emoji| emoji.name == tile.name())?.clone()));
        *self.uploaded.write() = Tile::all().filter_map(find).collect();
        for tile in wanted.filter(|&tile| find(tile).is_none()).collect::<Vec<_>>() {
            let png = renderer.draw_tile(tile).await.map_err(|error| Failure::Temporary(error.to_string()))?;
            let emoji = read(rest.upload_emoji(&tile.name(), &png).await?)?;
            self.uploaded.write().insert(tile, emoji);
            tokio::time::sleep(BETWEEN_UPLOADS).await;
        }
        Ok(())
    }
}

fn read<T: serde::de::DeserializeOwned>(answer: serde_json::Value) -> rest::Result<T> {
    serde_json::from_value(answer).map_err(|error| Failure::Temporary(format!("an unexpected answer: {error}")))
}

impl Bot {
    /// Learns which tiles Discord has, so that the boards written at a start do not lose them. It waits only briefly.
    pub async fn read_tiles(&self) {
        if self.options.layout == Layout::Tiles {
            let read = self.tiles.upload(std::iter::empty(), &self.rest, &self.renderer);
            tokio::time::timeout(LONGEST_WAIT_AT_START, read).await.ok();
        }
    }

    /// Uploads the tiles that are missing, now and whenever Discord has refused them.
    pub async fn keep_tiles_uploaded(&self) {
        if self.options.layout != Layout::Tiles {
            return;
        }
        let mut pause = FIRST_PAUSE;
        let mut known = HashMap::new();
        loop {
            match self.tiles.upload(Tile::all(), &self.rest, &self.renderer).await {
                Ok(()) => {
                    let uploaded = self.tiles.uploaded().clone();
                    if uploaded != known {
                        tracing::info!("the pad's {} tiles are up", uploaded.len());
                        self.fallbacks.try_tiles_again();
                    }
                    known = uploaded;
                    pause = FIRST_PAUSE;
                    self.tiles.needs_check.notified().await;
                }
                Err(Failure::RateLimited(wait)) => tokio::time::sleep(wait).await,
                Err(failure) => {
                    tracing::warn!("cannot upload the pad's tiles, so keys show names for now: {failure}");
                    tokio::time::sleep(pause).await;
                    pause = (pause * 2).min(LONGEST_PAUSE);
                }
            }
        }
    }
}
