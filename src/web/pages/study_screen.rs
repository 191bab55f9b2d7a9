//! What an analysis board shows.

use std::collections::{BTreeMap, VecDeque};

use super::Visitor;
use super::study::Findings;
use crate::club::{Cursor, ReviewState};
use crate::coach::analysis::Line;
use crate::coach::illustration::Illustration;
use crate::coach::review::{Moment, Review};
use crate::coach::tactic::Tactic;
use crate::game::{Color, NodeId, Position, Size, TimeControl};
use crate::notation::{FileFormat, Record, joined};
use crate::text::{Language, labels, t};
use crate::web::protocol::{Board, Button, Request, Screen, StudyPanel, TreeNode, names};

const SHOWN_REPLIES: usize = 8;

/// So that its request stays within a message's size.
const FOLLOWED_POINTS: usize = 60;

/// Besides the game and the line that is followed.
const MOST_OTHER_NODES: usize = 400;

pub fn screen(
    record: &Record,
    cursor: Cursor,
    moment: Option<&Moment>,
    findings: &Findings,
    review: Option<(&ReviewState, Option<Color>)>,
    visitor: &Visitor,
) -> Screen {
    let language = visitor.language;
    let position = record.position_at(cursor.node);
    let earlier = position.after(position.moves().len().saturating_sub(1));
    let tactic =
        position.last_point().and_then(|point| Tactic::of(&earlier, point)).filter(|_| position.outcome().is_none());
    let (sentence, board) = match moment {
        Some(moment) => (
            Some(language.moment(record.main_line(), moment)),
            Board::illustrated(&moment.illustration(record.main_line()), true),
        ),
        None => {
            let board = Board::illustrated(&Illustration::of(position.clone()).marking(tactic.clone()), true);
            let candidates = names(findings.analysis.lines.iter().map(|line| &line.point));
            (tactic.map(|tactic| language.tactic(&tactic)), Board { candidates, ..board })
        }
    };
    let fork = Some(record.fork_of(cursor.node)).filter(|&fork| fork != cursor.node);
    let variation = fork.map(|_| format!(" · {}", t!(language, "analysis-variation")));
    let games_move = fork.map(|fork| record.node_after(record.tree().moves_to(fork).len() + 1));
    let to_main_line = games_move.map(|node| visitor.button("button-main-line", Request::Go { node: node.0 }));
    let lines = [
        Some(progress(&position, language) + &variation.unwrap_or_default()),
        sentence,
        record.tree().comment(cursor.node).map(String::from),
    ];
    let mut screen = Screen {
        title: language.terms(&position, None, TimeControl::Unlimited, false),
        lines: lines.into_iter().flatten().collect(),
        board: Some(board),
        buttons: to_main_line.into_iter().chain(exports(&position, language)).collect(),
        ..Screen::default()
    };
    let mut panel = StudyPanel {
        node: cursor.node.0,
        path: record.tree().path_to(cursor.goal).iter().map(|node| node.0).collect(),
        tree: nodes_near(record, cursor, language),
        lines: findings.analysis.lettered().map(|(letter, line)| line_button(letter, line, language)).collect(),
        legend: legend(findings, &position, language),
        ..StudyPanel::default()
    };
    match review {
        Some((ReviewState::Done(review), reader)) => {
            panel.chart = record.main_nodes().iter().map(|node| node.0).zip(review.chances.iter().copied()).collect();
            panel.moments = moments(record, review, reader.unwrap_or(review.loser()), language);
        }
        Some((ReviewState::Underway(percent), _)) => {
            screen.lines.push(t!(language, "review-underway", number = *percent))
        }
        None => {}
    }
    Screen { study: Some(panel), ..screen }
}

/// "Move 12: J7 · Black to play"
fn progress(position: &Position, language: Language) -> String {
    let color = |color| language.word("color", color);
    let turn = position.outcome().map_or_else(
        || t!(language, "to-play", name = color(position.to_move())),
        |outcome| language.outcome(outcome, color),
    );
    language.last_move(position).map_or(turn.clone(), |last| format!("{last} · {turn}"))
}

fn exports(position: &Position, language: Language) -> Vec<Button> {
    let formats = [Some(FileFormat::Sgf), (position.size() == Size::STANDARD).then_some(FileFormat::RenLib)];
    let button = |format: FileFormat| {
        let label = t!(language, "button-export", format = language.word("format", format));
        Button::new(label, Request::Export { format: <&str>::from(format).into() })
    };
    formats.into_iter().flatten().map(button).collect()
}

fn line_button(letter: char, line: &Line, language: Language) -> Button {
    let then = labels(&line.then[..line.then.len().min(SHOWN_REPLIES)]);
    let label = format!("{letter}  {} · {}  {then}", line.point.label(), language.chance(line));
    Button::new(label, Request::Line { points: joined(line.points().take(FOLLOWED_POINTS)) })
}

fn legend(findings: &Findings, position: &Position, language: Language) -> String {
    let color = language.word("color", position.to_move());
    match &findings.refusal {
        Some(refusal) => refusal.clone(),
        None if position.outcome().is_some() => String::new(),
        None if findings.is_done => t!(language, "analysis-legend", color = color),
        None => t!(language, "web-thinking", number = findings.analysis.depth),
    }
}

fn moments(record: &Record, review: &Review, reader: Color, language: Language) -> Vec<Button> {
    let game = record.main_line();
    let button = |moment: &Moment| {
        let index = review.moments.iter().position(|other| other == moment)?;
        Some(Button::new(language.moment(game, moment), Request::Moment { index }))
    };
    let best = review.best_move_of(game, reader).map(|best| {
        Button::new(
            format!("⭐ {}", language.best_move(game, best)),
            Request::Go { node: record.node_after(best.moves + 1).0 },
        )
    });
    review.moments_for(game, reader).into_iter().filter_map(button).chain(best).collect()
}

/// The game, the line that is followed, and then the variations that start nearest to the cursor.
fn nodes_near(record: &Record, cursor: Cursor, language: Language) -> Vec<TreeNode> {
    let tree = record.tree();
    let lines = [record.main_nodes(), tree.path_to(cursor.goal)];
    let mut depths: BTreeMap<NodeId, usize> = lines.iter().flat_map(|line| line.iter().copied().zip(0..)).collect();
    let most = depths.len() + MOST_OTHER_NODES;
    let shown = tree.moves_to(cursor.node).len();
    let mut nearest_first: Vec<(NodeId, usize)> = depths.clone().into_iter().collect();
    nearest_first.sort_by_key(|&(_, depth)| depth.abs_diff(shown));
    let mut queue = VecDeque::from(nearest_first);
    while let Some((node, depth)) = queue.pop_front().filter(|_| depths.len() < most) {
        queue.extend(
            tree.children(node)
                .map(|child| (child, depth + 1))
                .filter(|&(child, depth)| depths.insert(child, depth).is_none()),
        );
    }
    let end = record.end();
    let tree_node = |(node, depth): (NodeId, usize)| {
        let parent = tree.parent(node)?;
        let remark = if tree.comment(node).is_some() { "*" } else { "" };
        let label = format!("{depth}. {}{remark}", language.move_label(tree.last_move(node)?));
        Some(TreeNode {
            id: node.0,
            parent: parent.0,
            label,
            continues: parent != end && tree.children(parent).next() == Some(node),
        })
    };
    depths.into_iter().filter_map(tree_node).collect()
}
