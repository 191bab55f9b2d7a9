//! The board in the browser on the open internet: its links, its headers and its limits.

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::command_line::fails;
use crate::support::*;

const BAD_LINK: &str = "has expired, or has been replaced";

/// The whole response to a request with this Host, or else the link's own.
async fn fetch(link: &str, request: &str, host: Option<&str>) -> String {
    let address = link.split('/').nth(2).unwrap();
    let mut stream = TcpStream::connect(address).await.unwrap();
    let request = format!("{request} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", host.unwrap_or(address));
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).await.unwrap();
    response
}

#[tokio::test(flavor = "multi_thread")]
async fn with_it_off_no_button_shows_and_a_bad_setting_is_named() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "h8").await;
    assert!(!labels(&black.board()).contains(&"Open board".into()));
    assert!(
        !labels(&rig.user(ONLOOKER).say_until("/analyse moves:a1", "Analysis").await).contains(&"Full board".into())
    );
    black.say("/board web:true").await.refused("no board in the browser");
    assert!(!rig.log().contains("the board in the browser listens"));
    for (settings, cause) in [
        ("listen = '7118'", "such as 127.0.0.1:7118"),
        ("listen = '127.0.0.1:0'\npublic_url = 'gomoku.example.org'", "web.public_url"),
        ("listen = '127.0.0.1:0'\nproxies = ['caddy']", "web.proxies"),
    ] {
        rig.configure(&format!("[web]\n{settings}"));
        fails(&mut rig.command(), cause);
        assert!(String::from_utf8(rig.command().arg("doctor").output().unwrap().stdout).unwrap().contains(cause));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_link_is_secret_and_ends_when_it_is_replaced_expires_or_is_forgotten() {
    let mut rig = Rig::empty().await;
    rig.configure(WEB);
    rig.start_inside().await;
    let (black, white) = rig.game("", "h8 h9").await;
    let first = black.link("/board").await;
    let secret = first.split_once('#').unwrap().1;
    assert_eq!(secret.len() * 6, 192);
    assert_eq!(rig.count(&format!("SELECT COUNT(*) FROM links WHERE secret_hash LIKE '%{secret}%'")).await, 0);
    let is_public_link = |message: &Message| message.private_to.is_none() && !links(message).is_empty();
    assert!(!rig.discord.world().messages.values().any(is_public_link));
    Page::greet(&first[..first.len() - 1], &[]).await.is_refused(BAD_LINK).await;

    // The board's links close no open page, and all work.
    let mut page = Page::open(&first).await;
    let mut from_board = Vec::new();
    for _ in 0..6 {
        from_board.extend(links(&black.press(&black.board(), "Open board").await.private()));
    }
    Page::open(&from_board[0]).await;
    page.place("i9").await;
    page.shows("Move 3").await;
    let second = black.link("/board").await;
    page.press("Resign").await;
    page.is_refused(BAD_LINK).await;
    assert_eq!(page.next().await, None);
    Page::greet(&first, &[]).await.is_refused(BAD_LINK).await;

    let whites = white.link("/board").await;
    white.press(&white.say("/forget").await.private(), "Erase my data").await;
    Page::greet(&whites, &[]).await.is_refused(BAD_LINK).await;
    assert!(!Page::open(&second).await.screen.to_string().contains("Player 2"));
    assert_eq!(rig.count("SELECT COUNT(*) FROM links").await, 1);

    rig.advance(14 * DAY + MINUTE).await;
    Page::greet(&second, &[]).await.is_refused(BAD_LINK).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn every_response_has_the_safety_headers_and_other_hosts_and_origins_are_refused() {
    let rig = Rig::with(WEB).await;
    let link = rig.user(ONE).link("/learn").await;
    for (request, host, status) in [
        ("GET /", None, 200),
        ("GET /app.js", None, 200),
        ("GET /../config.toml", None, 404),
        ("POST /", None, 405),
        ("GET /", Some("example.org"), 421),
        ("GET /socket", None, 403),
    ] {
        let response = fetch(&link, request, host).await;
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{request}: {response}");
        assert!(response.contains("content-security-policy: default-src 'none'; script-src 'self';"));
        assert!(response.contains("referrer-policy: no-referrer"));
    }
    assert_eq!(Page::connect(&link, &[("origin", "http://example.org")]).await.err(), Some(403));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_forwarded_address_has_pages_of_its_own_only_behind_a_proxy() {
    for (proxies, third_page) in [("[]", Some(429)), ("['127.0.0.1']", None)] {
        let rig = Rig::with(&format!("{WEB}\npages_per_address = 2\nproxies = {proxies}")).await;
        let link = rig.user(ONE).link("/learn").await;
        let from = async |address| Page::connect(&link, &[("x-forwarded-for", address)]).await;
        let _open = [from("192.0.2.1").await.unwrap(), from("192.0.2.1").await.unwrap()];
        assert_eq!(from("192.0.2.1").await.err(), Some(429));
        assert_eq!(from("192.0.2.2").await.err(), third_page);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn too_many_pages_too_many_messages_and_too_large_a_one_are_refused() {
    let rig = Rig::with(WEB).await;
    let link = rig.user(ONE).link("/learn").await;
    let mut pages = Vec::new();
    for _ in 0..8 {
        pages.push(Page::open(&link).await);
    }
    Page::greet(&link, &[]).await.is_refused("too many pages").await;

    pages[0].send(json!({ "type": "dance" })).await;
    assert_eq!(pages[0].next_of("error").await["is_final"], false);
    pages[0].send(json!({ "type": "step", "name": "x".repeat(8 * 1024) })).await;
    while let Some(message) = pages[0].next().await {
        assert_eq!(message["type"], "alive");
    }

    for _ in 0..200 {
        pages[1].send(json!({ "type": "go", "node": 0 })).await;
    }
    let mut answers = 0;
    while let Some(message) = pages[1].next().await {
        answers += usize::from(message["type"] == "error");
    }
    assert!(answers < 200, "{answers}");
    Page::open(&link).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_that_does_not_read_is_dropped_and_holds_nobody_up() {
    let rig = Rig::with(WEB).await;
    let (black, white) = rig.game("", "h8 h9").await;
    let reader = rig.user(ONLOOKER);
    // Each screen has this comment, so a few dozen fill the buffers between the two ends.
    let record = format!("(;B[hh]C[{}])", "word ".repeat(48_000));
    let study = reader.act_until(upload("/analyse", "a.sgf", record), "Analysis").await;
    let mut slow = Page::open(&links(&reader.press(&study, "Full board").await.private())[0]).await;
    let mut page = Page::open(&black.link("/board").await).await;
    let asking = async {
        while slow.send(json!({ "type": "go", "node": 1 })).await {
            tokio::time::sleep(std::time::Duration::from_millis(60)).await;
        }
    };
    let playing = async {
        page.place("i9").await;
        white.board_showing("Move 3").await;
    };
    tokio::join!(tokio::time::timeout(2 * PATIENCE, asking), playing).0.unwrap();
    white.say("/play j10").await.public();
    page.shows("Move 4").await;
}
