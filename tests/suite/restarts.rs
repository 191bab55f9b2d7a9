//! `kill -9`, and what must outlive it.

use std::time::Duration;

use crate::games::beat_the_bot;
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_game_by_taps_goes_on_with_its_old_buttons() {
    let mut rig = Rig::new().await;
    rig.game("", "").await;
    let moves = "h8 g8 h9 g9 h10 g10 h7 g7 h6";
    for (point, player) in moves.split(' ').zip([ONE, TWO].into_iter().cycle()) {
        rig.user(player).tap(point).await.public();
        rig.stop().await;
        rig.start_binary().await;
    }
    says(&rig.user(ONE).board(), "wins with five");
    assert_eq!(rig.user(ONE).moves().await, moves);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_was_thinking_still_replies_without_any_permission() {
    let mut rig = Rig::new().await;
    rig.discord.world().bot_may_write = false;
    rig.user(ONE).say("/challenge level:8 color:black").await.public();
    // The bot dies before it learns that its answer became a message.
    rig.inject("callback", Effect::SlowAnswer(Duration::from_secs(2)));
    let board = rig.user(ONE).say("/play h8").await.public();
    says(&board, "is thinking");
    rig.stop().await;
    rig.start_binary().await;
    assert_eq!(rig.user(ONE).board_showing("Move 2").await.id, board.id);
    rig.settle().await;
    assert_eq!(rig.user(ONE).count_seen("<@1001>"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_against_the_bot_is_finished_after_a_restart() {
    let mut rig = Rig::new().await;
    rig.user(ONE).say("/challenge level:1 color:black").await.public();
    rig.user(ONE).say("/play h8").await.public();
    rig.stop().await;
    rig.start_binary().await;
    beat_the_bot(rig.user(ONE)).await;
    assert!(rig.user(ONE).moves().await.starts_with("h8 "));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_that_was_stored_but_never_shown_appears() {
    let mut rig = Rig::new().await;
    rig.game("", "h8").await;
    rig.settle().await;
    (0..8).for_each(|_| rig.inject("callback", Effect::Status(503)));
    rig.discord.deliver(&rig.discord.prepare(TWO, GENERAL, pressing(&rig.user(TWO).board(), "H9")).unwrap());
    rig.until_faults_are_fewer_than(8).await;
    rig.stop().await;
    rig.start_binary().await;
    rig.user(ONE).board_showing("Move 2: H9").await;
}
