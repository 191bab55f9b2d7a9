//! How games begin.

use gomoku::internal::sandbox::direct_channel;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn only_the_person_challenged_accepts_and_the_board_pings_the_challenger() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    let challenge = one.say("/challenge opponent:@Player 2").await.public();
    assert_eq!(challenge.pinged, [TWO]);
    says(&challenge, "Freestyle · 15×15 · rated · random colours");
    one.press(&challenge, "Accept").await.refused("against yourself");
    rig.user(ONLOOKER).press(&challenge, "Accept").await.refused("not yours");
    rig.user(ONLOOKER).press(&challenge, "Decline").await.refused("not yours");

    let board = two.press(&challenge, "Accept").await.public();
    assert!(is_board(&board) && board.id != challenge.id);
    assert_eq!(board.pinged, [ONE]);
    assert!(labels(&one.sees("has been accepted").await).is_empty());
    two.press(&challenge, "Accept").await.refused("has been accepted");
}

#[tokio::test(flavor = "multi_thread")]
async fn either_side_calls_a_challenge_off_and_a_new_one_replaces_the_old() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    for (who, outcome) in [(one, "called off"), (two, "declined")] {
        let challenge = one.say("/challenge opponent:@Player 2").await.public();
        says(&who.press(&challenge, "Decline").await.public(), outcome);
        two.press(&challenge, "Accept").await.refused(outcome);
    }
    let (old, new) = (one.say("/challenge").await.public(), one.say("/challenge size:9").await.public());
    two.press(&old, "Accept").await.refused("called off");
    says(&rig.user(ONLOOKER).press(&new, "Accept").await.public(), "9×9");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_who_accept_each_other_at_once_get_one_game_and_no_failure() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    let (ones, twos) = (one.say("/challenge").await.public(), two.say("/challenge").await.public());
    tokio::join!(one.press(&twos, "Accept"), two.press(&ones, "Accept"));
    assert_eq!(rig.count("SELECT COUNT(*) FROM games").await, 1);
    assert!(!rig.log().contains("an interaction failed"), "{}", rig.log());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_expires() {
    let rig = Rig::timed().await;
    let challenge = rig.user(ONE).say("/challenge").await.public();
    rig.advance(59 * MINUTE).await;
    assert_eq!(rig.user(ONE).count_seen("expired"), 0);
    rig.advance(2 * MINUTE).await;
    assert_eq!(rig.user(ONE).sees("has expired").await.id, challenge.id);
    rig.user(TWO).press(&challenge, "Accept").await.refused("has expired");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_people_accepting_at_once_start_one_game() {
    let rig = Rig::new().await;
    let challenge = rig.user(ONE).say("/challenge").await.public();
    let answers =
        tokio::join!(rig.user(TWO).press(&challenge, "Accept"), rig.user(ONLOOKER).press(&challenge, "Accept"));
    let boards = [answers.0, answers.1].into_iter().filter(|answer| is_board(answer.message.as_ref().unwrap()));
    assert_eq!((boards.count(), rig.count("SELECT COUNT(*) FROM games").await), (1, 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_challenge_is_refused_with_its_cause() {
    let rig = Rig::new().await;
    rig.discord.world().names.insert(77, "Other bot".into());
    for (options, cause) in [
        ("opponent:@Player 1", "against yourself"),
        ("opponent:@Other bot", "Other bots"),
        ("opponent:@Player 2 level:3", "not both"),
        ("size:21", "from 9 to 20"),
        ("size:14x13 rule:renju", "15×15 only"),
        ("clock:soon", "is not a clock"),
    ] {
        rig.user(ONE).say(&format!("/challenge {options}")).await.refused(cause);
    }
    rig.user(ONE).at(direct_channel(ONE)).say("/challenge opponent:@Player 2").await.refused("only play the bot");
    assert_eq!(rig.count("SELECT COUNT(*) FROM challenges").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_channel_holds_many_games_but_one_for_each_player() {
    let rig = Rig::new().await;
    let ((one, two), third) = (rig.game("", "h8").await, rig.user(ONLOOKER));
    one.say("/challenge level:1").await.refused("You already have a game");
    third.say("/challenge opponent:@Player 2").await.refused("<@1002> already has a game");
    let open = third.say("/challenge").await.public();
    two.press(&open, "Accept").await.refused("You already have a game");

    says(&third.say("/challenge opponent:@gomoku color:black").await.public(), "Level 3");
    one.at(LOUNGE).start_against(two.at(LOUNGE), "", "a1").await;
    third.say("/play b2").await.public();
    two.say("/play h9").await.public();
    assert_eq!([one.moves().await, one.at(LOUNGE).moves().await], ["h8 h9", "a1"]);
    assert!(third.moves().await.starts_with("b2"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rematch_swaps_the_colours() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("rule:caro size:14x13", "h8 h9").await;
    let end = one.say("/resign").await.public();
    says(&end, "**Player 2** wins: **Player 1** resigned");
    rig.user(ONLOOKER).press(&end, "Rematch").await.refused("not your game");
    assert_eq!(one.press(&end, "Rematch").await.public().pinged, [TWO]);
    one.press(&end, "Rematch").await.refused("already asked");
    let rematch = two.press(&end, "Rematch").await.public();
    ["-# Caro · 14×13", "⚫ <@1002> · ⚪ <@1001>"].into_iter().for_each(|text| says(&rematch, text));

    let third = rig.user(ONLOOKER);
    third.say("/challenge level:classic color:black").await;
    third.press(&third.say("/resign").await.public(), "Rematch").await.public();
    says(&third.board_showing("Move 1: H8").await, "Classic\\)** · ⚪ <@1003>");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenger_has_a_button_of_their_own_to_withdraw() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    let challenge = one.say(&format!("/challenge opponent:{TWO}")).await.public();
    two.press(&challenge, "Cancel").await.refused("Only the challenger");
    says(&one.press(&challenge, "Cancel").await.public(), "called off");
}
