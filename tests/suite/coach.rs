//! Reviews, hints, fouls and lessons.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gomoku::engine::{Attack, Engine, Level, Limits, Solution, solve};
use gomoku::game::{Move, Position};
use gomoku::notation::{Hints, parse_point, parse_rule, parse_size, read};
use sqlx::Executor;

use crate::command_line::json;
use crate::support::*;

/// White ignores a three at move 6, and Black misses five at move 9.
const BLUNDERS: &str = "h8 g7 h9 i9 h10 a1 h11 h12 a15 h7";

fn pictures(message: &Message) -> usize {
    message
        .attachments
        .iter()
        .map(|file| file.bytes())
        .filter(|bytes| bytes.starts_with(b"\x89PNG"))
        .collect::<HashSet<_>>()
        .len()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_review_shows_progress_then_its_moments_is_stored_and_can_be_played_on_from() {
    let on_the_command_line = json(&["review", "--moves", BLUNDERS])["moments"].take();
    for layout in ["pad", "simple"] {
        let mut rig = Rig::empty().await;
        rig.configure(&format!("[discord]\nlayout = '{layout}'"));
        rig.start_binary().await;
        let (black, white) = rig.game("", BLUNDERS).await;
        black.say("/review").await.refused("still running");
        black.say("/hint").await.refused("No hints in a game between people");
        let end = black.say("/resign").await.public();
        let texts = Arc::new(Mutex::new(Vec::new()));
        let seen = texts.clone();
        rig.discord.world().message_observer = Some(Box::new(move |message| seen.lock().unwrap().push(message.text())));

        let begun = white.press(&end, "Review").await.public();
        let review = white.sees("Move 6: Black had an open three, H8–H10, and A1 does not stop it.").await;
        assert!(review.id == begun.id && texts.lock().unwrap()[0].contains("0%"));
        says(&review, "Move 9: Black could have made five at H7.");
        let shown = labels(&review).iter().filter(|label| label.starts_with("Analyse move")).count();
        assert_eq!(pictures(&review), 1 + shown);
        assert_eq!(labels(&review)[0], "Try move 4 again");
        let blacks = black.say("/review").await.public();
        says(&blacks, "Black's best move was");
        assert_eq!(labels(&blacks)[0], "Try move 9 again");
        let moments = on_the_command_line.as_array().unwrap();
        assert_eq!(moments.len(), shown);
        moments.iter().for_each(|moment| says(&blacks, moment["text"].as_str().unwrap()));

        says(&black.press(&review, "Try move 9 again").await.public(), "Bot");
        says(&black.say("/play h7").await.public(), "**Player 1** wins with five");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_review_of_an_import_is_private_and_outlives_a_crash() {
    let mut rig = Rig::new().await;
    rig.user(ONE).say(&format!("/import moves:{MISSED_FIVE}")).await.private();
    rig.user(ONE).say("/review").await.private();
    rig.stop().await;
    rig.start_binary().await;
    rig.user(ONE).sees("could have made five").await;
    rig.settle().await;
    assert!(rig.discord.world().messages.values().all(|message| message.private_to == Some(ONE)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_retry_is_offered_at_the_last_chance_and_not_where_the_game_was_lost_already() {
    const MOVES: &str = "h8 i7 h9 g6 j9 j10 h11 g5 h10 h7 h12";
    let rig = Rig::new().await;
    let (black, white) = rig.game("", MOVES).await;
    let review = white.say_until("/review", "This was White's last chance").await;
    says(&review, "White was lost already.");
    let moments = json(&["review", "--moves", MOVES])["moments"].take();
    let moment = |key: &str, value: bool| moments.as_array().unwrap().iter().find(|each| each[key] == value).unwrap();
    assert_eq!(moment("saves", false)["move"], 8);
    assert_eq!(moment("last_chance", true)["saves"], true);
    let retry = format!("Try move {} again", moment("last_chance", true)["move"]);
    assert_eq!(Vec::from_iter(labels(&review).into_iter().filter(|label| label.starts_with("Try"))), [&*retry]);
    // Whoever presses it plays the move in question.
    says(&black.press(&review, &retry).await.public(), "⚪ <@1001>");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_review_that_an_earlier_version_stored_is_made_again() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say(&format!("/import moves:{MISSED_FIVE}")).await.private();
    let earlier = r#"INSERT INTO reviews (game, percent, report) SELECT id, 100,
        '{"chances":[50],"moments":[{"moves":1,"kind":"slipped","better":"o15","line":[]}]}' FROM games"#;
    rig.database().await.execute(earlier).await.unwrap();
    says(&user.say("/review").await.private(), "0%");
    assert!(!user.sees("could have made five").await.text().contains("O15"));
    says(&user.say("/review").await.private(), "could have made five");
}

#[tokio::test(flavor = "multi_thread")]
async fn trying_a_move_again_keeps_the_players_side_and_level() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:5 color:white").await.public();
    for point in ["a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "d1", "l15"] {
        let is_ready = |board: &Message| !board.text().contains("is thinking");
        if !rig.until("my turn", |world| user.find_board(world).filter(is_ready)).await.text().contains("wins") {
            user.say(&format!("/play {point}")).await;
        }
    }
    user.board_showing("wins").await;
    let review = user.say_until("/review", "Who was ahead").await;
    let retries: Vec<_> = labels(&review).into_iter().filter(|label| label.starts_with("Try")).collect();
    assert!(!retries.is_empty());
    for label in &retries {
        let board = user.press(&review, label).await.public();
        ["Level 5", "⚪ <@1001>"].into_iter().for_each(|text| says(&board, text));
        user.say("/resign").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_review_stands_aside_while_a_live_game_needs_a_move_but_not_for_ever() {
    let rig = Rig::timed().await;
    let user = rig.user(ONE);
    user.say(&format!("/import moves:{MISSED_FIVE}")).await.private();
    let elsewhere = "INSERT INTO due (subject, job, door, due_at, holder, leased_until)
                     VALUES (1, 'think', 'discord', 0, 1, 9000000000000)";
    rig.database().await.execute(elsewhere).await.unwrap();

    user.say("/review").await.private();
    let lease = "SELECT COALESCE(MAX(leased_until), 0) FROM due WHERE job = 'review'";
    rig.until_count(lease, |until| until > 0).await;
    // With the clock set back too far to catch up, the review stays young however slow the machine is.
    rig.jump(-2 * HOUR);
    // A slice of work ends, and stores its progress, before its lease is renewed twice.
    for _ in 0..3 {
        let before = rig.count(lease).await;
        rig.until_count(lease, |until| until != before).await;
    }
    assert_eq!(rig.count("SELECT COUNT(*) FROM reviews WHERE percent = 0 AND progress IS NULL").await, 1);
    rig.jump(2 * HOUR + MINUTE);
    user.sees("could have made five").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hint_names_the_threat_then_the_move_and_a_hinted_win_beats_no_level() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:1 color:black").await.public();
    let mut has_named_a_threat = false;
    for turn in 0.. {
        let board = rig
            .until("my turn", |world| user.find_board(world).filter(|board| !board.text().contains("is thinking")))
            .await;
        if board.text().contains("wins") {
            break;
        }
        let first = user.say("/hint").await.private();
        assert!(turn < 60 && first.attachments.is_empty() && !first.text().contains("Try"), "{}", first.text());
        has_named_a_threat |= first.text().contains("You have a");
        if turn % 2 == 0 {
            user.say("/hint").await
        } else {
            user.press(&first, "Show the move").await
        };
        let second = rig
            .until("the move", |world| {
                world.seen_by(ONE, GENERAL).rfind(|each| each.text().starts_with("Try ")).cloned()
            })
            .await;
        let moves = Board::read(&board).unwrap().moves;
        user.press(&second, &labels(&second)[0]).await;
        rig.until("the board", |world| Board::read(&user.find_board(world)?).filter(|board| board.moves > moves)).await;
        rig.until("the hint to go", |world| (!world.messages.contains_key(&second.id)).then_some(())).await;
    }
    says(&user.board(), "**Player 1** wins");
    assert!(has_named_a_threat);
    let stats = user.say("/stats").await.public();
    assert!(stats.text().contains("1 won") && !stats.text().contains("Highest"), "{}", stats.text());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_foul_shows_its_lines() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("rule:renju", "g8 g9 h7 i9 h9 j10 i8 f6").await;
    for refusal in [black.say("/play h8").await.private(), black.tap("h8").await.private()] {
        says(&refusal, "H8 is a double three, which renju forbids to Black.\nThe lines that make it one: G8–I8, H9–H7");
        assert_eq!(pictures(&refusal), 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn help_teaches_the_chosen_rule_with_a_picture_for_each_shape() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let plain = user.act(picking(&user.say("/help").await.private(), "Help on…", "The rules")).await.private();
    assert_eq!(labels(&plain), ["Five", "Four", "Open three", "Four-three", "Standard", "Renju", "Caro", "Help"]);
    let mut help = user.say("/help rule:renju").await.private();
    let mut seen = HashSet::from([help.attachments[0].bytes()]);
    for lesson in ["Four", "Open three", "Four-three", "Double three", "Double four", "Overline"] {
        help = user.press(&help, lesson).await.private();
        says(&help, &format!("Renju · {lesson}\n"));
        assert!(seen.insert(help.attachments[0].bytes()));
    }
    says(
        &user.press(&user.press(&help, "Caro").await.private(), "Not a five").await.private(),
        "blocked at both ends does not win",
    );
}

/// The solver attacks, and level 8 defends.
fn holds(mut position: Position, first: &str) -> bool {
    let (attacker, mut engine) = (position.to_move(), Engine::new());
    let mut limits = Limits::default();
    limits.nodes = Some(100_000);
    position.play(Move::Place(parse_point(first).unwrap())).unwrap();
    while position.outcome().is_none() {
        let point = match position.to_move() == attacker {
            false => engine.think(&position, Level::STRONGEST, limits).unwrap().point,
            true => match solve(&position, Attack::Any, Duration::from_secs(30)) {
                Solution::Win(line) => line[0],
                _ => return false,
            },
        };
        position.play(Move::Place(point)).unwrap();
    }
    position.outcome().and_then(|outcome| outcome.winner()) == Some(attacker)
}

/// Reviews decisive games from all over the file, and plays out each win that is claimed.
fn check_reviews(count: usize) {
    let Some(rows) = table("games.tsv") else { return };
    let decisive: Vec<&Row> = rows.iter().filter(|row| ["black", "white"].contains(&&*row["result"])).collect();
    let (mut moments, mut claims, mut explained) = (0, 0, 0);
    for row in (0..count).map(|index| decisive[index * decisive.len() / count]) {
        let mut hints = Hints::default();
        (hints.rule, hints.size) = (parse_rule(&row["rule"]).ok(), parse_size(&row["size"]).ok());
        let game = read(row["moves"].as_bytes(), hints).unwrap();
        let review = json(&["review", "--rule", &row["rule"], "--size", &row["size"], "--moves", &row["moves"]]);
        assert_eq!(review["chances"].as_array().unwrap().len(), game.moves().len() + 1);
        let found = review["moments"].as_array().unwrap();
        assert!((1..=3).contains(&found.len()), "{}: {review}", row["id"]);
        for moment in found {
            let first = moment["line"][0].as_str();
            assert!(first.is_some() || !moment["text"].as_str().unwrap().contains("forced"));
            let start = game.after(moment["line_after"].as_u64().unwrap() as usize);
            assert!(first.is_none_or(|first| holds(start, first)), "{}: {moment}", row["id"]);
            claims += usize::from(first.is_some());
        }
        (moments, explained) = (moments + found.len(), explained + usize::from(found.len() >= 2));
    }
    assert!(claims >= count / 2);
    println!(
        "{count} games, {explained} of them with two or three moments; {moments} moments, {claims} claimed wins, all held"
    );
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_the_wins_that_reviews_claim_hold_against_level_8() {
    check_reviews(4);
}

#[test]
#[ignore = "takes several minutes"]
fn the_wins_that_fifty_reviews_claim_hold() {
    check_reviews(50);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_engine_does_not_help_with_a_running_game_against_a_person() {
    const LIVE: &str = "h8 i9 j8 i8 i7 g9 k9 h6";
    const REASON: &str = "playing against a person";
    let rig = Rig::new().await;
    let play_on = async |user: User<'_>| {
        let record = user.say(&format!("/import moves:{LIVE}")).await.private();
        user.press(&user.press(&record, "Play on from here").await.private(), "Play the bot").await
    };
    let (black, white) = (rig.user(ONE).at(LOUNGE), rig.user(TWO).at(LOUNGE));
    play_on(white).await.public();
    rig.game("", LIVE).await;

    white.say("/hint").await.refused(REASON);
    white.say("/play l10").await.refused(REASON);
    play_on(black).await.refused(REASON);
    black.say("/review").await.refused(REASON);
    black.say("/import moves:h8 g9 f8 g8 g7 i9 e9 h6 a1").await.private();
    black.say("/review").await.refused(REASON);
    play_on(rig.user(ONLOOKER)).await.public();

    rig.user(ONE).say("/resign").await.public();
    black.say("/review").await.private();
}
