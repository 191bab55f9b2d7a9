use super::*;
use crate::game::testing::{played, point, points, random_game, set_up};
use crate::game::{Color, Move, Rule, Size};

fn reply(position: &Position, level: Level, seed: u64) -> Point {
    let limits = Limits::default().with_time(Duration::from_millis(3)).with_seed(seed);
    Engine::new().think(position, level, limits).unwrap().point
}

fn wins_at_once(position: &Position, point: Point) -> bool {
    position.with(point).is_some_and(|next| !next.winning_line().is_empty())
}

#[test]
fn each_limit_builder_sets_its_field_and_keeps_the_others() {
    let stop = AtomicBool::new(false);
    let time = Duration::from_secs(1);
    let limits = Limits::default().with_time(time).with_nodes(2).with_helpers(3).with_stop(&stop).with_seed(4);
    assert_eq!((limits.time, limits.nodes, limits.helpers, limits.seed), (Some(time), Some(2), 3, Some(4)));
    assert!(limits.stop.is_some_and(|flag| std::ptr::eq(flag, &stop)));
}

#[test]
fn level_one_follows_its_priorities() {
    let one = Level::numbered(1).unwrap();
    for (black, white, expected) in [
        ("a1 a2 a3 a4", "o1 o2 o3 o4", "a5"),
        ("h7 h8 h9", "o1 o2 o3 o4", "o5"),
        ("h7 h8 h9", "o1 o2 o3", "o4 o5"),
        ("a1 a2 a3", "h8 h9", "a4 a5"),
        ("a1 a2", "h8 h9", "h7 h10"),
        ("", "a1", "a2 b1 b2"),
    ] {
        let position = set_up(Rule::Freestyle, black, white, Color::Black);
        for seed in 0..10 {
            assert!(points(expected).contains(&reply(&position, one, seed)), "{black} against {white}");
        }
    }
}

/// In how many of 100 games this level answers with one of these points.
fn percent_of(level: u8, moves: &str, answers: &str) -> usize {
    let position = played(Rule::Freestyle, moves);
    let mut engine = Engine::with_memory(1 << 12);
    let mut answer = |seed| engine.think(&position, Level::numbered(level).unwrap(), Limits::default().with_seed(seed));
    (0..100).filter(|&seed| points(answers).contains(&answer(seed).unwrap().point)).count()
}

#[test]
fn level_zero_takes_its_five_but_often_overlooks_a_three_and_sometimes_a_four() {
    assert_eq!(percent_of(0, "h8 c3 i8 c4 j8 c5 a15 c6 k8", "c2 c7"), 100);
    assert!((30..=70).contains(&percent_of(0, "h8 h9 i8 g7 j8", "g8 k8")));
    assert!((70..=95).contains(&percent_of(0, "h8 g8 i8 g6 j8 c3 k8", "l8")));
}

#[test]
fn from_level_one_up_a_split_three_is_mostly_seen() {
    for level in 1..=5 {
        assert!(percent_of(level, "h8 h9 i8 g7 k8", "g8 j8 l8") >= 80, "level {level}");
    }
}

#[test]
fn an_empty_board_gets_the_centre_and_a_finished_game_no_move() {
    for level in Level::all() {
        assert_eq!(reply(&played(Rule::Renju, ""), level, 0), point("h8"));
        let won = played(Rule::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
        assert_eq!(Engine::new().think(&won, level, Limits::default()), None);
    }
}

#[test]
fn every_level_plays_legally_and_numbered_ones_miss_no_five_or_block() {
    let mut forced = 0;
    for seed in 0..60 {
        let rule = Rule::ALL[seed as usize % 4];
        let size = if rule == Rule::Renju { Size::STANDARD } else { Size::new(9, 10).unwrap() };
        let game = random_game(rule, size, 225, seed);
        for position in (game.moves().len() - 4..game.moves().len()).map(|moves| game.after(moves)) {
            let can_win = |position: &Position| position.legal_points().any(|point| wins_at_once(position, point));
            let is_safe = |point| !can_win(&position.with(point).unwrap());
            let win = can_win(&position);
            let escape = position.legal_points().any(is_safe);
            forced += u32::from(win || !position.legal_points().all(is_safe));
            for level in Level::all() {
                let point = reply(&position, level, seed);
                assert_eq!(position.check(Move::Place(point)), Ok(()));
                if level.number() >= Some(2) {
                    assert!(
                        if win { wins_at_once(&position, point) } else { !escape || is_safe(point) },
                        "seed {seed}"
                    );
                }
            }
        }
    }
    assert!(forced > 100, "only {forced} positions were forcing");
}

fn think(position: &Position, nodes: u64) -> Choice {
    let limits = Limits::default().with_nodes(nodes).with_seed(1);
    Engine::new().think(position, Level::STRONGEST, limits).unwrap()
}

fn solved(position: &Position, attack: Attack) -> Option<Vec<Point>> {
    match solve(position, attack, Duration::from_secs(60)) {
        Solution::Win(line) => Some(line),
        Solution::NoWin => None,
        Solution::Unknown => panic!("a minute was not enough"),
    }
}

/// Whether the mover wins against every legal reply, by the moves that `choose` gives, within `plies`.
fn wins_against_all(position: &Position, plies: usize, choose: &impl Fn(&Position) -> Option<Point>) -> bool {
    let Some(next) = choose(position).and_then(|point| position.with(point)) else { return false };
    next.outcome().map_or_else(
        || {
            plies > 2
                && next.legal_points().all(|point| {
                    let after = next.with(point).unwrap();
                    after.outcome().is_none() && wins_against_all(&after, plies - 2, choose)
                })
        },
        |outcome| outcome.winner() == Some(position.to_move()),
    )
}

#[test]
fn a_counter_four_spoils_a_win() {
    // H8 makes a four and an open three. With the second white group, the block at H7 is a four too.
    let position = |white: &str| set_up(Rule::Freestyle, "h9 h10 h11 f8 g8 d7", &format!("h12 {white}"), Color::Black);
    assert_eq!(solved(&position("a1"), Attack::Fours).map(|line| (line[0], line.len())), Some((point("h8"), 5)));
    assert_eq!(solved(&position("i7 j7 k7"), Attack::Fours), None);
}

#[test]
fn a_double_three_wins_by_threats_but_not_for_black_in_renju() {
    let position = |rule| set_up(rule, "f8 g8 h9 h10", "f7 i10 g9", Color::Black);
    assert_eq!(solved(&position(Rule::Standard), Attack::Fours), None);
    assert!(solved(&position(Rule::Standard), Attack::Threats).is_some());
    assert_eq!(solved(&position(Rule::Renju), Attack::Threats), None);
}

#[test]
fn white_wins_by_forcing_a_foul() {
    // Black could stop the four on the G file only at G7, which is a double three.
    let position = |rule| set_up(rule, "h8 f6 f7 h7 g2", "g5 g4 g3", Color::White);
    let line = solved(&position(Rule::Renju), Attack::Fours).unwrap();
    assert_eq!((line[0], line[2], line.len()), (point("g6"), point("g7"), 3));
    assert_eq!(think(&position(Rule::Renju), 2000).point, point("g6"));
    assert_eq!(solved(&position(Rule::Standard), Attack::Fours), None);
}

#[test]
fn running_out_of_time_is_not_a_refutation() {
    let crowded = set_up(Rule::Freestyle, "b2 c2 f2 g2 b6 c6 l6 m6 b10 c10 l13 m13 g14 h14", "h8 i8 h9", Color::Black);
    assert_eq!(solve(&crowded, Attack::Threats, Duration::ZERO), Solution::Unknown);
}

#[test]
fn short_wins_that_are_claimed_hold_against_every_reply() {
    let mut by_solver = 0;
    let mut by_search = 0;
    for seed in 0..1200 {
        let rule = Rule::ALL[seed as usize % 4];
        let size = if rule == Rule::Renju { Size::STANDARD } else { Size::new(9, 9).unwrap() };
        let position = random_game(rule, size, 14 + seed as usize % 17, seed);
        if position.outcome().is_some() {
            continue;
        }
        if solved(&position, Attack::Fours).is_some_and(|line| (5..=9).contains(&line.len())) {
            assert!(wins_against_all(&position, 41, &|at| Some(solved(at, Attack::Fours)?[0])), "seed {seed}");
            by_solver += 1;
        }
        if think(&position, 3000).score == Some(search::WIN - 7) {
            assert!(solved(&position, Attack::Threats).is_some(), "seed {seed}");
            by_search += 1;
        }
    }
    assert!(by_solver >= 15 && by_search >= 15, "{by_solver} and {by_search}");
}

#[test]
fn in_a_lost_position_it_plays_the_longest_defence() {
    // Two open threes cannot both be stopped, but White's own four puts the end off.
    let position = set_up(Rule::Freestyle, "c3 d3 e3 k10 k11 k12", "a15 b15 c15", Color::White);
    let choice = think(&position, 20_000);
    assert!(points("d15 e15").contains(&choice.point) && choice.score == Some(6 - search::WIN), "{choice:?}");
}

#[test]
fn an_open_three_is_blocked_however_short_the_search() {
    for rule in Rule::ALL {
        let position = set_up(rule, "h8 i8 j8", "h10 k6", Color::White);
        for nodes in [1, 5000] {
            assert!(points("g8 k8").contains(&think(&position, nodes).point), "{rule}, {nodes} nodes");
        }
    }
}

#[test]
fn against_an_open_four_it_still_blocks_one_end() {
    let position = set_up(Rule::Standard, "h8 i8 j8 k8 h9 h10", "a1 c1 e1", Color::White);
    for (level, seed) in Level::all().filter(|level| level.number() >= Some(1)).zip(0..) {
        assert!(points("g8 l8").contains(&reply(&position, level, seed)), "level {level}");
    }
}

#[test]
fn a_node_limit_repeats_exactly_and_a_stop_ends_every_thread() {
    let position = played(Rule::Renju, "h8 i9 j6 g9 j9");
    assert_eq!(think(&position, 20_000), think(&position, 20_000));
    assert!((20_000..20_200).contains(&think(&position, 20_000).nodes));

    let stop = AtomicBool::new(true);
    let limits = Limits::default().with_time(Duration::MAX).with_helpers(2).with_stop(&stop);
    let choice = Engine::new().think(&position, Level::STRONGEST, limits).unwrap();
    assert!(choice.nodes < 1000 && position.check(Move::Place(choice.point)).is_ok());

    let limits = Limits::default().with_nodes(20_000).with_helpers(1);
    assert!(Engine::new().think(&position, Level::STRONGEST, limits).unwrap().nodes > 20_000);
}
