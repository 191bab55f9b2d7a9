//! What a fast game on the page needs, through the page's socket.

use std::time::Duration;

use serde_json::json;

use crate::support::*;

async fn pages_of(black: User<'_>, white: User<'_>) -> [Page; 2] {
    [Page::open(&black.link("/board").await).await, Page::open(&white.link("/board").await).await]
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rematch_can_be_withdrawn_or_declined_and_opens_with_the_score_the_ratings_and_who_is_there() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "h8 h9").await;
    let [mut one, mut two] = pages_of(black, white).await;
    let players = &one.shows(r#""name":"Player 2","rating":"1500?","score":null"#).await["board"]["players"];
    assert_eq!(players[0]["rating"], "1500?");
    one.press("Resign").await;
    one.press("Rematch").await;
    black.board_showing("rematch").await;
    one.press("Withdraw the rematch").await;
    one.press("Rematch").await;
    one.shows("Withdraw the rematch").await;
    let mut again = Page::open(&links(&white.press(&white.board(), "Open board").await.private())[0]).await;
    again.send(json!({ "type": "open", "route": two.screen["place"]["route"] })).await;
    again.press("Decline the rematch").await;
    one.shows("was declined").await;
    drop(again);

    one.press("Rematch").await;
    two.press("Rematch").await;
    tokio::join!(one.until_playing(), two.until_playing());
    let opponent = json!({ "name": "Player 2", "rating": "1662?", "score": "1", "is_here": true });
    assert_eq!(one.shows(&opponent.to_string()).await["board"]["players"][1]["score"], "0");
    two.place("g7").await;
    black.board_showing("Move 1: G7").await;
    drop(two);
    one.shows(r#""is_here":false"#).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_premove_is_dropped_if_it_does_not_answer_a_four() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "h8 h7 h9 a1 h10 a3 h11").await;
    let mut page = Page::open(&white.link("/board").await).await;
    let premove =
        |page: &Page, point| json!({ "type": "premove", "point": point, "target": page.screen["board"]["target"] });
    page.send(premove(&page, "a5")).await;
    page.is_refused("premove was dropped").await;
    page.send(premove(&page, "h12")).await;
    assert_eq!(page.shows("Move 8: H12").await["board"]["premoves"], "white");
    black.say("/play o1").await.public();
    page.shows("Move 9").await;
    page.send(premove(&page, "a5")).await;
    page.shows("Move 10: A5").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tap_in_an_opening_declines_the_swap_and_places_the_stone_or_does_neither() {
    let rig = Rig::with(WEB).await;
    let (_, white) = rig.game("opening:taraguchi-10", "h8").await;
    let mut page = Page::open(&white.link("/board").await).await;
    let board = &page.shows("Or tap the board").await["board"];
    assert_eq!((&board["places"], board["closed"].as_array().unwrap().len()), (&json!("white"), 225 - 9));
    page.place("a1").await;
    page.next_of("error").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM games WHERE actions LIKE '%white%'").await, 0);
    page.place("h9").await;
    assert_eq!(page.shows(r#"["h8","h9"]"#).await["board"]["state"]["you"], json!(["white"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_connection_gets_its_delay_back_up_to_a_bound_and_not_from_the_opponent() {
    let rig = Rig::with(WEB).await;
    let (black, _) = rig.game("clock:5+0", "h8 h9").await;
    let mut page = Page::greet(&black.link("/board").await, &[]).await;
    // A ping is answered only when the page reads, so this one takes seconds.
    tokio::time::sleep(Duration::from_secs(2)).await;
    page.next_of("alive").await;
    page.shows("Move 2").await;
    let sent_at = rig.now();
    page.place("i9").await;
    page.shows("Move 3").await;
    let query = sqlx::query_scalar("SELECT actions FROM games");
    let log: String = query.fetch_one(&mut rig.database().await).await.unwrap();
    let last: Vec<&str> = log.lines().skip(2).flat_map(|line| line.split(' ')).collect();
    assert_eq!([last[1], last[4]], ["+300", "i9"]);
    assert!(last[5].parse::<i64>().unwrap() >= sent_at - 5, "the opponent's clock started early: {log}");
}

#[tokio::test(flavor = "multi_thread")]
async fn hints_are_for_games_against_the_bot_alone() {
    let rig = Rig::with(WEB).await;
    let (black, _) = rig.game("", "").await;
    assert!(!Page::open(&black.link("/board").await).await.screen.to_string().contains("Hint"));
    let alone = rig.user(ONLOOKER);
    alone.say("/challenge level:1 color:black").await.public();
    let mut page = Page::open(&alone.link("/board").await).await;
    page.press("Hint").await;
    page.press("Show the move").await;
    let point = page.shows(r#""ring":""#).await["board"]["ring"].as_str().unwrap().to_uppercase();
    page.press(&format!("Play {point}")).await;
    assert!(page.shows(r#""position":2,"#).await["board"]["ring"].is_null());
}
