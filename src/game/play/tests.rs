use super::*;
use crate::game::Rule;
use crate::game::Seat::{First, Second};
use crate::game::testing::{played, point};

const UNDO: Action = Action::Offer(OfferKind::Undo);
const DRAW: Action = Action::Offer(OfferKind::Draw);
const BLITZ: TimeControl = TimeControl::Increment { base_seconds: 60, increment_seconds: 2 };

fn place(name: &str) -> Action {
    Action::Play(Move::Place(point(name)))
}

/// A game whose moves were all made at time 1000.
fn game(control: TimeControl, moves: &str) -> Game {
    let mut game = Game::new(played(Rule::Freestyle, ""), control);
    for name in moves.split_whitespace() {
        game.apply(game.to_move().unwrap(), place(name), 1000).unwrap();
    }
    game
}

#[test]
fn not_turning_up_loses_a_game_that_abandoning_would_call_off() {
    let end_by = |action| {
        let mut game = game(TimeControl::Unlimited, "");
        game.apply(First, action, 0).unwrap();
        game.outcome()
    };
    assert_eq!(end_by(Action::Abandon), Some(Outcome::CalledOff));
    assert_eq!(end_by(Action::NoShow), Some(Outcome::Win(Color::White, WinReason::NoShow)));
}

#[test]
fn resigning_calls_the_game_off_until_each_side_has_moved() {
    let resign = |moves| {
        let mut game = game(TimeControl::Unlimited, moves);
        game.apply(First, Action::Resign, 0).unwrap();
        game.outcome()
    };
    assert_eq!(resign("h8"), Some(Outcome::CalledOff));
    assert_eq!(resign("h8 h9"), Some(Outcome::Win(Color::White, WinReason::Resignation)));
}

#[test]
fn a_take_back_returns_the_turn_to_the_asker() {
    for (asker, moves_left) in [(First, 2), (Second, 1)] {
        let mut game = game(TimeControl::Unlimited, "h8 h9 h7");
        game.apply(asker, UNDO, 0).unwrap();
        assert_eq!(game.apply(asker, Action::Accept, 0), Err(Refusal::NoOffer));
        game.apply(!asker, Action::Accept, 0).unwrap();
        assert_eq!((game.to_move(), game.position().moves().len()), (Some(asker), moves_left));
        assert_eq!(game.position_number(), 4);
    }
}

#[test]
fn given_moves_cannot_be_taken_back() {
    let mut game = Game::new(played(Rule::Freestyle, "h8 h9 h7"), TimeControl::Unlimited);
    assert_eq!(game.apply(First, UNDO, 0), Err(Refusal::NothingToUndo));
    assert!(!game.is_under_way());
}

#[test]
fn offers_lapse_and_cannot_be_repeated_at_will() {
    let mut game = game(TimeControl::Unlimited, "h8 h9");
    game.apply(First, DRAW, 0).unwrap();
    assert_eq!(game.apply(First, UNDO, 0), Err(Refusal::OfferOpen));
    game.apply(Second, Action::Decline, 0).unwrap();
    assert_eq!(game.apply(First, DRAW, 0), Err(Refusal::AlreadyAsked));
    for (seat, name) in [(First, "a1"), (Second, "a2")] {
        game.apply(seat, place(name), 0).unwrap();
        game.apply(First, DRAW, 0).unwrap();
    }
    game.apply(First, place("a3"), 0).unwrap();
    assert_eq!(game.apply(Second, Action::Accept, 0), Err(Refusal::NoOffer));
    assert_eq!(game.apply(First, DRAW, 0), Err(Refusal::AskedTooOften));
    game.apply(Second, DRAW, 0).unwrap();
    game.apply(First, Action::Accept, 0).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::Agreement)));
}

#[test]
fn the_clock_starts_after_both_first_moves_and_adds_the_increment() {
    assert_eq!(game(BLITZ, "h8").deadline(), None);
    let mut game = game(BLITZ, "h8 h9");
    assert_eq!(game.deadline(), Some(61_000));
    game.apply(First, place("h7"), 11_000).unwrap();
    assert_eq!((game.time_left(First), game.deadline()), (Some(52_000), Some(71_000)));
}

#[test]
fn the_deadline_itself_is_in_time() {
    let mut game = game(BLITZ, "h8 h9");
    assert_eq!(game.clone().apply(First, place("h7"), 61_000), Ok(()));
    assert_eq!(game.apply(First, Action::Flag, 61_000), Err(Refusal::TimeLeft));
    assert_eq!(game.apply(First, place("h7"), 61_001), Err(Refusal::OutOfTime));
    assert_eq!(game.apply(Second, Action::Flag, 61_001), Err(Refusal::TimeLeft));
    game.apply(First, Action::Flag, 61_001).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Win(Color::White, WinReason::Time)));
}

#[test]
fn excused_time_moves_the_deadline_but_is_never_a_gift() {
    let mut game = game(BLITZ, "h8 h9");
    game.apply(First, Action::Excuse(100_000), 111_000).unwrap();
    assert_eq!(game.deadline(), Some(161_000));
    game.apply(First, Action::Excuse(100_000), 112_000).unwrap();
    assert_eq!(game.time_left(First), Some(50_000));
}

#[test]
fn days_start_afresh_with_each_move() {
    let mut game = game(TimeControl::Days(1), "h8 h9");
    game.apply(First, place("h7"), 80_000_000).unwrap();
    game.apply(Second, place("h6"), 160_000_000).unwrap();
    assert_eq!(game.deadline(), Some(160_000_000 + 86_400_000));
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..200 {
        let (mut game, mut now) = (game(BLITZ, ""), 0);
        for _ in 0..80 {
            let stone = Action::Play(Move::Place(crate::game::Point::new(rng.u8(..5), rng.u8(..16))));
            let others = [UNDO, DRAW, Action::Accept, Action::Decline, Action::Flag, Action::Play(Move::Pass)];
            let action = if rng.bool() { stone } else { others[rng.usize(..others.len())] };
            let before = game.clone();
            now += rng.i64(0..4000);
            match game.apply(Seat::BOTH[rng.usize(..2)], action, now) {
                Ok(()) => assert!(game.position_number() >= before.position_number()),
                Err(_) => assert_eq!(game, before),
            }
        }
    }
}

#[test]
fn a_take_back_returns_its_increments_and_a_plain_acceptance_keeps_them() {
    let seconds_after = |increment_seconds, answer, answered_at| {
        let control = TimeControl::Increment { base_seconds: 60, increment_seconds };
        let mut game = Game::new(crate::game::testing::played(crate::game::Rule::Freestyle, ""), control);
        for (column, seat) in (0..6).zip(Seat::BOTH.into_iter().cycle()) {
            game.apply(seat, Action::Play(Move::Place(Point::new(column, 0))), 0).unwrap();
        }
        game.apply(Seat::First, Action::Offer(OfferKind::Undo), 0).unwrap();
        game.apply(Seat::Second, answer, answered_at).unwrap();
        Seat::BOTH.map(|seat| game.time_left(seat).unwrap() / 1000)
    };
    assert_eq!(seconds_after(10, Action::AcceptTakeBack, 0), [70, 70]);
    assert_eq!(seconds_after(10, Action::Accept, 0), [80, 80]);
    assert_eq!(seconds_after(30, Action::AcceptTakeBack, 100_000), [5, 90]);
}
