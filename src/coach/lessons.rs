//! The shapes that a beginner must know, each on a small board.

use crate::game::{Color, Point, Position, Rule, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Five,
    Four,
    OpenThree,
    FourThree,
    /// A long row, or in caro a blocked one, that does not win.
    NoFive,
    DoubleThree,
    DoubleFour,
    Overline,
}

pub struct Diagram {
    pub position: Position,
    /// The points that the lesson is about.
    pub points: Vec<Point>,
    /// The ends of the rows that it is about.
    pub rows: Vec<(Point, Point)>,
}

impl Lesson {
    pub fn under(rule: Rule) -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().filter(move |lesson| match lesson {
            Self::NoFive => matches!(rule, Rule::Standard | Rule::Caro),
            _ => !lesson.is_foul() || rule == Rule::Renju,
        })
    }

    pub fn is_foul(self) -> bool {
        matches!(self, Self::DoubleThree | Self::DoubleFour | Self::Overline)
    }

    /// Black's stones, White's, the points and the rows.
    fn drawing(self, rule: Rule) -> [&'static str; 4] {
        match self {
            Self::Five => ["c3 d4 e5 f6 g7", "d5 e4 f5 e6", "", ""],
            Self::Four => ["c5 d5 e5 f5", "b5 d6 e4", "g5", "c5 f5"],
            Self::OpenThree => ["d5 e5 f5", "d3 g7", "c5 g5", "d5 f5"],
            Self::FourThree => ["c4 d4 e4 f5 f6", "b4 d5 e6 g7 c6", "f4", "c4 f4 f4 f6"],
            Self::NoFive if rule == Rule::Caro => ["c5 d5 e5 f5 g5", "b5 h5 e4 d6", "", "c5 g5"],
            Self::NoFive => ["b5 c5 d5 e5 f5 g5", "c4 e4 d6 f6 g7", "", "b5 g5"],
            Self::DoubleThree => ["d4 e4 f5 f6", "d5 e6 g7 c6", "f4", "d4 f4 f4 f6"],
            Self::DoubleFour => ["c4 d4 e4 f5 f6 f7", "b4 f8 d5 e6 g6 c6", "f4", "c4 f4 f4 f7"],
            Self::Overline => ["b5 c5 d5 f5 g5", "c4 e4 d6 f6 g7", "e5", "b5 g5"],
        }
    }

    /// Renju has no small board, so its diagrams are set up under the standard rule.
    pub fn diagram(self, rule: Rule) -> Option<Diagram> {
        let [black, white, points, ends] =
            self.drawing(rule).map(|names| names.split(' ').filter_map(Point::of_name).collect::<Vec<_>>());
        let small = Size::new(9, 9).ok()?;
        let rule = if rule == Rule::Renju { Rule::Standard } else { rule };
        let position = Position::with_stones(rule, small, &black, &white, Color::Black).ok()?;
        Some(Diagram { position, points, rows: ends.chunks_exact(2).map(|ends| (ends[0], ends[1])).collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Win;
    use crate::coach::threat::Threat;
    use crate::game::Foul;
    use crate::game::testing::set_up;

    #[test]
    fn each_diagram_shows_what_its_lesson_says_under_the_real_rules() {
        for (rule, lesson) in
            Rule::ALL.into_iter().flat_map(|rule| Lesson::under(rule).map(move |lesson| (rule, lesson)))
        {
            let [black, white, ..] = lesson.drawing(rule);
            let points = lesson.diagram(rule).unwrap().points;
            let position = set_up(rule, black, white, Color::Black);
            let threat = position.after_pass().and_then(|white| Threat::to_mover(&white));
            let foul = points.first().and_then(|&point| position.foul_at(point));
            let win = Win::find(&position, Win::TO_SHOW);
            let holds = match lesson {
                Lesson::Five => position.winning_line().len() == 5,
                Lesson::Four => threat.is_some_and(|threat| threat.is_four()) && win.unwrap().line == points,
                Lesson::OpenThree => threat.is_some_and(|threat| !threat.is_four()),
                Lesson::FourThree => {
                    threat.is_none() && win.is_some_and(|win| win.moves() == 3 && win.line[..1] == points)
                }
                Lesson::NoFive => position.outcome().is_none(),
                Lesson::DoubleThree => foul == Some(Foul::DoubleThree),
                Lesson::DoubleFour => foul == Some(Foul::DoubleFour),
                Lesson::Overline => foul == Some(Foul::Overline),
            };
            assert!(holds, "{lesson:?} under {rule}");
        }
    }
}
