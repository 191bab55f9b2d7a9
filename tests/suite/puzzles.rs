//! Puzzles: dealt, missed and daily.

use std::time::Duration;

use gomoku::engine::{Attack, Solution, solve};
use gomoku::game::{Color, Position, Size};
use gomoku::notation::{parse_points, parse_rule};

use crate::support::*;

/// The position as the picture's alt text gives it.
fn position_of(message: &Message) -> Position {
    let text = message.attachments[0].description.clone().unwrap();
    let after = |start: &str| text.lines().find_map(|line| line.strip_prefix(start)).unwrap();
    let [black, white] = ["Black stones: ", "White stones: "].map(|start| parse_points(after(start)).unwrap());
    let to_move = if text.contains("Black to play") { Color::Black } else { Color::White };
    Position::with_stones(parse_rule(text.split(',').next().unwrap()).unwrap(), Size::STANDARD, &black, &white, to_move)
        .unwrap()
}

/// Waits for an answer that may have been deferred.
async fn changed(user: User<'_>, before: &Message) -> Message {
    let is_new = |now: &&Message| now.attachments[0].id != before.attachments[0].id;
    user.rig.until("the puzzle", |world| world.messages.get(&before.id).filter(is_new).cloned()).await
}

async fn press(user: User<'_>, puzzle: &Message, label: &str) -> Message {
    user.press(puzzle, label).await;
    changed(user, puzzle).await
}

async fn tap(user: User<'_>, mut puzzle: Message, point: &str) -> Message {
    loop {
        let key = key_towards(&puzzle, point);
        puzzle = press(user, &puzzle, &key).await;
        if key.is_ascii() {
            return puzzle;
        }
    }
}

async fn solve_it(user: User<'_>, mut puzzle: Message) -> Message {
    while labels(&puzzle).len() > 1 {
        let Solution::Win(line) = solve(&position_of(&puzzle), Attack::Threats, Duration::MAX) else {
            panic!("no win is left")
        };
        puzzle = tap(user, puzzle, &line[0].to_string()).await;
    }
    puzzle
}

#[tokio::test(flavor = "multi_thread")]
async fn solving_raises_the_rating_and_the_streak_and_a_wrong_move_is_refuted() {
    let mut rig = Rig::new().await;
    let first = rig.user(ONE).say("/puzzle").await.private();
    says(&first, "to play and win in");
    rig.stop().await;
    rig.start_binary().await;
    let user = rig.user(ONE);
    let solved = solve_it(user, first.clone()).await;
    ["Solved", "(+", "streak 1 (best 1)"].into_iter().for_each(|text| says(&solved, text));
    // An old button shows how the puzzle ended, and rates nothing again.
    let again = user.press(&first, "🏳").await.private();
    assert!(again.text().contains("Solved") && !again.text().contains("(+"));
    assert_eq!(labels(&again), ["Next puzzle"]);

    let second = user.press(&solved, "Next puzzle").await.private();
    assert_ne!(position_of(&second), position_of(&first));
    let position = position_of(&second);
    let corner =
        parse_points("a1 o15 a15").unwrap().into_iter().find(|&point| position.board().get(point).is_none()).unwrap();
    let failed = tap(user, second, &corner.to_string()).await;
    ["is answered by", "The win: ", "(-", "streak 0 (best 1)"].into_iter().for_each(|text| says(&failed, text));
    assert_eq!(failed.attachments.len(), 2);

    let third = user.say("/puzzle rule:renju").await.private();
    says(&third, "Renju");
    let question = press(user, &third, "🏳").await;
    says(&question, "Give up?");
    let kept = press(user, &question, "Cancel").await;
    assert_eq!((kept.text(), labels(&kept)), (third.text(), labels(&third)));
    says(&press(user, &press(user, &kept, "🏳").await, "Give up").await, "The win: ");
    says(&user.say("/stats").await.public(), "Puzzle rating");
    user.press(&user.say("/forget").await.private(), "Erase my data").await;
    assert_eq!(rig.count("SELECT (SELECT COUNT(*) FROM attempts) + (SELECT COUNT(*) FROM solvers)").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missed_win_comes_back_once_and_takes_either_winning_move() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 c3 i8 c4 j8 c5 a15 c6 c7 c2").await;
    assert!(!white.say("/puzzle").await.private().text().contains("you missed"));
    black.say("/puzzle").await;
    let own = black.sees("A win that you missed").await;
    says(&own, "Black to play and win in 2");
    let Solution::Win(line) = solve(&position_of(&own), Attack::Fours, Duration::MAX) else { panic!("no win") };
    let other = if line[0].to_string() == "g8" { "k8" } else { "g8" };
    says(&solve_it(black, tap(black, own, other).await).await, "Solved");
    assert!(!black.say("/puzzle").await.private().text().contains("you missed"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_daily_puzzle_is_posted_until_it_is_turned_off_and_each_member_has_their_own_go() {
    let rig = Rig::timed().await;
    let (one, two) = (rig.user(ONE).at(LOUNGE), rig.user(TWO).at(LOUNGE));
    two.say("/settings server_daily_puzzle:true").await.refused("Manage Server");
    says(&one.say("/settings server_daily_puzzle:true").await.private(), "Daily puzzle: **<#2002>**");
    let post = two.sees("Today's puzzle").await;
    says(&solve_it(one, one.press(&post, "Solve in private").await.private()).await, "Solved");
    assert_eq!(position_of(&two.press(&post, "Solve in private").await.private()), position_of(&post));
    says(&one.press(&post, "Solve in private").await.private(), "Solved");

    rig.advance(3 * DAY + HOUR).await;
    assert_eq!(two.count_seen("Today's puzzle"), 2);
    assert_ne!(position_of(&two.sees("Today's puzzle").await), position_of(&post));
    one.say("/settings server_daily_puzzle:false").await.private();
    rig.advance(DAY).await;
    assert_eq!((two.count_seen("Today's puzzle"), rig.count("SELECT COUNT(*) FROM due").await), (2, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn in_the_simple_layout_a_puzzle_is_typed() {
    let mut rig = Rig::empty().await;
    rig.configure("[discord]\nlayout = 'simple'");
    rig.start_binary().await;
    let (user, puzzle) = (rig.user(ONE), rig.user(ONE).say("/puzzle").await.private());
    let Solution::Win(line) = solve(&position_of(&puzzle), Attack::Threats, Duration::MAX) else { panic!("no win") };
    let modal = user.press(&puzzle, "Type a move").await.data;
    user.act(Act::Submit { message: Some(puzzle.clone()), modal, text: line[0].to_string() }).await;
    says(&changed(user, &puzzle).await, "keeps the win");
}
