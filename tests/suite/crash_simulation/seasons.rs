//! A club with two series and with roles, and what must hold of them afterwards.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::time::Duration;

use fastrand::Rng;
use gomoku::internal::sandbox::{CROWD, Channel};
use serde_json::Value;
use sqlx::Executor;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::audit::Record;
use super::players::{Link, SERVERS, command};
use super::tournaments::Organiser;
use crate::support::*;

/// The stand-in has one set of roles, so only this server ties any.
const SERVER: Id = (SERVERS + 1) << 22;

/// Each with how many people join it. Of the cup's two players, whoever wins it more often in a season is champion.
const CUP: (&str, u64) = ("format:knockout clock:1d starts:in 2h repeat:daily season:2", 2);
const LEAGUE: (&str, u64) = ("format:teams clock:1d starts:in 2h repeat:daily season:2", 3);

const TIED: [&str; 3] = ["Club", "Masters", "Champion"];

/// `number` and the next are for its channels.
pub async fn run(rig: &Rig, record: &Mutex<Record>, seed: u64, number: u64, over: &CancellationToken) {
    let link = |number| {
        let channel = CROWD + number;
        rig.discord.world().channels.insert(channel, Channel { server: Some(SERVER), ..Channel::default() });
        Link { rig, record, rng: Rng::with_seed(seed * 1000 + number), channel }
    };
    let hold = async |number, (format, field)| {
        let mut organiser = Organiser { link: link(number), id: ONE, field, corrects: false };
        while !over.is_cancelled() {
            organiser.step(format).await;
            sleep(Duration::from_millis(organiser.link.rng.u64(..100))).await;
        }
        organiser.call_off().await;
    };
    let tie_roles = async {
        let mut link = link(number);
        while !over.is_cancelled() {
            let text = match link.rng.u8(..6) {
                0 => "role:@Champion champion:true".into(),
                1 => "role:@Club min_rating:0".into(),
                2 => "role:@Masters remove:true".into(),
                _ => format!("role:@Masters min_rating:{}", link.rng.u32(1300..1700)),
            };
            link.send(ONE, command(&format!("/server roles {text}")), None).await;
            sleep(Duration::from_millis(link.rng.u64(..1000))).await;
        }
    };
    let mut admin = link(number);
    while !over.is_cancelled() {
        let answer = admin.send(ONE, command("/server settings time_zone:UTC"), None).await;
        if answer.is_some_and(|answer| answer.text().contains("UTC")) {
            break;
        }
        sleep(Duration::from_millis(100)).await;
    }
    tokio::join!(hold(number, CUP), hold(number + 1, LEAGUE), tie_roles);
}

/// The bot looks at roles every two minutes. This spares the wait.
pub async fn let_roles_fall_due(rig: &Rig) {
    rig.database().await.execute("UPDATE due SET due_at = 0, stamp = stamp + 1 WHERE job = 'roles'").await.unwrap();
}

/// Gives a summary.
pub async fn audit(rig: &Rig, findings: &mut Vec<String>) -> String {
    let dates = audit_series(rig, findings).await;
    let earned = earned_roles(rig).await;
    for (id, role) in rig.discord.world().roles.iter().filter(|(_, role)| TIED.contains(&&*role.name)) {
        let earned = earned.get(id).cloned().unwrap_or_default();
        findings.extend((role.members != earned).then(|| format!("{role:?} was earned by {earned:?}")));
    }
    format!("{dates} dates of series, {} roles held", earned.values().flatten().count())
}

/// Each date has one tournament, and one that was played to its end has a next. Gives the number of dates.
async fn audit_series(rig: &Rig, findings: &mut Vec<String>) -> usize {
    let sql = "SELECT series_id, series, phase FROM tournaments WHERE series_id IS NOT NULL ORDER BY id";
    let rows: Vec<(i64, String, String)> = sqlx::query_as(sql).fetch_all(&mut rig.database().await).await.unwrap();
    let mut all = BTreeMap::<i64, Vec<(Value, bool)>>::new();
    for (id, series, phase) in &rows {
        all.entry(*id).or_default().push((serde_json::from_str(series).unwrap(), phase.contains("finished")));
    }
    for (id, tournaments) in &mut all {
        tournaments.sort_by_key(|(series, _)| series["start"].as_i64());
        for (index, (series, is_finished)) in (0..).zip(&*tournaments) {
            let number = |key: &str| series[key].as_i64().unwrap();
            let is_right = number("start") == number("first_start") + index * DAY
                && (number("season") - 1) * number("season_length") + number("number") == index + 1
                && *is_finished == (index + 1 < tournaments.len() as i64);
            findings.extend((!is_right).then(|| format!("series {id} has as its date {index}: {series}")));
        }
    }
    rows.len()
}

/// A second, plain calculation.
async fn earned_roles(rig: &Rig) -> BTreeMap<Id, BTreeSet<Id>> {
    let mut database = rig.database().await;
    let ties: Vec<(i64, String)> =
        sqlx::query_as("SELECT role, earned_by FROM roles").fetch_all(&mut database).await.unwrap();
    let ties =
        Vec::from_iter(ties.iter().map(|(role, json)| (*role as Id, serde_json::from_str::<Value>(json).unwrap())));
    let mut earned = BTreeMap::<Id, BTreeSet<Id>>::new();

    let query = sqlx::query_as::<_, (i64, f64)>("SELECT player, rating FROM ratings WHERE server = $1");
    for (player, rating) in query.bind(SERVER as i64).fetch_all(&mut database).await.unwrap() {
        let bands = ties.iter().filter_map(|(role, tie)| Some((tie["rating"]["least"].as_i64()?, *role)));
        if let Some((_, role)) = bands.filter(|&(least, _)| least <= rating.round() as i64).max() {
            earned.entry(role).or_default().insert(player as Id);
        }
    }
    for (role, channel) in ties.iter().filter_map(|(role, tie)| Some((*role, tie["champion"].as_i64()?))) {
        let sql = "SELECT player FROM entrants JOIN tournaments ON id = tournament
                   WHERE trophy = 1 AND channel = $1 ORDER BY id";
        let winners: Vec<i64> = sqlx::query_scalar(sql).bind(channel).fetch_all(&mut database).await.unwrap();
        let last_season = winners.chunks_exact(2).next_back().unwrap_or_default();
        earned.insert(role, last_season.iter().map(|&player| player as Id).collect());
    }
    earned
}
