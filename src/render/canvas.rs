//! Pixels as palette indices.

use super::draw_list::{Sketch, Stroke};
use super::encode::{EncodeError, encode_indexed_png};
use super::rect::Rect;
use super::theme::{Ink, Theme};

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
            for (pixel, &opacity) in pixels.iter_mut().zip(&mask.opacities.as_raw()[area.span(part, y)]) {
                *pixel = blend[usize::from(opacity)][usize::from(*pixel)];
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, EncodeError> {
        encode_indexed_png(self.theme, self.area, |writer| writer.write_image_data(&self.pixels))
    }
}
