//! People who play on pages. Whatever a page showed must be stored, and each stored move must have been sent.

use std::sync::Mutex;
use std::time::Duration;

use fastrand::Rng;
use gomoku::internal::sandbox::{CROWD, Channel};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::audit::{Record, Sent};
use super::players::{Link, SERVERS, command};
use crate::support::*;

/// A page that hears nothing for this long asks for a new link, since each process has another port.
const SILENCE: Duration = Duration::from_secs(3);

/// Two people, each on a page, play one game after another in one channel. Gives how many moves their pages showed.
pub async fn play(rig: &Rig, record: &Mutex<Record>, seed: u64, number: u64, over: &CancellationToken) -> usize {
    let mut rng = Rng::with_seed(seed * 1000 + number);
    let (channel, server) = (CROWD + number, Some((1 + rng.u64(..SERVERS)) << 22));
    rig.discord.world().channels.insert(channel, Channel { server, ..Channel::default() });
    let people = [0, 1].map(|seat| 2 * (CROWD + number) + seat);
    let mut link = Link { rig, record, rng: rng.fork(), channel };
    while !over.is_cancelled() && link.newest(Board::read).is_none() {
        let challenge = link.send(people[0], command("/challenge color:black"), None).await;
        if let Some(accept) = challenge.and_then(|challenge| press_on(&challenge, "Accept")) {
            link.send(people[1], accept, None).await;
        }
        sleep(Duration::from_millis(100)).await;
    }
    let visits = people.map(|person| {
        let mut link = Link { rng: rng.fork(), ..link };
        async move {
            let mut shown = 0;
            while !over.is_cancelled() {
                visit(&mut link, person, &mut shown, over).await;
                sleep(Duration::from_millis(200)).await;
            }
            shown
        }
    });
    futures_util::future::join_all(visits).await.into_iter().sum()
}

/// Plays on one connection, until that is lost.
async fn visit(link: &mut Link<'_>, person: Id, shown: &mut usize, over: &CancellationToken) -> Option<()> {
    let address = links(&link.send(person, command("/board web:true"), None).await?).into_iter().next()?;
    let mut page = timeout(SILENCE, Page::connect(&address, &[])).await.ok()?.ok()?;
    let game = link.newest(Board::read)?.game;
    page.send(json!({ "secret": address.split_once('#')?.1, "route": json!({ "game": game }).to_string() })).await;
    let mut answered = Value::Null;
    while !over.is_cancelled() {
        let message = timeout(SILENCE, page.next()).await.ok()??;
        let Some(board) = board_on(&message) else { continue };
        link.record.lock().unwrap().shown.insert(board.clone());
        let seen = json!([board.game, board.moves, board.is_over]);
        if std::mem::replace(&mut answered, seen.clone()) == seen {
            continue;
        }
        *shown += 1;
        sleep(Duration::from_millis(link.rng.u64(..300))).await;
        if board.is_over {
            page.press_at(0).await;
        } else if !message["board"]["places"].is_null() {
            // On a small part of the board, so that games end.
            let free = |point: &String| !page.state()["moves"].as_array().unwrap().contains(&json!(point));
            let random = |reach: u8| format!("{}{}", char::from(b'a' + link.rng.u8(..reach)), 1 + link.rng.u8(..reach));
            let point = (0..).map(|tries: u32| if tries < 99 { 6 } else { 15 }).map(random).find(free)?;
            let sent = Sent { interaction: 0, person, channel: link.channel, action_word: point.clone() };
            link.record.lock().unwrap().sent.push(sent);
            for _ in 0..1 + u8::from(link.rng.u8(..5) == 0) {
                page.place(&point).await;
            }
        }
    }
    None
}

fn board_on(screen: &Value) -> Option<Board> {
    let route: Value = serde_json::from_str(screen["place"]["route"].as_str()?).ok()?;
    let state = &screen["board"]["state"];
    let moves = state["moves"].as_array()?;
    let last = moves.last().and_then(Value::as_str).unwrap_or_default().into();
    Some(Board {
        game: route["game"].as_i64()?,
        moves: moves.len(),
        last,
        is_over: !state["result"].is_null(),
        bot_thinks: false,
    })
}
