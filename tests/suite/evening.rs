//! One link for a whole evening, through the page's socket: what it reaches, what it follows, and where it comes back to.

use gomoku::internal::sandbox::PLAYERS;
use serde_json::{Value, json};

use crate::support::*;

async fn open_route(page: &mut Page, route: Value) {
    page.send(json!({ "type": "open", "route": route.to_string() })).await;
}

/// Opens the entry of the home page that has this text.
async fn open_from_home(page: &mut Page, text: &str) {
    open_route(page, json!("home")).await;
    let sections = page.shows(r#""kind":"home""#).await["sections"].as_array().unwrap().clone();
    let mut entries = sections.iter().flat_map(|section| section["entries"].as_array().unwrap());
    let entry = entries.find(|entry| entry["label"].to_string().contains(text)).expect(text);
    page.send(json!({ "type": "open", "route": entry["route"] })).await;
    while page.screen["kind"] == "home" {
        page.next_of("screen").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_link_reaches_the_players_own_things_in_its_server_and_nothing_else() {
    let rig = Rig::with(WEB).await;
    let (one, two) = rig.game("clock:3d", "h8").await;
    let (abroad, onlooker) = (one.at(ELSEWHERE), rig.user(ONLOOKER));
    abroad.say("/challenge level:1 color:black").await.public();
    onlooker.say("/challenge level:1 color:black").await.public();
    one.say_until("/analyse moves:a1 b2 c3", "Analysis").await;
    onlooker.say_until("/analyse moves:a1", "Analysis").await;
    onlooker.at(LOUNGE).announce("name:Hidden", &[]).await;
    two.announce("name:Cup", &[]).await;
    let link_abroad = abroad.link("/board").await;
    let mut page = Page::open(&one.link("/learn").await).await;
    for (entry, text) in
        [("Player 2", "Move 1: H8"), ("3 moves", "Move 3: C3"), ("Solve a puzzle", "Give up"), ("Cup", "Join")]
    {
        open_from_home(&mut page, entry).await;
        page.shows(text).await;
    }
    page.press("Join").await;
    assert_eq!(page.shows("opens here by itself").await["tournament"]["table"][1][1], "Player 1");
    page.press("Leave").await;
    page.shows(r#""label":"Join""#).await;

    let others_study = rig.count(&format!("SELECT id FROM studies WHERE player = {ONLOOKER}")).await;
    let hidden = rig.count("SELECT id FROM tournaments WHERE name = 'Hidden'").await;
    let games = [abroad, onlooker].map(|user| json!({ "game": Board::read(&user.board()).unwrap().game }));
    for route in games.into_iter().chain([json!({ "study": [others_study, null] }), json!({ "tournament": hidden })]) {
        open_route(&mut page, route).await;
        page.next_of("error").await;
    }
    Page::open(&link_abroad).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_game_opens_by_itself_but_is_only_announced_in_a_running_one() {
    let rig = Rig::with(WEB).await;
    let (one, two) = rig.pair();
    let link = one.link("/puzzle").await;
    let mut page = Page::open(&link).await;
    one.meet(two.at(ELSEWHERE), "clock:10+5").await;
    assert_eq!(page.shows("🌐").await["place"]["is_new_game"], true);

    one.at(LOUNGE).start_against(rig.user(ONLOOKER).at(LOUNGE), "rule:caro", "").await;
    assert!(page.shows("Go to your game against Player 3").await["title"].as_str().unwrap().contains('🌐'));
    page.reconnect(&link).await;
    assert_eq!(
        (page.screen["waiting_games"].as_array().unwrap().len(), &page.state()["rule"]),
        (1, &json!("freestyle"))
    );
    page.press("Call it off").await;
    assert_eq!(page.shows("Caro").await["waiting_games"], json!([]));

    // Whoever has seen a game can leave it.
    open_from_home(&mut page, "Learn to play").await;
    page.reconnect(&link).await;
    assert_eq!(page.screen["kind"], "practice");
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_who_studies_hears_of_their_turn_in_a_game_with_no_clock() {
    let rig = Rig::with(WEB).await;
    let (one, two) = rig.game("", "h8").await;
    let mut page = Page::open(&one.link("/learn").await).await;
    assert_eq!(page.screen["waiting_games"], json!([]));
    two.say("/play h9").await.public();
    assert_eq!(page.shows("Go to your game against Player 2").await["kind"], "practice");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_round_that_began_while_the_page_was_away_opens_with_its_standings() {
    let rig = Rig::with(WEB).await;
    let organiser = rig.user(ONE);
    let post = organiser.announce("clock:3d rounds:2", &PLAYERS[1..4]).await;
    let joined = organiser.press(&post, "Join").await.private();
    let link = links(&organiser.press(&joined, "Play in the browser").await.private()).remove(0);
    let mut page = Page::open(&link).await;
    page.shows("Your next game opens here by itself").await;
    let mut games = organiser.start_round(1, 2).await;
    assert_eq!(page.shows("Round 1, board").await["tournament"]["table"].as_array().unwrap().len(), 5);
    games.sort_by_key(|game| !game.has(ONE));
    games[0].finish(&rig, Some(ONE)).await;
    page.shows("Games still running in this round: 1. Your next game opens here by itself.").await;
    games[1].finish(&rig, None).await;
    assert_eq!(page.shows("Round 2 of 2 starts").await["tournament"]["own_row"], 1);

    organiser.start_round(2, 2).await;
    page.reconnect(&link).await;
    assert_eq!(page.screen["place"]["is_new_game"], true);
    for screen in [page.screen, Page::open(&link).await.screen] {
        assert!(screen["title"].as_str().unwrap().contains("Round 2"), "{screen}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reconnect_keeps_a_failed_puzzle_a_step_of_the_course_and_a_final_board() {
    let rig = Rig::with(WEB).await;
    let (black, _) = rig.game("", "h8 a1 h9 a2 h10 a3 h11 a5").await;
    let link = black.link("/board").await;
    let mut page = Page::open(&link).await;
    let comes_back = async |page: &mut Page| {
        let look = |screen: &Value| {
            [&screen["title"], &screen["buttons"], &screen["board"]["state"]["moves"]].map(Value::clone)
        };
        let before = look(&page.screen);
        page.reconnect(&link).await;
        assert_eq!(look(&page.screen), before);
    };
    page.place("h12").await;
    page.shows("wins with five").await;
    comes_back(&mut page).await;

    open_from_home(&mut page, "Learn to play").await;
    page.send(page.screen["menu"][2]["request"].clone()).await;
    page.shows("Step 3").await;
    comes_back(&mut page).await;

    open_from_home(&mut page, "Solve a puzzle").await;
    page.press("Give up").await;
    page.shows("Next puzzle").await;
    comes_back(&mut page).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_spectator_is_told_that_they_watch_and_follows_a_rematch_also_against_the_bot() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "h8 h9").await;
    let alone = rig.user(PLAYERS[3]);
    alone.say("/challenge level:1 color:white").await.public();
    for players in [vec![black, white], vec![alone]] {
        let link = links(&rig.user(ONLOOKER).press(&players[0].board(), "Open board").await.private()).remove(0);
        let mut page = Page::open(&link).await;
        assert_eq!(page.screen["watching"], "Only watching");
        let (first, end) = (page.screen["place"].clone(), players[0].say("/resign").await.public());
        page.shows(r#""to_move":null"#).await;
        for player in &players {
            player.press(&end, "Rematch").await;
        }
        page.until_playing().await;
        assert_ne!(page.screen["place"], first);
        assert_eq!(Page::open(&link).await.screen["place"], page.screen["place"]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn spectators_cannot_take_the_room_that_is_kept_for_players() {
    let rig = Rig::with(&format!("{WEB}\npages = 4")).await;
    let (black, _) = rig.game("", "").await;
    let link = links(&rig.user(ONLOOKER).press(&black.board(), "Open board").await.private()).remove(0);
    let mut crowd = futures_util::future::join_all([&link; 3].map(|link| Page::open(link))).await;
    let mut late = Page::greet(&link, &[]).await;
    late.is_refused("Too many people are watching").await;
    while late.next().await.is_some() {}
    let mut player = Page::open(&black.link("/board").await).await;
    player.place("h8").await;
    for page in &mut crowd {
        page.shows("Move 1: H8").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_offers_no_rematch_where_the_server_no_longer_allows_games() {
    let rig = Rig::with(WEB).await;
    let (black, _) = rig.game("", "").await;
    let mut page = Page::open(&black.at(GENERAL).link("/board").await).await;
    page.press("Call it off").await;
    page.shows(r#""label":"Rematch""#).await;
    black.say(&format!("/server settings add_channel:{LOUNGE}")).await.private();
    page.press("Rematch").await;
    page.is_refused("cannot be done here").await;
}
