use std::fmt;

use super::{Board, Color, DIRECTIONS, DrawReason, Foul, NearFive, Outcome, Point, Rule, Size, WinReason, five, foul};

/// Renju allows no pass in the first three moves.
const STONES_BEFORE_A_PASS: usize = 3;

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Put a stone on a point.
    Place(Point),
    /// Give up the turn, which only renju allows.
    Pass,
}

impl Move {
    /// Where the stone went, unless this is a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The point is off a board of this size.
    #[error("{0} is off the {1} board")]
    OffBoard(Point, Size),
    /// A stone is there.
    #[error("{0} is taken")]
    Taken(Point),
    /// Renju forbids it to Black.
    #[error("{0} is {1}")]
    Foul(Point, Foul),
    /// The rule has no passes.
    #[error("only renju allows a pass")]
    NoPasses,
    /// No pass in the first three moves.
    #[error("the first three moves cannot be passes")]
    EarlyPass,
}

/// Why a position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is too short or too long.
    #[error("each side of the board must be from 9 to 20")]
    Size,
    /// Renju on another board than 15×15.
    #[error("renju is played on 15×15 only")]
    RenjuSize,
    /// A stone is off the board or on another stone.
    #[error(transparent)]
    Stone(IllegalMove),
    /// Black and White both have a winning row.
    #[error("both colours have a winning row")]
    TwoWinners,
    /// The opening is for another rule, or the board is not empty.
    #[error(
        "pro, long-pro, swap and swap2 are for freestyle and standard, the other openings for renju, and all for an empty board"
    )]
    Opening,
}

/// Stones under a rule, with the moves that led to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rule: Rule,
    board: Board,
    to_move: Color,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
    winning_line: Vec<Point>,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(rule: Rule, size: Size) -> Result<Self, SetupError> {
        Self::with_stones(rule, size, &[], &[], Color::Black)
    }

    /// A position with stones that were set up, not played.
    pub fn with_stones(
        rule: Rule,
        size: Size,
        black: &[Point],
        white: &[Point],
        to_move: Color,
    ) -> Result<Self, SetupError> {
        if !rule.allows(size) {
            return Err(SetupError::RenjuSize);
        }
        let board = Board::new(size);
        let mut position = Self { rule, board, to_move, moves: Vec::new(), outcome: None, winning_line: Vec::new() };
        for (points, color) in [(black, Color::Black), (white, Color::White)] {
            for &point in points {
                position.check_free(point).map_err(SetupError::Stone)?;
                position.board.set(point, Some(color));
            }
        }
        for (points, color) in [(black, Color::Black), (white, Color::White)] {
            let line = points.iter().find_map(|&point| five::winning_line(&position.board, rule, point, color));
            if let Some(line) = line {
                if position.outcome.replace(Outcome::Win(color, WinReason::Five)).is_some() {
                    return Err(SetupError::TwoWinners);
                }
                position.winning_line = line;
            }
        }
        position.outcome = position.outcome.or_else(|| position.draw());
        Ok(position)
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The colour whose turn it is.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The moves played, without any stones that were set up.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The result that stands on the board.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The row that won, from end to end; empty if none did.
    pub fn winning_line(&self) -> &[Point] {
        &self.winning_line
    }

    /// The foul that Black would commit on this point, whoever is to move.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let applies = self.rule.has_fouls(Color::Black) && self.check_free(point).is_ok();
        applies.then(|| foul::foul(&mut self.board.clone(), point))?
    }

    /// The two ends of each row that makes this point a foul, with Black's stone on it.
    pub(crate) fn foul_rows(&self, point: Point) -> Vec<(Point, Point)> {
        self.foul_at(point).map(|found| foul::rows(&mut self.board.clone(), point, found)).unwrap_or_default()
    }

    /// Every point forbidden to Black, whoever is to move, in reading order.
    pub fn forbidden_points(&self) -> Vec<Point> {
        if !self.rule.has_fouls(Color::Black) {
            return Vec::new();
        }
        let mut board = self.board.clone();
        self.board.free_points().filter(|&point| foul::foul(&mut board, point).is_some()).collect()
    }

    /// Every free point on which this colour would win, whoever is to move.
    pub(crate) fn winning_points(&self, color: Color) -> Vec<Point> {
        let wins = |&point: &Point| five::winning_line(&self.board, self.rule, point, color).is_some();
        let size = self.size();
        // A five has a stone right beside each of its points.
        let neighbours =
            |stone| DIRECTIONS.into_iter().flat_map(move |way| [-1, 1].map(|steps| size.step(stone, way, steps)));
        let beside_stones = self.board.stones_of(color).flat_map(neighbours).flatten();
        let mut points: Vec<Point> =
            beside_stones.filter(|&point| self.board.get(point).is_none()).filter(wins).collect();
        points.sort();
        points.dedup();
        points
    }

    /// Every point where the mover may play, in reading order.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.board.free_points().filter(|&point| self.check(Move::Place(point)).is_ok())
    }

    /// Why the last move's row of five or more did not win.
    pub fn near_five(&self) -> Option<NearFive> {
        let point = self.last_point().filter(|_| self.outcome.is_none())?;
        five::near_five(&self.board, self.rule, point, !self.to_move)
    }

    /// Whether the mover may make this move.
    pub fn check(&self, next: Move) -> Result<(), IllegalMove> {
        match next {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Move::Pass if self.rule != Rule::Renju => Err(IllegalMove::NoPasses),
            Move::Pass if self.board.stones().count() < STONES_BEFORE_A_PASS => Err(IllegalMove::EarlyPass),
            Move::Pass => Ok(()),
            Move::Place(point) if self.to_move == Color::White => self.check_free(point),
            Move::Place(point) => {
                self.check_free(point)?;
                self.foul_at(point).map_or(Ok(()), |foul| Err(IllegalMove::Foul(point, foul)))
            }
        }
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.check(next)?;
        self.push(next);
        let mover = !self.to_move;
        let line = next.point().and_then(|point| five::winning_line(&self.board, self.rule, point, mover));
        self.outcome = if line.is_some() { Some(Outcome::Win(mover, WinReason::Five)) } else { self.draw() };
        self.winning_line = line.unwrap_or_default();
        Ok(())
    }

    /// Makes a move from a record, where a foul is not refused but loses the game.
    pub fn play_recorded(&mut self, next: Move) -> Result<(), IllegalMove> {
        match self.play(next) {
            Err(IllegalMove::Foul(_, foul)) => {
                self.push(next);
                self.outcome = Some(Outcome::Win(Color::White, WinReason::Foul(foul)));
                Ok(())
            }
            result => result,
        }
    }

    /// As `play_recorded`, but it also takes a pass among the first moves, by which people set positions up in an analysis.
    pub(crate) fn play_analysed(&mut self, next: Move) -> Result<(), IllegalMove> {
        match self.play_recorded(next) {
            Err(IllegalMove::EarlyPass) => {
                self.push(next);
                self.outcome = self.draw();
                Ok(())
            }
            result => result,
        }
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        if let Some(point) = last.point() {
            self.board.set(point, None);
        }
        self.to_move = !self.to_move;
        self.outcome = None;
        self.winning_line.clear();
        Some(last)
    }

    /// The position as it stood after this many moves.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > moves {
            earlier.undo();
        }
        earlier
    }

    /// The position once the mover has played this point; none if that is not legal.
    pub(crate) fn with(&self, point: Point) -> Option<Self> {
        let mut next = self.clone();
        next.play(Move::Place(point)).ok().map(|()| next)
    }

    /// The same stones, with the other colour to move, whether or not the rule allows a pass.
    pub(crate) fn after_pass(&self) -> Option<Self> {
        let [black, white] = Color::BOTH.map(|color| self.board.stones_of(color).collect::<Vec<_>>());
        Self::with_stones(self.rule, self.size(), &black, &white, !self.to_move()).ok()
    }

    pub(crate) fn last_point(&self) -> Option<Point> {
        self.moves.last()?.point()
    }

    fn check_free(&self, point: Point) -> Result<(), IllegalMove> {
        if !self.size().contains(point) {
            Err(IllegalMove::OffBoard(point, self.size()))
        } else if self.board.get(point).is_some() {
            Err(IllegalMove::Taken(point))
        } else {
            Ok(())
        }
    }

    fn push(&mut self, next: Move) {
        if let Some(point) = next.point() {
            self.board.set(point, Some(self.to_move));
        }
        self.moves.push(next);
        self.to_move = !self.to_move;
    }

    fn draw(&self) -> Option<Outcome> {
        let reason = if self.moves.ends_with(&[Move::Pass; 2]) {
            DrawReason::TwoPasses
        } else if self.legal_points().next().is_some() {
            return None;
        } else if self.board.free_points().next().is_some() {
            DrawReason::NoLegalPoint
        } else {
            DrawReason::FullBoard
        };
        Some(Outcome::Draw(reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{played, point, points, random_game};

    #[test]
    fn a_refused_move_names_its_cause_and_changes_nothing() {
        let mut position = played(Rule::Renju, "g8 a1 h7 a3 h9 a5 i8 a7");
        let before = position.clone();
        let mut refusal = |name| position.play(Move::Place(point(name))).unwrap_err().to_string();
        assert_eq!(refusal("h8"), "h8 is a double three");
        assert_eq!(refusal("g8"), "g8 is taken");
        assert_eq!(refusal("p1"), "p1 is off the 15×15 board");
        assert_eq!(position, before);
    }

    #[test]
    fn a_foul_names_the_rows_that_make_it() {
        let rows = |black, white| {
            let position =
                Position::with_stones(Rule::Renju, Size::STANDARD, &points(black), &points(white), Color::Black);
            let rows = position.unwrap().foul_rows(point("h8"));
            rows.iter().map(|(from, to)| format!("{from}-{to}")).collect::<Vec<_>>().join(" ")
        };
        // The diagonal is blocked, and so no part of it.
        assert_eq!(rows("f8 i8 h9 h10 i9 j10", "g7"), "f8-i8 h10-h8");
        assert_eq!(rows("e8 g8 i8 k8", ""), "e8-i8 g8-k8");
        assert_eq!(rows("e8 f8 g8 i8 j8 h9 h10", ""), "e8-j8");
        assert_eq!(rows("g8 i8", ""), "");
    }

    #[test]
    fn a_recorded_foul_loses() {
        let mut position = played(Rule::Renju, "g8 a1 h7 a3 h9 a5 i8 a7");
        position.play_recorded(Move::Place(point("h8"))).unwrap();
        assert_eq!(position.outcome(), Some(Outcome::Win(Color::White, WinReason::Foul(Foul::DoubleThree))));
    }

    #[test]
    fn passes_are_for_renju_after_three_moves_and_two_draw() {
        assert_eq!(played(Rule::Freestyle, "h8 h9 h7").play(Move::Pass), Err(IllegalMove::NoPasses));
        assert_eq!(played(Rule::Renju, "h8 h9").play(Move::Pass), Err(IllegalMove::EarlyPass));
        let mut position = played(Rule::Renju, "h8 h9 h7");
        position.play(Move::Pass).unwrap();
        assert_eq!(position.outcome(), None);
        position.play(Move::Pass).unwrap();
        assert_eq!(position.outcome(), Some(Outcome::Draw(DrawReason::TwoPasses)));
    }

    #[test]
    fn black_with_only_a_forbidden_point_left_draws() {
        let (hole, last) = (point("d1"), point("o15"));
        let overline = points("a1 b1 c1 e1 f1");
        let (black, white): (Vec<Point>, Vec<Point>) = Size::STANDARD
            .points()
            .filter(|point| ![hole, last].contains(point))
            .partition(|point| overline.contains(point) || (point.column() / 2 + point.row()) % 2 == 0);
        let mut position = Position::with_stones(Rule::Renju, Size::STANDARD, &black, &white, Color::White).unwrap();
        position.play(Move::Place(last)).unwrap();
        assert_eq!(position.outcome(), Some(Outcome::Draw(DrawReason::NoLegalPoint)));
    }

    #[test]
    fn a_setup_is_checked() {
        let set_up = |black, white| {
            Position::with_stones(Rule::Standard, Size::STANDARD, &points(black), &points(white), Color::Black)
        };
        assert_eq!(set_up("h8", "h8"), Err(SetupError::Stone(IllegalMove::Taken(point("h8")))));
        assert_eq!(set_up("a1 a2 a3 a4 a5", "b1 b2 b3 b4 b5"), Err(SetupError::TwoWinners));
        assert_eq!(set_up("", "b1 b2 b3 b4 b5").unwrap().winning_line().len(), 5);
        assert_eq!(Position::new(Rule::Renju, Size::new(14, 13).unwrap()), Err(SetupError::RenjuSize));
    }

    #[test]
    fn undo_retraces_every_game() {
        for (seed, rule) in (0..40).zip(Rule::ALL.into_iter().cycle()) {
            let game = random_game(rule, Size::STANDARD, 120, seed);
            let mut forward = Position::new(rule, Size::STANDARD).unwrap();
            for (number, &next) in game.moves().iter().enumerate() {
                assert_eq!(game.after(number), forward);
                forward.play(next).unwrap();
            }
        }
    }
}
