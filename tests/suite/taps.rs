//! One tap is one stone, and one write.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::support::*;

/// When each board was written from now on, and how many moves it showed.
fn watch_boards(rig: &Rig) -> Arc<Mutex<Vec<(Instant, usize)>>> {
    let writes = Arc::new(Mutex::new(Vec::new()));
    let seen = writes.clone();
    rig.discord.world().message_observer = Some(Box::new(move |message| {
        seen.lock().unwrap().extend(Board::read(message).map(|board| (Instant::now(), board.moves)));
    }));
    writes
}

/// Presses a key, and a moment later whichever key is in its place by then.
async fn double_tap(user: User<'_>, message: &Message, place: usize) {
    let press = async || {
        let message = user.rig.discord.world().messages[&message.id].clone();
        let custom_id = message.controls()[place]["custom_id"].as_str().unwrap().into();
        user.act(Act::Press { message, custom_id, value: None }).await
    };
    tokio::join!(press(), async {
        tokio::time::sleep(Duration::from_millis(150)).await;
        press().await
    });
    user.rig.settle().await;
}

/// A reply that is slow under load comes as a second write, which must then keep its distance.
#[tokio::test(flavor = "multi_thread")]
async fn a_quick_reply_comes_with_the_taps_answer_and_no_two_writes_are_close() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:1 color:black").await.public();
    let mut answered_with_both = 0;
    for (point, moves) in [("a1", 2), ("o1", 4), ("o15", 6)] {
        let writes = watch_boards(&rig);
        user.tap(point).await.public();
        user.board_showing(&format!("Move {moves}")).await;
        rig.settle().await;
        let mut writes = writes.lock().unwrap().clone();
        writes.retain(|&(_, shown)| shown > moves - 2);
        assert!(writes.windows(2).all(|pair| pair[1].0 - pair[0].0 >= Duration::from_millis(500)), "{writes:?}");
        answered_with_both += usize::from(writes.len() == 1);
    }
    assert!(answered_with_both > 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edit_keeps_half_a_second_from_the_answer_before_it() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8").await;
    rig.settle().await;
    let writes = watch_boards(&rig);
    white.tap("h9").await.public();
    white.say("/draw").await.public();
    black.board_showing("offered a draw").await;
    let writes = writes.lock().unwrap();
    assert!(writes[1].0 - writes[0].0 >= Duration::from_millis(500), "{writes:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_double_tap_plays_one_stone() {
    let rig = Rig::new().await;
    let user = rig.user(ONE).at(LOUNGE);
    double_tap(user, &user.say("/challenge level:1 color:black").await.public(), 0).await;
    assert_eq!(user.moves().await.split(' ').count(), 2);
    assert_eq!(user.count_seen("out of date"), 0);

    let (opener, _) = rig.game("opening:swap2", "").await;
    double_tap(opener, &opener.board(), 0).await;
    assert_eq!(opener.moves().await, "f10");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_wait_for_the_answer_is_not_on_the_players_clock() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:1 color:black clock:1+0").await.public();
    for (point, shown) in [("a1", "Move 2"), ("o1", "Move 4"), ("o15", "Move 6")] {
        user.say(&format!("/play {point}")).await.public();
        user.board_showing(shown).await;
    }
    assert_eq!(rig.count("SELECT COUNT(*) FROM games WHERE actions LIKE '%0 +%'").await, 1);
}
