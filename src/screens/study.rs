//! An analysis board.

use super::game::Turn;
use super::{Board, Choice, Language, Line, LineKind, Prominence, Screen, Span, Text, labels, t};
use crate::club::{Cursor, Intent, KEPT_STUDIES, Study, StudyAct, Target};
use crate::coach::analysis::{self, Analysis};
use crate::coach::illustration::Illustration;
use crate::coach::tactic::Tactic;
use crate::game::{Move, NodeId, Position};
use crate::notation::{Format, Record, Typo, parse_point, parse_points};

/// So that one of the engine's lines takes one row of a phone's screen, or two.
const SHOWN_REPLIES: usize = 6;

/// So that the intent to follow a line stays short.
const FOLLOWED_POINTS: usize = 11;

/// The groups of choices are the engine's lines, the way back to the game, and the rest. `withheld` says why the
/// engine has no lines, if it may not help.
pub fn screen(
    study: &Study,
    cursor: Cursor,
    analysis: &Analysis,
    withheld: Option<Text>,
    language: Language,
) -> Screen {
    let record = &study.record;
    let position = record.position_at(cursor.node);
    let is_open = position.outcome().is_none();
    let earlier = position.after(position.moves().len().saturating_sub(1));
    let tactic = position.last_point().and_then(|point| Tactic::of(&earlier, point)).filter(|_| is_open);
    let illustration = Illustration::of(position.clone()).marking(tactic.clone());
    let board = Board {
        candidates: analysis.lettered().map(|(letter, line)| (line.point, letter)).collect(),
        ..Board::new(illustration, is_open.then_some(Target::Study(cursor)), language)
    };
    let follow = |(letter, line): (char, &analysis::Line)| {
        let points = line.points().take(FOLLOWED_POINTS).map(|point| point.to_string()).collect();
        let intent = Intent::Study(cursor, StudyAct::Play(points));
        let choice = Choice::labelled(format!("{letter} · {}", line.point.label()), intent, language);
        Choice { detail: Some(engine_line(letter, line, language)), ..choice.shown(Prominence::Main) }
    };
    let fork = Cursor { node: record.fork_of(cursor.node), goal: record.end(), ..cursor };
    let to_game = Choice::new(
        if study.given == 0 { "button-to-main-line" } else { "button-main-line" },
        Intent::Study(fork, StudyAct::Look),
        language,
    );
    let share = Choice::new("button-share", Intent::Study(cursor, StudyAct::Share(String::new())), language);
    let save = |format| Intent::Study(cursor, StudyAct::Save(format));
    let saves = super::export::choices(&[Format::Sgf, Format::RenLib], record.main_line(), save, language);
    let legend = t!(language, "analysis-legend", color = language.word("color", position.to_move()));
    let heading = study
        .name
        .clone()
        .map_or_else(|| format!("**{}**", t!(language, "analysis-heading")), |name| Span::Name(name).to_string());
    let title = format!("{heading} · {}", terms(&position, language));
    let mut screen = Screen { board: Some(board), ..Screen::titled(title) }
        .lines([Some(progress(record, cursor.node, cursor.goal, language))])
        .lines_of(
            LineKind::Quote,
            [record.tree().comment(cursor.node).map(|text| Span::Quoted(text.into()).to_string())],
        )
        .lines([tactic.map(|tactic| language.tactic(&tactic)), Some(turn(&position, language))]);
    screen.choices = vec![
        analysis.lettered().map(follow).collect(),
        Vec::from_iter((fork.node != cursor.node).then_some(to_game)),
        withheld.is_none().then_some(share).into_iter().chain(saves).collect(),
    ];
    screen.lines.extend(withheld.map(|text| Line { text, kind: LineKind::Plain }));
    screen.lines_of(LineKind::Aside, [(!analysis.lines.is_empty()).then_some(legend)])
}

/// "H8 △ · J9 A", for a board that cannot draw them.
pub fn marks(record: &Record, node: NodeId) -> Option<String> {
    const MOST: usize = 12;
    let marks = record
        .tree()
        .marks(node)
        .take(MOST)
        .map(|(point, text)| format!("{} {}", point.label(), Span::Quoted(text.into())));
    marks.reduce(|all, next| format!("{all} · {next}"))
}

/// For how long the board is kept. None if it has a name, and so is kept for good.
pub fn lifetime(study: &Study, language: Language) -> Option<String> {
    study.name.is_none().then(|| t!(language, "analysis-unnamed", count = KEPT_STUDIES))
}

/// Reads one point or a whole line.
pub fn read_line(typed: &str) -> Result<Vec<Move>, Typo> {
    let line = parse_points(typed).ok().filter(|line| !line.is_empty());
    Ok(line.map_or_else(|| parse_point(typed).map(|point| vec![point]), Ok)?.into_iter().map(Move::Place).collect())
}

/// "A J7 · 62% · H7 I6 …"
fn engine_line(letter: char, line: &analysis::Line, language: Language) -> Text {
    let then = labels(&line.then[..line.then.len().min(SHOWN_REPLIES)]);
    let more = if line.then.len() > SHOWN_REPLIES { " …" } else { "" };
    let parts = [format!("`{letter}` **{}**", line.point.label()), language.chance(line), then + more];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ").into()
}

/// "12/31 Move 12: J7 · variation", on the way to `goal`.
pub fn progress(record: &Record, node: NodeId, goal: NodeId, language: Language) -> String {
    let position = record.position_at(node);
    let count = format!("`{}/{}`", position.moves().len(), record.tree().moves_to(goal).len());
    let last_move = language.last_move(&position).map(|last| format!(" {last}")).unwrap_or_default();
    let variation = (record.fork_of(node) != node).then(|| format!(" · {}", t!(language, "analysis-variation")));
    count + &last_move + &variation.unwrap_or_default()
}

pub(super) fn terms(position: &Position, language: Language) -> String {
    format!("{} · {}", language.word("rule", position.rule()), position.size())
}

pub(super) fn turn(position: &Position, language: Language) -> String {
    let side = |color| format!("{}{}", Span::Stone(color), language.word("color", color));
    Turn::in_position(position).words(side, language)
}
