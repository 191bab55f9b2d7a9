//! The engine's board: each free point knows its shapes, and a move updates only its four lines.

use std::sync::LazyLock;

use super::cells::{CELLS, Cell, CellSet, cell_of, offset, point_of};
use super::lines::{Lines, neighbour};
use super::shape::{self, Shape, ShapeTable};
use super::shape_grid::{PointShapes, ShapeChange, ShapeGrid};
use super::threat::{self, FoulStatus, Rating, Ratings, Threat};
use super::window::with_stone;
use crate::game::{Board, Color, Position, Rule, Size, foul};

/// One word holds a counter for each threat, of this many bits: how many points have that threat.
const COUNT_BITS: usize = 9;
/// Indexed by `Threat`: what to add to the word to raise that threat's counter by one. `FourAndMore` counts as
/// `Four`, so that a new two needs no recount.
const COUNT_ONE: [u64; 8] = [0, 1 << 9, 1 << 18, 1 << 27, 1 << 27, 1 << 36, 1 << 45, 1 << 54];

/// For each cell, a hash key for each colour, and the cells that a stone there makes candidate moves.
static SURROUNDINGS: LazyLock<Vec<([u64; 2], CellSet)>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(5);
    let is_near = |(columns, rows): (usize, usize)| {
        let is_on_a_line = columns == 0 || rows == 0 || columns == rows;
        let reach = if is_on_a_line { 4 } else { 2 };
        columns.max(rows) <= reach
    };
    let near = |cell| (0..CELLS).filter(|&other| is_near(offset(cell, other))).collect();
    (0..CELLS).map(|cell| ([rng.u64(..), rng.u64(..)], near(cell))).collect()
});

/// What is summed over the board. Taking a move back restores it whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    hash: u64,
    counts: [u64; 2],
    /// For each colour, the points that make a four or a five.
    fours: [CellSet; 2],
    /// For each colour, the exclusive or of the points that make five. Where there is just one, this is it.
    fives: [Cell; 2],
}

/// What is needed to take a move back.
#[derive(Clone, Default)]
struct Undo {
    totals: Totals,
    change: ShapeChange,
}

#[derive(Clone)]
pub(super) struct Field {
    rule: Rule,
    /// For `game::foul`, which decides whether a double three is real.
    board: Board,
    to_move: Color,
    free: CellSet,
    lines: Lines,
    shapes: ShapeGrid,
    totals: Totals,
    /// The stones put down since the start.
    placed: Vec<Cell>,
    /// One for each stone in `placed`. Later entries are kept for reuse.
    history: Vec<Undo>,
    free_at_start: usize,
    near_at_start: CellSet,
    /// The last move before the start, and the one before that.
    earlier: [Option<Cell>; 2],
    shape_table: &'static ShapeTable,
    ratings: [&'static Ratings; 2],
    surroundings: &'static [([u64; 2], CellSet)],
}

impl Field {
    pub fn new(position: &Position) -> Self {
        let rule = position.rule();
        let board = position.board();
        let free = board.free_points().map(cell_of).collect();
        let lines = Lines::new(position);
        let mut field = Self {
            rule,
            board: board.clone(),
            to_move: position.to_move(),
            free,
            shapes: ShapeGrid::new(rule, &lines, free),
            lines,
            totals: Totals::default(),
            placed: Vec::new(),
            history: Vec::new(),
            free_at_start: board.free_points().count(),
            near_at_start: CellSet::default(),
            earlier: [0, 1].map(|age| position.moves().iter().nth_back(age)?.point().map(cell_of)),
            shape_table: shape::table(rule),
            ratings: Color::BOTH.map(|color| threat::ratings(rule.has_fouls(color))),
            surroundings: &SURROUNDINGS,
        };
        for (point, color) in board.stones() {
            let (keys, near) = &field.surroundings[cell_of(point)];
            field.totals.hash ^= keys[color as usize];
            field.near_at_start = field.near_at_start | *near;
        }
        for cell in field.free {
            field.totals.change(&field.ratings, cell, PointShapes::default(), field.shapes.get(cell));
        }
        field
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    #[inline]
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.totals.hash ^ self.to_move as u64
    }

    /// The hash once the mover has played here.
    #[inline]
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash() ^ 1 ^ self.surroundings[cell].0[self.to_move as usize]
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.placed.len() == self.free_at_start
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The stones put down since the start, in order.
    #[inline]
    pub fn placed(&self) -> &[Cell] {
        &self.placed
    }

    #[inline]
    pub fn free(&self) -> CellSet {
        self.free
    }

    /// The free points near a stone.
    pub fn near(&self) -> CellSet {
        self.placed.iter().fold(self.near_at_start, |near, &cell| near | self.surroundings[cell].1) & self.free
    }

    /// The points that give this colour a four or a five.
    #[inline]
    pub fn fours(&self, color: Color) -> CellSet {
        self.totals.fours[color as usize]
    }

    /// The point on which this colour makes five, if it has exactly one.
    #[inline]
    pub fn only_five(&self, color: Color) -> Option<Cell> {
        (self.count(color, Threat::Five) == 1).then_some(self.totals.fives[color as usize])
    }

    /// The last move, and the one before it.
    #[inline]
    pub fn recent(&self) -> [Option<Cell>; 2] {
        match self.placed[..] {
            [] => self.earlier,
            [last] => [Some(last), self.earlier[0]],
            [.., before, last] => [Some(last), Some(before)],
        }
    }

    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        let pair = |direction| self.shape_table.pair(self.lines.window(cell, direction));
        [0, 1, 2, 3].map(|direction| Shape::from_bits((pair(direction) >> (4 * color as u8)).into()))
    }

    #[inline]
    pub fn rating(&self, cell: Cell, color: Color) -> Rating {
        self.ratings[color as usize][usize::from(self.shapes.get(cell).of(color))]
    }

    /// How many free points would give this colour this threat.
    #[inline]
    pub fn count(&self, color: Color, threat: Threat) -> usize {
        let shift = COUNT_ONE[threat as usize].trailing_zeros();
        (self.totals.counts[color as usize] >> shift) as usize % (1 << COUNT_BITS)
    }

    #[inline]
    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.count(color, threat) > 0
    }

    #[inline]
    pub fn has_at_least(&self, color: Color, threat: Threat) -> bool {
        self.totals.counts[color as usize] >= COUNT_ONE[threat as usize]
    }

    /// Whether renju forbids this free point to this colour.
    #[inline]
    pub fn is_foul(&mut self, cell: Cell, color: Color) -> bool {
        if !self.rule.has_fouls(color) {
            return false;
        }
        match self.rating(cell, color).foul_status {
            FoulStatus::Legal => false,
            FoulStatus::Foul => true,
            FoulStatus::Unclear => foul(&mut self.board, point_of(cell)).is_some(),
        }
    }

    /// Those of these free points on which the mover's stone would leave the opponent less than `threat` at `target`.
    pub fn spoilers(&self, among: &CellSet, target: Cell, threat: Threat) -> CellSet {
        let them = !self.to_move;
        let mut cells = CellSet::default();
        cells.toggle_if(target, among.contains(target));
        let shapes = self.shapes.get(target);
        for direction in (0..4).filter(|&direction| shapes.along(direction, them) >= Shape::Four) {
            let window = self.lines.window(target, direction);
            for place in self.lines.stretch(target, direction).free_places() {
                let cell = neighbour(target, direction, place);
                if among.contains(cell) {
                    let pair = self.shape_table.coarse_pair(with_stone(window, place, self.to_move));
                    let spoiled = shapes.with_line(direction, pair).of(them);
                    cells.toggle_if(cell, self.ratings[them as usize][usize::from(spoiled)].threat < threat);
                }
            }
        }
        cells
    }

    /// Puts the mover's stone on a free point.
    pub fn place(&mut self, cell: Cell) {
        let color = self.to_move;
        self.board.set(point_of(cell), Some(color));
        self.lines.toggle(cell, color);
        self.free.toggle_if(cell, true);
        self.to_move = !color;

        if self.history.len() == self.placed.len() {
            self.history.push(Undo::default());
        }
        let Undo { totals, change } = &mut self.history[self.placed.len()];
        self.placed.push(cell);
        totals.copy_from(&self.totals);
        change.set_to_stone(self.rule, &self.lines, cell);
        self.totals.hash ^= self.surroundings[cell].0[color as usize];
        self.totals.change(&self.ratings, cell, self.shapes.get(cell), PointShapes::default());
        for (direction, place) in change.threatening.iter() {
            let neighbour = neighbour(cell, direction, place);
            let before = self.shapes.get(neighbour);
            self.totals.change(&self.ratings, neighbour, before, change.applied(before, direction, place));
        }
        self.shapes.toggle(cell, change);
    }

    /// Gives the move to the other colour. It must be given back before an earlier stone is lifted.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
    }

    /// Takes back the last stone that `place` put down.
    pub fn lift(&mut self) {
        let Some(cell) = self.placed.pop() else { return };
        let undo = &self.history[self.placed.len()];
        self.totals.copy_from(&undo.totals);
        self.shapes.toggle(cell, &undo.change);
        self.to_move = !self.to_move;
        self.free.toggle_if(cell, true);
        self.lines.toggle(cell, self.to_move);
        self.board.set(point_of(cell), None);
    }
}

impl Totals {
    /// Part by part, since a copy of the whole is a call to the C library, which costs more.
    #[inline(always)]
    fn copy_from(&mut self, other: &Self) {
        self.hash = other.hash;
        self.counts = other.counts;
        self.fives = other.fives;
        self.fours[0] = other.fours[0];
        self.fours[1] = other.fours[1];
    }

    #[inline(always)]
    fn change(&mut self, ratings: &[&Ratings; 2], cell: Cell, before: PointShapes, after: PointShapes) {
        for (side, color) in Color::BOTH.into_iter().enumerate() {
            let rating = |shapes: PointShapes| ratings[side][usize::from(shapes.of(color))];
            let (old, new) = (rating(before), rating(after));
            self.counts[side] = self.counts[side] + COUNT_ONE[new.threat as usize] - COUNT_ONE[old.threat as usize];
            self.fives[side] ^= cell * usize::from((old.threat == Threat::Five) != (new.threat == Threat::Five));
            self.fours[side].toggle_if(cell, (old.threat >= Threat::Four) != (new.threat >= Threat::Four));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::random_game;

    fn games() -> impl Iterator<Item = Position> {
        let sizes = [(15, 15), (9, 9), (20, 20), (14, 13), (9, 20)].map(|(width, height)| Size::new(width, height));
        (0..120).map(move |seed| {
            let rule = Rule::ALL[seed % 4];
            let size = sizes[seed % 5].ok().filter(|&size| rule.allows(size)).unwrap_or_default();
            random_game(rule, size, 81, seed as u64)
        })
    }

    #[test]
    fn placing_and_lifting_match_a_fresh_count() {
        for game in games() {
            let mut field = Field::new(&game.after(0));
            let assert_fresh = |field: &Field, moves| {
                let fresh = Field::new(&game.after(moves));
                assert_eq!(
                    (&field.shapes, field.totals, &field.lines, field.free),
                    (&fresh.shapes, fresh.totals, &fresh.lines, fresh.free)
                );
            };
            for next in game.moves() {
                field.place(cell_of(next.point().unwrap()));
            }
            for moves in (0..=game.moves().len()).rev() {
                assert_fresh(&field, moves);
                field.lift();
            }
        }
    }

    #[test]
    fn fives_and_fouls_agree_with_the_plain_rules() {
        let mut fives = 0;
        let mut fouls = 0;
        for game in games() {
            for position in (20..game.moves().len()).step_by(3).map(|moves| game.after(moves)) {
                let mut field = Field::new(&position);
                for point in position.board().free_points() {
                    let wins = position.with(point).is_some_and(|next| !next.winning_line().is_empty());
                    let is_foul = position.foul_at(point).is_some();
                    assert_eq!(field.rating(cell_of(point), position.to_move()).threat == Threat::Five, wins);
                    assert_eq!(field.is_foul(cell_of(point), Color::Black), is_foul);
                    fives += u32::from(wins);
                    fouls += u32::from(is_foul);
                }
            }
        }
        assert!(fives > 100 && fouls > 100, "the games must reach both: {fives} fives, {fouls} fouls");
    }
}
