//! Take-backs, draws, passes and the menu.

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_take_back_needs_the_opponents_consent_and_unrates_the_game() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    black.say("/undo").await.refused("no move to take back");
    black.play_out(white, "h8 h9 h7 h6").await;
    let offer = black.say("/undo").await.public();
    assert_eq!((&offer.pinged, labels(&offer)), (&vec![TWO], vec!["Accept".into(), "Decline".into()]));
    says(&offer, "makes the game unrated");
    black.press(&offer, "Accept").await.refused("Only your opponent");
    rig.user(ONLOOKER).press(&offer, "Accept").await.refused("not your game");
    let before = black.board_showing("asked to take back").await;

    says(&white.press(&offer, "Accept").await.public(), "allowed the take-back");
    assert!(!black.board_showing("Move 2: H9").await.text().contains("rated"));
    assert_eq!(white.press(&offer, "Accept").await.kind, 6, "a second press is dropped in silence");
    black.press(&offer, "Decline").await.refused("no longer open");
    black.play_out(white, "a1 a2").await;
    black.press(&before, "G8").await.refused("out of date");
    black.say("/resign").await.public();
    assert_eq!(rig.count("SELECT COUNT(*) FROM ratings").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_allows_a_take_back_at_once_even_while_it_thinks() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:8 color:black").await;
    says(&user.say("/play h8").await.public(), "is thinking");
    says(&user.say("/undo").await.public(), "**Player 1** to play");
    user.say("/play a1").await.public();
    user.board_showing("Move 2").await;
    rig.settle().await;
    assert_eq!(user.moves().await.split(' ').map(|point| point == "a1").collect::<Vec<_>>(), [true, false]);
    user.say("/undo").await.public();
    assert_eq!(user.moves().await, "");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_offer_lapses_with_the_next_move_and_cannot_be_spammed() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 h9").await;
    let first = white.say("/draw").await.public();
    white.say("/draw").await.refused("already waiting");
    says(&black.press(&first, "Decline").await.public(), "declined the draw");
    white.say("/draw").await.refused("already asked");

    black.say("/play a1").await;
    let second = white.say("/draw").await.public();
    white.tap("i9").await.public();
    assert_eq!(black.sees("no longer open").await.id, second.id);
    let third = white.say("/draw").await.public();
    black.press(&second, "Accept").await.refused("no longer open");
    says(&white.press(&third, "Decline").await.public(), "withdrew");
    black.say("/play a3").await;
    white.say("/draw").await.refused("three times");

    black.say("/draw").await.public();
    says(&white.say("/draw").await.public(), "A draw by agreement");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_answers_a_draw_by_its_position() {
    let rig = Rig::new().await;
    // The person has Black, and in the one record an open three to play on from.
    for (user, record, moves) in [(ONE, "h8 a1 h9 o1 h10 a15", "h11"), (TWO, "a1 h8 o1 h9 a15 h10", "o15")] {
        let user = rig.user(user);
        let choice =
            user.press(&user.say(&format!("/import moves:{record}")).await.private(), "Play on from here").await;
        user.press(&choice.private(), "Play the bot").await.public();
        user.say(&format!("/play {moves}")).await.public();
        user.board_showing("Move 8").await;
    }
    says(&rig.user(ONE).say("/draw").await.public(), "A draw by agreement");
    rig.user(TWO).say("/draw").await.refused("declines the draw");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_passes_draw_in_renju_only() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("rule:renju", "h8 h9").await;
    black.say("/pass").await.refused("first three moves");
    black.say("/play h7").await;
    black.say("/pass").await.refused("not your turn");
    says(&white.say("/pass").await.public(), "Move 4: pass");
    says(&black.say("/pass").await.public(), "both players passed");
    assert_eq!(black.moves().await, "h8 h9 h7 pass pass");
    rig.game("", "h8 h9 h7").await.1.say("/pass").await.refused("Only renju");
}

#[tokio::test(flavor = "multi_thread")]
async fn resigning_before_each_side_has_moved_calls_the_game_off() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8").await;
    says(&white.say("/resign").await.public(), "called off, with no result");
    says(&black.say("/stats").await.public(), "No finished games");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_menu_does_what_the_commands_do_without_any_permission() {
    let rig = Rig::timed().await;
    rig.discord.world().bot_may_write = false;
    let (black, white) = rig.game("rule:renju", "h8 h9 h7").await;
    let menu = async |user: User<'_>| user.press(&black.board(), "⋯").await.private();
    assert!(!labels(&menu(rig.user(ONLOOKER)).await).contains(&"Resign".into()));

    white.press(&menu(white).await, "Pass").await;
    black.board_showing("Move 4: pass").await;
    // The board's own token dies, and the menu's has to stand in.
    rig.advance(20 * MINUTE).await;
    let asking = menu(black).await;
    let modal = black.press(&asking, "Type a move").await.data;
    black.act(Act::Submit { message: Some(asking), modal, text: "a1".into(), upload: None }).await;
    black.board_showing("Move 5: A1").await;

    white.press(&black.press(&menu(black).await, "Take back").await.public(), "Accept").await;
    black.board_showing("Move 4: pass").await;
    black.press(&white.press(&menu(white).await, "Offer a draw").await.public(), "Decline").await;
    says(&black.press_in_menu("Text board").await.private(), "Black stones: H7 H8\nWhite stones: H9");
    assert!(is_board(&black.press(&menu(black).await, "Repost the board").await.public()));

    let question = black.press(&menu(black).await, "Resign").await.private();
    says(&question, "Resign this game?");
    black.press(&question, "Resign").await;
    black.board_showing("**Player 1** resigned").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn with_confirmation_the_first_tap_shows_a_ghost() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    black.say("/settings confirm:true").await.private();
    let (slip, ghost) = (black.tap("g8").await.private(), black.tap("h8").await.private());
    assert!(ghost.attachments[0].bytes().starts_with(b"\x89PNG"));
    assert_eq!(black.moves().await, "");
    black.press(&ghost, "Confirm H8").await;
    white.board_showing("Move 1: H8").await;
    black.press(&black.board(), "H9").await.refused("not your turn");
    white.tap("h9").await.public();
    black.press(&slip, "Confirm G8").await.refused("out of date");
    rig.until("the ghosts to go", |world| {
        [slip.id, ghost.id].iter().all(|id| !world.messages.contains_key(id)).then_some(())
    })
    .await;

    // A second tap on the same key confirms too, unless the ghost was cancelled.
    black.press(&black.tap("g8").await.private(), "Cancel").await;
    rig.settle().await;
    black.tap("g8").await.private();
    rig.settle().await;
    says(&black.tap("g8").await.public(), "Move 3: G8");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_take_back_earns_no_time() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("clock:5+180", "h8 h9 h7 h6").await;
    says(&black.board(), "<@1002> `7:5");
    white.press(&black.say("/undo").await.public(), "Accept").await;
    let board = black.board_showing("Move 2: H9").await;
    ["<@1001> `4:5", "<@1002> `4:5"].into_iter().for_each(|clock| says(&board, clock));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_takes_no_draw_for_having_the_worse_colour() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:8 color:black").await.public();
    user.say("/play h8").await.public();
    user.board_showing("Move 2").await;
    user.say("/draw").await.refused("declines the draw");
}

#[tokio::test(flavor = "multi_thread")]
async fn calling_off_never_becomes_a_loss() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8").await;
    let ask = async || black.press(&black.press(&black.board(), "⋯").await.private(), "Resign").await.private();
    let question = ask().await;
    says(&question, "It will have no result");
    white.say("/play h9").await.public();
    says(&black.press(&question, "Call it off").await.private(), "Resign this game?");
    assert_eq!(rig.count("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 1);

    white.press(&black.say("/undo").await.public(), "Accept").await;
    black.press(&ask().await, "Call it off").await;
    black.board_showing("called off").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_menu_answers_or_withdraws_an_open_offer() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 h9").await;
    let menu = async |user: User<'_>| user.press(&black.board(), "⋯").await.private();
    let offer = black.say("/draw").await.public();
    black.press(&menu(black).await, "Withdraw the draw offer").await;
    assert_eq!(white.sees("no longer open").await.id, offer.id);
    white.say("/undo").await.public();
    black.press(&menu(black).await, "Allow the take-back").await;
    black.board_showing("Move 1").await;
    white.play_out(white, "h9").await;
    white.say("/draw").await.public();
    black.press(&menu(black).await, "Accept the draw").await;
    black.board_showing("A draw by agreement").await;
}
