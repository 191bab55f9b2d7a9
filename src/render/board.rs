//! The picture of a board.

use std::sync::LazyLock;

use super::Scene;
use super::canvas::{Canvas, Pixel, Rect};
use super::font::Lettering;
use super::mask::{Mask, inside};
use super::theme::{Ink, Theme};
use crate::game::{Color, Point, Size};

const CELL: i32 = 48;
const STONE: f32 = 22.5;

/// From the picture's edge to the outermost line, and to the middle of the coordinates.
const MARGIN: i32 = 68;
const LABEL_MARGIN: i32 = 23;

/// The marks that a replay turns off: some to flash, some because they change all over the picture.
#[derive(Clone, Copy)]
pub(super) struct Emphasis {
    pub winning_line: bool,
    pub hints: bool,
}

impl Emphasis {
    pub const STILL: Self = Self { winning_line: true, hints: true };
}

struct Stencils {
    labels: Lettering,
    numbers: Lettering,
    long_numbers: Lettering,
    star: Mask,
    shadow: Mask,
    stone: Mask,
    face: Mask,
    stark_face: Mask,
    shine: Mask,
    shade: Mask,
    ghost: Mask,
    dot: Mask,
    ring: Mask,
    cross: Mask,
}

static STENCILS: LazyLock<Stencils> = LazyLock::new(|| {
    let on_face = |x: f32, y: f32| inside(x.hypot(y) - (STONE - 1.2));
    // The light comes from the upper left.
    let from_light = |x: f32, y: f32| (x + 7.0).hypot(y + 8.0) / STONE;
    Stencils {
        labels: Lettering::new(35.0),
        numbers: Lettering::new(31.0),
        long_numbers: Lettering::new(24.0),
        star: Mask::disc(6.0),
        shadow: Mask::around(STONE + 4.0, |x, y| 0.25 * inside(((x - 1.0).hypot(y - 2.0) - STONE) / 3.0)),
        stone: Mask::disc(STONE),
        face: Mask::around(STONE, on_face),
        stark_face: Mask::disc(STONE - 4.0),
        shine: Mask::around(STONE, |x, y| (1.0 - from_light(x, y) / 0.95).max(0.0).powf(1.5) * on_face(x, y)),
        shade: Mask::around(STONE, |x, y| 0.2 * from_light(x, y).powi(3) * on_face(x, y)),
        ghost: Mask::around(STONE, |x, y| 0.6 * inside(x.hypot(y) - STONE)),
        dot: Mask::disc(9.0),
        ring: Mask::ring(STONE - 1.0, 5.0),
        cross: Mask::around(16.0, |x, y| {
            let (along, across) = ((x.abs() + y.abs()) / 2.0, (x.abs() - y.abs()).abs() / 2.0);
            inside((along - 10.0).max(0.0).hypot(across) * std::f32::consts::SQRT_2 - 3.5)
        }),
    }
});

pub(super) fn frame(size: Size) -> Rect {
    let side = |points: u8| (i32::from(points) - 1) * CELL + 2 * MARGIN;
    Rect::sized(side(size.width()), side(size.height()))
}

fn center(size: Size, point: Point) -> Pixel {
    let from_top = i32::from(size.height()) - 1 - i32::from(point.row());
    (MARGIN + i32::from(point.column()) * CELL, MARGIN + from_top * CELL)
}

/// All that a stone and its marks can touch.
pub(super) fn footprint(size: Size, point: Point) -> Rect {
    Rect::at(center(size, point)).grown(CELL / 2 + 5)
}

pub(super) fn draw(canvas: &mut Canvas, scene: Scene, emphasis: Emphasis) {
    let (position, size) = (scene.position, scene.position.size());
    let window = scene.window.map(|(a, b)| Rect::at(center(size, a)).joined(Rect::at(center(size, b))).grown(CELL / 2));
    if let Some(window) = window {
        canvas.fill(window, Ink::Lit);
    }
    draw_grid(canvas, size);
    draw_labels(canvas, size, scene.ghost.or(position.last_point()).filter(|_| emphasis.hints));
    if let Some(window) = window {
        canvas.outline(window.grown(1), 2, Ink::Window);
    }
    draw_stones(canvas, scene);
    if emphasis.hints && position.outcome().is_none() {
        for point in position.forbidden_points() {
            canvas.paint(&STENCILS.cross, center(size, point), Ink::Mark);
        }
    }
    if emphasis.winning_line {
        draw_winning_line(canvas, scene);
    }
    draw_move_marks(canvas, scene);
}

fn draw_grid(canvas: &mut Canvas, size: Size) {
    let grid = frame(size).grown(-MARGIN);
    for x in grid.columns().step_by(CELL as usize) {
        canvas.rule((x, grid.top), (x, grid.bottom), 1, Ink::Grid);
    }
    for y in grid.rows().step_by(CELL as usize) {
        canvas.rule((grid.left, y), (grid.right, y), 1, Ink::Grid);
    }
    canvas.outline(grid, 2, Ink::Grid);
    canvas.outline(frame(size), 2, Ink::Grid);
    for point in star_points(size) {
        canvas.paint(&STENCILS.star, center(size, point), Ink::Grid);
    }
}

/// One near each corner, and the centre if the board has one.
fn star_points(size: Size) -> Vec<Point> {
    let inset = if size.width().min(size.height()) < 13 { 2 } else { 3 };
    let corners = [inset, size.width() - 1 - inset]
        .into_iter()
        .flat_map(|column| [inset, size.height() - 1 - inset].map(|row| Point::new(column, row)));
    corners.chain((size.width() % 2 == 1 && size.height() % 2 == 1).then(|| size.center())).collect()
}

fn draw_labels(canvas: &mut Canvas, size: Size, marked: Option<Point>) {
    let edges = frame(size).grown(-LABEL_MARGIN);
    let ink = |is_marked| if is_marked { Ink::Mark } else { Ink::Label };
    for (column, letter) in (0..size.width()).zip('A'..) {
        let (x, _) = center(size, Point::new(column, 0));
        for y in [edges.top, edges.bottom] {
            let ink = ink(marked.map(Point::column) == Some(column));
            STENCILS.labels.write(canvas, &letter.to_string(), (x, y), ink);
        }
    }
    for row in 0..size.height() {
        let (_, y) = center(size, Point::new(0, row));
        for x in [edges.left, edges.right] {
            STENCILS.labels.write(canvas, &(row + 1).to_string(), (x, y), ink(marked.map(Point::row) == Some(row)));
        }
    }
}

fn draw_stones(canvas: &mut Canvas, scene: Scene) {
    let (board, size) = (scene.position.board(), scene.position.size());
    if !scene.theme.is_stark() {
        for (point, _) in board.stones() {
            canvas.paint(&STENCILS.shadow, center(size, point), Ink::Black);
        }
    }
    for (point, color) in board.stones() {
        draw_stone(canvas, scene.theme, center(size, point), color);
    }
    if let Some(point) = scene.ghost {
        canvas.paint(&STENCILS.ghost, center(size, point), face_ink(scene.position.to_move()));
        canvas.paint(&STENCILS.ring, center(size, point), Ink::Window);
    }
}

fn face_ink(color: Color) -> Ink {
    if color == Color::Black { Ink::Black } else { Ink::White }
}

fn draw_stone(canvas: &mut Canvas, theme: Theme, at: Pixel, color: Color) {
    let (rim, light, light_ink) = match color {
        Color::Black => (Ink::BlackRim, &STENCILS.shine, Ink::Shine),
        Color::White => (Ink::WhiteRim, &STENCILS.shade, Ink::WhiteRim),
    };
    canvas.paint(&STENCILS.stone, at, rim);
    if theme.is_stark() {
        canvas.paint(&STENCILS.stark_face, at, face_ink(color));
    } else {
        canvas.paint(&STENCILS.face, at, face_ink(color));
        canvas.paint(light, at, light_ink);
    }
}

fn draw_winning_line(canvas: &mut Canvas, scene: Scene) {
    let centers: Vec<Pixel> =
        scene.position.winning_line().iter().map(|&point| center(scene.position.size(), point)).collect();
    if let [first, second, ..] = centers[..]
        && !scene.numbered
    {
        let link = Mask::stroke((second.0 - first.0, second.1 - first.1), 7.0);
        for &at in &centers[..centers.len() - 1] {
            canvas.paint(&link, at, Ink::Mark);
        }
    }
    for at in centers {
        canvas.paint(&STENCILS.ring, at, Ink::Mark);
    }
}

/// The last move, and each move's number if asked for.
fn draw_move_marks(canvas: &mut Canvas, scene: Scene) {
    let (position, size) = (scene.position, scene.position.size());
    if let Some(point) = position.last_point() {
        canvas.paint(if scene.numbered { &STENCILS.ring } else { &STENCILS.dot }, center(size, point), Ink::Mark);
    }
    for (number, next) in (1..).zip(position.moves()).filter(|_| scene.numbered) {
        if let Some((point, color)) = next.point().and_then(|point| Some((point, position.board().get(point)?))) {
            let lettering = if number < 100 { &STENCILS.numbers } else { &STENCILS.long_numbers };
            lettering.write(canvas, &format!("{number}"), center(size, point), face_ink(!color));
        }
    }
}
