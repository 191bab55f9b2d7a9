//! A rating over a player's games, and the chances over a game's moves.

use image::{Luma, RgbImage};
use strum::VariantArray;

use super::encode::{EncodeError, encode_png};
use super::font::write_centered;
use super::rect::{Pixel, Rect};
use super::shapes::{PointF, Shapes};
use super::theme::{Ink, Theme};

const FRAME: Rect = Rect { left: 0, top: 0, right: 800, bottom: 400 };
const RATING_PLOT: Rect = Rect { left: 110, top: 36, right: 764, bottom: 364 };
const CHANCES_PLOT: Rect = Rect { left: 36, top: 24, right: 764, bottom: 340 };

/// `Chart::colored` takes two samples each way.
const SUPERSAMPLING: u32 = 2;

const LABEL_HEIGHT: f32 = 35.0;
/// Move numbers that are nearer than this would touch.
const LABEL_DISTANCE: f32 = 44.0;

/// The spacing of the horizontal grid lines is the smallest of these that gives at most `MAX_BANDS` bands.
const STEPS: [f64; 7] = [10.0, 25.0, 50.0, 100.0, 200.0, 500.0, 1000.0];
const MAX_BANDS: f64 = 4.0;

/// With more games than this, only the last gets a dot.
const MAX_DOTS: usize = 30;

struct Chart {
    theme: Theme,
    plot: Rect,
    /// Each sample is an ink's number, which takes a third of the time that a colour would.
    shapes: Shapes<Luma<u8>>,
    labels: Vec<(String, Pixel, Ink)>,
}

impl Chart {
    fn new(theme: Theme, plot: Rect, plot_ink: Ink) -> Self {
        let mut shapes = Shapes::new(FRAME.right as u32, FRAME.bottom as u32, SUPERSAMPLING, sample(Ink::Grid));
        shapes.fill(FRAME.grown(-2), sample(Ink::Board));
        shapes.fill(plot, sample(plot_ink));
        Self { theme, plot, shapes, labels: Vec::new() }
    }

    /// `across` and `up` run from 0 to 1, from the plot's bottom left.
    fn point(&self, across: f32, up: f32) -> PointF {
        let x = self.plot.left as f32 + across * self.plot.columns().len() as f32;
        (x, self.plot.bottom as f32 - up * self.plot.rows().len() as f32)
    }

    fn line(&mut self, from: PointF, to: PointF, width: f32, ink: Ink) {
        self.shapes.line(from, to, width, sample(ink));
    }

    fn dot(&mut self, at: PointF, radius: f32, ink: Ink) {
        self.shapes.disc(at, radius, sample(ink));
    }

    /// Gives each pixel the mean colour of its four samples.
    fn colored(&self) -> RgbImage {
        let colors = Vec::from_iter(Ink::VARIANTS.iter().map(|&ink| self.theme.pixel(ink).0));
        let mut image = RgbImage::new(FRAME.right as u32, FRAME.bottom as u32);
        let width = FRAME.columns().len();
        let sample_rows = self.shapes.samples().as_chunks::<2>().0.chunks(2 * width);
        for (pixels, rows) in image.as_chunks_mut::<3>().0.chunks_mut(width).zip(sample_rows) {
            for ((pixel, &[a, b]), &[c, d]) in pixels.iter_mut().zip(&rows[..width]).zip(&rows[width..]) {
                let mean = |channel: usize| {
                    let sum: u16 = [a, b, c, d].iter().map(|&ink| u16::from(colors[usize::from(ink)][channel])).sum();
                    ((sum + 2) / 4) as u8
                };
                *pixel = if [a, a, a] == [b, c, d] { colors[usize::from(a)] } else { std::array::from_fn(mean) };
            }
        }
        image
    }

    fn png(self) -> Result<Vec<u8>, EncodeError> {
        let mut image = self.colored();
        for (text, at, ink) in self.labels {
            write_centered(&mut image, &text, at, LABEL_HEIGHT, self.theme.pixel(ink));
        }
        encode_png(&image)
    }
}

fn sample(ink: Ink) -> Luma<u8> {
    Luma([ink as u8])
}

fn corners(Rect { left, top, right, bottom }: Rect) -> [PointF; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| (x as f32, y as f32))
}

/// A PNG of the ratings from left to right.
pub(crate) fn rating_chart(ratings: &[f64], theme: Theme) -> Result<Vec<u8>, EncodeError> {
    let most = ratings.iter().copied().fold(0.0, f64::max);
    let least = ratings.iter().copied().fold(most, f64::min);
    let step = STEPS.into_iter().find(|step| (most - least) / step <= MAX_BANDS).unwrap_or(STEPS[STEPS.len() - 1]);
    let bottom = (least / step).floor() * step;
    let bands = ((most - bottom) / step).ceil().max(1.0);
    let up = |rating: f64| ((rating - bottom) / (bands * step)) as f32;
    let across = |index: usize| index as f32 / ratings.len().saturating_sub(1).max(1) as f32;

    let mut chart = Chart::new(theme, RATING_PLOT, Ink::Highlight);
    for level in (0..=bands as u8).map(|band| bottom + f64::from(band) * step) {
        let left = chart.point(0.0, up(level));
        chart.line(left, chart.point(1.0, up(level)), 2.0, Ink::Grid);
        chart.labels.push((level.to_string(), (RATING_PLOT.left / 2, left.1 as i32), Ink::Label));
    }
    let points: Vec<PointF> =
        (0..).zip(ratings).map(|(index, &rating)| chart.point(across(index), up(rating))).collect();
    for pair in points.windows(2) {
        chart.line(pair[0], pair[1], 6.0, Ink::Window);
    }
    if points.len() <= MAX_DOTS {
        points.iter().for_each(|&point| chart.dot(point, 7.0, Ink::Window));
    }
    if let Some(&last) = points.last() {
        chart.dot(last, 10.0, Ink::Mark);
    }
    chart.png()
}

/// A PNG of Black's chance in percent after each move: black below that line, and white above it.
/// The `marked` moves get a dot and their number.
pub(crate) fn chances_chart(chances: &[u8], marked: &[usize], theme: Theme) -> Result<Vec<u8>, EncodeError> {
    let last = chances.len().saturating_sub(1).max(1);
    let across = |moves: usize| moves.min(last) as f32 / last as f32;
    let up = |moves: usize| f32::from(chances.get(moves).or(chances.last()).copied().unwrap_or(50)) / 100.0;

    let mut chart = Chart::new(theme, CHANCES_PLOT, Ink::White);
    let curve = (0..=last).map(|moves| chart.point(across(moves), up(moves)));
    let blacks_share: Vec<PointF> = curve.chain([chart.point(1.0, 0.0), chart.point(0.0, 0.0)]).collect();
    chart.shapes.polygon(blacks_share, sample(Ink::Black));
    chart.line(chart.point(0.0, 0.5), chart.point(1.0, 0.5), 2.0, Ink::Window);
    let outline = corners(CHANCES_PLOT);
    for side in 0..outline.len() {
        chart.line(outline[side], outline[(side + 1) % outline.len()], 2.0, Ink::Grid);
    }
    for &moves in marked {
        chart.line(chart.point(across(moves), 0.0), chart.point(across(moves), 1.0), 2.0, Ink::Mark);
        chart.dot(chart.point(across(moves), up(moves)), 11.0, Ink::Mark);
    }
    // The marked moves come first, and a number is left out where it would touch another.
    let regular = (0..=last).step_by(last.div_ceil(60) * 10).map(|moves| (moves, Ink::Label));
    for (moves, ink) in marked.iter().map(|&moves| (moves, Ink::Mark)).chain(regular) {
        let (x, _) = chart.point(across(moves), 0.0);
        if chart.labels.iter().all(|&(_, (taken, _), _)| (taken as f32 - x).abs() >= LABEL_DISTANCE) {
            chart.labels.push((moves.to_string(), (x as i32, CHANCES_PLOT.bottom + 32), ink));
        }
    }
    chart.png()
}
