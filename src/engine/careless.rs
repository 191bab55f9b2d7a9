//! Play with no look ahead that overlooks things: all of level 0's moves, and a weak level's careless ones.

use super::cells::cell_of;
use super::field::Field;
use super::shape::Shape;
use super::tactics::Pressure;
use super::threat::Threat;
use crate::game::{Color, Point, Position};

/// How often level 0 notices the opponent's four, and an open three, in percent.
const SEES_FOUR: u8 = 85;
const SEES_THREE: u8 = 45;

/// Level 0 picks one of this many moves that look best to it.
const LIKELY_MOVES: usize = 3;

/// Level 0: it takes its five, blocks what it notices, and otherwise builds on its own rows.
pub(super) fn choose_as_child(position: &Position, rng: &mut fastrand::Rng) -> Option<Point> {
    let mut field = Field::new(position);
    let mover = position.to_move();
    let pressure = field.pressure();
    let notices = rng.u8(..100) < if pressure == Pressure::Four { SEES_FOUR } else { SEES_THREE };
    let answers = field.replies(pressure);
    let mut points = best_looking(position, &field, rng);
    if let Some(&five) = points.iter().find(|&&point| field.rating(cell_of(point), mover).threat == Threat::Five) {
        return Some(five);
    } else if pressure != Pressure::None && notices {
        // Against an open four there is no answer, but a person blocks one end.
        let block_value = |point: Point| (answers.contains(cell_of(point)), value(&field, point, !mover));
        return points.into_iter().max_by_key(|&point| block_value(point));
    }
    points.truncate(LIKELY_MOVES);
    rng.choice(points)
}

/// Whether the opponent has a three that is easy to miss, being split or cramped, and the mover no quicker win.
pub(super) fn faces_quiet_three(position: &Position) -> bool {
    let mut field = Field::new(position);
    field.pressure() == Pressure::Three
        && field.count(!position.to_move(), Threat::OpenFour) == 1
        && field.static_win().is_none()
}

/// Whether neither side has a three or a four to answer, or an immediate win.
pub(super) fn is_calm(position: &Position) -> bool {
    let mut field = Field::new(position);
    field.pressure() == Pressure::None && field.static_win().is_none()
}

/// The move that makes the mover's strongest shapes, ignoring the opponent's.
pub(super) fn attack(position: &Position) -> Option<Point> {
    let field = Field::new(position);
    position.legal_points().max_by_key(|&point| value(&field, point, position.to_move()))
}

/// A move that builds beside the play and forces nothing, ignoring what the opponent prepares.
pub(super) fn build(position: &Position, rng: &mut fastrand::Rng) -> Option<Point> {
    let field = Field::new(position);
    let is_quiet = |&point: &Point| field.rating(cell_of(point), position.to_move()).threat == Threat::None;
    best_looking(position, &field, rng).into_iter().find(is_quiet)
}

/// The legal points, by the mover's own shapes and then by how near they are to the last move.
fn best_looking(position: &Position, field: &Field, rng: &mut fastrand::Rng) -> Vec<Point> {
    let last = position.last_point().unwrap_or(position.size().center());
    let mut points: Vec<Point> = position.legal_points().collect();
    rng.shuffle(&mut points);
    points.sort_by_cached_key(|&point| {
        (std::cmp::Reverse(value(field, point, position.to_move())), point.distance(last))
    });
    points
}

fn value(field: &Field, point: Point, color: Color) -> u32 {
    field.shapes(cell_of(point), color).map(|shape: Shape| (shape as u32).pow(3)).iter().sum()
}
