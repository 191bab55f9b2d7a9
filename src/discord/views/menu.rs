//! Private messages about a game that is on: its menu, and its questions.

use super::names::players;
use super::{Control, Look, Message, Picture, Style, layout, markup, question};
use crate::club::{GameAct, GameIntent, HomePage, Intent, PlayerId, SeenGame, StoredGame, Target};
use crate::discord::api::{Button, MenuPage, markdown};
use crate::game::{Point, Seat};
use crate::notation::{Format, gomocalc_link};
use crate::screens::{Choice, Language, export, game, game_choices, names, t};

/// Discord's limit for a button's URL.
const LONGEST_LINK: usize = 512;

/// Every page of a menu has this many rows. If one had fewer, the board would slide under the finger that turned to it.
/// A row then has two buttons at most, so that a phone does not wrap it.
const ROWS: usize = 4;

/// The formats that can hold the game.
fn exports(stored: &StoredGame, language: Language) -> Vec<Control> {
    let game = stored.game().position();
    let choices = export::choices(&Format::ALL, game, |format| Intent::Export(stored.id, format), language);
    // Only for a game that is over, since the site has an engine.
    let link = gomocalc_link(game).filter(|link| !stored.is_running() && link.len() <= LONGEST_LINK);
    let link = link.map(|link| Control::link(t!(language, "button-gomocalc"), &link));
    choices.iter().map(layout::button).chain(link).collect()
}

pub fn save(stored: &StoredGame, language: Language) -> Message {
    Message::new(t!(language, "ask-format")).row(exports(stored, language))
}

/// A player of a running game gets their acts first, and the rest behind **More**. Anyone else gets only the rest.
/// `in_server` are the buttons to report and to void the game, if the reader may use them.
pub fn menu(
    stored: &StoredGame,
    page: MenuPage,
    reader: PlayerId,
    in_server: [Option<Control>; 2],
    language: Language,
) -> Message {
    let id = stored.id;
    let button = |key, button| Control::button(t!(language, key), button);
    let turn_to = |key, page| button(key, Button::InMenu(id, page));
    let seat = stored.seat_of(reader).filter(|_| stored.is_running());
    let text_board = button("button-text-board", Button::TextBoard(id));
    let controls = match (page, seat) {
        (MenuPage::First, Some(seat)) => acts(stored, seat, language),
        (MenuPage::Save, _) => {
            let formats = exports(stored, language);
            // It is one more way to copy the game, and fills a row where few formats can hold that.
            let filler = (formats.len() < ROWS - 1).then_some(text_board);
            formats.into_iter().chain(filler).chain([turn_to("button-back", MenuPage::More)]).collect()
        }
        _ => {
            let may_block = stored.is_between_strangers() && stored.seat_of(reader).is_some();
            let standings = stored.tournament().filter(|_| stored.is_running());
            let [report, void] = in_server;
            let controls = [
                Some(text_board),
                Some(button("button-step-through", Button::Replay(id))),
                Some(turn_to("button-save", MenuPage::Save)),
                (!stored.is_running()).then(|| button("button-post-replay", Button::PostReplay(id))),
                standings.map(|id| button("button-standings", Intent::Standings(id, 0).into())),
                may_block.then(|| button("button-block", Button::AskBlock(id))),
                report,
                void,
                Some(button("button-settings", Button::Beside(HomePage::Settings))),
                Some(button("button-help", Button::Beside(HomePage::Help))),
                seat.map(|_| turn_to("button-back", MenuPage::First)),
            ];
            controls.into_iter().flatten().collect()
        }
    };
    let offer = game::open_offer(stored, |color| names::name(stored, color, language), language);
    let text = Message::new(players(stored, language)).followed_by(offer.map(markup)).naming_players(stored);
    spread(controls).into_iter().fold(text, Message::row)
}

/// No act is in the first row, since a question puts its yes there.
fn acts(stored: &StoredGame, seat: Seat, language: Language) -> Vec<Control> {
    let button = |key, button| Control::button(t!(language, key), button);
    let mut choices = game_choices::of_seat(stored, seat, language);
    // A menu can lie open until it is too late to call the game off. Its question says which of the two it would be.
    let is_resignation =
        |choice: &&mut Choice| matches!(choice.intent, Intent::Game(GameIntent { act: GameAct::Resign, .. }));
    choices.iter_mut().filter(is_resignation).for_each(|choice| choice.label = t!(language, "button-resign"));
    let first = [
        button("button-type", Button::TypeInMenu(stored.id)).style(Style::Blue),
        button("button-bring-down", Button::Bring(stored.id)),
    ];
    let choices = game_choices::hint(stored, seat, language).into_iter().chain(choices);
    let more = button("button-more", Button::InMenu(stored.id, MenuPage::More));
    first.into_iter().chain(choices.map(|choice| layout::button(&choice))).chain([more]).collect()
}

/// In `ROWS` rows of about one length.
fn spread(mut controls: Vec<Control>) -> Vec<Vec<Control>> {
    (1..=ROWS).rev().map(|rows_left| controls.drain(..controls.len().div_ceil(rows_left)).collect()).collect()
}

/// For an admin's menu and replay.
pub fn void_button(stored: &StoredGame, language: Language) -> Control {
    Control::button(t!(language, "button-void"), Button::AskVoid(stored.id)).style(Style::Red)
}

pub fn ask_void(stored: &StoredGame, language: Language) -> Message {
    let mut lines = vec![players(stored, language), t!(language, "ask-void")];
    lines.extend(stored.is_in_tournament().then(|| t!(language, "tournament-point-stays")));
    question(lines.join("\n"), (t!(language, "button-void"), Button::Void(stored.id)), Button::Dismiss, language)
        .naming_players(stored)
}

/// `stored` still holds the changes that were taken back.
pub fn voided(stored: &StoredGame, admin: PlayerId, language: Language) -> Message {
    let reverted = |color| {
        let change = stored.ratings[stored.game().seat_of(color)];
        let points = change.map(|change| format!(" {:+}", change.before.round() - change.after.round()));
        names::name(stored, color, language) + &points.unwrap_or_default()
    };
    let text = t!(language, "voided", name = markdown::user(admin), time = markdown::date_and_time(stored.started_at));
    Message::lines([text, markup(names::pairing(reverted))]).naming_players(stored)
}

pub fn ghost(stored: &StoredGame, point: Point, look: Look) -> Message {
    let language = look.language;
    let text = t!(look.language, "ask-confirm", point = point.label());
    let confirm = Target::Game(SeenGame::of(stored)).place(point);
    let confirm = Control::button(t!(language, "button-confirm", point = point.label()), confirm).style(Style::Green);
    let picture = Picture::Ghost(stored.game().position().clone(), look.theme, point);
    let cancel = Control::button(t!(language, "button-cancel"), Button::DropGhost(stored.id));
    Message::new(text.clone()).row([confirm, cancel]).picture(picture, &text)
}
