//! The course for beginners: steps of a few exercises each, and what a move in one leads to.

mod drawings;

use super::illustration::Illustration;
use super::judge::{self, Verdict};
use super::tactic::Tactic;
use super::threat::Threat;
use super::{Win, chance_of, search_afresh};
use crate::game::{Color, Foul, IllegalMove, Move, Point, Position, Rule, Size, turned};

pub const EXERCISES_A_STEP: u8 = 3;

/// The ways to turn and mirror a board.
pub const TURNS: u8 = 8;

const OPINION_NODES: u64 = 100_000;
const OPINION_STONES: usize = 5;

/// In the order of the course. Its name is stored, and is on buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Five,
    StopFour,
    StopThree,
    SplitThree,
    DoubleThree,
    FourThree,
    Fours,
    Fouls,
    FoulTrap,
    Swap2,
}

impl Step {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    WinIn(u8),
    Stop,
    FindFoul,
    /// The colour that the engine would take.
    Choose(Color),
}

/// One position of a step, turned one way, and the moves that have been made in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub step: Step,
    /// From 0.
    pub index: u8,
    pub turn: u8,
    pub position: Position,
    /// For the position as it stands.
    pub goal: Goal,
}

/// What an answer led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The exercise goes on after this reply.
    OnTheWay(Option<Tactic>, Point),
    Won,
    Stopped(Point),
    FoundFoul(Point, Foul),
    /// The opponent wins by this line.
    Punished(Point, Vec<Point>),
    /// No win is left after this reply.
    Spoiled(Point, Point),
    Slower(Point),
    /// The move was neither proved nor refuted.
    Unclear(Point),
    NoFoul(Point),
    /// The colour, whether it was the better one, and the engine's chance for it.
    Chose(Color, bool, u8),
}

impl Feedback {
    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Won | Self::Stopped(_) | Self::FoundFoul(..) | Self::Chose(_, true, _))
    }
}

impl Exercise {
    /// None if there is no such exercise, or these are not moves of it.
    pub fn new(step: Step, index: u8, turn: u8, moves: &[Point]) -> Option<Self> {
        let &(black, white, goal) = drawings::of(step).get(usize::from(index))?;
        let size = Size::STANDARD;
        let center = size.center();
        let stone = |name| {
            let point = Point::of_name(name)?;
            let offset = |part: fn(Point) -> u8| i32::from(part(point)) - i32::from(part(center));
            size.step(center, turned((offset(Point::column), offset(Point::row)), turn), 1)
        };
        let [black, white] = [black, white].map(|names| names.split(' ').filter_map(stone).collect::<Vec<_>>());
        let (rule, to_move) = match step {
            // Under renju, every board would mark the answer.
            Step::Fouls => (Rule::Standard, Color::Black),
            Step::FoulTrap => (Rule::Renju, Color::White),
            Step::Swap2 => (Rule::Standard, Color::White),
            _ => (Rule::Freestyle, Color::Black),
        };
        let start = Position::with_stones(rule, size, &black, &white, to_move).ok()?;
        let position = moves.iter().try_fold(start, |position, &point| position.with(point))?;
        let goal = match goal {
            Goal::WinIn(length) => Goal::WinIn(length.checked_sub(u8::try_from(moves.len() / 2).ok()?)?),
            _ => goal,
        };
        Some(Self { step, index, turn, position, goal })
    }

    pub fn moves(&self) -> Vec<Point> {
        self.position.moves().iter().filter_map(|next| next.point()).collect()
    }

    /// A right move, unless a colour is asked for.
    pub fn answer(&self) -> Option<Point> {
        match self.goal {
            Goal::WinIn(_) => judge::solution(&self.position).first().copied(),
            Goal::Stop => Threat::to_mover(&self.position)?.blocks.first().copied(),
            Goal::FindFoul => self.under_renju()?.forbidden_points().first().copied(),
            Goal::Choose(_) => None,
        }
    }

    /// The feedback on a tap, and its picture, whose position is the exercise's next if it goes on.
    pub fn play(&self, point: Point) -> Result<(Feedback, Illustration), IllegalMove> {
        let mut next = self.position.clone();
        next.play(Move::Place(point))?;
        Ok(match self.goal {
            _ if next.outcome().is_some() => (Feedback::Won, Illustration::of(next)),
            // The first step knows nothing of threats, so it shows no line of them.
            _ if self.step == Step::Five => (Feedback::Slower(point), Illustration::of(next)),
            Goal::FindFoul => self.judge_foul(point),
            Goal::WinIn(length) => self.judge_attack(next, point, length),
            Goal::Stop | Goal::Choose(_) => self.judge_defence(next, point),
        })
    }

    /// The feedback on the choice of a colour, and a picture of the play that the engine expects.
    pub fn choose(&self, color: Color) -> Option<(Feedback, Illustration)> {
        let Goal::Choose(better) = self.goal else { return None };
        let mut expected = search_afresh(&self.position, 1, OPINION_NODES).lines.pop()?;
        let chance = chance_of(if color == self.position.to_move() { expected.score } else { -expected.score });
        expected.points.truncate(OPINION_STONES);
        let picture = Illustration { line: expected.points, ..Illustration::of(self.position.clone()) };
        Some((Feedback::Chose(color, color == better, chance), picture))
    }

    fn judge_attack(&self, next: Position, point: Point, length: u8) -> (Feedback, Illustration) {
        let tactic = Tactic::of(&self.position, point);
        let after = |reply| Illustration::of(next.with(reply).unwrap_or_else(|| next.clone()));
        match judge::attack_by_threats(&next) {
            Verdict::Wins { reply, moves_left } if moves_left < length => {
                (Feedback::OnTheWay(tactic.clone(), reply), after(reply).marking(tactic))
            }
            Verdict::Refuted(reply) => {
                punishment(&next, point).unwrap_or_else(|| (Feedback::Spoiled(point, reply), after(reply)))
            }
            Verdict::Wins { .. } => (Feedback::Slower(point), Illustration::of(next.clone())),
            Verdict::Holds | Verdict::Unclear => {
                punishment(&next, point).unwrap_or_else(|| (Feedback::Unclear(point), Illustration::of(next.clone())))
            }
        }
    }

    fn judge_defence(&self, next: Position, point: Point) -> (Feedback, Illustration) {
        if judge::defence(&next) != Verdict::Holds {
            return punishment(&next, point).unwrap_or((Feedback::Unclear(point), Illustration::of(next)));
        }
        let spans = Threat::to_mover(&self.position).map(|threat| threat.spans()).unwrap_or_default();
        (Feedback::Stopped(point), Illustration { spans, ..Illustration::of(next) })
    }

    fn judge_foul(&self, point: Point) -> (Feedback, Illustration) {
        let renju = self.under_renju().unwrap_or_else(|| self.position.clone());
        let spans = renju.forbidden_points().into_iter().flat_map(|forbidden| renju.foul_rows(forbidden)).collect();
        let picture = Illustration { spans, ..Illustration::of(renju) };
        let foul = picture.position.foul_at(point);
        (foul.map_or(Feedback::NoFoul(point), |foul| Feedback::FoundFoul(point, foul)), picture)
    }

    fn under_renju(&self) -> Option<Position> {
        let [black, white] = Color::BOTH.map(|color| self.position.board().stones_of(color).collect::<Vec<_>>());
        Position::with_stones(Rule::Renju, Size::STANDARD, &black, &white, Color::Black).ok()
    }
}

/// The opponent's win after a move, if there is one.
fn punishment(next: &Position, point: Point) -> Option<(Feedback, Illustration)> {
    let Win { line, .. } = Win::find(next, Win::TO_SHOW)?;
    let picture = Illustration::of_win(next.clone(), &line);
    Some((Feedback::Punished(point, line), picture))
}

#[cfg(test)]
mod tests;
