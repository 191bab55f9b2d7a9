//! What an admin has against a cheat: reports, times, bans, voids and the server's games.

use std::io::Read;

use gomoku::internal::sandbox::PLAYERS;

use crate::support::*;

/// The first player wins.
async fn play(winner: User<'_>, loser: User<'_>) {
    winner.start_against(loser, "", "h8 h9").await;
    loser.say("/resign").await.public();
}

async fn report(user: User<'_>) -> Message {
    let question = user.press_in_menu("Report to admins").await.private();
    user.press(&question, "Report to admins").await.private()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reported_game_is_shown_to_an_admin_move_by_move_and_its_times_are_exported() {
    let rig = Rig::timed().await;
    let (admin, black, white) = (rig.user(ONE), rig.user(TWO), rig.user(ONLOOKER));
    black.start_against(white, "", "h8 a1 h9 a3 h10 a5").await;
    rig.advance(90_000).await;
    black.play_out(white, "h11 h12 h7").await;
    says(&report(white).await, "is reported");
    says(&report(white).await, "is reported");
    white.say("/server reports").await.refused("Manage Server");
    rig.user(ONE).at(ELSEWHERE).say_until("/server reports", "no open reports").await;

    let list = admin.say("/server reports").await.private();
    assert_eq!(labels(&list), ["1"]);
    let facts = admin.press_until(&list, "1", "no verdict").await;
    let line =
        |number: u32| facts.text().lines().find(|line| line.starts_with(&format!("`{number}`"))).unwrap().to_owned();
    assert!(line(7).contains("H11 · 9") && line(7).contains("engine #") && !line(7).contains("forced"), "{}", line(7));
    assert!(
        !line(4).contains("engine") && line(8).ends_with("forced") && line(9).ends_with("forced"),
        "{}",
        facts.text()
    );
    white.press(&facts, "Close the report").await.refused("Manage Server");
    says(&admin.press(&facts, "Close the report").await.private(), "no open reports");
    admin.press(&list, "1").await.refused("has been closed");

    for (format, before_time, scale) in [("sgf", ";B[he]MT[", 1.0), ("psq", "8,5,", 1000.0)] {
        let file = black.say(&format!("/export format:{format}")).await.private().attachments[0].bytes();
        let text = String::from_utf8(file).unwrap();
        let time: f64 = text.split_once(before_time).unwrap().1.split([']', '\r']).next().unwrap().parse().unwrap();
        assert!((90.0..100.0).contains(&(time / scale)), "{text}");
    }
    for answer in ["is reported", "is reported", "is reported", "which is the limit"] {
        play(black, white).await;
        says(&report(white).await, answer);
    }
    white.press(&white.say("/forget").await.private(), "Erase my data").await.private();
    assert_eq!(rig.count("SELECT COUNT(*) FROM reports").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ban_keeps_a_player_from_rated_games_and_tournaments_also_after_forget() {
    let rig = Rig::timed().await;
    let (admin, cheat) = rig.pair();
    let post = admin.announce("", &PLAYERS[..3]).await;
    let earlier = cheat.say("/challenge").await.public();
    cheat.say("/server ban player:1001").await.refused("Manage Server");
    says(&admin.say("/server ban player:1002 days:2").await.private(), "until");
    admin.sees("removed <@1002>").await;
    admin.press(&earlier, "Accept").await.private();
    let question = cheat.say("/forget").await.private();
    says(&question, "keyed hash");
    cheat.press(&question, "Erase my data").await.private();

    cheat.say("/challenge").await.refused("has banned you");
    cheat.press(&post, "Join").await.refused("has banned you");
    cheat.press(&admin.say("/challenge").await.public(), "Accept").await.refused("has banned you");
    cheat.say("/challenge rated:false").await.public();
    cheat.at(ELSEWHERE).say("/challenge").await.public();
    assert_eq!(rig.running_games().await, 0);

    rig.advance(2 * DAY).await;
    cheat.say("/challenge").await.public();
    admin.say("/server ban player:1002").await.private();
    cheat.say("/challenge").await.refused("has banned you");
    admin.say("/server unban player:1002").await.private();
    admin.say("/server unban player:1002").await.refused("not banned");
    cheat.press(&post, "Join").await.private();
    says(&admin.say("/tournament standings").await.private(), "Player 2");
    cheat.say("/challenge").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_players_games_since_a_date_are_voided_in_one_step_and_the_servers_games_exported() {
    let rig = Rig::timed().await;
    let (admin, cheat, third) = (rig.user(ONE), rig.user(TWO), rig.user(ONLOOKER));
    admin.say("/server export").await.refused("no finished games");
    admin.say("/server rating player:1003 rating:1800").await.public();
    play(admin, cheat).await;
    let ratings = "SELECT CAST(SUM(rating * (player - 1000) * 1000) AS BIGINT) FROM ratings WHERE server = 3000";
    let before = rig.count(ratings).await;
    rig.advance(2 * DAY).await;
    let today = jiff::Timestamp::from_millisecond(rig.now()).unwrap().strftime("%F").to_string();
    play(cheat, admin).await;
    play(cheat, third).await;
    play(cheat.at(ELSEWHERE), admin.at(ELSEWHERE)).await;
    admin.say("/server void player:1002 since:March").await.refused("year, month and day");
    let question = admin.say(&format!("/server void player:1002 since:{today}")).await.private();
    says(&question, "Games: **2**");
    cheat.press(&question, "Void them all").await.refused("Manage Server");
    says(&admin.press(&question, "Void them all").await.public(), "Games: **2**");
    rig.settle().await;
    assert!((rig.count(ratings).await - before).abs() <= 1);
    play(cheat, third).await;
    admin.press(&question, "Void them all").await.refused("no game in that time");

    cheat.say("/challenge level:1 color:black").await.public();
    cheat.say("/resign").await.public();
    cheat.say("/server export").await.refused("Manage Server");
    let file = admin.say_until("/server export", "Games: 4").await.attachments[0].bytes();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&file[..]).read_to_string(&mut text).unwrap();
    assert_eq!(
        [text.matches("(;GM[4]").count(), text.matches("PB[Player 2]").count(), text.matches("MT[").count()],
        [4, 3, 8]
    );
}
