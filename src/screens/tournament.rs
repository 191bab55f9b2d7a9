//! A tournament's state and its standings.

use std::collections::HashMap;

use super::{Choice, Language, Prominence, Span, points, quarters, t};
use crate::club::{
    Encounter, Entrant, EntrantState, EntryAct, Intent, Person, Phase, Placing, PlayerId, Tournament, TournamentFormat,
    has_games_ahead, total_rounds,
};
use crate::game::Millis;
use crate::render::CrosstableCell;

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Of an arena player's games, the standings show the last so many.
const MOST_ARENA_GAMES: usize = 28;

pub fn title(tournament: &Tournament, language: Language) -> String {
    match &tournament.name[..] {
        "" => language.word("tournament-title", tournament.format),
        name => Span::Quoted(name.into()).to_string(),
    }
}

pub fn entrant_name(entrant: &Entrant, language: Language) -> String {
    entrant.person.as_ref().map_or_else(|| t!(language, "player-forgotten"), |person| person.name.clone())
}

/// "Swiss · 5 rounds · Renju · 15×15 · 5+3 · rated"
pub fn terms(tournament: &Tournament, language: Language) -> String {
    let length = match tournament.format {
        TournamentFormat::Swiss { rounds } => rounds.map(|rounds| t!(language, "tournament-rounds", count = rounds)),
        TournamentFormat::RoundRobin { is_double } => is_double.then(|| t!(language, "tournament-double")),
        TournamentFormat::Arena { minutes } => Some(t!(language, "tournament-minutes", count = minutes)),
    };
    let agreed = &tournament.terms;
    let parts = [
        Some(language.word("tournament-format", tournament.format)),
        length,
        Some(language.terms(&agreed.start, agreed.opening, agreed.clock, agreed.rated)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What is going on, or what comes next.
pub fn status(tournament: &Tournament, language: Language) -> String {
    let round = |number: u32| {
        total_rounds(tournament)
            .map_or(number.to_string(), |total| t!(language, "tournament-round-of", round = number, count = total))
    };
    match tournament.phase {
        Phase::Open { starts_at: Some(at), .. } => {
            t!(language, "tournament-starts", time = format!("{} ({})", Span::Countdown(at), Span::Date(at)))
        }
        Phase::Open { .. } => t!(language, "web-not-started"),
        Phase::Break { until } => {
            t!(language, "tournament-break", round = round(tournament.round() + 1), time = Span::Countdown(until))
        }
        Phase::Round => t!(language, "tournament-round", round = round(tournament.round())),
        Phase::Arena { until } => t!(language, "tournament-arena-ends", time = Span::Countdown(until)),
        Phase::Finished => t!(language, "tournament-finished"),
        Phase::Cancelled => t!(language, "tournament-cancelled"),
    }
}

/// What a player who has no game now is waiting for. None if they are playing, or will not play again.
pub fn wait(tournament: &Tournament, player: PlayerId, now: Millis, language: Language) -> Option<String> {
    let entrant = tournament.entrant_of(player).filter(|&entrant| tournament.entrants[entrant].is_playing())?;
    let running = Vec::from_iter(tournament.pairings.iter().filter(|pairing| pairing.is_running()));
    let is_waiting = !tournament.is_over() && running.iter().all(|pairing| pairing.side_of(entrant).is_none());
    let others =
        (tournament.phase == Phase::Round).then(|| t!(language, "tournament-games-left", count = running.len()));
    let next = if has_games_ahead(tournament, now) { "tournament-next-opens" } else { "tournament-no-more-games" };
    is_waiting.then(|| language.sentences([others, Some(t!(language, next))]))
}

/// The podium's top step, unless too many share it.
pub fn winners(tournament: &Tournament, language: Language) -> Option<String> {
    let first = tournament.entrants.iter().filter(|entrant| entrant.trophy == Some(1));
    let names: Vec<String> = first.map(|entrant| Span::Name(entrant_name(entrant, language)).to_string()).collect();
    let is_worth_saying = tournament.phase == Phase::Finished && (1..=3).contains(&names.len());
    is_worth_saying.then(|| t!(language, "tournament-winner", name = names.join(" · ")))
}

/// One player's line of the standings.
pub struct Row {
    /// From 1. The crosstable names opponents by it.
    pub number: usize,
    pub player: Option<PlayerId>,
    pub medal: Option<&'static str>,
    pub name: String,
    /// Such as "left", unless they are playing.
    pub state: Option<String>,
    pub points: String,
    pub tie_breaks: String,
    pub games: Vec<Option<CrosstableCell>>,
}

pub fn standings(tournament: &Tournament, language: Language) -> Vec<Row> {
    let placings = crate::club::standings(tournament);
    let numbers: HashMap<usize, usize> = placings.iter().map(|placing| placing.entrant).zip(1..).collect();
    let cell = |encounter: &Encounter| CrosstableCell {
        opponent: encounter.opponent.and_then(|opponent| numbers.get(&opponent).copied()),
        half_points: encounter.half_points,
    };
    let row = |(placing, number): (&Placing, usize)| {
        let entrant = &tournament.entrants[placing.entrant];
        let is_as_usual = entrant.is_playing() || entrant.state == EntrantState::Paused && tournament.is_over();
        Row {
            number,
            player: entrant.player(),
            medal: (1..).zip(MEDALS).find(|&(rank, _)| entrant.trophy == Some(rank)).map(|(_, medal)| medal),
            name: entrant_name(entrant, language),
            state: (!is_as_usual).then(|| language.word("tournament-entrant", entrant.state)),
            points: points(placing.half_points),
            tie_breaks: Vec::from_iter(placing.buchholz.map(points).into_iter().chain([quarters(placing.berger)]))
                .join(", "),
            games: placing.columns(tournament, MOST_ARENA_GAMES).into_iter().map(|game| game.map(cell)).collect(),
        }
    };
    placings.iter().zip(1..).map(row).collect()
}

/// Join, pause and leave. With a reader and the time, only those that the club would allow that reader.
pub fn entry_choices(tournament: &Tournament, reader: Option<(&Person, Millis)>, language: Language) -> Vec<Choice> {
    let is_offered = |&act: &EntryAct| match reader {
        Some((person, now)) => act.is_allowed(tournament, person, now),
        None if act == EntryAct::Pause => matches!(tournament.phase, Phase::Arena { .. }),
        None => !tournament.is_over(),
    };
    let acts = [EntryAct::Join, EntryAct::Pause, EntryAct::Leave].into_iter().filter(is_offered);
    acts.map(|act| entry_choice(tournament, act, language)).collect()
}

pub fn entry_choice(tournament: &Tournament, act: EntryAct, language: Language) -> Choice {
    let choice = Choice::labelled(language.word("button", act), Intent::Entry(tournament.id, act), language);
    choice.shown(if act == EntryAct::Join { Prominence::Onward } else { Prominence::Plain })
}
