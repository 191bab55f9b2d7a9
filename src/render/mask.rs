//! Smooth shapes, as opacities around a centre.

use super::canvas::Rect;
use super::theme::OPAQUE;

pub(super) struct Mask {
    /// Relative to the point that the mask is painted at.
    pub area: Rect,
    pub opacities: Vec<u8>,
}

impl Mask {
    /// `cover` gives 0 to 1 for the middle of each pixel.
    pub fn new(area: Rect, cover: impl Fn(f32, f32) -> f32) -> Self {
        let pixels = area.rows().flat_map(|y| area.columns().map(move |x| (x as f32 + 0.5, y as f32 + 0.5)));
        Self { area, opacities: pixels.map(|(x, y)| opacity(cover(x, y))).collect() }
    }

    /// A shape within `reach` of its centre.
    pub fn around(reach: f32, cover: impl Fn(f32, f32) -> f32) -> Self {
        Self::new(Rect::at((0, 0)).grown(reach.ceil() as i32), cover)
    }

    pub fn disc(radius: f32) -> Self {
        Self::around(radius + 0.5, |x, y| inside(x.hypot(y) - radius))
    }

    pub fn ring(radius: f32, width: f32) -> Self {
        Self::around(radius + width / 2.0, |x, y| inside((x.hypot(y) - radius).abs() - width / 2.0))
    }

    /// A line with round ends, from the centre to an offset.
    pub fn stroke((dx, dy): (i32, i32), width: f32) -> Self {
        let area = Rect::at((0, 0)).joined(Rect::at((dx, dy))).grown(width.ceil() as i32);
        let (dx, dy) = (dx as f32, dy as f32);
        Self::new(area, |x, y| {
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
            inside((x - along * dx).hypot(y - along * dy) - width / 2.0)
        })
    }
}

pub(super) fn opacity(cover: f32) -> u8 {
    (cover.clamp(0.0, 1.0) * f32::from(OPAQUE)).round() as u8
}

/// How much of a pixel a shape covers, by the pixel's distance outside its edge.
pub(super) fn inside(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}
