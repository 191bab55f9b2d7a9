//! A scene becomes a PNG, and a game a GIF.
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
mod canvas;
mod chart;
mod deflate;
mod font;
mod mask;
mod mosaic;
mod notes;
mod rect;
mod replay;
mod shapes;
mod sketch;
mod stone;
mod theme;
mod tile;

use std::sync::OnceLock;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::game::{Move, Point, Position, Rule, Size};
use board::Emphasis;
use canvas::Canvas;
use mosaic::Mosaic;

pub use theme::Theme;

pub(crate) use chart::{chances_chart, rating_chart};
pub(crate) use font::text_width;
pub(crate) use notes::Note;
pub(crate) use tile::{Tile, TileKind};

/// A board so crowded that its tiles take more bytes than this is compressed whole: slowly, but smaller.
const LARGEST_MOSAIC: usize = 56_000;

/// The encoder refused a picture.
#[derive(Debug, thiserror::Error)]
#[error("cannot encode the picture: {0}")]
pub struct EncodeError(String);

impl EncodeError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// For pictures that are not boards, and so have neither a palette nor tiles.
fn encode_png(image: &image::RgbImage) -> Result<Vec<u8>, EncodeError> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    image.write_with_encoder(encoder).map_err(EncodeError::new)?;
    Ok(bytes)
}

/// A position, and what is marked on it.
///
/// The last move, the winning line and renju's forbidden points are always shown.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Scene<'a> {
    position: &'a Position,
    theme: Theme,
    /// The bottom left and top right of the part that is outlined.
    window: Option<(Point, Point)>,
    ghost: Option<Point>,
    numbered: bool,
    notes: &'a [Note],
}

impl<'a> Scene<'a> {
    /// The position in the default theme.
    pub fn new(position: &'a Position) -> Self {
        Self { position, theme: Theme::default(), window: None, ghost: None, numbered: false, notes: &[] }
    }

    /// In other colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// With each move's number on its stone.
    pub fn numbered(self) -> Self {
        Self { numbered: true, ..self }
    }

    /// With the points between two corners outlined, and with clear space at the right: a phone shows
    /// a picture at its full width, and a square one would push the text above it out of sight.
    #[doc(hidden)]
    pub fn window(self, bottom_left: Point, top_right: Point) -> Self {
        Self { window: Some((bottom_left, top_right)), ..self }
    }

    /// With a faint stone where the mover means to play.
    pub(crate) fn ghost(self, point: Point) -> Self {
        Self { ghost: Some(point), ..self }
    }

    pub(crate) fn notes(self, notes: &'a [Note]) -> Self {
        Self { notes, ..self }
    }

    /// A still picture.
    pub fn png(self) -> Result<Vec<u8>, EncodeError> {
        let sketch = board::sketch(self, Emphasis::STILL);
        let cuts = board::cuts(self);
        let pixels = mosaic_of(self.theme)?.compress(&sketch, cuts);
        if pixels.len() > LARGEST_MOSAIC {
            return Canvas::of(&sketch, self.theme, cuts.frame).png();
        }
        canvas::png(self.theme, cuts.frame, |writer| writer.write_chunk(png::chunk::IDAT, &pixels))
    }

    /// The whole game, move by move. It opens on the last position, for viewers that do not animate.
    pub fn gif(self) -> Result<Vec<u8>, EncodeError> {
        replay::encode(self).map_err(EncodeError::new)
    }
}

/// Made on first use, to suit a board with stones inside the pad's window and outside it.
fn mosaic_of(theme: Theme) -> Result<&'static Mosaic, EncodeError> {
    static MOSAICS: [OnceLock<Mosaic>; Theme::ALL.len()] = [const { OnceLock::new() }; Theme::ALL.len()];
    if let Some(mosaic) = MOSAICS[theme as usize].get() {
        return Ok(mosaic);
    }
    let mut sample = Position::new(Rule::Freestyle, Size::STANDARD).map_err(EncodeError::new)?;
    for at in 0..45 {
        sample.play(Move::Place(Point::new(at % 15, (at + at / 15 * 4) % 15))).map_err(EncodeError::new)?;
    }
    let scene = Scene::new(&sample).theme(theme).window(Point::new(5, 5), Point::new(9, 9));
    let make = || Mosaic::new(theme, &board::sketch(scene, Emphasis::STILL), board::cuts(scene));
    Ok(MOSAICS[theme as usize].get_or_init(make))
}

#[cfg(test)]
mod tests;
