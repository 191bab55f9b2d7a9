//! An organiser who holds one small tournament after another, and what must hold of them afterwards.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::time::Duration;

use fastrand::Rng;
use gomoku::internal::sandbox::{CROWD, Channel};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::audit::Record;
use super::players::{Link, PEOPLE, SERVERS, command};
use crate::support::*;

/// With clocks on which no flag falls.
const FORMATS: [&str; 4] =
    ["rounds:3 clock:1d", "format:round-robin clock:1d", "minutes:1 clock:180+0", "format:knockout clock:1d"];

const USUAL_FIELD: u64 = 5;

/// As `FORMATS` asks. Any four players can play so many.
const SWISS_ROUNDS: i64 = 3;

/// The name of a tournament in which results are set by hand, and so may differ from its games'.
const CORRECTED: &str = "corrected";

const IS_OVER: [&str; 2] = ["The tournament is over", "The tournament was cancelled"];

pub async fn organise(rig: &Rig, record: &Mutex<Record>, seed: u64, number: u64, over: &CancellationToken) {
    let mut rng = Rng::with_seed(seed * 1000 + number);
    for visit in (0..).take_while(|_| !over.is_cancelled()) {
        let channel = CROWD + visit * 1000 + number;
        let server = Some((1 + rng.u64(..SERVERS)) << 22);
        rig.discord.world().channels.insert(channel, Channel { server, ..Channel::default() });
        let link = Link { rig, record, rng: rng.fork(), channel };
        let mut organiser =
            Organiser { link, id: CROWD + PEOPLE + number, field: USUAL_FIELD, corrects: rng.u8(..3) == 0 };
        let format = FORMATS[(visit + number) as usize % FORMATS.len()];
        while !over.is_cancelled() && !organiser.is_done() {
            organiser.step(format).await;
            sleep(Duration::from_millis(rng.u64(..150))).await;
        }
        organiser.call_off().await;
    }
}

pub struct Organiser<'a> {
    pub link: Link<'a>,
    pub id: Id,
    /// How many people join.
    pub field: u64,
    pub corrects: bool,
}

impl Organiser<'_> {
    fn post(&self) -> Option<Message> {
        self.link.newest(|message| message.text().contains("organised by").then(|| message.clone()))
    }

    fn is_done(&self) -> bool {
        self.post().is_some_and(|post| IS_OVER.iter().any(|words| post.text().contains(words)))
    }

    /// Keeps a next round from starting in the middle of the audit.
    pub async fn call_off(&mut self) {
        while self.post().is_some() && !self.is_done() {
            self.say("cancel").await;
            sleep(Duration::from_millis(500)).await;
        }
    }

    /// It says yes to any question.
    async fn say(&mut self, subcommand: &str) {
        let answer = self.link.send(self.id, command(&format!("/tournament {subcommand}")), None).await;
        if let Some(yes) = answer.and_then(|question| press_on(&question, &red_label(&question)?)) {
            self.link.send(self.id, yes, None).await;
        }
    }

    pub async fn step(&mut self, format: &str) {
        let Some(post) = self.post() else {
            let name = if self.corrects { CORRECTED } else { "plain" };
            return self.say(&format!("create {format} name:{name}")).await;
        };
        let games = paired_games(&self.link.rig.discord.world(), self.link.channel);
        let Some(game) = self.link.rng.choice(games) else {
            let join = async |person| {
                let mut link = Link { rng: Rng::with_seed(post.id ^ person), ..self.link };
                let team = ["Join Team A", "Join Team B"][person as usize % 2];
                link.send(CROWD + person, press_on(&post, team).or_else(|| press_on(&post, "Join"))?, None).await
            };
            futures_util::future::join_all((0..self.field).map(join)).await;
            return self.say("start").await;
        };
        let mut link = Link { rng: self.link.rng.fork(), channel: game.message.channel, ..self.link };
        let mover = [game.black, game.white][game.board.moves % 2];
        match link.rng.u8(..10) {
            0 if self.corrects => {
                let result = if link.rng.bool() { "draw" } else { "both-lose" };
                self.say(&format!("result player:{mover} result:{result}")).await;
            }
            4 if game.board.moves == 0 => {
                if let Some(here) = press_on(&game.message, "I am here") {
                    link.send(game.white, here, None).await;
                }
            }
            0..4 => _ = link.send(mover, command("/resign"), Some("resign")).await,
            _ => {
                let (tap, point) = random_tap(game.message, &mut link.rng);
                link.send(mover, tap, point.as_deref()).await;
            }
        }
    }
}

#[derive(Debug)]
struct StoredPairing {
    round: i64,
    players: [Option<i64>; 2],
    result: [Option<i64>; 2],
    /// The same two, as its game's seats have them.
    seated: [Option<i64>; 2],
    played: [Option<i64>; 2],
    has_ended: bool,
    is_forfeit: bool,
    had_no_show: bool,
}

/// Gives a summary.
pub async fn audit(rig: &Rig, findings: &mut Vec<String>) -> String {
    let mut database = rig.database().await;
    let query = sqlx::query_as("SELECT id, channel, name, format, phase FROM tournaments");
    let tournaments: Vec<(i64, i64, String, String, String)> = query.fetch_all(&mut database).await.unwrap();
    let mut games = 0;
    for (id, channel, name, format, phase) in &tournaments {
        let query = sqlx::query(
            "SELECT round, a.player, b.player, first_half_points, second_half_points,
                 s.player, t.player, s.half_points, t.half_points, s.running, is_no_show, g.actions
             FROM pairings p JOIN entrants a ON a.tournament = $1 AND a.number = first_entrant
                 LEFT JOIN entrants b ON b.tournament = $1 AND b.number = second_entrant
                 LEFT JOIN seats s ON s.game = p.game AND s.seat = 0 LEFT JOIN seats t ON t.game = p.game AND t.seat = 1
                 LEFT JOIN games g ON g.id = p.game
             WHERE p.tournament = $1 ORDER BY p.number",
        );
        let read = |row: &sqlx::any::AnyRow| {
            let two = |first: usize| [first, first + 1].map(|column| sqlx::Row::get(row, column));
            let log = sqlx::Row::get::<Option<String>, _>(row, 11).unwrap_or_default();
            StoredPairing {
                round: sqlx::Row::get(row, 0),
                players: two(1),
                result: two(3),
                seated: two(5),
                played: if log.contains(" nobody ") { [Some(0); 2] } else { two(7) },
                has_ended: two(9)[0] == Some(0),
                is_forfeit: two(9)[1] == Some(1),
                had_no_show: log.contains(" noshow "),
            }
        };
        let pairings: Vec<_> = query.bind(id).fetch_all(&mut database).await.unwrap().iter().map(read).collect();
        games += pairings.iter().filter(|pairing| pairing.players[1].is_some()).count() as i64;

        let mut faults = check_results(&pairings, name == CORRECTED);
        if format.contains("swiss") || format.contains("round-robin") {
            faults.extend(check_rounds(&pairings));
            faults.extend(check_sides(&pairings));
        }
        if format.contains("teams") {
            faults.extend(check_team_boards(&pairings));
        }
        let last_round = pairings.last().map_or(0, |pairing| pairing.round);
        if format.contains("swiss") && phase.contains("finished") && last_round != SWISS_ROUNDS {
            faults.push(format!("ended after round {last_round}"));
        }
        let world = rig.discord.world();
        let texts: Vec<String> = world.seen_by(BOT, *channel as Id).map(Message::text).collect();
        let count = |words: &str| texts.iter().filter(|text| text.contains(words)).count();
        let shown = [count("organised by"), count("In the picture")];
        // A series has all its tournaments in one channel.
        let here = tournaments.iter().filter(|other| other.1 == *channel);
        if shown != [here.clone().count(), here.filter(|(.., phase)| phase.contains("finished")).count()] {
            faults.push(format!("is {phase}, and has these posts and podiums: {shown:?}"));
        }
        findings.extend(faults.into_iter().map(|fault| format!("tournament {id} {fault}")));
    }
    if games != rig.count("SELECT COUNT(*) FROM games WHERE origin LIKE 'round%'").await {
        findings.push("a tournament's game has no pairing".into());
    }
    let finished = tournaments.iter().filter(|(.., phase)| phase.contains("finished")).count();
    format!("{} tournaments, {finished} finished, with {games} games", tournaments.len())
}

/// Each pairing has its own game, and that game's result. A game that is left when the storm ends can be forfeited
/// during a long recovery. `blitz::audit` checks that its players had their time.
fn check_results(pairings: &[StoredPairing], is_corrected: bool) -> Vec<String> {
    let is_true = |pairing: &&StoredPairing| {
        let has_result = if is_corrected {
            pairing.result[0].is_some() == pairing.has_ended
        } else {
            pairing.result == pairing.played
        };
        let is_marked_right = pairing.is_forfeit == (pairing.had_no_show || pairing.result == [Some(0); 2]);
        pairing.players[1].is_none() || pairing.seated == pairing.players && has_result && is_marked_right
    };
    pairings.iter().filter(|pairing| !is_true(pairing)).map(|pairing| format!("has {pairing:?}")).collect()
}

/// Nobody leaves, so each round has everyone from the one before, once. Nobody meets twice.
fn check_rounds(pairings: &[StoredPairing]) -> Option<String> {
    let mut rounds = BTreeMap::<i64, Vec<i64>>::new();
    pairings
        .iter()
        .for_each(|pairing| rounds.entry(pairing.round).or_default().extend(pairing.players.iter().flatten()));
    let fields: Vec<BTreeSet<i64>> = rounds.values().map(|players| players.iter().copied().collect()).collect();
    let meetings: BTreeSet<BTreeSet<_>> = pairings.iter().map(|pairing| pairing.players.into()).collect();
    let is_whole =
        rounds.values().zip(&fields).all(|(players, field)| players.len() == field.len() && field.len() >= 3)
            && fields.windows(2).all(|two| two[0].is_subset(&two[1]))
            && meetings.len() == pairings.len();
    (!is_whole).then(|| format!("has the rounds {rounds:?}"))
}

/// Each board has one player of each team, and its second game has the colours swapped.
fn check_team_boards(pairings: &[StoredPairing]) -> Option<String> {
    let round = |round| Vec::from_iter(pairings.iter().filter(|game| game.round == round).map(|game| game.players));
    let swapped = Vec::from_iter(round(1).into_iter().map(|[black, white]| [white, black]));
    let is_across_teams = swapped.iter().all(|pair| pair.iter().flatten().sum::<i64>() % 2 == 1);
    let is_whole = is_across_teams && (round(2).is_empty() || round(2) == swapped) && round(3).is_empty();
    (!is_whole).then(|| format!("has the boards {pairings:?}"))
}

/// Nobody opens, or answers, three times running.
fn check_sides(pairings: &[StoredPairing]) -> Option<String> {
    let mut sides = BTreeMap::<Option<i64>, String>::new();
    for pairing in pairings.iter().filter(|pairing| pairing.players[1].is_some()) {
        pairing
            .players
            .into_iter()
            .zip(['B', 'W'])
            .for_each(|(player, side)| sides.entry(player).or_default().push(side));
    }
    sides
        .values()
        .any(|sides| sides.contains("BBB") || sides.contains("WWW"))
        .then(|| format!("has the sides {sides:?}"))
}
