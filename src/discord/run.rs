//! The bot, from start to stop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::check::{BAD_TOKEN, Connection};
use super::api::gateway::Gateway;
use super::commands::register;
use super::delivery::{Bot, Options};
use crate::club::Club;

/// How long a stop waits for the interactions in hand, and then again for the work that is due.
const DRAIN: Duration = Duration::from_secs(10);

/// Runs the bot until `stop` is cancelled or Discord turns it away.
pub(crate) async fn run(club: Arc<Club>, options: Options, stop: CancellationToken) -> anyhow::Result<()> {
    let connection = Connection::ask(&options.access).await?;
    connection.check_shards().unwrap_or_else(|advice| tracing::warn!("{advice}"));
    let bot = Arc::new(Bot::new(club, connection.rest.clone(), options));
    let gateway = Gateway::new(&bot.options.access, connection, bot.clone()).await;

    let workers = TaskTracker::new();
    let stop_work = CancellationToken::new();
    let serve = async {
        gateway.ready.notified().await;
        let start_work = async {
            bot.read_tiles().await;
            workers.spawn(bot.club.clone().work(bot.clone(), stop_work.clone()));
            tokio::join!(register(&bot), bot.keep_tiles_uploaded());
        };
        tokio::join!(start_work, bot.club.heartbeat(|| gateway.heard()));
    };
    let result = tokio::select! {
        result = gateway.run(&stop) => result,
        () = bot.rest.revoked.cancelled() => Err(anyhow!(BAD_TOKEN)),
        () = serve => Ok(()),
    };
    tracing::info!("stopping, once what is in flight is done");
    gateway.interactions.close();
    let answered = timeout(DRAIN, gateway.interactions.wait()).await.is_ok();
    stop_work.cancel();
    workers.close();
    if timeout(DRAIN, workers.wait()).await.is_err() || !answered {
        tracing::warn!("some work did not end in time, and is left to the next process");
    }
    result
}
