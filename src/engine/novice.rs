//! Level 1: a list of priorities, with no look ahead.

use super::cells::cell_of;
use super::field::Field;
use super::shape::Shape;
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
