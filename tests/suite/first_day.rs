//! What real Discord may do that a well-behaved stand-in would not.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use gomoku::internal::sandbox::direct_channel;
use serde_json::{Value, json};

use crate::support::*;

fn help(rig: &Rig) -> Value {
    rig.discord.prepare(ONE, GENERAL, Act::Command("/help".into(), None)).unwrap()
}

/// Gives every field but the named ones a value of a form that it never has, and adds a field to every object.
fn spoil_all_but(used: &[&str], value: &mut Value) {
    match value {
        Value::Object(fields) => {
            for (name, value) in fields.iter_mut() {
                if used.contains(&name.as_str()) { spoil_all_but(used, value) } else { *value = json!([[null]]) }
            }
            fields.insert("from_the_future".into(), json!({ "id": false }));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| spoil_all_but(used, item)),
        _ => {}
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_field_that_the_bot_does_not_use_can_fail_an_interaction() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "").await;
    let used = "id token type data custom_id member user guild_id channel message";
    let mut tap = rig.discord.prepare(ONE, GENERAL, pressing(&black.board(), "H8")).unwrap();
    let flags = tap["message"]["flags"].clone();
    spoil_all_but(&Vec::from_iter(used.split(' ')), &mut tap);
    // The bot reads these if they are there.
    for optional in "/locale /guild_locale /channel_id /context /authorizing_integration_owners /channel/parent_id \
        /data/values /member/nick /member/roles /member/permissions /member/user/username /member/user/global_name /member/user/bot"
        .split_whitespace()
    {
        *tap.pointer_mut(optional).unwrap() = Value::Null;
    }
    tap["message"]["flags"] = flags;
    tap["app_permissions"] = json!("9".repeat(50));
    rig.discord.deliver(&tap);
    says(&rig.discord.answer_to(&tap).await.unwrap().public(), "Move 1: H8");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_interaction_that_cannot_be_read_is_logged_and_answered() {
    let rig = Rig::new().await;
    let mut event = help(&rig);
    event["data"]["name"] = json!(1);
    rig.discord.deliver(&event);
    says(&rig.discord.answer_to(&event).await.unwrap().private(), "was not done");
    assert_eq!(rig.log().matches("cannot parse an interaction").count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_stand_ins_members_and_messages_are_ones_that_discords_schema_allows() {
    let rig = Rig::new().await;
    let board = rig.user(ONE).say("/challenge level:1 color:black").await.public();
    let mut event = rig.discord.prepare(ONE, GENERAL, pressing(&board, "H8")).unwrap();
    assert_eq!(event["member"]["user"]["avatar_decoration_data"].get("sku_id"), Some(&Value::Null));
    // The stand-in gives these back as the bot sent them.
    event["message"]["components"] = json!([]);
    check_against("GuildMemberResponse", &event["member"]);
    check_against("MessageResponse", &event["message"]);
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
    rig.user(ONE).say("/server settings threads:true").await.private();
    let thread = rig.user(ONE).say("/challenge level:1 color:black").await.public().id;
    assert_eq!(rig.until("the thread", |world| Some(world.channels.get(&thread)?.archive_minutes)).await, Some(10_080));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_name_of_every_suggestion_is_taken_in_place_of_its_value() {
    let rig = Rig::with("[limits]\nperson_per_minute = 0").await;
    let one = rig.user(ONE);
    for locale in ["en-US", "ja", "ko", "ru", "vi", "zh-CN", "zh-TW"] {
        rig.discord.world().locales.insert(ONE, locale.into());
        for typed in ["clock:", "clock:14d", "clock:0,5|2", "size:", "size:12x17"] {
            let (option, _) = typed.split_once(':').unwrap();
            let choices = one.act(Act::Autocomplete(format!("/server settings {typed}"))).await.data["choices"].take();
            assert_ne!(choices, json!([]));
            for choice in choices.as_array().unwrap() {
                let set = async |field: &str| {
                    let answer =
                        one.say(&format!("/server settings {option}:{}", choice[field].as_str().unwrap())).await;
                    answer.private().text()
                };
                assert_eq!(set("name").await, set("value").await);
            }
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_name_of_a_suggested_choice_in_an_opening_is_taken_too() {
    let rig = Rig::new().await;
    let (opener, chooser) = rig.game("opening:swap2", "").await;
    opener.play_out(opener, "h8 h9 h10").await;
    rig.discord.world().locales.insert(TWO, "ja".into());
    let choices = chooser.act(Act::Autocomplete("/play at:".into())).await.data["choices"].take();
    chooser.say(&format!("/play at:{}", choices[2]["name"].as_str().unwrap())).await.public();
}
