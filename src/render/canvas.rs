//! Pixels as palette indices.

use super::draw_list::{DrawList, DrawOp};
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
    pub fn of(list: &DrawList, theme: Theme, area: Rect) -> Self {
        let pixels = vec![Ink::Board as u8; area.columns().len() * area.rows().len()];
        let mut canvas = Self { area, pixels, theme };
        list.ops.iter().for_each(|&op| canvas.draw(op));
        canvas
    }

    fn draw(&mut self, DrawOp { area, mask, ink }: DrawOp) {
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
