//! Looking back at a game.

use super::board::result;
use super::menu::{exports, gomocalc};
use super::message::{CONTENT_LIMIT, Control, Message, ROOM_FOR_NOTES, Style};
use super::names::{level_name, name, pairing, terms_of};
use super::picture::Picture;
use super::preferences::Look;
use super::variations::{self, LONGEST_LABEL};
use crate::club::{GameId, ImportedRecord, Level, Table, Upload};
use crate::discord::api::button::{Button, RecordNode, ReplayStep};
use crate::discord::api::markdown::{escape, plain, shorten};
use crate::game::{Color, NodeId, Position};
use crate::notation::{Record, RecordedResult};
use crate::text::{Language, t};

/// Where a replay stands.
#[derive(Clone, Copy)]
pub enum ReplayAt {
    End,
    /// On the main line.
    Moves(usize),
    Node(NodeId),
}

fn caption(table: &Table, language: Language) -> Vec<String> {
    vec![pairing(|color| name(table, color, language)), format!("-# {}", terms_of(table, language))]
}

/// The game as a GIF, for everyone.
pub fn replay(table: &Table, look: Look) -> Message {
    let position = table.game().position();
    let language = look.language;
    Message::lines(caption(table, language).into_iter().chain(result(table, language)))
        .picture(Picture::Replay(position.clone(), look.theme), &language.describe_game(table.game()).join("\n"))
        .row([Control::button(t!(language, "button-step-through"), Button::Replay(table.id)).style(Style::Blue)])
        .naming_players(table)
}

/// One position of a game or of its variations, numbered. `can_resume` offers to bring the game to this channel.
pub fn step(table: &Table, imported: &ImportedRecord, at: ReplayAt, can_resume: bool, look: Look) -> Message {
    let ImportedRecord { record, file } = imported;
    let language = look.language;
    let node = match at {
        ReplayAt::End => None,
        ReplayAt::Moves(moves) => record.main_nodes().get(moves).copied(),
        ReplayAt::Node(node) => Some(node).filter(|&node| record.tree().contains(node)),
    };
    let node = node.unwrap_or(record.end());
    let is_at_end = node == record.end();
    let position = record.position_at(node);
    let description = if is_at_end { language.describe_game(table.game()) } else { language.describe(&position) };
    let description = description.join("\n");

    let occasion: Vec<String> =
        [&record.info.event, &record.info.date].into_iter().flatten().map(|text| escape(text)).collect();
    let mut lines = caption(table, language);
    lines.extend((table.is_import() && !occasion.is_empty()).then(|| format!("-# {}", occasion.join(" · "))));
    lines.extend(file.as_ref().and_then(|(number, upload)| language.game_of_file(*number, upload.games)));
    lines.push(variations::progress(record, node, record.end_of_line(node), &position, language));
    lines.extend(result(table, language).filter(|_| is_at_end));
    lines.extend(language.variations(record).filter(|_| is_at_end));
    lines.extend(variations::comment(record, node));
    lines.extend(look.text_board.then(|| description.clone()));

    let branches = variations::branches(record, node, Button::Branch(table.id), language);
    let other_games = file.as_ref().and_then(|(_, upload)| other_games(table.id, upload, language));
    let [steps, leaps] = step_buttons(table.id, record, node, language);
    Message::new(shorten(&lines.join("\n"), CONTENT_LIMIT - ROOM_FOR_NOTES))
        .naming_players(table)
        .row(steps)
        .row(leaps)
        .row(branches.or(other_games))
        .row(actions(table, record, node, can_resume, language))
        .row(exports(table, language).chain(gomocalc(table, language)))
        .picture(Picture::Numbered(position, look.theme), &description)
}

/// The node by its number of moves, if it is on the main line.
fn main_line_step(game: GameId, record: &Record, node: NodeId) -> Option<ReplayStep> {
    let moves = record.main_nodes().iter().position(|&main| main == node)?;
    Some(ReplayStep { game, moves: moves.try_into().ok()? })
}

fn step_buttons(game: GameId, record: &Record, node: NodeId, language: Language) -> [Vec<Control>; 2] {
    let go_to = |slot: u8, label: &str, target: NodeId| {
        let in_variation = Button::StepTo(RecordNode { game, node: target.0 }, slot);
        let button = main_line_step(game, record, target).map_or(in_variation, |step| Button::Step(step, slot));
        Control::button(label, button).disabled(target == node)
    };
    let end = record.end_of_line(node);
    let line = record.tree().path_to(end);
    let shown = record.tree().moves_to(node).len();
    let jump = |slot, label, by| go_to(slot, label, line.get(shown.saturating_add_signed(by)).copied().unwrap_or(end));
    let fork = Some(record.fork_of(node)).filter(|&fork| fork != node);
    let to_main_line = fork.map(|fork| go_to(6, &t!(language, "button-main-line"), fork));
    [
        vec![jump(0, "|◀", isize::MIN), jump(1, "◀", -1), jump(2, "▶", 1), jump(3, "▶|", isize::MAX)],
        [jump(4, "−5", -5), jump(5, "+5", 5)].into_iter().chain(to_main_line).collect(),
    ]
}

fn actions(table: &Table, record: &Record, node: NodeId, can_resume: bool, language: Language) -> Vec<Control> {
    let button = |key, button| Control::button(t!(language, key), button);
    let is_over = !table.is_running();
    let step = main_line_step(table.id, record, node);
    let is_decided = record.position_at(node).outcome().is_some();
    let play_on = |step| button("button-play-on", Button::PlayOn(step)).style(Style::Blue).disabled(is_decided);
    let analyse = step.map_or(Button::AnalyseNode(RecordNode { game: table.id, node: node.0 }), Button::AnalyseStep);
    let actions = [
        step.filter(|_| is_over).map(play_on),
        (is_over && !record.main_line().moves().is_empty()).then(|| button("button-review", Button::Review(table.id))),
        is_over.then(|| button("button-analyse", analyse)),
        can_resume.then(|| button("button-resume", Button::Bring(table.id)).style(Style::Blue)),
        Some(button("button-post-replay", Button::PostReplay(table.id))),
    ];
    actions.into_iter().flatten().collect()
}

/// Its options are like "3. Ann – Bo · 1–0 · 25 moves · 2026-12-31".
fn other_games(shown: GameId, upload: &Upload, language: Language) -> Option<Control> {
    let option = |(number, record): &(usize, Record)| {
        let info = &record.info;
        let names = Color::BOTH.map(|color| info.name(color).map_or_else(|| language.word("color", color), plain));
        let score = info.result.map(|result| match result {
            RecordedResult::Win(Color::Black, _) => "1–0",
            RecordedResult::Win(Color::White, _) => "0–1",
            RecordedResult::Draw => "½–½",
            RecordedResult::Void => "–",
        });
        let moves = t!(language, "history-moves", count = record.main_line().moves().len());
        let parts = [Some(names.join(" – ")), score.map(String::from), Some(moves), info.date.as_deref().map(plain)];
        let label = format!("{number}. {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        (shorten(&label, LONGEST_LABEL), number.to_string())
    };
    let select =
        || Control::select(t!(language, "select-game"), Button::OtherGame(shown), upload.records.iter().map(option));
    (!upload.records.is_empty()).then(select)
}

/// Asks whom to play on against.
pub fn play_on(step: ReplayStep, position: &Position, has_others: bool, language: Language) -> Message {
    let levels = Level::all().map(|level| level.to_string()).map(|level| (level_name(&level, language), level));
    let bot = Control::button(t!(language, "button-play-bot"), Button::PlayOnBot(step)).style(Style::Blue);
    let anyone = has_others.then(|| Control::button(t!(language, "button-play-anyone"), Button::PlayOnAnyone(step)));
    Message::new(t!(language, "ask-play-on", color = language.word("color", position.to_move())))
        .row([bot].into_iter().chain(anyone))
        .row([Control::select(t!(language, "select-level"), Button::PlayOnLevel(step), levels)])
        .row(has_others.then(|| Control::user_select(t!(language, "select-person"), Button::PlayOnPerson(step))))
}
