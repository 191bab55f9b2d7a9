//! Deleted boards and channels, closed threads and missing permissions.

use gomoku::internal::sandbox::{Channel, direct_channel};

use crate::support::*;

const THREAD: Id = 50;

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_board_comes_back() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let delete = |board: Message| rig.discord.change(|world| world.messages.remove(&board.id));
    delete(user.say("/challenge level:8 color:black").await.public());
    user.say("/board").await.public();
    delete(user.tap("h8").await.public());
    user.board_showing("Move 2").await;
    user.tap("a1").await.public();
    user.board_showing("Move 4").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_channel_stops_the_clock_until_the_game_is_resumed() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:1d", "h8 h9").await;
    rig.settle().await;
    rig.discord.change(|world| world.channels.remove(&GENERAL));
    rig.advance(HOUR).await;
    says(&white.at(direct_channel(TWO)).sees("channel was deleted").await, "/resume");
    rig.advance(3 * DAY).await;

    let (black, white) = (black.at(LOUNGE), white.at(LOUNGE));
    black.say("/play h7").await.refused("`/resume` brings it here");
    assert_eq!(black.say("/resume").await.public().pinged, [TWO]);
    rig.advance(20 * HOUR).await;
    black.play_out(white, "h7 h6").await;
    assert_eq!(black.moves().await, "h8 h9 h7 h6");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_blitz_game_is_not_lost_on_time_in_a_deleted_channel() {
    let rig = Rig::timed().await;
    let (black, _) = rig.game("clock:1+0", "h8 h9").await;
    rig.settle().await;
    rig.discord.change(|world| world.channels.remove(&GENERAL));
    rig.advance(5 * MINUTE).await;
    black.at(direct_channel(ONE)).sees("channel was deleted").await;
    black.at(LOUNGE).say("/resume").await.public();
    black.at(LOUNGE).say("/play h7").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_loses_on_time_once_the_bot_has_been_kicked() {
    let rig = Rig::timed().await;
    rig.game("clock:1+0", "h8 h9").await;
    rig.settle().await;
    rig.discord.change(|world| world.bot_is_absent = true);
    rig.advance(5 * MINUTE).await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 1);
    rig.user(ONE).at(direct_channel(ONE)).sees("removed from the game's server").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn in_a_server_with_only_the_commands_games_work_by_tokens_and_end_on_time() {
    let rig = Rig::timed().await;
    // The bot's user is there at first, and the bot knows it.
    rig.user(ONE).say("/help").await;
    rig.settle().await;
    rig.discord.world().bot_is_absent = true;
    let (black, white) = rig.game("clock:1+0", "h8 h9").await;
    rig.advance(2 * MINUTE).await;
    black.board_showing("**Player 1** ran out of time").await;

    black.start_against(white, "clock:1d", "h8 h9").await;
    white.sees("has my commands but not me").await;
    rig.advance(DAY + MINUTE).await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 0);
    rig.advance(MINUTE).await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM due").await, 0);
    says(&black.tap("h7").await.public(), "ran out of time");
    black.sees("game is over").await;
    let requests = rig.discord.world().requests.clone();
    assert!(!requests.iter().any(|request| request.contains("/channels")), "{requests:?}");

    rig.discord.world().bot_is_absent = false;
    rig.advance(2 * MINUTE).await;
    black.start_against(white, "clock:1d", "h8 h9").await;
    rig.advance(HOUR).await;
    black.sees("it is your move").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_that_discord_blocks_stops_the_clock() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:1+0", "h8 h9").await;
    rig.settle().await;
    // By its token and by the channel: first as an edit, and then as a new message.
    for request in ["PATCH", "PATCH", "POST /webhooks", "POST /channels"] {
        rig.inject(request, Effect::Status(400));
    }
    white.say("/draw").await.public();
    black.at(direct_channel(ONE)).sees("refused this game's board").await;
    rig.advance(5 * MINUTE).await;
    black.say("/play h7").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_archived_thread_is_reopened_and_a_locked_one_is_reported() {
    let rig = Rig::timed().await;
    let close = |locked| {
        rig.discord.change(|world| {
            world
                .channels
                .insert(THREAD, Channel { parent: Some(GENERAL), archived: true, locked, ..Channel::default() })
        })
    };
    let (black, white) = (rig.user(ONE).at(THREAD), rig.user(TWO).at(THREAD));
    close(false);
    black.start_against(white, "clock:20+0", "h8 h9").await;
    rig.settle().await;
    close(false);
    rig.advance(HOUR).await;
    black.board_showing("ran out of time").await;

    black.start_against(white, "clock:1d", "a1 a2").await;
    rig.settle().await;
    close(true);
    rig.advance(HOUR).await;
    black.at(direct_channel(ONE)).sees("archived and locked").await;
    rig.advance(2 * DAY).await;
    black.at(GENERAL).say("/resume").await.public();
    black.at(GENERAL).say("/play a3").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn without_permission_the_players_hear_what_to_fix() {
    let rig = Rig::timed().await;
    rig.discord.world().bot_may_write = false;
    let (black, white) = rig.game("clock:1d", "h8 h9").await;
    assert_eq!(white.sees("cannot write in this channel").await.private_to, Some(TWO));
    rig.advance(HOUR).await;
    says(&black.at(direct_channel(ONE)).sees("it is your move").await, "Send Messages");
    rig.advance(DAY).await;
    says(&white.at(direct_channel(TWO)).sees("ran out of time").await, "Attach Files");
    says(&black.say("/board").await.public(), "ran out of time");
    assert_eq!(black.sees("could not write").await.private_to, Some(ONE));
}

#[tokio::test(flavor = "multi_thread")]
async fn without_permission_a_board_in_doubt_is_checked_by_its_token_and_the_clock_runs_on() {
    let rig = Rig::timed().await;
    rig.discord.world().bot_may_write = false;
    let (black, white) = rig.game("clock:1d", "h8 h9").await;
    rig.settle().await;
    rig.discord.change(|world| world.messages.retain(|_, message| !is_board(message)));
    white.say("/draw").await.public();
    rig.settle().await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM due WHERE job = 'recheck'").await, 1);
    rig.advance(DAY + HOUR).await;
    says(&black.say("/board").await.public(), "ran out of time");
}

/// Discord bans an address that goes on sending what it refuses.
#[tokio::test(flavor = "multi_thread")]
async fn a_board_that_was_refused_is_not_tried_again_until_a_player_asks() {
    let rig = Rig::timed().await;
    rig.discord.world().bot_may_write = false;
    let (black, white) = rig.game("clock:20+0", "h8 h9").await;
    rig.advance(HOUR).await;
    white.at(direct_channel(TWO)).sees("ran out of time").await;
    rig.advance(MINUTE).await;

    rig.discord.world().requests.clear();
    rig.advance(MINUTE).await;
    assert_eq!(rig.discord.world().requests.clone(), [""; 0]);
    says(&black.say("/board").await.public(), "ran out of time");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_in_a_deleted_channel_has_no_work_due_until_it_is_resumed() {
    let rig = Rig::timed().await;
    let (black, _) = rig.game("clock:1+0", "h8 h9").await;
    rig.settle().await;
    rig.discord.change(|world| world.channels.remove(&GENERAL));
    rig.advance(5 * MINUTE).await;
    assert_eq!(rig.count(&format!("SELECT COUNT(*) FROM due WHERE due_at < {}", rig.now() + 365 * DAY)).await, 0);

    black.at(LOUNGE).say("/resume").await.public();
    rig.advance(2 * MINUTE).await;
    black.at(LOUNGE).board_showing("**Player 1** ran out of time").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_abandoned_game_that_is_resumed_gets_another_day() {
    let rig = Rig::timed().await;
    let (black, _) = rig.game("", "h8 h9").await;
    rig.advance(7 * DAY + MINUTE).await;
    rig.discord.change(|world| world.channels.remove(&GENERAL));
    rig.advance(3 * DAY).await;
    black.at(LOUNGE).say("/resume").await.public();
    rig.advance(23 * HOUR).await;
    says(&black.at(LOUNGE).board(), "to play");
    rig.advance(2 * HOUR).await;
    black.at(LOUNGE).board_showing("abandoned the game").await;
}
