use std::collections::BTreeSet;

use super::index::{Step, steps};
use super::*;
use crate::game::Rule;
use crate::game::record::RecordedResult;
use crate::game::testing::{played, point, set_up};

/// Short games among a few points in the middle, so that they often meet in another order or turned.
fn crowded_games(rule: Rule, size: Size, seed: u64) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let middle = Vec::from_iter(size.points().filter(|point| point.distance(size.center()) <= 1).map(Move::Place));
    let game = |_| {
        let mut game = Position::new(rule, size).unwrap();
        for _ in 0..rng.usize(..12) {
            game.play(if rng.u8(..6) == 0 { Move::Pass } else { middle[rng.usize(..middle.len())] }).ok();
        }
        game
    };
    (0..150).map(game).collect()
}

/// A position's stones under every symmetry, by plain arithmetic.
fn images(position: &Position) -> BTreeSet<BTreeSet<(u8, u8, bool)>> {
    let (right, top) = (position.size().width() - 1, position.size().height() - 1);
    let image = |way: u8| {
        let stone = |(point, color): (Point, Color)| {
            let x = if way & 1 == 0 { point.column() } else { right - point.column() };
            let y = if way & 2 == 0 { point.row() } else { top - point.row() };
            if way & 4 == 0 { (x, y, color == Color::Black) } else { (y, x, color == Color::Black) }
        };
        position.board().stones().map(stone).collect()
    };
    (0..if right == top { 8 } else { 4 }).map(image).collect()
}

fn counts(explorer: &Explorer) -> (i64, BTreeSet<(String, i64)>) {
    let count = |played: PlayedMove| (explorer.usual_form(played.next).to_string(), played.score.games);
    (explorer.total().games, explorer.moves().into_iter().map(count).collect())
}

#[test]
fn the_search_the_index_and_a_plain_count_agree() {
    for (rule, size) in [
        (Rule::Renju, Size::STANDARD),
        (Rule::Freestyle, Size::new(10, 10).unwrap()),
        (Rule::Caro, Size::new(9, 13).unwrap()),
    ] {
        let games = crowded_games(rule, size, 30);
        let lines = Vec::from_iter(games.iter().map(|game| GameLine::write(game, None)));
        let all_steps = Vec::from_iter(lines.iter().flat_map(|line| steps(GameLine(line), 7)));
        let positions = |game: &Position| Vec::from_iter((0..=game.moves().len()).map(|moves| game.after(moves)));
        let had = Vec::from_iter(
            games.iter().map(|game| Vec::from_iter(positions(game).iter().map(|at| (images(at), at.to_move())))),
        );
        for position in games.iter().take(40).flat_map(positions) {
            let (mut searched, mut indexed) = (Explorer::new(&position), Explorer::new(&position));
            lines.iter().for_each(|line| _ = searched.add_game(GameLine(line)));
            for query in indexed.queries(7) {
                for step in
                    all_steps.iter().filter(|step| step.position == query.position && query.turns.contains(&step.turns))
                {
                    indexed.add_steps(&query, step.turns, Score { games: 1, ..Score::default() });
                }
            }
            let wanted = (images(&position), position.to_move());
            assert_eq!(searched.total().games as usize, had.iter().filter(|had| had.contains(&wanted)).count());
            assert_eq!(counts(&indexed), counts(&searched), "{:?}", position.moves());
            assert!(
                searched
                    .moves()
                    .iter()
                    .all(|played| position.check(played.next).is_ok() || position.outcome().is_some())
            );
        }
    }
}

#[test]
fn points_that_are_the_same_move_count_together_under_the_name_first_played() {
    let mut explorer = Explorer::new(&played(Rule::Freestyle, "h8"));
    for (rule, moves) in
        [(Rule::Freestyle, "h8 g7"), (Rule::Freestyle, "h8 i9 a1"), (Rule::Freestyle, "h8"), (Rule::Renju, "h8 i9")]
    {
        explorer.add_game(GameLine(&GameLine::write(&played(rule, moves), Some(RecordedResult::Draw))));
    }
    let score = Score { games: 2, draw: 2, ..Score::default() };
    assert_eq!(
        (explorer.total().games, explorer.moves()),
        (3, vec![PlayedMove { next: Move::Place(point("g7")), score }])
    );
}

#[test]
fn stones_that_were_set_up_were_never_played() {
    let mut game = set_up(Rule::Freestyle, "h8 h9 h10", "a1", Color::White);
    game.play(Move::Place(point("h7"))).unwrap();
    let line = GameLine::write(&game, None);
    assert_eq!(GameLine(&line).position().unwrap(), game);
    assert_eq!(Explorer::new(&game.after(0)).find_in(GameLine(&line)).unwrap().moves, 0);
    assert!(Explorer::new(&played(Rule::Freestyle, "h8")).find_in(GameLine(&line)).is_none());
}

#[test]
fn the_stored_forms_stay_as_they_are() {
    let mut game = played(Rule::Renju, "h8 i9 j10");
    game.play(Move::Pass).and_then(|()| game.play(Move::Place(point("a1")))).unwrap();
    let line = GameLine::write(&game, Some(RecordedResult::Draw));
    assert_eq!(line, "rppdhhiijj--aa");
    assert_eq!(steps(GameLine(&line), 7)[1], Step { position: -5_937_841_652_280_223_236, turns: 95_745 });
}
