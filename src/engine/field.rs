//! The engine's board: each free point knows its shapes, and a move updates only its four lines.

use super::shape::{self, FREE, REACH, Shape, ShapeTable, stone_bits};
use super::threat::{self, RatingTable, Shapes, Suspicion, Threat};
use crate::game::{Board, Color, Point, Position, Rule, Size, foul};

/// A point's index: its row times the board's width, plus its column.
pub(super) type Cell = usize;

const CELLS: usize = Size::MAX as usize * Size::MAX as usize;
const LINES: usize = 2 * Size::MAX as usize;

/// The low bit of each point in a window, but for the middle one.
const NEIGHBOURS: u64 = 0x15_5555 & !(1 << (2 * REACH));

/// What is summed over the free points, for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    threats: [[u16; Threat::COUNT]; 2],
    worth: [i32; 2],
}

/// What is needed to take a move back.
struct Undo {
    cell: Cell,
    totals: Totals,
    changes: usize,
}

pub(super) struct Field {
    rule: Rule,
    width: usize,
    board: Board,
    to_move: Color,
    /// For each direction, each line as two bits a point, after `REACH` points of edge.
    lines: [[u64; LINES]; 4],
    /// All dead where a stone stands.
    shapes: [[Shapes; 2]; CELLS],
    totals: Totals,
    history: Vec<Undo>,
    changes: Vec<(Cell, [Shapes; 2])>,
    shape_table: &'static ShapeTable,
    ratings: [&'static RatingTable; 2],
}

impl Field {
    pub fn new(position: &Position) -> Self {
        let (rule, board) = (position.rule(), position.board());
        let mut field = Self {
            rule,
            width: board.size().width().into(),
            board: board.clone(),
            to_move: position.to_move(),
            lines: [[0; LINES]; 4],
            shapes: [[0; 2]; CELLS],
            totals: Totals::default(),
            history: Vec::new(),
            changes: Vec::new(),
            shape_table: shape::table(rule),
            ratings: Color::BOTH.map(|color| threat::table(rule.has_fouls(color))),
        };
        for point in board.size().points() {
            field.flip(point, board.get(point).map_or(FREE, stone_bits));
        }
        for point in board.free_points() {
            let mut shapes = [0; 2];
            for (direction, (line, along)) in line_places(point).into_iter().enumerate() {
                shapes = field.with_line(shapes, direction, field.lines[direction][line] >> (2 * along));
            }
            field.set_shapes(field.cell(point), shapes);
        }
        field.changes.clear();
        field
    }

    pub fn cell(&self, point: Point) -> Cell {
        usize::from(point.row()) * self.width + usize::from(point.column())
    }

    pub fn point(&self, cell: Cell) -> Point {
        Point::new((cell % self.width) as u8, (cell / self.width) as u8)
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn best_shape(&self, cell: Cell, color: Color) -> Shape {
        threat::unpack(self.shapes[cell][color as usize]).into_iter().max().unwrap_or(Shape::Dead)
    }

    pub fn rating(&self, cell: Cell, color: Color) -> threat::Rating {
        self.ratings[color as usize][usize::from(self.shapes[cell][color as usize])]
    }

    /// Whether some free point would give this colour this threat.
    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.totals.threats[color as usize][threat as usize] > 0
    }

    pub fn worth(&self, color: Color) -> i32 {
        self.totals.worth[color as usize]
    }

    /// The free points where a stone would join others, of either colour.
    pub fn lively_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let cells = 0..self.width * usize::from(self.board.size().height());
        cells.filter(|&cell| Color::BOTH.iter().any(|&color| self.rating(cell, color).threat > Threat::None))
    }

    /// Whether renju forbids this free point to this colour.
    pub fn is_foul(&mut self, cell: Cell, color: Color) -> bool {
        self.rule.has_fouls(color)
            && match threat::suspicion(threat::unpack(self.shapes[cell][color as usize])) {
                Suspicion::Legal => false,
                Suspicion::Foul => true,
                Suspicion::Unclear => {
                    let point = self.point(cell);
                    foul(&mut self.board, point).is_some()
                }
            }
    }

    /// The mover's legal ways to stop a five. In caro, closing the row's second end is one too.
    pub fn blocks(&mut self) -> Vec<Cell> {
        let mover = self.to_move;
        let mut cells: Vec<Cell> = self.board.free_points().map(|point| self.cell(point)).collect();
        cells.retain(|&cell| {
            let is_five = self.rating(cell, !mover).threat == Threat::Five;
            if self.rule != Rule::Caro {
                return is_five && !self.is_foul(cell, mover);
            }
            self.place(cell);
            let stops = !self.has(!mover, Threat::Five);
            self.lift();
            stops
        });
        cells
    }

    /// Puts the mover's stone on a free point.
    pub fn place(&mut self, cell: Cell) {
        self.history.push(Undo { cell, totals: self.totals, changes: self.changes.len() });
        let point = self.point(cell);
        self.board.set(point, Some(self.to_move));
        self.flip(point, FREE ^ stone_bits(self.to_move));
        self.to_move = !self.to_move;
        self.set_shapes(cell, [0; 2]);
        let strides = [1, self.width, self.width + 1, self.width - 1];
        for (direction, (line, along)) in line_places(point).into_iter().enumerate() {
            let bits = self.lines[direction][line];
            let window = bits >> (2 * along);
            let mut free = window & window >> 1 & NEIGHBOURS;
            while free != 0 {
                let offset = free.trailing_zeros() as usize / 2;
                free &= free - 1;
                let neighbour = cell + offset * strides[direction] - REACH * strides[direction];
                let shapes = self.with_line(self.shapes[neighbour], direction, bits >> (2 * (along + offset - REACH)));
                if shapes != self.shapes[neighbour] {
                    self.set_shapes(neighbour, shapes);
                }
            }
        }
    }

    /// Takes back the last stone that `place` put down.
    pub fn lift(&mut self) {
        let Some(undo) = self.history.pop() else { return };
        for (cell, shapes) in self.changes.drain(undo.changes..) {
            self.shapes[cell] = shapes;
        }
        let point = self.point(undo.cell);
        self.totals = undo.totals;
        self.to_move = !self.to_move;
        self.flip(point, FREE ^ stone_bits(self.to_move));
        self.board.set(point, None);
    }

    fn flip(&mut self, point: Point, bits: u64) {
        for (lines, (line, along)) in self.lines.iter_mut().zip(line_places(point)) {
            lines[line] ^= bits << (2 * (along + REACH));
        }
    }

    /// A point's shapes with those of one direction read afresh from its window.
    fn with_line(&self, shapes: [Shapes; 2], direction: usize, window: u64) -> [Shapes; 2] {
        let pair = Shapes::from(self.shape_table[shape::key(window)]);
        let (shift, keep) = (4 * direction, !(0xf << (4 * direction)));
        [shapes[0] & keep | (pair & 0xf) << shift, shapes[1] & keep | (pair >> 4) << shift]
    }

    fn set_shapes(&mut self, cell: Cell, shapes: [Shapes; 2]) {
        let before = std::mem::replace(&mut self.shapes[cell], shapes);
        self.changes.push((cell, before));
        for side in 0..2 {
            let [old, new] = [before, shapes].map(|shapes| self.ratings[side][usize::from(shapes[side])]);
            // The count of `Threat::None` is never read, and may wrap.
            let counts = &mut self.totals.threats[side];
            counts[old.threat as usize] = counts[old.threat as usize].wrapping_sub(1);
            counts[new.threat as usize] = counts[new.threat as usize].wrapping_add(1);
            self.totals.worth[side] += i32::from(new.worth - old.worth);
        }
    }
}

/// For each direction, which line a point is on and how far along it.
fn line_places(point: Point) -> [(usize, usize); 4] {
    let (column, row) = (usize::from(point.column()), usize::from(point.row()));
    [(row, column), (column, row), (column + usize::from(Size::MAX) - row, row), (column + row, row)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Move;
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
                assert_eq!((field.shapes, field.totals, field.lines), (fresh.shapes, fresh.totals, fresh.lines));
            };
            for next in game.moves() {
                field.place(field.cell(next.point().unwrap()));
            }
            for moves in (0..=game.moves().len()).rev() {
                assert_fresh(&field, moves);
                field.lift();
            }
        }
    }

    #[test]
    fn fives_and_fouls_agree_with_the_plain_rules() {
        let (mut fives, mut fouls) = (0, 0);
        for game in games() {
            for position in (20..game.moves().len()).step_by(3).map(|moves| game.after(moves)) {
                let mut field = Field::new(&position);
                for point in position.board().free_points() {
                    let mut next = position.clone();
                    let wins = next.play(Move::Place(point)).is_ok() && !next.winning_line().is_empty();
                    let is_foul = position.foul_at(point).is_some();
                    assert_eq!(field.rating(field.cell(point), position.to_move()).threat == Threat::Five, wins);
                    assert_eq!(field.is_foul(field.cell(point), Color::Black), is_foul);
                    (fives, fouls) = (fives + u32::from(wins), fouls + u32::from(is_foul));
                }
            }
        }
        assert!(fives > 100 && fouls > 100, "the games must reach both: {fives} fives, {fouls} fouls");
    }
}
