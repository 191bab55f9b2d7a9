//! Localised texts for clocks, outcomes, positions and errors.

use super::{Language, t};
use crate::club::AutoStrength;
use crate::game::{
    Color, IllegalMove, Millis, Move, OfferKind, Opening, Outcome, Position, Refusal, Ruling, SetupError, TimeControl,
    WinReason,
};
use crate::notation::{Typo, fold_without_spaces, joined, parse_clock};

/// "2½"
pub fn points(half_points: u32) -> String {
    quarters(2 * half_points)
}

/// "2¾"
pub fn quarters(count: u32) -> String {
    let fraction = ["", "¼", "½", "¾"][count as usize % 4];
    if (1..4).contains(&count) { fraction.into() } else { format!("{}{fraction}", count / 4) }
}

impl Language {
    pub fn person_name(self, name: &str) -> String {
        if name.is_empty() { t!(self, "player-anonymous") } else { name.into() }
    }

    /// "Level 3 · Casual", or "Auto · 3.4"
    pub fn level(self, level: &str) -> String {
        match AutoStrength::of_name(level) {
            Some(strength) => self.auto_level(&strength.to_string()),
            None => t!(self, &format!("level-{level}")),
        }
    }

    pub fn auto_level(self, strength: &str) -> String {
        t!(self, "level-auto-at", number = strength.to_owned())
    }

    pub fn bot_name(self, level: &str) -> String {
        t!(self, "player-bot", level = self.level(level))
    }

    /// "Renju · 15×15 · 5+3 · rated"
    pub fn terms(self, start: &Position, opening: Option<Opening>, clock: TimeControl, rated: bool) -> String {
        let parts = [
            Some(self.word("rule", start.rule())),
            Some(start.size().to_string()),
            opening.map(|opening| self.word("opening", opening)),
            self.pattern(start),
            (clock != TimeControl::Unlimited).then(|| self.clock(clock)),
            rated.then(|| t!(self, "terms-rated")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// "Give 30 seconds"
    pub fn time_gift(self, clock: TimeControl, time: Millis) -> String {
        if clock.is_slow() { t!(self, "button-give-day") } else { t!(self, "button-give-seconds", count = time / 1000) }
    }

    /// "Ann has offered a draw." The kind is `undo`, `draw` or `rematch`.
    pub fn open_offer(self, kind: &'static str, name: String) -> String {
        t!(self, &format!("offer-open-{kind}"), name = name)
    }

    pub fn declined(self, kind: OfferKind, name: String) -> String {
        t!(self, &format!("offer-declined-{}", <&str>::from(kind)), name = name)
    }

    pub fn first_move_limit(self, clock: TimeControl) -> String {
        match clock {
            TimeControl::Days(days) => t!(self, "tournament-first-move-days", days = days),
            _ => t!(self, "tournament-first-move"),
        }
    }

    pub fn clock(self, clock: TimeControl) -> String {
        match clock {
            TimeControl::Unlimited => t!(self, "clock-none"),
            TimeControl::Days(days) => t!(self, "clock-days", days = days),
            TimeControl::Increment { .. } => clock.to_string(),
        }
    }

    /// Reads a clock by the name that `clock` gives it in any language, such as "3 days a move".
    pub fn read_clock(text: &str) -> Option<TimeControl> {
        let typed = fold_without_spaces(text);
        let by_days = (1..).map_while(|days| parse_clock(&format!("{days}d")).ok());
        let is_named = |&clock: &TimeControl| {
            Self::ALL.iter().any(|language| fold_without_spaces(&language.clock(clock)) == typed)
        };
        by_days.chain([TimeControl::Unlimited]).find(is_named)
    }

    /// `name` says what to call whoever holds a colour.
    pub fn outcome(self, outcome: Outcome, name: impl Fn(Color) -> String) -> String {
        match outcome {
            Outcome::Win(color, reason) => {
                let foul = if let WinReason::Foul(foul) = reason { self.word("foul", foul) } else { String::new() };
                let key = format!("won-by-{}", <&str>::from(reason));
                t!(self, &key, winner = name(color), loser = name(!color), foul = foul)
            }
            Outcome::Draw(reason) => self.word("drawn-by", reason),
            Outcome::CalledOff => t!(self, "called-off"),
        }
    }

    /// A tournament's ruling on a game. `name` says what to call whoever holds a colour.
    pub fn ruling(self, ruling: Ruling, name: impl Fn(Color) -> String) -> String {
        match ruling {
            Ruling::Corrected(outcome) => self.outcome(outcome, name),
            Ruling::BothLose => t!(self, "tournament-both-lose"),
            Ruling::NobodyCame => {
                t!(self, "tournament-nobody-came", name = name(Color::Black), opponent = name(Color::White))
            }
        }
    }

    /// "Move 12: J9", if a move has been made.
    pub fn last_move(self, position: &Position) -> Option<String> {
        let number = position.moves().len();
        Some(match *position.moves().last()? {
            Move::Place(point) => t!(self, "last-move", number = number, point = point.label()),
            Move::Pass => t!(self, "last-move-pass", number = number),
        })
    }

    /// Why the last move's row did not win, if it looks as if it should have.
    pub fn near_five(self, position: &Position) -> Option<String> {
        position.near_five().map(|flaw| self.word("near-five", flaw))
    }

    /// The position in sentences, for whoever cannot see its picture. The stones come last.
    pub fn describe(self, position: &Position) -> Vec<String> {
        let color = |color| self.word("color", color);
        let state = match position.outcome() {
            Some(outcome) => self.outcome(outcome, color),
            None => t!(self, "to-play", name = color(position.to_move())),
        };
        self.describe_with(position, state)
    }

    /// The position in sentences, one of which is `state`: who is to move, or how it ended.
    pub fn describe_with(self, position: &Position, state: String) -> Vec<String> {
        let listed = |key: &str, points: Vec<crate::game::Point>| {
            (!points.is_empty()).then(|| t!(self, key, points = joined(points.iter().map(|point| point.label()))))
        };
        let stones = |color| {
            let mut points: Vec<_> = position.board().stones_of(color).collect();
            points.sort();
            listed(&format!("stones-{color}"), points)
        };
        let heading =
            t!(self, "board-named", rule = self.word("rule", position.rule()), size = position.size().to_string());
        let forbidden =
            listed("points-forbidden", position.forbidden_points()).filter(|_| position.outcome().is_none());
        let winning = listed("points-winning", position.winning_line().to_vec());
        let lines =
            [Some(heading), self.last_move(position), Some(state), self.near_five(position), winning, forbidden];
        lines.into_iter().chain(Color::BOTH.map(stones)).flatten().collect()
    }

    pub fn illegal_move(self, illegal: IllegalMove) -> String {
        match illegal {
            IllegalMove::GameOver => t!(self, "refused-game-over"),
            IllegalMove::OffBoard(point, size) => {
                t!(self, "refused-off-board", point = point.label(), corner = size.top_right().label())
            }
            IllegalMove::Taken(point) => t!(self, "refused-taken", point = point.label()),
            IllegalMove::Foul(point, foul) => {
                t!(self, "refused-foul", point = point.label(), foul = self.word("foul", foul))
            }
            IllegalMove::NoPasses => t!(self, "refused-no-passes"),
            IllegalMove::EarlyPass => t!(self, "refused-early-pass"),
        }
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal_move(illegal),
            Refusal::NotYourTurn | Refusal::TimeLeft => t!(self, "refused-not-your-turn"),
            Refusal::OutOfTime => t!(self, "refused-out-of-time"),
            Refusal::NothingToUndo => t!(self, "refused-nothing-to-undo"),
            Refusal::OfferOpen => t!(self, "refused-offer-open"),
            Refusal::NoOffer => t!(self, "refused-no-offer"),
            Refusal::AlreadyAsked => t!(self, "refused-already-asked"),
            Refusal::AskedTooOften => t!(self, "refused-asked-too-often"),
            Refusal::OutOfZone(point, zone, size) => {
                t!(self, "refused-out-of-zone", point = point.label(), text = self.zone(zone, size))
            }
            Refusal::SameOffer(point, twin) if point == twin => {
                t!(self, "refused-offered-already", point = point.label())
            }
            Refusal::SameOffer(point, twin) => {
                t!(self, "refused-symmetric", point = point.label(), text = twin.label())
            }
            Refusal::NotOffered(point) => t!(self, "refused-not-offered", point = point.label()),
            Refusal::MustDecide => t!(self, "refused-must-decide"),
            Refusal::NoSuchChoice => t!(self, "refused-no-such-choice"),
            Refusal::PassInOpening => t!(self, "refused-pass-in-opening"),
        }
    }

    pub fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::Size => t!(self, "setup-size"),
            SetupError::RenjuSize => t!(self, "setup-renju-size"),
            SetupError::Stone(illegal) => self.illegal_move(illegal),
            SetupError::Opening => t!(self, "setup-opening"),
            SetupError::TwoWinners => t!(self, "setup-two-winners"),
        }
    }

    /// `escape` makes the typed text safe for where the message goes.
    pub fn typo(self, typo: &Typo, escape: impl Fn(&str) -> String) -> String {
        match typo {
            Typo::Point(text) => t!(self, "typo-point", text = escape(text)),
            Typo::Size(text) => t!(self, "typo-size", text = escape(text)),
            Typo::Rule(text) => t!(self, "typo-rule", text = escape(text)),
            Typo::Opening(text) => t!(self, "typo-opening", text = escape(text)),
            Typo::Encoding(text) => t!(self, "typo-encoding", text = escape(text)),
            Typo::Clock(text) => t!(self, "typo-clock", text = escape(text)),
        }
    }
}
