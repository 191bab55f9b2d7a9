//! The token, the database's password and the interactions' tokens stay with the operator.

use std::path::Path;

use crate::command_line::fails;
use crate::support::*;

fn project_file(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

#[test]
fn the_settings_file_is_in_neither_the_binary_nor_the_image() {
    let binary = std::fs::read(env!("CARGO_BIN_EXE_gomoku")).unwrap();
    let settings = project_file("config.toml");
    let comment = settings.lines().find(|line| line.starts_with("# ") && line.len() > 40).unwrap();
    assert!(!String::from_utf8_lossy(&binary).contains(comment));

    let ignored = project_file(".dockerignore");
    assert!(ignored.lines().any(|line| line == "*") && !ignored.contains("!config.toml"));
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn the_database_and_its_log_are_the_owners_alone_also_if_they_were_not_before() {
    use std::os::unix::fs::PermissionsExt;

    let mut rig = Rig::on_sqlite().await;
    let files = ["gomoku.db", "gomoku.db-wal", "gomoku.db-shm"].map(|name| rig.file(name));
    for _ in 0..2 {
        rig.start_binary().await;
        rig.user(ONE).say("/help").await;
        assert_eq!(files.each_ref().map(|file| file.metadata().unwrap().permissions().mode() & 0o777), [0o600; 3]);
        rig.stop().await;
        files.iter().for_each(|file| std::fs::set_permissions(file, PermissionsExt::from_mode(0o664)).unwrap());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_on_another_machine_must_prove_who_it_is_unless_the_url_says_otherwise() {
    let Some(cluster) = Cluster::start() else { return };
    let mut rig = Rig::on_sqlite().await;
    // The system reads 127.1 as loopback, and the bot takes it for another machine's name.
    let chosen = cluster.url.replace("127.0.0.1", "127.1");
    rig.database_url = chosen.replace("?sslmode=disable", "");
    fails(&mut rig.command(), "?sslmode=require to encrypt without checking");
    for url in [chosen, cluster.url.replace("?sslmode=disable", "")] {
        rig.database_url = url;
        rig.start_binary().await;
        rig.stop().await;
    }
}
