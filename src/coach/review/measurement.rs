//! How good the advice of reviews is, and what it costs.

use std::time::Duration;

use crate::coach::search_afresh;
use crate::engine::{Attack, Budget, Engine, Level, Limits, Solution, prove};
use crate::game::testing::played;
use crate::game::{Color, Move, Point, Position, Rule, Size};

/// Eight million nodes, which is more than `solve --kind any` searches in 2 s of a release build.
const SOLVER: Budget = Budget::of_visits(1_000_000);

/// The reviews were tuned on games with seeds under 100.
const FIRST_SEED: u64 = 1000;

/// Whether the solver proves that a move loses.
pub fn is_refuted(position: &Position, point: Point, budget: Budget) -> bool {
    matches!(prove(&position.with(point).unwrap(), None, Attack::Any, budget), Solution::Win(_))
}

/// A game between level 5 and one of levels 1 to 3, with the weaker side's colour, if that side lost.
fn lost_game(seed: u64) -> Option<(Position, Color)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let [weak, strong] = [rng.u8(1..=3), 5].map(|number| Level::numbered(number).unwrap());
    let loser = Color::BOTH[rng.usize(..2)];
    let mut game = Position::new(Rule::ALL[seed as usize % Rule::ALL.len()], Size::STANDARD).unwrap();
    let mut engine = Engine::new();
    while game.outcome().is_none() {
        let level = if game.to_move() == loser { weak } else { strong };
        let choice = engine.think(&game, level, Limits::default().with_seed(rng.u64(..))).unwrap();
        game.play(Move::Place(choice.point)).unwrap();
    }
    (game.outcome()?.winner() == Some(!loser)).then_some((game, loser))
}

/// The work's result and its CPU time, which other processes do not lengthen. Only Linux tells it.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let now = || {
        let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        statistics.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let before = now();
    let result = work();
    (result, now().unwrap_or_default() - before.unwrap_or_default())
}

#[test]
#[ignore = "takes about ten minutes"]
fn a_hundred_lost_games_get_saving_moves_that_the_solver_does_not_refute() {
    let (_, time) = timed(|| search_afresh(&played(Rule::Renju, "h8 i9 j7 g9"), 1, 3_000_000));
    println!("this build searches {:.2} million nodes a second", 3.0 / time.as_secs_f64());
    let (mut named, mut advised, mut refuted) = (0, 0, 0);
    let mut times = Vec::new();
    for (game, loser) in (FIRST_SEED..).filter_map(lost_game).take(100) {
        let (review, time) = timed(|| super::of(&game, |_| ()));
        print!("{} {}: {time:.2?}", game.rule(), Vec::from_iter(game.moves().iter().map(Move::to_string)).join(" "));
        for moment in review.moments.iter().filter(|moment| moment.is_worth_retrying()) {
            let position = game.after(moment.moves);
            let falls = is_refuted(&position, moment.better, SOLVER);
            let marks = [(moment.is_last_chance, " last chance"), (falls, " REFUTED")];
            let marks: String = marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| *mark).collect();
            print!(", {} {:?} {}{marks}", moment.moves + 1, moment.kind, moment.better);
            named += usize::from(moment.is_last_chance && position.to_move() == loser);
            advised += 1;
            refuted += usize::from(falls);
        }
        println!();
        times.push(time);
    }
    times.sort();
    println!("{named} reviews name a last chance; {refuted} of {advised} saving moves are refuted");
    println!("CPU time of a review: median {:.2?}, longest {:.2?}", times[50], times[99]);
    assert!(named >= 95 && 100 * refuted <= advised);
}
