//! Games in a chat that the bot is not in. Any channel route there fails the test, as the stand-in notes it.

use gomoku::internal::sandbox::direct_channel;
use serde_json::json;

use crate::support::*;

/// The one who has installed the app, and their friend who has not.
fn friends(rig: &Rig) -> (User<'_>, User<'_>) {
    (rig.user(ONE).at(FRIENDS), rig.user(TWO).at(FRIENDS))
}

/// The installer has Black.
async fn begin<'a>(rig: &'a Rig, options: &str, moves: &str) -> (User<'a>, User<'a>) {
    let (installer, friend) = friends(rig);
    let challenge = installer.say(&format!("/challenge color:black {options}")).await.public();
    friend.press(&challenge, "Accept").await.public();
    tap_out([installer, friend], moves).await;
    (installer, friend)
}

async fn tap_out(players: [User<'_>; 2], moves: &str) {
    for (point, player) in moves.split_whitespace().zip(players.into_iter().cycle()) {
        player.tap(point).await.public();
    }
}

fn direct_messages(rig: &Rig, player: Id) -> usize {
    rig.user(player).at(direct_channel(player)).count_seen("it is your move")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_friend_with_nothing_installed_finishes_a_swap2_game_by_buttons_through_a_kill() {
    let mut rig = Rig::new().await;
    let (installer, friend) = begin(&rig, "opening:swap2", "").await;
    let typed = rig.discord.act(TWO, FRIENDS, Act::Command("/help".into(), None)).await;
    assert!(typed.unwrap_err().contains("not added it"));
    let news = installer.sees("-# ⚫ <@").await;
    assert_eq!((labels(&news), news.pinged), (vec!["Go to the board".into()], vec![ONE]));
    tap_out([installer; 2], "h8 h9 g8").await;
    friend.press(&friend.board(), "Play Black").await.public();
    installer.tap("g9").await.public();
    rig.stop().await;
    rig.start_binary().await;

    let (installer, friend) = friends(&rig);
    let menu = friend.press(&friend.board(), "⋯").await.private();
    let modal = friend.press(&menu, "Type a move").await.data;
    friend.act(Act::Submit { message: Some(menu), modal, text: "I8".into(), upload: None }).await;
    installer.board_showing("Move 5: I8").await;
    tap_out([installer, friend], "i9 j8 a1 k8").await;
    let end = friend.board_showing("**Player 2** wins with five").await;
    assert!(!end.text().contains("rated"));
    friend.press(&end, "Review").await.public();
    friend.sees("Who was ahead").await;
    let rematch = friend.press(&end, "Rematch").await.public();
    says(&installer.press(&rematch, "Accept").await.public(), "⚫ <@1002> · ⚪ <@1001>");
    assert!(!rig.discord.world().requests.iter().any(|request| request.contains("/guilds")));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_friend_changes_their_settings_and_is_forgotten_by_buttons() {
    let rig = Rig::timed().await;
    let (installer, friend) = begin(&rig, "", "h8 h9").await;
    let panel = friend.press_in_menu("Settings").await.private();
    let panel = friend.act(choosing(&panel, "Theme", Some("night"))).await.private();
    says(&panel, "Theme: **Night**");
    let japanese = friend.act(choosing(&panel, "Language", Some("ja"))).await.private();
    says(&japanese, "**日本語**");
    let panel = friend.act(choosing(&japanese, "言語", Some("auto"))).await.private();
    let question = friend.press(&panel, "Forget me").await.private();
    says(&friend.press(&question, "Erase my data").await.private(), "erased");
    installer.board_showing("**Former player** resigned").await;

    // These messages are out of every token's reach when their challenge and their game are erased.
    installer.say("/challenge clock:1d").await.public();
    rig.advance(20 * MINUTE).await;
    installer.press(&installer.say("/forget").await.private(), "Erase my data").await.private();
    rig.settle().await;
    assert_eq!(rig.count("SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM people)").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_quiet_time_the_next_press_shows_a_flag_on_the_board_that_was_pressed() {
    for (key, private_answer) in [("H7", "game is over"), ("⋯", "**Player 1** · ")] {
        let rig = Rig::timed().await;
        let (installer, _) = begin(&rig, "clock:20+0", "h8 h9").await;
        rig.advance(3 * HOUR).await;
        let stale = installer.board();
        says(&stale, "to play");
        let true_board = installer.press(&stale, key).await.public();
        assert_eq!(true_board.id, stale.id);
        says(&true_board, "**Player 1** ran out of time");
        assert_eq!(installer.sees(private_answer).await.private_to, Some(ONE));
        assert_eq!(rig.user(ONE).at(direct_channel(ONE)).count_seen(""), 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_that_no_token_reaches_is_still_accepted_or_shown_as_expired() {
    let rig = Rig::timed().await;
    let (installer, friend) = friends(&rig);
    let challenge = installer.say("/challenge").await.public();
    rig.advance(2 * HOUR).await;
    let closed = friend.press(&challenge, "Accept").await.public();
    assert_eq!(closed.id, challenge.id);
    says(&closed, "has expired");

    let challenge = installer.say("/challenge").await.public();
    rig.advance(30 * MINUTE).await;
    for _ in 0..2 {
        let board = friend.press(&challenge, "Accept").await.public();
        assert!(is_board(&board) && board.id == challenge.id);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_installer_is_told_of_their_turn_by_direct_message_and_the_friend_in_the_chat() {
    let rig = Rig::timed().await;
    let (installer, friend) = begin(&rig, "clock:14d", "h8").await;
    rig.advance(11 * MINUTE).await;
    assert_eq!(friend.sees("it is your move").await.pinged, [TWO]);
    friend.tap("h9").await.public();
    rig.advance(MINUTE).await;
    says(&installer.at(direct_channel(ONE)).sees("it is your move").await, &format!("@me/{FRIENDS}>"));
    assert_eq!(
        [direct_messages(&rig, ONE), direct_messages(&rig, TWO), installer.count_seen("it is your move")],
        [1, 0, 1]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_direct_message_is_not_tried_again_for_a_week_even_after_a_restart() {
    let mut rig = Rig::timed().await;
    rig.discord.world().closed_to_direct_messages.insert(ONE);
    begin(&rig, "clock:14d", "h8").await;
    for (pause, reply, next, tries) in [(HOUR, "h9", "g8", 1), (DAY, "g9", "i8", 1), (7 * DAY, "i9", "f9", 2)] {
        let (installer, friend) = friends(&rig);
        rig.advance(pause).await;
        friend.tap(reply).await.public();
        rig.advance(MINUTE).await;
        assert_eq!(rig.discord.world().requests.iter().filter(|request| request.contains("/users/@me")).count(), tries);
        assert!(installer.sees("<@1001>, it is your move").await.pinged == [ONE]);
        installer.tap(next).await.public();
        rig.stop().await;
        rig.start_inside().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_that_only_its_sender_could_see_says_so_and_offers_the_bot_and_a_stranger() {
    let rig = Rig::new().await;
    rig.discord.world().without_external_apps.insert(ONE);
    let one = rig.user(ONE).at(NO_BOT);
    one.say("/challenge color:black").await.private();
    let advice = one.sees("Only you can see my answers").await;
    assert_eq!(labels(&advice), ["Play the bot instead", "Find a stranger", "Cancel"]);
    one.press(&advice, "Play the bot instead").await.private();
    one.tap("h8").await.private();
    one.board_showing("Move 2").await;
    assert_eq!(one.count_seen("✓"), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_friend_who_may_not_use_outside_apps_plays_on_a_board_that_both_see() {
    let rig = Rig::new().await;
    rig.discord.world().without_external_apps.insert(TWO);
    let (one, two) = (rig.user(ONE).at(NO_BOT), rig.user(TWO).at(NO_BOT));
    two.press(&one.say("/challenge color:black").await.public(), "Accept").await.public();
    tap_out([one, two], "h8 h9").await;
    two.press_in_menu("Repost the board").await.private();
    rig.settle().await;
    one.tap("h7").await.public();
    rig.discord.act(ONE, NO_BOT, Act::Command("/tournament create".into(), None)).await.unwrap_err();
}

#[tokio::test(flavor = "multi_thread")]
async fn one_friends_chat_shows_nothing_of_anothers() {
    let rig = Rig::new().await;
    let (installer, _) = begin(&rig, "", "h8").await;
    let mut other_chat = rig.discord.world().channels[&FRIENDS].clone();
    other_chat.members = vec![ONE, ONLOOKER];
    rig.discord.world().channels.insert(77, other_chat);
    rig.user(ONLOOKER).at(77).press(&installer.board(), "⋯").await.refused("not your game");
    installer.at(77).say("/resume").await.refused("no running game");
    installer.at(77).say("/stats").await.private();
}

#[tokio::test(flavor = "multi_thread")]
async fn only_an_app_that_allows_it_is_offered_for_any_chat() {
    for allows in [true, false] {
        let mut rig = Rig::empty().await;
        if !allows {
            rig.discord.world().application["integration_types_config"] = json!({ "0": {} });
        }
        rig.start_binary().await;
        let challenge = rig.discord.world().commands[0].clone();
        let expected = if allows { json!([[0, 1, 2], [0, 1]]) } else { json!([[0, 1], [0]]) };
        assert_eq!(json!([challenge["contexts"], challenge["integration_types"]]), expected);
        assert_eq!(rig.discord.world().status.contains("Add App"), allows);
        let help = rig.user(ONE).say("/help").await.private();
        let help = rig.user(ONE).act(picking(&help, "Help on…", "Friends")).await.private();
        assert_eq!(json!(help.components).to_string().contains("integration_type=1"), allows);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_becomes_its_board_even_if_the_answer_to_accept_is_lost() {
    let rig = Rig::new().await;
    let (installer, friend) = friends(&rig);
    let challenge = installer.say("/challenge").await.public();
    rig.settle().await;

    let accept = rig.discord.prepare(TWO, FRIENDS, pressing(&challenge, "Accept")).unwrap();
    rig.discord.world().interactions.values_mut().last().unwrap().is_dead = true;
    rig.discord.deliver(&accept);
    assert_eq!(friend.board_showing("to play").await.id, challenge.id);
}
