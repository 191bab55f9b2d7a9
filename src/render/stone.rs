//! A stone and the marks that go on a point, at any size.

use super::draw_list::DrawList;
use super::mask::Mask;
use super::rect::Pixel;
use super::shapes::PointF;
use super::theme::{Ink, Theme};
use crate::game::Color;

pub(super) struct StoneMasks {
    rim: Mask,
    face: Mask,
    high_contrast_face: Mask,
    shine: Mask,
    shade: Mask,
    pub ghost: Mask,
    pub last_move: Mask,
    pub cross: Mask,
}

impl StoneMasks {
    pub fn new(radius: f32) -> Self {
        let face = || Mask::disc(0.945 * radius);
        // In radii from the highlight, which is at the upper left.
        let from_light = |(x, y): PointF| (x / radius + 0.31).hypot(y / radius + 0.36);
        Self {
            rim: Mask::disc(radius),
            face: face(),
            high_contrast_face: Mask::disc(0.82 * radius),
            shine: face().faded(|point| (1.0 - from_light(point) / 0.95).max(0.0).powf(1.5)),
            shade: face().faded(|point| 0.2 * from_light(point).powi(3)),
            ghost: Mask::disc(radius).faded(|_| 0.6),
            last_move: Mask::disc(0.4 * radius),
            cross: Mask::cross(0.45 * radius, 0.31 * radius),
        }
    }

    pub fn draw<'a>(&'a self, list: &mut DrawList<'a>, theme: Theme, at: Pixel, color: Color) {
        let (rim_ink, light, light_ink) = match color {
            Color::Black => (Ink::BlackRim, &self.shine, Ink::Shine),
            Color::White => (Ink::WhiteRim, &self.shade, Ink::WhiteRim),
        };
        list.paint(&self.rim, at, rim_ink);
        if theme.is_high_contrast() {
            list.paint(&self.high_contrast_face, at, face_ink(color));
        } else {
            list.paint(&self.face, at, face_ink(color));
            list.paint(light, at, light_ink);
        }
    }
}

pub(super) fn face_ink(color: Color) -> Ink {
    if color == Color::Black { Ink::Black } else { Ink::White }
}
