//! Several processes on one database.

use gomoku::internal::sandbox::Channel;
use sqlx::Executor;
use tokio::net::{TcpListener, TcpStream};

use crate::command_line::fails;
use crate::support::*;

/// A channel in a server on shard 1 of 2. The usual server is on shard 0.
const FAR: Id = 60;

async fn two_processes(rig: &Rig) -> [Process; 2] {
    rig.discord.world().channels.insert(FAR, Channel { server: Some(1 << 22), ..Channel::default() });
    let processes = ["0/2", "1/2"].map(|shards| rig.launch(shards));
    rig.until("both bots", |world| (world.connections == 2 && !world.commands.is_empty()).then_some(())).await;
    processes
}

#[tokio::test(flavor = "multi_thread")]
async fn processes_that_start_together_migrate_once() {
    for rig in [Some(Rig::on_sqlite().await), Rig::on_postgres().await].into_iter().flatten() {
        let _processes = ["0/6", "1/6", "2/6", "3/6", "4/6", "5/6"].map(|shards| rig.launch(shards));
        rig.until("all six", |world| (world.connections == 6).then_some(())).await;
        let migrations = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap().count();
        assert_eq!(rig.count("SELECT COUNT(*) FROM _sqlx_migrations").await, migrations as i64);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn each_process_serves_its_shards_and_takes_over_from_one_that_dies() {
    let Some(rig) = Rig::on_postgres().await else { return };
    let [near, far] = two_processes(&rig).await;
    rig.game("", "h8 h9").await;
    let user = rig.user(ONE).at(FAR);
    user.say("/challenge level:8 color:black").await.public();
    user.play_out(user, "h8").await;
    user.board_showing("Move 2").await;

    // With the other one gone, the search can only be this one's, and it dies holding the lease.
    drop(near);
    user.say("/play a1").await.public();
    rig.until_count("SELECT COUNT(*) FROM due WHERE job = 'think' AND holder <> 0", |count| count > 0).await;
    drop(far);
    let lease = format!("SELECT MAX(leased_until) - {} FROM due", rig.now());
    assert!((1..=15 * SECOND).contains(&rig.count(&lease).await));
    let _near = rig.launch("0/2");
    user.board_showing("Move 4").await;
    assert_eq!(rig.count("SELECT version FROM games JOIN places ON game = games.id WHERE channel = 60").await, 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_on_the_same_shard_do_each_thing_once() {
    let rig = Rig::new().await;
    let _twin = rig.launch("0/1");
    rig.until("the twin", |world| (world.connections == 2).then_some(())).await;
    let (black, white) = rig.game("", "h8").await;
    for (player, point) in [(white, "h9"), (black, "h7")] {
        // One process's edit can overtake the other's, and leave the board a move behind for a moment.
        rig.settle().await;
        player.tap(point).await.public();
    }
    white.say("/resign").await.public();
    assert_eq!(black.moves().await, "h8 h9 h7");
    assert_eq!(rig.count("SELECT CAST(SUM(games) AS BIGINT) FROM ratings").await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn tls_is_used_when_asked_and_a_server_that_cannot_be_verified_is_refused() {
    let Some(cluster) = Cluster::start() else { return };
    let mut rig = Rig::on_sqlite().await;
    let verified = cluster.url.replace("127.0.0.1", "localhost").replace("=disable", "=verify-full");
    rig.database_url = verified.replace("gomoku@", "gomoku:secret@");
    fails(&mut rig.command(), "certificate");

    rig.database_url = format!("{verified}&sslrootcert={}", cluster.folder.path().join("data/server.crt").display());
    rig.start_binary().await;
    rig.game("", "h8").await;
    assert!(rig.count("SELECT COUNT(*) FROM pg_stat_ssl WHERE ssl").await > 1);
    assert_eq!(rig.count("SELECT COUNT(*) FROM pg_stat_ssl WHERE NOT ssl").await, 0);
}

/// PostgreSQL keeps a statement's plan, so one that reads all of a small table would go on doing that as it grows.
#[tokio::test(flavor = "multi_thread")]
async fn moves_on_postgres_use_indexes_even_while_the_tables_are_small() {
    let Some(mut rig) = Rig::on_postgres().await else { return };
    let others = "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    let scans = "SELECT CAST(SUM(seq_scan) AS BIGINT) FROM pg_stat_user_tables WHERE relname IN ('due', 'places')";
    rig.start_binary().await;
    rig.game("", "h8").await;
    rig.stop().await;
    rig.database().await.execute("ANALYZE").await.unwrap();
    // A connection reports its counts when it closes.
    rig.until_count(others, |count| count == 0).await;
    let before = rig.count(scans).await;

    rig.start_binary().await;
    let (black, white) = rig.pair();
    white.tap("h9").await.public();
    black.tap("h7").await.public();
    rig.stop().await;
    rig.until_count(others, |count| count == 0).await;
    assert_eq!(rig.count(scans).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn clocks_go_on_after_a_process_with_the_old_number_of_shards_has_come_and_gone() {
    let rig = Rig::new().await;
    let old = rig.launch("1/2");
    rig.until_count("SELECT COUNT(*) FROM heartbeats WHERE shards = 2", |count| count > 0).await;
    drop(old);
    rig.settle().await;
    rig.settle().await;
    assert_eq!(rig.count("SELECT MAX(shards) FROM heartbeats").await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn connections_that_die_in_silence_are_given_up_and_replaced() {
    let Some(mut rig) = Rig::on_postgres().await else { return };
    let (direct, mut url) = (rig.database_url.clone(), url::Url::parse(&rig.database_url).unwrap());
    let (relay, server) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), url.socket_addrs(|| Some(5432)).unwrap());
    url.set_port(Some(relay.local_addr().unwrap().port())).unwrap();
    let (failover, _) = tokio::sync::broadcast::channel::<()>(1);
    let silencer = failover.clone();
    tokio::spawn(async move {
        while let Ok((mut near, _)) = relay.accept().await {
            let (mut far, mut failed) = (TcpStream::connect(&*server).await.unwrap(), silencer.subscribe());
            tokio::spawn(async move {
                tokio::select! {
                    _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
                    _ = failed.recv() => std::future::pending().await,
                }
            });
        }
    });
    rig.database_url = url.into();
    rig.start_binary().await;
    rig.database_url = direct;
    let (black, _) = rig.game("", "h8 h9").await;
    failover.send(()).unwrap();
    for _ in 0..30 {
        if black.say("/play h7").await.kind == 4 {
            break;
        }
    }
    black.board_showing("Move 3: H7").await;
}
