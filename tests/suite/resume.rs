//! `/resume`: one player goes on from another channel.

use gomoku::internal::sandbox::{Channel, direct_channel};

use crate::support::*;

const THREAD: Id = 50;

#[tokio::test(flavor = "multi_thread")]
async fn the_opponent_keeps_their_board_and_may_follow() {
    let rig = Rig::new().await;
    rig.discord.world().channels.insert(THREAD, Channel { parent: Some(GENERAL), ..Channel::default() });
    let (black, white) = rig.game("", "h8 h9").await;
    black.at(direct_channel(ONE)).say("/resume").await.refused("no running game");
    // The opponent's other games are not in the way, as they stay where they are.
    let other_game = white.at(LOUNGE).say("/challenge level:1 color:black").await.public();
    assert_eq!(black.at(LOUNGE).say("/resume").await.public().pinged, [0; 0]);
    black.at(LOUNGE).tap("h7").await.public();
    white.board_showing("Move 3: H7").await;
    white.say("/play h6").await.public();
    black.at(LOUNGE).board_showing("Move 4: H6").await;
    assert_eq!(white.at(LOUNGE).say("/resume").await.public().text(), other_game.text());

    black.at(THREAD).say("/resume").await.public();
    let choice = white.at(THREAD).say("/resume").await.private();
    white.at(THREAD).press(&choice, "2").await.public();
    black.at(THREAD).play_out(white.at(THREAD), "g8 g9").await;
    black.at(LOUNGE).say("/resume").await.public();
    rig.settle().await;
    let world = rig.discord.world();
    assert_eq!([GENERAL, LOUNGE, THREAD].map(|at| black.at(at).find_board(&world).is_some()), [false, true, true]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_opponent_whose_board_is_gone_has_no_clock_until_they_play_on_the_new_one() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:1+0", "h8 h9 h7").await;
    rig.settle().await;
    rig.discord.change(|world| world.channels.remove(&GENERAL));
    rig.advance(5 * MINUTE).await;
    let (black, white) = (black.at(LOUNGE), white.at(LOUNGE));
    black.say("/resume").await.public();
    rig.advance(HOUR).await;
    white.play_out(black, "h6 g8").await;
    rig.advance(2 * MINUTE).await;
    white.board_showing("**Player 2** ran out of time").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn every_game_is_offered_and_a_full_channel_takes_no_more() {
    let rig = Rig::new().await;
    let one = rig.user(ONE);
    one.at(LOUNGE).say("/challenge level:2 clock:1d color:black").await.public();
    for _ in 0..10 {
        one.say("/challenge level:1 clock:1d color:black").await.public();
    }
    let first_page = one.say("/resume").await.private();
    let second_page = one.press(&first_page, "Older").await.private();
    assert_eq!((labels(&first_page).len(), labels(&second_page)), (11, vec!["11".into(), "Newer".into()]));
    says(&second_page, &format!("<#{LOUNGE}>"));
    one.press(&second_page, "11").await.refused("already has 10 games");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_search_for_second_copies_spares_the_opponents_board_in_the_channel_of_the_challenge() {
    let rig = Rig::timed().await;
    rig.discord.world().channels.insert(THREAD, Channel { parent: Some(GENERAL), ..Channel::default() });
    let (black, white) = rig.game("", "h8 h9").await;
    // The game's first place goes to the thread with White. Black comes back with a place of their own.
    for player in [black.at(LOUNGE), white.at(THREAD), black] {
        player.say("/resume").await.public();
    }
    rig.settle().await;
    let board = black.board();
    rig.inject("POST /interactions", Effect::Hang(PATIENCE));
    white.at(THREAD).say("/board").await;
    rig.until_faults_are_spent().await;
    rig.settle().await;
    rig.advance(20 * SECOND).await;
    assert_eq!(black.find_board(&rig.discord.world()).map(|board| board.id), Some(board.id));
}
