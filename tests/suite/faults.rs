//! Races, and a Discord that is slow or fails.

use std::time::Duration;

use sqlx::Executor;

use crate::support::*;

const CALLBACK: &str = "callback";
const EDIT: &str = "PATCH";

#[tokio::test(flavor = "multi_thread")]
async fn two_clicks_at_once_make_one_move() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    for (made, player) in (1..=6).zip([black, white].into_iter().cycle()) {
        let board = player.board();
        let free: Vec<String> = labels(&board).into_iter().filter(|label| label.is_ascii()).collect();
        let answers = tokio::join!(player.press(&board, &free[0]), player.press(&board, &free[9]));
        assert_eq!(answers.0.kind + answers.1.kind, 4 + 7);
        assert_eq!(player.moves().await.split(' ').count(), made);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_repeated_interaction_changes_nothing() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:1 color:black").await;
    user.say("/play h8").await;
    user.board_showing("Move 2").await;
    user.say("/play a1").await;
    user.board_showing("Move 4").await;
    let undo = rig.discord.prepare(ONE, GENERAL, Act::Command("/undo".into(), None)).unwrap();
    for _ in 0..3 {
        rig.discord.deliver(&undo);
        rig.discord.answer_to(&undo).await.unwrap().public();
    }
    rig.settle().await;
    assert_eq!(user.moves().await.split(' ').count(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bots_reply_waits_for_a_slow_callback() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:1 color:black").await;
    rig.inject(CALLBACK, Effect::Delay(Duration::from_millis(800)));
    user.tap("h8").await.public();
    rig.settle().await;
    says(&user.board(), "Move 2");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_edit_cannot_undo_a_later_tap_or_make_it_fail() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 h9").await;
    let board = black.board();
    rig.settle().await;
    // The offer changes the board's text, by an edit that takes longer than an answer may.
    rig.inject(EDIT, Effect::Delay(Duration::from_millis(3500)));
    white.say("/draw").await.public();
    rig.until_faults_are_spent().await;
    assert_eq!(black.press(&board, "G8").await.kind, 6);
    rig.settle().await;
    says(&black.board_showing("Move 3: G8").await, "**Player 2** to play");
}

#[tokio::test(flavor = "multi_thread")]
async fn rate_limits_and_server_errors_are_retried() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:8 color:black").await;
    for (request, status) in [(CALLBACK, 429), (CALLBACK, 502), (EDIT, 500), (EDIT, 429)] {
        rig.inject(request, Effect::Status(status));
    }
    user.tap("h8").await.public();
    user.board_showing("Move 2").await;
    assert!(rig.discord.world().faults.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stale_tap_repairs_the_board() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    let old = black.board();
    black.tap("h8").await;
    rig.settle().await;
    rig.discord.change(|world| world.messages.insert(old.id, old.clone()));
    white.press(&old, "H9").await.refused("out of date");
    assert_eq!(white.board_showing("Move 1: H8").await.id, old.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn behind_a_locked_database_answers_are_deferred_and_refusals_stay_private() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    rig.settle().await;
    let mut database = rig.database().await;
    lock(&mut database).await.unwrap();
    let answers = tokio::join!(black.say("/play h8"), white.say("/play z9"));
    assert_eq!((answers.0.kind, answers.1.kind), (5, 5));
    database.execute("ROLLBACK").await.unwrap();

    assert_eq!(white.board_showing("Move 1: H8").await.private_to, None);
    let refusal = |world: &World| {
        world.messages.get(&answers.1.message.as_ref()?.id).filter(|each| !each.text().contains("thinking")).cloned()
    };
    assert_eq!(rig.until("the refusal", refusal).await.private_to, Some(TWO));
    rig.settle().await;
    assert_eq!((black.count_seen("thinking"), black.count_seen("✓"), black.count_seen("to play")), (0, 0, 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_failing_database_still_gets_a_true_answer() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "").await;
    rig.settle().await;
    let mut database = rig.database().await;
    fail_inserts(&mut database, "due").await;
    black.say("/play h8").await.refused("was not done");
    assert_eq!(black.moves().await, "");
    fail_inserts(&mut database, "posts").await;
    black.say("/play h8").await.refused("was done, but I could not show it");
    black.board_showing("Move 1: H8").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_repeat_never_does_what_was_reported_as_not_done() {
    let mut rig = Rig::new().await;
    rig.game("", "").await;
    let play = rig.discord.prepare(ONE, GENERAL, Act::Command("/play h8".into(), None)).unwrap();
    let mut database = rig.database().await;
    fail_inserts(&mut database, "interactions").await;
    rig.discord.deliver(&play);
    rig.user(ONE).sees("was not done").await;
    fail_inserts(&mut database, "reviews").await;
    for is_restarted in [false, true] {
        if is_restarted {
            rig.stop().await;
            rig.start_inside().await;
        }
        rig.discord.deliver(&play);
        rig.user(TWO).say("/help").await;
        rig.settle().await;
        assert_eq!(rig.user(ONE).moves().await, "");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_repeat_that_finds_the_database_locked_leaves_the_first_answer_alone() {
    let mut rig = Rig::on_sqlite().await;
    rig.configure("[discord]\nlayout = 'simple'");
    rig.start_binary().await;
    rig.game("", "").await;
    let play = rig.discord.prepare(ONE, GENERAL, Act::Command("/play h8".into(), None)).unwrap();
    rig.discord.deliver(&play);
    let board = rig.discord.answer_to(&play).await.unwrap().public();
    rig.settle().await;

    let mut database = rig.database().await;
    lock(&mut database).await.unwrap();
    rig.discord.deliver(&play);
    rig.until("the failure", |_| rig.log().contains("an interaction failed").then_some(())).await;
    database.execute("ROLLBACK").await.unwrap();
    rig.user(TWO).say("/help").await;
    rig.settle().await;
    assert_eq!(rig.discord.world().messages[&board.id].text(), board.text());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_callback_that_hangs_is_overtaken_by_a_deferral() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    let long = Duration::from_secs(20);
    rig.inject(CALLBACK, Effect::Hang(long));
    assert_eq!(black.tap("h8").await.kind, 6);
    black.board_showing("Move 1").await;
    // The first of these takes effect and the second does not, and the bot is told of neither.
    for (effect, player, point, shown) in
        [(Effect::SlowAnswer(long), white, "h9", "Move 2"), (Effect::Hang(long), black, "h7", "Move 3")]
    {
        rig.inject(CALLBACK, effect);
        player.say(&format!("/play {point}")).await;
        assert_eq!(player.board_showing(shown).await.private_to, None);
        rig.settle().await;
        assert_eq!((player.count_seen("to play"), player.count_seen("thinking")), (1, 0));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_that_was_posted_twice_is_there_once_in_the_end() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("", "h8").await;
    rig.settle().await;
    rig.discord.change(|world| world.messages.retain(|_, message| !is_board(message)));
    rig.inject("POST /webhooks", Effect::FalseStatus(502));
    white.say("/draw").await.public();
    rig.settle().await;
    assert_eq!(black.count_seen("to play"), 2);
    rig.advance(MINUTE).await;
    assert_eq!(black.count_seen("to play"), 1);
    white.tap("h9").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edit_that_lands_after_its_sender_died_is_written_over() {
    let mut rig = Rig::new().await;
    rig.game("", "h8").await;
    rig.settle().await;
    rig.inject(EDIT, Effect::Delay(Duration::from_secs(7)));
    rig.user(TWO).say("/draw").await.public();
    rig.until_faults_are_spent().await;
    rig.stop().await;
    rig.start_binary().await;
    rig.user(TWO).tap("h9").await.public();
    rig.user(TWO).board_showing("Move 1").await;
    rig.user(TWO).board_showing("Move 2").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_a_seek_or_an_offer_that_was_sent_twice_is_there_once_in_the_end() {
    for (command, text) in [
        ("/challenge opponent:@Player 2", "challenges you"),
        ("/seek", "is looking for an opponent"),
        ("/draw", "offers a draw"),
    ] {
        let rig = Rig::timed().await;
        let user = rig.user(ONE);
        if command == "/draw" {
            rig.game("", "h8 h9").await;
        }
        let before = user.count_seen(text);
        rig.inject("POST /interactions", Effect::Hang(PATIENCE));
        rig.inject("POST /webhooks", Effect::FalseStatus(502));
        user.say(command).await;
        rig.until_faults_are_spent().await;
        rig.settle().await;
        assert_eq!(user.count_seen(text), before + 2, "{command}");
        rig.advance(20 * SECOND).await;
        assert_eq!(user.count_seen(text), before + 1, "{command}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_or_a_seek_that_followed_a_deferral_lasts_its_time_after_its_sender_died() {
    for (command, open, closed) in [
        ("/challenge opponent:@Player 2", "challenges you", "has expired"),
        ("/seek", "is looking for an opponent", "Nobody was found"),
    ] {
        let mut rig = Rig::new().await;
        rig.inject("POST /interactions", Effect::Hang(PATIENCE));
        rig.inject("POST /webhooks", Effect::SlowAnswer(PATIENCE));
        rig.user(ONE).say(command).await;
        let message = rig.user(ONE).sees(open).await;
        rig.stop().await;
        rig.start_inside().await;
        for _ in 0..2 {
            rig.advance(15 * SECOND).await;
        }
        assert_eq!(rig.user(TWO).count_seen(open), 1, "{command}");
        rig.advance(24 * HOUR).await;
        assert_eq!(rig.user(TWO).sees(closed).await.id, message.id, "{command}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lost_challenge_is_not_searched_for_in_a_chat_that_the_bot_cannot_read() {
    let mut rig = Rig::new().await;
    rig.inject("POST /interactions", Effect::Hang(PATIENCE));
    rig.inject("POST /webhooks", Effect::SlowAnswer(PATIENCE));
    let user = rig.user(ONE).at(gomoku::internal::sandbox::FRIENDS);
    user.say("/challenge").await;
    user.sees("Expires").await;
    rig.stop().await;
    rig.start_inside().await;
    rig.advance(30 * SECOND).await;
    // The stand-in fails the test if the bot asks for that chat's messages.
    assert_eq!(rig.count("SELECT COUNT(*) FROM posts WHERE confirmed = 0").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_that_followed_a_deferral_stays_after_its_sender_died() {
    let mut rig = Rig::new().await;
    rig.inject("POST /interactions", Effect::Hang(PATIENCE));
    rig.inject("POST /webhooks", Effect::SlowAnswer(PATIENCE));
    rig.user(ONE).say("/challenge opponent:@Player 2").await;
    let challenge = rig.user(ONE).sees("challenges you").await;
    rig.stop().await;
    rig.start_inside().await;
    for _ in 0..2 {
        rig.advance(15 * SECOND).await;
    }
    assert_eq!(rig.user(TWO).count_seen("challenges you"), 1);
    rig.user(TWO).press(&challenge, "Accept").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM games").await, 1);
}
