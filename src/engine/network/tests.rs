use fearless_simd::Level;

use super::pattern::{BLANK, Patterns};
use super::*;
use crate::engine::cells::{cell_of, point_of};
use crate::engine::field::Field;
use crate::engine::tactics::Pressure;
use crate::game::testing::{random_game, set_up};
use crate::game::{Color, Move, Point, Position, Size};

/// The value, and each free point's rank.
type Prediction = (Value, Vec<(Point, i32)>);

fn games() -> impl Iterator<Item = Position> {
    let sizes =
        [(15, 15), (9, 9), (20, 20), (14, 13), (9, 20)].map(|(width, height)| Size::new(width, height).unwrap());
    (0..20).map(move |seed| {
        let rule = Rule::ALL[seed % 4];
        random_game(rule, Some(sizes[seed % 5]).filter(|&size| rule.allows(size)).unwrap_or_default(), 81, seed as u64)
    })
}

fn predict(evaluator: &mut Evaluator, field: &Field) -> Prediction {
    let mut ranks = Vec::new();
    evaluator.rank(field, Pressure::Three, field.free(), |cell, rank| ranks.push((point_of(cell), rank)));
    ranks.sort();
    (evaluator.evaluate(field), ranks)
}

fn fresh(position: &Position, instructions: Level) -> Prediction {
    let field = Field::new(position);
    predict(&mut Evaluator::new(BUILT_IN.network(position.rule()), instructions, &field), &field)
}

#[test]
fn on_any_instructions_the_running_numbers_equal_fresh_ones() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut scores = std::collections::HashSet::new();
    for game in games() {
        let mut position = game.after(3);
        let network = BUILT_IN.network(game.rule());
        let mut field = Field::new(&position);
        // The processor's best, what any of its kind has, and plain loops.
        let mut evaluators =
            [Level::new(), Level::baseline(), Level::fallback()].map(|on| Evaluator::new(network, on, &field));
        for _ in 0..25 {
            // Stones are placed and lifted between two evaluations, as in a search.
            for _ in 0..rng.usize(..4).min(field.placed().len()) {
                field.lift();
            }
            position = position.after(3 + field.placed().len());
            for _ in 0..rng.usize(..7) {
                let point = rng.choice(position.legal_points().collect::<Vec<_>>());
                if let Some(point) = point.filter(|&point| position.play(Move::Place(point)).is_ok()) {
                    field.place(cell_of(point));
                }
            }
            let expected = fresh(&position, Level::new());
            assert_eq!(fresh(&position, Level::fallback()), expected);
            for evaluator in &mut evaluators {
                assert_eq!(predict(evaluator, &field), expected);
            }
            scores.insert(expected.0.score);
        }
    }
    assert!(scores.len() > 200, "only {} different scores", scores.len());
}

#[test]
fn a_mirror_image_gets_the_same_opinion() {
    for game in games() {
        let size = game.size();
        let corner = game.size().top_right();
        let flip = |point: Point| Point::new(corner.column() - point.column(), point.row());
        let turn = |point: Point| Point::new(corner.row() - point.row(), point.column());
        let turned_size = Size::new(size.height(), size.width()).unwrap();
        for (image, size) in [(&flip as &dyn Fn(Point) -> Point, size), (&turn, turned_size)] {
            let game = game.after(20);
            let mut mirrored = Position::new(game.rule(), size).unwrap();
            game.moves().iter().for_each(|next| mirrored.play(Move::Place(image(next.point().unwrap()))).unwrap());
            let (score, ranks) = fresh(&game, Level::new());
            let mut ranks: Vec<_> = ranks.into_iter().map(|(point, rank)| (image(point), rank)).collect();
            ranks.sort();
            assert_eq!(fresh(&mirrored, Level::new()), (score, ranks));
        }
    }
}

#[test]
fn it_knows_a_good_position_and_that_a_double_three_is_the_best_move() {
    for rule in Rule::ALL {
        let score = |to_move| fresh(&set_up(rule, "h8 i9 h9 g10", "a1 o1 a15 o15", to_move), Level::new()).0.score;
        assert!(score(Color::Black) > 300 && score(Color::White) < -100, "{rule}");
        let (_, ranks) = fresh(&set_up(rule, "g7 e11 l12 m5 f4", "h8 i8 j9 j10", Color::White), Level::new());
        let best = ranks.iter().max_by_key(|(_, rank)| rank).unwrap().0.to_string();
        assert_eq!(best, "j8", "{rule}");
    }
}

#[test]
fn it_expects_larger_swings_where_both_sides_have_chances_than_in_a_dead_position() {
    for rule in Rule::ALL {
        let swings = |black, white| {
            let Value { fall, rise, .. } = fresh(&set_up(rule, black, white, Color::Black), Level::new()).0;
            fall + rise
        };
        let sharp = swings("h8 i8 g10 j11", "h6 i6 g4 j3");
        let blocked = swings("a1 b1 c2 d2", "a2 b2 c1 d1");
        assert!(sharp > 150 && sharp > blocked, "{rule}: {sharp} and {blocked}");
    }
}

#[test]
fn a_file_that_is_cut_off_damaged_or_of_another_shape_is_refused() {
    let body = file::body(BUILT_IN.file);
    assert!(file::with_header(body) == BUILT_IN.file);
    assert!(Weights::read(BUILT_IN.file.to_vec()).is_ok());
    assert_eq!(Weights::read(body.to_vec()).err(), Some(file::FileError::NoNetwork));
    for length in [0, 1, 10, 1000, BUILT_IN.file.len() - 2] {
        assert!(Weights::read(BUILT_IN.file[..length].to_vec()).is_err());
    }
    let with_flipped_bit = |place: usize| {
        let mut file = BUILT_IN.file.to_vec();
        file[place] ^= 1;
        Weights::read(file).err()
    };
    assert_eq!(with_flipped_bit(100_000), Some(file::FileError::Damaged));
    assert!(matches!(with_flipped_bit(10), Some(file::FileError::OtherShape([2, 33, ..]))));
}

#[test]
fn the_file_is_small_and_a_blank_line_weighs_nothing() {
    assert!(BUILT_IN.file.len() <= 5_000_000);
    for rule in Rule::ALL {
        assert_eq!(Patterns::of(rule).number(u64::MAX), BLANK);
        assert_eq!(BUILT_IN.network(rule).views[BLANK].0, [[0; WIDTH]; 2]);
    }
}
