//! Playing an opening's steps. Before a swap it aims for an even position, and otherwise for the best.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::{Engine, Level, Limits};
use crate::game::{Action, Color, Decision, Game, Move, Point, Position, Step, Task, Zone, clashes};

/// A position whose score is within this of zero counts as even.
const EVEN_MARGIN: i32 = 50;

/// How many points are tried for a fourth move, each with all its fifth moves.
const FOURTH_MOVE_CANDIDATES: usize = 10;

/// How many of the likeliest points get a second, longer search.
const FINALISTS: usize = 6;

/// Points with Black's score after each, the best for Black first.
type Ranking = Vec<(Point, i32)>;

struct OpeningPlayer<'a> {
    engine: &'a mut Engine,
    rng: fastrand::Rng,
    /// The nodes for one step.
    budget: u64,
    deadline: Option<Instant>,
    stop: Option<&'a AtomicBool>,
}

impl Engine {
    /// The opening actions of the seat to move, until the turn passes or the opening ends.
    pub(crate) fn open(&mut self, game: &Game, limits: Limits) -> Vec<Action> {
        let rng = limits.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let budget = limits.nodes.unwrap_or(500_000);
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let mut player = OpeningPlayer { engine: self, rng, budget, deadline, stop: limits.stop };
        let mut game = game.clone();
        let mut actions = Vec::new();
        let Some(seat) = game.to_move() else { return actions };
        while game.to_move() == Some(seat)
            && let Some(task) = game.task()
        {
            let next = player.step(&game, &task);
            if next.is_empty() || next.iter().any(|&action| game.apply(seat, action, game.clock_settled_at()).is_err())
            {
                break;
            }
            actions.extend(next);
        }
        actions
    }
}

/// Black's score when White keeps the worst of its `count` best fifth moves.
fn nth_best(fifths: &Ranking, count: u8) -> i32 {
    fifths.get(usize::from(count) - 1).or(fifths.last()).map_or(0, |&(_, value)| value)
}

fn nearest_to_even(fifths: &Ranking, most: u8) -> i32 {
    (1..=most).map(|count| nth_best(fifths, count).abs()).min().unwrap_or(0)
}

impl OpeningPlayer<'_> {
    fn step(&mut self, game: &Game, task: &Task) -> Vec<Action> {
        let position = game.position();
        let play = |point| Action::Play(Move::Place(point));
        match *task {
            Task::Place(zone) => self.place(game, zone).map(play).into_iter().collect(),
            Task::Decide(_) => vec![Action::Decide(self.decide(game))],
            Task::Offer(count) => {
                let mut offers = game.offered_fifths().to_vec();
                for (point, _) in self.fifths(position, self.budget) {
                    if offers.len() < count.into()
                        && !offers.iter().any(|&offer| clashes(position.board(), offer, point))
                    {
                        offers.push(point);
                    }
                }
                offers.split_off(game.offered_fifths().len()).into_iter().map(play).collect()
            }
            Task::Keep => {
                let worst_for_black = self.rank(position, game.offered_fifths(), self.budget).pop();
                worst_for_black.map(|(point, _)| play(point)).into_iter().collect()
            }
        }
    }

    fn place(&mut self, game: &Game, zone: Zone) -> Option<Point> {
        let position = game.position();
        let rest = &game.opening_steps()[1..];
        let is_white = position.to_move() == Color::White;
        match *rest {
            // White's fourth, which the fifth moves on offer must answer.
            [Step::Offer(count), ..] => {
                let count = count.or(game.named_fifths())?;
                self.fourth(position, zone, |fifths| nth_best(fifths, count))
            }
            [Step::Name(_, most), ..] if is_white => {
                self.fourth(position, zone, |fifths| nearest_to_even(fifths, most))
            }
            [Step::MaySwap(_, Some((Decision::OfferTen, _))), ..] => {
                self.fourth(position, zone, |fifths| nth_best(fifths, 10).max(0) + nearest_to_even(fifths, u8::MAX))
            }
            // Nobody swaps after this stone.
            _ if !rest.iter().any(|step| matches!(step, Step::MaySwap(..))) => {
                self.best(position, zone, |value| if is_white { value } else { -value })
            }
            [Step::MaySwap(..) | Step::Name(..), ..] if position.moves().len() >= 2 => {
                self.best(position, zone, i32::abs)
            }
            // A later stone evens the position, so this one is for variety.
            _ => self.rng.choice(candidates(position, zone, 2)),
        }
    }

    fn decide(&mut self, game: &Game) -> Decision {
        let position = game.position();
        let steps = game.opening_steps();
        let is_fourth_placed = position.moves().len() == 4;
        let offered = steps
            .iter()
            .find_map(|step| if let Step::Offer(count) = step { count.or(game.named_fifths()) } else { None });
        let has_third = |third| matches!(steps.first(), Some(Step::MaySwap(_, Some((choice, _)))) if *choice == third);
        // Black's score by the number of fifth moves, if White plays the fourth that is best against it.
        let is_naming = matches!(steps.first(), Some(Step::Name(..)));
        let lines = match is_naming || offered.is_some() || has_third(Decision::OfferTen) {
            true if is_fourth_placed => vec![self.fifths(position, self.budget)],
            true => self.fourths(position, Zone::Anywhere).into_iter().map(|(_, fifths)| fifths).collect(),
            false => Vec::new(),
        };
        let value_for_count = |count| lines.iter().map(|fifths| nth_best(fifths, count)).min().unwrap_or(0);
        if let Some(&Step::Name(_, most)) = steps.first() {
            return Decision::Count((1..=most).min_by_key(|&count| value_for_count(count).abs()).unwrap_or(1));
        } else if has_third(Decision::OfferTen) {
            // White may swap on a single fifth move, and to choose then is worth more than to place it.
            return if value_for_count(10) > EVEN_MARGIN { Decision::OfferTen } else { Decision::Take(Color::White) };
        }
        let value = offered.map_or_else(|| self.value(position, self.budget), value_for_count);
        match value {
            _ if has_third(Decision::AddTwo) && value.abs() < EVEN_MARGIN && self.rng.bool() => Decision::AddTwo,
            1.. => Decision::Take(Color::Black),
            _ => Decision::Take(Color::White),
        }
    }

    /// The point that minimises `cost`, which is given Black's score after it.
    fn best(&mut self, position: &Position, zone: Zone, cost: impl Fn(i32) -> i32) -> Option<Point> {
        let mut ranking = self.rank(position, &candidates(position, zone, 4), self.budget / 2);
        ranking.sort_by_key(|&(_, value)| cost(value));
        let finalists: Vec<Point> = ranking.iter().take(FINALISTS).map(|&(point, _)| point).collect();
        let ranking = self.rank(position, &finalists, self.budget);
        ranking
            .into_iter()
            .min_by_key(|&(_, value)| cost(value) + self.rng.i32(0..EVEN_MARGIN / 3))
            .map(|(point, _)| point)
    }

    fn fourth(&mut self, position: &Position, zone: Zone, cost: impl Fn(&Ranking) -> i32) -> Option<Point> {
        self.fourths(position, zone).into_iter().min_by_key(|(_, fifths)| cost(fifths)).map(|(point, _)| point)
    }

    /// White's likeliest fourth moves, each with Black's answers.
    fn fourths(&mut self, position: &Position, zone: Zone) -> Vec<(Point, Ranking)> {
        let ranking = self.rank(position, &candidates(position, zone, 2), self.budget / 4);
        let likeliest = ranking.into_iter().rev().take(FOURTH_MOVE_CANDIDATES);
        likeliest
            .filter_map(|(point, _)| {
                Some((point, self.fifths(&position.with(point)?, self.budget / FOURTH_MOVE_CANDIDATES as u64)))
            })
            .collect()
    }

    fn fifths(&mut self, position: &Position, nodes: u64) -> Ranking {
        // Widens the area until it has twenty distinct fifth moves, even in a fully symmetric position.
        let enough = (2..).map(|reach| candidates(position, Zone::Anywhere, reach)).find(|points| points.len() >= 22);
        self.rank(position, &enough.unwrap_or_default(), nodes)
    }

    fn rank(&mut self, position: &Position, points: &[Point], nodes: u64) -> Ranking {
        let each = nodes / points.len().max(1) as u64;
        let mut ranking: Ranking =
            points.iter().filter_map(|&point| Some((point, self.value(&position.with(point)?, each)))).collect();
        ranking.sort_by_key(|&(_, value)| -value);
        ranking
    }

    /// The score for Black.
    fn value(&mut self, position: &Position, nodes: u64) -> i32 {
        let time = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let limits = Limits { time, stop: self.stop, ..Limits::default() }
            .with_nodes(nodes.max(100))
            .with_seed(self.rng.u64(..));
        let score = self.engine.think(position, Level::STRONGEST, limits).and_then(|choice| choice.score).unwrap_or(0);
        if position.to_move() == Color::Black { score } else { -score }
    }
}

/// The zone's legal points within `reach` of a stone, or of the centre, no two of them the same move.
fn candidates(position: &Position, zone: Zone, reach: u8) -> Vec<Point> {
    let board = position.board();
    let size = position.size();
    let is_near = |point: Point| match board.is_empty() {
        true => point.distance(size.center()) <= 2 * reach,
        false => board.stones().any(|(stone, _)| stone.distance(point) <= reach),
    };
    let mut points: Vec<Point> = Vec::new();
    for point in position.legal_points().filter(|&point| zone.holds(point, size) && is_near(point)) {
        if position.moves().len() < 3 || !points.iter().any(|&other| clashes(board, other, point)) {
            points.push(point);
        }
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::point;
    use crate::game::{Opening, Seat, Size, TimeControl};

    fn game(opening: Opening, size: Size) -> Game {
        Game::with_opening(Position::new(opening.usual_rule(), size).unwrap(), TimeControl::Unlimited, opening).unwrap()
    }

    fn turn(game: &Game, seed: u64) -> Vec<Action> {
        Engine::with_memory(1 << 18).open(game, Limits::default().with_nodes(20_000).with_seed(seed))
    }

    #[test]
    fn it_plays_both_seats_of_every_opening_to_its_end() {
        for (seed, opening) in (0..24).zip(Opening::ALL.into_iter().cycle()) {
            let small = Size::new(9, 10).ok().filter(|&size| seed >= 16 && opening.usual_rule().allows(size));
            let mut game = game(opening, small.unwrap_or_default());
            while let (Some(seat), Some(task)) = (game.to_move(), game.task()) {
                let actions = turn(&game, seed);
                assert!(!actions.is_empty(), "{opening} is stuck at {task:?}");
                actions.into_iter().for_each(|action| game.apply(seat, action, 0).unwrap());
            }
        }
    }

    #[test]
    fn in_taraguchi_it_keeps_the_last_choice_unless_ten_fifths_are_good() {
        for (stones, decision) in [("h8 h9 j8 i8", Decision::Take(Color::White)), ("h8 h9 i9 e5", Decision::OfferTen)] {
            let mut game = game(Opening::Taraguchi10, Size::STANDARD);
            for name in stones.split(' ') {
                let color = game.position().to_move();
                if let Some(Task::Decide(_)) = game.task() {
                    game.apply(game.to_move().unwrap(), Action::Decide(Decision::Take(color)), 0).unwrap();
                }
                game.apply(game.to_move().unwrap(), Action::Play(Move::Place(point(name))), 0).unwrap();
            }
            assert_eq!(turn(&game, 1)[0], Action::Decide(decision), "{stones}");
        }
    }

    #[test]
    fn it_takes_the_colour_that_stands_better() {
        for (stones, color) in [("h8 a1 h9", Color::Black), ("a1 h8 o15", Color::White)] {
            let mut game = game(Opening::Swap2, Size::STANDARD);
            stones
                .split(' ')
                .for_each(|name| game.apply(Seat::First, Action::Play(Move::Place(point(name))), 0).unwrap());
            assert_eq!(turn(&game, 1), [Action::Decide(Decision::Take(color))]);
        }
    }
}
