//! Pixels as palette indices.

use std::ops::Range;

use super::EncodeError;
use super::mask::Mask;
use super::theme::{Ink, Palette, Theme};

pub(super) type Pixel = (i32, i32);

/// The right and bottom edges lie just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    palette: &'static Palette,
}

impl Canvas {
    pub fn new(theme: Theme, area: Rect) -> Self {
        Self {
            area,
            pixels: vec![Ink::Board as u8; area.columns().len() * area.rows().len()],
            palette: theme.palette(),
        }
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let Some(part) = rect.overlap(self.area) else { return };
        for y in part.rows() {
            self.pixels[self.area.span(part, y)].fill(ink as u8);
        }
    }

    /// A straight line, level or upright, between two pixels' corners.
    pub fn rule(&mut self, from: Pixel, to: Pixel, half_width: i32, ink: Ink) {
        self.fill(Rect::at(from).joined(Rect::at(to)).grown(half_width), ink);
    }

    pub fn outline(&mut self, rect: Rect, half_width: i32, ink: Ink) {
        let Rect { left, top, right, bottom } = rect;
        for corner in [(left, top), (right, bottom)] {
            self.rule(corner, (left, bottom), half_width, ink);
            self.rule(corner, (right, top), half_width, ink);
        }
    }

    pub fn paint(&mut self, mask: &Mask, at: Pixel, ink: Ink) {
        let placed = mask.area.moved(at);
        let Some(part) = placed.overlap(self.area) else { return };
        let blend = self.palette.blend(ink);
        for y in part.rows() {
            let pixels = &mut self.pixels[self.area.span(part, y)];
            for (pixel, &opacity) in pixels.iter_mut().zip(&mask.opacities[placed.span(part, y)]) {
                *pixel = blend[usize::from(opacity)][usize::from(*pixel)];
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, EncodeError> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, self.area.columns().len() as u32, self.area.rows().len() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.colors.as_flattened());
        // Filters only scramble palette indices.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        let mut writer = encoder.write_header().map_err(EncodeError::new)?;
        writer.write_image_data(&self.pixels).and_then(|()| writer.finish()).map_err(EncodeError::new)?;
        Ok(bytes)
    }
}
