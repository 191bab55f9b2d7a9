//! What a player may do in a game, and after it.

use super::names::{self, SeatsHere};
use super::{Choice, Language, Prominence, Refusal, Screen, t};
use crate::club::{
    ClubError, Consequence, GameAct, GameIntent, GameState, Intent, NextGame, Player, PlayerId, SeenGame, StoredGame,
    allowed_intent, allowed_intents, may_have_hint, opening_intents, time_to_give,
};
use crate::game::{self, Action, Move, Offer, OfferKind, Seat, Task};
use crate::notation::{parse_fifth, parse_point, parse_turn};

/// The mover's choices in an opening that are not a free point.
pub fn in_opening(stored: &StoredGame, language: Language) -> Vec<Choice> {
    let choice = |(number, intent): (usize, GameIntent)| {
        let label = match intent.act {
            GameAct::Decide(decision) => language.decision(decision),
            GameAct::Place(point) => format!("{number} · {}", point.label()),
            _ => return None,
        };
        Some(Choice::labelled(label, Intent::Game(intent), language).shown(Prominence::Main))
    };
    (1..).zip(opening_intents(stored)).filter_map(choice).collect()
}

/// What a seat may do now besides taking its turn.
pub fn of_seat(stored: &StoredGame, seat: Seat, language: Language) -> Vec<Choice> {
    let game = stored.game();
    let choice = |intent: GameIntent| {
        let (label, prominence) = match (intent.act, game.offer()) {
            (GameAct::Accept, Some(offer)) => (language.word("button-accept", offer.kind), Prominence::Onward),
            (GameAct::Decline, Some(offer)) if offer.by == seat => {
                (language.word("button-withdraw", offer.kind), Prominence::Plain)
            }
            (GameAct::Resign, _) if intent.told.has(Consequence::CallsOff) => {
                (t!(language, "button-call-off"), Prominence::Final)
            }
            (GameAct::Resign, _) => (t!(language, "button-resign"), Prominence::Final),
            (GameAct::GiveTime, _) => {
                (language.time_gift(game.time_control(), time_to_give(stored, seat).unwrap_or(0)), Prominence::Plain)
            }
            (act @ GameAct::Here, _) => (language.word("button", act), Prominence::Onward),
            (act, _) => (language.word("button", act), Prominence::Plain),
        };
        Choice::labelled(label, Intent::Game(intent), language).shown(prominence)
    };
    allowed_intents(stored, seat).into_iter().map(choice).collect()
}

pub fn hint(stored: &StoredGame, seat: Seat, language: Language) -> Option<Choice> {
    may_have_hint(stored, seat).then(|| Choice::new("button-hint", Intent::Hint(SeenGame::of(stored)), language))
}

/// Puts an open offer to the player who must answer it. Its lines name the consequences, so its choices ask nothing.
pub fn offer(stored: &StoredGame, offer: Offer, here: SeatsHere, language: Language) -> Screen {
    let color = stored.game().color_of(offer.by);
    let (name, opponent) = (names::name(stored, color, language), names::mention(stored, here, !color, language));
    let text = t!(language, &format!("offer-{}", <&str>::from(offer.kind)), name = name, opponent = opponent);
    let answer = |act, prominence| {
        let intent = Intent::Game(allowed_intent(stored, !offer.by, act)?);
        Some(Choice {
            question: None,
            ..Choice::labelled(language.word("button", act), intent, language).shown(prominence)
        })
    };
    let answers = [answer(GameAct::Accept, Prominence::Onward), answer(GameAct::Decline, Prominence::Plain)];
    Screen::default()
        .lines([Some(text), super::game::warning(stored, offer, language)])
        .group(answers.into_iter().flatten())
}

/// Says that a seat has accepted, declined or withdrawn an offer.
pub fn answered(stored: &StoredGame, offer: Offer, by: Seat, act: GameAct, language: Language) -> String {
    let name = names::name(stored, stored.game().color_of(by), language);
    let answer = match act {
        GameAct::Accept if offer.kind == OfferKind::Draw && !stored.game().is_under_way() => {
            return t!(language, "offer-called-off", name = name);
        }
        GameAct::Accept => "accepted",
        _ if by == offer.by => "withdrawn",
        _ => "declined",
    };
    t!(language, &format!("offer-{answer}-{}", <&str>::from(offer.kind)), name = name)
}

/// The choices after a game, in groups. `reader` is none where several people see them.
pub fn afterwards(state: &GameState, reader: Option<PlayerId>, language: Language) -> Vec<Vec<Choice>> {
    let stored = state.stored;
    let choice = |key, intent| Choice::new(key, intent, language);
    let standings = stored.tournament().map(|id| choice("button-standings", Intent::Standings(id, 0)));
    let has_asked = reader.is_some() && state.rematch_asker == reader;
    let rematch = (!stored.players.0.contains(&Player::Nobody) && !has_asked).then(|| {
        let key = if reader.and(state.rematch).is_some() { "web-to-rematch" } else { "button-rematch" };
        // Only one choice stands out. In a tournament this one would be taken for the way to the next game.
        let prominence =
            if standings.is_some() || !state.next_games.is_empty() { Prominence::Plain } else { Prominence::Main };
        choice(key, Intent::Rematch(stored.id)).shown(prominence)
    });
    let refusal = reader.and(state.rematch_asker).map(|_| {
        choice(
            if has_asked { "button-withdraw-rematch" } else { "button-decline-rematch" },
            Intent::NoRematch(stored.id),
        )
    });
    let has_moves = stored.game().is_under_way() || stored.is_import();
    let review = has_moves.then(|| choice("button-review", Intent::Review(stored.id)));
    let analyse = has_moves.then(|| choice("button-analyse", Intent::Analyse(stored.id)));
    let next_game = |next: &NextGame| {
        let label = match next {
            NextGame::Level(level) => t!(language, "button-at-level", level = language.level(level)),
            NextGame::Handicap(stones) => t!(language, "button-handicap", count = *stones),
        };
        Choice::labelled(label, Intent::NextGame(stored.id, next.clone()), language).shown(Prominence::Onward)
    };
    let stranger = stored.is_between_strangers().then(|| choice("button-new-opponent", Intent::SeekAgain(stored.id)));
    let standings = standings.map(|standings| standings.shown(Prominence::Main));
    vec![
        state.next_games.iter().map(next_game).chain(standings).chain(stranger).collect(),
        [rematch, refusal, review, analyse].into_iter().flatten().collect(),
    ]
}

/// Reads a point, or an opening's choice in any language.
pub fn read_turn(text: &str) -> Option<GameAct> {
    match parse_turn(text) {
        Ok(Action::Play(Move::Place(point))) => Some(GameAct::Place(point)),

        Ok(Action::Decide(decision)) => Some(GameAct::Decide(decision)),
        _ => Language::read_decision(text).map(GameAct::Decide),
    }
}

/// Reads what a player typed as their turn. If it does not fit what an opening asks, the refusal says what would.
pub fn typed_turn(stored: &StoredGame, player: PlayerId, text: &str, language: Language) -> Result<GameAct, Refusal> {
    use game::Refusal::{MustDecide, NoSuchChoice, NotOffered};
    let game = stored.game();
    let (task, fifths) = (game.task(), game.offered_fifths());
    let turn = read_turn(text);
    let misfit = match (turn, &task) {
        // The club refuses it for the better reason.
        (Some(act), _) if game.to_move().is_none() || game.to_move() != stored.seat_of(player) => return Ok(act),
        (Some(GameAct::Place(point)), _) => match game.check(Move::Place(point)) {
            Err(misfit @ (MustDecide | NotOffered(_))) => misfit,
            _ => return Ok(GameAct::Place(point)),
        },
        (Some(act @ GameAct::Decide(chosen)), Some(Task::Decide(open))) if open.contains(&chosen) => return Ok(act),

        _ => NoSuchChoice,
    };
    if let (Some(Task::Keep), Some(point)) = (&task, parse_fifth(text, fifths)) {
        Ok(GameAct::Place(point))
    } else if let Some(words) = task.as_ref().and_then(|task| language.choice_words(task, fifths)) {
        Err(Refusal::Unchosen(misfit, words))
    } else if task.is_some() && turn.is_some() {
        Err(Refusal::Said("refused-stone-due"))
    } else {
        // Outside an opening, a bare number is a point that lacks its column.
        Err(parse_point(text).err().map_or(ClubError::Stale.into(), Refusal::Typo))
    }
}
