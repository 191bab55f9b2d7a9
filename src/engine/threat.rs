//! What a stone would make over all four lines together.

use std::sync::OnceLock;

use super::shape::Shape;

/// The four shapes through a point, four bits each.
pub(super) type Shapes = u16;

pub(super) fn unpack(shapes: Shapes) -> [Shape; 4] {
    [0, 4, 8, 12].map(|shift| Shape::from_bits(shapes >> shift))
}

/// The combined effect of a free point's four shapes, for one colour.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rating {
    pub threat: Threat,
    pub foul_status: FoulStatus,
}

pub(super) type Ratings = [Rating; 1 << Shapes::BITS];

/// The table for a colour that has fouls, or for one that has none.
pub(super) fn ratings(has_fouls: bool) -> &'static Ratings {
    static TABLES: [OnceLock<Box<Ratings>>; 2] = [const { OnceLock::new() }; 2];
    TABLES[usize::from(has_fouls)].get_or_init(|| {
        let mut table = Box::new([Rating::default(); _]);
        for (rating, shapes) in table.iter_mut().zip((0..=Shapes::MAX).map(unpack)) {
            let foul_status = if has_fouls { FoulStatus::of(shapes) } else { FoulStatus::Legal };
            *rating = Rating { threat: Threat::of(shapes, has_fouls), foul_status };
        }
        table
    })
}

/// How pressing a stone on a point would be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    /// Threatens nothing, or is surely forbidden.
    #[default]
    None,
    OpenThree,
    /// For Black in renju, a foul unless one three is false.
    DoubleThree,
    Four,
    /// A four that also builds on another line.
    FourAndMore,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    pub fn of(shapes: [Shape; 4], has_fouls: bool) -> Self {
        let fours = count(shapes, Shape::Four..=Shape::Four);
        let threes = count(shapes, Shape::OpenThree..=Shape::WideThree);
        match (fours, threes) {
            _ if shapes.contains(&Shape::Five) => Self::Five,
            _ if has_fouls && FoulStatus::of(shapes) == FoulStatus::Foul => Self::None,
            _ if shapes.contains(&Shape::OpenFour) || fours > 1 => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, _) if count(shapes, Shape::Two..=Shape::Three) > 0 => Self::FourAndMore,
            (1, _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            (_, 1) => Self::OpenThree,
            _ => Self::None,
        }
    }
}

/// Whether a point is a renju foul, as far as its shapes show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum FoulStatus {
    #[default]
    Legal,
    /// Two threes, either of which may be false.
    Unclear,
    Foul,
}

impl FoulStatus {
    pub fn of(shapes: [Shape; 4]) -> Self {
        let fours = count(shapes, Shape::Four..=Shape::OpenFour);
        if shapes.contains(&Shape::Five) {
            Self::Legal
        } else if count(shapes, Shape::Overline..=Shape::TwoFours) > 0 || fours > 1 {
            Self::Foul
        } else if count(shapes, Shape::OpenThree..=Shape::WideThree) > 1 {
            Self::Unclear
        } else {
            Self::Legal
        }
    }
}

fn count(shapes: [Shape; 4], kinds: std::ops::RangeInclusive<Shape>) -> usize {
    shapes.iter().filter(|shape| kinds.contains(shape)).count()
}
