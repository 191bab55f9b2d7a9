//! The stones as a manager tells them: not by colour, but as ours and the opponent's.

use crate::game::{Color, Move, Point, Position, Rule, Size};
use crate::lab::{read_point, write_point};

/// The order of a point's two numbers. Yixin-Board names the row first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axes {
    ColumnFirst,
    RowFirst,
}

pub struct Board {
    pub size: Size,
    axes: Axes,
    /// In the order given, each with whether it is our own.
    stones: Vec<(Point, bool)>,
}

impl Board {
    pub fn new(size: Size, axes: Axes) -> Self {
        Self { size, axes, stones: Vec::new() }
    }

    pub fn read(&self, text: &str) -> Option<Point> {
        read_point(&self.reordered(text), self.size)
    }

    pub fn write(&self, point: Point) -> String {
        self.reordered(&write_point(point, self.size))
    }

    fn reordered(&self, text: &str) -> String {
        match text.split_once(',') {
            Some((first, second)) if self.axes == Axes::RowFirst => format!("{second},{first}"),
            _ => text.into(),
        }
    }

    /// Returns the point as the protocol writes it.
    pub fn place(&mut self, point: Point, is_own: bool) -> String {
        self.stones.push((point, is_own));
        self.write(point)
    }

    pub fn add(&mut self, text: &str, is_own: bool) -> Result<String, String> {
        let point = self.read(text).ok_or("a point is x,y, on the board")?;
        if self.stones.iter().any(|&(stone, _)| stone == point) {
            return Err(format!("{} is taken", self.write(point)));
        }
        Ok(self.place(point, is_own))
    }

    pub fn take_back(&mut self, text: &str) -> Result<(), String> {
        let point = self.read(text);
        let index = self.stones.iter().position(|&(stone, _)| Some(stone) == point).ok_or("no stone is there")?;
        self.stones.remove(index);
        Ok(())
    }

    pub fn set_up(&mut self, lines: &[String]) -> Result<(), String> {
        self.stones.clear();
        lines.iter().try_for_each(|line| match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            Some((point, owner @ ("1" | "2"))) => self.add(point, owner == "1").map(drop),
            _ => Err("a stone is x,y,1 or x,y,2; continuous games are not played".into()),
        })
    }

    /// Takes the stones of a game in which the opponent is to move.
    pub fn set_up_after_own_move(&mut self, position: &Position) {
        let points = position.moves().iter().filter_map(|next| next.point());
        self.stones = points.map(|point| (point, position.board().get(point) != Some(position.to_move()))).collect();
    }

    pub fn points(&self) -> Vec<Point> {
        self.stones.iter().map(|&(point, _)| point).collect()
    }

    /// With us to move.
    pub fn position(&self, rule: Rule) -> Result<Position, String> {
        let us = if 2 * self.own_count() < self.stones.len() { Color::White } else { Color::Black };
        // The last two stones go in as moves where they can, since the engine looks near them first.
        let with_moves = |count: usize| {
            let (given, moves) = self.stones.split_at(self.stones.len() - count);
            let mut position = self.position_of(given, rule, us, if count == 1 { !us } else { us })?;
            for &(point, _) in moves {
                position.play(Move::Place(point)).map_err(|error| error.to_string())?;
            }
            Ok::<_, String>(position)
        };
        match self.stones[..] {
            [.., (_, true), (_, false)] => with_moves(2).or_else(|_| with_moves(0)),
            [.., (_, false)] => with_moves(1).or_else(|_| with_moves(0)),
            _ => with_moves(0),
        }
    }

    /// Black's forbidden points, whoever is to move. Black has more stones, or else the first one.
    pub fn fouls(&self, rule: Rule) -> Result<Vec<Point>, String> {
        let is_black_ours = match (2 * self.own_count()).cmp(&self.stones.len()) {
            std::cmp::Ordering::Equal => self.stones.first().is_none_or(|&(_, is_own)| is_own),
            order => order.is_gt(),
        };
        let us = if is_black_ours { Color::Black } else { Color::White };
        let position = self.position_of(&self.stones, rule, us, Color::Black)?;
        Ok(position.board().free_points().filter(|&point| position.foul_at(point).is_some()).collect())
    }

    fn own_count(&self) -> usize {
        self.stones.iter().filter(|(_, is_own)| *is_own).count()
    }

    fn position_of(&self, stones: &[(Point, bool)], rule: Rule, us: Color, to_move: Color) -> Result<Position, String> {
        let [black, white]: [Vec<Point>; 2] = Color::BOTH.map(|color| {
            stones.iter().filter(|(_, is_own)| *is_own == (color == us)).map(|&(point, _)| point).collect()
        });
        Position::with_stones(rule, self.size, &black, &white, to_move).map_err(|error| error.to_string())
    }
}
