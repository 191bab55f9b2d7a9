//! The course's positions: Black's stones, White's, and the goal.

use super::Goal::{self, Choose, FindFoul, Stop, WinIn};
use super::{EXERCISES_A_STEP, Step};
use crate::game::Color::{Black, White};

pub fn of(step: Step) -> &'static [(&'static str, &'static str, Goal); EXERCISES_A_STEP as usize] {
    match step {
        Step::Five => &[
            ("f8 g8 h8 i8", "e8 g9 h9 h7", WinIn(1)),
            ("f6 g7 i9 j10", "g8 h7 i8 e5", WinIn(1)),
            ("h6 h7 h8 h9 g6", "h5 g7 g8 g9 g10", WinIn(1)),
        ],
        Step::StopFour => &[
            ("e8 g9 h7 i10", "f8 g8 h8 i8", Stop),
            ("g8 h6 j9 e5", "f6 g7 i9 j10", Stop),
            ("h5 g7 g8 g9", "h6 h7 h8 h9", Stop),
        ],
        Step::StopThree => {
            &[("h9 g6 j6", "g8 h8 i8", Stop), ("h7 g9 j8", "g7 h8 i9", Stop), ("g8 f9 j7", "h7 h8 h9", Stop)]
        }
        Step::SplitThree => {
            &[("g9 h6 j10", "f8 g8 i8", Stop), ("h7 g9 j6", "g7 i9 j10", Stop), ("g8 f9 j7", "h6 h8 h9", Stop)]
        }
        Step::DoubleThree => &[
            ("f8 g8 h9 h10", "g9 i10 f6 j7", WinIn(3)),
            ("f6 g7 i7 j6", "h7 g10 j9 h5", WinIn(3)),
            ("f8 i8 h6 h7", "g7 j9 j6 g10", WinIn(3)),
        ],
        // White has an open three, so only fours are in time.
        Step::FourThree => &[
            ("e8 f8 g8 h9 h10", "d8 j5 j6 j7 g9", WinIn(3)),
            ("e5 f6 g7 i8 j8", "d4 f11 g11 h11 h7", WinIn(3)),
            ("h5 h6 h9 g9 f10", "h4 k7 k8 k9 g8", WinIn(3)),
        ],
        Step::Fours => &[
            ("f6 g6 h6 i8 i9 j8", "e6 i10 e9 e10 e11 l6", WinIn(4)),
            ("e5 f6 g7 h5 h6 g10 f11", "d4 h4 l5 l6 l7 e8 f9", WinIn(4)),
            ("f10 g10 h10 j7 j8 k9 l9", "e10 j6 e5 f5 g5 h8 k11", WinIn(4)),
        ],
        Step::Fouls => &[
            ("f8 g8 h9 h10", "g9 i10 f6 j7", FindFoul),
            ("f7 g7 h7 i8 i9 i10", "e7 i11 h8 g9 j6 h9", FindFoul),
            ("d9 e9 f9 h9 i9", "f8 g10 h7 e10 j8", FindFoul),
        ],
        Step::FoulTrap => &[
            ("f8 g8 h9 h10 l4", "i7 j6 k5 i10", WinIn(2)),
            ("e8 f8 g8 h9 h10 h11 d4", "d8 h12 g7 f6 e5 g9", WinIn(2)),
            ("e8 f8 g8 i8 j8 h4", "h5 h6 h7 f10 k10", WinIn(2)),
        ],
        Step::Swap2 => {
            &[("h8 h9", "b2", Choose(Black)), ("b2 n13", "h8", Choose(White)), ("b3 n3 h14", "h8 i9", Choose(White))]
        }
    }
}
