//! The board message.

use super::keys::{Keys, corners, pad_rows};
use super::message::{CONTENT_LIMIT, Control, Keypad, Message, Style};
use super::names::{level_name, name, name_at, pairing, rated_mention, stone, terms_of};
use super::pad::Pad;
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{NextGame, Place, Player, PlayerId, RatingChange, Table};
use crate::discord::api::button::{Button, ShownPosition};
use crate::discord::api::markdown::{countdown, date_and_time, shorten};
use crate::game::{Action, Color, Millis, Point, Task, TimeControl, Zone};
use crate::render::Note;
use crate::text::{Language, t};

pub fn shown_position(table: &Table) -> ShownPosition {
    ShownPosition { game: table.id, number: table.game().position_number() }
}

/// At the bottom left that the mover has panned it to, or else over the play.
pub fn pad_of(table: &Table, panned: Option<Point>) -> Pad {
    let position = table.game().position();
    panned.map_or_else(|| Pad::for_zone(position, zone_of(table)), |corner| Pad::at(position.size(), corner))
}

/// What a board shows that its game does not hold.
#[derive(Default)]
pub struct BoardExtras {
    /// Where the mover has panned the pad to.
    pub panned: Option<Point>,
    /// The end of the mover's leave, if they are on one.
    pub returns_at: Option<Millis>,
    /// The player who is waiting for a rematch.
    pub rematch_seeker: Option<PlayerId>,
    pub next_games: Vec<NextGame>,
}

pub fn board(table: &Table, place: &Place, extras: BoardExtras, look: Look) -> Message {
    let position = table.game().position();
    let language = look.language;
    let description = language.describe_game(table.game()).join("\n");
    // A phone may show only the last lines with the picture and the pad, so what matters most comes last.
    let mut lines: Vec<String> =
        opening_news(table, place, language).chain([heading(table, place, language)]).collect();
    lines.extend(status(table, place, extras.returns_at, language));
    let seeker = extras.rematch_seeker.and_then(|seeker| table.seat_of(seeker)).map(|seat| table.game().color_of(seat));
    lines.extend(seeker.map(|color| t!(language, "offer-open-rematch", name = name_at(table, place, color, language))));
    lines.extend(look.text_board.then(|| description.clone()));
    let terms = terms_of(table, language);
    let text = |caption: &str| shorten(&format!("-# {caption}\n{}", lines.join("\n")), CONTENT_LIMIT);
    let message = Message { is_v2: true, ..Message::new(text(&terms)).naming_players(table) };
    let menu = Control::button("⋯", Button::Menu(table.id));

    if !table.is_running() {
        let standings = table
            .tournament()
            .map(|id| Control::button(t!(language, "button-standings"), Button::Standings(id, 0)).style(Style::Blue));
        let rematch = Control::button(t!(language, "button-rematch"), Button::Rematch(table.id));
        // In a tournament it would be taken for the way to the next game.
        let rematch = if standings.is_some() { rematch } else { rematch.style(Style::Blue) };
        let review = table
            .game()
            .is_under_way()
            .then(|| Control::button(t!(language, "button-review"), Button::Review(table.id)));
        let replay = Control::button(t!(language, "button-step-through"), Button::Replay(table.id));
        let analyse =
            review.is_some().then(|| Control::button(t!(language, "button-analyse"), Button::Analyse(table.id)));
        return message
            .picture(Picture::Board(position.clone(), look.theme, None), &description)
            .row([standings, Some(rematch), review, Some(replay), Some(menu)].into_iter().flatten())
            .row(extras.next_games.iter().map(|&next| next_game_button(table, next, language)).chain(analyse))
            .row(
                table
                    .is_between_strangers()
                    .then(|| Control::button(t!(language, "button-new-opponent"), Button::SeekAgain(table.id))),
            );
    }
    let picture = |pad| Picture::Noted(position.clone(), look.theme, pad, notes(table));
    if let Some(choices) = choices(table, language) {
        let message = message.picture(picture(None), &description);
        return choices.chunks(5).fold(message, |message, row| message.row(row.to_vec())).row([menu]);
    }
    let pad = pad_of(table, extras.panned);
    let keys = Keys {
        tap: &|point| Button::Tap(shown_position(table), point.to_string()),
        pan: &|arrow| Button::Pan(shown_position(table), arrow),
        corner: menu.clone(),
        zone: zone_of(table),
        offered_fifths: table.game().offered_fifths(),
    };
    let text = text(&format!("{terms} · {}", corners(pad, language)));
    let ask = Control::button(t!(language, "button-type"), Button::Type(shown_position(table), true));
    Message { keypad: Some(Keypad { text, rows: pad_rows(position, pad, keys, look) }), ..message }
        .picture(picture(Some(pad)), &description)
        .row([ask.style(Style::Blue), menu])
}

fn next_game_button(table: &Table, next: NextGame, language: Language) -> Control {
    let (label, button) = match next {
        NextGame::Level(level) => {
            let level = level.to_string();
            (t!(language, "button-at-level", level = level_name(&level, language)), Button::AtLevel(table.id, level))
        }
        NextGame::Handicap(stones) => {
            (t!(language, "button-handicap", count = stones), Button::WithHandicap(table.id, stones))
        }
    };
    Control::button(label, button).style(Style::Green)
}

/// The position in words alone.
pub fn text_board(table: &Table, language: Language) -> Message {
    let mut lines = vec![pairing(|color| name(table, color, language))];
    lines.extend(result(table, language).filter(|_| table.game().position().outcome().is_none()));
    let game = table.game();
    let position = table.game().position();
    lines.extend(
        game.task()
            .map(|task| language.task(&task, name(table, game.actor(), language), position, game.offered_fifths())),
    );
    lines.extend(language.describe_game(game));
    Message::new(shorten(&lines.join("\n"), CONTENT_LIMIT)).naming_players(table)
}

/// How the game ended, if it has.
pub fn result(table: &Table, language: Language) -> Option<String> {
    let recorded = table.info.as_ref().and_then(|info| info.result);
    language.result(table.game().outcome(), recorded, |color| name(table, color, language))
}

/// The players. With a bank of time, each has a line with the time that they had when the turn began,
/// and the mover's counts down.
fn heading(table: &Table, place: &Place, language: Language) -> String {
    let game = table.game();
    let player = |color| rated_mention(table, place, color, language);
    let TimeControl::Increment { .. } = game.time_control() else { return pairing(player) };
    let line = |color| {
        let seconds = game.time_left(game.seat_of(color)).unwrap_or(0) / 1000;
        let deadline = game.deadline().filter(|_| color == game.actor());
        let running = deadline.map(|deadline| format!(" ⏳ {}", countdown(deadline))).unwrap_or_default();
        format!("{} {} `{}:{:02}`{running}", stone(color), player(color), seconds / 60, seconds % 60)
    };
    Color::BOTH.map(line).join("\n")
}

fn status(
    table: &Table,
    place: &Place,
    returns_at: Option<Millis>,
    language: Language,
) -> impl Iterator<Item = String> {
    let game = table.game();
    let position = table.game().position();
    let mover = format!("{} {}", stone(game.actor()), name_at(table, place, game.actor(), language));
    let turn = table.mover().map(|player| match (player, game.task()) {
        (Player::Bot(_), _) => t!(language, "is-thinking", name = mover),
        (_, Some(task)) => language.task(&task, mover, position, game.offered_fifths()),
        _ => t!(language, "to-play", name = mover),
    });
    let deadline = game
        .deadline()
        .filter(|_| game.time_control().is_slow())
        .map(|deadline| t!(language, "deadline", time = countdown(deadline)));
    let first_move = (table.has_first_move_limit() && table.is_running() && !game.is_under_way())
        .then(|| language.first_move_limit(game.time_control()));
    let leave = returns_at.map(|at| t!(language, "vacation-on-board", time = date_and_time(at)));
    let gift = table
        .log()
        .last()
        .filter(|entry| matches!(entry.action, Action::GiveTime(_)))
        .map(|entry| t!(language, "time-given", name = name_at(table, place, game.color_of(entry.seat), language)));
    let offer = game.offer().map(|offer| {
        let key = format!("offer-open-{}", <&str>::from(offer.kind));
        t!(language, &key, name = name_at(table, place, game.color_of(offer.by), language))
    });
    let change = |color| {
        let RatingChange { before, after } = table.ratings[game.seat_of(color)]?;
        let before = before.round();
        let after = after.round();
        Some(format!("{} {before} → {after} ({:+})", name_at(table, place, color, language), after - before))
    };
    let last_move = language.last_move(position).filter(|_| game.task().is_none());
    let progress = [last_move, turn].into_iter().flatten().reduce(|last, turn| format!("{last} · {turn}"));
    let lines = [
        progress,
        language.near_five(position),
        leave.or(deadline).or(first_move),
        gift,
        offer.or_else(|| refusal_elsewhere(table, place, language)),
        game.outcome().map(|outcome| language.outcome(outcome, |color| name_at(table, place, color, language))),
    ];
    lines.into_iter().chain(Color::BOTH.map(change)).flatten()
}

/// The answer to an offer, if it was given in another place, whose message this one does not see.
fn refusal_elsewhere(table: &Table, place: &Place, language: Language) -> Option<String> {
    let (seat, kind) = table.just_declined().filter(|&(seat, _)| !place.seats[seat])?;
    Some(language.declined(kind, name(table, table.game().color_of(seat), language)))
}

/// What has happened in the opening. Its tasks are long, so this stands apart from them.
fn opening_news(table: &Table, place: &Place, language: Language) -> impl Iterator<Item = String> {
    let game = table.game();
    let chosen = game
        .chosen_color()
        .map(|color| t!(language, &format!("chose-{color}"), name = name_at(table, place, color, language)));
    let kept = game.kept_fifth().map(|point| {
        t!(language, "chose-fifth", name = name_at(table, place, Color::White, language), point = point.label())
    });
    let named = game.named_fifths().map(|count| t!(language, "task-named", count = count));
    let fifths = language.offered_fifths(game.offered_fifths()).or(named);
    let last_move = language.last_move(game.position()).filter(|_| game.task().is_some());
    [last_move, chosen, kept, fifths].into_iter().flatten().filter(|_| table.is_running())
}

/// Buttons in place of the pad, where the opening asks for a decision or for the fifth move to keep.
fn choices(table: &Table, language: Language) -> Option<Vec<Control>> {
    let choose = |label: String, word: String| {
        Control::button(label, Button::Choose(shown_position(table), word)).style(Style::Blue)
    };
    let game = table.game();
    Some(match game.task()? {
        Task::Decide(decisions) => {
            decisions.into_iter().map(|decision| choose(language.decision(decision), decision.to_string())).collect()
        }
        Task::Keep => (1..)
            .zip(game.offered_fifths())
            .map(|(number, point)| choose(format!("{number} · {}", point.label()), point.to_string()))
            .collect(),
        _ => return None,
    })
}

fn zone_of(table: &Table) -> Zone {
    if let Some(Task::Place(zone)) = table.game().task() { zone } else { Zone::Anywhere }
}

fn notes(table: &Table) -> Vec<Note> {
    let zone = Some(zone_of(table)).filter(|&zone| zone != Zone::Anywhere).map(Note::Zone);
    zone.into_iter()
        .chain(table.game().offered_fifths().iter().zip(1..).map(|(&point, number)| Note::Offer(point, number)))
        .collect()
}
