//! `gomoku sandbox` in headless Chromium, at a phone's width.

use std::process::Command;
use std::time::Duration;

use fantoccini::{Client, ClientBuilder, Locator};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Process, gomoku, serve, skip};

fn sandbox(folder: &TempDir, port: u16) -> (Process, u16) {
    serve(gomoku(folder).args(["sandbox", "--port", &port.to_string()]), "127.0.0.1:").unwrap()
}

async fn browser(driver_port: u16) -> Client {
    let mut arguments = vec!["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"];
    arguments.extend(["--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"]);
    arguments.extend(["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]);
    // Chromium does not start as root with its own sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    arguments.extend(is_root.then_some("--no-sandbox"));
    let phone = json!({ "deviceMetrics": { "width": 320, "height": 800, "pixelRatio": 2, "touch": false } });
    let options = json!({ "args": arguments, "mobileEmulation": phone });
    let connector = hyper_util::client::legacy::connect::HttpConnector::new();
    let mut builder = ClientBuilder::new(connector);
    builder.capabilities([("goog:chromeOptions".into(), options)].into_iter().collect());
    builder.connect(&format!("http://127.0.0.1:{driver_port}")).await.unwrap()
}

async fn wait_for(page: &Client, xpath: &str) -> fantoccini::elements::Element {
    let wait = page.wait().at_most(Duration::from_secs(30)).every(Duration::from_millis(30));
    wait.for_element(Locator::XPath(xpath)).await.unwrap_or_else(|error| panic!("{xpath}: {error}"))
}

async fn click(page: &Client, label: &str) {
    wait_for(page, &format!("(//button[translate(., '\u{2009}', '') = '{label}'])[last()]"))
        .await
        .click()
        .await
        .unwrap();
}

async fn act_as(page: &Client, player: &str) {
    click(page, player).await;
    wait_for(page, &format!("//button[. = '{player}' and @aria-pressed = 'true']")).await;
    wait_for(page, "//p[@id = 'notice' and . = '']").await;
}

async fn play(page: Client) {
    let folder = TempDir::new().unwrap();
    let (mut server, port) = sandbox(&folder, 0);
    page.goto(&format!("http://127.0.0.1:{port}")).await.unwrap();
    act_as(&page, "Player 1").await;
    wait_for(&page, "//input[@id = 'command']")
        .await
        .send_keys("/challenge opponent:@Player 2 color:black\u{e007}")
        .await
        .unwrap();
    wait_for(&page, "//button[. = 'Accept']").await;
    act_as(&page, "Player 2").await;
    click(&page, "Accept").await;

    for (number, point) in (1..).zip(["H8", "G8", "H9", "G9", "H10", "G10", "H7", "G7", "H6"]) {
        if number == 5 {
            drop(server);
            wait_for(&page, "//p[contains(., 'Waiting for the bot')]").await;
            server = sandbox(&folder, port).0;
        }
        act_as(&page, if number % 2 == 1 { "Player 1" } else { "Player 2" }).await;
        wait_for(&page, "//button[. = '⋯']").await;
        let layout =
            "const keys = [...document.querySelectorAll('.row .control')].map(key => key.getBoundingClientRect());
            const widths = keys.slice(0, 25).map(key => key.width);
            return [new Set(keys.map(key => key.top)).size, Math.max(...widths) - Math.min(...widths) < 5,
                document.documentElement.scrollWidth, document.querySelector('.message img').naturalWidth > 0]";
        assert_eq!(page.execute(layout, Vec::new()).await.unwrap(), json!([6, true, 320, true]), "move {number}");
        click(&page, point).await;
        wait_for(&page, &format!("//article[contains(., 'Move {number}: {point}')]")).await;
    }
    wait_for(&page, "//article[contains(., 'Player 1 wins with five in a row')]//button[. = 'Rematch']").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_people_finish_a_game_on_a_phone_across_a_restart() {
    let Some((_driver, port)) = serve(Command::new("chromedriver").arg("--port=0"), "successfully on port ") else {
        return skip("chromedriver and Chromium on the PATH");
    };
    let page = browser(port).await;
    // In a task of its own, so that the browser is closed even if it fails.
    let played = tokio::spawn(play(page.clone())).await;
    page.close().await.unwrap();
    played.unwrap();
}
