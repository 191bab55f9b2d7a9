//! Copies of the SQLite database: by hand, every day, and going back to one.

use serde_json::Value;

use crate::command_line::fails;
use crate::support::*;

fn succeeds(command: &mut std::process::Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_taken_during_play_can_be_restored() {
    let mut rig = Rig::on_sqlite().await;
    fails(rig.command().args(["backup", "copy.db"]), "no database");
    rig.start_binary().await;
    let (black, white) = rig.game("clock:5+0", "h8 h9").await;
    let mut backup = rig.command().args(["backup", "copy.db"]).stdout(std::process::Stdio::null()).spawn().unwrap();
    let moves = "h8 h9 a1 a2 b1 b2 c1 c2";
    black.play_out(white, &moves[6..]).await;
    assert!(backup.wait().unwrap().success());
    fails(rig.command().args(["backup", "copy.db"]), "exists already");
    fails(rig.command().args(["backup", "no/copy.db"]), "cannot write in the folder");

    rig.stop().await;
    ["gomoku.db", "gomoku.db-wal", "gomoku.db-shm"]
        .into_iter()
        .for_each(|name| std::fs::remove_file(rig.file(name)).unwrap());
    let copy = std::fs::read(rig.file("copy.db")).unwrap();
    std::fs::write(rig.file("cut.db"), &copy[..copy.len() / 2]).unwrap();
    fails(rig.command().env("DATABASE_URL", "sqlite://cut.db"), "restore it from a backup");
    std::fs::write(rig.file("gomoku.db"), copy).unwrap();
    rig.start_binary().await;
    let restored = rig.user(ONE).moves().await;
    assert!(restored.starts_with("h8 h9") && moves.starts_with(&restored), "{restored}");
    rig.user([ONE, TWO][restored.split(' ').count() % 2]).say("/play o15").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn restore_checks_the_copy_waits_for_the_bot_and_keeps_what_it_replaces() {
    let mut rig = Rig::on_sqlite().await;
    rig.start_binary().await;
    let (black, white) = rig.game("", "h8 h9").await;
    succeeds(rig.command().args(["backup", "copy.db"]));
    black.play_out(white, "a1 a2").await;
    fails(rig.command().args(["restore", "copy.db", "--yes"]), "stop the bot first");

    // The kill leaves the newest moves in the log.
    rig.stop().await;
    let copy = std::fs::read(rig.file("copy.db")).unwrap();
    std::fs::write(rig.file("cut.db"), &copy[..copy.len() / 2]).unwrap();
    std::fs::write(rig.file("notes.txt"), "These are no games. ".repeat(100)).unwrap();
    for (file, cause) in
        [("cut.db", "malformed"), ("notes.txt", "not a database"), ("none.db", "no database"), (".", "directory")]
    {
        fails(rig.command().args(["restore", file, "--yes"]), cause);
    }
    fails(rig.command().args(["restore", "copy.db"]), "holds 1 game: add --yes");

    let mut restore_and_read = async |file: &str| {
        let report: Value =
            serde_json::from_str(&succeeds(rig.command().args(["restore", file, "--yes", "--json"]))).unwrap();
        rig.start_binary().await;
        let moves = rig.user(ONE).moves().await;
        rig.stop().await;
        (moves, report["replaced"].as_str().unwrap().to_owned())
    };
    let (moves, replaced) = restore_and_read("copy.db").await;
    assert_eq!([moves, restore_and_read(&replaced).await.0], ["h8 h9", "h8 h9 a1 a2"]);
    assert_eq!(std::fs::read(rig.file("copy.db")).unwrap(), copy);
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_damaged_database_is_replaced_by_a_private_file_of_the_same_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let mut rig = Rig::on_sqlite().await;
    rig.start_binary().await;
    succeeds(rig.command().args(["backup", "copy.db"]));
    rig.stop().await;
    let database = rig.file("gomoku.db");
    std::fs::write(&database, "overwritten ".repeat(1000)).unwrap();
    // Only root can give a file away.
    chown(&database, Some(10001), Some(10001)).ok();
    let owner = database.metadata().unwrap().uid();
    succeeds(rig.command().args(["restore", "copy.db", "--yes"]));
    let restored = database.metadata().unwrap();
    assert_eq!((restored.uid(), restored.mode() & 0o777), (owner, 0o600));
    succeeds(rig.command().arg("doctor"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_makes_a_copy_each_day_and_removes_only_its_own_oldest() {
    let mut rig = Rig::on_sqlite().await;
    rig.configure("[backups]\nfolder = 'backups'\nkeep = 2");
    std::fs::create_dir(rig.file("backups")).unwrap();
    for name in ["gomoku-2020-01-09.db", "gomoku-2020-01-10.db", "before-upgrade.db", ".gomoku-draft-a1"] {
        std::fs::write(rig.file("backups").join(name), "").unwrap();
    }
    rig.start_binary().await;
    rig.until_count("SELECT 1", |_| !rig.file("backups/gomoku-2020-01-09.db").exists()).await;
    let files = std::fs::read_dir(rig.file("backups")).unwrap();
    let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    assert_eq!((names.len(), &*names[0], &*names[1]), (3, "before-upgrade.db", "gomoku-2020-01-10.db"));
    rig.stop().await;
    succeeds(rig.command().args(["restore", &format!("backups/{}", names[2]), "--yes"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_checks_the_folder_for_backups_and_names_a_variable_that_is_wrong() {
    let rig = Rig::on_sqlite().await;
    let doctor = |variable: &str, value: &str| {
        let mut command = rig.command();
        command.arg("doctor").env(variable, value);
        command
    };
    assert!(succeeds(&mut doctor("GOMOKU_BACKUPS_FOLDER", "new/daily")).contains("new/daily has none yet"));
    assert!(!rig.file("new").exists());
    std::fs::write(rig.file("gomoku-2027-03-05.db"), "").unwrap();
    assert!(succeeds(&mut doctor("GOMOKU_BACKUPS_FOLDER", ".")).contains("the newest is ./gomoku-2027-03-05.db"));
    let output = doctor("GOMOKU_BACKUPS_FOLDER", "config.toml/daily").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("FAILED backups: cannot write in the folder"));
    assert!(succeeds(&mut doctor("GOMOKU_BACKUP_FOLDER", "daily")).contains("GOMOKU_BACKUP_FOLDER is no setting"));
    fails(rig.command().env("GOMOKU_BACKUPS_KEEP", "0"), "fix GOMOKU_BACKUPS_KEEP");
}
