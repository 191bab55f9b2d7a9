//! A game between strangers: its two boards, its rating, and what each learns of the other.

use std::sync::{Arc, Mutex};

use gomoku::internal::sandbox::direct_channel;
use serde_json::json;

use crate::support::*;

/// Every version of every message in the second server, with its buttons and pictures' descriptions.
fn record_second_server(rig: &Rig) -> Arc<Mutex<String>> {
    let record = Arc::<Mutex<String>>::default();
    let kept = record.clone();
    rig.discord.world().message_observer = Some(Box::new(move |message| {
        if message.channel == ELSEWHERE {
            *kept.lock().unwrap() += &json!([message.content, message.components]).to_string();
        }
    }));
    record
}

/// Whether a text has this number, and not only its digits within a longer one.
fn has_id(text: &str, id: Id) -> bool {
    text.split(|character: char| !character.is_ascii_alphanumeric()).any(|word| word == id.to_string())
}

#[tokio::test(flavor = "multi_thread")]
async fn strangers_in_two_servers_and_two_languages_finish_a_rated_game_through_a_kill() {
    let mut rig = Rig::new().await;
    rig.discord.world().locales.extend([(TWO, "ja".into()), (SECOND_SERVER, "ko".into())]);
    let (_, two) = rig.strangers();
    two.say("/settings theme:night").await.private();
    says(&two.say("/seek").await.public(), "対戦相手を探しています");
    rig.stop().await;
    rig.start_binary().await;

    let (one, two) = rig.strangers();
    let first = one.say("/seek").await.public();
    let theirs = two.board_showing("**Player 1** (1500?)").await;
    says(&theirs, "フリースタイル");
    assert_eq!(theirs.pinged, [TWO]);
    assert!(
        json!(theirs.components).to_string().contains("night_")
            && json!(first.components).to_string().contains("wood_")
    );
    let one_opens = first.text().contains("⚫ <@1001>");
    let mut mover = usize::from(!one_opens);
    for point in "H8 H9 G8 G9 F8 F9 I8 I9 J8".split(' ') {
        <[User; 2]>::from(rig.strangers())[mover].tap(point).await.public();
        if point == "G9" {
            rig.stop().await;
            rig.start_binary().await;
        }
        mover = 1 - mover;
        <[User; 2]>::from(rig.strangers())[mover].board_showing(point).await;
    }
    let (one, two) = rig.strangers();
    two.board_showing("1500 → 1662").await;
    says(&one.say("/leaderboard").await.public(), "No rated games yet");
    let global = one.say("/leaderboard global:true").await.public();
    ["1662?", "1338?", "**Player 2**"].into_iter().for_each(|text| says(&global, text));
    says(&one.press(&global, "This month").await.public(), "1/1 · +162");
    says(&one.at(direct_channel(ONE)).say("/leaderboard").await.public(), "1662?");
    says(&one.say("/stats").await.public(), "Against strangers, Freestyle: 1");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stranger_never_sees_an_id_a_mention_a_server_or_a_channel() {
    for refuses_names in [false, true] {
        let rig = Rig::timed().await;
        let seen = record_second_server(&rig);
        rig.discord.world().refuses.names = refuses_names;
        let (one, two) = rig.strangers();
        let (black, white) = two.meet(one, "clock:1d").await;
        black.play_out(white, "h8 h9").await;
        one.say("/undo").await.public();
        let offer = two.sees("asks to take back").await;
        two.press(&offer, "Decline").await.public();
        one.board_showing("declined the take-back").await;
        rig.advance(20 * HOUR).await;
        for command in ["/games", "/history", "/replay", "/board text:true", "/stats"] {
            two.say(command).await;
        }
        rig.user(ONLOOKER).at(ELSEWHERE).say("/games").await.private();
        rig.advance(5 * HOUR).await;
        one.press(&one.board_showing("ran out of time").await, "Rematch").await.public();
        two.board_showing("asked for a rematch").await;
        two.say("/leaderboard global:true").await.public();
        rig.settle().await;
        let seen = seen.lock().unwrap();
        assert!(has_id(&seen, TWO) && seen.contains(if refuses_names { "👤" } else { "Player 1" }));
        assert_eq!([ONE, SERVER, GENERAL].map(|id| has_id(&seen, id)), [false; 3], "{seen}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_offer_is_asked_where_the_opponent_plays_and_a_rematch_swaps_the_colours() {
    let rig = Rig::new().await;
    let (one, two) = rig.strangers();
    let (black, white) = one.meet(two, "").await;
    black.play_out(white, "h8 h9").await;
    assert!(is_board(&black.say("/draw").await.public()));
    let offer = white.sees("offers a draw").await;
    assert_eq!((offer.pinged.as_slice(), black.count_seen("offers a draw")), (&[white.id][..], 0));
    white.press(&offer, "Accept").await.public();

    let end = black.board_showing("by agreement").await;
    let waiting = black.press(&end, "Rematch").await.public();
    black.press(&end, "Rematch").await.refused("already asked");
    white.board_showing("asked for a rematch").await;
    assert_eq!(labels(&rig.user(ONLOOKER).at(LOUNGE).say("/seek").await.public()).len(), 2);
    black.press(&waiting, "Cancel").await.public();
    rig.until("the offer to go", |world| white.find_board(world).filter(|board| !board.text().contains("rematch")))
        .await;

    black.press(&end, "Rematch").await.public();
    says(&white.press(&white.board(), "Rematch").await.public(), &format!("⚫ <@{}>", white.id));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_anonymous_player_has_no_name_on_the_board_in_the_record_or_on_the_leaderboard() {
    let rig = Rig::new().await;
    let (one, two) = rig.strangers();
    let (black, white) = one.meet(two, "").await;
    black.play_out(white, "h8 h9").await;
    two.say("/resign").await.public();
    rig.settle().await;
    says(
        &one.press(&one.say("/settings").await.private(), "Anonymous to strangers").await.private(),
        "strangers: **on**",
    );

    let seen = record_second_server(&rig);
    says(&two.say("/leaderboard global:true").await.public(), "`1` **Anonymous** 1662?");
    two.meet(one, "").await;
    two.board_showing("**Anonymous** (1662?)").await;
    assert!(!one.board().text().contains("Anonymous"));
    says(&two.say("/history").await.private(), "Lost to **Anonymous**");
    let record = two.say("/export format:sgf").await.private().attachments[0].bytes();
    assert!(String::from_utf8(record).unwrap().contains("[Anonymous]"));
    assert!(!seen.lock().unwrap().contains("Player 1"));
    says(&rig.user(TWO).say("/history player:@Player 1").await.private(), "has no games here");
    assert!(!rig.user(TWO).say("/stats player:@Player 1").await.public().text().contains("1662"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_holds_both_ways_until_one_of_them_is_forgotten() {
    let rig = Rig::new().await;
    let (one, two) = rig.strangers();
    let (black, white) = one.meet(two, "").await;
    black.play_out(white, "h8 h9").await;
    let end = one.say("/resign").await.public();
    let question = one.press_in_menu("Block this opponent").await.private();
    says(&one.press(&question, "Block this opponent").await.private(), "Blocked");
    two.press(&two.board_showing("resigned").await, "Rematch").await.refused("no longer here");
    one.press(&end, "Rematch").await.refused("You have blocked");
    one.press(&end, "New opponent").await.public();
    assert_eq!(labels(&two.say("/seek").await.public()), ["Cancel", "Play the bot instead"]);
    assert_eq!(labels(&one.say("/seek").await.public()), ["Cancel", "Play the bot instead"]);

    one.press(&one.say("/forget").await.private(), "Erase my data").await.private();
    rig.settle().await;
    for table in ["seeks", "blocks", "ratings", "seats"] {
        assert_eq!(rig.count(&format!("SELECT COUNT(*) FROM {table} WHERE player = {ONE}")).await, 0, "{table}");
    }
    assert_eq!(one.count_seen("Expires"), 0);
    assert!(is_board(&rig.user(ONLOOKER).say("/seek").await.public()));
}

#[tokio::test(flavor = "multi_thread")]
async fn two_who_seek_in_one_channel_share_a_board() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    let (black, white) = one.meet(two, "").await;
    assert_eq!(one.board().pinged, [ONE]);
    black.tap("h8").await.public();
    white.tap("h9").await.public();
    one.sees("An opponent was found").await;
    rig.settle().await;
    assert_eq!(one.count_seen("to play"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stranger_waits_only_so_long_for_a_board_whose_channel_has_gone() {
    let rig = Rig::timed().await;
    let (one, two) = rig.strangers();
    let (black, white) = one.meet(two, "").await;
    black.play_out(white, "h8 h9").await;
    rig.settle().await;
    rig.discord.change(|world| world.channels.remove(&black.channel));
    rig.advance(9 * MINUTE).await;
    says(&white.board(), "to play");
    rig.advance(7 * MINUTE).await;
    white.board_showing("ran out of time").await;
}
