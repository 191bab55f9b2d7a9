//! Pixel coordinates and rectangles.

use std::ops::Range;

pub(super) type Pixel = (i32, i32);

/// `right` and `bottom` are exclusive.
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
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        let right = self.right.min(other.right);
        let bottom = self.bottom.min(other.bottom);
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
