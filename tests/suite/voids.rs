//! After a void, the stored ratings are those of a second calculation that never saw the game.

use std::collections::BTreeMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{AssertSqlSafe, Executor};

use crate::support::*;

/// Its id, its end, its two players, and the first one's half points.
type Game = (i64, i64, i64, i64, i64);

/// Each player's rating with its games and its last game's end, and each seat's rating before and after.
#[derive(Default)]
struct Pool {
    players: BTreeMap<i64, (Glicko2Rating, i64, i64)>,
    seats: BTreeMap<(i64, i64), (f64, f64)>,
}

impl Pool {
    fn of(games: &[Game]) -> Self {
        let mut pool = Self::default();
        for &(id, at, first, second, half_points) in games {
            let [one, other] = [first, second].map(|player| {
                let (rating, _, last) = *pool.players.entry(player).or_insert((Glicko2Rating::new(), 0, at));
                let growth = (rating.volatility * 173.7178).powi(2) * (at - last) as f64 / (5 * DAY) as f64;
                Glicko2Rating { deviation: (rating.deviation.powi(2) + growth).sqrt().min(350.0), ..rating }
            });
            let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][half_points as usize];
            let afters = glicko2(&one, &other, &outcome, &Glicko2Config::new());
            for (player, before, after) in [(first, one, afters.0), (second, other, afters.1)] {
                pool.players.insert(player, (after, pool.players[&player].1 + 1, at));
                pool.seats.insert((id, player), (before.rating, after.rating));
            }
        }
        pool
    }

    /// `erased` has left nothing behind.
    async fn assert_stored(mut self, rig: &Rig, erased: Option<Id>) {
        self.players.retain(|&player, _| Some(player as Id) != erased);
        self.seats.retain(|&(_, player), _| Some(player as Id) != erased);
        let mut database = rig.database().await;
        let is_near =
            |found: &[f64], right: &[f64]| found.iter().zip(right).all(|(one, other)| (one - other).abs() < 1e-6);
        let query = sqlx::query_as("SELECT player, rating, deviation, volatility, games, played_at FROM ratings");
        let ratings: Vec<(i64, f64, f64, f64, i64, i64)> = query.fetch_all(&mut database).await.unwrap();
        assert_eq!(ratings.len(), self.players.len());
        for (player, rating, deviation, volatility, games, played_at) in ratings {
            let (right, right_games, last) = self.players[&player];
            let found = [rating, deviation, volatility];
            assert!(is_near(&found, &[right.rating, right.deviation, right.volatility]), "{found:?} {right:?}");
            assert_eq!((games, played_at), (right_games, last));
        }
        let query =
            sqlx::query_as("SELECT game, player, rating_before, rating_after FROM seats WHERE rating_after > 0");
        let seats: Vec<(i64, i64, f64, f64)> = query.fetch_all(&mut database).await.unwrap();
        assert_eq!(seats.len(), self.seats.len());
        for (game, player, before, after) in seats {
            assert!(is_near(&[before, after], &<[f64; 2]>::from(self.seats[&(game, player)])), "game {game}");
        }
    }
}

async fn rated_games(rig: &Rig) -> Vec<Game> {
    let query = sqlx::query_as(
        "SELECT g.id, g.ended_at, a.player, b.player, a.half_points
         FROM games g JOIN seats a ON a.game = g.id AND a.seat = 0 JOIN seats b ON b.game = g.id AND b.seat = 1
         WHERE g.rated = 1 AND a.half_points IS NOT NULL ORDER BY g.ended_at, g.id",
    );
    query.fetch_all(&mut rig.database().await).await.unwrap()
}

/// Gives the finished board.
async fn beat(winner: User<'_>, loser: User<'_>) -> Message {
    winner.start_against(loser, "", "h8 h9").await;
    loser.say("/resign").await.public()
}

async fn void(rig: &Rig, board: &Message) {
    let admin = rig.user(ONE);
    let question = admin.press(&admin.press(board, "⋯").await.private(), "Void this game").await.private();
    admin.press_until(&question, "Void this game", "voided the game").await;
}

async fn until_rerated(rig: &Rig) {
    rig.until_count("SELECT COUNT(*) FROM due WHERE job = 'rerate'", |jobs| jobs == 0).await;
    assert_eq!(rig.count("SELECT (SELECT COUNT(*) FROM reratings) + (SELECT COUNT(*) FROM rerated_players)").await, 0);
}

/// Stores random games among so many people, ten to a millisecond, after all that have been played.
async fn add_history(rig: &Rig, count: i64, people: i64) {
    let mut games = rated_games(rig).await;
    let (played, start) = (games.len(), rig.now());
    let mut rng = fastrand::Rng::with_seed(1);
    games.extend((1..=count).map(|id| {
        let first = rng.i64(0..people);
        let second = (first + rng.i64(1..people)) % people;
        (id, start + 1 + id / 10, ONE as i64 + first, ONE as i64 + second, rng.i64(0..=2))
    }));
    let pool = Pool::of(&games);
    let mut statements = vec!["BEGIN; DELETE FROM ratings".to_owned()];
    for &(id, at, first, second, half_points) in &games[played..] {
        statements.push(format!(
            "INSERT INTO games (id, door, pool, rule, start, clock, rated, actions, version, started_at, ended_at, rated_order)
             VALUES ({id}, 'discord', {SERVER}, 'freestyle', '', '', 1, '', 0, {at}, {at}, {at})"
        ));
        for (seat, player, half_points) in [(0, first, half_points), (1, second, 2 - half_points)] {
            let (before, after) = pool.seats[&(id, player)];
            statements.push(format!(
                "INSERT INTO seats (game, seat, player, name, server, channel, running, half_points, rating_before, rating_after)
                 VALUES ({id}, {seat}, {player}, 'x', {SERVER}, 0, 0, {half_points}, {before}, {after})"
            ));
        }
    }
    for (player, (Glicko2Rating { rating, deviation, volatility }, games, at)) in pool.players {
        statements.push(format!(
            "INSERT INTO ratings VALUES ({SERVER}, 'freestyle', {player}, 'x', {rating}, {deviation}, {volatility}, {games}, {at})"
        ));
    }
    statements.push("COMMIT".into());
    let mut database = rig.database().await;
    for some in statements.chunks(100) {
        database.execute(AssertSqlSafe(some.join(";"))).await.unwrap();
    }
    // The next game must end after them all.
    tokio::time::sleep(std::time::Duration::from_millis((start + count / 10 + 1 - rig.now()).max(0) as u64)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn voided_games_leave_no_trace_in_any_rating() {
    let rig = Rig::timed().await;
    let [one, two, three] = [ONE, TWO, ONLOOKER].map(|id| rig.user(id));
    let mut boards = Vec::new();
    for (winner, loser) in [(one, two), (two, three), (one, two), (three, one), (two, one)] {
        boards.push(beat(winner, loser).await);
        rig.advance(3 * DAY).await;
    }
    // One in the middle, the last, the first, and then all of a player's.
    for index in [2, 4, 0, 1, 3] {
        void(&rig, &boards[index]).await;
        until_rerated(&rig).await;
        Pool::of(&rated_games(&rig).await).assert_stored(&rig, None).await;
    }
    says(&one.say("/leaderboard").await.public(), "No rated games yet");
}

#[tokio::test(flavor = "multi_thread")]
async fn games_against_someone_who_was_forgotten_still_count() {
    let rig = Rig::new().await;
    let [one, two, leaver] = [ONE, TWO, ONLOOKER].map(|id| rig.user(id));
    beat(leaver, two).await;
    let voided = beat(one, two).await;
    beat(leaver, one).await;
    beat(two, one).await;
    let mut games = rated_games(&rig).await;
    games.remove(1);
    leaver.press(&leaver.say("/forget").await.private(), "Erase my data").await.private();
    void(&rig, &voided).await;
    until_rerated(&rig).await;
    Pool::of(&games).assert_stored(&rig, Some(ONLOOKER)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_long_history_is_rated_again_through_a_kill_while_games_end_and_others_are_voided() {
    let mut rig = Rig::new().await;
    let first = beat(rig.user(ONE), rig.user(TWO)).await;
    let second = beat(rig.user(ONLOOKER), rig.user(TWO)).await;
    add_history(&rig, 600, 20).await;
    // The work stops at the page of this game, as if it took long.
    let mut database = rig.database().await;
    let (hold, release) = if rig.is_on_sqlite() {
        (
            "CREATE TRIGGER t BEFORE UPDATE ON seats WHEN NEW.game = 300 BEGIN SELECT RAISE(FAIL, 'held'); END",
            "DROP TRIGGER t",
        )
    } else {
        (
            "ALTER TABLE seats ADD CONSTRAINT held CHECK (game <> 300) NOT VALID",
            "ALTER TABLE seats DROP CONSTRAINT held",
        )
    };
    database.execute(hold).await.unwrap();
    void(&rig, &first).await;
    rig.until_count("SELECT COUNT(*) FROM reratings WHERE game BETWEEN 200 AND 300", |found| found == 1).await;
    says(&beat(rig.user(ONE), rig.user(ONLOOKER)).await, "→");
    void(&rig, &second).await;

    rig.stop().await;
    database.execute(release).await.unwrap();
    rig.start_binary().await;
    beat(rig.user(TWO), rig.user(ONE)).await;
    until_rerated(&rig).await;
    let games = rated_games(&rig).await;
    assert_eq!(games.len(), 602);
    Pool::of(&games).assert_stored(&rig, None).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a measurement"]
async fn time_a_void_before_100_000_games() {
    let mut rig = Rig::new().await;
    let first = beat(rig.user(ONE), rig.user(TWO)).await;
    rig.stop().await;
    add_history(&rig, 100_000, 2000).await;
    rig.configure("[limits]\nperson_per_minute = 0\nserver_per_minute = 0");
    rig.start_binary().await;
    let started = std::time::Instant::now();
    void(&rig, &first).await;
    let mut slowest = std::time::Duration::ZERO;
    let mut games = 0;
    while rig.count("SELECT COUNT(*) FROM due WHERE job = 'rerate'").await > 0 {
        let (_, white) = rig.game("", "h8 h9").await;
        let resigned = std::time::Instant::now();
        white.say("/resign").await.public();
        slowest = slowest.max(resigned.elapsed());
        games += 1;
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    }
    println!("{:?} in all; the slowest of {games} rated games' ends meanwhile took {slowest:?}", started.elapsed());
    Pool::of(&rated_games(&rig).await).assert_stored(&rig, None).await;
}
