use std::fmt;

use super::SetupError;

/// One step along each of the four lines through a point.
pub(crate) const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, -1), (1, -1), (1, 1)];

/// A named point such as `h8`. It may lie off any given board: see [`Size::contains`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point in a column and row, both counted from 0 at the bottom left.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from 0 for `a`.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 for row 1.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Reads exactly what `Display` writes.
    pub(crate) fn of_name(name: &str) -> Option<Self> {
        let (letter, row) = name.split_at_checked(1)?;
        Some(Self::new(letter.bytes().next()?.checked_sub(b'a')?, row.parse::<u8>().ok()?.checked_sub(1)?))
    }

    /// The name that players read: `H8`.
    pub(crate) fn label(self) -> String {
        let mut name = self.to_string();
        name.make_ascii_uppercase();
        name
    }

    /// How many king's moves away the other point is.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u16::from(self.row) + 1)
    }
}

/// A board's width and height, each from 9 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The shortest side.
    pub const MIN: u8 = 9;
    /// The longest side.
    pub const MAX: u8 = 20;
    /// 15×15.
    pub const STANDARD: Self = Self { width: 15, height: 15 };

    /// A size, if both sides are within the limits.
    pub fn new(width: u8, height: u8) -> Result<Self, SetupError> {
        let sides = Self::MIN..=Self::MAX;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(SetupError::Size)
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Whether the point is on a board of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.width && point.row < self.height
    }

    /// The middle point; on an even side, the one right of and below the middle.
    pub const fn center(self) -> Point {
        Point::new(self.width / 2, (self.height - 1) / 2)
    }

    /// Every point in reading order: the top row from the left, then the next row down.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height).rev().flat_map(move |row| (0..self.width).map(move |column| Point::new(column, row)))
    }

    pub(crate) const fn top_right(self) -> Point {
        Point::new(self.width - 1, self.height - 1)
    }

    /// The point that lies `steps` along a direction, unless it is off the board.
    pub(crate) fn step(self, from: Point, (dx, dy): (i32, i32), steps: i32) -> Option<Point> {
        let column = u8::try_from(i32::from(from.column) + dx * steps).ok()?;
        let row = u8::try_from(i32::from(from.row) + dy * steps).ok()?;
        Some(Point::new(column, row)).filter(|&point| self.contains(point))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// In JSON a point is its name, such as `"h8"`.
#[cfg(feature = "app")]
impl serde::Serialize for Point {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "app")]
impl<'de> serde::Deserialize<'de> for Point {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::of_name(&name).ok_or_else(|| serde::de::Error::custom(format!("{name:?} is no point")))
    }
}
