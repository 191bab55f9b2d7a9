//! The page in Firefox and in WebKit: a game, and a saved file.

use std::process::Command;
use std::time::Duration;

use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::browser::{click, script, wait_for};
use crate::support::*;

/// How far the middle of a lettered mark's text lies from its circle's, as a share of the circle's height.
const TEXT_OFFSET: &str = "const [circle, text] = ['.candidate', '.on-candidate'].map(each => document.querySelector(each).getBoundingClientRect());
    return (text.top + text.bottom - circle.top - circle.bottom) / 2 / circle.height";

async fn play_and_save(page: Client, downloads: TempDir) {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("clock:10+5", "").await;
    page.goto(&black.link("/board").await).await.unwrap();
    for (number, (own, reply)) in
        (1..).step_by(2).zip([("H8", "a1"), ("H9", "a3"), ("H10", "a5"), ("H11", "h7"), ("H12", "")])
    {
        wait_for(&page, &format!("//button[@aria-label = '{own}' and @class = 'legal']")).await.click().await.unwrap();
        white.board_showing(&format!("Move {number}: {own}")).await;
        if !reply.is_empty() {
            white.say(&format!("/play {reply}")).await.public();
        }
    }
    wait_for(&page, "//div[@id = 'lines'][contains(., 'Player 1 wins with five in a row')]").await;
    click(&page, "Analyse").await;
    wait_for(&page, "//*[@class = 'on-candidate']").await;
    let offset = script(&page, TEXT_OFFSET).await.as_f64().unwrap();
    assert!(offset.abs() < 0.06, "{offset}");
    wait_for(&page, "//div[@id = 'moments']/button").await;
    // WebKit's driver does not scroll a panel far enough to reach a button in it.
    script(&page, "document.getElementById('extras').scrollIntoView({ block: 'center' })").await;
    click(&page, "Save SGF").await;
    let saved =
        || std::fs::read_dir(&downloads).unwrap().filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
    let saving = async {
        while !saved().any(|text| text.contains("PB[Player 1]") && text.contains(";B[hd]")) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(PATIENCE, saving).await.expect("no file was saved");
}

/// Runs the test with a driver that takes `--port`, in a browser that saves files into `downloads`.
async fn with_driver(mut driver: Command, capabilities: Value, downloads: TempDir) {
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let Ok(_driver) = driver.arg(format!("--port={port}")).spawn().map(Process) else {
        return skip(&format!("{} on the PATH", driver.get_program().display()));
    };
    let listening = async {
        while tokio::net::TcpStream::connect(("127.0.0.1", port)).await.is_err() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(PATIENCE, listening).await.unwrap();
    let mut builder = ClientBuilder::new(HttpConnector::new());
    builder.capabilities(capabilities.as_object().unwrap().clone());
    let page = builder.connect(&format!("http://127.0.0.1:{port}")).await.unwrap();
    // In a task of its own, so that the browser is closed even if it fails.
    let tested = tokio::spawn(play_and_save(page.clone(), downloads)).await;
    page.close().await.unwrap();
    tested.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a long sweep, which .ci/run runs"]
async fn sweep_firefox() {
    let downloads = TempDir::new().unwrap();
    let preferences = json!({
        "browser.download.folderList": 2,
        "browser.download.dir": downloads.path(),
        // Whatever Firefox itself would fetch goes to a closed port on this machine.
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": 9,
        "network.proxy.socks_remote_dns": true,
    });
    let options = json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": preferences } });
    with_driver(Command::new("geckodriver"), options, downloads).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a long sweep, which .ci/run runs"]
async fn sweep_webkit() {
    let Some((_screen, display)) = serve(Command::new("Xvfb").args(["-displayfd", "1", "-nolisten", "tcp"]), "") else {
        return skip("Xvfb on the PATH");
    };
    let (downloads, settings) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    std::fs::write(settings.path().join("user-dirs.dirs"), format!("XDG_DOWNLOAD_DIR={:?}\n", downloads.path()))
        .unwrap();
    let mut driver = Command::new("WebKitWebDriver");
    driver.env("DISPLAY", format!(":{display}")).env("XDG_CONFIG_HOME", settings.path());
    with_driver(driver, json!({}), downloads).await;
}
