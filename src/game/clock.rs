use std::fmt;

use super::{BySeat, Seat};

/// Milliseconds: a length of time, or a moment counted from the Unix epoch.
pub type Millis = i64;

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;

/// Taking an increment back never leaves a player with less than this, or it could lose them the game.
const LEAST_AFTER_A_TAKE_BACK: Millis = 5000;

/// How much time the players have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeControl {
    /// No clock.
    #[default]
    Unlimited,
    /// A bank of time, and some more after each move.
    Increment {
        /// Each player's time at the start.
        base_seconds: u32,
        /// What a move adds.
        increment_seconds: u32,
    },
    /// This many days for each move.
    Days(u8),
}

impl TimeControl {
    /// None if a player would start with no time.
    pub(crate) fn of_seconds(base_seconds: u32, increment_seconds: u32) -> Option<Self> {
        (base_seconds > 0).then_some(Self::Increment { base_seconds, increment_seconds })
    }

    /// The time that a player starts with; none without a clock.
    pub fn allowance(self) -> Option<Millis> {
        match self {
            Self::Unlimited => None,
            Self::Increment { base_seconds, .. } => Some(Millis::from(base_seconds) * 1000),
            Self::Days(days) => Some(Millis::from(days) * DAY),
        }
    }

    /// What a move adds to its player's time.
    pub(crate) fn increment(self) -> Millis {
        match self {
            Self::Increment { increment_seconds, .. } => Millis::from(increment_seconds) * 1000,
            Self::Unlimited | Self::Days(_) => 0,
        }
    }

    pub(crate) fn is_by_days(self) -> bool {
        matches!(self, Self::Days(_))
    }

    /// Whether the players are not expected to sit and watch the board.
    pub(crate) fn is_slow(self) -> bool {
        !matches!(self, Self::Increment { .. })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unlimited => f.write_str("none"),
            Self::Days(days) => write!(f, "{days}d"),
            Self::Increment { base_seconds, increment_seconds } => {
                // Two decimals tell any two seconds apart.
                let minutes = (f64::from(base_seconds) / 0.6).round() / 100.0;
                write!(f, "{minutes}+{increment_seconds}")
            }
        }
    }
}

/// Both players' time. `left` is as of `since`, when the clock was last settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    pub control: TimeControl,
    pub left: BySeat<Millis>,
    pub since: Millis,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: BySeat([control.allowance().unwrap_or(0); 2]), since: 0 }
    }

    /// Charges the running seat for the time up to `at`, less what is excused.
    pub fn settle(&mut self, running: Option<Seat>, at: Millis, excused: Millis) {
        if let Some(seat) = running {
            let spent = at.saturating_sub(self.since).saturating_sub(excused).max(0);
            self.left[seat] = self.left[seat].saturating_sub(spent);
        }
        self.since = self.since.max(at);
    }

    /// Ends a turn, in which `earner` may have earned an increment.
    pub fn turn_over(&mut self, earner: Option<Seat>) {
        match (self.control, earner) {
            (TimeControl::Days(days), _) => self.left = BySeat([Millis::from(days) * DAY; 2]),
            (_, Some(seat)) => self.left[seat] += self.control.increment(),
            (_, None) => {}
        }
    }

    pub fn take_increment_back(&mut self, seat: Seat) {
        let left = self.left[seat];
        self.left[seat] = (left - self.control.increment()).max(left.min(LEAST_AFTER_A_TAKE_BACK));
    }
}
