//! What every long-running subcommand has: logs, a runtime, and signals.

use anyhow::Result;
use tokio_util::sync::CancellationToken;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::{LogFormat, LogLevel};

/// Starts the logs and a runtime, and cancels the work's token on Ctrl-C or SIGTERM.
pub fn until_signal(
    level: LogLevel,
    format: LogFormat,
    work: impl AsyncFnOnce(CancellationToken) -> Result<()>,
) -> Result<()> {
    start_logs(level, format);
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = CancellationToken::new();
        let on_signal = stop.clone().drop_guard();
        tokio::spawn(async move {
            signal().await;
            drop(on_signal);
        });
        work(stop).await
    })
}

fn start_logs(level: LogLevel, format: LogFormat) {
    let level = match level {
        LogLevel::Error => LevelFilter::ERROR,
        LogLevel::Warn => LevelFilter::WARN,
        LogLevel::Info => LevelFilter::INFO,
        LogLevel::Debug => LevelFilter::DEBUG,
        LogLevel::Trace => LevelFilter::TRACE,
    };
    // Below a warning the libraries log tokens. In its warnings, sqlx quotes the parts of a URL that it does not know.
    let targets = Targets::new()
        .with_default(level.min(LevelFilter::WARN))
        .with_target("sqlx_postgres::options", LevelFilter::OFF)
        .with_target("gomoku", level);
    // A log that cannot be written, as on a full disk, must not stop the bot.
    let layer = tracing_subscriber::fmt::layer().with_writer(|| super::output::Stderr).log_internal_errors(false);
    let layer = match format {
        LogFormat::Text => layer.boxed(),
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(layer).with(targets).init();
}

pub(crate) async fn signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        tokio::select! {
            _ = terminate.recv() => return,
            _ = tokio::signal::ctrl_c() => return,
        }
    }
    tokio::signal::ctrl_c().await.ok();
}
