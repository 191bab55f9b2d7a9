//! Whether a move was a mistake, and how much it has to teach.

use super::{Assessment, Kind, Moment};
use crate::coach::defence::{self, Outlook};
use crate::coach::tactic::Tactic;
use crate::coach::threat::Threat;
use crate::coach::{Remedy, Win};
use crate::game::{Outcome, Point, Position};

/// In percent: the least loss that is worth a mention without a proof.
const NOTABLE_LOSS: i32 = 4;

/// A proved win counts as missed only if the move that was played leaves less than this chance.
const STILL_WINNING: i32 = 90;

/// A win in no more moves than this is one that a beginner can be expected to see.
const SHORT_WIN: u8 = 3;

/// A defence that also loses is worth showing only if it lasts this many moves longer.
const WORTHWHILE_DELAY: u8 = 2;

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
    /// With the engine's choice, and the opponent's win that needs a quiet move.
    AllowedQuiet(Point, &'a Win),
    /// With the engine's choice.
    Slipped(Point),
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
        let better = before.best.filter(|&best| Some(best) != played && loss >= NOTABLE_LOSS);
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
            (None, _, Some(win)) if win.is_quiet => suspect(for_proof(win), Fault::AllowedQuiet(better?, win)),
            (None, _, Some(win)) if win.moves() <= SHORT_WIN || loss > 0 => {
                suspect(for_proof(win), Fault::Allowed(win))
            }
            (None, _, Some(_)) => None,
            (None, _, None) => {
                let better = better?;
                let weight = before.chance - highest_chance_after(assessments, moves)?;
                // A loss that was later recovered decided nothing, and is often only the noise of a short search.
                (weight > 0).then_some(Self { moves, weight, fault: Fault::Slipped(better) })
            }
        }
    }

    /// None if no move would have been better.
    pub fn confirm(&self, game: &Position) -> Option<Moment> {
        let moves = self.moves;
        let position = game.after(moves);
        let shortest = |known: &Win, start: usize| {
            let found = Win::find(&game.after(start), Win::TO_SHOW);
            found.filter(|found| known.is_quiet || found.line.len() < known.line.len()).unwrap_or_else(|| known.clone())
        };
        Some(match self.fault {
            Fault::Missed(win) => {
                let Win { line, by_fours, is_quiet } = shortest(win, moves);
                let kind = match line.len() {
                    1 => Kind::MissedFive,
                    _ if by_fours => Kind::MissedFours,
                    _ if is_quiet => Kind::MissedQuiet,
                    _ => Kind::MissedThreats,
                };
                Moment { moves, kind, better: *line.first()?, line, remedy: None }
            }
            Fault::Ignored(ref threat, win) => {
                let (better, outlook) = defence::best_block(&position, &threat.blocks)?;
                let kind = if threat.is_four() { Kind::IgnoredFour } else { Kind::IgnoredThree };
                Moment { moves, kind, better, line: win.line.clone(), remedy: Some(outlook.remedy()) }
            }
            Fault::Allowed(win) => {
                let needed: Vec<Point> = win.line.iter().copied().take(2 * usize::from(SHORT_WIN) - 1).collect();
                let (better, outlook) = defence::best_defence(&position, &needed)?;
                let is_no_better = match outlook {
                    Outlook::WinsIn(longer) => win.moves() > SHORT_WIN || longer < win.moves() + WORTHWHILE_DELAY,
                    Outlook::Unknown | Outlook::NoWin => game.moves().get(moves)?.point() == Some(better),
                };
                if is_no_better {
                    return None;
                }
                let Win { line, by_fours, .. } = shortest(win, moves + 1);
                let kind = if by_fours { Kind::AllowedFours } else { Kind::AllowedThreats };
                Moment { moves, kind, better, line, remedy: Some(outlook.remedy()) }
            }
            Fault::AllowedQuiet(better, win) => {
                if Win::by_any_moves(&position.with(better)?, None, Win::TO_SHOW).is_some() {
                    return None;
                }
                Moment {
                    moves,
                    kind: Kind::AllowedQuiet,
                    better,
                    line: win.line.clone(),
                    remedy: Some(Remedy::Opinion),
                }
            }
            Fault::Slipped(better) => Moment { moves, kind: Kind::Slipped, better, line: Vec::new(), remedy: None },
        })
    }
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
