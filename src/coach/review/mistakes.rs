//! Whether a move was a mistake, and how much it has to teach.

use super::rescue::Rescue;
use super::{Assessment, Kind, Moment};
use crate::coach::tactic::Tactic;
use crate::coach::threat::Threat;
use crate::coach::{WINNING_SCORE, Win, chance_of, defence, search_afresh};
use crate::game::{Outcome, Point, Position};

/// In percent: the least loss that is worth a mention without a proof.
const NOTABLE_LOSS: i32 = 4;

/// A proved win counts as missed only if the move that was played leaves less than this chance.
pub const STILL_WINNING: i32 = 90;

/// A win in no more moves than this is one that a beginner can be expected to see.
const SHORT_WIN: u8 = 3;

/// For making sure that a move let a win go, and did not win in another way.
const LET_GO_NODES: u64 = 100_000;

/// What is added to the chance that a move lost. The plainer the lesson, the more.
const MISSED_FIVE: i32 = 500;
const IGNORED_FOUR: i32 = 400;
pub const IGNORED_THREE: i32 = 300;
const SHORT_PROOF: i32 = 130;
pub const LONG_PROOF: i32 = 100;
const QUIET_PROOF: i32 = 10;

/// A move that the assessments speak against. Whether there was a better one is costly to find out.
pub struct Suspect<'a> {
    pub moves: usize,
    pub weight: i32,
    fault: Fault<'a>,
}

enum Fault<'a> {
    /// The mover's win.
    Missed(&'a Win),
    /// With the opponent's win.
    Ignored(Threat, &'a Win),
    Allowed(&'a Win),
    /// With the chance that the move left.
    Slipped(i32),
}

impl<'a> Suspect<'a> {
    /// The move that follows so many others.
    pub fn of(game: &Position, assessments: &'a [Assessment], moves: usize) -> Option<Self> {
        let [before, next] = assessments.get(moves..moves + 2)? else { return None };
        let position = game.after(moves);
        let played = game.moves().get(moves)?.point();
        if game.after(moves + 1).outcome().and_then(Outcome::winner) == Some(position.to_move()) {
            return None;
        }
        let left = 100 - next.chance;
        let loss = (before.chance - left).max(0);
        let suspect = |weight, fault| Some(Self { moves, weight: weight + loss, fault });
        let for_proof = |win: &Win| match win.moves() {
            _ if win.is_quiet => QUIET_PROOF,
            ..=SHORT_WIN => SHORT_PROOF,
            _ => LONG_PROOF,
        };
        let is_notable = before.best != played && loss >= NOTABLE_LOSS;
        let threat = Threat::to_mover(&position);
        let faces_four = threat.as_ref().is_some_and(Threat::is_four);
        let ignored = threat.filter(|threat| is_ignored(threat, &position, played));
        match (&before.win, ignored, &next.win) {
            // A player wants to hear of this, however well the game still stands.
            (Some(win), ..) if win.moves() == 1 => suspect(MISSED_FIVE, Fault::Missed(win)),
            (own, Some(threat), Some(win)) if own.as_ref().is_none_or(|own| own.moves() > SHORT_WIN) => {
                suspect(if faces_four { IGNORED_FOUR } else { IGNORED_THREE }, Fault::Ignored(threat, win))
            }
            (Some(win), ..) if left >= STILL_WINNING || played == win.line.first().copied() => None,
            (Some(win), ..) => suspect(for_proof(win), Fault::Missed(win)),
            (None, ..) if faces_four => None,
            (None, _, Some(win)) if win.is_quiet => suspect(for_proof(win), Fault::Allowed(win)).filter(|_| is_notable),
            (None, _, Some(win)) if win.moves() <= SHORT_WIN || loss > 0 => {
                suspect(for_proof(win), Fault::Allowed(win))
            }
            (None, _, Some(_)) => None,
            (None, _, None) => {
                let weight = before.chance - highest_chance_after(assessments, moves)?;
                // A loss that was later recovered decided nothing, and is often only the noise of a short search.
                (is_notable && weight > 0).then_some(Self { moves, weight, fault: Fault::Slipped(left) })
            }
        }
    }

    /// The moment for a move that no other would have bettered. None unless it ignores a threat.
    pub fn in_lost_game(&self, game: &Position) -> Option<Moment> {
        let Fault::Ignored(threat, win) = &self.fault else { return None };
        let block = defence::best_block(&game.after(self.moves), &threat.blocks)?;
        Some(Moment { saves: false, ..Moment::allowed(game, self.moves, block, win) })
    }

    /// None unless a deeper search, paid for from `nodes_left`, agrees that the move was a mistake.
    pub fn confirm(&self, game: &Position, nodes_left: &mut u64) -> Option<Moment> {
        let moves = self.moves;
        let played = game.moves().get(moves)?.point();
        let mut rescue = || Rescue::find(&game.after(moves), played, nodes_left).filter(|rescue| rescue.is_sure);
        match self.fault {
            Fault::Missed(win) => {
                let answer = || search_afresh(&game.after(moves + 1), 1, LET_GO_NODES).lines.pop();
                let is_let_go = win.moves() == 1 || answer().is_none_or(|answer| answer.score > -WINNING_SCORE);
                is_let_go.then(|| Moment::missed(game, moves, win))?
            }
            Fault::Ignored(_, win) | Fault::Allowed(win) => match rescue()?.point {
                Some(better) => Some(Moment::allowed(game, moves, better, win)),
                None => self.in_lost_game(game),
            },
            Fault::Slipped(left) => {
                let Rescue { point, score, .. } = rescue()?;
                (i32::from(chance_of(score)) >= left + NOTABLE_LOSS).then_some(Moment::slipped(moves, point?))
            }
        }
    }
}

/// The kinds of mistake, each for the move that follows so many others.
impl Moment {
    pub(super) fn missed(game: &Position, moves: usize, win: &Win) -> Option<Self> {
        let Win { line, by_fours, is_quiet } = shortest(&game.after(moves), win);
        let kind = match line.len() {
            1 => Kind::MissedFive,
            _ if by_fours => Kind::MissedFours,
            _ if is_quiet => Kind::MissedQuiet,
            _ => Kind::MissedThreats,
        };
        Some(Self::new(moves, kind, *line.first()?, line))
    }

    /// `win` is the opponent's. If `better` blocks a threat that the move ignored, the moment is about that threat.
    pub(super) fn allowed(game: &Position, moves: usize, better: Point, win: &Win) -> Self {
        let position = game.after(moves);
        let played = game.moves().get(moves).and_then(|next| next.point());
        let ignored = Threat::to_mover(&position)
            .filter(|threat| threat.blocks.contains(&better) && is_ignored(threat, &position, played));
        let Win { line, by_fours, is_quiet } = shortest(&game.after(moves + 1), win);
        let kind = match ignored {
            Some(threat) if threat.is_four() => Kind::IgnoredFour,
            Some(_) => Kind::IgnoredThree,
            None if by_fours => Kind::AllowedFours,
            None if is_quiet => Kind::AllowedQuiet,
            None => Kind::AllowedThreats,
        };
        Self::new(moves, kind, better, line)
    }

    pub(super) fn slipped(moves: usize, better: Point) -> Self {
        Self::new(moves, Kind::Slipped, better, Vec::new())
    }
}

/// A plainer or shorter win than the known one if there is one, and else that one.
fn shortest(position: &Position, known: &Win) -> Win {
    let found = Win::find(position, Win::TO_SHOW);
    found.filter(|found| known.is_quiet || found.line.len() < known.line.len()).unwrap_or_else(|| known.clone())
}

/// Whether the threat could have been blocked, and the move neither did that nor put it off by a four.
fn is_ignored(threat: &Threat, position: &Position, played: Option<Point>) -> bool {
    let answers = |point| {
        threat.blocks.contains(&point)
            || (!threat.is_four() && Tactic::of(position, point).is_some_and(|tactic| tactic.makes_four()))
    };
    !threat.blocks.is_empty() && !played.is_some_and(answers)
}

/// For the player who made the move that follows so many others.
fn highest_chance_after(assessments: &[Assessment], moves: usize) -> Option<i32> {
    let later = assessments[moves + 1..].iter().zip([false, true].into_iter().cycle());
    later.map(|(assessment, is_own)| if is_own { assessment.chance } else { 100 - assessment.chance }).max()
}
