//! Every shape that the coach names, against a second reading of the rule book.

use std::collections::HashMap;

use gomoku::game::{Color, Move, Point, Position, Rule};
use gomoku::internal::{named_blocks, named_rows, named_tactic};

use crate::outside_data::game;
use crate::support::table;

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// One line of the board from edge to edge, as one colour sees it.
#[derive(Clone)]
struct Line<'a> {
    position: &'a Position,
    color: Color,
    points: Vec<Point>,
    stones: Vec<Option<Color>>,
}

impl<'a> Line<'a> {
    fn new(position: &'a Position, color: Color, through: Point, (across, up): (i32, i32)) -> Self {
        let at = |step: i32| {
            let column = u8::try_from(i32::from(through.column()) + step * across).ok()?;
            let row = u8::try_from(i32::from(through.row()) + step * up).ok()?;
            Some(Point::new(column, row)).filter(|&point| position.size().contains(point))
        };
        let points: Vec<Point> = (-20..=20).filter_map(at).collect();
        Self { position, color, stones: points.iter().map(|&point| position.board().get(point)).collect(), points }
    }

    /// The line through two points, and where the colour's stones are from the one to the other.
    fn spanning(position: &'a Position, color: Color, (first, last): (Point, Point)) -> (Self, Vec<usize>) {
        let mut lines = DIRECTIONS.into_iter().map(|direction| Self::new(position, color, first, direction));
        let line = lines.find(|line| line.points.contains(&last)).unwrap();
        let [one, other] = [first, last].map(|end| line.points.iter().position(|&point| point == end).unwrap());
        let row = line.own_among(one.min(other)..one.max(other) + 1);
        assert!(row.contains(&one) && row.contains(&other), "{first}–{last} does not end on stones");
        (line, row)
    }

    fn own_among(&self, places: std::ops::Range<usize>) -> Vec<usize> {
        places.filter(|&at| self.stones[at] == Some(self.color)).collect()
    }

    fn with(&self, at: usize, color: Color) -> Self {
        let mut line = self.clone();
        line.stones[at] = Some(color);
        line
    }

    fn free_near(&self, row: &[usize]) -> Vec<usize> {
        (0..self.stones.len()).filter(|&at| self.stones[at].is_none() && at.abs_diff(row[0]) <= 8).collect()
    }

    /// Whether these stones are part of a row that wins.
    fn is_five(&self, row: &[usize]) -> bool {
        let is_own = |at: &usize| self.stones[*at] == Some(self.color);
        let start = (0..=row[0]).rev().take_while(is_own).last().unwrap();
        let end = (row[0]..self.stones.len()).take_while(is_own).last().unwrap();
        let is_theirs = |at: Option<usize>| at.and_then(|at| self.stones.get(at)) == Some(&Some(!self.color));
        let length = end - start + 1;
        row.iter().all(|at| (start..=end).contains(at))
            && match (self.position.rule(), self.color) {
                (Rule::Freestyle, _) | (Rule::Renju, Color::White) => length >= 5,
                (Rule::Caro, _) => length == 5 && !(is_theirs(start.checked_sub(1)) && is_theirs(Some(end + 1))),
                _ => length == 5,
            }
    }

    fn is_four(&self, row: &[usize]) -> bool {
        self.free_near(row).into_iter().any(|at| self.with(at, self.color).is_five(row))
    }

    fn is_open_four(&self, row: &[usize]) -> bool {
        let survives = |block| self.with(block, !self.color).is_four(row);
        row.len() == 4 && row[3] - row[0] == 3 && self.is_four(row) && self.free_near(row).into_iter().all(survives)
    }

    fn is_open_three(&self, row: &[usize]) -> bool {
        let grows = |at: usize| {
            let mut four = [row, &[at]].concat();
            four.sort_unstable();
            self.with(at, self.color).is_open_four(&four) && self.is_legal_and_no_five(self.points[at])
        };
        row.len() == 3 && self.free_near(row).into_iter().any(grows)
    }

    fn is_legal_and_no_five(&self, point: Point) -> bool {
        let board = self.position.board();
        let of = |color| Vec::from_iter(board.stones().filter(|stone| stone.1 == color).map(|stone| stone.0));
        let [black, white] = [Color::Black, Color::White].map(of);
        let mut next = Position::with_stones(self.position.rule(), board.size(), &black, &white, self.color).unwrap();
        next.play(Move::Place(point)).is_ok() && next.winning_line().is_empty()
    }

    fn is(&self, kind: &str, row: &[usize]) -> bool {
        match kind {
            "five" => self.is_five(row),
            "open-four" => self.is_open_four(row),
            "four" => self.is_four(row) && !self.is_open_four(row),
            _ => self.is_open_three(row),
        }
    }
}

fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    next.play(Move::Place(point)).ok().map(|()| next)
}

fn ends(stones: &[Point]) -> (Point, Point) {
    (stones[0], stones[stones.len() - 1])
}

/// Each named row is what it is called, and each four and open three through the last stone is named.
fn check_rows(position: &Position, seen: &mut HashMap<&str, usize>) -> Result<(), String> {
    let named = named_rows(position);
    for (color, kind, stones) in &named {
        let (line, row) = Line::spanning(position, *color, ends(stones));
        if !line.is(kind, &row) || row.len() != stones.len() {
            return Err(format!("{stones:?} is no {kind}"));
        }
        *seen.entry(kind).or_default() += 1;
    }
    let Some(last) = position.moves().last().and_then(|last| last.point()) else { return Ok(()) };
    for line in DIRECTIONS.map(|direction| Line::new(position, !position.to_move(), last, direction)) {
        for start in 0..line.points.len().saturating_sub(4) {
            let row = line.own_among(start..start + 5);
            // Stones beyond the end of an open four add nothing to it.
            let is_named = |kind, stones: &[Point]| {
                let shared = row.iter().filter(|&&at| stones.contains(&line.points[at])).count();
                let is_on_the_line = stones.iter().all(|stone| line.points.contains(stone));
                shared == row.len() || kind == "open-four" && is_on_the_line && shared > 0
            };
            let is_row = if row.len() == 4 { line.is_four(&row) } else { line.is_open_three(&row) };
            if is_row && !named.iter().any(|(_, kind, stones)| is_named(*kind, stones)) {
                return Err(format!("a row from {} is not named", line.points[row[0]]));
            }
        }
    }
    Ok(())
}

fn check_tactic(position: &Position, point: Point, seen: &mut HashMap<&str, usize>) -> Result<(), String> {
    let Some((tactic, spans)) = named_tactic(position, point) else { return Ok(()) };
    let kinds: &[&str] = match tactic {
        "double-four" => &["four", "four"],
        "four-three" => &["four", "open-three"],
        "double-three" => &["open-three", "open-three"],
        "foul-trap" => &["four"],
        _ => &[tactic],
    };
    let next = after(position, point).unwrap();
    let is_right = |(kind, &span): (&&str, _)| {
        let (line, row) = Line::spanning(&next, position.to_move(), span);
        let is_forbidden_five =
            |&at: &usize| line.with(at, line.color).is_five(&row) && next.foul_at(line.points[at]).is_some();
        line.is(kind, &row)
            && row.iter().any(|&at| line.points[at] == point)
            && (tactic != "foul-trap" || line.free_near(&row).iter().any(is_forbidden_five))
    };
    *seen.entry(tactic).or_default() += 1;
    let holds = kinds.len() == spans.len() && spans.first() != spans.get(1) && kinds.iter().zip(&spans).all(is_right);
    if holds { Ok(()) } else { Err(format!("{point} is no {tactic}")) }
}

/// The named blocks are just the legal moves on the threat's line that leave none of its rows.
fn check_blocks(position: &Position) -> Result<(), String> {
    let Some(mut named) = named_blocks(position) else { return Ok(()) };
    let them = !position.to_move();
    let mut threats = named_rows(position);
    let is_four = threats.iter().any(|&(color, kind, _)| color == them && kind != "open-three");
    threats.retain(|&(color, kind, _)| color == them && (kind != "open-three") == is_four);
    let stops_all = |&point: &Point| {
        after(position, point).is_some_and(|next| {
            // A five of one's own ends the game, whatever it blocks.
            next.outcome().is_some()
                || threats.iter().all(|(.., stones)| {
                    let (line, row) = Line::spanning(&next, them, ends(stones));
                    row.len() < stones.len() || !if is_four { line.is_four(&row) } else { line.is_open_three(&row) }
                })
        })
    };
    let goes_on = |point: &Point| after(position, *point).is_some_and(|next| next.outcome().is_none());
    let (line, _) = Line::spanning(position, them, ends(&threats[0].2));
    let mut blocks: Vec<Point> = line.points.into_iter().filter(goes_on).filter(stops_all).collect();
    named.retain(goes_on);
    blocks.sort();
    named.sort();
    if named == blocks { Ok(()) } else { Err(format!("the blocks are {blocks:?}, not {named:?}")) }
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_every_named_shape_in_the_public_games_is_one_by_the_plain_rules() {
    let Some(rows) = table("games.tsv") else { return };
    let mut seen = HashMap::new();
    let mut faults = Vec::new();
    for row in rows {
        let game = game(&row);
        for (moves, played) in game.moves().iter().enumerate() {
            let position = game.after(moves);
            let checked = check_rows(&position, &mut seen)
                .and(played.point().map_or(Ok(()), |point| check_tactic(&position, point, &mut seen)))
                .and(check_blocks(&position));
            faults.extend(checked.err().map(|fault| format!("{} after {moves} moves: {fault}", row["id"])));
            *seen.entry("positions").or_default() += 1;
        }
    }
    println!("{seen:?}");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(seen.len(), 9, "a shape never came up: {seen:?}");
}
