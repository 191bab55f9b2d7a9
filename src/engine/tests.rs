use super::*;
use crate::game::testing::{played, point, points, random_game, set_up};
use crate::game::{Color, Move, Rule, Size};

fn reply(position: &Position, level: Level, seed: u64) -> Point {
    let limits = Limits { time: Some(Duration::from_millis(3)), seed: Some(seed) };
    Engine::new().think(position, level, limits).unwrap().point
}

fn wins_at_once(position: &Position, point: Point) -> bool {
    let mut next = position.clone();
    next.play(Move::Place(point)).is_ok() && !next.winning_line().is_empty()
}

#[test]
fn level_one_follows_its_priorities() {
    let one = Level::numbered(1).unwrap();
    for (black, white, expected) in [
        ("a1 a2 a3 a4", "o1 o2 o3 o4", "a5"),
        ("h7 h8 h9", "o1 o2 o3 o4", "o5"),
        ("h7 h8 h9", "o1 o2 o3", "o4 o5"),
        ("a1 a2 a3", "h8 h9", "a4 a5"),
        ("a1 a2", "h8 h9", "h7 h10"),
        ("", "a1", "a2 b1 b2"),
    ] {
        let position = set_up(Rule::Freestyle, black, white, Color::Black);
        for seed in 0..10 {
            assert!(points(expected).contains(&reply(&position, one, seed)), "{black} against {white}");
        }
    }
}

#[test]
fn an_empty_board_gets_the_centre_and_a_finished_game_no_move() {
    for level in Level::all() {
        assert_eq!(reply(&played(Rule::Renju, ""), level, 0), point("h8"));
        let won = played(Rule::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
        assert_eq!(Engine::new().think(&won, level, Limits::default()), None);
    }
}

#[test]
fn every_level_plays_legally_and_numbered_ones_miss_no_five_or_block() {
    let mut forced = 0;
    for seed in 0..60 {
        let rule = Rule::ALL[seed as usize % 4];
        let size = if rule == Rule::Renju { Size::STANDARD } else { Size::new(9, 10).unwrap() };
        let game = random_game(rule, size, 225, seed);
        for position in (game.moves().len() - 4..game.moves().len()).map(|moves| game.after(moves)) {
            let can_win = |position: &Position| position.legal_points().any(|point| wins_at_once(position, point));
            let is_safe = |point| {
                let mut next = position.clone();
                next.play(Move::Place(point)).unwrap();
                !can_win(&next)
            };
            let (win, escape) = (can_win(&position), position.legal_points().any(is_safe));
            forced += u32::from(win || !position.legal_points().all(is_safe));
            for level in Level::all() {
                let point = reply(&position, level, seed);
                assert_eq!(position.check(Move::Place(point)), Ok(()));
                if level.number() >= Some(2) {
                    assert!(
                        if win { wins_at_once(&position, point) } else { !escape || is_safe(point) },
                        "seed {seed}"
                    );
                }
            }
        }
    }
    assert!(forced > 100, "only {forced} positions were forcing");
}
