use std::collections::HashSet;

use super::*;
use crate::game::testing::{played, point};
use crate::game::{Action, Game, Move, OfferKind, Outcome, Position, Refusal, Seat, TimeControl, WinReason};

fn game(opening: Opening, clock: TimeControl) -> Game {
    Game::with_opening(Position::new(opening.usual_rule(), Size::STANDARD).unwrap(), clock, opening).unwrap()
}

fn action(word: &str) -> Action {
    Decision::of_word(word).map_or_else(|| Action::Play(Move::Place(point(word))), Action::Decide)
}

/// Plays turns that `|` divides, the first seat's first. Every action must be by the seat that is due.
fn after(opening: Opening, turns: &str) -> Game {
    let mut game = game(opening, TimeControl::Unlimited);
    for (turn, seat) in turns.split('|').zip(Seat::BOTH.into_iter().cycle()) {
        for word in turn.split_whitespace() {
            assert_eq!(game.apply(!seat, action(word), 0), Err(Refusal::NotYourTurn), "{word} in {turns}");
            game.apply(seat, action(word), 0).unwrap_or_else(|refusal| panic!("{word} in {turns}: {refusal}"));
        }
    }
    game
}

fn refusal(mut game: Game, word: &str) -> Refusal {
    let (before, seat) = (game.clone(), game.to_move().unwrap());
    let refusal = game.apply(seat, action(word), 0).unwrap_err();
    assert_eq!(game, before);
    refusal
}

#[test]
fn each_opening_runs_as_its_rules_say() {
    use Opening::*;
    let ten = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
    for (opening, turns, moves, first_holds) in [
        (Pro, "h8 | h9 | k8 | a1", "h8 h9 k8 a1", Black),
        (LongPro, "h8 | h9 | l8 | a1", "h8 h9 l8 a1", Black),
        (Swap, "a1 b1 c1 | white d1 | e1", "a1 b1 c1 d1 e1", Black),
        (Swap, "a1 b1 c1 | black | d1 | e1", "a1 b1 c1 d1 e1", White),
        (Swap2, "a1 b1 c1 | black | d1", "a1 b1 c1 d1", White),
        (Swap2, "a1 b1 c1 | add d1 e1 | white f1 | g1", "a1 b1 c1 d1 e1 f1 g1", White),
        (Swap2, "a1 b1 c1 | add d1 e1 | black | f1", "a1 b1 c1 d1 e1 f1", Black),
        (Rif, "h8 h9 j10 | white a1 | b1 c1 | c1 d1", "h8 h9 j10 a1 c1 d1", Black),
        (Rif, "h8 h9 j10 | black | a1 | b1 c1 | b1 d1", "h8 h9 j10 a1 b1 d1", White),
        (Yamaguchi, "h8 h9 j10 3 | white a1 | b1 c1 d1 | d1 e1", "h8 h9 j10 a1 d1 e1", Black),
        (Soosorv8, "h8 h9 j10 | black | a1 1 | white | b1 | b1 c1", "h8 h9 j10 a1 b1 c1", Black),
        (Taraguchi10, "h8 | white h9 | black j10 | white k11 | black l12 | white a1", "h8 h9 j10 k11 l12 a1", Black),
        (
            Taraguchi10,
            "h8 | black | h9 | white | j10 | black | k11 | white | l12 | black | a1",
            "h8 h9 j10 k11 l12 a1",
            White,
        ),
        (
            Taraguchi10,
            &format!("h8 | white h9 | black j10 | white k11 | offer {ten} | a7 b1"),
            "h8 h9 j10 k11 a7 b1",
            Black,
        ),
    ] {
        let game = after(opening, turns);
        assert_eq!(game.position(), &played(opening.usual_rule(), moves), "{turns}");
        assert_eq!(
            (game.task(), game.color_of(Seat::First), game.offered_fifths()),
            (None, first_holds, &[][..]),
            "{turns}"
        );
    }
}

#[test]
fn a_step_refuses_what_it_does_not_ask_for() {
    use Opening::*;
    for (opening, turns, word, zone) in [
        (Pro, "", "h9", Within(0)),
        (Pro, "h8 | h9", "j10", Outside(2)),
        (LongPro, "h8 | h9", "e5", Outside(3)),
        (Rif, "h8", "h10", Within(1)),
        (Rif, "h8 h9", "h11", Within(2)),
        (Taraguchi10, "h8 | white h9 | black j10 | white", "l12", Within(3)),
        (Taraguchi10, "h8 | white h9 | black j10 | white k11 | black", "m12", Within(4)),
    ] {
        assert_eq!(refusal(after(opening, turns), word), Refusal::OutOfZone(point(word), zone, Size::STANDARD));
    }
    assert_eq!(refusal(after(Swap, "a1 b1 c1"), "d1"), Refusal::MustDecide);
    for (opening, turns, word) in [
        (Swap, "a1 b1 c1", "add"),
        (Swap, "a1", "white"),
        (Soosorv8, "h8 h9 j10 | white a1", "9"),
        (Yamaguchi, "h8 h9 j10", "0"),
    ] {
        assert_eq!(refusal(after(opening, turns), word), Refusal::NoSuchChoice);
    }
    assert_eq!(refusal(after(Rif, "h8 h9 j10 | white a1 | b1 c1"), "d1"), Refusal::NotOffered(point("d1")));
    assert_eq!(
        after(Rif, "h8 h9 j10 | white").apply(Seat::Second, Action::Play(Move::Pass), 0),
        Err(Refusal::PassInOpening)
    );
    assert!(Game::with_opening(played(Rule::Renju, ""), TimeControl::Unlimited, Swap2).is_err());
    assert!(Game::with_opening(played(Rule::Standard, "h8"), TimeControl::Unlimited, Swap2).is_err());
}

#[test]
fn offers_clash_by_the_symmetry_of_the_stones() {
    let twins = |moves, offer| {
        let position = played(Rule::Renju, moves);
        let same = position.legal_points().filter(|&other| clashes(position.board(), point(offer), other));
        same.map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(twins("h8 h9 h7 h6", "g8"), "g8 i8 g7 i7");
    assert_eq!(twins("h8 i9 g7 f6", "h7"), "g8 h7");
    // Only a half-turn, and one that would be a symmetry if the colours did not count.
    assert_eq!(twins("h8 h9 i8 i7", "g9"), "g9 j7");
    assert_eq!(twins("h8 i9 j10 k11", "h9"), "h9 i8");
    assert_eq!(twins("h8 h9 j10 g7", "i8"), "i8");
    let game = after(Opening::Rif, "h8 h9 h7 | white h6 | g8");
    assert_eq!(refusal(game.clone(), "i7"), Refusal::SameOffer(point("i7"), point("g8")));
    assert_eq!(refusal(game, "g8"), Refusal::SameOffer(point("g8"), point("g8")));
}

#[test]
fn every_legal_start_is_one_of_26_patterns() {
    let (mut seen, size) = (HashSet::new(), Size::STANDARD);
    for second in size.points().filter(|point| point.distance(size.center()) == 1) {
        for third in size.points().filter(|&point| (1..=2).contains(&point.distance(size.center())) && point != second)
        {
            let position = played(Rule::Renju, &format!("h8 {second} {third}"));
            seen.insert((Pattern::of(&position).unwrap(), signature(&position)));
        }
    }
    assert_eq!(seen.len(), 26);
    let code = |moves| Pattern::of(&played(Rule::Renju, moves)).map(Pattern::code);
    assert_eq!(["h8 h9 h7 a1", "h8 g8 g9", "h8 g7 i7"].map(|moves| code(moves).unwrap()), ["D8", "D4", "I7"]);
    assert_eq!([code("h8 h9"), code("h8 h9 h11"), code("h9 h8 h7")], [None, None, None]);
}

#[test]
fn a_clock_stays_with_its_seat_and_earns_once_a_turn() {
    let mut game = game(Opening::Swap2, TimeControl::Increment { base_seconds: 60, increment_seconds: 5 });
    let (first, second) = (Seat::First, Seat::Second);
    let words = [
        (first, "a1", 1),
        (first, "b1", 2),
        (first, "c1", 30),
        (second, "add", 40),
        (second, "d1", 42),
        (second, "e1", 50),
        (first, "white", 53),
    ];
    for (seat, word, second) in words.into_iter().chain([(first, "f1", 54)]) {
        game.apply(seat, action(word), second * 1000).unwrap();
    }
    assert_eq!([first, second].map(|seat| game.time_left(seat)), [Some(61_000), Some(55_000)]);
    game.apply(second, Action::Flag, 110_000).unwrap();
    assert_eq!((game.outcome(), game.color_of(first)), (Some(Outcome::Win(White, WinReason::Time)), White));
}

#[test]
fn a_take_back_undoes_swaps_and_offers_too() {
    let undone = |turns, asker: Seat| {
        let mut game = after(Opening::Rif, turns);
        game.apply(asker, Action::Offer(OfferKind::Undo), 0)
            .and_then(|()| game.apply(!asker, Action::Accept, 0))
            .unwrap();
        game
    };
    let state = |game: &Game| {
        (
            game.position().clone(),
            game.task(),
            game.to_move(),
            game.color_of(Seat::First),
            game.offered_fifths().to_vec(),
        )
    };
    for (turns, asker, expected) in [
        ("h8 h9 j10 | black | a1", Seat::Second, "h8 h9 j10"),
        ("h8 h9 j10 | black", Seat::First, "h8 h9"),
        ("h8 h9 j10 | black | a1 | b1 c1 | b1 d1", Seat::Second, "h8 h9 j10 | black | a1 | b1"),
        ("h8 h9 j10 | black | a1 | b1 c1 | b1", Seat::First, "h8 h9 j10 | black | a1 | b1 c1"),
    ] {
        assert_eq!(state(&undone(turns, asker)), state(&after(Opening::Rif, expected)), "{turns}");
    }
}
