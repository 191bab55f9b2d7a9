//! Where the 5×5 pad of buttons lies on the board.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::game::{Color, DIRECTIONS, Point, Position, Size, Zone};

const SIDE: u8 = 5;

/// How far an arrow moves the pad. The two rows that stay in view show where it has gone.
const ARROW_STEP: u8 = 3;

/// With fewer stones the pad stays while it holds them all, so that a newcomer's stone shows where they tapped.
const STILL_FOR: usize = 6;

/// The pads of recent positions, so that each move does not go through its whole game again. A slot holds a key, with
/// the pad's column and row in place of its two lowest bytes.
static RECENT: [AtomicU64; 1 << 15] = [const { AtomicU64::new(0) }; _];

/// How much a row of five points that only one colour has entered draws the play, by its stones.
const PULL: [u32; 6] = [0, 1, 4, 32, 512, 0];

/// The same row draws more if one of the last four moves is in it, latest first.
const RECENCY: [u32; 4] = [4, 4, 2, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

/// The part of a board that has buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    size: Size,
    bottom_left: Point,
}

impl Pad {
    /// The pad over the open lines. It stays where it was a move earlier, until another place is clearly better.
    ///
    /// It holds a five that the mover can make or, failing that, the block of a four. Beyond that it
    /// looks at nothing but rows of five, so it gives away no more than the board shows.
    pub fn over(position: &Position) -> Self {
        let (size, mut earlier, mut unknown) = (position.size(), position.clone(), Vec::new());
        let known = loop {
            let key = key_of(&earlier);
            if let Some(corner) = recall(key) {
                break Self::at(size, corner);
            }
            unknown.push((key, earlier.clone()));
            if earlier.undo().is_none() {
                break Self::in_middle(size);
            }
        };
        unknown.iter().rev().fold(known, |pad, (key, position)| {
            let next = pad.following(position);
            remember(*key, next.bottom_left);
            next
        })
    }

    fn in_middle(size: Size) -> Self {
        Self::at(size, Point::new(size.center().column() - SIDE / 2, size.center().row() - SIDE / 2))
    }

    /// Where this pad goes, once a move has led to this position.
    fn following(self, position: &Position) -> Self {
        let size = position.size();
        let fives = position.winning_points(position.to_move());
        let urgent = if fives.is_empty() { position.winning_points(!position.to_move()) } else { fives };
        let stones = || position.board().stones();
        if stones().count() < STILL_FOR && stones().all(|(point, _)| self.holds(point)) && urgent.is_empty() {
            return self;
        }
        let heat = heat(position);
        let focus = position.moves().iter().rev().find_map(|next| next.point()).unwrap_or(size.center());
        let rank = |pad: &Self| {
            let holds_urgent = urgent.iter().any(|&point| pad.holds(point));
            let rows = heat[index(size, pad.bottom_left)..].chunks(size.width().into()).take(SIDE.into());
            let sum: u32 = rows.map(|row| row[..SIDE.into()].iter().sum::<u32>()).sum();
            let middle = Point::new(pad.bottom_left.column() + SIDE / 2, pad.bottom_left.row() + SIDE / 2);
            // Players look for the last move first, so a pad without it must be clearly better.
            let sum = if middle.distance(focus) <= SIDE / 2 { sum + sum / 3 } else { sum };
            (holds_urgent, sum, Reverse(middle.column().abs_diff(focus.column()) + middle.row().abs_diff(focus.row())))
        };
        let fits = |corner: &Point| corner.column() + SIDE <= size.width() && corner.row() + SIDE <= size.height();
        let pads = size.points().filter(fits).map(|bottom_left| Self { size, bottom_left });
        let best = pads.max_by_key(rank).unwrap_or(self);
        // Each move of the pad makes a player look for their stones again.
        let ((holds_urgent, sum, _), (best_holds_urgent, best_sum, _)) = (rank(&self), rank(&best));
        if (holds_urgent, sum + sum / 4) >= (best_holds_urgent, best_sum) { self } else { best }
    }

    /// The pad on the zone, where that is small or leaves out the middle.
    pub fn for_zone(position: &Position, zone: Zone) -> Self {
        let size = position.size();
        let center = position.size().center();
        match zone {
            Zone::Within(..=2) => Self::in_middle(size),
            Zone::Outside(distance) => Self::at(size, Point::new(center.column() - 2, center.row() + distance - 1)),
            _ => Self::over(position),
        }
    }

    /// One of the pads that hold the point, drawn by lot, so that no key is likelier than another to be that point.
    pub fn hiding(size: Size, point: Point, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut start = |wanted: u8| wanted.saturating_sub(rng.u8(..SIDE));
        Self::at(size, Point::new(start(point.column()), start(point.row())))
    }

    /// This pad if it holds the point, and otherwise the nearest one that does.
    pub fn holding(self, point: Point) -> Self {
        let nearest = |start: u8, wanted: u8| start.clamp(wanted.saturating_sub(SIDE - 1), wanted);
        let Self { size, bottom_left: corner } = self;
        Self::at(size, Point::new(nearest(corner.column(), point.column()), nearest(corner.row(), point.row())))
    }

    /// The pad with this bottom left, or the nearest that fits the board.
    pub fn at(size: Size, corner: Point) -> Self {
        let bottom_left = Point::new(corner.column().min(size.width() - SIDE), corner.row().min(size.height() - SIDE));
        Self { size, bottom_left }
    }

    /// The bottom left and the top right.
    pub fn corners(self) -> (Point, Point) {
        (self.bottom_left, Point::new(self.bottom_left.column() + SIDE - 1, self.bottom_left.row() + SIDE - 1))
    }

    /// Whether the point has a key.
    pub fn holds(self, point: Point) -> bool {
        let (low, high) = self.corners();
        (low.column()..=high.column()).contains(&point.column()) && (low.row()..=high.row()).contains(&point.row())
    }

    /// The points, from the top row down.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        let (low, high) = self.corners();
        (low.row()..=high.row())
            .rev()
            .map(move |row| (low.column()..=high.column()).map(move |column| Point::new(column, row)))
    }

    /// One step over, or as far as the edge.
    pub fn panned(self, arrow: Arrow) -> Self {
        let (column, row) = (self.bottom_left.column(), self.bottom_left.row());
        let corner = match arrow {
            Arrow::Left => Point::new(column.saturating_sub(ARROW_STEP), row),
            Arrow::Up => Point::new(column, row + ARROW_STEP),
            Arrow::Down => Point::new(column, row.saturating_sub(ARROW_STEP)),
            Arrow::Right => Point::new(column + ARROW_STEP, row),
        };
        Self::at(self.size, corner)
    }
}

/// It differs, all but certainly, for positions that differ in their stones or in the order of their moves.
fn key_of(position: &Position) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    (position.rule(), position.size(), position.to_move(), position.moves()).hash(&mut hasher);
    position.board().stones().for_each(|stone| stone.hash(&mut hasher));
    hasher.finish()
}

fn recall(key: u64) -> Option<Point> {
    let slot = RECENT[key as usize % RECENT.len()].load(Ordering::Relaxed);
    (slot >> 16 == key >> 16).then(|| Point::new((slot >> 8) as u8, slot as u8))
}

fn remember(key: u64, corner: Point) {
    let slot = key >> 16 << 16 | u64::from(corner.column()) << 8 | u64::from(corner.row());
    RECENT[key as usize % RECENT.len()].store(slot, Ordering::Relaxed);
}

fn index(size: Size, point: Point) -> usize {
    usize::from(point.row()) * usize::from(size.width()) + usize::from(point.column())
}

/// For each free point, how strongly the open rows through it draw the next move.
fn heat(position: &Position) -> Vec<u32> {
    let board = position.board();
    let size = position.size();
    let mut heat = vec![0; size.points().count()];
    // Each row that has a stone is taken once, from the first of its stones.
    let rows_from = |stone| {
        DIRECTIONS.into_iter().flat_map(move |direction| {
            let is_free =
                move |&steps: &i32| size.step(stone, direction, -steps).is_some_and(|point| board.get(point).is_none());
            let steps_back = [0].into_iter().chain((1..5).take_while(is_free));
            steps_back.filter_map(move |steps| Some((size.step(stone, direction, -steps)?, direction)))
        })
    };
    for (start, direction) in Color::BOTH.into_iter().flat_map(|color| board.stones_of(color)).flat_map(rows_from) {
        let [Some(a), Some(b), Some(c), Some(d), Some(e)] =
            [0, 1, 2, 3, 4].map(|steps| size.step(start, direction, steps))
        else {
            continue;
        };
        let row = [a, b, c, d, e];
        let stones = row.map(|point| board.get(point));
        let Some(&color) = stones.iter().flatten().next().filter(|&&color| !stones.contains(&Some(!color))) else {
            continue;
        };
        let mut recent = position.moves().iter().rev().zip(RECENCY);
        let recency = recent.find(|(next, _)| next.point().is_some_and(|point| row.contains(&point)));
        let pull = PULL[stones.iter().flatten().count()] * recency.map_or(1, |(_, weight)| weight);
        for at in (0..row.len()).filter(|&at| stones[at].is_none()) {
            let touches = stones[at.saturating_sub(1)..row.len().min(at + 2)].contains(&Some(color));
            heat[index(size, row[at])] += if touches { 2 * pull } else { pull };
        }
    }
    heat
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::game::testing::{played, point};

    #[test]
    fn the_pad_starts_in_the_middle_and_stops_at_the_edges() {
        let pad = Pad::over(&played(Rule::Freestyle, ""));
        assert_eq!(pad.corners(), (point("f6"), point("j10")));
        assert_eq!(Pad::over(&played(Rule::Freestyle, "h8 f6 g7 f10")), pad);
        assert_eq!(pad.panned(Arrow::Left).panned(Arrow::Left).panned(Arrow::Down).corners().0, point("a3"));
        assert_eq!(pad.panned(Arrow::Up).panned(Arrow::Right).panned(Arrow::Right).corners().1, point("o13"));
        assert_eq!(Pad::over(&played(Rule::Freestyle, "o1")).corners(), (point("k1"), point("o5")));
    }

    #[test]
    fn a_pad_that_hides_a_point_holds_it_and_has_it_on_each_key_about_as_often() {
        let size = Size::STANDARD;
        assert!(size.points().all(|point| (0..50).all(|seed| Pad::hiding(size, point, seed).holds(point))));
        let mut counts = [0; 25];
        for seed in 0..2500 {
            let mut keys = Pad::hiding(size, point("g9"), seed).rows().flatten();
            counts[keys.position(|key| key == point("g9")).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| (60..140).contains(count)), "{counts:?}");
    }

    #[test]
    fn the_pad_holds_a_five_before_a_block_and_a_block_before_the_last_moves() {
        let busy_corner = "l12 m12 l13 m13 n12 l11 n14 k13 m14 n11";
        let holds = |moves: &str, wanted| Pad::over(&played(Rule::Freestyle, moves)).holds(point(wanted));
        assert!(holds(&format!("a1 a9 b1 c9 d1 e9 e1 g9 {busy_corner}"), "c1"));
        assert!(holds(&format!("a9 a1 c9 b1 e9 d1 g9 e1 {busy_corner}"), "c1"));
        assert!(holds("a1 o15 b1 n14 d1 m13 e1 l12", "c1"));
    }
}
