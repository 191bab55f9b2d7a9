//! Databases that earlier releases wrote, and those that later ones will.

use std::path::{Path, PathBuf};

use gomoku::internal::sandbox::{Channel, PLAYERS};
use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Connection, Executor};

use crate::command_line::fails;
use crate::support::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Each game has a channel of its own: its options, its moves, a last command of White's, and what
/// its board then says.
const GAMES: [(&str, &str, &str, &str); 12] = [
    ("clock:1+0", "h8 h9", "", "ran out of time"),
    ("", "h8 h9 h7", "", "abandoned"),
    ("", "h8 a1 h9 a2 h10 a3 h11 a4 h12", "", "wins with five"),
    ("rule:standard", "h8 h9 h7", "/resign", "resigned"),
    ("rule:caro size:14x13", "h8", "/resign", "called off"),
    ("rated:false", "h8 h9", "/draw", "by agreement"),
    ("", "", "", "**Player 1** to play"),
    ("rule:renju", "h8 h9 h7", "/pass", "**Player 1** to play"),
    ("clock:20+5", "h8 h9 h7", "", "**Player 2** to play"),
    ("clock:3d", "h8 h9", "/undo", "Move 2: H9"),
    ("size:20", "t20 a1", "/draw", "Move 2: A1"),
    ("", "h8 h9 h7 h6", "/undo", "Move 3: H7"),
];

const FIRST_CHANNEL: Id = 100;
const OPENING_CHANNEL: Id = FIRST_CHANNEL + GAMES.len() as Id;

const TOURNAMENT_CHANNEL: Id = OPENING_CHANNEL + 1;

/// The first formats with openings, reviews and puzzles; with tournaments, vacations, strangers and chats; and with
/// analysis boards, the course, imports' variations and links.
const WITH_THE_COACH: u32 = 3;
const WITH_TOURNAMENTS: u32 = 8;
const WITH_STUDIES: u32 = 11;

/// From this format on, a player's link reaches more than one game. Earlier links must not gain that.
const WITH_EVENINGS: u32 = 15;

/// The first format with series, team matches, bans, reports and roles.
const WITH_SEASONS: u32 = 16;

/// The first format with named boards, homework, collections and runs.
const WITH_HOMEWORK: u32 = 17;

const RELEASED: [u32; 2] = [3, 11];

/// The secret of the fixtures' one link, which is stored as its SHA-256 in URL-safe Base64.
const SECRET: (&str, &str) = ("fixture", "8W0F7GspJI0sYa2x6SY_eOT3us4blVAUotF4cs_kBk0");

fn format_of(fixture: &Path) -> u32 {
    fixture.file_stem().unwrap().to_str().unwrap().trim_start_matches("format-").parse().unwrap()
}

fn add_channels(rig: &Rig) {
    rig.discord.world().channels.extend((FIRST_CHANNEL..=TOURNAMENT_CHANNEL).map(|id| (id, Channel::default())));
}

/// Run this when a release changes the format, and commit the file. The older ones stay as they are.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "writes a fixture"]
async fn write_a_fixture_in_todays_format() {
    let mut rig = Rig::on_sqlite().await;
    rig.configure(WEB);
    rig.start_inside().await;
    add_channels(&rig);
    let ((one, two), onlooker) = (rig.pair(), rig.user(ONLOOKER));
    for (channel, (options, moves, last, outcome)) in (FIRST_CHANNEL..).zip(GAMES) {
        let (black, white) = (one.at(channel), two.at(channel));
        black.start_against(white, options, moves).await;
        if !last.is_empty() {
            let answer = white.say(last).await.public();
            if ["by agreement", "Move 3: H7"].contains(&outcome) {
                black.press(&answer, "Accept").await;
            }
        } else if outcome == "abandoned" {
            rig.advance(7 * DAY + HOUR).await;
            rig.advance(DAY + HOUR).await;
        }
    }
    let (opener, other) = (one.at(OPENING_CHANNEL), two.at(OPENING_CHANNEL));
    opener.start_against(other, "opening:rif", "").await;
    opener.play_out(opener, "h8 h9 j10").await;
    other.play_out(opener, "black g7 a1").await;
    one.at(FIRST_CHANNEL + 2).say("/review").await.public();
    one.at(FIRST_CHANNEL + 2).sees("Who was ahead").await;
    let question = one.press(&one.say("/puzzle").await.private(), "🏳").await.private();
    one.press(&question, "Give up").await.private();
    let study = one.say_until("/analyse moves:h8 i9", "Analysis").await;
    let study = one
        .fill_until(&one.type_until(&study, "j8", "Move 3: J8").await, "Name and keep", "Old line", "Old line")
        .await;
    one.fill_until(&study, "Share", "", "shares a position").await;
    let homework = one.fill_until(&study, "Share", "What now?", "sets homework").await;
    two.type_until(&two.press_until(&homework, "Try it yourself", "Homework").await, "g8", "handed in").await;
    one.act_until(upload("/import collection:true", "old.sgf", "(;B[hh];W[ig])(;B[hh])"), "Games: 2").await;
    one.press_until(&one.say("/puzzle run:true").await.private(), "Start a run", "ends").await;
    one.say_until("/explore", "This server's games").await;
    let hinted = one.press_until(&one.say_until("/learn", "Step 1").await, "💡", "💡 Try ").await;
    one.press_until(&hinted, hinted.text().split_once("💡 Try ").unwrap().1.split_once('.').unwrap().0, "✅").await;
    rig.discord.world().refuses.threads = true;
    let organiser = rig.user(PLAYERS[4]).at(TOURNAMENT_CHANNEL);
    organiser.announce("name:Old clock:3d rated:false", &PLAYERS[4..]).await;
    let games = organiser.start_round(1, 2).await;
    games.iter().find(|game| !game.has(organiser.id)).unwrap().finish(&rig, None).await;
    organiser.say("/vacation days:2").await.private();
    let (abroad, at_home) = (rig.user(PLAYERS[5]).at(ELSEWHERE), rig.user(PLAYERS[6]));
    let (black, white) = abroad.meet(at_home, "clock:3d").await;
    black.play_out(white, "h8 h9").await;
    abroad.say("/seek rule:caro clock:3d").await.public();
    two.at(FRIENDS).press(&one.at(FRIENDS).say("/challenge color:black size:11").await.public(), "Accept").await;
    one.start_against(onlooker, "", "h8 h9").await;
    onlooker.press(&onlooker.say("/forget").await.private(), "Erase my data").await;
    one.say("/settings confirm:true").await.private();
    one.say("/server settings theme:night").await.private();
    two.say("/import moves:(;PB[Ann];B[hh](;W[ig];B[jf])(;W[hg]C[Direct]))(;PB[Bo];B[aa])").await.private();
    two.say("/challenge clock:1d").await.public();
    two.at(LOUNGE).say("/challenge level:8 color:black").await.public();
    let admin = one.at(ELSEWHERE);
    for command in ["settings time_zone:Tokyo", "ban player:1003", "roles role:@Masters min_rating:1900"] {
        admin.say(&format!("/server {command}")).await.private();
    }
    let post = admin.say("/tournament create starts:in 2d repeat:weekly team_a:Old max_rating:1700").await.public();
    admin.press(&post, "Join Old").await.private();
    let reporter = two.at(FIRST_CHANNEL + 2);
    reporter.press(&reporter.press_in_menu("Report to admins").await.private(), "Report to admins").await.private();
    one.at(FIRST_CHANNEL + 7).link("/board").await;
    rig.stop().await;
    rig.database()
        .await
        .execute(AssertSqlSafe(format!(
            "UPDATE links SET secret_hash = '{}' WHERE id = (SELECT MAX(id) FROM links)",
            SECRET.1
        )))
        .await
        .unwrap();
    // As if the bot had died while it was to move.
    let late = "UPDATE games SET actions = '0 h8 ' || started_at || char(10), version = 1 WHERE id = (SELECT game FROM places WHERE channel = 2002);
                INSERT INTO due (subject, job, door, due_at) SELECT id, 'think', door, started_at FROM games WHERE id = (SELECT game FROM places WHERE channel = 2002)";
    rig.database().await.execute(late).await.unwrap();
    let format = rig.count("SELECT MAX(version) FROM _sqlx_migrations").await;
    assert!(rig.command().arg("backup").arg(format!("{FIXTURES}/format-{format}.db")).status().unwrap().success());
}

/// Starts the bot a minute after the fixture was written, and plays on.
async fn check_all_is_there(mut rig: Rig, fixture: &Path) {
    rig.jump(rig.count("SELECT MAX(beat_at) FROM heartbeats").await + MINUTE - rig.now());
    add_channels(&rig);
    rig.configure(WEB);
    rig.start_inside().await;
    let (one, two) = rig.pair();
    two.at(LOUNGE).board_showing("Move 2").await;
    for (channel, (_, moves, last, outcome)) in (FIRST_CHANNEL..).zip(GAMES) {
        says(&one.at(channel).say("/board").await.public(), outcome);
        let stored = one.at(channel).moves().await;
        assert!(
            stored.starts_with(moves.trim_end_matches(" h6")) && stored.ends_with("pass") == (last == "/pass"),
            "{stored}"
        );
    }
    says(&one.say("/board").await.public(), "**Former player** resigned");
    says(&one.say("/settings").await.private(), "Confirm taps: **on**");
    says(&one.say("/server settings").await.private(), "**Night**");
    says(&one.say("/stats").await.public(), "4 won, 1 drawn, 1 lost");
    says(&two.say("/leaderboard").await.public(), "`2` **Player 2**");
    says(&two.say("/history").await.private(), "mported");
    assert_eq!(rig.count("SELECT COUNT(*) FROM challenges WHERE state = 'open'").await, 1);
    two.at(FIRST_CHANNEL + 8).say("/play h6").await.public();
    says(&one.at(FIRST_CHANNEL + 10).say("/draw").await.public(), "by agreement");
    if format_of(fixture) >= WITH_TOURNAMENTS {
        let organiser = rig.user(PLAYERS[4]).at(TOURNAMENT_CHANNEL);
        says(&organiser.say("/vacation").await.private(), "on leave until");
        says(&rig.user(PLAYERS[5]).at(ELSEWHERE).say("/resign").await.public(), "**Player 7** 1500 → 1662");
        says(&rig.user(PLAYERS[7]).say("/seek rule:caro clock:3d").await.public(), "**Player 6** (1500?)");
        says(&one.at(FRIENDS).say("/play f6").await.public(), "11×11");
        says(&organiser.say("/resign").await.public(), "Round 1,");
        organiser.start_round(2, 2).await;
        says(&organiser.say("/tournament standings").await.private(), "`4` **Player 5** · 0");
    }
    if format_of(fixture) >= WITH_STUDIES {
        let new_link = two.link("/learn").await;
        let mut page = Page::greet(&format!("{}#{}", new_link.split_once('#').unwrap().0, SECRET.0), &[]).await;
        if format_of(fixture) >= WITH_EVENINGS {
            page.shows(r#"["h8","h9","h7","pass"]"#).await;
        } else {
            page.is_refused("Ask for a new one").await;
        }
        one.say_until("/learn", "Make five** ▰▱▱").await;
        let import = two.say("/board").await.private();
        says(&two.act(choosing(&import, "Open another game of the file", Some("2"))).await.private(), "**Bo**");
        let fork = two.press(&two.press(&import, "|◀").await.private(), "▶").await.private();
        assert!(
            fork.text().contains("**Ann**")
                && control(&fork, "Branches from here")["options"][1]["label"] == "H9 · Direct"
        );
        let shared = rig.count("SELECT id FROM studies WHERE is_shared = 1 AND name IS NULL").await;
        let message = two.say("/leaderboard").await.public();
        let open = Act::Press { message, custom_id: format!(r#"1:{{"open_shared":{shared}}}"#), value: None };
        two.act_until(open, "`3/3` Move 3: J8").await;
    }
    if format_of(fixture) >= WITH_SEASONS {
        let admin = one.at(ELSEWHERE);
        rig.user(ONLOOKER).at(ELSEWHERE).say("/challenge").await.refused("has banned you");
        says(&admin.say("/server roles").await.private(), "rating from 1900");
        says(&admin.say("/tournament standings").await.private(), "**Player 1** · Old");
        says(&admin.say("/tournament season").await.private(), "0 of 10");
        says(&one.say("/server reports").await.private(), "Reported by <@1002>");
    }
    if format_of(fixture) >= WITH_HOMEWORK {
        let kept = one.say("/studies").await.private();
        for item in ["**Old line**", "**What now?** · homework, tried by 1", "a collection of 2 games"] {
            says(&kept, item);
        }
    }
    // Games that ended before there was an explorer are counted too.
    one.say_until("/explore moves:h8 a1 h9 a2 h10", "1 game: Black won 1").await;
    if format_of(fixture) >= WITH_THE_COACH {
        says(&two.at(OPENING_CHANNEL).say("/board").await.public(), "**Player 2** to offer fifth move 2 of 2");
        one.at(FIRST_CHANNEL + 2).say("/review").await.public();
        one.at(FIRST_CHANNEL + 2).sees("last chance").await;
        says(&one.say("/stats").await.public(), "Puzzles: 0 solved, 1 missed");
    }
}

fn fixtures() -> impl Iterator<Item = PathBuf> {
    std::fs::read_dir(FIXTURES).unwrap().map(|entry| entry.unwrap().path())
}

async fn open_each(fixtures: impl Iterator<Item = PathBuf>) {
    let mut opened = 0;
    for fixture in fixtures {
        let rig = Rig::on_sqlite().await;
        std::fs::copy(&fixture, rig.file("gomoku.db")).unwrap();
        check_all_is_there(rig, &fixture).await;
        opened += 1;
    }
    assert!(opened > 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_of_each_released_format_opens_whole() {
    open_each(fixtures().filter(|fixture| RELEASED.contains(&format_of(fixture)))).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a long sweep, which .ci/run runs"]
async fn sweep_a_database_of_each_other_format_opens_whole() {
    open_each(fixtures().filter(|fixture| !RELEASED.contains(&format_of(fixture)))).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_of_each_format_moves_whole_to_postgres_and_only_into_an_empty_one() {
    for fixture in fixtures() {
        let Some(rig) = Rig::on_postgres().await else { return };
        std::fs::copy(&fixture, rig.file("old.db")).unwrap();
        fails(rig.command().args(["transfer", "none.db"]), "no database at none.db");
        let output = rig.command().args(["transfer", "old.db", "--json"]).output().unwrap();
        let moved: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let format = format_of(&fixture);
        let later_games = usize::from(format >= WITH_THE_COACH) + 4 * usize::from(format >= WITH_TOURNAMENTS);
        assert_eq!(moved["rows"]["games"], GAMES.len() + 3 + later_games);
        fails(rig.command().args(["transfer", "old.db"]), "not empty");
        check_all_is_there(rig, &fixture).await;
    }
}

/// The released format whose games each held one channel, one pad and one trouble.
const BEFORE_PLACES: i64 = 3;

/// Fills the rig's database as that release left it, on SQLite or PostgreSQL.
async fn restore_format_before_places(rig: &Rig) {
    std::fs::copy(format!("{FIXTURES}/format-{BEFORE_PLACES}.db"), rig.file("old.db")).unwrap();
    let mut old = connect(&format!("sqlite://{}", rig.file("old.db").display())).await;
    let mut new = connect(&(rig.database_url.clone() + if rig.is_on_sqlite() { "?mode=rwc" } else { "" })).await;
    let migrations = Migrator::new(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"))).await.unwrap();
    migrations.run_to(BEFORE_PLACES, &mut new).await.unwrap();

    let mut texts = async |sql: String| -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut old).await.unwrap()
    };
    let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sql%' ORDER BY rowid";
    for table in texts(tables.into()).await {
        let cells = texts(format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')")).await;
        for row in texts(format!("SELECT {} FROM {table}", cells.join(" || ', ' || "))).await {
            new.execute(AssertSqlSafe(format!("INSERT INTO {table} VALUES ({row})"))).await.unwrap();
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn what_ran_before_places_goes_on() {
    let mut rig = Rig::empty().await;
    restore_format_before_places(&rig).await;
    let [panned, undo, draw] = [8, 9, 10].map(|index| FIRST_CHANNEL + index);
    let sql = format!("UPDATE games SET pad = 'a1', trouble = 'no-permission' WHERE channel = {panned}");
    rig.database().await.execute(AssertSqlSafe(sql)).await.unwrap();
    let challenge = rig.count("SELECT id FROM challenges WHERE state = 'open'").await;

    rig.jump(rig.count("SELECT MAX(beat_at) FROM heartbeats").await + MINUTE - rig.now());
    add_channels(&rig);
    rig.start_inside().await;
    let two = rig.user(TWO).at(panned);
    says(&two.say("/board").await.public(), "Framed: A5 to E1");
    two.sees("I could not write in the game's channel").await;
    says(&two.say("/play b2").await.public(), "Move 4: B2");
    says(&rig.user(TWO).at(OPENING_CHANNEL).say("/play c3").await.public(), "move that stays");
    for (channel, answer, outcome) in
        [(undo, "Allow the take-back", "Move 1: H8"), (draw, "Accept the draw", "by agreement")]
    {
        let user = rig.user(ONE).at(channel);
        user.say("/board").await.public();
        user.press_in_menu(answer).await;
        user.board_showing(outcome).await;
    }
    // The fixture's messages are not in this stand-in, so the challenge's button is put on a new one.
    let message = rig.user(ONE).say("/leaderboard").await.public();
    let custom_id = format!(r#"1:{{"challenge":[{challenge},"Accept"]}}"#);
    rig.user(ONE).act(Act::Press { message, custom_id, value: None }).await;
    says(&rig.user(ONE).say("/board").await.public(), "1 day a move");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_in_use_is_not_moved() {
    let Some(target) = Rig::on_postgres().await else { return };
    let mut rig = Rig::on_sqlite().await;
    rig.start_binary().await;
    fails(target.command().arg("transfer").arg(rig.file("gomoku.db")), "stop the bot first");
    fails(rig.command().args(["transfer", "gomoku.db"]), "postgres://");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut rig = Rig::new().await;
    rig.game("", "h8").await;
    rig.stop().await;
    let (mut database, is_sqlite) = (rig.database().await, rig.is_on_sqlite());
    let later = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 SELECT 999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    // A later release may keep its file in another mode, which opening it as ours would change.
    let sql = format!("{later}; {}", if is_sqlite { "PRAGMA journal_mode = DELETE" } else { "" });
    database.execute(AssertSqlSafe(sql)).await.unwrap();
    database.close().await.unwrap();
    let contents =
        async || (std::fs::read(rig.file("gomoku.db")).ok(), rig.count("SELECT MAX(beat_at) FROM heartbeats").await);
    let before = contents().await;
    fails(&mut rig.command(), "newer release");
    fails(rig.command().args(["serve", "--listen", "127.0.0.1:0"]), "newer release");
    assert!(contents().await == before);
}
