//! How a game stands.

use super::names::{self, SeatsHere};
use super::{Board, Language, LineKind, Screen, Span, bot, t};
use crate::club::{
    Consequence, GameAct, GameState, Player, RatingChange, SeenGame, StoredGame, Target, allowed_intent,
};
use crate::coach::illustration::Illustration;
use crate::game::{Action, Color, Offer, Outcome, Point, Position, Seat, Task, Zone};

/// What every reader sees, so it has no choices: `game_choices` has those. The asides come before the players'
/// names, and what matters most comes last.
pub fn screen(state: &GameState, here: SeatsHere, language: Language) -> Screen {
    let stored = state.stored;
    let name = |color| names::name_here(stored, here, color, language);
    let screen = Screen { board: Some(board(stored, language)), ..Screen::titled(title(state, language)) };
    if stored.is_running() {
        let screen = screen.lines_of(LineKind::Aside, [bot::greeting(stored, language)]);
        screen.lines_of(LineKind::Aside, opening_news(stored, name, language)).lines(status(state, here, language))
    } else {
        let position = stored.game().position();
        screen.lines([language.last_move(position), language.near_five(position)]).lines(ending(state, here, language))
    }
}

/// "Friday Cup · 🏆 Round 2, board 1 · Renju · 15×15"
fn title(state: &GameState, language: Language) -> String {
    let name = state.tournament_name.clone().filter(|name| !name.is_empty());
    let name = name.map(|name| format!("{} · ", Span::Quoted(name)));
    name.unwrap_or_default() + &names::terms(state.stored, language)
}

pub fn board(stored: &StoredGame, language: Language) -> Board {
    let game = stored.game();
    let side = |color| language.word("color", color);
    let ruling = stored.ruling().map(|ruling| language.ruling(ruling, side));
    let turn = ruling.unwrap_or_else(|| Turn { is_bots: false, ..Turn::in_game(stored) }.words(side, language));
    let mut description = language.describe_with(game.position(), turn);
    description.extend(language.offered_fifths(game.offered_fifths()).filter(|_| game.task().is_some()));
    Board {
        illustration: Illustration::of(game.position().clone()),
        candidates: Vec::new(),
        zone: if let Some(Task::Place(zone)) = game.task() { zone } else { Zone::Anywhere },
        offered_fifths: if stored.is_running() { game.offered_fifths().into() } else { Vec::new() },
        description: description.join("\n"),
        target: stored.is_running().then(|| Target::Game(SeenGame::of(stored))),
    }
}

/// What decides the sentence on whose turn it is. A client of the TCP protocol knows this much of a game too.
pub struct Turn<'a> {
    pub position: &'a Position,
    pub outcome: Option<Outcome>,
    /// In an opening this need not be the next stone's colour.
    pub actor: Color,
    pub is_bots: bool,
    pub task: Option<Task>,
    pub offered_fifths: &'a [Point],
}

impl<'a> Turn<'a> {
    /// For a position that is no game.
    pub fn in_position(position: &'a Position) -> Self {
        let (outcome, actor) = (position.outcome(), position.to_move());
        Self { position, outcome, actor, is_bots: false, task: None, offered_fifths: &[] }
    }

    pub fn in_game(stored: &'a StoredGame) -> Self {
        let game = stored.game();
        Self {
            position: game.position(),
            outcome: game.outcome(),
            actor: game.actor(),
            is_bots: matches!(stored.mover(), Some(Player::Bot(_))),
            task: game.task(),
            offered_fifths: game.offered_fifths(),
        }
    }

    /// Who is to do what, or how the game ended.
    pub fn words(&self, name: impl Fn(Color) -> String, language: Language) -> String {
        match (self.outcome, &self.task) {
            (Some(outcome), _) => language.outcome(outcome, name),
            _ if self.is_bots => t!(language, "is-thinking", name = name(self.actor)),
            (_, Some(task)) => language.task(task, name(self.actor), self.position, self.offered_fifths),
            _ => t!(language, "to-play", name = name(self.actor)),
        }
    }
}

/// What has happened in the opening. Its tasks are long, so this stands apart from them.
fn opening_news(stored: &StoredGame, name: impl Fn(Color) -> String, language: Language) -> [Option<String>; 4] {
    let game = stored.game();
    let named = game.named_fifths().map(|count| t!(language, "task-named", count = count));
    [
        language.last_move(game.position()).filter(|_| game.task().is_some()),
        game.chosen_color().map(|color| t!(language, &format!("chose-{color}"), name = name(color))),
        game.kept_fifth().map(|point| t!(language, "chose-fifth", name = name(Color::White), point = point.label())),
        language.offered_fifths(game.offered_fifths()).or(named),
    ]
}

fn status(state: &GameState, here: SeatsHere, language: Language) -> [Option<String>; 6] {
    let stored = state.stored;
    let game = stored.game();
    let name = |color| names::name_here(stored, here, color, language);
    let holder = |seat| name(game.color_of(seat));
    let turn = Turn::in_game(stored).words(|color| format!("{}{}", Span::Stone(color), name(color)), language);
    let last_move = language.last_move(game.position()).filter(|_| game.task().is_none());
    let leave = state.returns_at.map(|at| t!(language, "vacation-on-board", time = Span::Date(at)));
    let deadline = state.deadline.filter(|_| game.time_control().is_slow());
    let deadline = deadline.map(|at| t!(language, "deadline", time = Span::Countdown(at)));
    let first_move =
        (stored.has_first_move_limit() && !game.is_under_way()).then(|| language.first_move_limit(game.time_control()));
    let gift = stored.log().last().filter(|entry| matches!(entry.action, Action::GiveTime(_)));

    // Where the offer was declined, its own message says so.
    let declined = stored.just_declined().filter(|&(seat, _)| !here[seat]);
    [
        Some(last_move.map(|last| last + " · ").unwrap_or_default() + &turn),
        language.near_five(game.position()),
        leave.or(deadline).or(first_move),
        stored.awaits_arrival().then(|| t!(language, "tournament-show-up", name = holder(Seat::Second))),
        gift.map(|entry| t!(language, "time-given", name = holder(entry.seat))),
        open_offer(stored, name, language).or(declined.map(|(seat, kind)| language.declined(kind, holder(seat)))),
    ]
}

/// "Ann has asked to take back a move. A take-back makes the game unrated."
pub fn open_offer(stored: &StoredGame, name: impl Fn(Color) -> String, language: Language) -> Option<String> {
    let offer = stored.game().offer()?;
    let asked = language.open_offer(offer.kind.into(), name(stored.game().color_of(offer.by)));
    Some(language.sentences([Some(asked), warning(stored, offer, language)]))
}

/// What accepting an offer would do that its name does not say.
pub(super) fn warning(stored: &StoredGame, offer: Offer, language: Language) -> Option<String> {
    let consequences = allowed_intent(stored, !offer.by, GameAct::Accept)?.told;
    consequences.iter().find(|&each| each != Consequence::Draws).map(|each| language.word("then", each))
}

/// The result, the bot's last word, the changes in rating or level, and who asks for a rematch.
pub fn ending(state: &GameState, here: SeatsHere, language: Language) -> [Option<String>; 6] {
    let stored = state.stored;
    let name = |color| names::name_here(stored, here, color, language);
    let [black, white] = Color::BOTH.map(|color| {
        let RatingChange { before, after } = stored.ratings[stored.game().seat_of(color)]?;
        let (before, after) = (before.round(), after.round());
        Some(format!("{} {before} → {after} ({:+})", name(color), after - before))
    });
    let asker = state.rematch_asker.and_then(|asker| stored.seat_of(asker));
    let rematch = asker.map(|seat| language.open_offer("rematch", name(stored.game().color_of(seat))));
    [
        result(stored, name, language),
        bot::last_word(stored, language),
        bot::progress(stored, language),
        black,
        white,
        rematch,
    ]
}

/// How the game ended, if it has. A tournament's ruling stands in place of the game's own outcome.
pub fn result(stored: &StoredGame, name: impl Fn(Color) -> String, language: Language) -> Option<String> {
    let recorded = stored.info.as_ref().and_then(|info| info.result);
    let ruling = stored.ruling().map(|ruling| language.ruling(ruling, &name));
    ruling.or_else(|| language.result(stored.game().outcome(), recorded, name))
}
