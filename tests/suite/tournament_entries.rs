//! Finding one's tournament and one's game, leaving, and coming back.

use gomoku::internal::sandbox::PLAYERS;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn in_a_boards_thread_commands_go_to_the_tournament_that_is_being_played() {
    let rig = Rig::new().await;
    let organiser = rig.user(ONE);
    organiser.announce("name:First format:arena", &[ONE, TWO]).await;
    organiser.say("/tournament start").await.private();
    let game = organiser.newest_of_arena(1).await;
    organiser.confirm("cancel").await;
    game.finish(&rig, None).await;

    let in_thread = organiser.at(game.message.channel);
    let is_about = async |name| says(&in_thread.say("/tournament standings").await.private(), name);
    in_thread.announce("name:Aside", &[]).await;
    organiser.announce("name:Second format:arena", &[ONE, TWO]).await;
    is_about("Aside").await;
    organiser.say("/tournament start").await.private();
    is_about("Second").await;
    in_thread.confirm("cancel").await;
    in_thread.confirm("cancel").await;
    is_about("Aside").await;
    organiser.announce("name:Third", &[]).await;
    is_about("Third").await;
    in_thread.confirm("cancel").await;
    is_about("Third").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn board_leads_to_the_running_tournament_game_and_not_to_an_old_one() {
    let rig = Rig::new().await;
    let (player, other) = rig.game("", "h8 h9").await;
    other.say("/resign").await.public();
    player.announce("rounds:2", &PLAYERS[..4]).await;
    let games = player.start_round(1, 2).await;
    let [own, neighbours] =
        [true, false].map(|is_own| games.iter().find(|game| game.has(player.id) == is_own).unwrap());
    let thread = format!("<#{}>", own.message.channel);
    rig.settle().await;
    for place in [player, player.at(neighbours.message.channel)] {
        let pointer = place.say("/board").await.private();
        says(&pointer, &thread);
        says(&pointer, &format!("/{}>)", own.message.id));
        says(&place.say("/board text:true").await.private(), "Black to play");
    }

    player.say("/challenge level:1 color:black").await.public();
    let question = player.say("/board").await.private();
    says(&question, &thread);
    says(&player.press(&question, "2").await.public(), "Bot");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_says_when_it_is_shortened_and_leave_promises_a_way_back_only_before_the_last_round() {
    let rig = Rig::new().await;
    let player = rig.user(ONE);
    let post = player.announce("rounds:9", &PLAYERS[..4]).await;
    for round in 1..=3 {
        let games = player.start_round(round, 2).await;
        player.sees(&format!("Round {round} of 3 is being played")).await;
        let answer = player.press(&post, "Leave").await.private();
        assert_eq!(answer.text().contains("brings you back"), round < 3);
        if round == 3 {
            player.press(&post, "Join").await.refused("too late");
            break;
        }
        says(&player.press(&post, "Join").await.private(), "You are in");
        for game in games {
            game.finish(&rig, None).await;
        }
    }
    assert_eq!(player.count_seen("it ends with round 3, not round 9"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn whoever_was_removed_stays_out_after_forget_and_nothing_is_kept_past_the_end() {
    let rig = Rig::new().await;
    let (organiser, removed) = rig.pair();
    let post = organiser.announce("", &PLAYERS[..3]).await;
    organiser.say(&format!("/tournament remove player:{TWO}")).await.private();
    organiser.sees("from the tournament").await;
    for player in [removed, rig.user(PLAYERS[2])] {
        player.press(&player.say("/forget").await.private(), "Erase my data").await.private();
    }
    removed.press(&post, "Join").await.refused("You were removed");
    says(&rig.user(PLAYERS[2]).press(&post, "Join").await.private(), "You are in");
    assert_eq!(rig.count(&format!("SELECT COUNT(*) FROM entrants WHERE player = {TWO} OR name = 'Player 2'")).await, 0);

    organiser.confirm("cancel").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM tournaments WHERE barred <> '[]'").await, 0);
    organiser.announce("", &[TWO]).await;
}
