//! What the bot offers after a game against it.

use sqlx::Executor;

use crate::support::*;

const USUAL_BUTTONS: [&str; 4] = ["Rematch", "Review", "Analyse", "⋯"];

fn offers(board: &Message) -> Vec<String> {
    let mut offers = labels(board);
    assert_eq!(offers.split_off(offers.len() - USUAL_BUTTONS.len()), USUAL_BUTTONS);
    offers
}

async fn lose(player: User<'_>) -> Message {
    player.say("/play a1").await.public();
    player.board_showing("Move 2").await;
    player.say("/resign").await.public()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_win_offers_the_next_level_and_none_after_the_last() {
    let rig = Rig::new().await;
    let one = rig.user(ONE);
    for (level, expected) in [(8, &[][..]), (3, &["Play Level 4 · Regular"])] {
        one.say(&format!("/challenge level:{level} color:black rule:standard")).await.public();
        rig.settle().await;
        // No level can be relied on to lose, so the game so far is written for it.
        let moves = "UPDATE games SET actions = '0 h8 1\n1 a1 2\n0 h9 3\n1 a3 4\n0 h10 5\n1 a5 6\n0 h11 7\n1 a7 8\n' WHERE ended_at IS NULL";
        rig.database().await.execute(moves).await.unwrap();
        assert_eq!(offers(&one.say("/play h12").await.public()), expected);
    }
    rig.user(TWO).press(&one.board(), "Play Level 4 · Regular").await.refused("not your game");
    let next = one.press(&one.board(), "Play Level 4 · Regular").await.public();
    ["Standard", "⚫ <@1001>", "Level 4"].into_iter().for_each(|text| says(&next, text));
}

#[tokio::test(flavor = "multi_thread")]
async fn three_losses_offer_the_level_below_or_a_handicap_that_a_rematch_keeps() {
    let rig = Rig::new().await;
    let one = rig.user(ONE);
    for losses in 1..=3 {
        one.say("/challenge level:5 color:black size:9").await.public();
        assert_eq!(offers(&lose(one).await).len(), if losses == 3 { 2 } else { 0 });
    }
    assert_eq!(offers(&one.board()), ["Play Level 4 · Regular", "Start 2 stones ahead"]);
    says(&one.press(&one.board(), "Start 2 stones ahead").await.public(), "a handicap of 2 stones");
    says(&one.say("/board text:true").await.private(), "C6");
    let end = lose(one).await;
    assert_eq!(offers(&end)[1], "Start 3 stones ahead");
    says(&one.press(&end, "Rematch").await.public(), "⚫ <@1001>");
}
