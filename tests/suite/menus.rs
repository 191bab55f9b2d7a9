//! What lies around a board: its menu, its notes, and its way to the browser.

use crate::support::*;

fn is_four_short_rows(menu: &Message) -> bool {
    menu.components.len() == 4 && menu.components.iter().all(|row| row["components"].as_array().unwrap().len() <= 2)
}

#[tokio::test(flavor = "multi_thread")]
async fn every_page_of_a_menu_has_four_rows_of_two_controls_at_most() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("rule:renju clock:5+3", "h8 h9 h7 h6").await;
    let check = async |user: User<'_>, path: &[&str]| {
        let mut menu = user.press(&black.board(), "⋯").await.private();
        for label in path {
            assert!(is_four_short_rows(&menu), "{:?}", labels(&menu));
            menu = user.press(&menu, label).await.private();
        }
        assert!(is_four_short_rows(&menu), "{:?}", labels(&menu));
        labels(&menu)
    };
    assert_eq!(check(black, &["More", "Save"]).await, ["Save moves", "Save SGF", "Save PSQ", "Save RenLib", "Back"]);
    check(black, &["Resign", "Cancel", "Give 30 seconds"]).await;
    check(rig.user(ONLOOKER), &["Save", "Back"]).await;
    white.say("/draw").await.public();
    check(black, &["More", "Back"]).await;
    white.say("/resign").await.public();
    assert!(check(black, &[]).await.contains(&"Void this game".into()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_tap_on_resign_meets_a_dead_button_and_the_menu_outlasts_the_answer() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("clock:5+3", "h8 h9").await;
    let menu = black.press(&black.board(), "⋯").await.private();
    let question = black.press(&menu, "Resign").await.private();
    assert_eq!((question.id, red_label(&question).as_deref()), (menu.id, Some("Resign")));
    for row in 1..4 {
        let buttons = |message: &Message| message.components[row]["components"].as_array().unwrap().clone();
        assert_eq!(buttons(&question).len(), buttons(&menu).len());
        assert!(buttons(&question).iter().all(|button| button["disabled"] == true));
    }
    let pressed_at = std::time::Instant::now();
    black.press(&question, "Resign").await;
    rig.until("the menu to go", |world| (!world.messages.contains_key(&menu.id)).then_some(())).await;
    assert!(pressed_at.elapsed().as_millis() >= 1000);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_person_has_one_hint_or_refusal_at_most_and_their_move_removes_it() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let notes_are = async |count| {
        let notes = |world: &World| world.seen_by(ONE, GENERAL).filter(|each| each.private_to.is_some()).count();
        rig.until("the notes", |world| (notes(world) == count).then_some(())).await;
    };
    user.say("/challenge level:1 color:black").await.public();
    user.say("/play z99").await.private();
    user.say("/pass").await.private();
    user.say_until("/hint", "level beaten").await;
    notes_are(1).await;
    user.sees("level beaten").await;
    user.tap("h8").await.public();
    notes_are(0).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn open_board_gives_a_player_a_link_to_play_and_anyone_else_one_to_watch() {
    let rig = Rig::with(WEB).await;
    let (black, _) = rig.game("", "").await;
    let mut pages = Vec::new();
    for user in [black, rig.user(ONLOOKER), black] {
        pages.push(Page::open(&links(&user.press(&black.board(), "Open board").await.private())[0]).await);
    }
    pages[1].place("a1").await;
    pages[1].is_refused("only for watching").await;
    pages[0].place("h8").await;
    black.board_showing("Move 1: H8").await;
    assert!(labels(&black.say("/resign").await.public()).contains(&"Open board".into()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournaments_board_names_it_and_has_room_for_both_extra_buttons() {
    let rig = Rig::with(WEB).await;
    let (one, two) = rig.pair();
    let post = one.say("/tournament create format:round-robin name:Friday *Cup*").await.public();
    for user in [one, two, rig.user(ONLOOKER)] {
        user.press(&post, "Join").await.private();
    }
    one.say("/tournament start").await;
    let board = rig.until("the board", |world| world.messages.values().find(|each| is_board(each)).cloned()).await;
    says(&board, r"Friday \*Cup\* · 🏆 Round 1");
    assert_eq!(labels(&board)[25..], ["I am here", "⋯", "Open board"]);
}
