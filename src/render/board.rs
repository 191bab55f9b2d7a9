//! The picture of a board.

use std::sync::LazyLock;

use super::draw_list::DrawList;
use super::font::Glyphs;
use super::mask::Mask;
use super::notes::Note;
use super::rect::{Pixel, Rect};
use super::scene::Scene;
use super::stone::{StoneMasks, face_ink};
use super::theme::Ink;
use super::tile_cache::TileGrid;
use crate::game::{Color, Point, Size, Zone};

const CELL: i32 = 48;
const STONE: f32 = 22.5;

/// From the picture's edge to the outermost line, and to the middle of the coordinates.
const MARGIN: i32 = 68;
const LABEL_MARGIN: i32 = 23;

/// The minimum aspect ratio (width, height) of a picture that is shown above a pad.
const PAD_ASPECT: (i32, i32) = (13, 10);

/// The marks that a replay can turn off: the winning line to flash it, and the hints (forbidden points and
/// marked labels) because they change pixels all over the picture.
#[derive(Clone, Copy)]
pub(super) struct Overlays {
    pub winning_line: bool,
    pub hints: bool,
}

impl Overlays {
    pub const ALL: Self = Self { winning_line: true, hints: true };
}

struct BoardMasks {
    labels: Glyphs,
    numbers: Glyphs,
    long_numbers: Glyphs,
    star: Mask,
    shadow: Mask,
    stone: StoneMasks,
    ring: Mask,
    disc: Mask,
    /// The line segment from one stone of a row to the next, keyed by the offset between them.
    links: Vec<(Pixel, Mask)>,
}

static MASKS: LazyLock<BoardMasks> = LazyLock::new(|| {
    let steps = [-CELL, 0, CELL].into_iter().flat_map(|x| [-CELL, 0, CELL].map(|y| (x, y)));
    BoardMasks {
        labels: Glyphs::new(35.0),
        numbers: Glyphs::new(31.0),
        long_numbers: Glyphs::new(24.0),
        star: Mask::disc(6.0),
        // It stays within its cell, or a point's cached tile would depend on its neighbours.
        shadow: Mask::disc_at((0.7, 1.3), STONE).faded(|_| 0.25),
        stone: StoneMasks::new(STONE),
        ring: Mask::ring(STONE - 1.0, 5.0),
        disc: Mask::disc(STONE - 3.0),
        links: steps.filter(|&step| step != (0, 0)).map(|step| (step, Mask::line(step, 7.0))).collect(),
    }
});

pub(super) fn frame(size: Size) -> Rect {
    let side = |points: u8| (i32::from(points) - 1) * CELL + 2 * MARGIN;
    Rect::sized(side(size.width()), side(size.height()))
}

/// The frame, and any clear space beside it.
pub(super) fn picture_bounds(scene: Scene) -> Rect {
    let frame = frame(scene.position.size());
    let least_width = if scene.window.is_some() { frame.bottom * PAD_ASPECT.0 / PAD_ASPECT.1 } else { 0 };
    Rect { right: frame.right.max(least_width), ..frame }
}

fn center(size: Size, point: Point) -> Pixel {
    let from_top = i32::from(size.height()) - 1 - i32::from(point.row());
    (MARGIN + i32::from(point.column()) * CELL, MARGIN + from_top * CELL)
}

/// The bounding box of a stone and its marks.
pub(super) fn stone_bounds(size: Size, point: Point) -> Rect {
    Rect::at(center(size, point)).grown(CELL / 2 + 5)
}

/// A tile for each point, and for each label.
pub(super) fn tile_grid(scene: Scene) -> TileGrid {
    TileGrid { frame: picture_bounds(scene), margin: MARGIN - CELL / 2, step: CELL }
}

pub(super) fn draw_list(scene: Scene, overlays: Overlays) -> DrawList<'static> {
    let mut list = DrawList { ops: Vec::with_capacity(512) };
    draw(&mut list, scene, overlays);
    list
}

fn draw(list: &mut DrawList<'static>, scene: Scene, overlays: Overlays) {
    let position = scene.position;
    let size = scene.position.size();
    let window = scene.window.map(|(a, b)| Rect::at(center(size, a)).joined(Rect::at(center(size, b))).grown(CELL / 2));
    let zone = scene.notes.iter().find_map(|note| if let Note::Zone(zone) = *note { Some(zone) } else { None });
    if let Some(zone) = zone {
        highlight_zone(list, size, zone);
    } else if let Some(window) = window {
        list.fill(window, Ink::Highlight);
    }
    draw_grid(list, size);
    draw_labels(list, size, scene.ghost.or(position.last_point()).filter(|_| overlays.hints));
    if let Some(window) = window {
        list.outline(window.grown(1), 2, Ink::Window);
    }
    draw_stones(list, scene);
    if overlays.hints && position.outcome().is_none() {
        for point in position.forbidden_points() {
            list.paint(&MASKS.stone.cross, center(size, point), Ink::Mark);
        }
    }
    if overlays.winning_line {
        draw_winning_line(list, scene);
    }
    draw_move_marks(list, scene);
    scene.notes.iter().for_each(|&note| draw_note(list, scene, note));
    list.fill(Rect { left: frame(size).right, ..picture_bounds(scene) }, Ink::Clear);
}

fn highlight_zone(list: &mut DrawList<'static>, size: Size, zone: Zone) {
    let square = |reach: u8| Rect::at(center(size, size.center())).grown(i32::from(reach) * CELL + CELL / 2);
    match zone {
        Zone::Within(reach) => list.fill(square(reach), Ink::Highlight),
        Zone::Anywhere | Zone::Outside(_) => list.fill(frame(size).grown(CELL / 2 - MARGIN), Ink::Highlight),
    }
    if let Zone::Outside(reach) = zone {
        list.fill(square(reach), Ink::Board);
    }
}

fn draw_note(list: &mut DrawList<'static>, scene: Scene, note: Note) {
    let at = |point| center(scene.position.size(), point);
    match note {
        Note::Zone(_) => {}
        Note::Stone(point, color, number) => {
            MASKS.stone.draw(list, scene.theme, at(point), color);
            write_number(list, number.into(), at(point), color);
        }
        Note::Offer(point, number) => {
            list.paint(&MASKS.stone.ghost, at(point), Ink::Black);
            write_number(list, number.into(), at(point), Color::Black);
        }
        Note::Candidate(point, letter) => {
            list.paint(&MASKS.disc, at(point), Ink::Window);
            MASKS.numbers.write(list, &letter.to_string(), at(point), scene.theme.ink_on_window());
        }
        Note::Ring(point) => list.paint(&MASKS.ring, at(point), Ink::Window),
        Note::Cross(point) => list.paint(&MASKS.stone.cross, at(point), Ink::Mark),
        Note::Row(from, to) => draw_row(list, at(from), at(to), Ink::Window),
    }
}

fn draw_row(list: &mut DrawList<'static>, from: Pixel, to: Pixel, ink: Ink) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let step = (dx.signum() * CELL, dy.signum() * CELL);
    for (_, link) in MASKS.links.iter().filter(|(known, _)| *known == step) {
        for index in 0..dx.abs().max(dy.abs()) / CELL {
            list.paint(link, (from.0 + index * step.0, from.1 + index * step.1), ink);
        }
    }
}

fn write_number(list: &mut DrawList<'static>, number: usize, at: Pixel, on: Color) {
    let glyphs = if number < 100 { &MASKS.numbers } else { &MASKS.long_numbers };
    glyphs.write(list, &number.to_string(), at, face_ink(!on));
}

fn draw_grid(list: &mut DrawList<'static>, size: Size) {
    let grid = frame(size).grown(-MARGIN);
    for x in grid.columns().step_by(CELL as usize) {
        list.line((x, grid.top), (x, grid.bottom), 1, Ink::Grid);
    }
    for y in grid.rows().step_by(CELL as usize) {
        list.line((grid.left, y), (grid.right, y), 1, Ink::Grid);
    }
    list.outline(grid, 2, Ink::Grid);
    list.outline(frame(size), 2, Ink::Grid);
    for point in star_points(size) {
        list.paint(&MASKS.star, center(size, point), Ink::Grid);
    }
}

/// One near each corner, and the centre if the board has one.
pub(super) fn star_points(size: Size) -> Vec<Point> {
    let inset = if size.width().min(size.height()) < 13 { 2 } else { 3 };
    let corners = [inset, size.width() - 1 - inset]
        .into_iter()
        .flat_map(|column| [inset, size.height() - 1 - inset].map(|row| Point::new(column, row)));
    corners.chain((size.width() % 2 == 1 && size.height() % 2 == 1).then(|| size.center())).collect()
}

fn draw_labels(list: &mut DrawList<'static>, size: Size, marked: Option<Point>) {
    let edges = frame(size).grown(-LABEL_MARGIN);
    let ink = |is_marked| if is_marked { Ink::Mark } else { Ink::Label };
    for (column, letter) in (0..size.width()).zip('A'..) {
        let (x, _) = center(size, Point::new(column, 0));
        for y in [edges.top, edges.bottom] {
            let ink = ink(marked.map(Point::column) == Some(column));
            MASKS.labels.write(list, letter.encode_utf8(&mut [0; 4]), (x, y), ink);
        }
    }
    for row in 0..size.height() {
        let (_, y) = center(size, Point::new(0, row));
        for x in [edges.left, edges.right] {
            MASKS.labels.write(list, &(row + 1).to_string(), (x, y), ink(marked.map(Point::row) == Some(row)));
        }
    }
}

fn draw_stones(list: &mut DrawList<'static>, scene: Scene) {
    let board = scene.position.board();
    let size = scene.position.size();
    if !scene.theme.is_high_contrast() {
        for (point, _) in board.stones() {
            list.paint(&MASKS.shadow, center(size, point), Ink::Black);
        }
    }
    for (point, color) in board.stones() {
        MASKS.stone.draw(list, scene.theme, center(size, point), color);
    }
    if let Some(point) = scene.ghost {
        list.paint(&MASKS.stone.ghost, center(size, point), face_ink(scene.position.to_move()));
        list.paint(&MASKS.ring, center(size, point), Ink::Window);
    }
}

fn draw_winning_line(list: &mut DrawList<'static>, scene: Scene) {
    let centers: Vec<Pixel> =
        scene.position.winning_line().iter().map(|&point| center(scene.position.size(), point)).collect();
    if let [first, .., last] = centers[..]
        && !scene.numbered
    {
        draw_row(list, first, last, Ink::Mark);
    }
    for at in centers {
        list.paint(&MASKS.ring, at, Ink::Mark);
    }
}

/// The last move, and each move's number if asked for.
fn draw_move_marks(list: &mut DrawList<'static>, scene: Scene) {
    let position = scene.position;
    let size = scene.position.size();
    if let Some(point) = position.last_point() {
        list.paint(if scene.numbered { &MASKS.ring } else { &MASKS.stone.last_move }, center(size, point), Ink::Mark);
    }
    if !scene.numbered {
        return;
    }
    for (number, next) in (1..).zip(position.moves()) {
        if let Some(point) = next.point()
            && let Some(color) = position.board().get(point)
        {
            write_number(list, number, center(size, point), color);
        }
    }
}
