//! Ratings, statistics, and being forgotten.

use crate::games::beat_the_bot;
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_game_changes_both_ratings_exactly_once() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 h9").await;
    tokio::join!(white.say("/resign"), white.say("/resign"), white.say("/resign"));
    // Glicko-2 for one game between two newcomers at 1500 ± 350.
    black.board_showing("**Player 1** 1500 → 1662 (+162)\n**Player 2** 1500 → 1338 (-162)").await;
    assert_eq!(rig.count("SELECT CAST(SUM(games) AS BIGINT) FROM ratings").await, 2);

    for (options, change) in [("rule:renju", "1500 → 1338"), ("rated:false", "resigned."), ("", "1662 → ")] {
        rig.game(options, "h8 h9").await;
        let end = black.say("/resign").await.public();
        says(&end, change);
        assert_eq!(end.text().contains('→'), options != "rated:false");
    }
    assert_eq!(rig.count("SELECT CAST(SUM(games) AS BIGINT) FROM ratings").await, 6);
}

#[tokio::test(flavor = "multi_thread")]
async fn stats_have_a_chart_the_head_to_head_and_the_best_level_beaten() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("", "h8 h9").await;
    two.say("/resign").await;
    rig.game("", "h8 h9").await.0.say("/draw").await;
    two.say("/draw").await;
    while !one.board().text().contains("Level 1 · Novice\\)**\nMove")
        || !one.board().text().contains("**Player 1** wins")
    {
        one.say("/challenge level:1 color:black").await;
        beat_the_bot(one).await;
    }
    // A win from a set position beats no level.
    let whom =
        one.press(&one.say("/import moves:h8 a1 h9 o1 h10 a15").await.private(), "Play on from here").await.private();
    one.act(choosing(&whom, "Or choose the bot's level", Some("7"))).await;
    says(&beat_the_bot(one).await, "**Player 1** wins");

    let stats = two.say("/stats player:@Player 1").await.public();
    for line in
        ["? · 2 games", "Against people: 1 won, 1 drawn, 0 lost", "beaten: Level 1", "- **Player 2**: 1 won, 1 drawn"]
    {
        says(&stats, line);
    }
    assert!(stats.attachments[0].bytes().starts_with(b"\x89PNG"));
    assert!(stats.attachments[0].description.as_ref().unwrap().contains("1500 1662 "));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_leaderboard_marks_provisional_ratings_and_ranks_them_last() {
    let rig = Rig::timed().await;
    let (one, two) = rig.pair();
    says(&one.say("/leaderboard").await.public(), "No rated games yet");
    for loser in [one, two].into_iter().cycle().take(20) {
        rig.game("", "h8 h9").await;
        loser.say("/resign").await;
    }
    let third = rig.user(ONLOOKER);
    third.start_against(two, "", "h8 h9").await;
    two.say("/resign").await;
    // The newcomer has the highest rating.
    let marks = async |newcomers_rank: u8| -> Vec<bool> {
        let text = one.say("/leaderboard").await.public().text();
        assert!(text.contains(&format!("`{newcomers_rank}` **Player 3**")), "{text}");
        text.lines().filter(|line| line.starts_with('`')).map(|line| line.contains('?')).collect()
    };
    assert_eq!(marks(3).await, [false, false, true]);
    rig.advance(400 * DAY).await;
    assert_eq!(marks(1).await, [true; 3]);
    says(&two.press(&one.say("/leaderboard").await.public(), "Renju").await.public(), "No rated games yet");
}

#[tokio::test(flavor = "multi_thread")]
async fn forgetting_erases_the_person_and_leaves_their_opponents_games_whole() {
    let mut rig = Rig::new().await;
    rig.discord.world().names.insert(ONE, "Unmistakable".into());
    let (one, two) = rig.game("", "h8 h9 h7").await;
    one.say("/resign").await;
    one.say("/import moves:h8").await;
    rig.game("", "a1 a2").await;
    one.at(LOUNGE).say("/challenge level:1").await;
    one.say("/settings confirm:true").await;

    let question = one.say("/forget").await.private();
    assert_eq!(one.moves().await, "a1 a2");
    says(&one.press(&question, "Erase my data").await.private(), "has been erased");
    two.board_showing("**Former player** resigned").await;
    says(&one.say("/history").await.private(), "no games here yet");
    says(&one.say("/settings").await.private(), "Confirm taps: **off**");
    says(&two.say("/stats").await.public(), "2 won, 0 drawn");
    says(&two.press(&two.say("/history").await.private(), "2").await.private(), "`3/3` Move 3: H7");
    assert!(!two.say("/leaderboard").await.public().text().contains("`2`"));
    assert!(!labels(&two.board()).contains(&"Rematch".into()));
    let custom_id = format!(r#"1:{{"rematch":{}}}"#, Board::read(&two.board()).unwrap().game);
    two.act(Act::Press { message: two.board(), custom_id, value: None }).await.refused("no longer here");
    assert_eq!(rig.count("SELECT COUNT(*) FROM games").await, 2);

    rig.stop().await;
    for name in ["gomoku.db", "gomoku.db-wal"].into_iter().filter(|_| rig.is_on_sqlite()) {
        assert!(!String::from_utf8_lossy(&std::fs::read(rig.file(name)).unwrap()).contains("Unmistakable"), "{name}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn head_to_head_shows_an_opponents_newest_name() {
    let rig = Rig::new().await;
    for name in ["Zed", "Abe"] {
        rig.discord.world().names.insert(TWO, name.into());
        rig.game("", "h8 h9").await.1.say("/resign").await.public();
    }
    says(&rig.user(ONE).say("/stats").await.public(), "**Abe**: 2 won");
}

#[tokio::test(flavor = "multi_thread")]
async fn forgetting_removes_the_persons_challenges_and_boards_against_the_bot() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    let gone = [
        one.say("/challenge").await,
        two.say(&format!("/challenge opponent:{ONE}")).await,
        one.at(LOUNGE).say("/challenge level:1 color:black").await,
    ];
    let kept = two.at(LOUNGE).say("/challenge").await.public();
    one.press(&one.say("/forget").await.private(), "Erase my data").await.private();
    let gone = gone.map(|answer| answer.public().id);
    rig.until("them to go", |world| gone.iter().all(|id| !world.messages.contains_key(id)).then_some(())).await;
    rig.settle().await;
    assert_eq!(rig.discord.world().messages[&kept.id].text(), kept.text());
    assert_eq!(rig.count("SELECT COUNT(*) FROM posts").await, 1);
}
