//! Several challenges, and several games, of one person in one channel.

use gomoku::internal::sandbox::PLAYERS;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn challenges_to_several_friends_stay_open_until_one_of_them_takes_the_channel() {
    let rig = Rig::new().await;
    let one = rig.user(ONE);
    let challenge =
        async |friend: Id, clock| one.say(&format!("/challenge opponent:{friend} clock:{clock}")).await.public();
    let replaced = challenge(TWO, "1+0").await;
    let [first, second, slow] =
        [challenge(TWO, "5+3").await, challenge(ONLOOKER, "5+3").await, challenge(PLAYERS[3], "1d").await];
    rig.user(TWO).press(&replaced, "Accept").await.refused("called off");
    assert!(is_board(&rig.user(TWO).press(&first, "Accept").await.public()));
    rig.user(ONLOOKER).press(&second, "Accept").await.refused("called off");
    assert!(is_board(&rig.user(PLAYERS[3]).press(&slow, "Accept").await.public()));
    // The game whose clock counts in minutes is the one that a command means.
    says(&one.say("/board").await.public(), "5+3");
}

#[tokio::test(flavor = "multi_thread")]
async fn with_several_games_by_days_a_command_asks_which() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("clock:1d", "h8 h9").await;
    let third = rig.user(ONLOOKER);
    one.start_against(third, "clock:3d", "").await;
    let question = one.say("/play Ｊ１０").await.private();
    says(&question, "`1` ⚪ **Player 3** · Your move\n`2` ⚪ **Player 2** · Move 2: H9 · Your move");
    one.say("/play nowhere").await.refused("nowhere");
    one.press(&question, "2").await;
    two.board_showing("Move 3: J10").await;
    assert_eq!(two.moves().await, "h8 h9 j10");
    says(&third.say("/board").await.public(), "\n⚫ **Player 1** to play");

    says(&one.press(&one.say("/board").await.private(), "2").await.public(), "Move 3: J10");
    one.press(&one.say("/draw").await.private(), "2").await.public();
    two.sees("<@1002>, **Player 1** offers a draw").await;
    let question = one.press(&one.say("/resign").await.private(), "1").await.private();
    one.press(&question, "Call it off").await;
    third.board_showing("called off").await;
    says(&one.say("/board").await.public(), "Move 3: J10");
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_games_in_a_channel_are_the_most() {
    let rig = Rig::new().await;
    let one = rig.user(ONE);
    for _ in 0..10 {
        one.say("/challenge level:1 clock:1d color:black").await.public();
    }
    one.say("/challenge level:1 clock:1d").await.refused("already has 10 games");
    assert_eq!(labels(&one.say("/play h8").await.private()).len(), 10);
}
