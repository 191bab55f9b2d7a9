//! The engine's board: each free point knows its shapes, and a move updates only its four lines.

use std::sync::LazyLock;

use super::cells::{CELLS, Cell, CellSet, STRIDE, cell_of, offset, point_of};
use super::shape::{self, FREE, REACH, Shape, ShapeTable, stone_bits};
use super::threat::{self, Shapes, Suspicion, Threat};
use super::weights::{Rating, Side, Weights};
use crate::game::{Board, Color, Position, Rule, Size, foul};

const LINES: usize = 64;

/// From a cell to the next along each direction.
const STRIDES: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// The low bit of each point in a window, but for the middle one.
const NEIGHBOURS: u64 = 0x15_5555 & !(1 << (2 * REACH));

/// The points with each threat are counted in nine bits of one word.
const COUNT_BITS: usize = 9;
const COUNT_ONE: [u64; 8] = [0, 1, 1 << 9, 1 << 18, 1 << 27, 1 << 36, 1 << 45, 1 << 54];

/// For each cell, a hash key for each colour, and the cells that a stone there brings into play.
static SURROUNDINGS: LazyLock<Vec<([u64; 2], CellSet)>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(5);
    let is_near = |(columns, rows): (usize, usize)| {
        columns.max(rows) <= if columns == 0 || rows == 0 || columns == rows { 4 } else { 2 }
    };
    let near = |cell| (0..CELLS).filter(|&other| is_near(offset(cell, other))).collect();
    (0..CELLS).map(|cell| ([rng.u64(..), rng.u64(..)], near(cell))).collect()
});

/// What is summed over the board. Taking a move back restores it whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    hash: u64,
    /// For each colour, the worth of all free points when it is to move.
    value: [i32; 2],
    counts: [u64; 2],
    /// For each colour, the points that make a four or a five.
    fours: [CellSet; 2],
    near: CellSet,
}

/// What is needed to take a move back.
#[derive(Clone)]
struct Undo {
    cell: Cell,
    totals: Totals,
    shapes: [Shapes; 2],
    changed: usize,
    changes: [(u16, [Shapes; 2]); 8 * REACH],
}

#[derive(Clone)]
pub(super) struct Field {
    rule: Rule,
    /// For the plain rules, which judge a double three.
    board: Board,
    to_move: Color,
    free: CellSet,
    /// For each direction, each line as two bits a point, after `REACH` points of edge.
    lines: [[u64; LINES]; 4],
    /// All dead where a stone stands.
    shapes: [[Shapes; 2]; CELLS],
    totals: Totals,
    /// One for each free point at the start, of which `placed` are in use.
    history: Vec<Undo>,
    placed: usize,
    /// The last move before the start, and the one before that.
    earlier: [Option<Cell>; 2],
    /// The neighbours whose shapes a stone can change: in freestyle, not the outermost.
    neighbours: u64,
    shape_table: &'static ShapeTable,
    weights: [&'static Weights; 2],
    surroundings: &'static [([u64; 2], CellSet)],
}

impl Field {
    pub fn new(position: &Position) -> Self {
        let (rule, board) = (position.rule(), position.board());
        let unused = Undo { cell: 0, totals: Totals::default(), shapes: [0; 2], changed: 0, changes: [(0, [0; 2]); _] };
        let mut field = Self {
            rule,
            board: board.clone(),
            to_move: position.to_move(),
            free: board.free_points().map(cell_of).collect(),
            lines: [[0; LINES]; 4],
            shapes: [[0; 2]; CELLS],
            totals: Totals::default(),
            history: vec![unused; board.free_points().count()],
            placed: 0,
            earlier: [0, 1].map(|age| position.moves().iter().nth_back(age)?.point().map(cell_of)),
            neighbours: if rule == Rule::Freestyle { NEIGHBOURS & !(1 | 1 << (4 * REACH)) } else { NEIGHBOURS },
            shape_table: shape::table(rule),
            weights: Color::BOTH.map(|color| Weights::of(Side::of(rule, color))),
            surroundings: &SURROUNDINGS,
        };
        for point in board.size().points() {
            field.flip(cell_of(point), board.get(point).map_or(FREE, stone_bits));
        }
        for (point, color) in board.stones() {
            field.totals.add_stone(&field.surroundings[cell_of(point)], color);
        }
        for cell in field.free {
            let with_line =
                |shapes, direction| with_line(field.shape_table, shapes, direction, field.window(cell, direction));
            field.shapes[cell] = (0..4).fold([0; 2], with_line);
            field.totals.change(&field.weights, cell, [0; 2], field.shapes[cell]);
        }
        field
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash ^ self.to_move as u64
    }

    /// The hash once the mover has played here.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash() ^ 1 ^ self.surroundings[cell].0[self.to_move as usize]
    }

    pub fn is_full(&self) -> bool {
        self.placed == self.history.len()
    }

    pub fn free(&self) -> CellSet {
        self.free
    }

    /// The free points near a stone.
    pub fn near(&self) -> CellSet {
        self.totals.near & self.free
    }

    /// The points that give this colour a four or a five.
    pub fn fours(&self, color: Color) -> CellSet {
        self.totals.fours[color as usize]
    }

    /// The last move (0), or the one before it (1).
    pub fn recent(&self, age: usize) -> Option<Cell> {
        match self.placed.checked_sub(age + 1) {
            Some(index) => Some(self.history[index].cell),
            None => self.earlier[age - self.placed],
        }
    }

    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        threat::unpack(self.shapes[cell][color as usize])
    }

    pub fn weights(&self, color: Color) -> &'static Weights {
        self.weights[color as usize]
    }

    pub fn rating(&self, cell: Cell, color: Color) -> Rating {
        self.weights(color).ratings[usize::from(self.shapes[cell][color as usize])]
    }

    /// How many free points would give this colour this threat.
    pub fn count(&self, color: Color, threat: Threat) -> usize {
        (self.totals.counts[color as usize] >> (COUNT_BITS * (threat as usize - 1))) as usize % (1 << COUNT_BITS)
    }

    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.count(color, threat) > 0
    }

    pub fn has_at_least(&self, color: Color, threat: Threat) -> bool {
        self.totals.counts[color as usize] >= COUNT_ONE[threat as usize]
    }

    /// The worth of all free points to the mover.
    pub fn value(&self) -> i32 {
        self.totals.value[self.to_move as usize]
    }

    /// Whether renju forbids this free point to this colour.
    pub fn is_foul(&mut self, cell: Cell, color: Color) -> bool {
        match self.rating(cell, color).suspicion {
            Suspicion::Legal => false,
            Suspicion::Foul => true,
            Suspicion::Unclear => foul(&mut self.board, point_of(cell)).is_some(),
        }
    }

    /// The free points on which the mover's stone would leave the opponent less than `threat` at `target`.
    pub fn spoilers(&self, target: Cell, threat: Threat) -> CellSet {
        let (them, mut cells) = (!self.to_move, CellSet::default());
        cells.insert(target);
        for direction in (0..4).filter(|&direction| self.shapes(target, them)[direction] >= Shape::Four) {
            let window = self.window(target, direction);
            for offset in offsets(window, self.neighbours) {
                let spoiled = window ^ (FREE ^ stone_bits(self.to_move)) << (2 * offset);
                let shapes = with_line(self.shape_table, self.shapes[target], direction, spoiled)[them as usize];
                let cell = target + offset * STRIDES[direction] - REACH * STRIDES[direction];
                cells.toggle_if(cell, self.weights(them).ratings[usize::from(shapes)].threat < threat);
            }
        }
        cells
    }

    /// Puts the mover's stone on a free point.
    pub fn place(&mut self, cell: Cell) {
        let color = self.to_move;
        self.board.set(point_of(cell), Some(color));
        self.flip(cell, FREE ^ stone_bits(color));
        self.free.toggle_if(cell, true);
        self.to_move = !color;

        let Self { history, totals, shapes, weights, lines, shape_table, .. } = self;
        let undo = &mut history[self.placed];
        (undo.cell, undo.totals, undo.shapes) = (cell, *totals, std::mem::take(&mut shapes[cell]));
        totals.add_stone(&self.surroundings[cell], color);
        totals.change(weights, cell, undo.shapes, [0; 2]);
        // Most neighbours change, but which do is hard to predict, so they are listed without a branch.
        let mut changed = 0;
        for (direction, (line, along)) in line_places(cell).into_iter().enumerate() {
            let bits = lines[direction][line % LINES];
            for offset in offsets(bits >> (2 * along), self.neighbours) {
                let neighbour = cell + offset * STRIDES[direction] - REACH * STRIDES[direction];
                let before = shapes[neighbour];
                shapes[neighbour] = with_line(shape_table, before, direction, bits >> (2 * (along + offset - REACH)));
                undo.changes[changed] = (neighbour as u16, before);
                changed += usize::from(shapes[neighbour] != before);
            }
        }
        for &(neighbour, before) in &undo.changes[..changed] {
            totals.change(weights, neighbour.into(), before, shapes[usize::from(neighbour)]);
        }
        undo.changed = changed;
        self.placed += 1;
    }

    /// Takes back the last stone that `place` put down.
    pub fn lift(&mut self) {
        let Some(placed) = self.placed.checked_sub(1) else { return };
        let undo = &self.history[placed];
        for &(neighbour, shapes) in &undo.changes[..undo.changed] {
            self.shapes[usize::from(neighbour)] = shapes;
        }
        let cell = undo.cell;
        (self.placed, self.totals, self.shapes[cell]) = (placed, undo.totals, undo.shapes);
        self.to_move = !self.to_move;
        self.free.toggle_if(cell, true);
        self.flip(cell, FREE ^ stone_bits(self.to_move));
        self.board.set(point_of(cell), None);
    }

    fn window(&self, cell: Cell, direction: usize) -> u64 {
        let (line, along) = line_places(cell)[direction];
        self.lines[direction][line % LINES] >> (2 * along)
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        for (lines, (line, along)) in self.lines.iter_mut().zip(line_places(cell)) {
            lines[line % LINES] ^= bits << (2 * (along + REACH));
        }
    }
}

impl Totals {
    fn add_stone(&mut self, (keys, near): &([u64; 2], CellSet), color: Color) {
        self.hash ^= keys[color as usize];
        self.near = self.near | *near;
    }

    #[inline(always)]
    fn change(&mut self, weights: &[&Weights; 2], cell: Cell, before: [Shapes; 2], after: [Shapes; 2]) {
        for side in 0..2 {
            let (old, new) =
                (&weights[side].ratings[usize::from(before[side])], &weights[side].ratings[usize::from(after[side])]);
            self.value[side] += i32::from(new.value[0]) - i32::from(old.value[0]);
            self.value[1 - side] -= i32::from(new.value[1]) - i32::from(old.value[1]);
            self.counts[side] = self.counts[side] + COUNT_ONE[new.threat as usize] - COUNT_ONE[old.threat as usize];
            self.fours[side].toggle_if(cell, (old.threat >= Threat::Four) != (new.threat >= Threat::Four));
        }
    }
}

/// For each direction, which line a cell is on and how far along it.
fn line_places(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell % STRIDE, cell / STRIDE);
    [(row, column), (column, row), (column + usize::from(Size::MAX) - row, row), (column + row, row)]
}

/// The places in a window of those of its `neighbours` that are free.
fn offsets(window: u64, neighbours: u64) -> impl Iterator<Item = usize> {
    let mut free = window & window >> 1 & neighbours;
    std::iter::from_fn(move || {
        let offset = (free != 0).then_some(free.trailing_zeros() as usize / 2);
        free &= free.wrapping_sub(1);
        offset
    })
}

/// A point's shapes with those of one direction read afresh from its window.
fn with_line(table: &ShapeTable, shapes: [Shapes; 2], direction: usize, window: u64) -> [Shapes; 2] {
    let pair = Shapes::from(table[shape::key(window)]);
    let (shift, keep) = (4 * direction, !(0xf << (4 * direction)));
    [shapes[0] & keep | (pair & 0xf) << shift, shapes[1] & keep | (pair >> 4) << shift]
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
                assert_eq!(
                    (field.shapes, field.totals, field.lines, field.free),
                    (fresh.shapes, fresh.totals, fresh.lines, fresh.free)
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
        let (mut fives, mut fouls) = (0, 0);
        for game in games() {
            for position in (20..game.moves().len()).step_by(3).map(|moves| game.after(moves)) {
                let mut field = Field::new(&position);
                for point in position.board().free_points() {
                    let mut next = position.clone();
                    let wins = next.play(Move::Place(point)).is_ok() && !next.winning_line().is_empty();
                    let is_foul = position.foul_at(point).is_some();
                    assert_eq!(field.rating(cell_of(point), position.to_move()).threat == Threat::Five, wins);
                    assert_eq!(field.is_foul(cell_of(point), Color::Black), is_foul);
                    (fives, fouls) = (fives + u32::from(wins), fouls + u32::from(is_foul));
                }
            }
        }
        assert!(fives > 100 && fouls > 100, "the games must reach both: {fives} fives, {fouls} fouls");
    }
}
