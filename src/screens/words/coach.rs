//! The coach's findings in words.

use super::{Language, t};
use crate::coach::analysis::Line;
use crate::coach::course::{Exercise, Feedback, Goal, Step};
use crate::coach::hint::{Advice, Situation};
use crate::coach::illustration::MOST_NUMBERED_STONES;
use crate::coach::puzzle::{Clue, Progress, Puzzle, Theme};
use crate::coach::quiet_move_in;
use crate::coach::review::{BestMove, Kind, Moment, Review};
use crate::coach::tactic::{KeyMove, Tactic, TacticKind};
use crate::coach::threat::Threat;
use crate::game::{Color, Point, Position, Row, Span};
use crate::notation::joined;

/// "H8–H11, G9–I9"
pub fn spans(spans: &[Span]) -> String {
    spans.iter().map(|(from, to)| format!("{}–{}", from.label(), to.label())).collect::<Vec<_>>().join(", ")
}

/// "H8 I9 J10"
pub fn labels(points: &[Point]) -> String {
    joined(points.iter().map(|point| point.label()))
}

impl Language {
    /// Sentences in a row.
    pub fn sentences(self, sentences: impl IntoIterator<Item = Option<String>>) -> String {
        let gap = match self {
            Self::SimplifiedChinese | Self::TraditionalChinese | Self::Japanese => "",
            Self::English | Self::Korean | Self::Russian | Self::Vietnamese => " ",
        };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(gap)
    }

    /// "J7 makes a four and a three at once (G7–J7, J7–J9)."
    pub fn tactic(self, tactic: &Tactic) -> String {
        let shape = self.word("shape", tactic.kind);
        let made = t!(self, "tactic-makes", point = tactic.point.label(), text = shape, points = spans(&tactic.spans));
        self.sentences([Some(made), self.forced_foul(tactic.kind)])
    }

    fn forced_foul(self, kind: TacticKind) -> Option<String> {
        let TacticKind::FoulTrap(point, foul) = kind else { return None };
        Some(t!(self, "tactic-forces-foul", point = point.label(), foul = self.word("foul", foul)))
    }

    /// How the mover's winning line works: its first move, any quiet one, and its key move.
    pub fn win(self, start: &Position, line: &[Point]) -> String {
        let first = line.first().and_then(|&first| Tactic::of(start, first));
        let key = KeyMove::of(start, line).filter(|key| key.number > 1).map(|KeyMove { number, tactic }| {
            if number <= MOST_NUMBERED_STONES {
                t!(self, "tactic-then", number = number, text = self.tactic(&tactic))
            } else {
                t!(self, "tactic-at-last", point = tactic.point.label(), text = self.word("shape", tactic.kind))
            }
        });
        let quiet = quiet_move_in(start, line).map(|point| t!(self, "tactic-quiet", point = point.label()));
        self.sentences([first.map(|tactic| self.tactic(&tactic)), quiet, key])
    }

    /// A few plain sentences, with the move's number before them.
    pub fn moment(self, game: &Position, moment: &Moment) -> String {
        let color = game.after(moment.moves).to_move();
        let played = game.moves().get(moment.moves).and_then(|next| next.point());
        let say = |key: &str, rows: &[Span]| {
            t!(
                self,
                key,
                name = self.word("color", color),
                opponent = self.word("color", !color),
                point = moment.better.label(),
                text = played.map_or_else(|| t!(self, "button-pass"), Point::label),
                points = spans(rows),
            )
        };
        let of_kind = |kind: Kind, rows: &[Span]| Some(say(&format!("moment-{}", <&str>::from(kind)), rows));
        let win = || Some(self.win(&game.after(moment.line_start()), &moment.line));
        let sentences = match (moment.kind, moment.ignored(game)) {
            (kind, Some(threat)) => {
                let has_gap = !threat.is_four() && threat.rows.iter().any(Row::has_gap);
                let gap = has_gap.then(|| t!(self, "moment-split-three"));
                let block = say(if threat.is_four() { "remedy-block-four" } else { "remedy-block-three" }, &[]);
                let too_late = (!moment.saves).then(|| say("remedy-too-late", &[]));
                [of_kind(kind, &threat.spans()), gap, Some(self.sentences([Some(block), too_late]))]
            }
            (kind @ (Kind::AllowedFours | Kind::AllowedThreats | Kind::AllowedQuiet), _) => {
                [of_kind(kind, &[]), win(), Some(say("remedy-stops", &[]))]
            }
            (Kind::MissedFive, _) => [of_kind(Kind::MissedFive, &moment.illustration(game).spans), None, None],
            (Kind::Slipped, _) => {
                let point = moment.point_of_better(game).map(|(maker, Tactic { kind, spans: rows, .. })| {
                    let name = self.word("color", maker);
                    t!(self, "moment-could-make", name = name, text = self.word("shape", kind), points = spans(&rows))
                });
                let is_far = moment.is_far_from_the_play(game);
                [of_kind(Kind::Slipped, &[]), point, is_far.then(|| say("moment-far-away", &[]))]
            }
            (kind, _) => [of_kind(kind, &[]), win(), self.warning(game, moment).filter(|_| moment.is_won())],
        };
        let last_chance = moment.is_last_chance.then(|| say("moment-last-chance", &[]));
        let problem = self.sentences(sentences.into_iter().chain([last_chance]));
        t!(self, "record-at-move", number = moment.moves + 1, problem = problem)
    }

    /// What there is to say of a game as a whole, if anything.
    pub fn review_summary(self, review: &Review) -> Option<String> {
        if review.is_lost_from_start {
            return Some(t!(self, "review-lost-from-start", name = self.word("color", review.loser())));
        }
        review.moments.is_empty().then(|| t!(self, "review-nothing"))
    }

    /// What the loser should look for next time, in a moment whose line ends in a combination.
    fn warning(self, game: &Position, moment: &Moment) -> Option<String> {
        let start = game.after(moment.line_start());
        let tactic = KeyMove::of(&start, &moment.line).map(|key| key.tactic).filter(Tactic::is_combination)?;
        let (key, point) = match tactic.kind {
            TacticKind::FoulTrap(forbidden, _) => ("moment-watch-fouls", forbidden),
            _ => ("moment-watch-crossings", tactic.point),
        };
        let [name, opponent] = [start.to_move(), !start.to_move()].map(|color| self.word("color", color));
        Some(t!(self, key, name = name, opponent = opponent, point = point.label()))
    }

    pub fn best_move(self, game: &Position, best: &BestMove) -> String {
        let position = game.after(best.moves);
        let point = game.moves().get(best.moves).and_then(|next| next.point());
        let blocked = Threat::to_mover(&position).map(|threat| threat.spans()).unwrap_or_default();
        t!(
            self,
            &format!("merit-{}", <&str>::from(best.merit)),
            name = self.word("color", position.to_move()),
            number = best.moves + 1,
            point = point.map(Point::label).unwrap_or_default(),
            points = spans(&blocked),
        )
    }

    /// What a first hint says to the player of this colour.
    pub fn situation(self, situation: &Situation, color: Color) -> String {
        use Situation::*;
        let (rows, point, text) = match situation {
            OwnFive(row) | OwnThree(row) => (std::slice::from_ref(row), None, String::new()),
            TheirFour(rows) | UnstoppableFour(rows) | TheirThree(rows) | UnstoppableThree(rows) => {
                (&rows[..], None, String::new())
            }
            ForbiddenBlock(rows, point, foul) => (&rows[..], Some(*point), self.word("foul", *foul)),
            TheirCombination(tactic) => (&tactic.spans[..], Some(tactic.point), self.word("shape", tactic.kind)),
            OwnFours | OwnThreats | TheirFours | TheirThreats | Calm => (&[][..], None, String::new()),
        };
        let key = format!("hint-{}", <&str>::from(situation));
        let point = point.map(Point::label).unwrap_or_default();
        t!(self, &key, opponent = self.word("color", !color), points = spans(rows), point = point, text = text)
    }

    pub fn advice(self, advice: &Advice) -> String {
        self.sentences([
            Some(t!(self, "hint-move", point = advice.point.label())),
            Some(self.word("reason", advice.reason)),
            advice.tactic.as_ref().map(|tactic| self.tactic(tactic)),
        ])
    }

    /// "62%", or that the line is a proved win or loss.
    pub fn chance(self, line: &Line) -> String {
        match line.chance {
            100 => t!(self, "analysis-wins"),
            0 => t!(self, "analysis-loses"),
            chance => format!("{chance}%"),
        }
    }

    pub fn puzzle_goal(self, puzzle: &Puzzle, moves_left: u8) -> String {
        let color = puzzle.start.to_move();
        let key = if puzzle.theme == Theme::Defence { "puzzle-goal-defence" } else { "puzzle-goal" };
        t!(self, key, color = self.word("color", color), opponent = self.word("color", !color), count = moves_left)
    }

    /// For the solver of a puzzle, who has this colour.
    pub fn clue(self, clue: &Clue, color: Color) -> String {
        match clue {
            Clue::Makes(kind) => t!(self, "puzzle-clue", text = self.word("shape", *kind)),
            Clue::Prepares => t!(self, "puzzle-clue-quiet"),
            Clue::Answers(situation) => self.situation(situation, color),
            Clue::Move(point) => t!(self, "hint-move", point = point.label()),
        }
    }

    /// `position` is that of the puzzle's picture.
    pub fn progress(self, progress: &Progress, position: &Position) -> String {
        match *progress {
            Progress::Continues(point, reply) => t!(self, "puzzle-right", point = point.label(), text = reply.label()),
            Progress::Won => t!(self, "puzzle-solved"),
            Progress::Held(point) => {
                t!(self, "puzzle-held", point = point.label(), opponent = self.word("color", position.to_move()))
            }
            Progress::Spoiled(point, reply) => self.refutation(position, point, reply),
            Progress::Punished(point, ref line) => self.punishment(position, point, line),
        }
    }

    /// A puzzle's answer in this position, and why it works.
    pub fn answer(self, theme: Theme, position: &Position, points: &[Point]) -> String {
        match theme {
            Theme::Defence => t!(self, "puzzle-holding", points = labels(points)),
            _ => format!("{}\n{}", t!(self, "puzzle-solution", points = labels(points)), self.win(position, points)),
        }
    }

    /// That a move lets the win go. `position` is the one before it.
    fn refutation(self, position: &Position, point: Point, reply: Point) -> String {
        match position.winning_points(position.to_move()).first() {
            Some(five) => t!(self, "puzzle-missed-five", point = point.label(), text = five.label()),
            None => t!(self, "puzzle-failed", point = point.label(), text = reply.label()),
        }
    }

    /// That a move loses, and how. `position` is the one after it.
    fn punishment(self, position: &Position, point: Point, line: &[Point]) -> String {
        let opponent = self.word("color", position.to_move());
        let loses = t!(self, "puzzle-punished", point = point.label(), opponent = opponent);
        let before = position.after(position.moves().len().saturating_sub(1));
        let five = before.winning_points(before.to_move()).first().map(|five| five.label());
        let five = five.map(|five| t!(self, "puzzle-five-instead", point = five));
        self.sentences([Some(loses), Some(self.win(position, line)), five])
    }

    pub fn exercise_goal(self, exercise: &Exercise) -> String {
        let color = self.word("color", exercise.position.to_move());
        match exercise.goal {
            Goal::WinIn(1) => t!(self, "goal-five", color = color),
            Goal::WinIn(moves) => t!(self, "puzzle-goal", color = color, count = moves),
            Goal::Stop => t!(self, "goal-stop"),
            Goal::FindFoul => t!(self, "goal-foul"),
            Goal::Choose(_) => t!(self, "goal-color"),
        }
    }

    /// `position` is that of the feedback's picture.
    pub fn feedback(self, feedback: &Feedback, step: Step, position: &Position) -> String {
        let foul_at = |point: Point| {
            let foul = self.word("foul", position.foul_at(point)?);
            Some(t!(
                self,
                "feedback-foul",
                point = point.label(),
                foul = foul,
                points = spans(&position.foul_rows(point))
            ))
        };
        match *feedback {
            Feedback::OnTheWay(ref tactic, reply) => {
                let made = tactic.as_ref().map(|tactic| self.tactic(tactic));
                self.sentences([made, Some(t!(self, "feedback-reply", point = reply.label()))])
            }
            Feedback::Won => t!(self, "feedback-won"),
            Feedback::Stopped(point) => t!(self, "feedback-stopped", point = point.label()),
            Feedback::FoundFoul(point, _) => format!("✅ {}", foul_at(point).unwrap_or_default()),
            // A wrong tap is explained in the words that the course has taught by then.
            Feedback::Slower(point) if step == Step::Five => {
                t!(self, "feedback-no-five", point = point.label())
            }
            Feedback::Punished(point, ref line) => {
                let first = line.first().and_then(|&first| Tactic::of(position, first));
                let opponent = self.word("color", position.to_move());
                let key = match first.as_ref().map(|tactic| tactic.kind) {
                    Some(TacticKind::Five) => "feedback-then-five",
                    Some(TacticKind::OpenFour) => "feedback-then-open-four",
                    _ => "feedback-then-loses",
                };
                t!(self, key, point = point.label(), opponent = opponent, text = labels(&line[..line.len().min(1)]))
            }
            Feedback::Spoiled(point, reply) => {
                t!(self, "feedback-spoiled", point = point.label(), text = reply.label())
            }
            Feedback::Slower(point) | Feedback::Unclear(point) => t!(self, "feedback-slower", point = point.label()),
            Feedback::NoFoul(point) => {
                let foul = position.forbidden_points().into_iter().find_map(foul_at);
                self.sentences([Some(t!(self, "feedback-no-foul", point = point.label())), foul])
            }
            Feedback::Chose(color, is_better, chance) => {
                let key = if is_better { "feedback-right-color" } else { "feedback-wrong-color" };
                t!(self, key, color = self.word("color", color), number = chance)
            }
        }
    }
}
