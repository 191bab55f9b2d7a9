//! A room's state: made from a game for the wire, and read back from it, trusting nothing.

use std::time::Instant;

use super::protocol::{Choice, Ending, Offer, Side, State, Step, clean_name};
use crate::club::{AutoStrength, BotLevel, Intent, StoredGame};
use crate::game::{
    Color, Decision, DrawReason, Game, Millis, Move, Opening, Outcome, Point, Position, Seat, Size, Task, TimeControl,
    WinReason, Zone,
};
use crate::notation::{GameInfo, parse_clock, parse_point, parse_rule};
use crate::screens::game::Turn;
use crate::screens::{Language, game_choices};

fn ending(outcome: Outcome) -> Ending {
    let reason = match outcome {
        Outcome::Win(_, reason) => reason.into(),
        Outcome::Draw(reason) => reason.into(),
        Outcome::CalledOff => "called-off",
    };
    Ending { winner: outcome.winner().map(|color| color.to_string()), reason: reason.into() }
}

fn step(game: &Game) -> Option<Step> {
    let offers = game.offered_fifths().iter().map(Point::to_string).collect();
    let of_kind = |kind: &str| Step { kind: kind.into(), count: game.named_fifths(), offers, ..Step::default() };
    Some(match game.task()? {
        Task::Place(Zone::Anywhere) => of_kind("place"),
        Task::Place(Zone::Within(reach)) => Step { within: Some(reach), ..of_kind("place") },
        Task::Place(Zone::Outside(reach)) => Step { outside: Some(reach), ..of_kind("place") },
        Task::Decide(choices) => {
            Step { choices: choices.iter().map(Decision::to_string).collect(), ..of_kind("choose") }
        }
        Task::Offer(count) => Step { count: Some(count), ..of_kind("offer") },
        Task::Keep => of_kind("keep"),
    })
}

fn task(step: &Step) -> Option<Task> {
    Some(match step.kind.as_str() {
        "place" => {
            Task::Place(step.within.map(Zone::Within).or(step.outside.map(Zone::Outside)).unwrap_or(Zone::Anywhere))
        }
        "choose" => Task::Decide(step.choices.iter().filter_map(|word| Decision::of_word(word)).collect()),
        "offer" => Task::Offer(step.count?),
        "keep" => Task::Keep,
        _ => return None,
    })
}

impl State {
    /// The game itself, without its room and players.
    pub fn of_game(game: &Game, now: Millis) -> Self {
        let position = game.position();
        let start = game.position().after(0);
        let side = |color| {
            let running = game.deadline().filter(|_| game.actor() == color).map(|deadline| (deadline - now).max(0));
            let stones = start.board().stones_of(color).map(|point| point.to_string()).collect();
            Side { stones, time_left_ms: running.or(game.time_left(game.seat_of(color))), ..Side::default() }
        };
        let offer = |offer: crate::game::Offer| Offer {
            kind: <&str>::from(offer.kind).into(),
            by: game.color_of(offer.by).to_string(),
        };
        Self {
            rule: position.rule().to_string(),
            width: position.size().width(),
            height: position.size().height(),
            clock: game.time_control().to_string(),
            black: side(Color::Black),
            white: side(Color::White),
            first_to_move: start.to_move().to_string(),
            moves: position.moves().iter().map(Move::to_string).collect(),
            position: game.position_number(),
            to_move: game.to_move().map(|seat| game.color_of(seat).to_string()),
            clock_running: game.deadline().is_some(),
            offer: game.offer().map(offer),
            result: game.outcome().map(ending),
            opening: game.opening().map(|opening| opening.to_string()),
            task: step(game),
            ..Self::default()
        }
    }

    pub fn of_stored_game(stored: &StoredGame, now: Millis) -> Self {
        let mut state = Self { game: stored.id.to_string(), ..Self::of_game(stored.game(), now) };
        for (side, color) in [(&mut state.black, Color::Black), (&mut state.white, Color::White)] {
            side.name = stored.player(color).person().map(|person| person.name.clone()).filter(|name| !name.is_empty());
            let level = stored.player(color).level();
            side.level = level.and_then(|name| name.parse::<BotLevel>().ok()).map(|level| level.to_string());
            side.strength = level.and_then(AutoStrength::of_name).map(|strength| strength.to_string());
        }
        state
    }
}

/// What these seats may do in a running game. Of a choice that several of them have, the first seat's is given.
pub fn choices(stored: &StoredGame, seats: impl IntoIterator<Item = Seat>, language: Language) -> Vec<Choice> {
    let mut choices: Vec<Choice> = Vec::new();
    for choice in seats.into_iter().flat_map(|seat| game_choices::of_seat(stored, seat, language)) {
        let Intent::Game(intent) = choice.intent else { continue };
        let name = String::from(<&str>::from(intent.act));
        if choices.iter().all(|known| known.name != name) {
            let question = choice.question.filter(|_| !intent.told.is_empty()).map(|question| question.text.plain());
            let intent = serde_json::to_string(&intent).unwrap_or_default();
            choices.push(Choice { name, label: choice.label, question, intent });
        }
    }
    choices
}

/// A state that has been checked by the rules, and is safe to print.
#[derive(Clone, Debug)]
pub struct View {
    pub room: String,
    pub game: String,
    pub waiting: bool,
    pub you: Vec<Color>,
    pub position: Position,
    pub position_number: u32,
    pub outcome: Option<Outcome>,
    /// `undo`, `draw` or `rematch`, and who asks.
    pub offer: Option<(&'static str, Color)>,
    /// Whose turn it is, which in an opening need not be the next stone's colour.
    pub actor: Color,
    pub opening: Option<Opening>,
    pub clock: TimeControl,
    pub task: Option<Task>,
    pub fifths: Vec<Point>,
    pub choices: Vec<Choice>,
    sides: [Side; 2],
    clock_started: Option<Instant>,
}

impl View {
    /// None if the state breaks the rules.
    pub fn new(state: State) -> Option<Self> {
        let points = |side: &Side| side.stones.iter().map(|name| parse_point(name).ok()).collect::<Option<Vec<_>>>();
        let rule = parse_rule(&state.rule).ok()?;
        let size = Size::new(state.width, state.height).ok()?;
        let (black, white) = (points(&state.black)?, points(&state.white)?);
        let mut position = Position::with_stones(rule, size, &black, &white, state.first_to_move.parse().ok()?).ok()?;
        for name in &state.moves {
            position.play(if name == "pass" { Move::Pass } else { Move::Place(parse_point(name).ok()?) }).ok()?;
        }
        let wins = [WinReason::Resignation, WinReason::Time, WinReason::Abandonment];
        let wins = Color::BOTH.into_iter().flat_map(|color| wins.map(|reason| Outcome::Win(color, reason)));
        let mut endings = wins.chain([Outcome::Draw(DrawReason::Agreement), Outcome::CalledOff]);
        let ended =
            state.result.map(|result| endings.find(|&known| ending(known) == result).unwrap_or(Outcome::CalledOff));
        let offer = state.offer.and_then(|offer| {
            ["undo", "draw", "rematch"].into_iter().find(|&kind| kind == offer.kind).zip(offer.by.parse().ok())
        });
        Some(Self {
            room: clean_name(&state.room),
            game: state.game,
            waiting: state.waiting,
            you: state.you.iter().filter_map(|color| color.parse().ok()).collect(),
            position_number: state.position,
            outcome: position.outcome().or(ended),
            actor: state.to_move.and_then(|color| color.parse().ok()).unwrap_or(position.to_move()),
            clock: parse_clock(&state.clock).unwrap_or_default(),
            opening: state.opening.and_then(|name| name.parse().ok()),
            task: state.task.as_ref().and_then(task),
            fifths: state.task.iter().flat_map(|step| &step.offers).filter_map(|name| parse_point(name).ok()).collect(),
            position,
            offer,
            choices: state.choices,
            sides: [state.black, state.white],
            clock_started: state.clock_running.then(Instant::now),
        })
    }

    /// A record, which nobody is playing.
    pub fn of_record(position: Position) -> Self {
        Self {
            room: String::new(),
            game: String::new(),
            waiting: false,
            you: Vec::new(),
            position_number: 0,
            outcome: position.outcome(),
            actor: position.to_move(),
            opening: None,
            clock: TimeControl::Unlimited,
            task: None,
            fifths: Vec::new(),
            choices: Vec::new(),
            position,
            offer: None,
            sides: Default::default(),
            clock_started: None,
        }
    }

    pub fn with_info(mut self, info: &GameInfo) -> Self {
        self.sides = Color::BOTH.map(|color| Side { name: info.name(color).map(String::from), ..Side::default() });
        Self { opening: info.opening, ..self }
    }

    pub fn level(&self, color: Color) -> Option<BotLevel> {
        self.sides[color as usize].level.as_ref()?.parse().ok()
    }

    pub fn name(&self, color: Color, language: Language) -> String {
        let side = &self.sides[color as usize];
        match (&side.name, self.level(color), &side.strength) {
            (_, Some(BotLevel::Auto), Some(strength)) => language.auto_level(&clean_name(strength)),
            (_, Some(level), _) => language.level(&level.to_string()),
            (Some(name), None, _) => clean_name(name),
            (None, None, _) => language.word("color", color),
        }
    }

    pub fn turn(&self) -> Turn<'_> {
        let (position, task, offered_fifths) = (&self.position, self.task.clone(), &self.fifths[..]);
        Turn {
            position,
            outcome: self.outcome,
            actor: self.actor,
            is_bots: self.level(self.actor).is_some(),
            task,
            offered_fifths,
        }
    }

    pub fn choice(&self, name: &str) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.name == name)
    }

    /// Another player whose connection has gone.
    pub fn gone(&self) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|color| !self.you.contains(color) && self.sides[*color as usize].connected == Some(false))
    }

    /// The name that this connection's player gave.
    pub fn own_name(&self) -> Option<String> {
        self.sides[*self.you.first()? as usize].name.clone()
    }

    /// As of this moment.
    pub fn time_left(&self, color: Color) -> Option<Millis> {
        let running = self.clock_started.filter(|_| self.actor == color);
        let spent = running.map_or(0, |started| started.elapsed().as_millis() as Millis);
        self.sides[color as usize].time_left_ms.map(|left| left.saturating_sub(spent).max(0))
    }

    pub fn is_record(&self) -> bool {
        self.game.is_empty()
    }

    pub fn is_running(&self) -> bool {
        !self.waiting && self.outcome.is_none()
    }

    pub fn is_your_turn(&self) -> bool {
        self.is_running() && self.you.contains(&self.actor)
    }

    /// The kind of offer that is yours to answer.
    pub fn asked_of_you(&self) -> Option<&'static str> {
        self.offer.filter(|&(_, by)| self.you.contains(&!by)).map(|(kind, _)| kind)
    }

    /// Whether help from the computer is unfair to nobody.
    pub fn allows_help(&self) -> bool {
        let has_computer = Color::BOTH.iter().any(|&color| self.level(color).is_some());
        self.outcome.is_some() || self.is_record() || self.you.len() == 2 || has_computer
    }
}
