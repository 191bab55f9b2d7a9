//! A rating over a player's games, and the chances over a game's moves.

use std::sync::LazyLock;

use super::canvas::{Canvas, Pixel, Rect};
use super::font::Lettering;
use super::mask::Mask;
use super::sketch::Sketch;
use super::theme::Ink;
use super::{EncodeError, Theme};

const FRAME: Rect = Rect { left: 0, top: 0, right: 800, bottom: 400 };
const PLOT: Rect = Rect { left: 110, top: 36, right: 764, bottom: 364 };

/// The finest of these that needs no more than `MAX_BANDS` is the distance between level lines.
const STEPS: [f64; 7] = [10.0, 25.0, 50.0, 100.0, 200.0, 500.0, 1000.0];
const MAX_BANDS: f64 = 4.0;

/// With more games than this, only the last gets a dot.
const MAX_DOTS: usize = 30;

static LETTERING: LazyLock<Lettering> = LazyLock::new(|| Lettering::new(35.0));

/// A PNG of the ratings from left to right.
pub(crate) fn rating_chart(ratings: &[f64], theme: Theme) -> Result<Vec<u8>, EncodeError> {
    let (least, most) = (ratings.iter().copied().fold(f64::MAX, f64::min), ratings.iter().copied().fold(0.0, f64::max));
    let step = STEPS.into_iter().find(|step| (most - least) / step <= MAX_BANDS).unwrap_or(STEPS[STEPS.len() - 1]);
    let bottom = (least.min(most) / step).floor() * step;
    let bands = ((most - bottom) / step).ceil().max(1.0);
    let height_of = |rating: f64| PLOT.bottom - ((rating - bottom) / (bands * step) * PLOT.rows().len() as f64) as i32;

    let mut sketch = Sketch::default();
    sketch.outline(FRAME, 2, Ink::Grid);
    sketch.fill(PLOT, Ink::Lit);
    for level in (0..=bands as u8).map(|band| bottom + f64::from(band) * step) {
        let y = height_of(level);
        sketch.rule((PLOT.left, y), (PLOT.right, y), 1, Ink::Grid);
        LETTERING.write(&mut sketch, &level.to_string(), (PLOT.left / 2, y), Ink::Label);
    }
    let across = |index: usize| PLOT.left + (index * PLOT.columns().len() / (ratings.len() - 1).max(1)) as i32;
    let points: Vec<Pixel> =
        ratings.iter().enumerate().map(|(index, &rating)| (across(index), height_of(rating))).collect();
    let link = |pair: &[Pixel]| Mask::stroke((pair[1].0 - pair[0].0, pair[1].1 - pair[0].1), 6.0);
    let (links, dot, last_dot) = (points.windows(2).map(link).collect::<Vec<_>>(), Mask::disc(7.0), Mask::disc(10.0));
    for (link, &from) in links.iter().zip(&points) {
        sketch.paint(link, from, Ink::Window);
    }
    for &point in points.iter().filter(|_| points.len() <= MAX_DOTS) {
        sketch.paint(&dot, point, Ink::Window);
    }
    if let Some(&last) = points.last() {
        sketch.paint(&last_dot, last, Ink::Mark);
    }
    Canvas::of(&sketch, theme, FRAME).png()
}

/// A PNG of Black's chance in percent after each move: black below that line, and white above it.
/// The `marked` moves get a dot and their number.
pub(crate) fn chances_chart(chances: &[u8], marked: &[usize], theme: Theme) -> Result<Vec<u8>, EncodeError> {
    let (plot, last) = (Rect { left: 36, top: 24, right: 764, bottom: 340 }, chances.len().saturating_sub(1).max(1));
    let height_at = |moves: f64| {
        let chance = |index: usize| f64::from(chances.get(index).or(chances.last()).copied().unwrap_or(50));
        let between = chance(moves as usize) * (1.0 - moves.fract()) + chance(moves as usize + 1) * moves.fract();
        plot.bottom - (between * plot.rows().len() as f64 / 100.0) as i32
    };
    let (mut sketch, dot, middle) = (Sketch::default(), Mask::disc(11.0), (plot.top + plot.bottom) / 2);
    sketch.outline(FRAME, 2, Ink::Grid);
    sketch.fill(plot, Ink::White);
    for x in plot.columns() {
        let top = height_at(f64::from(x - plot.left) * last as f64 / plot.columns().len() as f64);
        sketch.fill(Rect { left: x, top, right: x + 1, bottom: plot.bottom }, Ink::Black);
    }
    sketch.rule((plot.left, middle), (plot.right, middle), 1, Ink::Window);
    sketch.outline(plot, 1, Ink::Grid);
    let (across, mut taken) =
        (|moves: usize| plot.left + (moves.min(last) * plot.columns().len() / last) as i32, Vec::new());
    for &moves in marked {
        sketch.rule((across(moves), plot.top), (across(moves), plot.bottom), 1, Ink::Mark);
        sketch.paint(&dot, (across(moves), height_at(moves as f64)), Ink::Mark);
    }
    // The marked moves come first, and a number is left out where it would touch another.
    let step = last.div_ceil(60) * 10;
    for (moves, ink) in
        marked.iter().map(|&moves| (moves, Ink::Mark)).chain((0..=last).step_by(step).map(|moves| (moves, Ink::Label)))
    {
        if taken.iter().all(|&x: &i32| (x - across(moves)).abs() >= 44) {
            LETTERING.write(&mut sketch, &moves.to_string(), (across(moves), plot.bottom + 32), ink);
            taken.push(across(moves));
        }
    }
    Canvas::of(&sketch, theme, FRAME).png()
}
