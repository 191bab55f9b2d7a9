//! The level `auto`, which follows a person's results.

use sqlx::Executor;

use crate::support::*;

/// No level can be relied on to lose, so the game so far is written for it.
async fn win(rig: &Rig) -> Message {
    rig.settle().await;
    let moves = "UPDATE games SET actions = '0 h8 1\n1 a1 2\n0 h9 3\n1 a3 4\n0 h10 5\n1 a5 6\n0 h11 7\n1 a7 8\n' WHERE ended_at IS NULL";
    rig.database().await.execute(moves).await.unwrap();
    rig.user(ONE).say("/play h12").await.public()
}

#[tokio::test(flavor = "multi_thread")]
async fn it_moves_after_each_result_for_one_person_and_rule_until_they_are_forgotten() {
    let mut rig = Rig::new().await;
    let one = rig.user(ONE);
    let home = one.say("/gomoku").await.private();
    says(&one.press(&home, "Play the bot").await.public(), r"Auto · 0\.0");
    says(&win(&rig).await, "Level against the bot: 0.0 → 1.0");

    rig.stop().await;
    rig.start_inside().await;
    let (one, two) = rig.pair();
    says(&one.say("/challenge level:auto color:black").await.public(), r"Auto · 1\.0");
    says(&win(&rig).await, "1.0 → 2.0");
    one.say("/challenge level:auto color:black").await.public();
    one.say("/play a1").await.public();
    says(&one.board_showing("Move 2").await, r"Auto · 2\.0");
    let end = one.say("/resign").await.public();
    says(&end, "2.0 → 1.5");
    says(&one.press(&end, "Rematch").await.public(), r"Auto · 1\.5");
    // A game that is called off changes nothing.
    assert!(!one.say("/resign").await.public().text().contains('→'));

    let stats = one.say("/stats").await.public();
    says(&stats, "Level against the bot: Freestyle 1.5");
    assert!(!stats.text().contains("beaten"));
    says(&two.say("/challenge level:auto").await.public(), r"Auto · 0\.0");
    one.press(&one.say("/forget").await.private(), "Erase my data").await;
    rig.until_count("SELECT COUNT(*) FROM auto_strengths", |count| count == 0).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn it_starts_at_the_level_that_the_person_last_played() {
    let rig = Rig::new().await;
    let one = rig.user(ONE);
    one.say("/challenge level:4 color:black").await.public();
    win(&rig).await;
    says(&one.say("/challenge level:auto rule:renju").await.public(), r"Auto · 4\.0");
}
