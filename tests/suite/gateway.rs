//! A gateway that closes, refuses or goes silent.

use std::time::Duration;

use gomoku::internal::sandbox::{Hangup, Login};

use crate::command_line::fails;
use crate::support::*;

async fn logins(rig: &Rig, count: usize) -> Vec<Login> {
    rig.until("the logins", |world| (world.logins.len() >= count).then(|| world.logins[..count].to_vec())).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_session_is_resumed_where_discord_asks_unless_it_says_that_the_session_is_over() {
    let run = async |hangup, expected| {
        let rig = Rig::new().await;
        rig.discord.hang_up(hangup);
        assert_eq!(logins(&rig, 2).await, [Login::Identify, expected], "{hangup:?}");
        rig.until("the session", |world| (world.connections == 1).then_some(())).await;
        rig.user(ONE).say("/help").await.private();
    };
    tokio::join!(
        run(Hangup::Reconnect, Login::Resume),
        run(Hangup::Cut, Login::Resume),
        run(Hangup::Close(4008), Login::Resume),
        run(Hangup::Close(4007), Login::Identify),
        run(Hangup::Close(4009), Login::Identify),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_gateway_that_keeps_closing_is_tried_less_and_less_often() {
    let run = async |code| {
        let rig = Rig::new().await;
        rig.discord.set_gateway(GatewayState::Closing(code));
        tokio::time::sleep(Duration::from_secs(6)).await;
        let tries = rig.discord.world().logins.len() - 1;
        assert!(tries <= 5, "{tries} tries after {code}");
        rig.discord.set_gateway(GatewayState::Up);
        rig.until("the bot to be back", |world| (world.connections == 1).then_some(())).await;
    };
    tokio::join!(run(4000), run(4007), run(4008));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_silent_connection_is_given_up_and_its_session_resumed() {
    let rig = Rig::new().await;
    rig.discord.set_gateway(GatewayState::Silent);
    rig.until("the bot to give up", |world| (world.connections == 0).then_some(())).await;
    rig.discord.set_gateway(GatewayState::Up);
    assert_eq!(logins(&rig, 2).await, [Login::Identify, Login::Resume]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_the_gateway_will_never_take_ends_and_says_why() {
    let rig = Rig::empty().await;
    for (code, advice) in [(4004, "refused the token"), (4011, "set GOMOKU_SHARDS"), (4014, "upgrade gomoku")] {
        rig.discord.set_gateway(GatewayState::Closing(code));
        let output = tokio::task::block_in_place(|| rig.command().output().unwrap());
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(advice), "{code}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_opens_the_gateway_and_starts_no_session() {
    let rig = Rig::empty().await;
    assert!(rig.command().arg("doctor").output().unwrap().status.success());
    assert_eq!(rig.discord.world().logins, []);
    rig.discord.set_gateway(GatewayState::Down);
    fails(rig.command().arg("doctor").stdout(std::process::Stdio::null()), "mend the gateway");
}
