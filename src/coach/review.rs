//! A game's turning points. Each position is looked at alone, so that the work can yield in between.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Danger, Win, point_names};
use crate::engine::{Attack, Engine, Level, Limits, Solution, solve};
use crate::game::{Color, Outcome, Point, Position};

/// A whole game's searches take about this long, and its proofs at most as long again.
pub const SEARCH_TIME: Duration = Duration::from_secs(4);
const MAX_TIME_PER_POSITION: Duration = Duration::from_millis(120);

/// A score this high is worth trying to prove.
const PROMISING_SCORE: i32 = 150;

/// Softer than the engine's own scale, since people convert an advantage less surely.
const SCORE_SCALE: f64 = 300.0;

/// In percent: the loss that makes a move a turning point, and the least that is worth a mention.
const TURNING_POINT_LOSS: i32 = 15;
const NOTABLE_LOSS: i32 = 4;

/// A proved win counts as missed only if the move that was played leaves less than this chance.
const STILL_WINNING: i32 = 90;

/// Reviews are stored as JSON, so fields and cases may be added but never changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Black's chance in percent, before the first move and after each. Only a proof gives 0 or 100.
    pub chances: Vec<u8>,
    /// In the order of the game.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves had been played.
    pub moves: usize,
    pub kind: Kind,
    #[serde(with = "point_names")]
    pub better: Point,
    /// The proved win, if the kind has one.
    #[serde(with = "point_names::list")]
    pub line: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// The mover had a win, and let it go.
    MissedFive,
    MissedFours,
    MissedThreats,
    /// The move that was played gave the opponent a win.
    IgnoredFour,
    IgnoredThree,
    AllowedFours,
    AllowedThreats,
    /// The mover had a win, and never let it go.
    WonByFours,
    WonByThreats,
    /// By the engine's judgement alone.
    Slipped,
}

impl Moment {
    /// How many moves had been played where its line starts.
    pub fn line_start(&self) -> usize {
        use Kind::*;
        self.moves + usize::from(matches!(self.kind, IgnoredFour | IgnoredThree | AllowedFours | AllowedThreats))
    }
}

/// What was found in one position. A review that is under way stores these as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assessment {
    /// The mover's, in percent.
    chance: i32,
    #[serde(with = "point_names::optional")]
    best: Option<Point>,
    win: Option<Win>,
}

/// The time for each of a game's positions.
pub fn time_for_each(game: &Position) -> Duration {
    (SEARCH_TIME / (game.moves().len() as u32 + 1)).min(MAX_TIME_PER_POSITION)
}

pub fn assess(engine: &mut Engine, position: &Position, time: Duration) -> Assessment {
    if let Some(outcome) = position.outcome() {
        let chance = outcome.winner().map_or(50, |winner| 100 * i32::from(winner == position.to_move()));
        return Assessment { chance, best: None, win: None };
    }
    let choice = engine.think(position, Level::STRONGEST, Limits::default().with_time(time));
    let score = choice.and_then(|choice| choice.score).unwrap_or(0);
    let win = if score >= PROMISING_SCORE { Win::find(position, time / 2) } else { None };
    let chance = (100.0 / (1.0 + (-f64::from(score) / SCORE_SCALE).exp())).round() as i32;
    Assessment {
        chance: if win.is_some() { 100 } else { chance.clamp(1, 99) },
        best: choice.map(|choice| choice.point),
        win,
    }
}

/// `assessments` has one for each position of the game. Nothing is said of the first `given` moves.
pub fn conclude(game: &Position, assessments: &[Assessment], given: usize) -> Review {
    let assessments = &with_forced_blocks_rescored(game, assessments);
    let for_black = |(moves, assessment): (usize, &Assessment)| match game.after(moves).to_move() {
        Color::Black => assessment.chance as u8,
        Color::White => 100 - assessment.chance as u8,
    };
    let mut found: Vec<(i32, Moment)> =
        (given..game.moves().len()).filter_map(|moves| mistake(game, assessments, moves)).collect();
    found.sort_by_key(|&(loss, _)| -loss);
    let mut turning = found.iter().take(3).filter(|&&(loss, _)| loss >= TURNING_POINT_LOSS).count();
    let is_reported = |finish: &Moment| found[..turning].iter().any(|(_, moment)| moment.line_start() == finish.moves);
    let finish = final_win(game, assessments, given).filter(|finish| !is_reported(finish));
    if finish.is_some() {
        turning = turning.min(2);
    }
    let mut lesser = found.split_off(turning).into_iter();
    let mut moments = found;
    moments.extend(finish.map(|finish| (0, finish)));
    while moments.len() < 2
        && let Some(next) = lesser.next()
    {
        if moments.iter().all(|(_, moment)| moment.line_start() != next.1.line_start()) {
            moments.push(next);
        }
    }
    let mut moments: Vec<Moment> = moments.into_iter().map(|(_, moment)| with_shortest_line(game, moment)).collect();
    moments.sort_by_key(|moment| moment.moves);
    Review { chances: assessments.iter().enumerate().map(for_black).collect(), moments }
}

/// The engine barely searches a forced block of a four, so its chance is taken from the position after the block.
fn with_forced_blocks_rescored(game: &Position, assessments: &[Assessment]) -> Vec<Assessment> {
    let mut assessments = assessments.to_vec();
    for (moves, played) in game.moves().iter().enumerate().rev() {
        if let Some([assessment, next]) = assessments.get_mut(moves..moves + 2)
            && assessment.win.is_none()
            && assessment.best == played.point()
            && Danger::to_mover(&game.after(moves)) == Some(Danger::Four)
        {
            assessment.chance = (100 - next.chance).clamp(1, 99);
        }
    }
    assessments
}

/// The whole review at once.
pub fn of(game: &Position, mut progress: impl FnMut()) -> Review {
    let mut engine = Engine::new();
    let time = time_for_each(game);
    // From the end, so that each search finds the later positions in the engine's table.
    let assessments = (0..=game.moves().len()).rev().map(|moves| assess(&mut engine, &game.after(moves), time));
    let mut assessments: Vec<Assessment> = assessments.inspect(|_| progress()).collect();
    assessments.reverse();
    conclude(game, &assessments, 0)
}

/// The move after `moves` and what it cost, if it is worth a mention.
fn mistake(game: &Position, assessments: &[Assessment], moves: usize) -> Option<(i32, Moment)> {
    let before = assessments.get(moves)?;
    let next = assessments.get(moves + 1)?;
    let played = game.moves().get(moves)?.point();
    let position = game.after(moves);
    let left = 100 - next.chance;
    let loss = before.chance - left;
    let moment = |cost, kind, better, line: &[Point]| Some((cost, Moment { moves, kind, better, line: line.into() }));
    if let Some(win) = &before.win {
        let is_kept = left >= STILL_WINNING || played == win.line.first().copied();
        let has_won = game.after(moves + 1).outcome().and_then(Outcome::winner) == Some(position.to_move());
        let (cost, kind) = match win {
            // A player wants to hear of this, however well the game still stands.
            _ if win.moves() == 1 && !has_won => (loss.max(TURNING_POINT_LOSS), Kind::MissedFive),
            _ if is_kept => return None,
            Win { by_fours: true, .. } => (loss, Kind::MissedFours),
            Win { by_fours: false, .. } => (loss, Kind::MissedThreats),
        };
        return moment(cost, kind, *win.line.first()?, &win.line);
    }
    let better = before.best.filter(|&best| Some(best) != played)?;
    let Some(win) = &next.win else {
        // A loss that was later recovered decided nothing, and is often only the noise of a short search.
        let later = assessments[moves + 1..].iter().zip([false, true].into_iter().cycle());
        let regained =
            later.map(|(assessment, is_own)| if is_own { assessment.chance } else { 100 - assessment.chance }).max()?;
        let lasting = before.chance - regained;
        return moment(lasting, Kind::Slipped, better, &[]).filter(|_| loss >= NOTABLE_LOSS && lasting > 0);
    };
    let only_blocks = || position.with(better).is_some_and(|next| Danger::to_mover(&next) != Some(Danger::Four));
    // A plain oversight is a turning point even for a player who stood badly.
    let (cost, kind) = match Danger::to_mover(&position) {
        Some(Danger::Four) if win.moves() == 1 => (loss.max(TURNING_POINT_LOSS), Kind::IgnoredFour),
        Some(Danger::Three) if win.moves() <= 2 && only_blocks() => (loss.max(TURNING_POINT_LOSS), Kind::IgnoredThree),
        _ if loss < NOTABLE_LOSS => return None,
        _ if win.by_fours => (loss, Kind::AllowedFours),
        _ => (loss, Kind::AllowedThreats),
    };
    // A move is called better only if it does not lose in the same way.
    let loses_too = matches!(solve(&position.with(better)?, Attack::Threats, MAX_TIME_PER_POSITION), Solution::Win(_));
    moment(cost, kind, better, &win.line).filter(|_| !loses_too)
}

/// Where the proved win began that lasted to the end of the game.
fn final_win(game: &Position, assessments: &[Assessment], given: usize) -> Option<Moment> {
    let last = assessments
        .iter()
        .rposition(|assessment| assessment.win.is_some())
        .filter(|last| last + 3 >= assessments.len())?;
    let moves = (given..=last).rev().step_by(2).take_while(|&moves| assessments[moves].win.is_some()).last()?;
    let matches_outcome = game.outcome().is_none_or(|outcome| outcome.winner() == Some(game.after(moves).to_move()));
    let win = assessments[moves].win.as_ref()?;
    if win.moves() <= 1 || !matches_outcome || mistake(game, assessments, last).is_some() {
        return None;
    }
    let kind = if win.by_fours { Kind::WonByFours } else { Kind::WonByThreats };
    Some(Moment { moves, kind, better: *win.line.first()?, line: win.line.clone() })
}

fn with_shortest_line(game: &Position, moment: Moment) -> Moment {
    if moment.line.is_empty() {
        return moment;
    }
    let by_fours = !matches!(moment.kind, Kind::MissedThreats | Kind::AllowedThreats | Kind::WonByThreats);
    let line = Win { line: moment.line.clone(), by_fours }.shortened(&game.after(moment.line_start())).line;
    let is_movers_win = moment.line_start() == moment.moves;
    let better = match line.first() {
        Some(&first) if is_movers_win => first,
        _ => moment.better,
    };
    Moment { better, line, ..moment }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::game::testing::played;

    fn moments(moves: &str) -> Vec<(usize, Kind, String)> {
        let review = of(&played(Rule::Freestyle, moves), || ());
        assert_eq!(review.chances.len(), moves.split(' ').count() + 1);
        review.moments.iter().map(|moment| (moment.moves, moment.kind, moment.better.to_string())).collect()
    }

    #[test]
    fn an_ignored_three_and_a_missed_five_are_named_with_the_right_move() {
        let found = moments("h8 g7 h9 i9 h10 a1 h11 h12 a15 h7");
        assert!(
            found.iter().any(|(moves, kind, better)| (*moves, *kind) == (5, Kind::IgnoredThree)
                && ["h7", "h11"].contains(&&**better)),
            "{found:?}"
        );
        assert!(found.contains(&(8, Kind::MissedFive, "h7".into())), "{found:?}");
    }

    #[test]
    fn a_missed_five_is_told_though_the_game_stays_won_and_its_block_makes_no_dip() {
        let game = played(Rule::Freestyle, "a1 c3 b1 c5 c1 c7 d1 c9 h8 e1");
        let block = Point::new(4, 0);
        let mut assessments = vec![Assessment { chance: 50, best: None, win: None }; 11];
        assessments[8] =
            Assessment { chance: 100, best: Some(block), win: Some(Win { line: vec![block], by_fours: true }) };
        assessments[9] = Assessment { chance: 30, best: Some(block), win: None };
        assessments[10].chance = 97;
        let review = conclude(&game, &assessments, 8);
        assert_eq!(review.chances[8..], [100, 97, 97]);
        assert_eq!(review.moments, [Moment { moves: 8, kind: Kind::MissedFive, better: block, line: vec![block] }]);
    }

    #[test]
    fn a_plain_five_is_not_called_a_forced_win() {
        let game = played(Rule::Freestyle, "a1 c3 b1 c5 c1 c7 d1 c9 e1");
        let five = Win { line: vec![Point::new(4, 0)], by_fours: true };
        let mut assessments = vec![Assessment { chance: 50, best: None, win: None }; 10];
        assessments[8] = Assessment { chance: 100, best: None, win: Some(five) };
        assessments[9].chance = 0;
        assert_eq!(final_win(&game, &assessments, 0), None);
    }

    #[test]
    fn only_ground_that_stays_lost_is_a_slip() {
        let game = played(Rule::Freestyle, "a1 c1 e1 g1 i1 k1");
        let assessment = |chance| Assessment { chance, best: Some(Point::new(7, 7)), win: None };
        // Black's chances are 70, 30, 70, 30, 70, 20 and 20.
        let review = conclude(&game, &[70, 70, 70, 70, 70, 80, 20].map(assessment), 0);
        assert_eq!(Vec::from_iter(review.moments.iter().map(|moment| moment.moves)), [4]);
    }

    #[test]
    fn the_stored_form_stays_as_it_is() {
        let stored =
            r#"{"chances":[50,100],"moments":[{"moves":1,"kind":"missed-fours","better":"h8","line":["h8","a10"]}]}"#;
        assert_eq!(serde_json::to_string(&serde_json::from_str::<Review>(stored).unwrap()).unwrap(), stored);
    }
}
