//! Random histories of a pool, each against the same history played without its voided games.

use std::collections::HashMap;

use super::replay::{corrected, rate_again};
use crate::club::games::ratings::{FIRST_RATING, after_game, aged, newcomer};
use crate::club::{DAY, GameId, PlayerId, Rating, RatingChange};
use crate::store::{RatedGame, RatedSeat};

const PLAYERS: i64 = 8;
const GAMES: i64 = 60;
const ERASED: PlayerId = PlayerId(0);

type Pool = HashMap<PlayerId, Rating>;

fn random_games(seed: u64) -> Vec<RatedGame> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut ended_at = 0;
    let game = |id| {
        ended_at += rng.i64(0..2 * DAY);
        let first = rng.i64(0..PLAYERS);
        let second = (first + rng.i64(1..PLAYERS)) % PLAYERS;
        let half_points = rng.i64(0..=2);
        let seat = |(player, half_points)| RatedSeat {
            player: PlayerId(player),
            half_points,
            change: RatingChange { before: 0.0, after: 0.0 },
            opponent_deviation: None,
        };
        let seats = [(first, half_points), (second, 2 - half_points)].map(seat).into();
        RatedGame { id: GameId(id), ended_at, is_void: rng.u8(..10) == 0, seats }
    };
    (0..GAMES).map(game).collect()
}

/// Fills in the seats as the games' ends do.
fn play(games: &mut [RatedGame]) -> Pool {
    let mut pool = Pool::new();
    for RatedGame { ended_at, seats, .. } in games {
        let befores = [0, 1].map(|index| *pool.entry(seats[index].player).or_insert(newcomer(FIRST_RATING, *ended_at)));
        for (index, seat) in seats.iter_mut().enumerate() {
            let opponent = aged(befores[1 - index], *ended_at);
            let after = after_game(befores[index], opponent, seat.half_points, *ended_at);
            seat.change = RatingChange { before: befores[index].value, after: after.value };
            seat.opponent_deviation = Some(opponent.deviation);
            pool.insert(seat.player, after);
        }
    }
    pool
}

/// The largest errors in a rating and in a deviation, after `spoil` has taken something from what is stored.
fn errors(mut games: Vec<RatedGame>, spoil: impl Fn(&mut RatedGame)) -> (f64, f64) {
    let stored = play(&mut games);
    let right = play(&mut Vec::from_iter(games.iter().filter(|game| !game.is_void).cloned()));
    games.iter_mut().for_each(spoil);
    let mut players = HashMap::new();
    games.iter().for_each(|game| drop(rate_again(game, &mut players)));
    players.into_iter().fold((0.0, 0.0), |(rating, deviation), (player, both)| {
        let (found, right) = (corrected(stored[&player], both), right[&player]);
        assert_eq!((found.games, found.played_at), (right.games, right.played_at));
        ((found.value - right.value).abs().max(rating), (found.deviation - right.deviation).abs().max(deviation))
    })
}

fn erase(game: &mut RatedGame) {
    game.seats.retain(|seat| seat.player != ERASED);
}

fn make_old(game: &mut RatedGame) {
    game.seats.iter_mut().for_each(|seat| seat.opponent_deviation = None);
}

/// The erased player stops before the first voided game, so their own ratings are the same without it.
fn with_early_leaver(seed: u64) -> Vec<RatedGame> {
    let mut games = random_games(seed);
    games.iter_mut().for_each(|game| game.is_void &= game.id.0 >= GAMES / 2);
    games.retain(|game| game.id.0 < GAMES / 2 || game.seats.iter().all(|seat| seat.player != ERASED));
    games
}

#[test]
fn ratings_are_exact_unless_an_erased_players_own_rating_would_have_changed() {
    for seed in 0..50 {
        for (rating, deviation) in [errors(random_games(seed), make_old), errors(with_early_leaver(seed), erase)] {
            assert!(rating < 1e-6 && deviation < 1e-6, "{seed}: {rating} {deviation}");
        }
    }
}

#[test]
fn with_gaps_in_the_history_ratings_come_near() {
    let erase_from_old = |game: &mut RatedGame| [erase, make_old].iter().for_each(|spoil| spoil(game));
    let mean = |errors: &dyn Fn(u64) -> (f64, f64)| (0..100).map(|seed| errors(seed).0).sum::<f64>() / 100.0;
    let early = mean(&|seed| errors(with_early_leaver(seed), erase_from_old));
    let any = mean(&|seed| errors(random_games(seed), erase));
    let any_old = mean(&|seed| errors(random_games(seed), erase_from_old));
    println!("the worst rating's mean error: {early:.2}, {any:.2}, {any_old:.2}");
    assert!(early < 1.0 && any < 15.0 && any_old < 15.0);
}

#[test]
fn a_rating_that_no_voided_game_has_touched_stays_whatever_is_missing() {
    for seed in 0..50 {
        let mut games = random_games(seed);
        games.iter_mut().for_each(|game| game.is_void = game.id.0 == GAMES - 1);
        play(&mut games);
        let voided: Vec<PlayerId> =
            games.iter().filter(|game| game.is_void).flat_map(|game| &game.seats).map(|seat| seat.player).collect();
        // An earlier release voided these, and kept nothing of them.
        games.retain(|game| game.id.0 % 7 != 0);
        let mut players = HashMap::new();
        for game in &mut games {
            erase(game);
            make_old(game);
            assert_eq!(rate_again(game, &mut players), []);
        }
        assert!(players.iter().all(|(player, both)| (both.old != both.new) == voided.contains(player)));
    }
}
