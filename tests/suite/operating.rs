//! What an operator does: checking, watching and stopping the bot.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use gomoku::internal::sandbox::{Hangup, TOKEN};
use serde_json::{Value, json};
use sqlx::Executor;

use crate::command_line::output;
use crate::support::*;

async fn get(url: &str, header: (&str, &str)) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(url).header(header.0, header.1).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

const PLAIN: (&str, &str) = ("accept", "*/*");

#[tokio::test(flavor = "multi_thread")]
async fn health_follows_the_shards_and_the_database_and_metrics_count() {
    let mut rig = Rig::new().await;
    assert!(!rig.log().contains("/healthz"));
    rig.stop().await;
    rig.configure("[monitor]\nlisten = '127.0.0.1:0'");
    rig.start_binary().await;
    let base = rig.log().split_once("/metrics are at ").unwrap().1.lines().next().unwrap().to_owned();
    let becomes = async |status, database, shards_connected| {
        let expected =
            json!({ "ok": status == 200, "database": database, "shards": 1, "shards_connected": shards_connected });
        let wait = async {
            while get(&format!("{base}/healthz"), PLAIN).await != (status, expected.to_string()) {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("never {expected}"));
    };
    becomes(200, true, 1).await;
    rig.game("", "h8").await.0.say("/play a1").await.refused("not your turn");
    rig.settle().await;
    let (_, metrics) = get(&format!("{base}/metrics"), PLAIN).await;
    for line in [
        "gomoku_interactions_total{outcome=\"answered\"} 3",
        "gomoku_interactions_total{outcome=\"refused\"} 1",
        "gomoku_answer_seconds_count 4",
        "gomoku_database_up 1",
    ] {
        assert!(metrics.lines().any(|each| each == line), "{line} in {metrics}");
    }
    for header in [("origin", "http://other.test"), ("host", "other.test")] {
        assert_eq!(get(&format!("{base}/metrics"), header).await.0, 403);
    }

    let mut database = rig.database().await;
    lock(&mut database).await.unwrap();
    becomes(503, false, 1).await;
    database.execute("ROLLBACK").await.unwrap();
    rig.discord.set_gateway(GatewayState::Down);
    becomes(503, true, 0).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn no_token_or_password_is_logged_at_any_level_in_any_form() {
    let run = async |level: &str, format: &str| {
        let mut rig = Rig::empty().await;
        std::fs::write(rig.file("config.toml"), format!("log = '{level}'\nlog_format = '{format}'")).unwrap();
        if !rig.is_on_sqlite() {
            rig.database_url = rig.database_url.replace('@', ":database-password@") + "&password=database-password";
        }
        rig.start_binary().await;
        let user = rig.user(ONE);
        user.say("/challenge level:1 color:black").await.public();
        for effect in [Effect::Status(400), Effect::DeadToken] {
            rig.inject("callback", effect);
            rig.discord.deliver(&rig.discord.prepare(ONE, GENERAL, Act::Command("/help".into(), None)).unwrap());
        }
        let mut unreadable = rig.discord.prepare(ONE, GENERAL, Act::Command("/help".into(), None)).unwrap();
        unreadable["type"] = json!("none");
        rig.discord.deliver(&unreadable);
        rig.discord.hang_up(Hangup::Garble);
        rig.settle().await;
        fail_inserts(&mut rig.database().await, "interactions").await;
        user.say("/play h8").await.refused("was not done");
        rig.stop().await;
        rig.log()
    };
    let cases =
        ["error", "warn", "info", "debug", "trace"].into_iter().flat_map(|level| [(level, "text"), (level, "json")]);
    let logs: Vec<String> =
        stream::iter(cases.clone()).map(|(level, format)| run(level, format)).buffered(2).collect().await;
    for ((level, format), log) in cases.zip(logs) {
        assert!(log.contains("an interaction failed") && log.contains("cannot answer") == (level != "error"), "{log}");
        let packed = log.replace([' ', ','], "").to_lowercase();
        for secret in [TOKEN, "interaction-token", "database-password"] {
            let hex: String = secret.bytes().map(|byte| format!("{byte:02x}")).collect();
            let decimal: String = secret.bytes().map(|byte| byte.to_string()).collect();
            assert!([secret, &hex, &decimal].iter().all(|form| !packed.contains(form)), "{level}: {log}");
        }
        let is_json = |line| serde_json::from_str::<Value>(line).is_ok_and(|entry| entry["message"].is_string());
        assert_eq!(log.lines().all(is_json), format == "json", "{log}");
    }
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn sigterm_lets_an_answer_and_the_bots_reply_finish() {
    let rig = Rig::empty().await;
    let mut process = rig.launch("");
    rig.until("the bot", |world| (!world.commands.is_empty()).then_some(())).await;
    let user = rig.user(ONE);
    let board = user.say("/challenge level:8 color:black").await.public();
    rig.inject("callback", Effect::Delay(Duration::from_millis(800)));
    let terminate = async {
        rig.until_faults_are_spent().await;
        rustix::process::kill_process(rustix::process::Pid::from_child(&process.0), rustix::process::Signal::TERM)
            .unwrap();
    };
    tokio::join!(user.press(&board, "H8"), terminate).0.public();
    assert!(tokio::task::block_in_place(|| process.0.wait()).unwrap().success());
    says(&user.board(), "Move 2");
    assert_eq!(rig.count("SELECT COUNT(*) FROM due WHERE job IN ('think', 'show')").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_whose_token_is_reset_ends_and_says_so() {
    let rig = Rig::empty().await;
    rig.inject("commands", Effect::Status(401));
    tokio::task::block_in_place(|| {
        let output = rig.command().output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("refused the token"));
    });
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_names_all_that_is_wrong_and_changes_nothing() {
    let mut rig = Rig::empty().await;
    let doctor = |command: &mut std::process::Command| {
        let output = command.args(["doctor", "--json"]).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(report["ok"] == output.status.success() && !report.to_string().contains("secret"), "{report}");
        report
    };
    let detail = |report: &Value, check: &str| {
        format!("{} {}", report["checks"][check]["ok"], report["checks"][check]["detail"])
    };
    let report = doctor(&mut rig.command());
    assert!(report["ok"] == true && report["invite"].as_str().unwrap().contains(&format!("client_id={BOT}&")));
    assert!(detail(&report, "database").contains("first start") && !rig.file("gomoku.db").exists());

    for url in ["sqlite://no/such/folder.db", "sqlite://config.toml", "postgres://me:secret@127.0.0.1:1/games"] {
        let report = doctor(rig.command().env("DISCORD_TOKEN", "a.secret.token").env("DATABASE_URL", url));
        assert!(
            detail(&report, "database").starts_with("false") && detail(&report, "token").contains("refused the token")
        );
    }
    assert!(detail(&doctor(rig.command().env("GOMOKU_SHARDS", "9")), "settings").contains("FIRST-LAST/TOTAL"));

    rig.start_binary().await;
    rig.game("", "h8").await;
    rig.discord.world().application["interactions_endpoint_url"] = json!("https://other.test");
    let report = doctor(&mut rig.command());
    assert!(detail(&report, "database").contains("1 of them running"));
    assert!(detail(&report, "application").contains("Interactions Endpoint URL"));
}

#[test]
fn completions_name_the_subcommands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = output(&tempfile::TempDir::new().unwrap(), &["completions", shell]);
        assert!(script.contains("doctor") && script.contains("time-ms"), "{shell}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_tries_each_layout_in_a_channel_and_leaves_no_board() {
    let rig = Rig::empty().await;
    rig.discord.world().emojis.clear();
    let doctor = |channel: Id| {
        let output = rig.command().args(["doctor", "--channel", &channel.to_string()]).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.success(), !report.contains("FAILED"), "{report}");
        assert!(rig.discord.world().messages.is_empty());
        report
    };
    let report = doctor(GENERAL);
    assert!(report.matches("board: Discord took it").count() == 4 && report.contains("ok     link button"), "{report}");
    assert_eq!(rig.discord.world().requests.iter().filter(|request| request.starts_with("PATCH")).count(), 4);
    assert_eq!(doctor(99).matches("check the channel's id").count(), 1);

    rig.discord.world().refuses.emojis = true;
    rig.inject("PATCH", Effect::Code(400, 50035));
    let report = doctor(GENERAL);
    for line in ["FAILED tiles board: cannot post", "INVALID_EMOJI", "FAILED named board: cannot edit", "ok     simple"]
    {
        assert!(report.contains(line), "{line} in {report}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_checks_how_the_app_is_installed() {
    let rig = Rig::empty().await;
    let check = |field: &str, value: Value| {
        rig.discord.world().application[field] = value;
        let output = rig.command().args(["doctor", "--json"]).output().unwrap();
        let install = serde_json::from_slice::<Value>(&output.stdout).unwrap()["checks"]["install"].take();
        format!("{} {}", install["ok"], install["detail"].as_str().unwrap())
    };
    let with_bot = json!({ "0": { "oauth2_install_params": { "scopes": ["applications.commands", "bot"] } } });
    assert!(check("bot_public", json!(true)).contains("add the scope bot"));
    let advice = "for games in any chat, tick User Install under Installation in the Developer Portal";
    assert_eq!(
        check("integration_types_config", with_bot),
        format!("true any admin can add it to a server by the invite link; {advice}")
    );
    assert!(check("bot_require_code_grant", json!(true)).starts_with("false the invite link will not work"));
    assert!(check("integration_types_config", json!({ "1": {} })).starts_with("false servers cannot install it"));
}
