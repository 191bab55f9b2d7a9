//! Knockouts, team matches, and limits on who may join.

use gomoku::internal::sandbox::PLAYERS;

use crate::support::*;

/// Lets the player with the lower id win each game, and waits for the break.
async fn play_round(rig: &Rig, round: usize, count: usize) -> Vec<Paired> {
    play(rig, rig.user(ONE).start_round(round, count).await).await
}

async fn play(rig: &Rig, games: Vec<Paired>) -> Vec<Paired> {
    for game in &games {
        game.finish(rig, Some(game.black.min(game.white))).await;
    }
    rig.settle().await;
    games
}

#[tokio::test(flavor = "multi_thread")]
async fn a_knockout_of_six_has_byes_for_the_top_seeds_a_decider_and_a_shared_third_place() {
    let rig = Rig::new().await;
    let admin = rig.user(ONE);
    for (player, rating) in PLAYERS[..6].iter().zip([2100, 2000, 1900, 1800, 1700, 1600]) {
        says(&admin.say(&format!("/server rating player:{player} rating:{rating}")).await.public(), "starting rating");
    }
    says(&admin.say("/stats").await.public(), "2100?");
    let post = admin.announce("format:knockout", &PLAYERS[..6]).await;
    let first = play_round(&rig, 1, 2).await;
    let boards = Vec::from_iter(first.iter().map(|game| [game.black - 1000, game.white - 1000]));
    assert!(boards.contains(&[4, 5]) && boards.contains(&[3, 6]), "{boards:?}");
    assert_eq!(admin.count_seen("straight to the second stage"), 2);
    first[0].players(&rig)[0].board_showing("You two play again").await;
    rig.user(PLAYERS[6]).press(&post, "Join").await.refused("too late");

    let second = play_round(&rig, 2, 2).await;
    second[0].players(&rig)[0].board_showing(&format!("**Player {}** is out", second[0].black - 1000)).await;
    admin.say("/tournament result player:1003 result:loss round:1").await.refused("has gone on");
    says(&admin.say("/tournament standings").await.private(), "**Player 1** 0 – 0 **Player 4**");
    for round in [3, 4] {
        play_round(&rig, round, 2).await;
    }
    for (round, outlook) in [(5, "You two play again"), (6, "you play a decider")] {
        let games = admin.start_round(round, 1).await;
        games[0].finish(&rig, None).await;
        games[0].players(&rig)[0].board_showing(outlook).await;
        rig.settle().await;
    }
    play_round(&rig, 7, 1).await[0].players(&rig)[0].board_showing("The tournament has ended").await;
    let podium = admin.sees("Congratulations, **Player 1**").await;
    assert_eq!((podium.text().matches("🥉").count(), podium.text().matches("shared place 3").count()), (2, 2));
    assert_eq!(admin.sees("Thank you for playing").await.pinged.len(), 6);
    admin.say("/server rating player:1002 rating:900").await.refused("already played");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_team_match_has_a_button_for_each_side_and_a_score() {
    let rig = Rig::new().await;
    let organiser = rig.user(ONE);
    let post = organiser.say("/tournament create team_a:*Home* team_b:Guests").await.public();
    for (player, team) in PLAYERS.into_iter().zip(["*Home*", "*Home*", "*Home*"]) {
        rig.user(player).press(&post, &format!("Join {team}")).await.private();
    }
    organiser.say("/tournament start").await.refused("Each team needs");
    organiser.press(&post, "Join *Home*").await.refused("already joined");
    for player in &PLAYERS[2..5] {
        says(&rig.user(*player).press(&post, "Join Guests").await.private(), "You are in");
    }
    let question = organiser.press(&post, "Start now").await.private();
    says(&question, "So 1 of the larger team");
    organiser.press(&question, "Start anyway").await.private();
    let first = play(&rig, organiser.round(1, 2).await).await;
    first[0].players(&rig)[0].board_showing("The next round starts a minute after").await;
    assert_eq!(organiser.count_seen("you have no board"), 1);
    says(&organiser.say("/tournament standings").await.private(), "reserve");
    let second = play_round(&rig, 2, 2).await;
    assert!(first.iter().all(|old| second.iter().any(|new| (new.black, new.white) == (old.white, old.black))));
    says(&organiser.sees(r"Congratulations, **\*Home\***").await, "4 – 0 **Guests**");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournament_can_be_kept_for_a_role_and_a_range_of_ratings() {
    let rig = Rig::with(WEB).await;
    let admin = rig.user(ONE);
    admin.say("/tournament create min_rating:1600 max_rating:1400").await.refused("cannot be above");
    admin.say("/server rating player:1005 rating:1601").await.public();
    let post = admin.announce("role:@Juniors max_rating:1600", &PLAYERS[5..7]).await;
    says(&post, "rating 1600 or less · only for Juniors");
    admin.press(&post, "Join").await.refused("only for one role");
    rig.user(PLAYERS[4]).press(&post, "Join").await.refused("Your rating is 1601");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_of_results_lasts_until_the_organiser_ends_it() {
    let mut rig = Rig::empty().await;
    rig.configure(WEB);
    rig.start_inside().await;
    rig.user(ONE).announce("name:Cup", &PLAYERS[..2]).await;
    let link = rig.user(ONE).link("/tournament standings").await;
    rig.advance(400 * DAY).await;
    Page::open(&link).await.shows("Cup").await;
    assert!(
        !labels(&rig.user(TWO).say("/tournament standings").await.private()).contains(&"End the public link".into())
    );
    let standings = rig.user(ONE).say("/tournament standings").await.private();
    says(&rig.user(ONE).press(&standings, "End the public link").await.private(), "have ended");
    assert_eq!(rig.count("SELECT COUNT(*) FROM links").await, 0);
}
