//! The analysis board, with the engine's lines or with the explorer.

use super::keys::with_pad;
use super::layout::{self, with_board};
use super::message::{CONTENT_LIMIT, ROOM_FOR_NOTES};
use super::{Control, Look, Message, Pad, Style, markup, variations};
use crate::club::{Cursor, Intent, LinkPurpose, Source, StudyAct, StudyState, Target};
use crate::discord::api::Button;
use crate::discord::api::markdown::shorten;
use crate::game::Point;
use crate::notation::Format;
use crate::screens::{Choice, LineKind, List, Screen, explorer, study, study_choices, t};

/// A row holds so many of the explorer's moves.
const EXPLORED_MOVES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StudyControls {
    /// Buttons to step with. One of them opens the pad, if the layout has one.
    Steps { has_pad: bool },
    /// With its bottom left, if it has been panned.
    Pad(Option<Point>),
}

/// A screen's lines, then what its choices lead to, then its asides.
fn text_of(screen: &Screen) -> impl Iterator<Item = String> {
    let lines =
        |is_aside| screen.lines.iter().filter(move |line| (line.kind == LineKind::Aside) == is_aside).map(layout::line);
    let details = screen.choices.iter().flatten().filter_map(|choice| choice.detail.clone()).map(markup);
    [markup(screen.title.clone())].into_iter().chain(lines(false)).chain(details).chain(lines(true))
}

/// `source` is what the explorer would show first.
pub fn study(
    state: &StudyState,
    screen: &Screen,
    controls: StudyControls,
    source: Source,
    has_web: bool,
    look: Look,
) -> Message {
    let StudyState { study, cursor, position, exploration, .. } = state;
    let language = look.language;
    let explored = exploration.as_ref().map(|it| explorer::screen(it, position, *cursor, EXPLORED_MOVES, language));
    let marks = study::marks(&study.record, cursor.node).map(markup);
    let lifetime =
        study::lifetime(study, language).filter(|_| study.can_undo).map(|text| format!("-# {}", markup(text)));
    let text =
        Message::lines(text_of(screen).chain(marks).chain(explored.iter().flat_map(text_of)).chain(lifetime)).text;
    // The last row has room for one format.
    let fits = |choice: &&Choice| !matches!(choice.intent, Intent::Study(_, StudyAct::Save(Format::RenLib)));
    let group = |index: usize| screen.choices.get(index).into_iter().flatten().filter(fits).map(layout::button);
    let go_to = |node| Button::from(Intent::Study(Cursor { node, ..*cursor }, StudyAct::Look));
    let [steps, leaps] = variations::steps(&study.record, cursor.node, cursor.goal, go_to);
    let button = |key, button| Control::button(t!(language, key), button);
    let target = screen.board.as_ref().and_then(|board| board.target.clone());
    let has_pad = controls != StudyControls::Steps { has_pad: false };
    let pad_button = target
        .clone()
        .filter(|_| has_pad)
        .map(|target| button("button-try-moves", Button::Pan(target, None)).style(Style::Green));
    let ways_to_play =
        pad_button.into_iter().chain(target.clone().map(|target| button("button-type", Button::Type(target))));
    let link = has_web.then(|| button("button-full-board", Button::Link(LinkPurpose::Study(study.id))));
    let switch = study_choices::show_engine(study, *cursor, language)
        .or_else(|| study_choices::explore(study, *cursor, source, language));
    let switch_and_name =
        Vec::from_iter(switch.iter().chain([&study_choices::name(study, *cursor, language)]).map(layout::button));
    let message = Message { is_v2: true, ..Message::new(shorten(&text, CONTENT_LIMIT - ROOM_FOR_NOTES)) };
    let message = match explored {
        Some(Screen { choices, list, .. }) => {
            let [moves, games] = choices.try_into().unwrap_or_default();
            let games =
                (!games.is_empty()).then(|| List { label: t!(language, "select-explored-game"), choices: games });
            message
                .row(moves.iter().map(layout::button))
                .row(steps)
                .row(games.as_ref().map(layout::select))
                .row(list.as_ref().map(layout::select))
                .row(ways_to_play.chain(switch_and_name).chain(link))
        }
        None => message
            .row(group(0))
            .row(steps)
            .row(leaps.into_iter().chain(group(1)).chain(switch_and_name))
            .row(variations::branches(&study.record, cursor.node, Button::StudyBranch(*cursor), language))
            .row(ways_to_play.chain(group(2)).chain(link)),
    };
    let (StudyControls::Pad(corner), Some(board), Some(_)) = (controls, &screen.board, target) else {
        return with_board(message, screen.board.as_ref(), None, look);
    };
    let pad = corner.map_or_else(|| Pad::over(position), |corner| Pad::at(position.size(), corner));
    let parent = study.record.tree().parent(cursor.node);
    let back = Button::Pan(Target::Study(Cursor { node: parent.unwrap_or(cursor.node), ..*cursor }), None);
    let back = button("button-take-move-back", back).disabled(parent.is_none());
    with_pad(message, board, pad, Control::button("☰", go_to(cursor.node)), Some(back), look)
}
