//! Between tournaments: lists of games, more time, leave, and an admin's tools.

use gomoku::internal::sandbox::direct_channel;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn games_lists_ones_own_with_the_waiting_first_and_those_here_to_watch() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("", "h8 h9").await;
    let three = rig.user(ONLOOKER);
    says(&three.at(LOUNGE).say("/games").await.private(), "no running games");
    one.at(LOUNGE).start_against(three.at(LOUNGE), "", "h8").await;
    rig.settle().await;

    let text = one.at(direct_channel(ONE)).say("/games").await.private().text();
    let lines: Vec<&str> = text.lines().collect();
    let link = format!("[Your move](<https://discord.com/channels/{SERVER}/{GENERAL}/{}>)", one.board().id);
    assert!(lines[1].starts_with("⚪ **Player 2**") && lines[1].contains(&link), "{text}");
    assert!(lines[2].contains("Player 3") && lines[2].contains("Their move") && lines.len() == 3, "{text}");

    one.say("/server settings threads:true").await.private();
    rig.user(1004).say("/challenge level:1 color:black").await.public();
    rig.until_count("SELECT COUNT(*) FROM threads JOIN places ON channel = threads.id", |count| count == 1).await;
    let text = three.say("/games").await.private().text();
    assert!(text.matches("[Watch]").count() == 2 && text.contains("**Player 4**"), "{text}");
    two.say("/resign").await.public();
    assert_eq!(three.say("/games").await.private().text().matches("[Watch]").count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn another_players_history_and_replay_leave_out_their_imports_and_direct_messages() {
    let rig = Rig::new().await;
    let three = rig.user(ONLOOKER);
    three.say("/replay player:@Player 1").await.refused("has no game");
    for _ in 0..6 {
        rig.game("", "h8 h9").await.1.say("/resign").await.public();
    }
    rig.user(ONE).say("/import moves:a1").await.private();

    let page = three.say("/history player:@Player 1").await.private();
    says(&page, &format!("<@{ONE}>"));
    assert_eq!([page.text().matches("Won against **Player 2**").count(), page.text().matches(":f>").count()], [5; 2]);
    says(&three.press(&page, "Older").await.private(), "`6` ⚫ Won against");
    says(&three.at(LOUNGE).say("/replay player:@Player 1").await.public(), "**Player 2** resigned");
    for command in ["/history player:@Player 1", "/replay player:@Player 1"] {
        three.at(direct_channel(ONLOOKER)).say(command).await.refused("only in a server");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn time_that_was_given_moves_the_flag() {
    for (clock, label, allowance, gift) in
        [("1+0", "Give 30 seconds", MINUTE, 30 * SECOND), ("1d", "Give a day", DAY, DAY)]
    {
        let rig = Rig::timed().await;
        let (black, white) = rig.game(&format!("clock:{clock}"), "h8 h9").await;
        let own_menu = black.press(&black.board(), "⋯").await.private();
        assert_eq!(labels(&own_menu).contains(&label.into()), clock == "1+0");
        white.press(&white.press(&white.board(), "⋯").await.private(), label).await;
        black.board_showing("**Player 2** gave their opponent more time").await;

        rig.advance(allowance + gift / 4).await;
        says(&black.board(), "to play");
        rig.advance(gift).await;
        black.board_showing("**Player 1** ran out of time").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn leave_stops_only_ones_own_clocks_with_days_for_fourteen_days_a_year() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:1d", "h8 h9").await;
    black.at(LOUNGE).start_against(white.at(LOUNGE), "clock:180+0", "h8 h9").await;
    says(&black.say("/vacation days:10").await.private(), "4 days");
    white.board_showing("On leave until").await;
    rig.advance(5 * DAY + HOUR).await;
    black.at(LOUNGE).board_showing("ran out of time").await;
    assert_eq!(black.count_seen("runs out"), 0);

    says(&black.say("/vacation days:0").await.private(), "9 days");
    white.board_showing("Time runs out").await;
    black.say("/vacation days:10").await.refused("9 days");
    black.say("/vacation days:2").await.private();
    rig.advance(2 * DAY).await;
    rig.advance(23 * HOUR).await;
    white.board_showing("Time runs out").await;
    rig.advance(2 * HOUR).await;
    white.board_showing("**Player 1** ran out of time").await;

    rig.advance(366 * DAY).await;
    says(&black.say("/vacation days:14").await.private(), "0 days");
    black.press(&black.say("/forget").await.private(), "Erase my data").await.private();
    assert_eq!(
        rig.count("SELECT (SELECT COUNT(*) FROM vacations) + (SELECT COUNT(*) FROM due WHERE job = 'vacation')").await,
        0
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn this_months_leaders_go_by_points_and_start_anew() {
    let rig = Rig::timed().await;
    let (one, two) = rig.pair();
    rig.game("", "h8 h9").await.1.say("/resign").await.public();
    rig.advance(32 * DAY).await;
    says(&one.say("/leaderboard month:true").await.public(), "No rated games");
    rig.game("", "h8 h9").await.0.say("/resign").await.public();
    rig.game("", "h8 h9").await.0.say("/draw").await.public();
    two.say("/draw").await.public();
    let month = one.press(&one.say("/leaderboard").await.public(), "This month").await.public();
    says(&month, "`1` **Player 2** 1½/2 · +");
    says(&month, "`2` **Player 1** ½/2 · -");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_admin_voids_a_game_once_and_later_games_are_rated_again() {
    let rig = Rig::new().await;
    let (admin, two) = rig.game("", "h8 h9").await;
    let first = two.say("/resign").await.public();
    two.start_against(rig.user(ONLOOKER), "", "h8 h9").await;
    two.say("/resign").await.public();
    let rating = async || rig.count(&format!("SELECT CAST(rating AS BIGINT) FROM ratings WHERE player = {TWO}")).await;

    assert!(!labels(&two.press(&first, "⋯").await.private()).contains(&"Void this game".into()));
    let question = admin.press(&admin.press(&first, "⋯").await.private(), "Void this game").await.private();
    two.press(&question, "Void this game").await.refused("Manage Server");
    says(&admin.press(&question, "Void this game").await.public(), "**Player 1** -162 · ⚪ **Player 2** +162");
    admin.press(&question, "Void this game").await.refused("counts in no rating");

    assert!((1337..=1338).contains(&rating().await));
    assert_eq!(rig.count("SELECT CAST(SUM(games) AS BIGINT) FROM ratings").await, 2);
    assert!(!admin.say("/leaderboard").await.public().text().contains("Player 1"));
    rig.until("the board", |world| (!world.messages[&first.id].text().contains('→')).then_some(())).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_servers_opening_is_the_default_wherever_it_suits() {
    let rig = Rig::new().await;
    let admin = rig.user(ONE);
    admin.say("/server settings opening:rif").await.refused("opening");
    says(&admin.say("/server settings opening:swap2").await.private(), "Opening: **Swap2**");
    for (options, has_opening) in [("", true), ("opening:none", false), ("rule:renju", false)] {
        assert_eq!(admin.say(&format!("/challenge {options}")).await.public().text().contains("Swap2"), has_opening);
    }
}
