use super::{Color, Point, Size};

const SIDE: usize = Size::MAX as usize;

/// Stones on a grid, with no rule attached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: [[Option<Color>; SIDE]; SIDE],
}

impl Board {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, cells: [[None; SIDE]; SIDE] }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; none if the point is free or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        *self.cells.get(usize::from(point.row()))?.get(usize::from(point.column()))?
    }

    /// Every stone, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Every free point, in reading order.
    pub fn free_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.get(point).is_none())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.stones().next().is_none()
    }

    pub(crate) fn stones_of(&self, color: Color) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(move |&point| self.get(point) == Some(color))
    }

    /// The point must be on the board.
    #[inline]
    pub(crate) fn set(&mut self, point: Point, stone: Option<Color>) {
        self.cells[usize::from(point.row())][usize::from(point.column())] = stone;
    }

    /// The unbroken row through a point, as if `color` stood on it.
    pub(crate) fn run(&self, through: Point, direction: (i32, i32), color: Color) -> Run {
        let walk = |sign: i32| {
            let mut stones = 0;
            loop {
                match self.size.step(through, direction, sign * (stones + 1)) {
                    Some(point) if self.get(point) == Some(color) => stones += 1,
                    beyond => return (stones, beyond),
                }
            }
        };
        let ((behind, before), (ahead, after)) = (walk(-1), walk(1));
        Run { behind, ahead, ends: [before, after] }
    }
}

/// An unbroken row of one colour, measured from a point in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub behind: i32,
    pub ahead: i32,
    /// The points just beyond it; none at the edge.
    pub ends: [Option<Point>; 2],
}

impl Run {
    pub fn length(self) -> i32 {
        self.behind + 1 + self.ahead
    }
}
