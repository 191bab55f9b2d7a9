//! Clocks, reminders and abandoned games, with time under the test's control.

use crate::support::*;

async fn is_running(rig: &Rig) -> bool {
    rig.running_games().await == 1
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clock_starts_after_both_first_moves_and_a_flag_ends_the_game() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:30+60", "h8").await;
    rig.advance(HOUR).await;
    assert!(!black.board().text().contains("<t:"));
    let board = white.say("/play h9").await.public();
    assert!((1790..=1800).contains(&seconds_left(&rig, &board)));

    rig.advance(10 * MINUTE - 30 * SECOND).await;
    says(&black.say("/play h7").await.public(), "<@1001> `21:2");
    rig.advance(29 * MINUTE).await;
    assert!(is_running(&rig).await);
    // By now every token is dead.
    rig.advance(2 * MINUTE).await;
    says(&black.board_showing("**Player 2** ran out of time").await, "1500 → 1662");
    white.say("/play a1").await.refused("game is over");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_is_timed_by_its_id_and_the_flag_waits_for_it() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:0.25+0", "h8 h9").await;
    let jump_to = |moment: i64| rig.jump(moment - rig.now());
    let falls = deadline(&black.board());
    // A leap with no heartbeat after it would be excused as an outage.
    rig.advance(falls - SECOND - rig.now()).await;
    jump_to(falls - 100);
    let in_time = rig.discord.prepare(ONE, GENERAL, Act::Command("/play h7".into(), None)).unwrap();
    jump_to(falls + SECOND);
    rig.discord.deliver(&in_time);
    says(&rig.discord.answer_to(&in_time).await.unwrap().public(), "Move 3: H7");

    jump_to(deadline(&black.board()) + SECOND);
    rig.settle().await;
    white.say("/play h6").await.private();
    black.board_showing("**Player 2** ran out of time").await;
    assert_eq!(black.moves().await, "h8 h9 h7");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clock_stands_still_while_the_bot_is_down() {
    let mut rig = Rig::timed().await;
    rig.game("clock:5+0", "h8 h9").await;
    rig.advance(2 * MINUTE).await;
    rig.stop().await;
    rig.advance(3 * HOUR).await;
    rig.start_inside().await;
    assert!((160..=182).contains(&seconds_left(&rig, &rig.user(ONE).board())));
    rig.advance(4 * MINUTE).await;
    rig.user(ONE).board_showing("**Player 1** ran out of time").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clock_stands_still_while_the_gateway_is_down() {
    let rig = Rig::timed().await;
    let (black, _) = rig.game("clock:1+0", "h8 h9").await;
    rig.settle().await;
    rig.discord.set_gateway(GatewayState::Down);
    rig.until_silent().await;
    rig.jump(10 * MINUTE);
    rig.until_silent().await;
    assert!(is_running(&rig).await);
    rig.discord.set_gateway(GatewayState::Up);
    rig.until("the bot to be back", |world| (world.connections > 0).then_some(())).await;
    says(&black.say("/play h7").await.public(), "Move 3: H7");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_keeps_within_its_clock() {
    let rig = Rig::new().await;
    rig.user(ONE).say("/challenge level:8 clock:0.25+0 color:white").await;
    rig.user(ONE).board_showing("Move 1").await;
    for (point, number) in ["a1", "o1", "a15"].into_iter().zip([3, 5, 7]) {
        rig.user(ONE).say(&format!("/play {point}")).await.public();
        rig.user(ONE).board_showing(&format!("Move {number}")).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_game_pings_who_is_away_and_reminds_them_once() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:1d", "h8 h9").await;
    rig.advance(5 * MINUTE).await;
    assert_eq!(black.count_seen("your move"), 0);
    rig.advance(HOUR).await;
    assert_eq!(black.sees("it is your move").await.pinged, [ONE]);

    // White has been away for an hour, and is told at once.
    black.say("/play h7").await;
    assert_eq!(white.sees("<@1002>, it is your move").await.pinged, [TWO]);
    for (hours, reminders) in [(17, 0), (2, 1), (4, 1)] {
        rig.advance(hours * HOUR).await;
        assert_eq!(white.count_seen("your time against"), reminders);
    }
    rig.advance(2 * HOUR).await;
    white.board_showing("ran out of time").await;
    assert_eq!(ending_notice(white).await.pinged, [ONE, TWO]);
    assert_eq!(white.count_seen("it is your move"), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn pings_can_be_turned_off() {
    let rig = Rig::timed().await;
    rig.user(ONE).say("/settings pings:false").await;
    let (black, _) = rig.game("clock:1d", "h8 h9").await;
    let messages = rig.discord.world().messages.keys().max().copied();
    rig.advance(23 * HOUR).await;
    assert_eq!(rig.discord.world().messages.keys().max().copied(), messages);
    rig.advance(2 * HOUR).await;
    assert_eq!(ending_notice(black).await.pinged, [TWO]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_abandoned_game_expires_a_day_after_its_warning() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("", "h8 h9").await;
    rig.advance(7 * DAY + MINUTE).await;
    assert_eq!(black.sees("it expires").await.pinged, [ONE]);
    rig.advance(23 * HOUR).await;
    black.say("/play h7").await.public();
    // However late the warning comes, a whole day follows it.
    rig.advance(30 * DAY).await;
    assert_eq!(white.sees("<@1002>, your game").await.pinged, [TWO]);
    rig.advance(23 * HOUR).await;
    assert!(is_running(&rig).await);
    rig.advance(2 * HOUR).await;
    white.board_showing("**Player 2** abandoned the game").await;
}

async fn ending_notice(user: User<'_>) -> Message {
    let is_it =
        |message: &&Message| message.text().contains("ran out of time") && labels(message) == ["Go to the board"];
    user.rig.until("the notice", |world| world.seen_by(user.id, user.channel).rfind(is_it).cloned()).await
}
