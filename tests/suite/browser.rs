//! `gomoku sandbox` in headless Chromium, at a phone's width.

use std::process::Command;
use std::time::Duration;

use fantoccini::{Client, ClientBuilder, Locator};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Process, gomoku, serve, skip};

pub fn sandbox(folder: &TempDir, port: u16) -> (Process, u16) {
    serve(gomoku(folder).args(["sandbox", "--port", &port.to_string()]), "127.0.0.1:").unwrap()
}

#[derive(Clone, Copy)]
pub struct Device {
    pub width: u32,
    pub has_touch: bool,
}

async fn browser(driver_port: u16, Device { width, has_touch }: Device) -> Client {
    let mut arguments = vec!["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"];
    arguments.extend(["--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"]);
    arguments.extend(["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]);
    // Chromium does not start as root with its own sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    arguments.extend(is_root.then_some("--no-sandbox"));
    let phone = json!({ "deviceMetrics": { "width": width, "height": 720, "pixelRatio": 2, "touch": has_touch } });
    let options = json!({ "args": arguments, "mobileEmulation": phone });
    let connector = hyper_util::client::legacy::connect::HttpConnector::new();
    let mut builder = ClientBuilder::new(connector);
    builder.capabilities([("goog:chromeOptions".into(), options)].into_iter().collect());
    builder.connect(&format!("http://127.0.0.1:{driver_port}")).await.unwrap()
}

pub async fn wait_for(page: &Client, xpath: &str) -> fantoccini::elements::Element {
    let wait = page.wait().at_most(Duration::from_secs(30)).every(Duration::from_millis(30));
    wait.for_element(Locator::XPath(xpath)).await.unwrap_or_else(|error| panic!("{xpath}: {error}"))
}

pub async fn click(page: &Client, label: &str) {
    wait_for(page, &format!("(//button[translate(., '\u{2009}', '') = '{label}'])[last()]"))
        .await
        .click()
        .await
        .unwrap();
}

pub async fn act_as(page: &Client, player: &str) {
    click(page, player).await;
    wait_for(page, &format!("//button[. = '{player}' and @aria-pressed = 'true']")).await;
    wait_for(page, "//p[@id = 'notice' and . = '']").await;
}

pub async fn send(page: &Client, command: &str) {
    wait_for(page, "//input[@id = 'command']").await.send_keys(&format!("{command}\u{e007}")).await.unwrap();
}

pub async fn shows(page: &Client, text: &str) {
    wait_for(page, &format!("//article[contains(., '{text}')]")).await;
}

pub async fn script(page: &Client, code: &str) -> Value {
    page.execute(code, Vec::new()).await.unwrap()
}

/// Starts a sandbox, and waits until its tiles are up.
pub async fn open(page: &Client, folder: &TempDir) -> (Process, u16) {
    let (server, port) = sandbox(folder, 0);
    page.goto(&format!("http://127.0.0.1:{port}")).await.unwrap();
    act_as(page, "Player 1").await;
    let state = folder.path().join("gomoku-sandbox/channels.json");
    let uploading = async {
        while !std::fs::read_to_string(&state).unwrap_or_default().contains("night_") {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), uploading).await.unwrap();
    (server, port)
}

/// Player 1 challenges Player 2, as Black.
pub async fn start_game(page: &Client, options: &str) {
    act_as(page, "Player 1").await;
    send(page, &format!("/challenge opponent:@Player 2 color:black {options}")).await;
    wait_for(page, "//button[. = 'Accept']").await;
    act_as(page, "Player 2").await;
    click(page, "Accept").await;
    wait_for(page, "//article[last()]//button[. = '◀']").await;
}

/// Finds a point's key as a player would, from the corners that the message names.
pub async fn tap(page: &Client, point: &str) {
    let text = wait_for(page, "//article[contains(., 'Framed: ')]").await.text().await.unwrap();
    let corner = text.split_once("Framed: ").unwrap().1.split_once(' ').unwrap().0;
    let [corner, point] = [corner, point].map(|name| gomoku::notation::parse_point(name).unwrap());
    let (row, key) = (1 + corner.row() - point.row(), 1 + point.column() - corner.column());
    let xpath = format!("(//article[contains(., 'Framed: ')]/div[@class = 'row'])[{row}]/button[{key}]");
    wait_for(page, &xpath).await.click().await.unwrap();
}

/// How many lines the pad's keys stand in, how many widths they have, and how many tiles have loaded.
const PAD: &str =
    "const keys = [...document.querySelectorAll('.row .control')].map(key => key.getBoundingClientRect());
    const tiles = [...document.querySelectorAll('.emoji')].filter(tile => tile.naturalWidth === 128);
    return [new Set(keys.map(key => key.top)).size, new Set(keys.map(key => key.width)).size, tiles.length]";

async fn on_a_phone<F: Future<Output = ()> + Send + 'static>(width: u32, test: impl FnOnce(Client) -> F) {
    on_devices([Device { width, has_touch: false }], |[page]| test(page)).await;
}

/// With a browser for each device.
pub async fn on_devices<const N: usize, F>(devices: [Device; N], test: impl FnOnce([Client; N]) -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    let Some((_driver, port)) = serve(Command::new("chromedriver").arg("--port=0"), "successfully on port ") else {
        return skip("chromedriver and Chromium on the PATH");
    };
    let pages = futures_util::future::join_all(devices.map(|device| browser(port, device))).await;
    // In a task of its own, so that the browsers are closed even if it fails.
    let tested = tokio::spawn(test(pages.clone().try_into().unwrap())).await;
    for page in pages {
        page.close().await.unwrap();
    }
    tested.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn two_people_finish_a_game_by_tapping_tiles_at_360_px_across_a_restart() {
    on_a_phone(360, async |page: Client| {
        let folder = TempDir::new().unwrap();
        let (mut server, port) = open(&page, &folder).await;
        start_game(&page, "").await;
        for (number, point) in (1..).zip(["H8", "G8", "H9", "G9", "H10", "G10", "H7", "G7", "H11"]) {
            if number == 5 {
                drop(server);
                wait_for(&page, "//p[contains(., 'Waiting for the bot')]").await;
                server = sandbox(&folder, port).0;
            }
            act_as(&page, if number % 2 == 1 { "Player 1" } else { "Player 2" }).await;
            assert_eq!(script(&page, PAD).await, json!([7, 2, 25]), "move {number}");
            assert_eq!(script(&page, "return document.documentElement.scrollWidth").await, 360);
            tap(&page, point).await;
            shows(&page, &format!("Move {number}: {point}")).await;
        }
        wait_for(&page, "//article[contains(., 'Player 1 wins with five in a row')]//button[. = 'Rematch']").await;

        // The page is no kinder than Discord: names of three characters do not fit.
        send(&page, "/settings named_keys:true").await;
        shows(&page, "Your settings").await;
        click(&page, "Dismiss message").await;
        send(&page, "/challenge level:1 color:black").await;
        wait_for(&page, "//button[contains(., 'H10')]").await;
        let lines = "return new Set([...document.querySelectorAll('article:last-child .control')].map(key => key.offsetTop)).size";
        assert!(script(&page, lines).await.as_u64().unwrap() > 6);
        assert!(page.find(Locator::XPath("//article[contains(., 'Your settings')]")).await.is_err());
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clocks_the_task_the_picture_and_the_pad_are_in_sight_together() {
    const HIDDEN: &str = "const log = document.getElementById('log').getBoundingClientRect();
        const board = document.querySelector('article:last-child');
        const parts = [...board.querySelectorAll('code, .picture, .control')];
        const hidden = parts.map(part => part.getBoundingClientRect()).filter(box => box.top < log.top || box.bottom > log.bottom);
        return [parts.length, hidden.length]";
    on_a_phone(390, async |page: Client| {
        let folder = TempDir::new().unwrap();
        let _server = open(&page, &folder).await;
        start_game(&page, "opening:taraguchi-10 clock:10+5").await;
        let steps = [("1", "h8"), ("2", "white"), ("2", "h9"), ("1", "black")];
        for ((player, step), next) in steps.into_iter().zip(["choose", "stone 2", "choose", "stone 3"]) {
            act_as(&page, &format!("Player {player}")).await;
            send(&page, &format!("/play {step}")).await;
            wait_for(&page, &format!("//article[last()][contains(., '{next}')]")).await;
        }
        // The task stands between the clocks and the picture.
        wait_for(&page, "//article[last()]//time").await;
        assert_eq!(script(&page, HIDDEN).await, json!([2 + 1 + 31, 0]));
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_page_keeps_its_place_focus_and_player_and_sets_names_languages_and_refusals() {
    on_a_phone(390, async |page: Client| {
        let folder = TempDir::new().unwrap();
        let _server = open(&page, &folder).await;
        start_game(&page, "").await;
        send(&page, "/help").await;
        shows(&page, "Take turns").await;
        act_as(&page, "Player 1").await;
        send(&page, "/help").await;
        wait_for(&page, "//article[last()][contains(., 'Take turns')]").await;

        let place = "const keys = [...document.querySelectorAll('.row .control')];
            return [document.getElementById('log').scrollTop, keys.indexOf(document.activeElement)]";
        script(&page, "document.querySelectorAll('.row .control')[12].focus()").await;
        let before = script(&page, place).await;
        page.active_element().await.unwrap().send_keys("\u{e007}").await.unwrap();
        shows(&page, "Move 1: H8").await;
        assert!(before[0].as_f64().unwrap() > 0.0 && before[1] == 12);
        assert_eq!(script(&page, place).await, before);

        act_as(&page, "Player 8").await;
        page.refresh().await.unwrap();
        wait_for(&page, "//button[. = 'Player 8' and @aria-pressed = 'true']").await;
        click(&page, "⚙").await;
        let name = wait_for(&page, "//input[@id = 'gear-name']").await;
        name.clear().await.unwrap();
        name.send_keys("<b>Mei</b>").await.unwrap();
        wait_for(&page, "//select[@id = 'gear-locale']").await.select_by_value("ja").await.unwrap();
        wait_for(&page, "//input[@name = 'pad']").await.click().await.unwrap();
        click(&page, "Save").await;
        wait_for(&page, "//button[. = '<b>Mei</b>']").await;
        send(&page, "/challenge level:1 color:black rule:renju").await;
        wait_for(&page, "//article[contains(., '連珠') and contains(., '<b>Mei</b>') and count(.//button) = 3]").await;
    })
    .await;
}
