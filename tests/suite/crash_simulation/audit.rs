//! What must hold after any run: the database against what was sent, and against what was shown.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use gomoku::game::{Action, Game, Move, OfferKind, Position, Seat, Size, TimeControl};
use gomoku::notation::{parse_clock, parse_point, parse_rule};
use sqlx::Connection;

use crate::support::*;

pub struct Sent {
    pub interaction: Id,
    pub person: Id,
    pub channel: Id,
    pub action_word: String,
}

/// What the players did and saw.
#[derive(Default)]
pub struct Record {
    pub sent: Vec<Sent>,
    pub shown: HashSet<Board>,
    /// The interactions whose answer was that nothing was done.
    refused: HashSet<Id>,
    /// When each game's board was first seen, and when it was first seen to be over.
    pub on_show: HashMap<i64, (Instant, Option<Instant>)>,
    /// From when until when the gateway was silent.
    pub silences: Vec<(Instant, Instant)>,
}

impl Record {
    pub fn kept_of(rig: &Rig) -> Arc<Mutex<Self>> {
        let record = Arc::new(Mutex::new(Self::default()));
        let kept = record.clone();
        rig.discord.world().message_observer = Some(Box::new(move |message| kept.lock().unwrap().see(message)));
        record
    }

    fn see(&mut self, message: &Message) {
        if let Some(board) = Board::read(message) {
            let (_, over_at) = self.on_show.entry(board.game).or_insert((Instant::now(), None));
            *over_at = over_at.or(board.is_over.then(Instant::now));
            self.shown.insert(board);
        }
        let is_no_refusal =
            ["thinking", "✓", "That was done", "cannot tell"].iter().any(|words| message.text().contains(words));
        self.refused.extend(message.interaction.filter(|_| message.private_to.is_some() && !is_no_refusal));
    }
}

/// A seat's game, player, whether it counts as running, its rating before and after, and its channel.
type SeatRow = (i64, Option<i64>, i64, Option<f64>, Option<f64>, i64);

struct Stored {
    id: i64,
    server: i64,
    rule: String,
    seats: Vec<SeatRow>,
    is_rated: bool,
    has_ended: bool,
    game: Game,
    /// Each count of moves that the game has had, with the last move then.
    states: HashSet<(usize, String)>,
    /// In which channel who did what.
    actions_by_people: Vec<(Id, Id, String)>,
    illegal: Option<String>,
}

/// Gives what is wrong, and a summary of the run.
pub async fn audit(rig: &Rig, record: &Mutex<Record>) -> (Vec<String>, String) {
    // First what was shown, so that a run which is still going cannot be ahead of the database.
    let shown = record.lock().unwrap().shown.clone();
    let (games, ratings) = load(rig).await;
    let mut findings = Vec::new();
    check_games(&games, &mut findings);
    check_shown(&games, &shown, &mut findings);
    check_sent(&games, &record.lock().unwrap(), &mut findings);
    check_ratings(&games, &ratings, &mut findings);
    check_boards(&games, &rig.discord.world(), &mut findings);
    let (ended, rated) = (games.values().filter(|game| game.has_ended), games.values().filter(|game| game.is_rated));
    let (actions_by_people, ended, rated) =
        (games.values().map(|game| game.actions_by_people.len()).sum::<usize>(), ended.count(), rated.count());
    findings.extend((rated == 0 || shown.len() < 50).then(|| "too little was played to tell anything".into()));
    let summary = format!(
        "{} games, {ended} ended, {rated} rated, {actions_by_people} actions stored, {} boards shown",
        games.len(),
        shown.len()
    );
    (findings, summary)
}

type GameRow = (i64, i64, String, String, i64, String, Option<i64>);

/// A server, a rule and a player; with the rating and its count of games.
type RatingRow = (i64, String, i64, f64, i64);

async fn load(rig: &Rig) -> (HashMap<i64, Stored>, Vec<RatingRow>) {
    let mut database = rig.database().await;
    let mut moment = database.begin().await.unwrap();
    let sql = "SELECT id, pool, rule, clock, rated, actions, ended_at FROM games";
    let games: Vec<GameRow> = sqlx::query_as(sql).fetch_all(&mut *moment).await.unwrap();
    let sql = "SELECT game, player, running, rating_before, rating_after, channel FROM seats ORDER BY game, seat";
    let seats: Vec<SeatRow> = sqlx::query_as(sql).fetch_all(&mut *moment).await.unwrap();
    let ratings = sqlx::query_as("SELECT server, rule, player, rating, games FROM ratings")
        .fetch_all(&mut *moment)
        .await
        .unwrap();
    let replay = |(id, server, rule, clock, rated, actions, ended_at): GameRow| {
        let start = Position::new(parse_rule(&rule).unwrap(), Size::STANDARD).unwrap();
        // A bank of time is stored in seconds, and typed in minutes.
        let clock = match clock.split_once('+') {
            Some((base, more)) => {
                TimeControl::Increment { base_seconds: base.parse().unwrap(), increment_seconds: more.parse().unwrap() }
            }
            None => parse_clock(&clock).unwrap(),
        };
        let mut stored = Stored {
            id,
            server,

            rule,
            seats: seats.iter().filter(|seat| seat.0 == id).copied().collect(),
            is_rated: false,
            has_ended: ended_at.is_some(),
            game: Game::new(start, clock),
            states: HashSet::from([(0, String::new())]),
            actions_by_people: Vec::new(),
            illegal: None,
        };
        actions.lines().for_each(|line| stored.apply(line));
        let is_played = stored.game.outcome().is_some() && stored.game.is_under_way() && !actions.contains('!');
        let counts = is_played && !stored.game.had_take_back();
        (id, Stored { is_rated: rated == 1 && counts, ..stored })
    };
    (games.into_iter().map(replay).collect(), ratings)
}

impl Stored {
    fn apply(&mut self, line: &str) {
        let [seat, word, at] = line.split(' ').collect::<Vec<_>>().try_into().unwrap();
        let (seat, offer) = (seat.parse::<usize>().unwrap(), self.game.offer());
        let action = match word {
            "undo?" => Action::Offer(OfferKind::Undo),
            "draw?" => Action::Offer(OfferKind::Draw),
            "accept" => Action::Accept,
            "resign" => Action::Resign,
            "concede" => Action::Concede,
            "flag" => Action::Flag,
            "noshow" => Action::NoShow,
            "here" => Action::Arrive,
            "nobody" => Action::NobodyCame,
            "none!" => Action::DeclareNoResult,
            "draw!" => Action::DeclareDraw,
            _ if word.starts_with('+') => Action::Excuse(word.parse().unwrap()),
            _ => Action::Play(Move::Place(parse_point(word).unwrap())),
        };
        if let Err(refusal) = self.game.apply([Seat::First, Seat::Second][seat], action, at.parse().unwrap()) {
            self.illegal.get_or_insert(format!("{line:?} with {offer:?}: {refusal}"));
        }
        self.states.insert(self.state());
        let is_by_hand = matches!(action, Action::Offer(_) | Action::Resign | Action::Concede | Action::Play(_));
        let person = self.seats[seat].1.filter(|_| is_by_hand);
        let word = if action == Action::Concede { "resign" } else { word };
        self.actions_by_people.extend(person.map(|person| (self.seats[seat].5 as Id, person as Id, word.into())));
    }

    fn state(&self) -> (usize, String) {
        let moves = self.game.position().moves();
        (moves.len(), moves.last().map(ToString::to_string).unwrap_or_default())
    }
}

fn check_games(games: &HashMap<i64, Stored>, findings: &mut Vec<String>) {
    for Stored { id, game, seats, has_ended, illegal, .. } in games.values() {
        findings.extend(illegal.iter().map(|why| format!("game {id} is not legal: {why}")));
        if *has_ended != game.outcome().is_some() || seats.iter().any(|seat| (seat.2 == 0) != *has_ended) {
            findings.push(format!("game {id} has both ended and not"));
        }
        if game.to_move().is_some_and(|seat| seats[seat as usize].1.is_none()) {
            findings.push(format!("game {id} still waits for the bot"));
        }
    }
}

fn check_shown(games: &HashMap<i64, Stored>, shown: &HashSet<Board>, findings: &mut Vec<String>) {
    for board in shown {
        let state = (board.moves, board.last.clone());
        let is_true =
            |game: &Stored| game.states.contains(&state) && (!board.is_over || game.has_ended && game.state() == state);
        if !games.get(&board.game).is_some_and(is_true) {
            findings.push(format!("what was shown is not stored: {board:?}"));
        }
    }
}

/// Each stored action needs an interaction of its own, whose sender was not told that it failed.
fn check_sent(games: &HashMap<i64, Stored>, record: &Record, findings: &mut Vec<String>) {
    let mut unspent: HashMap<(Id, Id, &str), i32> = HashMap::new();
    for sent in record.sent.iter().filter(|sent| !record.refused.contains(&sent.interaction)) {
        *unspent.entry((sent.channel, sent.person, &sent.action_word)).or_default() += 1;
    }
    for (game, (channel, person, action_word)) in
        games.values().flat_map(|game| game.actions_by_people.iter().map(move |action_word| (game, action_word)))
    {
        let left = unspent.entry((*channel, *person, action_word)).or_default();
        *left -= 1;
        findings
            .extend((*left < 0).then(|| format!("game {} has {action_word} twice, or though it was refused", game.id)));
    }
}

/// Each game that counts takes a rating from where another left it, and no other game touches it.
fn check_ratings(games: &HashMap<i64, Stored>, ratings: &[RatingRow], findings: &mut Vec<String>) {
    let mut changes: HashMap<_, Vec<(f64, f64)>> = HashMap::new();
    for (game, &(_, player, _, before, after, _)) in
        games.values().flat_map(|game| game.seats.iter().map(move |seat| (game, seat)))
    {
        findings.extend(
            (game.is_rated != after.is_some()).then(|| format!("game {} is wrongly rated or unrated", game.id)),
        );
        if let Some((player, change)) = player.zip(before.zip(after)) {
            changes.entry((game.server, game.rule.as_str(), player)).or_default().push(change);
        }
    }
    for (server, rule, player, rating, count) in ratings {
        let changes = changes.remove(&(*server, rule.as_str(), *player)).unwrap_or_default();
        let (mut left, mut reached): (Vec<f64>, Vec<f64>) = changes.iter().copied().chain([(*rating, 1500.0)]).unzip();
        [&mut left, &mut reached].into_iter().for_each(|ratings| ratings.sort_by(f64::total_cmp));
        if left != reached || changes.len() as i64 != *count {
            findings
                .push(format!("{player}'s rating of {rating} after {count} games does not follow from {changes:?}"));
        }
    }
    findings.extend(changes.keys().map(|key| format!("{key:?} has rated games and no rating")));
}

fn check_boards(games: &HashMap<i64, Stored>, world: &World, findings: &mut Vec<String>) {
    let mut on_show: HashMap<(i64, Id), Vec<Board>> = HashMap::new();
    for (board, channel) in world.messages.values().filter_map(|message| Some((Board::read(message)?, message.channel)))
    {
        on_show.entry((board.game, channel)).or_default().push(board);
    }
    for game in games.values() {
        let (moves, last) = game.state();
        let truth = Board { game: game.id, moves, last, is_over: game.has_ended, bot_thinks: false };
        for channel in game.seats.iter().map(|seat| seat.5 as Id).collect::<HashSet<_>>() {
            let mut boards = on_show.remove(&(game.id, channel)).unwrap_or_default();
            // There, an old board whose token has died cannot be removed.
            if world.channels[&channel].lacks_app {
                boards.dedup();
            }
            if boards != [truth.clone()] {
                let place = &world.channels[&channel];
                let texts: Vec<String> = world.seen_by(BOT, channel).map(Message::text).collect();
                findings.push(format!("{truth:?} is shown as {boards:?} in {place:?}, among {texts:?}"));
            }
        }
    }
    findings.extend(on_show.values().map(|boards| format!("{boards:?} is where its game is not")));
}
