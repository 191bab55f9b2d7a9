//! What one person or one server may use, and how the bot's time is shared.

use futures_util::future::join_all;
use gomoku::internal::sandbox::{CROWD, Channel, World, direct_channel};

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn bursts_far_beyond_real_play_pass() {
    let rig = Rig::new().await;
    let burst = [ONE, TWO].into_iter().flat_map(|id| [rig.user(id); 100]);
    for answer in join_all(burst.map(|user| user.say("/history"))).await {
        let id = answer.message.unwrap().id;
        rig.until("the history", |world| world.messages[&id].text().contains("no games here").then_some(())).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_person_and_a_server_that_go_too_fast_are_refused_without_the_database() {
    let rig = Rig::with("[limits]\nperson_per_minute = 2\nserver_per_minute = 3").await;
    let (one, two) = rig.pair();
    for user in [one, one, two] {
        user.say("/help").await.private();
    }
    let mut database = rig.database().await;
    lock(&mut database).await.unwrap();
    one.say("/help").await.refused("You are going faster");
    two.say("/help").await.refused("This server is going faster");
    drop(database);
    rig.user(ONLOOKER).at(direct_channel(ONLOOKER)).say("/challenge").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn open_challenges_are_limited_but_can_be_replaced() {
    let rig = Rig::with("[limits]\nperson_challenges = 1\nserver_challenges = 2").await;
    let (one, two) = rig.pair();
    one.say("/challenge").await.public();
    one.at(LOUNGE).say("/challenge").await.refused("as one person may");
    let challenge = two.say("/challenge").await.public();
    rig.user(ONLOOKER).say("/challenge").await.refused("This server has as many");
    one.say("/challenge rule:renju").await.public();
    two.press(&challenge, "Cancel").await;
    rig.user(ONLOOKER).say("/challenge").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn past_the_engines_time_no_game_starts_but_a_running_one_goes_on() {
    let rig = Rig::with("[limits]\nperson_engine_seconds = 2\nserver_engine_seconds = 3").await;
    let (one, two) = rig.pair();
    one.say("/challenge level:8 color:black").await.public();
    one.at(LOUNGE).say("/challenge level:1").await.refused("a lot for you");
    two.say("/challenge level:1 color:black").await.public();
    rig.user(ONLOOKER).say("/challenge level:1").await.refused("a lot for this server");
    one.say("/play h8").await.public();
    one.board_showing("Move 2").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_quiet_server_does_not_queue_behind_a_busy_one() {
    let mut rig = Rig::with("[workers]\nthinking = 1").await;
    hold_bot_moves(&mut rig.database().await).await;
    let players = (0..=30).map(|number| CROWD + number);
    for id in players.clone() {
        let server = if id == CROWD + 30 { 2 } else { 1 };
        rig.discord.world().channels.insert(id, Channel { server: Some(server), ..Channel::default() });
        rig.user(id).at(id).say("/challenge level:8 color:black").await.public();
    }
    join_all(players.map(|id| rig.user(id).at(id).say("/play h8"))).await;
    rig.stop().await;
    // The quiet server asked last, by a millisecond however slow this machine is.
    let asked = format!(
        "UPDATE due SET due_at = {} + (SELECT pool FROM games WHERE id = subject) WHERE job = 'think'",
        rig.now()
    );
    let database = &mut rig.database().await;
    assert_eq!(sqlx::Executor::execute(&mut *database, sqlx::AssertSqlSafe(asked)).await.unwrap().rows_affected(), 31);
    release_bot_moves(database).await;
    rig.start_binary().await;
    let replied = |world: &World| world.messages.values().filter(|board| board.text().contains("Move 2")).count();
    rig.until("every reply", |world| (replied(world) >= 31).then_some(())).await;

    // By the log, since boards need not be shown in the order of their moves.
    let games: Vec<(i64, String)> =
        sqlx::query_as("SELECT pool, actions FROM games").fetch_all(database).await.unwrap();
    let replied_at = |actions: &str| actions.split_whitespace().last().unwrap().parse::<i64>().unwrap();
    let first = games.iter().min_by_key(|(_, actions)| replied_at(actions)).unwrap();
    assert_eq!(first.0, 2, "{games:?}");
}

const LONG_GAME: &str = "h8 i9 j8 i8 i7 g9 k9 h6 l10 m11 h9 g10 j6 k5 j7 j9 h7 k7 g7 f7 i6 g8";

#[tokio::test(flavor = "multi_thread")]
async fn a_pile_of_reviews_holds_up_no_flag_no_move_and_nobody_elses_review() {
    let mut rig = Rig::empty().await;
    rig.configure("[workers]\nthinking = 1\n[limits]\nperson_imports_per_day = 0");
    rig.start_inside().await;
    let (black, _) = rig.game("clock:1+0", "h8 h9").await;
    let (greedy, modest) = (rig.user(CROWD).at(LOUNGE), rig.user(ONLOOKER).at(LOUNGE));
    let mut records = Vec::new();
    for _ in 0..150 {
        records.push(greedy.say(&format!("/import moves:{LONG_GAME}")).await.private());
    }
    for record in &records {
        greedy.press(record, "Review").await.private();
    }

    modest.say(&format!("/import moves:{MISSED_FIVE}")).await.private();
    modest.say("/review").await.private();
    modest.say("/challenge level:3 color:white").await.public();
    modest.board_showing("Move 1").await;
    rig.jump(2 * MINUTE);
    black.board_showing("ran out of time").await;
    modest.sees("could have made five at H12").await;
    assert!(rig.count("SELECT COUNT(*) FROM reviews WHERE report IS NULL").await > 128);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_review_does_not_wait_behind_other_peoples_analysis_pages() {
    let rig = Rig::with(WEB).await;
    let keep_stepping = async |person| {
        let study = rig.user(person).say_until("/analyse moves:h8 i9 j8 g9", "Analysis").await;
        let link = links(&rig.user(person).press(&study, "Full board").await.private()).remove(0);
        let mut pages = join_all([&link; 8].map(|link| Page::open(link))).await;
        for node in [1, 2].into_iter().cycle() {
            for page in &mut pages {
                page.send(serde_json::json!({ "type": "go", "node": node })).await;
            }
            tokio::time::sleep(std::time::Duration::from_secs(5)).await;
        }
    };
    let review = async {
        rig.until_count("SELECT COUNT(*) FROM links", |links| links == 4).await;
        rig.user(ONE).say(&format!("/import moves:{LONG_GAME}")).await.private();
        rig.user(ONE).say_until("/review", "Who was ahead").await;
    };
    tokio::select! {
        _ = join_all((CROWD..CROWD + 4).map(keep_stepping)) => {}
        () = review => {}
    }
}

/// A review can be done within one slice of work, unless it stands aside for another process's live game.
async fn start_held_up_review(rig: &Rig) {
    rig.user(ONE).say(&format!("/import moves:{LONG_GAME}")).await.private();
    let other_thinking = "INSERT INTO due (subject, job, door, due_at, holder, leased_until)
                          VALUES (1, 'think', 'discord', 0, 1, 9000000000000)";
    sqlx::Executor::execute(&mut rig.database().await, other_thinking).await.unwrap();
    rig.user(ONE).say("/review").await.private();
    rig.until_count("SELECT COALESCE(MAX(leased_until), 0) FROM due WHERE job = 'review'", |until| until > 0).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_review_stores_its_progress() {
    let rig = Rig::new().await;
    start_held_up_review(&rig).await;
    rig.until_count("SELECT COUNT(*) FROM reviews WHERE progress LIKE '%chance%'", |count| count == 1).await;
    rig.user(ONE).sees("Who was ahead").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_review_goes_on_from_where_it_was_stopped() {
    let mut rig = Rig::new().await;
    start_held_up_review(&rig).await;
    rig.stop().await;
    // No search gives these chances to the first two positions.
    let planted = r#"UPDATE reviews SET report = NULL, progress = '{"walk":{"turns":[],"spent_nodes":0},
                         "assessments":[{"chance":3,"best":null,"win":null},{"chance":96,"best":null,"win":null}]}'"#;
    assert_eq!(rig.count("SELECT COUNT(*) FROM reviews WHERE report IS NULL").await, 1);
    for change in [planted, "DELETE FROM due WHERE job = 'think'"] {
        sqlx::Executor::execute(&mut rig.database().await, change).await.unwrap();
    }
    rig.start_binary().await;
    rig.user(ONE).sees("Who was ahead").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM reviews WHERE report LIKE '%[3,4,%' AND asker IS NULL").await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn imports_are_limited() {
    let rig = Rig::with("[limits]\nperson_imports_per_day = 2\nserver_imports_per_day = 3").await;
    let (one, two) = rig.pair();
    one.say("/import moves:h8 h8").await.refused("already taken");
    for user in [one, one, two] {
        says(&user.say("/import moves:h8").await.private(), "Move 1");
    }
    one.say("/import moves:h8").await.refused("as one person may");
    two.say("/import moves:h8").await.refused("This server has imported");
    assert_eq!(rig.count("SELECT COUNT(*) FROM games").await, 3);
}
