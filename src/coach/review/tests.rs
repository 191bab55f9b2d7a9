use super::best_moves::Merit;
use super::measurement::is_refuted;
use super::*;
use crate::coach::Win;
use crate::engine::Budget;
use crate::game::testing::{played, point, points, set_up};
use crate::game::{Move, Rule};

fn moments(moves: &str) -> Vec<Moment> {
    let review = of(&played(Rule::Freestyle, moves), |_| ());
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
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_an_ignored_three_is_named_even_if_its_block_loses_too() {
    for (game, blocks) in
        [("h8 i7 h9 g6 j9 j10 h11 g5 h10 h7 h12", "h7 h10 h12"), ("h8 b2 h9 c2 i9 g7 h10 o1 h11 h12 h7", "h7 h11")]
    {
        let found = moments(game);
        assert!(has(&found, 8, Kind::IgnoredThree, blocks), "{found:?}");
        let too_late = found.iter().find(|moment| moment.moves == 7).unwrap();
        assert!(!too_late.saves && !too_late.is_worth_retrying());
        assert!(found.iter().any(|moment| moment.is_last_chance && moment.moves < 7), "{found:?}");
    }
}

/// The number of the move, and what is advised there.
fn last_chance(rule: Rule, moves: &str) -> (usize, Point) {
    let game = played(rule, moves);
    let review = of(&game, |_| ());
    for moment in review.moments.iter().filter(|moment| moment.saves) {
        assert!(!is_refuted(&game.after(moment.moves), moment.better, Budget::of_visits(100_000)), "{moment:?}");
    }
    let moment = review.moments.iter().find(|moment| moment.is_last_chance).unwrap();
    assert!(moment.is_worth_retrying());
    // From there on, the chart shows the game as lost.
    let is_lost = |&chance: &u8| (chance < 50) == (review.loser() == Color::Black);
    assert!(review.chances[moment.moves + 1..].iter().all(is_lost), "{review:?}");
    (moment.moves + 1, moment.better)
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_a_defence_that_loses_to_quiet_moves_is_not_advised() {
    let found = last_chance(Rule::Freestyle, "h8 f8 j8 h6 j6 g7 i5 f7 i7 k5 i8 d10 e9 l8 i6 i9 i4");
    assert!(found.0 <= 8 && found != (8, point("k5")), "{found:?}");
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_a_defence_that_holds_against_all_but_a_long_quiet_win_is_not_advised() {
    let moves = "h8 i8 g9 i7 g7 i9 i10 h6 g10 i6 i5 g6 g8 g11 f6 j8 e5 d4 g5 h10 k7 f12";
    assert!(is_refuted(&played(Rule::Renju, moves).after(8), point("g6"), Budget::of_visits(1_000_000)));
    let found = last_chance(Rule::Renju, moves);
    assert!(found.0 < 9, "{found:?}");
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_the_last_chance_is_found_long_before_the_last_blow() {
    let moves = "h8 i9 j8 i7 i8 g8 j9 j7 k10 l11 i10 h11 j10 l10 h7 g6 i11 l8 h10 g10 j12 j11 k13 g9 l14";
    assert!([6, 8, 10].contains(&last_chance(Rule::Freestyle, moves).0));
}

#[test]
fn a_game_that_began_lost_says_so_and_one_that_is_not_lost_has_no_last_chance() {
    let mut game = set_up(Rule::Freestyle, "g8 h8 i8 h7 h9", "a1", Color::White);
    points("f8 h10 h11 h6").into_iter().for_each(|point| game.play(Move::Place(point)).unwrap());
    let review = of(&game, |_| ());
    assert!(review.is_lost_from_start && !review.moments.iter().any(Moment::is_worth_retrying), "{review:?}");

    let review = of(&played(Rule::Renju, "h8 i9 j7 g9"), |_| ());
    assert!(!review.is_lost_from_start && review.moments.iter().all(|moment| !moment.is_last_chance));
}

#[test]
fn a_draft_that_is_stored_after_each_step_becomes_the_same_review() {
    let game = played(Rule::Freestyle, "h8 g7 h9 i9 h10 a1 h11 h12 a15 h7");
    let mut stored = serde_json::to_string(&Draft::default()).unwrap();
    let review = loop {
        match serde_json::from_str::<Draft>(&stored).unwrap().step(&game, 0) {
            ControlFlow::Continue(draft) => stored = serde_json::to_string(&draft).unwrap(),
            ControlFlow::Break(review) => break review,
        }
    };
    assert_eq!(review, of(&game, |_| ()));
}

#[test]
fn a_three_that_both_sides_overlook_for_a_while_is_shown_once_for_each() {
    let game = played(Rule::Freestyle, "h8 a1 h9 a3 h10 a5 o1 a7 o3 a9 o5 a11");
    let found = of(&game, |_| ()).moments;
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
    let review = conclude(&game, &assessments, &Walk::default(), 8);
    assert_eq!(review.chances[8..], [100, 97, 97]);
    assert_eq!(review.moments, [Moment::new(8, Kind::MissedFive, block, vec![block])]);
    assert_eq!(review.best_moves, [BestMove { moves: 9, merit: Merit::Blocks }]);
}

#[test]
fn a_plain_five_is_not_called_a_forced_win() {
    let game = played(Rule::Freestyle, "a1 c3 b1 c5 c1 c7 d1 c9 e1");
    let five = Win { line: vec![point("e1")], by_fours: true, is_quiet: false };
    let mut assessments = vec![Assessment { chance: 50, best: None, win: None }; 10];
    assessments[8] = Assessment { chance: 100, best: None, win: Some(five) };
    assessments[9].chance = 0;
    assert_eq!(conclude(&game, &assessments, &Walk::default(), 8).moments, []);
}

#[test]
fn only_ground_that_stays_lost_is_a_slip() {
    let game = played(Rule::Freestyle, "a1 c1 e1 g1 i1 k1");
    let assessment = |chance| Assessment { chance, best: Some(Point::new(7, 7)), win: None };
    // Black's chances are 70, 30, 70, 30, 70, 20 and 20.
    let review = conclude(&game, &[70, 70, 70, 70, 70, 80, 20].map(assessment), &Walk::default(), 0);
    assert_eq!(Vec::from_iter(review.moments.iter().map(|moment| moment.moves)), [4]);
}

#[test]
fn the_stored_form_stays_as_it_is_within_a_version_and_other_versions_are_not_read() {
    let stored = r#"{"version":2,"chances":[50,100],"moments":[{"moves":1,"kind":"missed-fours","better":"h8","line":["h8","a10"],"saves":true,"is_last_chance":true}],"best_moves":[{"moves":2,"merit":"defends"}],"is_lost_from_start":false}"#;
    assert_eq!(serde_json::to_string(&Review::from_json(stored).unwrap()).unwrap(), stored);
    assert_eq!(Review::from_json(&stored.replace(r#""version":2"#, r#""version":3"#)), None);
    assert_eq!(Review::from_json(r#"{"chances":[50,100],"moments":[]}"#), None);
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_no_move_is_both_a_mistake_and_its_players_best() {
    let moves = "h8 g9 f9 g8 g10 h11 f7 f8 e7 d7 f6 g7 h6 g6 g5 h4 e9 c9 h9 h7 f4 i7 f5 f3 e5 j7 k7 d5 e3 d2 e6 e4 e8";
    let review = of(&played(Rule::Standard, moves), |_| ());
    let mistakes = || review.moments.iter().filter(|moment| !moment.is_won());
    assert!(review.best_moves.len() == 2 && mistakes().count() > 0, "{review:?}");
    assert!(review.best_moves.iter().all(|best| mistakes().all(|moment| moment.moves != best.moves)));
}

#[test]
fn a_trapped_defender_plays_beside_the_trap_and_not_in_a_corner() {
    let review = of(&played(Rule::Renju, "h8 i7 h10 h7 g11 j7 g7 i8 j10 l7 k7 i6 i5 i10 f6 i9"), |_| ());
    let line = &review.moments.last().unwrap().line;
    assert_eq!((line[0], line[1].distance(line[2])), (point("i10"), 1));
}
