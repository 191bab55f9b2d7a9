//! Many games at once on the real binary, while everything around it fails; then an audit.
//!
//! The seed fixes what each player and each kind of fault chooses. How they interleave is up to the
//! machine, so a seed makes a failure likely to return, and not certain.

mod anywhere;
mod audit;
mod blitz;
mod pages;
mod players;
mod seasons;
mod storm;
mod tournaments;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use gomoku::internal::sandbox::CROWD;
use sqlx::Executor;
use tokio_util::sync::CancellationToken;

use crate::support::*;
use audit::Record;
use storm::{Fleet, Storm};

const PLAYERS: u64 = 24;
const ORGANISERS: u64 = 3;
const SEEKERS: u64 = 8;
const PAIRS_ON_PAGES: u64 = 3;

/// A job that failed is tried again within a minute.
const RECOVERY: Duration = Duration::from_secs(150);

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().unwrap())
}

/// Gives what the audit found wrong.
async fn simulate(rig: &Rig, shards: &[&str], cluster: Option<&Cluster>) -> Vec<String> {
    let (seed, kills) = (setting("GOMOKU_SEED").unwrap_or(1), setting("GOMOKU_KILLS").unwrap_or(16));
    let (record, fleet, over) = (Record::kept_of(rig), Fleet::start(rig, shards).await, CancellationToken::new());
    let storm = Storm::new(&fleet, &record, cluster, seed, over.clone());
    let players = (0..PLAYERS).map(|number| players::play(rig, &record, seed, number, &over));
    // The tournaments' people need names, by which an organiser can set their results.
    rig.discord.world().names.extend((CROWD..CROWD + players::PEOPLE).map(|id| (id, "unknown".into())));
    let organisers =
        (PLAYERS..PLAYERS + ORGANISERS).map(|number| tournaments::organise(rig, &record, seed, number, &over));
    let first_seeker = PLAYERS + ORGANISERS;
    let seekers =
        (first_seeker..first_seeker + SEEKERS).map(|number| anywhere::seek(rig, &record, seed, number, &over));
    let on_pages =
        (0..PAIRS_ON_PAGES).map(|number| pages::play(rig, &record, seed, first_seeker + SEEKERS + number, &over));
    let club = seasons::run(rig, &record, seed, first_seeker + SEEKERS + PAIRS_ON_PAGES, &over);
    let playing = async {
        let others = async { tokio::join!(join_all(players), join_all(organisers), join_all(seekers), club) };
        tokio::join!(join_all(on_pages), others, storm.blow(kills))
    };
    let shown_on_pages: usize = tokio::select! {
        (shown, ..) = playing => shown.into_iter().sum(),
        never = fleet.revive_after(&over) => never,
    };
    let (mut findings, summary) = recover_and_audit(rig, &fleet, &record).await;
    findings.extend((shown_on_pages < 10).then(|| "too little was played on pages to tell anything".into()));
    println!("seed {seed}: {summary}; {shown_on_pages} positions on pages; faults: {:?}", storm.tally.lock().unwrap());
    findings
}

/// Nobody acts any more, so whatever is put right, the bot puts right by itself.
async fn recover_and_audit(rig: &Rig, fleet: &Fleet<'_>, record: &Mutex<Record>) -> (Vec<String>, String) {
    // By the bot's own clock, which the steps have put ahead.
    let pending = "SELECT COUNT(*) FROM due WHERE job IN ('think', 'show', 'recheck')
                       OR due_at < (SELECT MAX(beat_at) FROM heartbeats) + 10000";
    let come_to_rest = async |at_least| {
        let started = Instant::now();
        while started.elapsed() < at_least || (rig.count(pending).await > 0 && started.elapsed() < RECOVERY) {
            fleet.revive();
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    };
    come_to_rest(storm::LONGEST_DELAY).await;
    anywhere::press_in_every_chat(rig).await;
    seasons::let_roles_fall_due(rig).await;
    come_to_rest(Duration::ZERO).await;
    let (mut findings, games) = audit::audit(rig, record).await;
    // Each game that is counted has a step for every two turns, and one for its end.
    let miscounted = "SELECT CAST((SELECT COALESCE(SUM(black + white + draw), 0) FROM explorer_steps)
        - (SELECT COALESCE(SUM(LENGTH(line) / 4), 0) FROM games WHERE black_seat IS NOT NULL AND pool > 0) AS BIGINT)";
    findings
        .extend((rig.count(miscounted).await != 0).then(|| "the explorer counts a game twice, or not at all".into()));
    let untallied = "SELECT CAST((SELECT COALESCE(SUM(won + drawn + lost), 0) FROM tallies) AS BIGINT) - (
        SELECT COUNT(*) FROM seats JOIN games ON id = game WHERE player IS NOT NULL AND half_points IS NOT NULL AND origin NOT LIKE 'seek%')";
    findings.extend((rig.count(untallied).await != 0).then(|| "/stats counts a game twice, or not at all".into()));
    let tournaments = tournaments::audit(rig, &mut findings).await;
    let seasons = seasons::audit(rig, &mut findings).await;
    let anywhere = anywhere::audit(rig, &mut findings).await;
    let blitz = blitz::audit(rig, record, &mut findings).await;
    (findings, format!("{games}; {tournaments}; {seasons}; {anywhere}; {blitz}"))
}

/// Without libfaketime the simulation runs all the same, with no steps of the clock.
async fn rig_with_host_clock() -> Rig {
    let mut rig = Rig::on_sqlite().await;
    rig.host_clock = HostClock::new(&rig);
    rig
}

#[tokio::test(flavor = "multi_thread")]
async fn no_game_is_lost_on_sqlite() {
    assert_eq!(simulate(&rig_with_host_clock().await, &["0/1"], None).await, [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_game_is_lost_by_two_processes_on_postgres() {
    let Some(cluster) = Cluster::start() else { return };
    let mut rig = rig_with_host_clock().await;
    rig.database_url.clone_from(&cluster.url);
    assert_eq!(simulate(&rig, &["0/2", "1/2"], Some(&cluster)).await, [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_audit_finds_lost_moves_once_the_version_guard_is_broken() {
    let rig = Rig::on_sqlite().await;
    let (record, fleet, over) = (Record::kept_of(&rig), Fleet::start(&rig, &["0/1"]).await, CancellationToken::new());
    // With a version that never rises, the guard lets every write through.
    let sabotage = "CREATE TRIGGER stuck AFTER UPDATE OF actions ON games
                    BEGIN UPDATE games SET version = 0 WHERE id = new.id; END";
    rig.database().await.execute(sabotage).await.unwrap();
    let players = (0..PLAYERS).map(|number| players::play(&rig, &record, 1, number, &over));
    let watch = async {
        let started = Instant::now();
        while !audit::audit(&rig, &record).await.0.iter().any(|finding| finding.contains("is not stored")) {
            assert!(started.elapsed() < 3 * PATIENCE, "the audit found nothing");
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        over.cancel();
    };
    tokio::join!(join_all(players), watch);
    drop(fleet);
}
