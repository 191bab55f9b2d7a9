//! `/healthz` and `/metrics`.

use std::net::IpAddr;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{StatusCode, header, uri::Authority};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;

use super::METRICS;

/// A database that takes longer than this counts as down.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Serves both pages. `probe` tries the database, and tells how many searches and other jobs are due.
pub(crate) async fn serve<F>(
    listener: TcpListener,
    probe: impl Fn() -> F + Clone + Send + Sync + 'static,
) -> std::io::Result<()>
where
    F: Future<Output = Option<(i64, i64)>> + Send + 'static,
{
    let for_health = probe.clone();
    let for_metrics = probe;
    let router = Router::new()
        .route("/healthz", get(move || health(for_health())))
        .route("/metrics", get(move || metrics(for_metrics())))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.ip().is_loopback(), reject_browser_requests));
    axum::serve(listener, router).await
}

async fn probe_database(probe: impl Future<Output = Option<(i64, i64)>>) -> bool {
    let backlog = tokio::time::timeout(PROBE_TIMEOUT, probe).await.ok().flatten();
    METRICS.database_up.set(backlog.is_some().into());
    if let Some((searches, other_jobs)) = backlog {
        METRICS.searches_due.set(searches);
        METRICS.other_jobs_due.set(other_jobs);
    }
    backlog.is_some()
}

async fn health(probe: impl Future<Output = Option<(i64, i64)>>) -> Response {
    let database = probe_database(probe).await;
    let shards = METRICS.shards.get();
    let connected = METRICS.shards_connected.get();
    let is_healthy = database && shards > 0 && connected == shards;
    let status = if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let body = json!({ "ok": is_healthy, "database": database, "shards": shards, "shards_connected": connected });
    (status, Json(body)).into_response()
}

async fn metrics(probe: impl Future<Output = Option<(i64, i64)>>) -> Response {
    probe_database(probe).await;
    let mut text = String::new();
    match prometheus_client::encoding::text::encode(&mut text, &METRICS.registry) {
        Ok(()) => ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// A web page can send requests to loopback, directly or by DNS rebinding, so `Origin` and `Host` are checked.
async fn reject_browser_requests(State(is_loopback): State<bool>, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_local = |host: &str| host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    let is_foreign = is_loopback && host.is_some_and(|host| !is_local(host.host()));
    if is_foreign || request.headers().contains_key(header::ORIGIN) {
        return StatusCode::FORBIDDEN.into_response();
    }
    next.run(request).await
}
