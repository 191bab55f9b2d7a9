//! The process's metrics. `docs/hosts/monitoring.md` lists them, and their names do not change.

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

const SECONDS: [f64; 14] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0];

/// Labels are fixed words, so the number of series is bounded.
type Outcomes = Family<[(&'static str, &'static str); 1], Counter>;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub interactions: Outcomes,
    pub requests: Outcomes,
    pub jobs: Outcomes,
    pub answer_seconds: Histogram,
    pub commit_seconds: Histogram,
    pub draw_seconds: Histogram,
    pub reply_seconds: Histogram,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    pub pages: Gauge,
    pub(super) database_up: Gauge,
    pub(super) searches_due: Gauge,
    pub(super) other_jobs_due: Gauge,
    pub(super) registry: Registry,
}

pub fn count(outcomes: &Outcomes, outcome: &'static str) {
    outcomes.get_or_create(&[("outcome", outcome)]).inc();
}

fn add<M: Metric + Clone>(registry: &mut Registry, metric: M, name: &str, help: &str) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("gomoku");
        let all = &mut registry;
        let timing = || Histogram::new(SECONDS);
        Self {
            interactions: add(all, Outcomes::default(), "interactions", "Interactions, by what became of them"),
            requests: add(all, Outcomes::default(), "discord_requests", "Requests to Discord, retries included"),
            jobs: add(all, Outcomes::default(), "jobs", "Runs of due work"),
            answer_seconds: add(
                all,
                timing(),
                "answer_seconds",
                "From an interaction's arrival until Discord has its callback",
            ),
            commit_seconds: add(all, timing(), "commit_seconds", "Writing one batch of changes"),
            draw_seconds: add(all, timing(), "draw_seconds", "Drawing one picture"),
            reply_seconds: add(all, timing(), "reply_seconds", "From a player's move to the bot's"),
            shards: add(all, Gauge::default(), "shards", "Shards that this process is to run"),
            shards_connected: add(all, Gauge::default(), "shards_connected", "Those that are connected"),
            pages: add(all, Gauge::default(), "pages", "Pages that are open in browsers"),
            database_up: add(all, Gauge::default(), "database_up", "Whether the database can be read and written"),
            searches_due: add(all, Gauge::default(), "searches_due", "Games that wait for the bot, in all processes"),
            other_jobs_due: add(all, Gauge::default(), "errands_due", "Other work that is due, in all processes"),
            registry,
        }
    }
}
