//! Tournaments where Discord or the database says no.

use gomoku::internal::sandbox::{PLAYERS, direct_channel};

use crate::support::*;

const OPEN_THREAD: &str = "POST /channels/{channel_id}/threads";

fn threads_asked_for(rig: &Rig) -> usize {
    rig.discord.world().requests.iter().filter(|request| *request == OPEN_THREAD).count()
}

#[tokio::test(flavor = "multi_thread")]
async fn without_threads_games_stay_in_the_channel_and_a_busy_player_holds_nobody_up() {
    let rig = Rig::new().await;
    rig.discord.world().refuses.threads = true;
    let busy = rig.user(ONE);
    let casual = busy.say("/challenge level:1 color:black").await.public();
    let post = busy.announce("", &PLAYERS[1..]).await;
    says(&busy.press(&post, "Join").await.private(), "another game in this channel");

    let games = busy.start_round(1, 4).await;
    assert!(games.iter().all(|game| game.message.channel == GENERAL));
    busy.sees(&format!("<@{ONE}>, you have two games here")).await;
    busy.sees(&format!("/{GENERAL}/{}>)", games[3].message.id)).await;
    busy.say("/resign").await.refused("Which one do you mean");
    let game = games.iter().find(|game| game.has(ONE)).unwrap();
    game.finish(&rig, None).await;
    says(&busy.press(&casual, "H8").await.public(), "Bot");
    assert!(threads_asked_for(&rig) < games.len());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thread_that_is_gone_is_replaced_and_an_archived_one_reused() {
    let rig = Rig::new().await;
    let organiser = rig.user(ONE);
    organiser.announce("format:round-robin", &PLAYERS[..4]).await;
    let mut channels = Vec::new();
    for round in 1..=3 {
        let games = organiser.start_round(round, 2).await;
        channels.push([0, 1].map(|board| games[board].message.channel));
        for game in games {
            game.finish(&rig, None).await;
        }
        rig.settle().await;
        rig.discord.change(|world| {
            world.channels.remove(&channels[0][0]);
            world.channels.get_mut(&channels[0][1]).unwrap().archived = true;
        });
    }
    let [gone, archived] = channels[0];
    assert_eq!(channels[1], [GENERAL, archived]);
    assert!(![GENERAL, gone, archived].contains(&channels[2][0]) && channels[2][1] == archived);
    assert_eq!(threads_asked_for(&rig), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_time_for_a_first_move_runs_from_the_board_and_a_tournament_waits_ten_minutes_for_one() {
    for is_shown_late in [true, false] {
        let rig = Rig::timed().await;
        let organiser = rig.user(ONE);
        organiser.announce("format:round-robin", &PLAYERS[..3]).await;
        rig.discord.world().bot_may_write = false;
        organiser.say("/tournament start").await.private();
        let opener = rig.count("SELECT player FROM seats WHERE seat = 0").await as Id;
        rig.user(opener).at(direct_channel(opener)).sees("`/board`").await;
        let no_shows = async || rig.count("SELECT COUNT(*) FROM pairings WHERE is_no_show = 1").await;

        rig.advance(if is_shown_late { 5 } else { 10 } * MINUTE).await;
        if is_shown_late {
            rig.user(opener).say("/board").await.public();
        }
        rig.advance(90 * SECOND).await;
        assert_eq!(no_shows().await, 0);
        rig.advance(40 * SECOND).await;
        assert_eq!(no_shows().await, 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_is_a_no_show_for_time_in_which_the_bot_was_down() {
    let mut rig = Rig::timed().await;
    rig.user(ONE).announce("format:arena", &[ONE, TWO]).await;
    rig.user(ONE).say("/tournament start").await.private();
    let game = rig.user(ONE).newest_of_arena(1).await;
    rig.stop().await;
    rig.jump(10 * MINUTE);
    rig.start_inside().await;
    rig.advance(MINUTE).await;
    says(&game.players(&rig)[0].say("/play h8").await.public(), "to play");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_round_starts_whole_or_not_at_all() {
    let rig = Rig::new().await;
    let organiser = rig.user(ONE);
    organiser.announce("", &PLAYERS[..4]).await;
    let mut database = rig.database().await;
    fail_inserts(&mut database, "seats").await;
    organiser.say("/tournament start").await.refused("not done");
    assert_eq!(rig.count("SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM pairings)").await, 0);

    fail_inserts(&mut database, "solvers").await;
    tokio::join!(organiser.say("/tournament start"), organiser.say("/tournament start"));
    organiser.round(1, 2).await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM games").await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_post_whose_sender_died_is_found_without_its_token() {
    let mut rig = Rig::new().await;
    rig.inject("POST /interactions", Effect::SlowAnswer(PATIENCE));
    let post = rig.user(ONE).announce("", &[]).await;
    rig.stop().await;
    rig.inject("GET /webhooks", Effect::DeadToken);
    rig.start_binary().await;
    rig.until_faults_are_spent().await;
    rig.user(TWO).press(&post, "Join").await.private();
    assert_eq!(rig.user(ONE).sees("Players: 1").await.id, post.id);
    assert_eq!(rig.user(ONE).count_seen("Players: "), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_post_that_was_sent_twice_is_there_once_in_the_end() {
    let rig = Rig::timed().await;
    let organiser = rig.user(ONE);
    rig.inject("POST /interactions", Effect::Hang(PATIENCE));
    rig.inject("POST /webhooks", Effect::FalseStatus(502));
    organiser.say("/tournament create").await;
    rig.until_faults_are_spent().await;
    rig.settle().await;
    assert_eq!(organiser.count_seen("Players: "), 2);
    rig.advance(MINUTE).await;
    assert_eq!(organiser.count_seen("Players: "), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_post_that_followed_a_deferral_is_found_after_its_sender_died() {
    let mut rig = Rig::new().await;
    rig.inject("POST /interactions", Effect::Hang(PATIENCE));
    rig.inject("POST /webhooks", Effect::SlowAnswer(PATIENCE));
    rig.user(ONE).say("/tournament create").await;
    let post = rig.user(ONE).sees("Players: 0").await;
    rig.stop().await;
    rig.start_binary().await;
    rig.user(TWO).press(&post, "Join").await.private();
    assert_eq!(rig.user(ONE).sees("Players: 1").await.id, post.id);
    assert_eq!(rig.user(ONE).count_seen("Players: "), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_post_outlives_its_token_and_comes_back_if_it_is_deleted() {
    let rig = Rig::timed().await;
    let organiser = rig.user(ONE);
    let post = organiser.announce("", &[]).await;
    rig.advance(2 * DAY).await;
    organiser.press(&post, "Join").await.private();
    assert_eq!(organiser.sees("- **Player 1**").await.id, post.id);

    rig.settle().await;
    rig.discord.change(|world| world.messages.remove(&post.id));
    rig.user(TWO).press(&rig.user(TWO).say("/tournament standings").await.private(), "Join").await.private();
    organiser.sees("Players: 2").await;
    rig.settle().await;
    assert_eq!(organiser.count_seen("Players: "), 1);
}
