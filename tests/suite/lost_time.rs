//! Time that was not the player's: a gateway that goes silent, a host's clock that steps, and warnings that are lost.

use std::time::Duration;

use gomoku::internal::sandbox::direct_channel;
use tokio::time::sleep;

use crate::support::*;

/// Lets so much time pass while nothing gets through the gateway.
async fn be_deaf_for(rig: &Rig, millis: i64) {
    rig.settle().await;
    rig.discord.set_gateway(GatewayState::Silent);
    // A frame that is on its way would be heard after the jump.
    sleep(Duration::from_millis(500)).await;
    rig.jump(millis);
    // Long enough for the bot to miss its heartbeats, and to look at what has become due.
    sleep(Duration::from_millis(3500)).await;
    rig.discord.set_gateway(GatewayState::Up);
    rig.settle().await;
}

async fn with_host_clock() -> Option<Rig> {
    let mut rig = Rig::empty().await;
    rig.host_clock = Some(HostClock::new(&rig)?);
    rig.start_binary().await;
    Some(rig)
}

async fn step_clock(rig: &Rig, seconds: i64) {
    rig.settle().await;
    rig.host_clock.as_ref().unwrap().set_error(seconds);
    // Long enough for a heartbeat and a look at what has become due.
    sleep(Duration::from_secs(2)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_loses_or_is_charged_while_the_gateway_is_silent() {
    let rig = Rig::timed().await;
    let (black, _) = rig.game("clock:1+0", "h8 h9").await;
    let (first, second) = (rig.user(ONLOOKER).at(LOUNGE), rig.user(TWO).at(ELSEWHERE));
    let (stranger, _) = first.meet(second, "").await;
    be_deaf_for(&rig, 5 * MINUTE).await;
    assert_eq!(rig.running_games().await, 2);
    assert!((50..=60).contains(&seconds_left(&rig, &black.board())), "{}", black.board().text());
    black.say("/play h7").await.public();
    stranger.say("/play h8").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idle_game_does_not_expire_while_the_gateway_is_silent_nor_right_after() {
    let rig = Rig::timed().await;
    let (black, _) = rig.game("", "h8 h9").await;
    rig.advance(7 * DAY + MINUTE).await;
    rig.advance(DAY - 10 * MINUTE).await;
    be_deaf_for(&rig, 30 * MINUTE).await;
    rig.advance(20 * MINUTE).await;
    assert_eq!(rig.running_games().await, 1);
    rig.advance(20 * MINUTE).await;
    black.board_showing("abandoned the game").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_flag_falls_on_a_gateway_that_is_healthy_but_quiet() {
    let rig = Rig::timed().await;
    let (black, _) = rig.game("clock:0.25+0", "h8 h9").await;
    rig.advance(12 * SECOND).await;
    black.board_showing("**Player 1** ran out of time").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_arena_gets_back_the_minutes_in_which_the_bot_was_down_or_deaf() {
    let mut rig = Rig::timed().await;
    let post = rig.user(ONE).announce("format:arena minutes:20 clock:10+0", &[ONE, TWO]).await;
    rig.user(ONE).say("/tournament start").await.private();
    let game = rig.user(ONE).newest_of_arena(1).await;
    let [black, white] = game.players(&rig);
    black.play_out(white, "h8 h9").await;
    rig.advance(5 * MINUTE).await;
    rig.stop().await;
    rig.advance(HOUR).await;
    rig.start_inside().await;
    be_deaf_for(&rig, HOUR).await;
    rig.advance(10 * SECOND).await;
    let post = rig.discord.world().messages[&post.id].clone();
    assert!((14 * 60..=15 * 60).contains(&seconds_left(&rig, &post)), "{}", post.text());
    game.players(&rig)[0].say("/resign").await.public();
    rig.until("the next game", |world| {
        paired_games(world, GENERAL)
            .into_iter()
            .find(|next| next.message.id > post.id && next.message.text().contains("first move"))
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_step_forward_of_the_hosts_clock_costs_nobody_a_game() {
    let Some(rig) = with_host_clock().await else { return };
    let (black, white) = rig.game("clock:1+0", "h8 h9").await;
    let (stranger, _) = rig.user(ONLOOKER).at(LOUNGE).meet(rig.user(TWO).at(ELSEWHERE), "").await;
    step_clock(&rig, 130).await;
    assert_eq!(rig.running_games().await, 2);
    stranger.say("/play h8").await.public();
    // The countdown runs by the reader's clock, which has not stepped.
    assert!((57..=60).contains(&seconds_left(&rig, &black.say("/play h7").await.public())));
    assert!((45..=60).contains(&seconds_left(&rig, &white.say("/play h6").await.public())));
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_step_back_of_the_hosts_clock_moves_are_taken_and_clocks_run_also_after_a_restart() {
    let Some(mut rig) = with_host_clock().await else { return };
    rig.game("clock:1+0", "h8 h9").await;
    step_clock(&rig, -120).await;
    says(&rig.user(ONE).say("/play h7").await.public(), "<@1001> `0:5");
    rig.stop().await;
    rig.start_binary().await;
    let board = rig.user(TWO).say("/play h6").await.public();
    let left = seconds_left(&rig, &board);
    assert!((45..=58).contains(&left), "{left} s in {}", board.text());
}

#[tokio::test(flavor = "multi_thread")]
async fn time_does_not_go_back_after_a_kill_between_a_step_of_the_clock_and_its_heartbeat() {
    let Some(mut rig) = with_host_clock().await else { return };
    let (black, _) = rig.game("", "h8 h9").await;
    step_clock(&rig, 120).await;
    black.play_out(rig.user(TWO), "g8 g9 f8 f9 e8 e9 d8").await;
    rig.stop().await;
    sqlx::query("UPDATE heartbeats SET beat_at = beat_at - 120000").execute(&mut rig.database().await).await.unwrap();
    rig.host_clock.as_ref().unwrap().set_error(0);
    rig.start_binary().await;
    rig.game("", "").await;
    let later_games = "SELECT COUNT(*) FROM games WHERE started_at > (SELECT MAX(ended_at) FROM games)";
    assert_eq!(rig.count(later_games).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_that_is_ahead_does_not_go_back_after_a_kill_while_the_gateway_is_silent() {
    let Some(mut rig) = with_host_clock().await else { return };
    step_clock(&rig, 120).await;
    rig.settle().await;
    rig.host_clock.as_ref().unwrap().set_error(0);
    rig.discord.set_gateway(GatewayState::Silent);
    rig.until_silent().await;
    let last_beat = rig.count("SELECT MAX(beat_at) FROM heartbeats").await;
    sleep(Duration::from_secs(6)).await;
    rig.stop().await;
    rig.discord.set_gateway(GatewayState::Up);
    rig.start_binary().await;
    rig.game("", "").await;
    assert!(rig.count("SELECT MAX(started_at) FROM games").await > last_beat + 6 * SECOND);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clock_stands_still_while_discord_fails_to_show_the_last_move() {
    let rig = Rig::timed().await;
    let (black, white) = rig.strangers().0.meet(rig.strangers().1, "clock:1+0").await;
    black.play_out(white, "h8 h9").await;
    rig.settle().await;
    rig.discord.world().fault_generator =
        Some(Box::new(|request| request.starts_with("PATCH").then_some(Effect::Status(503))));
    black.say("/play h7").await.public();
    rig.until_count("SELECT COUNT(*) FROM due WHERE job = 'show' AND failures > 0", |failed| failed > 0).await;
    rig.jump(2 * MINUTE);
    let later = format!("SELECT COUNT(*) FROM heartbeats WHERE beat_at > {}", rig.now() + SECOND);
    rig.until_count(&later, |beats| beats > 0).await;
    rig.discord.world().fault_generator = None;
    white.board_showing("Move 3: H7").await;
    rig.settle().await;
    says(&white.say("/play h6").await.public(), "Move 4: H6");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idle_game_is_rated_only_if_its_warning_reached_someone() {
    // Whether the server has the bot, whether it may write there, and whether the mover takes direct messages.
    for (is_member, may_write, is_open, is_rated) in
        [(false, true, true, false), (true, false, false, false), (true, false, true, true)]
    {
        let rig = Rig::timed().await;
        rig.discord.change(|world| {
            (world.bot_is_absent, world.bot_may_write) = (!is_member, may_write);
            world.closed_to_direct_messages.extend((!is_open).then_some(ONE));
        });
        let (black, _) = rig.game("", "h8 h9").await;
        rig.advance(7 * DAY + MINUTE).await;
        assert_eq!(black.at(direct_channel(ONE)).count_seen("it expires"), usize::from(is_rated));
        rig.advance(DAY + MINUTE).await;
        let board = black.say("/board").await.public();
        says(&board, "**Player 1** abandoned the game");
        assert_eq!(board.text().contains("rated"), is_rated, "{}", board.text());
        assert_eq!(rig.count("SELECT COUNT(*) FROM ratings").await, 2 * i64::from(is_rated));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn calling_a_game_off_on_the_page_never_turns_into_a_loss() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "h8").await;
    let mut page = Page::open(&black.link("/board").await).await;
    let buttons = page.shows("Move 1").await["buttons"].as_array().unwrap().clone();
    let call_off = buttons.iter().find(|button| button["label"] == "Call it off").unwrap()["request"].clone();
    white.say("/play h9").await.public();
    page.send(call_off).await;
    assert_eq!(page.next_of("question").await["question"], "Resign this game?");
    assert_eq!(rig.running_games().await, 1);

    white.say("/undo").await.public();
    page.press("Allow the take-back").await;
    page.press("Call it off").await;
    black.board_showing("called off").await;
}
