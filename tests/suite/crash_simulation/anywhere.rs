//! Strangers who seek from their own channels, friends in chats that only tokens reach, and what must hold of them.

use std::sync::Mutex;
use std::time::Duration;

use fastrand::Rng;
use gomoku::internal::sandbox::{CROWD, Channel};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::audit::Record;
use super::players::{Link, SERVERS, command};
use crate::support::*;

/// Fewer than the tasks that seek, so that a person also seeks from two channels at once.
const STRANGERS: std::ops::Range<Id> = CROWD + 100..CROWD + 106;

/// No flag falls on these.
const CLOCKS: [&str; 2] = ["1d", "180+0"];

pub async fn seek(rig: &Rig, record: &Mutex<Record>, seed: u64, number: u64, over: &CancellationToken) {
    let mut rng = Rng::with_seed(seed * 1000 + number);
    let person = STRANGERS.start + number % STRANGERS.count() as u64;
    let channel = CROWD + number;
    let server = Some((1 + rng.u64(..SERVERS)) << 22);
    rig.discord.world().channels.insert(channel, Channel { server, name: person.to_string(), ..Channel::default() });
    let mut link = Link { rig, record, rng: rng.fork(), channel };
    while !over.is_cancelled() {
        let running =
            link.newest(|message| Some((Board::read(message).filter(|board| !board.is_over)?, message.clone())));
        match (running, rng.u8(..10)) {
            // To resign any sooner would count as walking away.
            (Some((board, _)), 0..3) if board.moves >= 2 => {
                _ = link.send(person, command("/resign"), Some("resign")).await
            }
            (Some(_), 3) => _ = link.send(person, command("/draw"), Some("draw?")).await,
            (Some((_, message)), _) => {
                let (tap, point) = random_tap(message, &mut rng);
                link.send(person, tap, point.as_deref()).await;
            }
            (None, _) => {
                link.send(person, command(&format!("/seek clock:{}", CLOCKS[rng.usize(..2)])), None).await;
                sleep(Duration::from_millis(rng.u64(..600))).await;
            }
        }
        sleep(Duration::from_millis(rng.u64(..200))).await;
    }
}

/// In a chat the bot cannot mend a message whose token was killed. It promises only that the next press shows the
/// truth, so each board and challenge there is pressed once before the audit.
pub async fn press_in_every_chat(rig: &Rig) {
    let mut presses = Vec::new();
    {
        let world = rig.discord.world();
        for message in world.messages.values().filter(|message| world.channels[&message.channel].lacks_app) {
            let is_challenge = message.text().contains("wants a game");
            let press = press_on(message, if is_challenge { "Accept" } else { "⋯" });
            presses.extend(press.map(|press| (world.channels[&message.channel].members[1], message.channel, press)));
        }
    }
    for (person, channel, press) in presses {
        rig.discord.act(person, channel, press).await.ok();
    }
}

/// Gives a summary.
pub async fn audit(rig: &Rig, findings: &mut Vec<String>) -> String {
    let games = rig.count("SELECT COUNT(*) FROM games WHERE origin LIKE 'seek%'").await;
    let unseated = "SELECT ABS((SELECT COUNT(*) FROM seeks WHERE state = 'matched')
              - (SELECT COUNT(*) FROM seeks JOIN places ON places.id = seeks.id
                 JOIN seats ON seats.game = places.game AND seats.player = seeks.player WHERE state = 'matched'))
          + ABS((SELECT COUNT(*) FROM seeks WHERE state = 'matched')
              - 2 * (SELECT COUNT(*) FROM games WHERE origin LIKE 'seek%'))";
    if rig.count(unseated).await > 0 {
        findings.push("a matched seek has no seat, or a stranger's seat no matched seek".into());
    }
    let overlaps = sqlx::query_as::<_, (i64, Option<i64>, String, i64)>(
        "SELECT g.started_at, g.ended_at, g.actions, h.started_at FROM seats a JOIN games g ON g.id = a.game
         JOIN seats b ON b.player = a.player AND (b.game <> a.game OR b.seat <> a.seat) JOIN games h ON h.id = b.game
         WHERE g.origin LIKE 'seek%' AND h.origin LIKE 'seek%'
             AND (g.id = h.id OR g.clock LIKE '%+%' AND h.clock LIKE '%+%' AND g.started_at <= h.started_at
                  AND (g.ended_at IS NULL OR g.ended_at > h.started_at))",
    );
    for (start, end, log, next_start) in overlaps.fetch_all(&mut rig.database().await).await.unwrap() {
        findings.push(format!(
            "someone was matched with themselves, or twice at once: at {next_start}, in a game from {start} to {end:?}: {log}"
        ));
    }
    let in_chats = rig.count("SELECT COUNT(*) FROM places WHERE kind = 'chat'").await;
    let world = rig.discord.world();
    for message in world.messages.values() {
        let Ok(owner) = world.channels[&message.channel].name.parse::<Id>() else { continue };
        if STRANGERS.filter(|&other| other != owner).any(|other| message.text().contains(&format!("<@{other}>"))) {
            findings.push(format!("a stranger is mentioned in {:?}", message.text()));
        }
    }
    format!("{games} games between strangers, {in_chats} in chats")
}
