//! What matters in a position, and then what to play.

use std::time::Duration;

use super::{Danger, Win, after_pass};
use crate::engine::{Engine, Level, Limits};
use crate::game::{Point, Position};

const SOLVE_TIME: Duration = Duration::from_millis(150);
const NODES: u64 = 300_000;

/// The most pressing thing on the board, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Situation {
    OwnFive,
    TheirFour,
    OwnFours,
    TheirThree,
    OwnThreats,
    TheirFours,
    TheirThreats,
    Calm,
}

pub fn situation(position: &Position) -> Situation {
    let own = Win::find(position, SOLVE_TIME);
    let danger = Danger::to_mover(position);
    match (own, danger) {
        (Some(win), _) if win.moves() == 1 => Situation::OwnFive,
        (_, Some(Danger::Four)) => Situation::TheirFour,
        (Some(win), _) if win.by_fours => Situation::OwnFours,
        (_, Some(Danger::Three)) => Situation::TheirThree,
        (Some(_), _) => Situation::OwnThreats,
        (None, None) => match after_pass(position).and_then(|theirs| Win::find(&theirs, SOLVE_TIME)) {
            Some(win) if win.by_fours => Situation::TheirFours,
            Some(_) => Situation::TheirThreats,
            None => Situation::Calm,
        },
    }
}

/// The start of a proved win, or else the engine's choice.
pub fn best_move(engine: &mut Engine, position: &Position) -> Option<Point> {
    let proved = Win::find(position, SOLVE_TIME).and_then(|win| win.shortened(position).line.first().copied());
    let limits = Limits::default().with_nodes(NODES);
    proved.or_else(|| engine.think(position, Level::STRONGEST, limits).map(|choice| choice.point))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::set_up;
    use crate::game::{Color, Rule};

    #[test]
    fn the_most_pressing_thing_is_named() {
        for (black, white, expected) in [
            ("h8 i8 j8 k8", "g8 a1 a2 a3 a4", Situation::OwnFive),
            ("h8 i8 j8", "a1 a2 a3 a4", Situation::TheirFour),
            ("h8 i8 j8", "c3 c4 c5", Situation::OwnFours),
            ("i8 j8 k9 k10", "c3 c4 c5", Situation::TheirThree),
            ("i8 j8 k9 k10", "a1", Situation::OwnThreats),
            ("g8", "h8 i8 j8 k9 k10", Situation::TheirFours),
            ("a1", "i8 j8 k9 k10", Situation::TheirThreats),
            ("h8", "h9", Situation::Calm),
        ] {
            assert_eq!(situation(&set_up(Rule::Freestyle, black, white, Color::Black)), expected, "{black} / {white}");
        }
    }
}
