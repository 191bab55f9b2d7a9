//! Records in words, and the comments that we put in them.

use super::{Language, labels, t};
use crate::coach::analysis::Analysis;
use crate::coach::review::Review;
use crate::game::{Color, Decision, Game, IllegalMove, Move, NodeId, OpeningChoice, Outcome, Point, WinReason};
use crate::notation::{Ending, Place, Problem, Reading, Record, RecordError, RecordedResult};

fn as_moves(points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Move> {
    points.into_iter().map(Move::Place)
}

impl Language {
    /// What the board shows, and what the record says if that is more or something else.
    pub fn result(
        self,
        outcome: Option<Outcome>,
        recorded: Option<RecordedResult>,
        name: impl Fn(Color) -> String,
    ) -> Option<String> {
        let agrees = |recorded: &RecordedResult| match (*recorded, outcome) {
            (RecordedResult::Win(winner, _), _) => outcome.and_then(Outcome::winner) == Some(winner),
            (recorded, outcome) => outcome.map(RecordedResult::from) == Some(recorded),
        };
        let recorded = recorded.filter(|recorded| !agrees(recorded)).map(|recorded| match recorded {
            RecordedResult::Win(winner, Ending::Resignation) => {
                self.outcome(Outcome::Win(winner, WinReason::Resignation), &name)
            }
            RecordedResult::Win(winner, Ending::Time) => self.outcome(Outcome::Win(winner, WinReason::Time), &name),
            RecordedResult::Win(winner, _) => t!(self, "record-won", winner = name(winner)),
            RecordedResult::Draw => t!(self, "record-drawn"),
            RecordedResult::Void => t!(self, "called-off"),
        });
        outcome
            .map(|outcome| self.outcome(outcome, &name))
            .into_iter()
            .chain(recorded)
            .reduce(|one, other| format!("{one}\n{other}"))
    }

    /// Which game it is, if its file holds several.
    pub fn game_of_file(self, number: usize, games: usize) -> Option<String> {
        (games > 1).then(|| t!(self, "record-game-of", number = number, count = games))
    }

    pub fn variations(self, record: &Record) -> Option<String> {
        let moves = record.moves_in_variations();
        (moves > 0).then(|| t!(self, "record-variations", count = moves))
    }

    /// That the record was cut, that variations were left out, or that text was in another encoding.
    pub fn losses(self, reading: &Reading) -> Option<String> {
        let Reading { record, dropped_variations, moves_before_cut, .. } = reading;
        let comments = record.tree().nodes().filter_map(|node| record.tree().comment(node));
        let mut texts = Color::BOTH.into_iter().filter_map(|color| record.info.name(color)).chain(comments);
        let kept = record.tree().move_count();
        let losses = [
            moves_before_cut.map(|moves| t!(self, "record-cut-to-memory", number = kept, count = moves)),
            (*dropped_variations > 0).then(|| t!(self, "record-dropped", count = *dropped_variations)),
            texts.any(|text| text.contains(char::REPLACEMENT_CHARACTER)).then(|| t!(self, "record-spoiled-text")),
        ];
        losses.into_iter().flatten().reduce(|one, other| format!("{one} {other}"))
    }

    pub fn move_label(self, next: Move) -> String {
        next.point().map_or_else(|| t!(self, "button-pass"), Point::label)
    }

    /// Names Black and White in a game's record. Adds their choices in its opening as comments, and the fifth moves
    /// that were on offer as variations.
    pub fn add_players(self, record: &mut Record, names: [String; 2], game: &Game) {
        [record.info.black, record.info.white] = names.clone().map(Some);
        let nodes = record.main_nodes();
        let is_offer = |choice: OpeningChoice| matches!(choice, OpeningChoice::Offered(_));
        for choices in game.opening_choices().chunk_by(|one, next| is_offer(one.2) && is_offer(next.2)) {
            let (moves, seat, choice) = choices[0];
            let Some(&node) = nodes.get(moves) else { continue };
            let name = names[game.color_of(seat) as usize].clone();
            let offers =
                choices.iter().filter_map(
                    |&(.., choice)| if let OpeningChoice::Offered(point) = choice { Some(point) } else { None },
                );
            let offers: Vec<Point> = offers.collect();
            let comment = match choice {
                OpeningChoice::Decided(Decision::Count(count)) => {
                    t!(self, "record-named-fifths", name = name, count = count)
                }
                OpeningChoice::Decided(decision) => {
                    t!(self, "record-chose", name = name, text = self.decision(decision))
                }
                OpeningChoice::Offered(_) => t!(self, "record-offered", name = name, points = labels(&offers)),
                OpeningChoice::Kept(point) => t!(self, "record-kept", name = name, point = point.label()),
            };
            record.add_comment(node, &comment);
            as_moves(offers).for_each(|offer| _ = record.add_line(node, [offer]));
        }
    }

    /// Adds each moment of the main line's review as a comment on its move, with its better move and its forced line.
    pub fn add_review(self, record: &mut Record, review: &Review) {
        let game = record.main_line().clone();

        for moment in &review.moments {
            record.add_comment(record.node_after(moment.moves + 1), &self.moment(&game, moment));
            record.add_line(record.node_after(moment.line_start()), as_moves(moment.line.clone())).ok();
            record.add_line(record.node_after(moment.moves), as_moves([moment.better])).ok();
        }
        for best in &review.best_moves {
            record.add_comment(record.node_after(best.moves + 1), &self.best_move(&game, best));
        }
    }

    /// Adds each line as a variation, with its chance as the comment of its first move.
    pub fn add_analysis(self, record: &mut Record, node: NodeId, analysis: &Analysis) {
        let color = self.word("color", record.position_at(node).to_move());
        for line in &analysis.lines {
            if let Ok(first) = record.add_line(node, as_moves([line.point])) {
                record.add_comment(first, &t!(self, "record-chance", color = color.clone(), text = self.chance(line)));
                record.add_line(first, as_moves(line.then.clone())).ok();
            }
        }
    }

    pub fn record_error(self, error: &RecordError, escape: impl Fn(&str) -> String) -> String {
        let with_formats = |text: String| format!("{text} {}", t!(self, "record-formats"));
        let problem = match &error.problem {
            Problem::Empty => t!(self, "record-empty"),
            Problem::TooLarge => t!(self, "record-too-large"),
            Problem::TooLong => t!(self, "record-too-long"),
            Problem::UnknownFormat => with_formats(t!(self, "record-unknown-format")),
            Problem::OnlyGameNumber => t!(self, "record-only-number"),
            Problem::NoSuchGame(games) => t!(self, "record-no-such-game", count = *games),
            Problem::OneGameOrSeveral(lines) => t!(self, "record-one-or-several", count = *lines),
            Problem::Damaged => t!(self, "record-damaged"),
            Problem::TooDeep => t!(self, "record-too-deep"),
            Problem::CutOff => t!(self, "record-cut-off"),
            Problem::Malformed => t!(self, "record-malformed"),
            Problem::Unreadable(text) => with_formats(t!(self, "record-unreadable", text = escape(text))),
            Problem::UnknownRule(name) => t!(self, "record-unknown-rule", text = escape(name)),
            Problem::UnevenDiagram => t!(self, "record-uneven-diagram"),
            Problem::OutOfTurn => t!(self, "record-out-of-turn"),
            Problem::OtherSize(size) => t!(self, "record-other-size", size = size.to_string()),
            Problem::Setup(error) => self.setup_error(*error),
            Problem::Illegal(IllegalMove::GameOver) => t!(self, "record-after-end"),
            Problem::Illegal(illegal) => self.illegal_move(*illegal),
        };
        match error.place {
            Some(Place::Line(number)) => t!(self, "record-at-line", number = number, problem = problem),
            Some(Place::Move(number)) => t!(self, "record-at-move", number = number, problem = problem),
            None => problem,
        }
    }
}
