//! What matters in a position, and then what to play. Both depend on the position alone.

use super::defence::{self, Outlook};
use super::tactic::Tactic;
use super::threat::Threat;
use super::{Win, search_afresh};
use crate::engine::Budget;
use crate::game::{Foul, Point, Position, Span};

const PROOF: Budget = Budget::of_visits(15_000).and_shortening(5000);

/// The search for a move grows with the stones on the board, since with few there is little to calculate.
const NODES_A_STONE: u64 = 20_000;
const MOST_NODES: u64 = 300_000;

/// The most pressing thing on the board, for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Situation {
    OwnFive(Span),
    TheirFour(Vec<Span>),
    /// With the only block, which is this foul.
    ForbiddenBlock(Vec<Span>, Point, Foul),
    UnstoppableFour(Vec<Span>),
    OwnThree(Span),
    OwnFours,
    TheirThree(Vec<Span>),
    UnstoppableThree(Vec<Span>),
    OwnThreats,
    /// The opponent's next move would be a combination that wins.
    TheirCombination(Tactic),
    TheirFours,
    TheirThreats,
    Calm,
}

/// Why a move is advised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Wins,
    Blocks,
    /// It leaves the opponent none of the wins by threes and fours that were threatened.
    Defends,
    Opinion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub point: Point,
    pub reason: Reason,
    pub tactic: Option<Tactic>,
}

pub fn situation(position: &Position) -> Situation {
    let own_rows = position.rows(position.to_move());
    if let Some(four) = own_rows.iter().find(|row| row.is_four()) {
        return Situation::OwnFive(four.span());
    }
    let faces_four = !position.winning_points(!position.to_move()).is_empty();
    match (Win::find(position, PROOF).filter(|_| !faces_four), own_rows.first()) {
        (Some(_), Some(three)) => Situation::OwnThree(three.span()),
        (Some(win), None) if win.by_fours => Situation::OwnFours,
        (Some(_), None) => Situation::OwnThreats,
        (None, _) => danger(position).unwrap_or(Situation::Calm),
    }
}

/// What the opponent threatens, whatever chances the mover has.
pub(super) fn danger(position: &Position) -> Option<Situation> {
    let Some(threat) = Threat::to_mover(position) else { return their_plan(position) };
    let spans = threat.spans();
    Some(match (threat.is_four(), threat.forbidden_block(position)) {
        (true, Some((point, foul))) => Situation::ForbiddenBlock(spans, point, foul),
        (true, None) if threat.blocks.is_empty() => Situation::UnstoppableFour(spans),
        (true, None) => Situation::TheirFour(spans),
        (false, _) if threat.blocks.is_empty() => Situation::UnstoppableThree(spans),
        (false, _) => Situation::TheirThree(spans),
    })
}

fn their_plan(position: &Position) -> Option<Situation> {
    let theirs = position.after_pass()?;
    let win = Win::find(&theirs, PROOF)?;
    Some(match Tactic::of(&theirs, *win.line.first()?).filter(Tactic::is_combination) {
        Some(tactic) => Situation::TheirCombination(tactic),
        None if win.by_fours => Situation::TheirFours,
        None => Situation::TheirThreats,
    })
}

/// None if the game is over.
pub fn advice(position: &Position) -> Option<Advice> {
    let (point, reason) = proved_advice(position).or_else(|| {
        let nodes = (NODES_A_STONE * position.board().stones().count().max(1) as u64).min(MOST_NODES);
        let line = search_afresh(position, 1, nodes).lines.pop()?;
        let point = *line.points.first()?;
        let is_threatened = || position.after_pass().is_some_and(|theirs| Win::find(&theirs, PROOF).is_some());
        let defends = Tactic::of(position, point).is_none()
            && is_threatened()
            && Outlook::after(position, point) == Some(Outlook::NoWin);
        Some((point, if defends { Reason::Defends } else { Reason::Opinion }))
    })?;
    Some(Advice { point, reason, tactic: Tactic::of(position, point) })
}

fn proved_advice(position: &Position) -> Option<(Point, Reason)> {
    if let Some(win) = Win::find(position, PROOF) {
        return Some((*win.line.first()?, Reason::Wins));
    }
    let block = defence::best_block(position, &Threat::to_mover(position)?.blocks)?;
    Some((block, Reason::Blocks))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{point, set_up};
    use crate::game::{Color, Rule};

    #[test]
    fn the_most_pressing_thing_is_named_and_the_advice_agrees() {
        for (black, white, expected, reason) in [
            ("h8 i8 j8 k8", "g8 a1 a2 a3 a4", "own-five", Reason::Wins),
            ("h8 i8 j8", "a1 a2 a3 a4", "their-four", Reason::Blocks),
            ("h8 i8 j8", "a2 a3 a4 a5", "unstoppable-four", Reason::Opinion),
            ("h8 i8 j8", "c3 c4 c5", "own-three", Reason::Wins),
            ("h8 i8 j8 k9 k10", "g8 c3 c4 c5", "own-fours", Reason::Wins),
            ("i8 j8 k9 k10", "c3 c4 c5", "their-three", Reason::Blocks),
            ("a1", "g8 h8 i8 h7 h9", "unstoppable-three", Reason::Opinion),
            ("i8 j8 k9 k10", "a1", "own-threats", Reason::Wins),
            ("g8 j9 h6 l12", "h8 i8 j8 k9 k10", "their-combination", Reason::Defends),
            ("h8", "h9", "calm", Reason::Opinion),
        ] {
            let position = set_up(Rule::Freestyle, black, white, Color::Black);
            let found = (<&str>::from(situation(&position)), advice(&position).unwrap().reason);
            assert_eq!(found, (expected, reason), "{black} / {white}");
        }
    }

    #[test]
    fn a_block_that_is_a_foul_is_not_asked_for() {
        let position = set_up(Rule::Renju, "d8 i9 i10 j9 k10", "e8 f8 g8 h8 a1", Color::Black);
        let four = vec![(point("e8"), point("h8"))];
        assert_eq!(situation(&position), Situation::ForbiddenBlock(four, point("i8"), Foul::DoubleThree));
        assert!(position.with(advice(&position).unwrap().point).is_some());
    }

    #[test]
    fn two_blocked_threes_are_no_open_three() {
        let position = set_up(Rule::Renju, "d8 h4 a1 a15 o1 o15", "e8 f8 g8 h5 h6 h7", Color::Black);
        let Situation::TheirCombination(tactic) = situation(&position) else { panic!() };
        assert_eq!((tactic.point, <&str>::from(tactic.kind)), (point("h8"), "double-four"));
    }
}
