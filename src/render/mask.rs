//! Shapes and letters as opacities, to be painted in any ink.

use image::{GrayImage, Luma};
use imageproc::map::map_pixels;

use super::rect::{Pixel, Rect};
use super::shapes::{PointF, Shapes};
use super::theme::OPAQUE;

pub(super) const COVERED: Luma<u8> = Luma([u8::MAX]);
const CLEAR: Luma<u8> = Luma([0]);

const SUPERSAMPLING: u32 = 4;

pub(super) struct Mask {
    /// Relative to the point that the mask is painted at.
    pub area: Rect,
    /// From 0 to `OPAQUE`.
    pub opacities: GrayImage,
}

impl Mask {
    /// `cover` runs from 0 to 255, and its top left corner lies at `corner`.
    pub fn new(cover: &GrayImage, corner: Pixel) -> Self {
        let opacity = |Luma([cover]): Luma<u8>| Luma([(f32::from(cover) / 255.0 * f32::from(OPAQUE)).round() as u8]);
        Self {
            area: Rect::sized(cover.width() as i32, cover.height() as i32).moved(corner),
            opacities: map_pixels(cover, opacity),
        }
    }

    /// Runs `draw` on a square that extends `reach` from its centre. `draw` is given the centre.
    fn drawn(reach: f32, draw: impl FnOnce(&mut Shapes<Luma<u8>>, PointF)) -> Self {
        let reach = reach.ceil();
        let mut shapes = Shapes::new(2 * reach as u32, 2 * reach as u32, SUPERSAMPLING, CLEAR);
        draw(&mut shapes, (reach, reach));
        Self::new(&shapes.finish(), (-reach as i32, -reach as i32))
    }

    pub fn disc(radius: f32) -> Self {
        Self::disc_at((0.0, 0.0), radius)
    }

    /// A disc whose centre is this far from the point that it is painted at.
    pub fn disc_at((right, down): PointF, radius: f32) -> Self {
        let reach = radius + right.abs().max(down.abs());
        Self::drawn(reach, |shapes, (x, y)| shapes.disc((x + right, y + down), radius, COVERED))
    }

    pub fn ring(radius: f32, width: f32) -> Self {
        Self::drawn(radius + width / 2.0, |shapes, center| {
            shapes.disc(center, radius + width / 2.0, COVERED);
            shapes.disc(center, radius - width / 2.0, CLEAR);
        })
    }

    /// An ✕ whose arms end this far across and down from its centre.
    pub fn cross(arm: f32, width: f32) -> Self {
        Self::drawn(arm + width / 2.0, |shapes, (x, y)| {
            shapes.line((x - arm, y - arm), (x + arm, y + arm), width, COVERED);
            shapes.line((x - arm, y + arm), (x + arm, y - arm), width, COVERED);
        })
    }

    /// A line with round ends, from the centre to an offset.
    pub fn line((right, down): Pixel, width: f32) -> Self {
        let area = Rect::at((0, 0)).joined(Rect::at((right, down))).grown(width.ceil() as i32);
        let in_area = |x: i32, y: i32| ((x - area.left) as f32, (y - area.top) as f32);
        let mut shapes = Shapes::new(area.columns().len() as u32, area.rows().len() as u32, SUPERSAMPLING, CLEAR);
        shapes.line(in_area(0, 0), in_area(right, down), width, COVERED);
        Self::new(&shapes.finish(), (area.left, area.top))
    }

    /// Multiplies each pixel's opacity by `share` of its position.
    pub fn faded(mut self, share: impl Fn(PointF) -> f32) -> Self {
        for (x, y, Luma([opacity])) in self.opacities.enumerate_pixels_mut() {
            let middle = ((self.area.left + x as i32) as f32 + 0.5, (self.area.top + y as i32) as f32 + 0.5);
            *opacity = (f32::from(*opacity) * share(middle).clamp(0.0, 1.0)).round() as u8;
        }
        self
    }
}
