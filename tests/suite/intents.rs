//! Presses that come twice, together or late, and what the page says of them. `laws` walks the same ground at random.

use serde_json::Value;

use crate::support::*;

fn button<'a>(page: &'a Page, label: &str) -> &'a Value {
    let found = page.screen["buttons"].as_array().unwrap().iter().find(|button| button["label"] == label);
    found.unwrap_or_else(|| panic!("no {label} in {}", page.screen))
}

fn asks(page: &Page, label: &str) -> String {
    button(page, label)["question"].as_str().unwrap().into()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_page_names_what_a_take_back_a_second_pass_and_calling_off_would_do() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("rule:renju", "h8 h9 j8 j10").await;
    let mut page = Page::open(&black.link("/board").await).await;
    white.say("/undo").await.public();
    page.shows("has asked to take back a move. A take-back makes the game unrated.").await;
    assert_eq!(asks(&page, "Allow the take-back"), "Allow the take-back? A take-back makes the game unrated.");
    black.say("/play a1").await.public();
    white.say("/pass").await.public();
    page.shows("Move 6: pass").await;
    assert_eq!(asks(&page, "Pass"), "Pass this turn? The game ends in a draw.");
    says(&black.press_in_menu("Pass").await.private(), "The game ends in a draw.");

    let (one, other) = (rig.user(ONLOOKER).at(LOUNGE), rig.user(TWO).at(ELSEWHERE));
    for round in 0..2 {
        one.meet(other, "").await;
        let mut page = Page::open(&one.link("/board").await).await;
        assert!(asks(&page, "Call it off").contains("counts as walking away"));
        page.press("Call it off").await;
        page.shows("called off").await;
        if round == 1 {
            page.press("Rematch").await;
            let refusal = page.next_of("error").await;
            assert!(refusal["message"][0].as_str().unwrap().contains("you can seek again"), "{refusal}");
            assert!(refusal["message"][1]["at"].as_i64().unwrap() > rig.now());
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_offered_that_the_game_or_the_format_would_refuse() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("rule:renju", "h8").await;
    let menu = async |user: User<'_>| labels(&user.press(&user.board(), "⋯").await.private());
    assert_eq!(menu(white).await, ["Type a move", "Repost the board", "Offer a draw", "Resign", "More"]);
    white.play_out(black, "h9 j8").await;
    assert!(menu(white).await.contains(&"Pass".into()) && !menu(black).await.contains(&"Pass".into()));

    let user = rig.user(ONLOOKER).at(LOUNGE);
    user.say("/challenge level:1 color:black").await.public();
    assert!(!menu(user).await.contains(&"Offer a draw".into()));
    let replay = user.say_until("/import moves:(;AB[hh][ii];W[aa])", "`0/1`").await;
    assert_eq!(labels(&user.press(&replay, "Save").await.private()), ["Save moves", "Save SGF"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_players_who_press_rematch_together_get_one_game() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "").await;
    let [mut one, mut two] =
        [Page::open(&black.link("/board").await).await, Page::open(&white.link("/board").await).await];
    for games in 2..=6 {
        one.press("Call it off").await;
        tokio::join!(one.shows("Rematch"), two.shows("Rematch"));
        tokio::join!(one.press("Rematch"), two.press("Rematch"));
        tokio::join!(one.until_playing(), two.until_playing());
        assert_eq!((rig.count("SELECT COUNT(*) FROM games").await, rig.running_games().await), (games, 1));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_double_tap_between_people_and_a_second_share_do_nothing_and_say_nothing() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "h8 h9").await;
    let board = black.board();
    let (first, second) = tokio::join!(black.press(&board, "I8"), black.press(&board, "I8"));
    assert_eq!((first.kind.min(second.kind), first.kind.max(second.kind)), (6, 7));
    assert_eq!((black.count_seen("not your turn"), black.count_seen("out of date")), (0, 0));

    let white = rig.user(TWO);
    let next = white.press(&white.board(), "G8").await.public();
    let second = white.press(&next, "G9").await;
    // On a slow machine the two are too far apart to be a double tap.
    let gap = rig.count("SELECT MAX(seen_at) FROM interactions WHERE id > 0").await
        - rig
            .count("SELECT MAX(seen_at) FROM interactions WHERE id > 0 AND id < (SELECT MAX(id) FROM interactions)")
            .await;
    assert!(second.kind == 6 || gap >= 400, "{gap} ms");

    let user = rig.user(ONLOOKER);
    let study = user.say_until("/analyse moves:a1 b2", "Analysis").await;
    let [first, second] = [user.filling(&study, "Share", "").await, user.filling(&study, "Share", "").await];
    tokio::join!(user.act(first), user.act(second));
    user.sees("shares a position").await;
    assert_eq!(user.count_seen("shares a position"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_can_be_typed_from_a_menu_that_was_opened_before_the_opponents_move() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8").await;
    let menu = black.press(&black.board(), "⋯").await.private();
    white.say("/play h9").await.public();
    black.type_until(&menu, "i8", "Move 3: I8").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_page_stops_the_clock_during_leave_and_keeps_to_a_puzzles_rule_and_theme() {
    let rig = Rig::with(WEB).await;
    let (black, _) = rig.game("clock:3d", "h8 h9").await;
    let mut page = Page::open(&black.link("/board").await).await;
    assert_eq!(page.state()["clock_running"], true);
    black.say("/vacation days:3").await;
    page.shows("On leave until").await;
    assert_eq!(page.state()["clock_running"], false);

    let page = Page::open(&black.link("/puzzle rule:renju theme:defence").await).await;
    assert!(page.screen["title"].as_str().unwrap().ends_with("Defence") && page.state()["rule"] == "renju");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unknown_button_on_a_challenge_or_an_offer_draws_that_message_again() {
    let rig = Rig::new().await;
    let (black, white) = rig.pair();
    let again = async |message: Message| {
        let id = message.id;
        let redrawn = white.act(Act::Press { message, custom_id: "1:\"gone\"".into(), value: None }).await.public();
        assert_eq!(redrawn.id, id);
        white.press(&redrawn, "Accept").await;
    };
    let challenge = black.say("/challenge color:black").await.public();
    rig.until_count("SELECT COUNT(*) FROM posts WHERE confirmed = 1", |count| count > 0).await;
    again(challenge).await;
    black.play_out(white, "h8 h9").await;
    let offer = black.say("/draw").await.public();
    rig.until_count("SELECT COUNT(*) FROM posts WHERE confirmed = 1 AND role = 'offer'", |count| count > 0).await;
    again(offer).await;
    black.board_showing("by agreement").await;
}
