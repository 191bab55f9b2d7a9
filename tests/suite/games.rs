//! Whole games, and what is refused in them.

use gomoku::engine::{Engine, Level, Limits};
use gomoku::internal::sandbox::{Channel, direct_channel};
use gomoku::notation::{Hints, read};
use serde_json::json;

use crate::support::*;

/// Plays a whole game against the bot by command, with the moves of a strong level.
pub async fn beat_the_bot(user: User<'_>) -> Message {
    loop {
        let board = user
            .rig
            .until("our turn", |world| user.find_board(world).filter(|board| !board.text().contains("thinking")))
            .await;
        if labels(&board).contains(&"Rematch".into()) {
            return board;
        }
        let position = read(format!("#\n{}", user.moves().await).as_bytes(), Hints::default()).unwrap();
        let choice = Engine::new().think(&position, Level::numbered(7).unwrap(), Limits::default()).unwrap();
        user.say(&format!("/play {}", choice.point)).await.public();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_people_finish_a_game_by_taps_on_one_message() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    let (first, moves) = (black.board(), "h8 a1 h9 o15 h10 a15 h11 o1 h12");
    assert_eq!((first.components.len(), first.controls().len(), first.flags), (8, 30, 1 << 15));
    let mut names = vec![first.attachments[0].filename.clone()];
    for (point, player) in moves.split(' ').zip([black, white].into_iter().cycle()) {
        let answer = player.tap(point).await;
        assert_eq!(answer.kind, 7);
        let board = answer.public();
        let [picture] = &board.attachments[..] else { panic!("a board has one picture") };
        assert!(board.id == first.id && !names.contains(&picture.filename));
        assert!(picture.description.as_ref().unwrap().contains(&point.to_uppercase()));
        names.push(picture.filename.clone());
    }
    says(&black.board(), "**Player 1** wins with five in a row");
    assert_eq!(white.moves().await, moves);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_against_the_bot_needs_no_permission() {
    let rig = Rig::new().await;
    rig.discord.world().bot_may_write = false;
    rig.user(ONE).say("/challenge level:1 color:white").await.public();
    beat_the_bot(rig.user(ONE)).await;
    rig.settle().await;
    let world = rig.discord.world();
    assert_eq!(world.messages.values().filter(|message| is_board(message)).count(), 1);
    assert!(!world.requests.iter().any(|request| request.contains("/channels/")));
}

#[tokio::test(flavor = "multi_thread")]
async fn threads_and_direct_messages_work() {
    let rig = Rig::new().await;
    rig.discord.world().channels.insert(50, Channel { parent: Some(GENERAL), ..Channel::default() });
    for (channel, command) in [(50, "/challenge level:2"), (direct_channel(ONE), "/challenge")] {
        let user = rig.user(ONE).at(channel);
        user.say(&format!("{command} color:black")).await.public();
        user.tap("h8").await.public();
        user.board_showing("Move 2").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn play_takes_points_as_they_are_typed_and_leaves_one_board_at_the_foot() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    for (typed, player) in ["h8", "H9", "7g", "i 10", "Ｊ１１"].into_iter().zip([black, white].into_iter().cycle()) {
        player.say(&format!("/play at:{typed}")).await.public();
    }
    assert_eq!(black.moves().await, "h8 h9 g7 i10 j11");
    let newest = black.say("/board").await.public().id;
    rig.settle().await;
    let boards: Vec<Id> =
        rig.discord.world().messages.values().filter(|each| is_board(each)).map(|each| each.id).collect();
    assert_eq!(boards, [newest]);
}

#[tokio::test(flavor = "multi_thread")]
async fn play_suggests_free_points() {
    let rig = Rig::new().await;
    let suggest = async |typed: &str| -> Vec<String> {
        let answer = rig.user(ONE).act(Act::Autocomplete(format!("/play at:{typed}"))).await;
        answer.data["choices"]
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().into())
            .collect()
    };
    assert_eq!(suggest("h").await, [""; 0]);
    rig.game("", "h8 h10").await;
    assert_eq!(suggest("Ｈ1").await, ["h1", "h11", "h12", "h13", "h14", "h15"]);
    assert_eq!(suggest("9a").await, ["a9"]);
    let nearby = suggest("").await;
    assert!(nearby.len() == 25 && nearby.contains(&"h9".into()) && !nearby.contains(&"h8".into()));
}

#[tokio::test(flavor = "multi_thread")]
async fn every_refusal_is_private_names_its_cause_and_changes_nothing() {
    let rig = Rig::with(NAMED_KEYS).await;
    let (black, white) = rig.game("rule:renju", "g8 a1 h7 o1 h9 a15").await;
    let stale = black.board();
    black.play_out(white, "i8 j10").await;
    let (board, onlooker) = (black.board(), rig.user(ONLOOKER));
    assert_eq!(control(&board, "H8")["style"], 4);

    white.say("/play b2").await.refused("not your turn");
    white.press(&board, "H8").await.refused("not your turn");
    white.press(&board, "◀").await.refused("not your turn");
    onlooker.press(&board, "H8").await.refused("not your game");
    onlooker.press(&board, "◀").await.refused("not your game");
    onlooker.say("/play b2").await.refused("no game in this channel");
    black.press(&board, "H8").await.refused("H8 is a double three");
    black.press(&board, "⚫").await.refused("already taken");
    black.say("/play a1").await.refused("A1 is already taken");
    black.say("/play p3").await.refused("P3 is off the board");
    black.say("/play @everyone **").await.refused("“@\u{200b}everyone \\*\\*” is not a point");
    black.press(&stale, "▶").await.refused("out of date");
    let press = |custom_id: &str| Act::Press { message: board.clone(), custom_id: custom_id.into(), value: None };
    black.act(press(r#"1:{"tap":[{"game":[5,0]},"h8"]}"#)).await.refused("no longer have");
    for unknown in ["", "junk", r#"1:{"tap":[[5,0],"h8"]}"#, r#"9:{"menu":1}"#] {
        assert_eq!(black.act(press(unknown)).await.public().id, board.id);
    }
    assert_eq!(black.moves().await, "g8 a1 h7 o1 h9 a15 i8 j10");
    assert_eq!(black.board().text(), board.text());

    white.say("/resign").await.public();
    black.press(&board, "H8").await.refused("game is over");
    black.say("/play b2").await.refused("game is over");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_six_that_does_not_win_is_explained() {
    let rig = Rig::new().await;
    let (_, white) = rig.game("rule:standard", "f7 a1 f8 a3 f10 a5 f11 a7 f12 a9 f9").await;
    says(&white.board(), "**Player 2** to play\nSix or more in a row");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pan_moves_the_pad_by_three_and_leaves_its_buttons_valid() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "").await;
    let before = black.board();
    let after = black.press(&before, "◀").await.public();
    assert_eq!([&labels(&before)[0], &labels(&after)[0]], ["F10", "C10"]);
    let after = black.press(&after, "◀").await.public();
    assert_eq!(control(&after, "◀")["disabled"], true);
    let board = black.press(&before, "H8").await.public();
    assert_eq!(control(&board, "⚫")["disabled"], false);
}

#[tokio::test(flavor = "multi_thread")]
async fn names_stay_text() {
    let rig = Rig::new().await;
    rig.discord.world().names.insert(ONE, "<@1003>'); DROP TABLE games;--**".into());
    let challenge = rig.user(ONE).say("/challenge color:black").await.public();
    let board = rig.user(TWO).press(&challenge, "Accept").await.public();
    for message in [&challenge, &board] {
        says(message, "\\<@\u{200b}1003\\>'\\); DROP TABLE games;\\-\\-\\*\\***");
    }
    assert_eq!((challenge.pinged, board.pinged), (vec![], vec![ONE]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_simple_layout_asks_for_the_point_and_takes_over_old_boards() {
    let mut rig = Rig::new().await;
    rig.game("", "h8").await;
    rig.stop().await;
    rig.configure("[discord]\nlayout = 'simple'");
    rig.start_binary().await;
    let (black, white) = rig.pair();
    let board = white.tap("h9").await.public();
    assert_eq!((board.flags, labels(&board)), (0, vec!["Type a move".into(), "⋯".into()]));

    white.press(&board, "Type a move").await.refused("not your turn");
    let modal = black.press(&board, "Type a move").await.data;
    assert_eq!(modal["title"], json!("Your move"));
    let edited = black
        .act(Act::Submit { message: Some(board.clone()), modal, text: " J 10".into(), upload: None })
        .await
        .public();
    assert_eq!((edited.id, black.moves().await), (board.id, "h8 h9 j10".into()));
}
