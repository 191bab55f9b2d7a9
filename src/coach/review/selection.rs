//! Which of a game's moments a review shows.

use std::cmp::Reverse;
use std::iter::Peekable;

use super::last_chance::Walk;
use super::mistakes::{IGNORED_THREE, LONG_PROOF, Suspect};
use super::{Assessment, Kind, Moment};
use crate::coach::Win;
use crate::coach::illustration::MOST_NUMBERED_STONES;
use crate::coach::tactic::Tactic;
use crate::game::{Color, Position};

const MOST_MOMENTS: usize = 3;

/// Weights of mistakes. A slip weighs less than any that is proved.
const PLAIN_BLUNDER: i32 = IGNORED_THREE;
const PROVED_MISTAKE: i32 = LONG_PROOF;
const TURNING_POINT: i32 = 10;

/// How many suspects of each side are looked at closely.
const MOST_CONFIRMATIONS: usize = 8;

/// The loser's last chance, their weightiest other mistake, and a moment that shows how the game was lost. The winner
/// gets one if they made a plain blunder or have none yet. No two show the same thing.
pub fn moments(game: &Position, assessments: &[Assessment], walk: &Walk, given: usize, loser: Color) -> Vec<Moment> {
    let color_of = |moves| game.after(moves).to_move();
    let mut suspects: Vec<Suspect> =
        (given..game.moves().len()).filter_map(|moves| Suspect::of(game, assessments, moves)).collect();
    suspects.sort_by_key(|suspect| Reverse(suspect.weight));
    let mistakes_of = |color: Color| {
        suspects.iter().filter(move |suspect| color_of(suspect.moves) == color).take(MOST_CONFIRMATIONS).peekable()
    };
    let mut losers = mistakes_of(loser);
    let mut winners = mistakes_of(!loser);
    let finish = final_win(game, assessments, given);

    let mut chosen = Chosen { game, walk, moments: Vec::new(), nodes_left: walk.nodes_left() };
    let has_last_chance = chosen.add(walk.moment(game, assessments));
    chosen.add_next(&mut losers, if has_last_chance { PLAIN_BLUNDER } else { 0 });
    chosen.add_next(&mut winners, PLAIN_BLUNDER);
    chosen.add_next(&mut losers, PROVED_MISTAKE);
    let shows_the_loss = |moment: &Moment| {
        color_of(moment.line_start()) != loser && (1..=MOST_NUMBERED_STONES).contains(&moment.line.len())
    };
    if !chosen.moments.iter().any(shows_the_loss) {
        chosen.add(finish.clone());
    }
    if chosen.moments.iter().all(|moment| color_of(moment.moves) == loser) {
        chosen.add_next(&mut winners, PROVED_MISTAKE);
    }
    if chosen.moments.iter().all(|moment| color_of(moment.moves) == loser) {
        chosen.add(finish);
    }
    chosen.add_next(&mut losers, TURNING_POINT);
    chosen.add_next(&mut winners, TURNING_POINT);
    chosen.moments.sort_by_key(|moment| moment.moves);
    chosen.moments
}

struct Chosen<'a> {
    game: &'a Position,
    walk: &'a Walk,
    moments: Vec<Moment>,
    nodes_left: u64,
}

impl Chosen<'_> {
    /// True if there was room for it, and it shows something new.
    fn add(&mut self, moment: Option<Moment>) -> bool {
        let is_new = |moment: &Moment| self.moments.iter().all(|other| !are_alike(self.game, moment, other));
        let Some(moment) = moment.filter(|moment| self.moments.len() < MOST_MOMENTS && is_new(moment)) else {
            return false;
        };
        self.moments.push(moment);
        true
    }

    /// Adds the first of these suspects that has this weight, is a mistake, and shows something new.
    fn add_next<'a>(&mut self, suspects: &mut Peekable<impl Iterator<Item = &'a Suspect<'a>>>, least_weight: i32) {
        while self.moments.len() < MOST_MOMENTS
            && let Some(suspect) = suspects.next_if(|suspect| suspect.weight >= least_weight)
        {
            let moment = match suspect.moves {
                moves if self.moments.iter().any(|moment| moment.moves == moves) => None,
                moves if self.walk.was_too_late(moves) => suspect.in_lost_game(self.game),
                _ => suspect.confirm(self.game, &mut self.nodes_left),
            };
            if self.add(moment) {
                return;
            }
        }
    }
}

/// Whether they start from one position, or name one row. The row of a slip is only one that could have been made.
fn are_alike(game: &Position, one: &Moment, other: &Moment) -> bool {
    let spans = one.illustration(game).spans;
    let names_row = !spans.is_empty() && one.kind != Kind::Slipped && other.kind != Kind::Slipped;
    one.line_start() == other.line_start() || (names_row && spans == other.illustration(game).spans)
}

fn by_threats(assessment: &Assessment) -> Option<&Win> {
    assessment.win.as_ref().filter(|win| !win.is_quiet)
}

/// The move that decided the proved win which lasted to the end of the game.
fn final_win(game: &Position, assessments: &[Assessment], given: usize) -> Option<Moment> {
    let last = assessments.iter().rposition(|each| each.win.is_some()).filter(|last| last + 3 >= assessments.len())?;
    if game.outcome().is_some_and(|outcome| outcome.winner() != Some(game.after(last).to_move())) {
        return None;
    }
    let latest_first: Vec<(usize, &Win)> =
        (given..=last).rev().step_by(2).map_while(|moves| Some((moves, by_threats(&assessments[moves])?))).collect();
    let as_played = |&(moves, _): &(usize, &Win)| {
        let position = game.after(moves);
        let tactic = Tactic::of(&position, game.moves().get(moves)?.point()?).filter(Tactic::is_combination)?;
        Some((moves, Win::starting_at(&position, tactic.point, Win::TO_SHOW)?))
    };
    let (moves, Win { line, by_fours, .. }) = latest_first.iter().find_map(as_played).or_else(|| {
        let earliest_that_fits = latest_first.iter().rfind(|(_, win)| win.line.len() <= MOST_NUMBERED_STONES);
        let &(moves, _) = earliest_that_fits.or(latest_first.first())?;
        Some((moves, Win::find(&game.after(moves), Win::TO_SHOW)?))
    })?;
    let kind = if by_fours { Kind::WonByFours } else { Kind::WonByThreats };
    (line.len() > 1).then(|| Moment::new(moves, kind, line[0], line))
}
