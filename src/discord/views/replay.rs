//! Looking back at a game.

use super::message::{CONTENT_LIMIT, ROOM_FOR_NOTES};
use super::variations::{self, LONGEST_LABEL};
use super::{Control, Look, Message, Picture, Style, words};
use crate::club::{BotLevel, GameId, GameMove, GameNode, ImportedRecord, StoredGame, Upload};
use crate::discord::api::markdown::{plain, shorten};
use crate::discord::api::{Against, Button};
use crate::game::{NodeId, Position};
use crate::notation::Record;
use crate::screens::{Language, game, replay, t};

/// The game as a GIF, for everyone.
pub fn replay(stored: &StoredGame, look: Look) -> Message {
    let position = stored.game().position();
    let language = look.language;
    words(&replay::whole_game(stored, language))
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
    // The moves of a problem are its solution.
    let first = if stored.is_import() && record.is_set_up() { NodeId::ROOT } else { record.end() };
    let node = at.filter(|&node| record.tree().contains(node)).unwrap_or(first);
    let position = record.position_at(node);
    let screen = replay::screen(stored, imported, node, language);
    let description = screen.board.as_ref().map(|board| board.description.clone()).unwrap_or_default();
    let Message { text, rows, .. } = words(&screen).followed_by(look.text_board.then(|| description.clone()));
    let button = |key, button| Control::button(t!(language, key), button);
    let moves = record.main_nodes().iter().position(|&main| main == node).filter(|_| !stored.is_running());
    let play_on =
        moves.map(|moves| button("button-play-on", Button::PlayOn(GameMove { game: stored.id, moves }, None)));
    let play_on = play_on.map(|control| control.style(Style::Blue).disabled(position.outcome().is_some()));
    let resume = can_resume.then(|| button("button-resume", Button::Bring(stored.id)).style(Style::Blue));
    let post = button("button-post-replay", Button::PostReplay(stored.id));

    let branches = variations::branches(record, node, Button::Branch(stored.id), language);
    let other_games = file.as_ref().and_then(|(_, upload)| other_games(stored.id, upload, language));
    let go_to = |node| Button::Step(GameNode { game: stored.id, node });
    let [steps, leaps] = variations::steps(record, node, record.end_of_line(node), go_to);
    let fork = Some(record.fork_of(node)).filter(|&fork| fork != node);
    let to_main_line = fork.map(|fork| Control::button(t!(language, "button-main-line"), go_to(fork)));
    Message::new(shorten(&text, CONTENT_LIMIT - ROOM_FOR_NOTES))
        .naming_players(stored)
        .row(steps)
        .row(leaps.into_iter().chain(to_main_line))
        .row(branches.or(other_games))
        .row(play_on.into_iter().chain(rows.concat()).chain(resume).chain([post]))
        .row([Control::button(t!(language, "button-save"), Button::Save(stored.id))])
        .picture(Picture::Numbered(position, look.theme), &description)
}

fn other_games(shown: GameId, upload: &Upload, language: Language) -> Option<Control> {
    let option = |(number, record): &(usize, Record)| {
        let label = format!("{number}. {}", replay::label(&record.info, record.main_line().moves().len(), language));
        (shorten(&plain(&label), LONGEST_LABEL), number.to_string())
    };
    let select =
        || Control::select(t!(language, "select-game"), Button::OtherGame(shown), upload.records.iter().map(option));
    (!upload.records.is_empty()).then(select)
}

/// Asks whom to play on against.
pub fn play_on(step: GameMove, position: &Position, has_others: bool, language: Language) -> Message {
    let levels = BotLevel::all().map(|level| level.to_string()).map(|level| (language.level(&level), level));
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
