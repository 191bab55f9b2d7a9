//! Shapes with smooth edges. imageproc draws hard ones, so they are drawn large and scaled down.

use image::{Pixel, imageops};
use imageproc::definitions::Image;
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;

use super::rect::Rect;

/// A place in a picture, in pixels from its top left corner.
pub(super) type PointF = (f32, f32);

/// A picture that is being drawn. All lengths are in pixels of the finished picture.
pub(super) struct Shapes<P: Pixel> {
    samples: Image<P>,
    /// How many samples each pixel has, across and down.
    scale: u32,
}

impl<P: Pixel<Subpixel = u8> + 'static> Shapes<P> {
    pub fn new(width: u32, height: u32, scale: u32, background: P) -> Self {
        Self { samples: Image::from_pixel(width * scale, height * scale, background), scale }
    }

    pub fn disc(&mut self, center: PointF, radius: f32, color: P) {
        // The centre's own sample adds half a sample to the radius.
        let radius = (radius * self.scale as f32 - 0.5) as i32;
        let Point { x, y } = self.sample_at(center);
        draw_filled_circle_mut(&mut self.samples, (x, y), radius, color);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = PointF>, color: P) {
        let mut corners: Vec<_> = corners.into_iter().map(|corner| self.sample_at(corner)).collect();
        // imageproc panics on a polygon that ends where it starts.
        while corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() > 2 {
            draw_polygon_mut(&mut self.samples, &corners, color);
        }
    }

    /// A line with round ends.
    pub fn line(&mut self, from: PointF, to: PointF, width: f32, color: P) {
        let (sine, cosine) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
        let beside = |(x, y): PointF, side: f32| (x - side * sine * width / 2.0, y + side * cosine * width / 2.0);
        self.polygon([beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)], color);
        self.disc(from, width / 2.0, color);
        self.disc(to, width / 2.0, color);
    }

    /// Row by row, which is many times faster than a polygon.
    pub fn fill(&mut self, Rect { left, top, right, bottom }: Rect, color: P) {
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|edge| edge.max(0) as usize * self.scale as usize);
        for row in self.samples.rows_mut().take(bottom).skip(top) {
            row.take(right).skip(left).for_each(|sample| *sample = color);
        }
    }

    /// The large picture itself.
    pub fn samples(&self) -> &Image<P> {
        &self.samples
    }

    pub fn finish(self) -> Image<P> {
        imageops::thumbnail(&self.samples, self.samples.width() / self.scale, self.samples.height() / self.scale)
    }

    fn sample_at(&self, (x, y): PointF) -> Point<i32> {
        Point::new((x * self.scale as f32).round() as i32, (y * self.scale as f32).round() as i32)
    }
}
