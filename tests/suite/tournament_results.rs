//! Forfeits, an organiser's results, and what shows them.

use std::path::Path;

use gomoku::internal::sandbox::PLAYERS;
use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Executor};

use crate::support::*;

fn name(player: Id) -> String {
    format!("**Player {}**", player - 1000)
}

/// The points and the forfeit of each row of the export.
async fn exported_results(reader: User<'_>) -> Vec<String> {
    reader.export_tournament().await.iter().map(|row| format!("{}-{} {}", row[5], row[6], row[8])).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_second_player_wins_by_forfeit_only_if_they_were_there() {
    let mut rig = Rig::timed().await;
    rig.user(ONE).announce("rounds:2", &PLAYERS).await;
    let [empty, pressed, tapped, looked] = rig.user(ONE).start_round(1, 4).await.try_into().unwrap();
    says(&empty.message, "press **I am here**");
    says(&empty.players(&rig)[0].press(&empty.message, "I am here").await.private(), "make your move");
    rig.user(pressed.white).at(empty.message.channel).press(&empty.message, "I am here").await.refused("not your game");
    for _ in 0..2 {
        says(&pressed.players(&rig)[1].press(&pressed.message, "I am here").await.private(), "You have turned up");
    }
    tapped.players(&rig)[1].tap("h8").await.refused("turn");
    rig.user(looked.white).say("/board").await.private();
    rig.settle().await;
    assert!(!pressed.players(&rig)[1].board().text().contains("I am here"));

    rig.stop().await;
    rig.start_inside().await;
    rig.advance(130 * SECOND).await;
    let organiser = rig.user(ONE);
    assert_eq!(exported_results(organiser).await, ["0-0 both", "0-1 black", "0-1 black", "0-1 black"]);
    let board = empty.players(&rig)[0].board_showing("did not turn up, and nor did").await;
    assert!(!board.text().contains("wins"));
    organiser.sees(&format!("<@{}> did not turn up", empty.white)).await;

    // It is still the opener's forfeit if the organiser knows that the other was there.
    organiser.say(&format!("/tournament result player:{} result:win round:1", empty.white)).await.private();
    empty.players(&rig)[0].board_showing(&format!("{} wins", name(empty.white))).await;
    assert_eq!(exported_results(organiser).await[0], "0-1 black");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_scores_a_live_or_a_finished_game_as_lost_by_both() {
    let rig = Rig::new().await;
    let organiser = rig.user(ONE);
    organiser.announce("rounds:2", &PLAYERS[..6]).await;
    let [live, finished, unplayed] = organiser.start_round(1, 3).await.try_into().unwrap();
    live.players(&rig)[0].play_out(live.players(&rig)[1], "h8 h9").await;
    finished.finish(&rig, Some(finished.black)).await;

    organiser.confirm(&format!("result player:{} result:both-lose", live.white)).await;
    says(&organiser.sees("**Both lose (0–0)**").await, "** 0–0 **");
    assert!(!live.players(&rig)[0].board_showing("Both lose").await.text().contains('→'));
    organiser.say(&format!("/tournament result player:{} result:both-lose", finished.black)).await.private();
    finished.players(&rig)[0].board_showing("Both lose").await;
    organiser.confirm(&format!("remove player:{}", unplayed.white)).await;
    assert_eq!(exported_results(organiser).await, ["0-0 both", "0-0 both", "1-0 white"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correction_reaches_the_podium_and_the_board_days_later() {
    let mut rig = Rig::empty().await;
    rig.configure(WEB);
    rig.start_inside().await;
    rig.user(ONE).announce("rounds:1", &PLAYERS[..4]).await;
    let [won, drawn] = rig.user(ONE).start_round(1, 2).await.try_into().unwrap();
    won.finish(&rig, Some(won.black)).await;
    drawn.finish(&rig, None).await;
    let podium = rig.user(ONE).sees(&format!("Congratulations, {}!", name(won.black))).await;
    rig.settle().await;
    // What is old is swept at the start.
    rig.stop().await;
    rig.jump(3 * DAY);
    rig.start_inside().await;
    rig.until_count("SELECT COUNT(token) FROM posts", |count| count == 0).await;

    let (organiser, player) = (rig.user(ONE), won.players(&rig)[0]);
    let mut page = Page::open(&player.link("/board").await).await;
    let correct = async |winner: Id| {
        organiser.say(&format!("/tournament result player:{winner} result:win")).await.private();
        organiser.sees(&format!("Congratulations, {}!", name(winner))).await
    };
    assert_eq!(correct(won.white).await.id, podium.id);
    let board = player.board_showing(&format!("{} wins, by the organiser's decision", name(won.white))).await;
    let in_words = player.say("/board text:true").await.private();
    let all = [board.text(), board.attachments[0].description.clone().unwrap(), in_words.text()].concat();
    assert!(!all.contains("resigned"), "{all}");
    page.shows("by the organiser's decision").await;
    organiser.sees(&format!("`1` 🥇 {} · 1\n", name(won.white))).await;
    rig.settle().await;
    assert_eq!(organiser.count_seen("Congratulations"), 1);

    rig.discord.change(|world| world.messages.remove(&podium.id));
    assert_ne!(correct(won.black).await.id, podium.id);
    player.board_showing("resigned").await;
    player.press(&player.say("/forget").await.private(), "Erase my data").await.private();
    organiser.sees("Congratulations, **Former player**!").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_live_ends_before_the_organiser_says_yes() {
    let rig = Rig::new().await;
    let organiser = rig.user(TWO);
    organiser.announce("rounds:3", &PLAYERS[2..6]).await;
    let first_round = organiser.start_round(1, 2).await;
    for game in &first_round {
        game.finish(&rig, Some(game.black)).await;
    }
    let player = first_round[0].white;
    let live = organiser.start_round(2, 2).await.into_iter().find(|game| game.has(player)).unwrap();

    let question = organiser.say(&format!("/tournament result player:{player} result:win")).await.private();
    says(&question, "in round 2 is still being played");
    assert_eq!(red_label(&question).unwrap(), "End the game");
    rig.user(player).press(&question, "End the game").await.refused("Only the organiser");
    for _ in 0..2 {
        organiser.press(&question, "Correct round 1 instead").await.private();
    }
    let cancel = organiser.say("/tournament cancel").await.private();
    organiser.press(&cancel, "Keep it").await;
    says(&organiser.say(&format!("/tournament remove player:{player}")).await.private(), "is playing now");
    assert_eq!(exported_results(organiser).await, ["0-1 ", "1-0 ", "- ", "- "]);

    let question = organiser.say(&format!("/tournament result player:{player} result:win")).await.private();
    live.finish(&rig, None).await;
    organiser.press(&question, "End the game").await.refused("has ended since");
    rig.settle().await;
    assert_eq!(organiser.count_seen("set the result"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournament_that_ended_under_the_old_tie_breaks_keeps_its_standings() {
    const BEFORE_FIDE_TIE_BREAKS: i64 = 11;
    let mut rig = Rig::empty().await;
    let mut old = connect(&(rig.database_url.clone() + if rig.is_on_sqlite() { "?mode=rwc" } else { "" })).await;
    let migrations = Migrator::new(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"))).await.unwrap();
    migrations.run_to(BEFORE_FIDE_TIE_BREAKS, &mut old).await.unwrap();
    // Ann had a bye and lost to Bo, who had lost to Cy. Cy then beat Di, who came late.
    for (id, channel, phase, ended_at) in [(1, GENERAL, "finished", "1"), (2, LOUNGE, "round", "NULL")] {
        let rows = format!(
            r#"INSERT INTO tournaments VALUES ({id}, 'discord', 'server', {SERVER}, {channel}, 0, 'en-US', NULL, '',
                   '{{"swiss":{{"rounds":2}}}}', 'freestyle;15;15;;;black;', '300+3', NULL, 0, 0, '"{phase}"', 9, {ended_at});
               INSERT INTO entrants VALUES ({id}, 0, 1, 'Ann', 'playing', 3), ({id}, 1, 2, 'Bo', 'playing', 2),
                   ({id}, 2, 3, 'Cy', 'playing', 1), ({id}, 3, 4, 'Di', 'playing', NULL);
               INSERT INTO pairings VALUES ({id}, 0, 1, 1, 2, 1, 7{id}, 2, 0, 0), ({id}, 1, 1, 2, 0, NULL, NULL, 2, 0, 0),
                   ({id}, 2, 2, 1, 1, 0, 8{id}, 2, 0, 0), ({id}, 3, 2, 2, 3, 2, 9{id}, 0, 2, 0)"#
        );
        old.execute(AssertSqlSafe(rows)).await.unwrap();
    }
    rig.start_inside().await;
    says(&rig.user(ONE).say("/tournament standings").await.private(), "🥉 **Ann** · 1 (1, 0)");
    says(&rig.user(ONE).at(LOUNGE).say("/tournament standings").await.private(), "🥉 **Ann** · 1 (2, 1)");
}
