//! What real Discord may do that a well-behaved stand-in would not.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use gomoku::internal::sandbox::{Hangup, direct_channel};
use serde_json::json;

use crate::support::*;

fn help(rig: &Rig) -> serde_json::Value {
    rig.discord.prepare(ONE, GENERAL, Act::Command("/help".into(), None)).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn an_interaction_that_serenity_cannot_parse_is_logged_and_answered() {
    let rig = Rig::new().await;
    let cases = [
        (
            "entitlements",
            json!([{ "id": "1", "sku_id": null, "application_id": "1", "type": 8, "deleted": false }]),
            "Five in a row",
        ),
        ("version", json!("one"), "was not done"),
    ];
    for (count, (field, value, answer)) in (1..).zip(cases) {
        let mut event = help(&rig);
        event[field] = value;
        rig.discord.deliver(&event);
        says(&rig.discord.answer_to(&event).await.unwrap().private(), answer);
        assert_eq!(rig.log().matches("cannot parse an interaction").count(), count);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_interaction_from_before_the_start_is_logged() {
    let mut rig = Rig::new().await;
    rig.stop().await;
    let early = help(&rig);
    rig.start_binary().await;
    rig.discord.deliver(&early);
    // On a slow machine the stand-in no longer takes its answer.
    rig.discord.answer_to(&early).await.ok();
    assert!(rig.log().contains("before the start"), "{}", rig.log());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bucket_that_discord_calls_empty_is_left_alone_until_it_is_refilled() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 h9").await;
    rig.settle().await;
    let edits = Arc::new(Mutex::new(Vec::new()));
    let seen = edits.clone();
    rig.discord.world().message_observer =
        Some(Box::new(move |message| seen.lock().unwrap().extend(is_board(message).then(Instant::now))));
    rig.inject("PATCH", Effect::LastInBucket { reset_seconds: 2 });
    let offer = white.say("/draw").await.public();
    black.board_showing("offered a draw").await;
    black.press(&offer, "Accept").await.public();
    black.board_showing("by agreement").await;
    let edits = edits.lock().unwrap();
    assert!(edits[1] - edits[0] >= Duration::from_secs(2));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_by_cloudflare_is_logged_and_is_no_missing_permission() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 h9").await;
    rig.settle().await;
    let before = black.board().id;
    ["PATCH", "PATCH"].into_iter().for_each(|request| rig.inject(request, Effect::Code(403, 40333)));
    white.say("/draw").await.public();
    assert_eq!(black.board_showing("offered a draw").await.id, before);
    assert!(rig.log().contains("Cloudflare") && black.at(direct_channel(ONE)).count_seen("") == 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn commands_are_registered_beside_an_activitys_launch_command() {
    let rig = Rig::empty().await;
    rig.discord.world().commands = vec![json!({ "type": 4, "name": "launch", "description": "Launch", "handler": 2 })];
    let _bot = rig.launch("");
    let commands = rig.until("the commands", |world| Some(world.commands.clone()).filter(|all| all.len() > 1)).await;
    assert_eq!(commands.last().unwrap()["name"], "launch");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_games_thread_asks_for_the_longest_archive_time() {
    let rig = Rig::new().await;
    rig.user(ONE).say("/settings server_threads:true").await.private();
    let thread = rig.user(ONE).say("/challenge level:1 color:black").await.public().id;
    assert_eq!(rig.until("the thread", |world| Some(world.channels.get(&thread)?.archive_minutes)).await, Some(10_080));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_session_is_resumed_where_discord_asks() {
    let rig = Rig::new().await;
    rig.settle().await;
    rig.discord.hang_up(Hangup::Reconnect);
    rig.until("the resume", |world| (world.proper_resumes == 1).then_some(())).await;
}
