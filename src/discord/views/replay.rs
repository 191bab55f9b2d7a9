//! Looking back at a game.

use super::layout::quote;
use super::message::{CONTENT_LIMIT, ROOM_FOR_NOTES};
use super::names::{players, result};
use super::variations::{self, LONGEST_LABEL};
use super::{Control, Look, Message, Picture, Style, markup};
use crate::club::{GameId, GameMove, GameNode, ImportedRecord, Intent, Level, StoredGame, Upload};
use crate::discord::api::markdown::{escape, plain, shorten};
use crate::discord::api::{Against, Button};
use crate::game::{Color, NodeId, Position};
use crate::notation::{Record, RecordedResult};
use crate::screens::{Language, game, names, study, t};

fn caption(stored: &StoredGame, language: Language) -> Vec<String> {
    vec![players(stored, language), format!("-# {}", names::terms(stored, language))]
}

/// The game as a GIF, for everyone.
pub fn replay(stored: &StoredGame, look: Look) -> Message {
    let position = stored.game().position();
    let language = look.language;
    Message::lines(caption(stored, language).into_iter().chain(result(stored, language)))
        .picture(Picture::Replay(position.clone(), look.theme), &game::board(stored, language).description)
        .row([Control::button(t!(language, "button-step-through"), Button::Replay(stored.id)).style(Style::Blue)])
        .naming_players(stored)
}

/// One position of a game or of its variations, numbered: at a node, or else at the end.
/// `can_resume` offers to bring the game to this channel.
pub fn step(
    stored: &StoredGame,
    imported: &ImportedRecord,
    at: Option<NodeId>,
    can_resume: bool,
    look: Look,
) -> Message {
    let ImportedRecord { record, file } = imported;
    let language = look.language;
    let node = at.filter(|&node| record.tree().contains(node)).unwrap_or(record.end());
    let is_at_end = node == record.end();
    let position = record.position_at(node);
    let description =
        if is_at_end { game::board(stored, language).description } else { language.describe(&position).join("\n") };

    let occasion: Vec<String> =
        [&record.info.event, &record.info.date].into_iter().flatten().map(|text| escape(text)).collect();
    let mut lines = caption(stored, language);
    lines.extend((stored.is_import() && !occasion.is_empty()).then(|| format!("-# {}", occasion.join(" · "))));
    lines.extend(file.as_ref().and_then(|(number, upload)| language.game_of_file(*number, upload.games)));
    lines.push(markup(study::progress(record, node, record.end_of_line(node), language)));
    lines.extend(result(stored, language).filter(|_| is_at_end));
    lines.extend(language.variations(record).filter(|_| is_at_end));
    lines.extend(record.tree().comment(node).map(quote));
    lines.extend(look.text_board.then(|| description.clone()));

    let branches = variations::branches(record, node, Button::Branch(stored.id), language);
    let other_games = file.as_ref().and_then(|(_, upload)| other_games(stored.id, upload, language));
    let go_to = |node| Button::Step(GameNode { game: stored.id, node });
    let [steps, leaps] = variations::steps(record, node, record.end_of_line(node), go_to);
    let fork = Some(record.fork_of(node)).filter(|&fork| fork != node);
    let to_main_line = fork.map(|fork| Control::button(t!(language, "button-main-line"), go_to(fork)));
    Message::new(shorten(&lines.join("\n"), CONTENT_LIMIT - ROOM_FOR_NOTES))
        .naming_players(stored)
        .row(steps)
        .row(leaps.into_iter().chain(to_main_line))
        .row(branches.or(other_games))
        .row(actions(stored, record, node, can_resume, language))
        .row([Control::button(t!(language, "button-save"), Button::Save(stored.id))])
        .picture(Picture::Numbered(position, look.theme), &description)
}

fn actions(stored: &StoredGame, record: &Record, node: NodeId, can_resume: bool, language: Language) -> Vec<Control> {
    let button = |key, button| Control::button(t!(language, key), button);
    let is_over = !stored.is_running();
    let step =
        record.main_nodes().iter().position(|&main| main == node).map(|moves| GameMove { game: stored.id, moves });
    let is_decided = record.position_at(node).outcome().is_some();
    let play_on = |step| button("button-play-on", Button::PlayOn(step, None)).style(Style::Blue).disabled(is_decided);
    let analyse = Intent::AnalyseNode(GameNode { game: stored.id, node }).into();
    let actions = [
        step.filter(|_| is_over).map(play_on),
        (is_over && !record.main_line().moves().is_empty())
            .then(|| button("button-review", Intent::Review(stored.id).into())),
        is_over.then(|| button("button-analyse", analyse)),
        can_resume.then(|| button("button-resume", Button::Bring(stored.id)).style(Style::Blue)),
        Some(button("button-post-replay", Button::PostReplay(stored.id))),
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
pub fn play_on(step: GameMove, position: &Position, has_others: bool, language: Language) -> Message {
    let levels = Level::all().map(|level| level.to_string()).map(|level| (language.level(&level), level));
    let bot =
        Control::button(t!(language, "button-play-bot"), Button::PlayOn(step, Some(Against::Bot))).style(Style::Blue);
    let anyone = has_others
        .then(|| Control::button(t!(language, "button-play-anyone"), Button::PlayOn(step, Some(Against::Anyone))));
    Message::new(t!(language, "ask-play-on", color = language.word("color", position.to_move())))
        .row([bot].into_iter().chain(anyone))
        .row([Control::select(t!(language, "select-level"), Button::PlayOn(step, Some(Against::Level)), levels)])
        .row(
            has_others.then(|| {
                Control::user_select(t!(language, "select-person"), Button::PlayOn(step, Some(Against::Person)))
            }),
        )
}
