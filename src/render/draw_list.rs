//! A picture as a list of drawing operations, which `Canvas` turns into pixels.

use super::mask::Mask;
use super::rect::{Pixel, Rect};
use super::theme::Ink;

#[derive(Clone, Copy)]
pub(super) struct DrawOp<'a> {
    /// The bounding box.
    pub area: Rect,
    /// None to fill the area.
    pub mask: Option<&'a Mask>,
    pub ink: Ink,
}

#[derive(Default)]
pub(super) struct DrawList<'a> {
    pub ops: Vec<DrawOp<'a>>,
}

impl<'a> DrawList<'a> {
    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.ops.push(DrawOp { area, mask: None, ink });
    }

    pub fn paint(&mut self, mask: &'a Mask, at: Pixel, ink: Ink) {
        self.ops.push(DrawOp { area: mask.area.moved(at), mask: Some(mask), ink });
    }

    /// A straight line, horizontal or vertical, between two pixels' corners.
    pub fn line(&mut self, from: Pixel, to: Pixel, half_width: i32, ink: Ink) {
        self.fill(Rect::at(from).joined(Rect::at(to)).grown(half_width), ink);
    }

    pub fn outline(&mut self, rect: Rect, half_width: i32, ink: Ink) {
        let Rect { left, top, right, bottom } = rect;
        for corner in [(left, top), (right, bottom)] {
            self.line(corner, (left, bottom), half_width, ink);
            self.line(corner, (right, top), half_width, ink);
        }
    }
}
