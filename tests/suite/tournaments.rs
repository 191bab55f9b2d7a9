//! Tournaments, as their organisers and players use them.

use gomoku::internal::sandbox::{Channel, PLAYERS, direct_channel};

use sqlx::{AssertSqlSafe, Executor};

use crate::support::*;

fn pings_of(rig: &Rig, player: Id) -> usize {
    rig.discord.world().messages.values().filter(|message| message.pinged.contains(&player)).count()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_runs_by_itself_through_a_no_show_a_late_entry_and_a_restart() {
    let mut rig = Rig::timed().await;
    let [.., absent, late] = PLAYERS;
    let post = rig.user(TWO).announce("name:*Friday* @everyone rounds:3", &PLAYERS[..7]).await;
    says(&post, "\\*Friday\\* @\u{200b}everyone");
    says(&post, "Swiss · 3 rounds · Freestyle · 15×15 · 5+3 · rated");
    // The top seed opens on the first board, and has no bye.
    let seed = format!("INSERT INTO ratings VALUES ({SERVER}, 'freestyle', {absent}, 'x', 2000, 350, 0.06, 1, 0)");
    rig.database().await.execute(AssertSqlSafe(seed)).await.unwrap();

    let games = rig.user(TWO).start_round(1, 3).await;
    rig.user(ONE).sees("no opponent in round 1").await;
    assert!(PLAYERS[..7].iter().all(|&player| pings_of(&rig, player) == 1));
    let current = rig.user(ONE).sees("Playing now").await;
    assert_eq!(current.id, post.id);
    says(&rig.user(late).press(&post, "Join").await.private(), "from the next round");
    for game in games.iter().filter(|game| !game.has(absent)) {
        game.finish(&rig, Some(game.black.min(game.white))).await;
    }
    games[0].players(&rig)[1].press(&games[0].message, "I am here").await.private();
    rig.advance(110 * SECOND).await;
    assert_eq!(paired_games(&rig.discord.world(), GENERAL).len(), 1);
    rig.advance(15 * SECOND).await;
    let forfeited = rig.user(absent).at(games[0].message.channel).board_showing("**Player 7** did not turn up").await;
    assert!(!forfeited.text().contains('→'));
    rig.user(ONE).sees("Round 2 of 3 starts").await;
    rig.user(ONE).sees(&format!("<@{absent}> did not turn up, and lost")).await;

    rig.stop().await;
    rig.start_inside().await;
    rig.advance(MINUTE).await;
    for game in rig.user(ONE).round(2, 4).await {
        if !game.has(absent) {
            game.finish(&rig, Some(game.black.min(game.white))).await;
        } else if game.white == absent {
            game.players(&rig)[0].say("/play h8").await.public();
        } else {
            game.players(&rig)[1].press(&game.message, "I am here").await.private();
        }
    }
    rig.advance(125 * SECOND).await;
    rig.user(ONE).sees(&format!("<@{absent}> did not turn up for two games")).await;

    let organiser = rig.user(TWO);
    for game in organiser.start_round(3, 3).await {
        assert!(!game.has(absent));
        game.finish(&rig, Some(game.black.min(game.white))).await;
    }
    let end = organiser.sees("Congratulations").await;
    says(&end, "`1` 🥇 **Player ");
    assert!(end.attachments[0].bytes().starts_with(b"\x89PNG"));
    let winner = end.text().split("🥇 **").nth(1).unwrap()[..8].to_owned();
    says(&organiser.say(&format!("/stats player:@{winner}")).await.public(), "Tournaments: 🥇 1");
    rig.settle().await;
    let world = rig.discord.world();
    assert_eq!(world.channels.values().filter(|channel| channel.parent == Some(GENERAL)).count(), 4);
    assert_eq!(labels(&world.messages[&post.id]), ["Standings"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_arena_pairs_again_at_once_but_not_with_the_last_opponent_or_the_paused() {
    let rig = Rig::timed().await;
    let organiser = rig.user(ONE);
    let post = organiser.announce("minutes:1 clock:10+0", &PLAYERS[..4]).await;
    organiser.say("/tournament start").await.private();
    let [first, second] = organiser.games_showing("Arena,", 2).await.try_into().unwrap();
    first.finish(&rig, Some(first.black)).await;
    rig.settle().await;
    assert_eq!(paired_games(&rig.discord.world(), GENERAL).len(), 1);

    let post = rig.discord.world().messages[&post.id].clone();
    rig.user(first.white).press(&post, "Pause").await.private();
    rig.user(PLAYERS[4]).press(&post, "Join").await.private();
    let third = organiser.newest_of_arena(2).await;
    assert!(third.has(first.black) && third.has(PLAYERS[4]));
    assert_eq!(third.message.channel, first.message.channel);
    second.finish(&rig, None).await;
    rig.settle().await;
    rig.user(first.white).press(&post, "Join").await.private();
    let fourth = organiser.newest_of_arena(2).await;
    assert!(fourth.has(first.white));

    rig.advance(MINUTE).await;
    rig.user(PLAYERS[5]).press(&post, "Join").await.refused("too late");
    third.finish(&rig, Some(first.black)).await;
    fourth.finish(&rig, None).await;
    let end = organiser.sees("Congratulations").await;
    says(&end, &format!("`1` 🥇 **Player {}** · 2 ", first.black - 1000));
    assert_eq!(organiser.export_tournament().await.len(), 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournaments_game_always_has_a_result_and_no_help() {
    let rig = Rig::new().await;
    let organiser = rig.user(ONE);
    organiser.announce("format:round-robin", &PLAYERS[..3]).await;
    let [game] = organiser.start_round(1, 1).await.try_into().unwrap();
    let [black, white] = game.players(&rig);
    white.say("/draw").await.refused("once each side has moved");
    black.say("/play h8").await.public();
    black.say("/undo").await.refused("no take-backs");
    white.say("/hint").await.refused("No hints");
    white.say("/review").await.refused("still running");
    white.say("/challenge level:1").await.refused("already have a game");
    says(&white.say("/tournament standings").await.private(), "Round 1 of 3 is being played");

    let question = white.press(&white.press(&white.board(), "⋯").await.private(), "Resign").await.private();
    says(&question, "Resign this game?");
    white.press(&question, "Resign").await;
    assert!(!white.board_showing("resigned").await.text().contains('→'));
    let rows = organiser.export_tournament().await;
    assert_eq!([&rows[0][5..], &rows[1][3..]].concat(), ["1", "0", "h8", "", "", "", "0", "", "", ""]);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_organiser_and_admins_decide_and_each_act_is_shown() {
    let rig = Rig::new().await;
    let (admin, organiser) = rig.pair();
    let post = organiser.announce("rounds:1", &PLAYERS[2..5]).await;
    organiser.say("/tournament start").await.refused("at least 4");
    rig.user(PLAYERS[5]).press(&post, "Join").await.private();
    rig.user(PLAYERS[5]).press(&post, "Join").await.refused("already joined");
    for command in ["start", "cancel", "remove player:@Player 4", "result player:@Player 4 result:win"] {
        rig.user(ONLOOKER).say(&format!("/tournament {command}")).await.refused("Only the organiser");
    }
    rig.discord.world().channels.insert(60, Channel { server: Some(7), ..Channel::default() });
    admin.at(60).press(&post, "Start now").await.refused("no tournament here");
    admin.press(&post, "Start now").await.private();

    let [first, second] = organiser.round(1, 2).await.try_into().unwrap();
    organiser.say("/tournament start").await.refused("still has games running");
    first.players(&rig)[0].play_out(first.players(&rig)[1], "h8 h9").await;
    organiser.confirm(&format!("result player:{} result:win", first.white)).await;
    let notice = organiser.sees(&format!("<@{TWO}> set the result of <@{}> in round 1: **Win**", first.white)).await;
    says(&notice, &format!("** 0–1 **Player {}**", first.white - 1000));
    let decided = first.players(&rig)[0].board_showing("by the organiser's decision").await;
    says(&decided, &format!("**Player {}** wins", first.white - 1000));
    assert!(!decided.text().contains('→'));

    second.players(&rig)[0].play_out(second.players(&rig)[1], "h8 h9").await;
    admin.confirm(&format!("remove player:{}", second.black)).await;
    organiser.sees(&format!("<@{ONE}> removed <@{}>", second.black)).await;
    second.players(&rig)[1].board_showing("by the organiser's decision").await;
    assert_eq!(organiser.sees("Congratulations").await.text().matches('🥇').count(), 2);

    organiser
        .say(&format!("/tournament result player:{} result:draw round:2", first.white))
        .await
        .refused("no opponent");
    organiser.say(&format!("/tournament result player:{} result:draw round:1", first.white)).await.private();
    says(&organiser.say(&format!("/stats player:{}", first.white)).await.public(), "Tournaments: 🥈 1");
    organiser.say("/tournament cancel").await.refused("is over");

    organiser.announce("", &[]).await;
    admin.confirm("cancel").await;
    organiser.sees(&format!("<@{ONE}> cancelled the tournament")).await;
    // One that was never played does not hide the one before it.
    organiser.say(&format!("/tournament result player:{} result:win round:1", first.white)).await.private();
}

#[tokio::test(flavor = "multi_thread")]
async fn creating_names_what_is_wrong_and_follows_the_servers_settings() {
    let rig = Rig::new().await;
    let (admin, member) = rig.pair();
    member.say("/tournament standings").await.refused("no tournament here");
    member.at(direct_channel(TWO)).say("/tournament create").await.refused("only in a server");
    for (options, cause) in [
        ("clock:none", "needs a clock"),
        ("format:arena clock:1d", "except in an arena"),
        ("format:swiss minutes:5", "does not suit the format"),
        ("format:round-robin rounds:3", "1 for single or 2 for double"),
        ("starts:8pm", "time zone"),
        ("starts:<t:1000:R>", "in the future"),
        ("starts:31d", "within 30 days"),
        ("rule:renju size:19", "15×15"),
        (&format!("name:{}", "五".repeat(61)), "60 characters"),
    ] {
        member.say(&format!("/tournament create {options}")).await.refused(cause);
    }
    rig.discord.world().bot_may_write = false;
    member.say("/tournament create").await.refused("Ask an admin");
    rig.discord.world().bot_may_write = true;

    admin.say("/server settings admin_tournaments:true rule:renju opening:rif clock:2d").await.private();
    member.say("/tournament create").await.refused("Manage Server");
    says(&admin.announce("", &[]).await, "Renju · 15×15 · RIF · 2 days a move");
    admin.say("/tournament create").await.refused("already has a tournament");
    says(&admin.at(LOUNGE).announce("format:arena", &[]).await, "45 minutes · Renju · 15×15 · RIF · 5+3");

    rig.discord.world().channels.extend((60..64).map(|id| (id, Channel::default())));
    for channel in 60..63 {
        admin.at(channel).announce("", &[]).await;
    }
    admin.at(63).say("/tournament create").await.refused("five tournaments");
}

#[tokio::test(flavor = "multi_thread")]
async fn it_starts_at_its_time_after_a_reminder_or_waits_a_week_for_more_players() {
    let rig = Rig::timed().await;
    let organiser = rig.user(ONE);
    let post = organiser.announce("starts:in 30m clock:14d", &PLAYERS[..5]).await;
    says(&rig.user(PLAYERS[4]).press(&post, "Leave").await.private(), "You have left");
    organiser.at(LOUNGE).announce("starts:25m", &[]).await;
    rig.advance(19 * MINUTE).await;
    assert_eq!(pings_of(&rig, TWO), 0);
    rig.advance(2 * MINUTE).await;
    assert_eq!([pings_of(&rig, TWO), pings_of(&rig, PLAYERS[4])], [1, 0]);

    rig.advance(9 * MINUTE).await;
    says(&organiser.round(1, 2).await[0].message, "first move within 14 days");
    assert_eq!(organiser.at(LOUNGE).sees("could not start").await.pinged, [ONE]);
    rig.advance(7 * DAY).await;
    organiser.at(LOUNGE).sees("nobody started it").await;
    assert_eq!((pings_of(&rig, TWO), paired_games(&rig.discord.world(), GENERAL).len()), (2, 2));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_export_keeps_names_text_and_follows_a_swap() {
    let rig = Rig::new().await;
    let names = ["=1+1", "@a,\"b\""];
    rig.discord.world().names.extend([ONE, TWO].into_iter().zip(names.map(String::from)));
    let organiser = rig.user(ONE);
    let post = organiser.announce("format:arena opening:swap", &[ONE, TWO]).await;
    organiser.say("/tournament start").await.private();
    let [opener, other] = organiser.newest_of_arena(1).await.players(&rig);
    opener.play_out(opener, "h8 h9 j10").await;
    other.say("/play black").await.public();
    let row = |black: Id, white: Id, points: [&str; 2]| {
        let name = |id| format!("'{}", names[usize::from(id == TWO)]);
        ["1", &black.to_string(), &name(black), &white.to_string(), &name(white), points[0], points[1], "h8 h9 j10", ""]
            .map(String::from)
    };
    assert_eq!(organiser.export_tournament().await, [row(opener.id, other.id, ["", ""])]);
    organiser.press(&post, "Leave").await.private();
    opener.say("/resign").await.public();
    assert_eq!(organiser.export_tournament().await, [row(other.id, opener.id, ["1", "0"])]);
}

#[tokio::test(flavor = "multi_thread")]
async fn whoever_is_forgotten_leaves_the_others_standings_whole() {
    let rig = Rig::new().await;
    let post = rig.user(ONE).announce("rounds:3", &PLAYERS[..4]).await;
    let other = rig.user(TWO);
    for game in rig.user(ONE).start_round(1, 2).await {
        game.finish(&rig, Some(game.black.min(game.white))).await;
    }
    let games = rig.user(ONE).start_round(2, 2).await;
    rig.user(ONE).press(&rig.user(ONE).say("/forget").await.private(), "Erase my data").await.private();

    let rows = other.export_tournament().await;
    let former: Vec<_> = rows.iter().filter(|row| row.contains(&"Former player".into())).collect();
    assert!(former.len() == 2 && former.iter().all(|row| !row[5].is_empty()), "{rows:?}");
    let beneficiary = games.iter().find(|game| game.has(ONE)).map(|game| game.black + game.white - ONE).unwrap();
    let standings = other.say("/tournament standings").await.private();
    says(&standings, &format!("`1` **Player {}** · 2 (1, 1)", beneficiary - 1000));
    says(&standings, "**Former player** · 1 (2, 0) · left");
    rig.settle().await;
    let post = rig.discord.world().messages[&post.id].text();
    assert!(!post.contains("Player 1") && !post.contains(&ONE.to_string()), "{post}");
    let traces = format!(
        "SELECT COUNT(*) FROM entrants JOIN tournaments ON id = tournament WHERE {ONE} IN (player, organiser) OR entrants.name = 'Player 1'"
    );
    assert_eq!(rig.count(&traces).await, 0);
}
