//! Draws a position as a PNG, and a game as a GIF.
//!
//! ```
//! use gomoku::notation::{Hints, read};
//! use gomoku::render::{Scene, Theme};
//!
//! let position = read(b"h8 i9 j8", Hints::default())?;
//! let png = Scene::new(&position).theme(Theme::Night).numbered().png()?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod bracket;
mod canvas;
mod chart;
mod crosstable;
mod deflate;
mod draw_list;
mod encode;
mod font;
mod mask;
mod notes;
mod rect;
mod replay;
mod scene;
mod shapes;
mod stone;
mod theme;
mod tile;
mod tile_cache;

use std::sync::OnceLock;

use crate::game::{Move, Point, Position, Rule, Size};
use board::Overlays;
use canvas::Canvas;
use tile_cache::TileCache;

pub use encode::EncodeError;
pub use scene::Scene;
pub use theme::Theme;

pub(crate) use bracket::{BracketSide, BracketStage, bracket};
pub(crate) use chart::{chances_chart, rating_chart};
pub(crate) use crosstable::{CrosstableCell, CrosstableRow, crosstable};
pub(crate) use font::text_width;
pub(crate) use notes::Note;
pub(crate) use tile::{Tile, TileKind};

/// If the joined tiles take more bytes than this, the picture is compressed whole, which is slower but smaller.
const MAX_TILED_BYTES: usize = 56_000;

impl Scene<'_> {
    /// A still picture.
    pub fn png(self) -> Result<Vec<u8>, EncodeError> {
        let list = board::draw_list(self, Overlays::ALL);
        let grid = board::tile_grid(self);
        let pixels = tile_cache_for(self.theme)?.compress(&list, grid);
        if pixels.len() > MAX_TILED_BYTES {
            return Canvas::of(&list, self.theme, grid.frame).png();
        }
        encode::encode_indexed_png(self.theme, grid.frame, |writer| writer.write_chunk(png::chunk::IDAT, &pixels))
    }

    /// The whole game, move by move. It opens on the last position, for viewers that do not animate.
    pub fn gif(self) -> Result<Vec<u8>, EncodeError> {
        replay::encode(self).map_err(EncodeError::new)
    }
}

/// Built on first use. Its Huffman code is fitted to a sample with stones inside and outside the pad's window.
fn tile_cache_for(theme: Theme) -> Result<&'static TileCache, EncodeError> {
    static CACHES: [OnceLock<TileCache>; Theme::ALL.len()] = [const { OnceLock::new() }; Theme::ALL.len()];
    if let Some(cache) = CACHES[theme as usize].get() {
        return Ok(cache);
    }
    let mut sample = Position::new(Rule::Freestyle, Size::STANDARD).map_err(EncodeError::new)?;
    for at in 0..45 {
        sample.play(Move::Place(Point::new(at % 15, (at + at / 15 * 4) % 15))).map_err(EncodeError::new)?;
    }
    let scene = Scene::new(&sample).theme(theme).window(Point::new(5, 5), Point::new(9, 9));
    let make = || TileCache::new(theme, &board::draw_list(scene, Overlays::ALL), board::tile_grid(scene));
    Ok(CACHES[theme as usize].get_or_init(make))
}

#[cfg(test)]
mod tests;
