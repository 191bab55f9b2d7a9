//! What a stone would make over all four lines together, and what that is worth.

use std::sync::OnceLock;

use super::shape::Shape;

/// The four shapes through a point, four bits each.
pub(super) type Shapes = u16;

pub(super) fn unpack(shapes: Shapes) -> [Shape; 4] {
    [0, 4, 8, 12].map(|shift| Shape::from_bits(shapes >> shift))
}

/// How pressing a stone on a point would be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    /// Joins no other stone, or is surely forbidden.
    #[default]
    None,
    Two,
    OpenThree,
    /// For Black in renju, a foul unless one three is false.
    DoubleThree,
    Four,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;
}

/// All that the search needs to know of a point's shapes for one colour.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rating {
    pub threat: Threat,
    pub worth: i16,
}

pub(super) type RatingTable = [Rating; 1 << Shapes::BITS];

pub(super) fn table(has_fouls: bool) -> &'static RatingTable {
    static TABLES: [OnceLock<Box<RatingTable>>; 2] = [const { OnceLock::new() }; 2];
    TABLES[usize::from(has_fouls)].get_or_init(|| {
        let mut table = Box::new([Rating::default(); 1 << Shapes::BITS]);
        for (shapes, rating) in (0..=Shapes::MAX).zip(table.iter_mut()) {
            *rating = rate(unpack(shapes), has_fouls);
        }
        table
    })
}

/// How a point stands with renju's fouls, by its shapes alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suspicion {
    Legal,
    /// Two threes, either of which may be false.
    Unclear,
    Foul,
}

fn count(shapes: [Shape; 4], kinds: std::ops::RangeInclusive<Shape>) -> usize {
    shapes.iter().filter(|shape| kinds.contains(shape)).count()
}

pub(super) fn suspicion(shapes: [Shape; 4]) -> Suspicion {
    if shapes.contains(&Shape::Five) {
        Suspicion::Legal
    } else if count(shapes, Shape::Overline..=Shape::TwoFours) > 0 || count(shapes, Shape::Four..=Shape::OpenFour) > 1 {
        Suspicion::Foul
    } else if count(shapes, Shape::OpenThree..=Shape::WideThree) > 1 {
        Suspicion::Unclear
    } else {
        Suspicion::Legal
    }
}

fn rate(shapes: [Shape; 4], has_fouls: bool) -> Rating {
    if has_fouls && suspicion(shapes) == Suspicion::Foul {
        return Rating::default();
    }
    let (fours, threes) =
        (count(shapes, Shape::Four..=Shape::Four), count(shapes, Shape::OpenThree..=Shape::WideThree));
    let (threat, bonus) = match (fours, threes) {
        _ if shapes.contains(&Shape::Five) => (Threat::Five, 0),
        _ if shapes.contains(&Shape::OpenFour) || fours > 1 => (Threat::OpenFour, 60),
        (1, 1..) => (Threat::FourThree, 90),
        (1, _) => (Threat::Four, 0),
        (_, 2..) => (Threat::DoubleThree, if has_fouls { -40 } else { 50 }),
        (_, 1) => (Threat::OpenThree, 0),
        _ if shapes.iter().any(|&shape| shape >= Shape::Two) => (Threat::Two, 0),
        _ => (Threat::None, 0),
    };
    let worths = shapes.map(|shape| match shape {
        Shape::Dead | Shape::Overline | Shape::TwoFours | Shape::One | Shape::OpenOne => 0,
        Shape::Two => 1,
        Shape::OpenTwo => 3,
        Shape::WideTwo => 4,
        Shape::Three => 6,
        Shape::OpenThree => 14,
        Shape::WideThree => 18,
        Shape::Four | Shape::OpenFour | Shape::Five => 20,
    });
    // Lines that cross are worth more than their sum.
    let (sum, best) = (worths.iter().sum::<i16>(), worths.into_iter().max().unwrap_or(0));
    Rating { threat, worth: 2 * sum - best + bonus }
}
