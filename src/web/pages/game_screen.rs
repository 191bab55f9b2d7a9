//! What a game's page shows.

use super::Visitor;
use crate::club::{GameVersion, Player, RatingChange, Table, time_to_give};
use crate::game::{Color, Millis, Move, Offer, OfferKind, Rule, Seat, Task};
use crate::net::State;
use crate::text::{Language, t};
use crate::web::protocol::{Board, Button, Request, Screen, names};

pub fn screen(table: &Table, version: GameVersion, visitor: &Visitor) -> Screen {
    let language = visitor.language;
    let game = table.game();
    let seat = table.seat_of(visitor.link.player).filter(|_| visitor.link.purpose.is_personal());
    let mut board = board(table, visitor.club().now(), language);
    board.state.you.extend(seat.filter(|_| !table.is_import()).map(|seat| game.color_of(seat).to_string()));
    let is_placing =
        table.is_running() && seat.is_some() && game.to_move() == seat && !matches!(game.task(), Some(Task::Decide(_)));
    board.places = is_placing.then(|| game.position().to_move().to_string());
    let (lines, buttons) = match seat {
        Some(seat) if table.is_running() => (status(table, language), playing_buttons(table, seat, visitor)),
        None if table.is_running() => (status(table, language), Vec::new()),
        Some(_) => (ending(table, version, language), later_buttons(version, visitor)),
        None => (ending(table, GameVersion::default(), language), Vec::new()),
    };
    let title = language.terms(game.position(), game.opening(), game.time_control(), table.is_rated());
    Screen { title, lines, board: Some(board), buttons, ..Screen::default() }
}

/// As a spectator sees it.
pub fn board(table: &Table, now: Millis, language: Language) -> Board {
    let game = table.game();
    let position = game.position();
    let mut board = Board::new(State::of_game(game, now), position);
    if matches!(game.task(), Some(Task::Place(_) | Task::Offer(_) | Task::Keep)) {
        let is_closed = |point: &_| game.check(Move::Place(*point)).is_err() && position.foul_at(*point).is_none();
        board.closed = names(&Vec::from_iter(position.board().free_points().filter(is_closed)));
    }
    Board { names: Some(Color::BOTH.map(|color| name(table, color, language))), ..board }
}

pub fn name(table: &Table, color: Color, language: Language) -> String {
    let recorded = || table.info.as_ref().and_then(|info| info.name(color));
    match table.player(color) {
        _ if table.is_import() => recorded().map_or_else(|| language.word("color", color), String::from),
        Player::Person(person) => language.person_name(&person.name),
        Player::Bot(level) => language.bot_name(level),
        Player::Nobody => t!(language, "player-forgotten"),
    }
}

fn status(table: &Table, language: Language) -> Vec<String> {
    let game = table.game();
    let position = game.position();
    let name = |color| name(table, color, language);
    let mover = name(game.actor());
    let turn = match (table.mover(), game.task()) {
        (Some(Player::Bot(_)), _) => t!(language, "is-thinking", name = mover),
        (_, Some(task)) => language.task(&task, mover, position, game.offered_fifths()),
        _ => t!(language, "to-play", name = mover),
    };
    let offer = game.offer().map(|offer| open_offer(table, offer, language));
    let lines = [
        game.chosen_color().map(|color| t!(language, &format!("chose-{color}"), name = name(color))),
        Some(language.last_move(position).map_or(turn.clone(), |last| format!("{last} · {turn}"))),
        language.offered_fifths(game.offered_fifths()).filter(|_| game.task().is_some()),
        language.near_five(position),
        (table.has_first_move_limit() && !game.is_under_way()).then(|| language.first_move_limit(game.time_control())),
        offer.or(table.just_declined().map(|(seat, kind)| language.declined(kind, name(game.color_of(seat))))),
    ];
    lines.into_iter().flatten().collect()
}

fn open_offer(table: &Table, offer: Offer, language: Language) -> String {
    let key = format!("offer-open-{}", <&str>::from(offer.kind));
    t!(language, &key, name = name(table, table.game().color_of(offer.by), language))
}

/// The result, the ratings, and who asks for a rematch.
pub fn ending(table: &Table, version: GameVersion, language: Language) -> Vec<String> {
    let game = table.game();
    let name = |color| name(table, color, language);
    let change = |color| {
        let RatingChange { before, after } = table.ratings[game.seat_of(color)]?;
        Some(format!("{} {} → {}", name(color), before.round(), after.round()))
    };
    let changes: Vec<String> = Color::BOTH.into_iter().filter_map(change).collect();
    let asker = version.rematch_asker.and_then(|asker| table.seat_of(asker));
    let lines = [
        language.result(game.outcome(), table.info.as_ref().and_then(|info| info.result), name),
        (!changes.is_empty()).then(|| changes.join(" · ")),
        asker.map(|seat| t!(language, "offer-open-rematch", name = name(game.color_of(seat)))),
    ];
    lines.into_iter().flatten().collect()
}

fn playing_buttons(table: &Table, seat: Seat, visitor: &Visitor) -> Vec<Button> {
    let language = visitor.language;
    let game = table.game();
    let position = game.position_number();
    let is_to_move = game.to_move() == Some(seat);
    let mut buttons = Vec::new();
    if let Some(Task::Decide(choices)) = game.task().filter(|_| is_to_move) {
        let choose = |&decision: &_| {
            Button::new(language.decision(decision), Request::Choose { choice: format!("{decision}"), position })
        };
        buttons.extend(choices.iter().map(choose).map(Button::primary));
    }
    match game.offer() {
        Some(offer) => {
            let answer = |label, accepts| Button::new(label, Request::Answer { offer: offer.number, accepts });
            if offer.by == seat {
                buttons.push(answer(language.word("button-withdraw", offer.kind), false));
            } else {
                // It appears where another button was, perhaps under a finger.
                let accept = answer(language.word("button-accept", offer.kind), true).primary();
                buttons.push(accept.asking(open_offer(table, offer, language)));
                buttons.push(answer(t!(language, "button-decline"), false));
            }
        }
        None => {
            let undo = (!table.is_in_tournament()).then_some((OfferKind::Undo, Request::Undo));
            let draw = (!table.is_in_tournament() || game.is_under_way()).then_some((OfferKind::Draw, Request::Draw));
            buttons.extend(
                [undo, draw]
                    .into_iter()
                    .flatten()
                    .map(|(kind, request)| Button::new(language.word("button", kind), request)),
            );
        }
    }
    let has_passes = game.position().rule() == Rule::Renju && game.task().is_none();
    buttons.extend(
        has_passes
            .then(|| visitor.button("button-pass", Request::Pass { position }).asking(t!(language, "web-ask-pass"))),
    );
    let is_binding = game.is_under_way() || table.is_in_tournament();
    let (label, question) =
        if is_binding { ("button-resign", "ask-resign") } else { ("button-call-off", "ask-call-off") };
    buttons.push(visitor.button(label, Request::Resign).asking(t!(language, question)));
    let gift = time_to_give(table, seat).map(|time| language.time_gift(game.time_control(), time));
    buttons.extend(gift.map(|label| Button::new(label, Request::GiveTime)));
    buttons.push(visitor.button("button-spectators", Request::Share));
    buttons
}

fn later_buttons(version: GameVersion, visitor: &Visitor) -> Vec<Button> {
    let has_asked = version.rematch_asker == Some(visitor.link.player);
    let key = if version.rematch.is_some() { "web-to-rematch" } else { "button-rematch" };
    let rematch = (visitor.link.may_rematch && !has_asked).then(|| visitor.button(key, Request::Rematch).primary());
    let others = [
        visitor.button("button-analyse", Request::Analyse).primary(),
        visitor.button("button-spectators", Request::Share),
    ];
    rematch.into_iter().chain(others).collect()
}
