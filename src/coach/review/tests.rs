use super::best_moves::Merit;
use super::*;
use crate::coach::Win;
use crate::game::Rule;
use crate::game::testing::{played, point};

fn moments(moves: &str) -> Vec<Moment> {
    let review = of(&played(Rule::Freestyle, moves), || ());
    assert_eq!(review.chances.len(), moves.split(' ').count() + 1);
    review.moments
}

fn has(found: &[Moment], number: usize, kind: Kind, better: &str) -> bool {
    let is_better = |moment: &Moment| better.split(' ').any(|name| point(name) == moment.better);
    found.iter().any(|moment| (moment.moves + 1, moment.kind) == (number, kind) && is_better(moment))
}

#[test]
fn an_ignored_three_and_a_missed_five_are_named_with_the_right_move() {
    let found = moments("h8 g7 h9 i9 h10 a1 h11 h12 a15 h7");
    assert!(has(&found, 6, Kind::IgnoredThree, "h7 h11") && has(&found, 9, Kind::MissedFive, "h7"), "{found:?}");
}

#[test]
fn an_ignored_three_is_named_even_if_its_block_loses_too() {
    for (game, blocks) in
        [("h8 i7 h9 g6 j9 j10 h11 g5 h10 h7 h12", "h7 h10 h12"), ("h8 b2 h9 c2 i9 g7 h10 o1 h11 h12 h7", "h7 h11")]
    {
        let found = moments(game);
        assert!(has(&found, 8, Kind::IgnoredThree, blocks), "{found:?}");
    }
}

#[test]
fn a_three_that_both_sides_overlook_for_a_while_is_shown_once_for_each() {
    let game = played(Rule::Freestyle, "h8 a1 h9 a3 h10 a5 o1 a7 o3 a9 o5 a11");
    let found = of(&game, || ()).moments;
    let count = |kind, color| {
        found.iter().filter(|moment| (moment.kind, game.after(moment.moves).to_move()) == (kind, color)).count()
    };
    assert_eq!([count(Kind::IgnoredThree, Color::White), count(Kind::MissedFours, Color::Black)], [1, 1], "{found:?}");
}

#[test]
fn a_missed_five_is_told_though_the_game_stays_won_and_its_block_makes_no_dip() {
    let game = played(Rule::Freestyle, "a1 c3 b1 c5 c1 c7 d1 c9 h8 e1");
    let block = point("e1");
    let mut assessments = vec![Assessment { chance: 50, best: None, win: None }; 11];
    assessments[8] = Assessment {
        chance: 100,
        best: Some(block),
        win: Some(Win { line: vec![block], by_fours: true, is_quiet: false }),
    };
    assessments[9] = Assessment { chance: 30, best: Some(block), win: None };
    assessments[10].chance = 97;
    let review = conclude(&game, &assessments, 8);
    assert_eq!(review.chances[8..], [100, 97, 97]);
    assert_eq!(
        review.moments,
        [Moment { moves: 8, kind: Kind::MissedFive, better: block, line: vec![block], remedy: None }]
    );
    assert_eq!(review.best_moves, [BestMove { moves: 9, merit: Merit::Blocks }]);
}

#[test]
fn a_plain_five_is_not_called_a_forced_win() {
    let game = played(Rule::Freestyle, "a1 c3 b1 c5 c1 c7 d1 c9 e1");
    let five = Win { line: vec![point("e1")], by_fours: true, is_quiet: false };
    let mut assessments = vec![Assessment { chance: 50, best: None, win: None }; 10];
    assessments[8] = Assessment { chance: 100, best: None, win: Some(five) };
    assessments[9].chance = 0;
    assert_eq!(conclude(&game, &assessments, 8).moments, []);
}

#[test]
fn only_ground_that_stays_lost_is_a_slip() {
    let game = played(Rule::Freestyle, "a1 c1 e1 g1 i1 k1");
    let assessment = |chance| Assessment { chance, best: Some(Point::new(7, 7)), win: None };
    // Black's chances are 70, 30, 70, 30, 70, 20 and 20.
    let review = conclude(&game, &[70, 70, 70, 70, 70, 80, 20].map(assessment), 0);
    assert_eq!(Vec::from_iter(review.moments.iter().map(|moment| moment.moves)), [4]);
}

#[test]
fn the_stored_forms_stay_as_they_are() {
    for stored in [
        r#"{"chances":[50,100],"moments":[{"moves":1,"kind":"missed-fours","better":"h8","line":["h8","a10"]}]}"#,
        r#"{"chances":[],"moments":[{"moves":1,"kind":"ignored-three","better":"h8","line":[],"remedy":"delays"}],"best_moves":[{"moves":2,"merit":"defends"}]}"#,
    ] {
        assert_eq!(serde_json::to_string(&serde_json::from_str::<Review>(stored).unwrap()).unwrap(), stored);
    }
}

#[test]
fn no_move_is_both_a_mistake_and_its_players_best() {
    let moves = "h8 g9 f9 g8 g10 h11 f7 f8 e7 d7 f6 g7 h6 g6 g5 h4 e9 c9 h9 h7 f4 i7 f5 f3 e5 j7 k7 d5 e3 d2 e6 e4 e8";
    let review = of(&played(Rule::Standard, moves), || ());
    let mistakes = || review.moments.iter().filter(|moment| !moment.is_won());
    assert_eq!((review.best_moves.len(), mistakes().count()), (2, 2));
    assert!(review.best_moves.iter().all(|best| mistakes().all(|moment| moment.moves != best.moves)));
}

#[test]
fn a_trapped_defender_plays_beside_the_trap_and_not_in_a_corner() {
    let review = of(&played(Rule::Renju, "h8 i7 h10 h7 g11 j7 g7 i8 j10 l7 k7 i6 i5 i10 f6 i9"), || ());
    let line = &review.moments.last().unwrap().line;
    assert_eq!((line[0], line[1].distance(line[2])), (point("i10"), 1));
}
