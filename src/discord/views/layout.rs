//! Lays a screen out as a message: spans as markdown, the board as a picture, and choices as buttons.

use super::message::CONTENT_LIMIT;
use super::{Control, Look, Message, Pad, Picture, Style, variations};
use crate::club::{GameAct, GameIntent, Intent};
use crate::discord::api::Button;
use crate::discord::api::markdown::{self, escape, shorten};
use crate::game::{Color, Zone};
use crate::render::Note;
use crate::screens::{Board, Choice, Language, Line, LineKind, List, Prominence, Question, Screen, Span, Text, t};

/// Discord's limit for a button's label.
const LONGEST_LABEL: usize = 80;

/// Escaping can double a comment, and it must leave room in a message for the rest.
const LONGEST_COMMENT: usize = 500;
const MOST_COMMENT_LINES: usize = 12;

/// Emoji, since a plain ● turns white in dark mode.
pub fn stone(color: Color) -> &'static str {
    if color == Color::Black { "⚫" } else { "⚪" }
}

pub fn markup(text: impl Into<Text>) -> String {
    let write = |span| match span {
        Span::Plain(words) => words,
        Span::Strong(words) => format!("**{words}**"),
        Span::Code(words) => format!("`{words}`"),
        Span::Name(name) => markdown::bold(&name),
        Span::Mention(id, _) => markdown::user(id),
        Span::Quoted(words) => escape(&words),
        Span::Channel(id) => markdown::channel(id),
        Span::Stone(color) => format!("{} ", stone(color)),
        Span::Countdown(at) => markdown::countdown(at),
        Span::Date(at) => markdown::date_and_time(at),
    };
    text.into().spans().into_iter().map(write).collect()
}

pub fn line(Line { text, kind }: &Line) -> String {
    match kind {
        LineKind::Plain => markup(text.clone()),
        LineKind::Aside => format!("-# {}", markup(text.clone())),
        LineKind::Quote => quote(&text.plain()),
    }
}

/// A record's comment as a quotation, cut if it is long.
fn quote(comment: &str) -> String {
    let comment = shorten(comment, LONGEST_COMMENT);
    let mut lines: Vec<String> = comment.lines().filter(|line| !line.trim().is_empty()).map(escape).collect();
    if lines.len() > MOST_COMMENT_LINES {
        lines.splice(MOST_COMMENT_LINES.., ["…".into()]);
    }
    format!("> {}", lines.join("\n> "))
}

/// A message cannot ask before it sends. So a choice's button agrees to no consequence, and the club asks for it.
pub fn button(choice: &Choice) -> Control {
    // Every message with an answer to an offer says what accepting would do.
    let is_told = matches!(choice.intent, Intent::Game(GameIntent { act: GameAct::Accept, .. }));
    button_for(choice, if is_told { choice.intent.clone() } else { choice.intent.clone().untold() }.into())
}

pub fn button_for(choice: &Choice, button: Button) -> Control {
    Control::button(shorten(&choice.label, LONGEST_LABEL), button).style(match choice.prominence {
        Prominence::Plain => Style::Grey,
        Prominence::Main => Style::Blue,
        Prominence::Onward => Style::Green,
        Prominence::Final => Style::Red,
    })
}

/// ◀ and ▶, as far as there is a page to turn to. Pages count from 0.
pub fn page_turns(page: usize, has_more: bool, to: impl Fn(u16) -> Button) -> impl Iterator<Item = Control> {
    let turns = [("◀", page.checked_sub(1)), ("▶", has_more.then_some(page + 1))];
    turns.into_iter().filter_map(move |(label, page)| Some(Control::button(label, to(page?.try_into().ok()?))))
}

pub fn select(list: &List) -> Control {
    let label = |text: &str| shorten(&markdown::plain(text), variations::LONGEST_LABEL);
    let option = |choice: &Choice| (label(&choice.label), Button::from(choice.intent.clone().untold()).id());
    Control::select(label(&list.label), Button::List, list.choices.iter().map(option))
}

/// A screen's text and its choices, without its board.
pub fn words(screen: &Screen) -> Message {
    let title = Some(markup(screen.title.clone())).filter(|title| !title.is_empty());
    let message = Message::lines(title.into_iter().chain(screen.lines.iter().map(line)));
    let message = screen.choices.iter().fold(message, |message, group| message.row(group.iter().map(button)));
    message.row(screen.list.as_ref().map(select))
}

/// Adds a board's picture, and its description for a reader who has asked for text boards.
pub fn with_board(message: Message, board: Option<&Board>, pad: Option<Pad>, look: Look) -> Message {
    let Some(board) = board else { return message };
    let zone = Some(board.zone).filter(|&zone| zone != Zone::Anywhere).map(Note::Zone);
    let fifths = board.offered_fifths.iter().zip(1..).map(|(&point, number)| Note::Offer(point, number));
    let candidates = board.candidates.iter().map(|&(point, letter)| Note::Candidate(point, letter));
    let notes = zone.into_iter().chain(fifths).chain(candidates);
    let picture = Picture::illustrated(&board.illustration, notes, look.theme, pad);
    let message = message.followed_by(look.text_board.then(|| board.description.clone()));
    Message { text: shorten(&message.text, CONTENT_LIMIT), ..message }.picture(picture, &board.description)
}

pub fn message(screen: &Screen, look: Look) -> Message {
    with_board(words(screen), screen.board.as_ref(), None, look)
}

/// A question with a red button that agrees, and one that does `cancel`.
pub fn question(text: String, (label, yes): (String, Button), cancel: Button, language: Language) -> Message {
    Message::new(text)
        .row([Control::button(label, yes).style(Style::Red), Control::button(t!(language, "button-cancel"), cancel)])
}

/// The question whose yes sends an intent with its consequences.
pub fn ask_before(intent: Intent, cancel: Button, language: Language) -> Option<Message> {
    let Question { text, yes } = Question::before(&intent, language)?;
    Some(question(markup(text), (yes, intent.into()), cancel, language))
}
