//! The board in the browser, through its socket: playing, watching and studying.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gomoku::internal::sandbox::PLAYERS;
use gomoku::notation::{Hints, read_record};
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_game_goes_on_in_either_place_and_through_a_kill() {
    let mut rig = Rig::with(WEB).await;
    let (black, white) = rig.game("rule:renju clock:5+3", "g8 a1 h7 a3 h9 a5").await;
    let link = links(&black.press(&black.board(), "Open board").await.private()).remove(0);
    let mut page = Page::open(&link).await;
    assert_eq!(page.state()["you"], json!(["black"]));
    page.place("g8").await;
    page.is_refused("taken").await;
    let earlier = page.screen["board"]["target"].clone();
    page.place(" Ｉ８").await;
    white.board_showing("Move 7: I8").await;
    white.tap("j9").await.public();
    assert_eq!(page.shows("Move 8: J9").await["board"]["forbidden"], json!(["h8"]));
    page.send(json!({ "type": "move", "point": "k8", "target": earlier })).await;
    page.is_refused("moved on").await;
    page.place("h8").await;
    page.is_refused("double three").await;
    page.press("Offer a draw").await;
    white.press(&white.sees("offers a draw").await, "Decline").await;
    page.shows("Player 2 declined the draw").await;

    rig.stop().await;
    while page.next().await.is_some() {}
    rig.start_binary().await;
    let (black, white) = rig.pair();
    let site = white.link("/board").await;
    let mut page =
        Page::open(&format!("{}#{}", site.split_once('#').unwrap().0, link.split_once('#').unwrap().1)).await;
    assert_eq!((page.state()["moves"][7].as_str(), &page.state()["clock_running"]), (Some("j9"), &json!(true)));
    white.say("/undo").await.public();
    page.press("Allow the take-back").await;
    black.board_showing("Move 7: I8").await;
    page.press("Resign").await;
    black.board_showing("**Player 1** resigned").await;
    page.shows("Player 1 resigned").await;
    assert!(!rig.log().contains(link.split_once('#').unwrap().1));
}

#[tokio::test(flavor = "multi_thread")]
async fn fast_play_skips_to_the_newest_board_in_the_channel() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "").await;
    let mut pages = [Page::open(&black.link("/board").await).await, Page::open(&white.link("/board").await).await];
    let points =
        ["a", "c", "e", "g", "i"].into_iter().flat_map(|column| (1..=4).map(move |row| format!("{column}{row}")));
    let shown = parking_lot::Mutex::new(std::collections::BTreeSet::new());
    let watching = rig.until("the last move", |world| {
        let moves = Board::read(&black.find_board(world)?)?.moves;
        shown.lock().insert(moves);
        (moves == 20).then_some(())
    });
    // The bot's clock decides what is fast, so a slow machine is given longer and not failed.
    let started = rig.now();
    let playing = async {
        for (number, point) in points.enumerate() {
            let page = &mut pages[number % 2];
            page.shows(&format!("\"position\":{number},")).await;
            // Each player's first move is shown at once.
            if number == 2 {
                rig.settle().await;
            }
            page.place(&point).await;
        }
    };
    tokio::join!(watching, playing);
    let most = 4 + 2 * (rig.now() - started) / SECOND;
    assert!(shown.lock().len() as i64 <= most, "{:?}", shown.lock());
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_replies_on_the_page_in_the_players_language_and_theme() {
    let rig = Rig::with(WEB).await;
    let player = rig.user(ONE);
    player.say("/settings theme:night").await.private();
    player.say("/challenge level:1 color:black").await.public();
    rig.discord.world().locales.insert(ONE, "ja".into());
    let mut page = Page::greet(&player.link("/board").await, &[]).await;
    let welcome = page.next_of("welcome").await;
    assert_eq!([&welcome["language"], &welcome["theme"]], ["ja", "night"]);
    page.next_of("screen").await;
    page.place("h8").await;
    assert_eq!(page.shows("\"position\":2,").await["board"]["places"], "black");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_spectator_sees_every_move_and_can_do_nothing() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "h8 h9").await;
    let mut player = Page::open(&black.link("/board").await).await;
    player.press("Link for spectators").await;
    let link = player.next_of("shared").await["url"].as_str().unwrap().to_owned();
    let mut page = Page::open(&link).await;
    assert_eq!([&page.state()["you"], &page.screen["buttons"]], [&json!([]); 2]);
    page.place("i9").await;
    page.is_refused("only for watching").await;
    for button in player.screen["buttons"].as_array().unwrap() {
        page.send(button["request"].clone()).await;
        page.is_refused("only for watching").await;
    }
    let game = Board::read(&black.board()).unwrap().game;
    for (intent, cause) in [
        (json!({ "analyse": game }), "still running"),
        (json!({ "game": [[game + 1, 2], "resign", 255] }), "cannot be done here"),
    ] {
        player.send(json!({ "type": "press", "intent": intent.to_string() })).await;
        player.is_refused(cause).await;
    }
    black.say("/play i9").await.public();
    white.say("/resign").await.public();
    assert_eq!(page.shows("Player 2 resigned").await["study"], Value::Null);
    assert_eq!(page.state()["moves"], json!(["h8", "h9", "i9"]));
    rig.user(ONLOOKER).say("/board web:true").await.private();
    assert_eq!(rig.count("SELECT COUNT(*) FROM links").await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_game_is_studied_with_its_review_the_engine_a_tree_and_an_export() {
    let rig = Rig::with(WEB).await;
    let (_, white) = rig.game("", "h8 i7 h9 g6 j9 j10 h11 g5 h10 h7 h12").await;
    let link = white.link("/board").await;
    let mut page = Page::open(&link).await;
    let study = page.shows("Black had").await["study"].clone();
    assert_eq!(study["chart"].as_array().unwrap().len(), 12);
    page.send(study["moments"][0]["request"].clone()).await;
    while page.screen["board"]["ring"].is_null() {
        page.next_of("screen").await;
    }
    assert_eq!(page.screen["study"]["path"], study["path"], "the steps stay in the game");
    // The ringed move is played by the side that missed it.
    let (ring, side) = (page.screen["board"]["ring"].clone(), page.screen["board"]["ring_places"].clone());
    page.place(ring.as_str().unwrap()).await;
    let moves = page.shows("· variation").await["board"]["state"]["moves"].as_array().unwrap();
    assert_eq!((moves.last(), ["white", "black"][moves.len() % 2]), (Some(&ring), side.as_str().unwrap()));
    page.press("Back to the game").await;
    while page.screen["study"]["path"] != study["path"] {
        page.next_of("screen").await;
    }
    page.send(json!({ "type": "go", "node": study["path"][2] })).await;
    page.shows("Move 2: I7").await;
    page.place("a1").await;
    page.shows("Move 3: A1 · variation").await;
    page.shows("\"label\":\"C ").await;
    page.press("Save SGF").await;
    let file = BASE64_STANDARD.decode(page.next_of("file").await["base64"].as_str().unwrap()).unwrap();
    let record = read_record(&file, Hints::default()).unwrap();
    assert_eq!((record.main_line().moves().len(), record.info.white.as_deref()), (11, Some("Player 2")));
    assert!(String::from_utf8(file).unwrap().contains(";B[ao]"));
    Page::open(&link).await.shows("3. A1").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_analysis_board_opens_in_the_browser_and_gives_no_help_in_a_running_game() {
    let rig = Rig::with(WEB).await;
    let user = rig.user(ONE);
    let study = user.say_until("/analyse moves:(;B[hh]C[<img src=x>];W[ig];B[jh];W[gg];B[ii])", "Analysis").await;
    let link = links(&user.press(&study, "Full board").await.private()).remove(0);
    let mut page = Page::open(&link).await;
    page.shows("\"label\":\"A ").await;
    let route = page.screen["place"]["route"].clone();
    rig.game("", "h8 i9 j8 g9 i7 a1").await;
    page.shows("Player 2").await;
    page.send(json!({ "type": "open", "route": route })).await;
    page.shows("Analysis").await;
    page.place("a1").await;
    assert_eq!(page.shows("against a person").await["study"]["lines"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn puzzles_and_the_course_keep_the_same_progress_as_in_discord() {
    let rig = Rig::with(WEB).await;
    let user = rig.user(ONE);
    let mut page = Page::open(&user.link("/learn").await).await;
    page.press("Show the move").await;
    let answer = page.shows("💡").await["board"]["ring"].as_str().unwrap().to_owned();
    page.place(&answer).await;
    page.press("Next").await;
    user.say_until("/learn", "Make five** ▰▱▱").await;

    let mut page = Page::open(&user.link("/puzzle").await).await;
    page.press("Give up").await;
    page.shows("Next puzzle").await;
    says(&user.say("/stats").await.public(), "Puzzles: 0 solved, 1 missed");
    page.press("Win in one").await;
    page.press("Hint").await;
    page.press("Show the move").await;
    while page.screen["board"]["ring"].is_null() {
        page.next_of("screen").await;
    }
    let answer = page.screen["board"]["ring"].as_str().unwrap().to_owned();
    page.place(&answer).await;
    assert_eq!(page.shows("Next puzzle").await["board"]["winning"].as_array().unwrap().len(), 5);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_shares_a_tournaments_standings_and_live_boards() {
    let rig = Rig::with(WEB).await;
    let organiser = rig.user(ONE);
    organiser.announce("name:<b>Cup clock:3d", &PLAYERS[..4]).await;
    rig.user(PLAYERS[7]).say("/tournament standings web:true").await.refused("organiser");
    let mut page = Page::open(&organiser.link("/tournament standings").await).await;
    assert_eq!(page.shows("not started").await["title"], "<b>Cup");
    let games = organiser.start_round(1, 2).await;
    games[0].finish(&rig, Some(games[0].black)).await;
    games[1].players(&rig)[0].say("/play g7").await.public();
    page.shows("Move 1: G7").await;
    let panel = page.shows("resigned").await["tournament"].clone();
    assert_eq!(panel["boards"].as_array().unwrap().len(), 2);
    let loser = (2..=4).find(|&row| panel["table"][row][3] == "−1").unwrap();
    assert_eq!([&panel["table"][1][2], &panel["table"][1][3]], ["1", &format!("+{loser}")]);
    page.place("h8").await;
    page.is_refused("only for watching").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn any_process_serves_any_game() {
    let rig = Rig::empty().await;
    rig.configure(WEB);
    let _bots = [rig.launch("0/2"), rig.launch("1/2")];
    rig.until("both", |world| (world.connections == 2 && !world.commands.is_empty()).then_some(())).await;
    let (black, white) = rig.game("", "h8 h9").await;
    let [own, other] = [black.link("/board").await, white.at(ELSEWHERE).link("/learn").await];
    let ((own_site, secret), (other_site, _)) = (own.split_once('#').unwrap(), other.split_once('#').unwrap());
    assert_ne!(own_site, other_site);
    let mut page = Page::open(&format!("{other_site}#{secret}")).await;
    page.place("i9").await;
    white.board_showing("Move 3: I9").await;
    white.say("/play j10").await.public();
    page.shows("Move 4: J10").await;
}
