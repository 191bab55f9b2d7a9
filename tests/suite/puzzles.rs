//! Puzzles: dealt, missed and daily.

use std::time::Duration;

use gomoku::engine::{Attack, Solution, solve};
use gomoku::game::{Move, Point, Position};
use gomoku::notation::parse_points;

use crate::support::*;

fn winning_move(puzzle: &Message) -> String {
    let Solution::Win(line) = solve(&position_of(puzzle), Attack::Threats, Duration::MAX) else { panic!("no win") };
    line[0].to_string()
}

fn free_corner(puzzle: &Message) -> String {
    let is_free = |point: &Point| position_of(puzzle).board().get(*point).is_none();
    parse_points("a1 o15 a15").unwrap().into_iter().find(is_free).unwrap().to_string()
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
        let point = winning_move(&puzzle);
        puzzle = tap(user, puzzle, &point).await;
    }
    puzzle
}

#[tokio::test(flavor = "multi_thread")]
async fn solving_raises_the_rating_and_the_streak_and_a_wrong_move_is_refuted() {
    let mut rig = Rig::new().await;
    let first = rig.user(ONE).say("/puzzle rule:standard theme:four-three").await.private();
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
    ["Four-three", "Standard"].into_iter().for_each(|kept| says(&second, kept));
    let failed = tap(user, second.clone(), &free_corner(&second)).await;
    ["wins by force", "(-", "streak 0 (best 1)"].into_iter().for_each(|text| says(&failed, text));
    user.press_until(&failed, "Analyse", "forced win").await;
    says(&press(user, &failed, "Show the answer").await, "The win: ");
    let retried = press(user, &failed, "Try again").await;
    assert_eq!(position_of(&retried), position_of(&second));
    says(&retried, "unrated");
    says(&solve_it(user, retried).await, "streak 0 (best 1)");

    let third = user.say("/puzzle rule:renju theme:fours").await.private();
    says(&third, "Renju");
    let question = press(user, &third, "🏳").await;
    says(&question, "Give up?");
    let kept = press(user, &question, "Cancel").await;
    assert_eq!((kept.text(), labels(&kept)), (third.text(), labels(&third)));
    says(&press(user, &press(user, &kept, "🏳").await, "Give up").await, "The win: ");
    says(&user.say("/stats").await.public(), "Puzzles: 1 solved, 2 missed");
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
async fn a_miss_that_does_not_lose_says_that_the_win_is_gone() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "h8 c3 i8 c4 j8 d6 a15 k8").await;
    black.say("/resign").await;
    black.say("/puzzle").await;
    let own = black.sees("A win that you missed").await;
    says(&tap(black, own, "o1").await, "no win by threes and fours is left");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_move_that_a_hint_gives_is_on_the_starting_pad_which_stays_where_it_is() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let pad = |puzzle: &Message| puzzle.text().lines().find(|line| line.contains("Framed: ")).unwrap().to_owned();
    for theme in ["defence", "fours", "threats", "quiet", "foul-trap"] {
        user.say(&format!("/puzzle theme:{theme}")).await;
        let is_new = |message: &&Message| message.text().contains("to play and") && !message.text().contains('💡');
        let puzzle = rig.until("the puzzle", |world| world.seen_by(ONE, GENERAL).find(is_new).cloned()).await;
        let shown = press(user, &press(user, &puzzle, "Hint").await, "Show the move").await;
        let point = shown.text().split_once("Try ").unwrap().1.split('.').next().unwrap().to_lowercase();
        assert!(key_towards(&puzzle, &point).is_ascii(), "{}", shown.text());
        assert_eq!(pad(&shown), pad(&puzzle));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_daily_puzzle_is_posted_until_it_is_turned_off_and_each_member_has_their_own_go() {
    let rig = Rig::timed().await;
    let (one, two) = (rig.user(ONE).at(LOUNGE), rig.user(TWO).at(LOUNGE));
    two.say("/server settings daily_puzzle:true").await.refused("Manage Server");
    says(&one.say("/server settings daily_puzzle:true").await.private(), "Daily puzzle: **<#2002>**");
    let post = two.sees("Today's puzzle").await;
    says(&solve_it(one, one.press(&post, "Solve in private").await.private()).await, "Solved");
    assert_eq!(position_of(&two.press(&post, "Solve in private").await.private()), position_of(&post));
    says(&one.press(&post, "Solve in private").await.private(), "Solved");

    rig.advance(3 * DAY + HOUR).await;
    assert_eq!(two.count_seen("Today's puzzle"), 2);
    assert_ne!(position_of(&two.sees("Today's puzzle").await), position_of(&post));
    one.say("/server settings daily_puzzle:false").await.private();
    rig.advance(DAY).await;
    assert_eq!((two.count_seen("Today's puzzle"), rig.count("SELECT COUNT(*) FROM due").await), (2, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn in_the_simple_layout_a_puzzle_is_typed() {
    let mut rig = Rig::empty().await;
    rig.configure("[discord]\nlayout = 'simple'");
    rig.start_binary().await;
    let (user, puzzle) = (rig.user(ONE), rig.user(ONE).say("/puzzle theme:fours").await.private());
    user.type_until(&puzzle, &winning_move(&puzzle), "keeps the win").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_defence_takes_each_move_that_holds_and_punishes_the_others() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let mut puzzle = user.say("/puzzle theme:defence").await.private();
    says(&puzzle, "to play and stop");
    let holds = |position: &Position, point: Point| {
        let mut next = position.clone();
        next.play(Move::Place(point)).is_ok()
            && solve(&next, Attack::Threats, Duration::from_secs(9)) == Solution::NoWin
    };
    let position = position_of(&puzzle);
    let failed = tap(user, puzzle.clone(), &free_corner(&puzzle)).await;
    says(&failed, "wins by force");
    let answer = press(user, &failed, "Show the answer").await;
    says(&answer, "💡");
    let holding = answer.text().split_once("What holds: ").unwrap().1.lines().next().unwrap().to_owned();
    let holding = parse_points(&holding).unwrap();
    assert!(holding.iter().all(|&point| holds(&position, point)));
    puzzle = press(user, &answer, "Try again").await;
    says(&tap(user, puzzle, &holding[holding.len() - 1].to_string()).await, "✅ Solved!");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_goal_counts_down_a_hint_is_unrated_and_leaving_after_a_move_is_a_miss() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let five = user.say("/puzzle theme:five").await.private();
    says(&five, "win in 1");
    says(&user.say("/undo").await.private(), "You are solving a puzzle");
    let clue = press(user, &five, "Hint").await;
    ["makes five", "unrated"].into_iter().for_each(|text| says(&clue, text));
    let shown = press(user, &clue, "Show the move").await;
    says(&shown, &format!("Try {}.", winning_move(&five).to_uppercase()));
    assert!(!solve_it(user, shown).await.text().contains("(+"));

    user.say("/puzzle theme:threats").await.private();
    let two = user.say("/puzzle theme:open-four").await.private();
    assert!(two.text().contains("win in 2") && !two.text().contains("counts as a miss"));
    says(&tap(user, two.clone(), &winning_move(&two)).await, "win in 1");
    says(&user.say("/puzzle").await.private(), "counts as a miss");
    says(&user.say("/stats").await.public(), "Puzzles: 0 solved, 1 missed");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missed_puzzle_comes_back_after_an_hour_by_turns_with_new_ones_until_it_is_solved() {
    let rig = Rig::timed().await;
    let user = rig.user(ONE);
    let deal = async || user.say_until("/puzzle theme:five", "to play").await;
    let first = deal().await;
    says(&press(user, &press(user, &first, "🏳").await, "Give up").await, "will come back");
    assert_ne!(position_of(&deal().await), position_of(&first));
    for is_solved in [false, true] {
        rig.advance(HOUR + MINUTE).await;
        let again = deal().await;
        says(&again, "missed before");
        assert_eq!(position_of(&again), position_of(&first));
        if is_solved {
            solve_it(user, again).await;
        }
        assert_ne!(position_of(&deal().await), position_of(&first));
    }
    rig.advance(HOUR + MINUTE).await;
    assert_ne!(position_of(&deal().await), position_of(&first));
    says(&user.say("/stats").await.public(), "0 solved, 1 missed");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_run_gets_harder_and_ends_with_its_third_miss_or_after_three_minutes() {
    let mut rig = Rig::timed().await;
    let start = rig.user(ONE).say("/puzzle run:true").await.private();
    let mut puzzle = rig.user(ONE).press_until(&start, "Start a run", "win in 1").await;
    while !puzzle.text().contains("Solved **4**") {
        puzzle = rig.user(ONE).type_until(&puzzle, &winning_move(&puzzle), "").await;
    }
    assert!(!puzzle.text().contains("win in 1"), "{}", puzzle.text());
    rig.stop().await;
    rig.start_inside().await;
    let (one, two) = rig.pair();
    says(&one.press(&start, "Start a run").await.private(), "Solved **4**");
    let skipped = one.press_until(&puzzle, "Skip (a miss)", "missed 1 of 3").await;
    says(&one.press(&puzzle, "Skip (a miss)").await.private(), "missed 1 of 3");
    puzzle = skipped;
    // In a few puzzles one idle move still keeps a win.
    while !puzzle.text().contains("is over") {
        puzzle = one.type_until(&puzzle, &free_corner(&puzzle), "").await;
    }
    says(&puzzle, "Solved **4** · missed 3 of 3");
    assert_eq!(rig.count("SELECT COUNT(*) FROM attempts WHERE state = 'given-up'").await, 3);

    two.say_until("/puzzle", "to play").await;
    rig.advance(MINUTE).await;
    let first = two.press_until(&two.say("/puzzle run:true").await.private(), "Start a run", "win in 1").await;
    let second = two.say_until(&format!("/play {}", winning_move(&first)), "Solved **1**").await;
    rig.advance(3 * MINUTE).await;
    says(
        &two.type_until(&second, &winning_move(&second), "is up. Solved **1**").await,
        "`1` **Player 1** · 4\n`2` **Player 2** · 1",
    );
    says(&one.say("/stats").await.public(), "run: 4 solved");
    one.press(&one.say("/forget").await.private(), "Erase my data").await;
    says(&two.say("/puzzle run:true").await.private(), "`1` **Player 2** · 1");
}
