//! Play with no look ahead: level 1's list of priorities, and a weak level's careless move.

use super::cells::cell_of;
use super::field::Field;
use super::shape::Shape;
use super::tactics::Pressure;
use super::threat::Threat;
use crate::game::{Color, Point, Position};

pub(super) fn choose(position: &Position, rng: &mut fastrand::Rng) -> Option<Point> {
    let field = Field::new(position);
    let mover = position.to_move();
    let mut points: Vec<Point> = position.legal_points().collect();
    rng.shuffle(&mut points);

    let best_for = |color: Color, at_least: Shape| {
        let allowed = points.iter().filter(|&&point| color == Color::White || position.foul_at(point).is_none());
        let shapes = allowed
            .map(|&point| (point, field.shapes(cell_of(point), color).into_iter().fold(Shape::Dead, Shape::max)));
        shapes.filter(|&(_, shape)| shape >= at_least).max_by_key(|&(_, shape)| shape).map(|(point, _)| point)
    };
    let priorities = [
        (mover, Shape::Five),
        (!mover, Shape::Five),
        (!mover, Shape::Four),
        (mover, Shape::Four),
        (!mover, Shape::Three),
    ];
    priorities.into_iter().find_map(|(color, shape)| best_for(color, shape)).or_else(|| {
        let nearest_stone = |point: Point| position.board().stones().map(|(stone, _)| stone.distance(point)).min();
        points.iter().copied().min_by_key(|&point| nearest_stone(point))
    })
}

/// Whether the opponent has a three that is easy to miss, being split or cramped, and the mover no quicker win.
pub(super) fn faces_quiet_three(position: &Position) -> bool {
    let mut field = Field::new(position);
    field.pressure() == Pressure::Three
        && field.count(!position.to_move(), Threat::OpenFour) == 1
        && field.static_win().is_none()
}

/// The move that makes the mover's strongest shapes, ignoring the opponent's.
pub(super) fn attack(position: &Position) -> Option<Point> {
    let field = Field::new(position);
    let attack_value =
        |cell| field.shapes(cell, position.to_move()).map(|shape| (shape as u32).pow(3)).iter().sum::<u32>();
    position.legal_points().max_by_key(|&point| attack_value(cell_of(point)))
}
