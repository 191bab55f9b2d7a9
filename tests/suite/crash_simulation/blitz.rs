//! Games of 15 seconds that meet a silent gateway and a stepping clock, and the check that nobody loses by those.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use fastrand::Rng;
use gomoku::internal::sandbox::{CROWD, Channel};

use super::audit::Record;
use super::players::{Link, command};
use crate::support::*;

const CLOCK: Duration = Duration::from_secs(15);
const FIRST_MOVE_TIME: Duration = Duration::from_secs(120);

/// A shorter silence cannot be told from a slow answer.
const LEAST_SILENCE: Duration = Duration::from_secs(3);

/// Starts a rated game on a shard and makes both first moves, after which nobody moves.
pub async fn start(rig: &Rig, record: &Mutex<Record>, mut rng: Rng, shard: u64) {
    let channel = CROWD * 100 + rng.u64(..CROWD);
    rig.discord.world().channels.insert(channel, Channel { server: Some((2 + shard) << 22), ..Channel::default() });
    let mut link = Link { rig, record, rng: rng.fork(), channel };
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some((board, message)) = link.newest(|message| Some((Board::read(message)?, message.clone()))) {
            if board.moves >= 2 {
                return;
            }
            let (tap, point) = random_tap(message, &mut rng);
            link.send(CROWD + board.moves as u64, tap, point.as_deref()).await;
        } else if let Some(challenge) = link.send(CROWD, command("/challenge color:black clock:0.25+0"), None).await
            && let Some(accept) = press_on(&challenge, "Accept")
        {
            link.send(CROWD + 1, accept, None).await;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

/// A game that was lost on time must have been on show for that long, by the test's own clock, while the
/// gateway was not silent. Gives a summary.
pub async fn audit(rig: &Rig, record: &Mutex<Record>, findings: &mut Vec<String>) -> String {
    let query = "SELECT id, actions FROM games
                 WHERE actions LIKE '% flag %' OR actions LIKE '% noshow %' OR actions LIKE '% nobody %'";
    let lost: Vec<(i64, String)> = sqlx::query_as(query).fetch_all(&mut rig.database().await).await.unwrap();
    let fast_games = rig.count("SELECT COUNT(*) FROM games WHERE clock = '15+0'").await;
    findings.extend((fast_games == 0).then(|| "no game of 15 seconds was started".into()));
    let record = record.lock().unwrap();
    for (game, actions) in &lost {
        let (from, until) = record.on_show[game];
        let until = until.unwrap_or_else(Instant::now);
        let silences = record.silences.iter().filter(|&&(start, end)| end - start > LEAST_SILENCE);
        let deaf: Duration = silences.map(|&(start, end)| end.min(until) - start.max(from)).sum();
        let heard = until - from - deaf;
        if heard < if actions.contains("flag") { CLOCK } else { FIRST_MOVE_TIME } {
            findings.push(format!("game {game} was lost on time after {heard:?} in which a move could arrive"));
        }
    }
    format!("{fast_games} games of 15 seconds, {} games lost on time", lost.len())
}
