//! A game's turning points. Every search is limited by nodes and starts afresh, so a review is the same wherever
//! it is made. Each position is looked at alone, so that the work can yield in between.

mod assessment;
mod best_moves;
mod draft;
mod last_chance;
mod mistakes;
mod rescue;
mod selection;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::illustration::Illustration;
use super::tactic::Tactic;
use super::threat::Threat;
use crate::game::{Color, Point, Position};
use assessment::Assessment;
use last_chance::Walk;

pub use best_moves::BestMove;
pub use draft::Draft;

/// Raise it when reviews change, in their form or in what they find. Those that are stored are then made again.
const VERSION: u32 = 2;

/// Reviews are stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    version: u32,
    /// Black's chance in percent, before the first move and after each. Only a proof gives 0 or 100.
    pub chances: Vec<u8>,
    /// In the order of the game.
    pub moments: Vec<Moment>,
    /// At most one for each side.
    pub best_moves: Vec<BestMove>,
    /// Whether the game began from a position in which the loser had no chance.
    pub is_lost_from_start: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves had been played.
    pub moves: usize,
    pub kind: Kind,
    pub better: Point,
    /// The proved win, if the kind has one.
    pub line: Vec<Point>,
    /// Whether the mover is not lost after `better`. False only for the block of a four or a three that was ignored
    /// in a game that was lost already.
    pub saves: bool,
    /// Whether no later move could have saved the game.
    pub is_last_chance: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// The mover had a win, and let it go.
    MissedFive,
    MissedFours,
    MissedThreats,
    MissedQuiet,
    /// The move that was played left the opponent a win.
    IgnoredFour,
    IgnoredThree,
    AllowedFours,
    AllowedThreats,
    AllowedQuiet,
    /// The mover had a win, and never let it go.
    WonByFours,
    WonByThreats,
    /// By the engine's judgement alone.
    Slipped,
}

impl Moment {
    fn new(moves: usize, kind: Kind, better: Point, line: Vec<Point>) -> Self {
        Self { moves, kind, better, line, saves: true, is_last_chance: false }
    }

    /// Whether it is a mistake that can be put right by playing on from there.
    pub fn is_worth_retrying(&self) -> bool {
        self.saves && !self.is_won()
    }

    /// How many moves had been played where its line starts.
    pub fn line_start(&self) -> usize {
        use Kind::*;
        let is_opponents =
            matches!(self.kind, IgnoredFour | IgnoredThree | AllowedFours | AllowedThreats | AllowedQuiet);
        self.moves + usize::from(is_opponents)
    }

    /// Whether it shows a win that was taken, and no mistake.
    pub fn is_won(&self) -> bool {
        matches!(self.kind, Kind::WonByFours | Kind::WonByThreats)
    }

    /// Whether the move that was played is three or more points from every stone.
    pub fn is_far_from_the_play(&self, game: &Position) -> bool {
        let played = game.moves().get(self.moves).and_then(|next| next.point());
        let nearest = played
            .and_then(|played| game.after(self.moves).board().stones().map(|(stone, _)| stone.distance(played)).min());
        nearest.is_some_and(|distance| distance >= 3)
    }

    /// The four or the three that was not stopped, if the moment is about one.
    pub fn ignored(&self, game: &Position) -> Option<Threat> {
        matches!(self.kind, Kind::IgnoredFour | Kind::IgnoredThree)
            .then(|| Threat::to_mover(&game.after(self.moves)))?
    }

    pub fn illustration(&self, game: &Position) -> Illustration {
        let after_move = || Illustration::of(game.after(self.moves + 1));
        let drawn = match self.ignored(game) {
            Some(threat) => Illustration { spans: threat.spans(), ..after_move() },
            None if self.kind == Kind::Slipped => after_move().marking(self.point_of_better(game).map(|(_, it)| it)),
            None => Illustration::of_win(game.after(self.line_start()), &self.line),
        };
        Illustration { ring: Some(self.better), ..drawn }
    }

    /// What the better move makes for its player, or else what the opponent could make there.
    pub fn point_of_better(&self, game: &Position) -> Option<(Color, Tactic)> {
        let positions = [game.after(self.moves), game.after(self.moves + 1)];
        positions.iter().find_map(|position| Some((position.to_move(), Tactic::of(position, self.better)?)))
    }
}

impl Review {
    /// None if another version made it.
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|review: &Self| review.version == VERSION)
    }

    /// This side's moments first.
    pub fn moments_for(&self, game: &Position, reader: Color) -> Vec<&Moment> {
        let mut moments: Vec<&Moment> = self.moments.iter().collect();
        moments.sort_by_key(|moment| game.after(moment.moves).to_move() != reader);
        moments
    }

    pub fn best_move_of(&self, game: &Position, color: Color) -> Option<&BestMove> {
        self.best_moves.iter().find(|best| game.after(best.moves).to_move() == color)
    }

    /// The side that stood worse at the end, and so has more to learn.
    pub fn loser(&self) -> Color {
        if self.chances.last().is_some_and(|&chance| chance < 50) { Color::Black } else { Color::White }
    }
}

/// `assessments` has one for each position of the game. Nothing is said of the first `given` moves.
fn conclude(game: &Position, assessments: &[Assessment], walk: &Walk, given: usize) -> Review {
    let assessments = &mut assessment::with_forced_blocks_rescored(game, assessments);
    walk.rescore(assessments);
    let chances = assessments.iter().enumerate().map(|(moves, each)| each.black_chance(&game.after(moves)));
    let mut review = Review {
        version: VERSION,
        chances: chances.collect(),
        moments: Vec::new(),
        best_moves: Vec::new(),
        is_lost_from_start: walk.was_lost_from(given),
    };
    review.moments = selection::moments(game, assessments, walk, given, review.loser());
    let mistakes: Vec<usize> =
        review.moments.iter().filter(|moment| !moment.is_won()).map(|moment| moment.moves).collect();
    let candidates = (given..game.moves().len()).filter(|moves| !mistakes.contains(moves));
    let best_move = |&color: &Color| best_moves::find(game, assessments, candidates.clone(), color);
    review.best_moves = Color::BOTH.iter().filter_map(best_move).collect();
    review
}

/// The whole review at once. `progress` is told how far it is, in percent.
pub fn of(game: &Position, mut progress: impl FnMut(usize)) -> Review {
    let mut draft = Draft::default();
    loop {
        draft = match draft.step(game, 0) {
            ControlFlow::Continue(draft) => draft,
            ControlFlow::Break(review) => return review,
        };
        progress(draft.percent(game));
    }
}

#[cfg(test)]
mod measurement;
#[cfg(test)]
mod tests;
