//! Pixels as palette indices.

use std::ops::Range;

use super::EncodeError;
use super::sketch::{Sketch, Stroke};
use super::theme::{Ink, Theme};

pub(super) type Pixel = (i32, i32);

/// The right and bottom edges lie just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn sized(width: i32, height: i32) -> Self {
        Self { left: 0, top: 0, right: width, bottom: height }
    }

    pub fn at((x, y): Pixel) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn moved(self, (x, y): Pixel) -> Self {
        Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y }
    }

    pub fn joined(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    pub fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    /// Where a row of `part` lies in a buffer that holds this whole rectangle.
    pub fn span(self, part: Self, y: i32) -> Range<usize> {
        let start = (y - self.top) as usize * self.columns().len() + (part.left - self.left) as usize;
        start..start + part.columns().len()
    }
}

/// A picture, or a part of one: whatever is drawn outside `area` is left out.
pub(super) struct Canvas {
    pub area: Rect,
    pub pixels: Vec<u8>,
    theme: Theme,
}

impl Canvas {
    pub fn of(sketch: &Sketch, theme: Theme, area: Rect) -> Self {
        let pixels = vec![Ink::Board as u8; area.columns().len() * area.rows().len()];
        let mut canvas = Self { area, pixels, theme };
        sketch.strokes.iter().for_each(|&stroke| canvas.draw(stroke));
        canvas
    }

    fn draw(&mut self, Stroke { area, mask, ink }: Stroke) {
        let Some(part) = area.overlap(self.area) else { return };
        let blend = self.theme.palette().blend(ink);
        for y in part.rows() {
            let pixels = &mut self.pixels[self.area.span(part, y)];
            let Some(mask) = mask else {
                pixels.fill(ink as u8);
                continue;
            };
            for (pixel, &opacity) in pixels.iter_mut().zip(&mask.opacities[area.span(part, y)]) {
                *pixel = blend[usize::from(opacity)][usize::from(*pixel)];
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, EncodeError> {
        png(self.theme, self.area, |writer| writer.write_image_data(&self.pixels))
    }
}

/// A PNG in the theme's palette, whose pixels `write` supplies.
pub(super) fn png(
    theme: Theme,
    area: Rect,
    write: impl FnOnce(&mut png::Writer<&mut Vec<u8>>) -> Result<(), png::EncodingError>,
) -> Result<Vec<u8>, EncodeError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, area.columns().len() as u32, area.rows().len() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(theme.palette().colors.as_flattened());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let mut writer = encoder.write_header().map_err(EncodeError::new)?;
    write(&mut writer).and_then(|()| writer.finish()).map_err(EncodeError::new)?;
    Ok(bytes)
}
