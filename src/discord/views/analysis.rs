//! The analysis board.

use super::keys::with_pad;
use super::layout::{self, with_board};
use super::message::{CONTENT_LIMIT, ROOM_FOR_NOTES};
use super::{Control, Look, Message, Pad, Style, markup, variations};
use crate::club::{Cursor, Intent, LinkPurpose, StudyAct, StudyState, Target};
use crate::discord::api::Button;
use crate::discord::api::markdown::shorten;
use crate::game::Point;
use crate::notation::Format;
use crate::screens::{Choice, LineKind, Screen, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StudyControls {
    /// Buttons to step with. One of them opens the pad, if the layout has one.
    Steps { has_pad: bool },
    /// With its bottom left, if it has been panned.
    Pad(Option<Point>),
}

pub fn study(state: &StudyState, screen: &Screen, controls: StudyControls, has_web: bool, look: Look) -> Message {
    let StudyState { study, cursor, position, .. } = state;
    let language = look.language;
    let lines =
        |is_aside| screen.lines.iter().filter(move |line| (line.kind == LineKind::Aside) == is_aside).map(layout::line);
    let details = screen.choices.iter().flatten().filter_map(|choice| choice.detail.clone()).map(markup);
    let text = Message::lines(
        [markup(screen.title.clone())].into_iter().chain(lines(false)).chain(details).chain(lines(true)),
    )
    .text;
    // The last row has room for one format.
    let fits = |choice: &&Choice| !matches!(choice.intent, Intent::Study(_, StudyAct::Save(Format::RenLib)));
    let group = |index: usize| screen.choices.get(index).into_iter().flatten().filter(fits).map(layout::button);
    let go_to = |node| Button::from(Intent::Study(Cursor { node, ..*cursor }, StudyAct::Look));
    let [steps, leaps] = variations::steps(&study.record, cursor.node, cursor.goal, go_to);
    let button = |key, button| Control::button(t!(language, key), button);
    let target = screen.board.as_ref().and_then(|board| board.target.clone());
    let ways_to_play = [
        target
            .clone()
            .filter(|_| controls != StudyControls::Steps { has_pad: false })
            .map(|target| button("button-try-moves", Button::Pan(target, None)).style(Style::Green)),
        target.clone().map(|target| button("button-type", Button::Type(target))),
    ];
    let link = has_web.then(|| button("button-full-board", Button::Link(LinkPurpose::Study(study.id))));
    let message = Message { is_v2: true, ..Message::new(shorten(&text, CONTENT_LIMIT - ROOM_FOR_NOTES)) }
        .row(group(0))
        .row(steps)
        .row(leaps.into_iter().chain(group(1)))
        .row(variations::branches(&study.record, cursor.node, Button::StudyBranch(*cursor), language))
        .row(ways_to_play.into_iter().flatten().chain(group(2)).chain(link));
    let (StudyControls::Pad(corner), Some(board), Some(_)) = (controls, &screen.board, target) else {
        return with_board(message, screen.board.as_ref(), None, look);
    };
    let pad = corner.map_or_else(|| Pad::over(position), |corner| Pad::at(position.size(), corner));
    let parent = study.record.tree().parent(cursor.node);
    let back = Button::Pan(Target::Study(Cursor { node: parent.unwrap_or(cursor.node), ..*cursor }), None);
    let back = button("button-take-move-back", back).disabled(parent.is_none());
    with_pad(message, board, pad, Control::button("☰", go_to(cursor.node)), Some(back), look)
}
