//! A tournament's state and its standings.

use std::collections::HashMap;

use super::{Choice, Language, Prominence, Span, points, quarters, t};
use crate::club::{
    Bracket, Encounter, Entrant, EntrantState, EntryAct, EntryRules, Intent, Outlook, Person, Phase, Placing, PlayerId,
    Tie, Tournament, TournamentFormat, has_games_for, is_reserve, team_scores, total_rounds,
};
use crate::game::{Millis, Seat};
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
        TournamentFormat::Knockout { .. } | TournamentFormat::Teams => None,
    };
    let EntryRules { min_rating, max_rating, role, .. } = &tournament.entry;
    let agreed = &tournament.terms;
    let parts = [
        Some(language.word("tournament-format", tournament.format)),
        length,
        Some(language.terms(&agreed.start, agreed.opening, agreed.clock, agreed.rated)),
        min_rating.map(|rating| t!(language, "tournament-min-rating", number = rating)),
        max_rating.map(|rating| t!(language, "tournament-max-rating", number = rating)),
        role.as_ref().map(|(_, name)| t!(language, "tournament-for-role", name = Span::Quoted(name.clone()))),
        tournament.series.as_ref().map(|series| language.word("tournament-repeat", series.every)),
        tournament.series.as_ref().map(|series| {
            t!(
                language,
                "tournament-in-season",
                number = series.season,
                round = series.number,
                count = series.season_length
            )
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// How a format that has no tie-breaks is decided.
pub fn how_it_works(tournament: &Tournament, language: Language) -> Option<String> {
    let is_special = matches!(tournament.format, TournamentFormat::Knockout { .. } | TournamentFormat::Teams);
    is_special.then(|| language.word("tournament-how", tournament.format))
}

pub fn team_name(tournament: &Tournament, team: usize, language: Language) -> String {
    match &tournament.entry.teams[team][..] {
        "" => t!(language, "tournament-team", name = ["A", "B"][team]),
        name => name.into(),
    }
}

/// "Ann 1½ – ½ Bo": for each tie of a knockout's open stage, or for a team match and then for each of its boards.
pub fn scores(tournament: &Tournament, language: Language) -> Vec<String> {
    let line = |[one, other]: [String; 2], half_points: [u32; 2]| {
        format!("{} {} {}", Span::Name(one), half_points.map(points).join(" – "), Span::Name(other))
    };
    let name = |entrant: usize| entrant_name(&tournament.entrants[entrant], language);
    if let Some(bracket) = Bracket::of(tournament) {
        let tie_line = |tie: &Tie| Some(line([tie.entrants[0]?, tie.entrants[1]?].map(name), tie.half_points));
        return bracket.open_stage().unwrap_or_default().iter().filter_map(tie_line).collect();
    } else if tournament.format != TournamentFormat::Teams || tournament.round() == 0 {
        return Vec::new();
    }
    let total =
        |entrant| tournament.pairings.iter().filter_map(|game| Some(game.half_points?[game.side_of(entrant)?])).sum();
    let boards = tournament.pairings.iter().filter(|game| game.round == 1).filter_map(|game| {
        let mut pair = [game.first, game.second?];
        pair.sort_by_key(|&entrant| tournament.entrants[entrant].team);
        Some(format!(
            "{}: {}",
            t!(language, "tournament-board", board = game.board),
            line(pair.map(name), pair.map(total))
        ))
    });
    [line([0, 1].map(|team| team_name(tournament, team, language)), team_scores(tournament))]
        .into_iter()
        .chain(boards)
        .collect()
}

/// What is going on, or what comes next. In a knockout, the stage comes first.
pub fn status(tournament: &Tournament, language: Language) -> String {
    let ties = Bracket::of(tournament).and_then(|bracket| Some(bracket.open_stage()?.len()));
    let stage = ties.filter(|_| !tournament.is_over()).map(|ties| match ties {
        1 => t!(language, "tournament-final"),
        2 => t!(language, "tournament-semi-finals"),
        4 => t!(language, "tournament-quarter-finals"),
        _ => t!(language, "tournament-last-so-many", count = 2 * ties),
    });
    stage.map(|stage| format!("**{stage}** · ")).unwrap_or_default() + &phase(tournament, language)
}

/// For the board of a game that has ended.
pub fn outlook(outlook: Outlook, name: impl Fn(Seat) -> String, language: Language) -> String {
    match outlook {
        Outlook::Over => t!(language, "tournament-outlook-over"),
        Outlook::LastGame => t!(language, "tournament-outlook-last"),
        Outlook::NextRound => t!(language, "tournament-outlook-next"),
        Outlook::Arena(until) => t!(language, "tournament-outlook-arena", time = Span::Countdown(until)),
        Outlook::Decider => t!(language, "tournament-outlook-decider"),
        Outlook::TieGoesOn => t!(language, "tournament-outlook-again"),
        Outlook::TieWon(seat) => t!(language, "tournament-outlook-through", winner = name(seat), loser = name(!seat)),
    }
}

fn phase(tournament: &Tournament, language: Language) -> String {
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
    let next =
        if has_games_for(tournament, entrant, now) { "tournament-next-opens" } else { "tournament-no-more-games" };
    is_waiting.then(|| language.sentences([others, Some(t!(language, next))]))
}

/// The podium's top step, unless too many share it.
pub fn winners(tournament: &Tournament, language: Language) -> Option<String> {
    if tournament.format == TournamentFormat::Teams && tournament.phase == Phase::Finished {
        let [one, other] = team_scores(tournament);
        let name = Span::Name(team_name(tournament, usize::from(other > one), language));
        return Some(if one == other {
            t!(language, "tournament-teams-level")
        } else {
            t!(language, "tournament-winner", name = name)
        });
    }
    let first = tournament.entrants.iter().filter(|entrant| entrant.trophy == Some(1));
    let names: Vec<String> = first.map(|entrant| Span::Name(entrant_name(entrant, language)).to_string()).collect();
    let is_worth_saying = tournament.phase == Phase::Finished && (1..=3).contains(&names.len());
    is_worth_saying.then(|| t!(language, "tournament-winner", name = names.join(" · ")))
}

/// One player's line of the standings.
pub struct Row {
    /// From 1. The crosstable names opponents by it.
    pub number: usize,
    pub entrant: usize,
    pub player: Option<PlayerId>,
    pub medal: Option<&'static str>,
    pub name: String,
    pub team: Option<String>,
    /// Such as "left", or a place that is shared.
    pub state: Option<String>,
    /// Empty in a knockout, where they decide no place.
    pub points: String,
    /// None in a knockout and a team match.
    pub tie_breaks: Option<String>,
    pub games: Vec<Option<CrosstableCell>>,
}

pub fn standings(tournament: &Tournament, language: Language) -> Vec<Row> {
    let placings = crate::club::standings(tournament);
    let numbers: HashMap<usize, usize> = placings.iter().map(|placing| placing.entrant).zip(1..).collect();
    let cell = |encounter: &Encounter| CrosstableCell {
        opponent: encounter.opponent.and_then(|opponent| numbers.get(&opponent).copied()),
        half_points: encounter.half_points,
    };
    let (bracket, is_team_match) = (Bracket::of(tournament), tournament.format == TournamentFormat::Teams);
    let row = |(placing, number): (&Placing, usize)| {
        let entrant = &tournament.entrants[placing.entrant];
        let is_as_usual = entrant.is_playing() || entrant.state == EntrantState::Paused && tournament.is_over();
        let is_shared = !is_team_match && placings.iter().filter(|other| other.rank == placing.rank).count() > 1;
        let state = if !is_as_usual {
            Some(language.word("tournament-entrant", entrant.state))
        } else if is_reserve(tournament, placing.entrant) {
            Some(t!(language, "tournament-entrant-reserve"))
        } else if tournament.phase == Phase::Finished {
            is_shared.then(|| t!(language, "tournament-shared-place", number = placing.rank))
        } else {
            bracket
                .as_ref()
                .and_then(|bracket| bracket.lost_in(placing.entrant))
                .map(|_| t!(language, "tournament-entrant-out"))
        };
        let tie_breaks = placing.buchholz.map(points).into_iter().chain([quarters(placing.berger)]);
        Row {
            number,
            entrant: placing.entrant,
            team: entrant.team.map(|team| team_name(tournament, team, language)),
            player: entrant.player(),
            medal: (1..).zip(MEDALS).find(|&(rank, _)| entrant.trophy == Some(rank)).map(|(_, medal)| medal),
            name: entrant_name(entrant, language),
            state,
            points: if bracket.is_some() { String::new() } else { points(placing.half_points) },
            tie_breaks: (bracket.is_none() && !is_team_match).then(|| Vec::from_iter(tie_breaks).join(", ")),
            games: placing.columns(tournament, MOST_ARENA_GAMES).into_iter().map(|game| game.map(cell)).collect(),
        }
    };
    placings.iter().zip(1..).map(row).collect()
}

/// Join, pause and leave. With a reader and the time, only those that the club would allow that reader.
pub fn entry_choices(tournament: &Tournament, reader: Option<(&Person, Millis)>, language: Language) -> Vec<Choice> {
    let is_offered = |&act: &EntryAct| match reader {
        Some((person, now)) => act.is_allowed(tournament, person, now),
        None => act.is_of_use(tournament),
    };
    let acts = ways_to_join(tournament).iter().copied().chain([EntryAct::Pause, EntryAct::Leave]).filter(is_offered);
    acts.map(|act| entry_choice(tournament, act, language)).collect()
}

/// Until a team match starts, each team has its own.
pub fn ways_to_join(tournament: &Tournament) -> &'static [EntryAct] {
    match tournament.format {
        TournamentFormat::Teams if tournament.is_open() => &[EntryAct::JoinTeam(0), EntryAct::JoinTeam(1)],
        _ => &[EntryAct::Join],
    }
}

pub fn entry_choice(tournament: &Tournament, act: EntryAct, language: Language) -> Choice {
    let label = match act {
        EntryAct::JoinTeam(team) => {
            t!(language, "button-join-team", name = team_name(tournament, team.into(), language))
        }
        _ => language.word("button", act),
    };
    let choice = Choice::labelled(label, Intent::Entry(tournament.id, act), language);
    choice.shown(if matches!(act, EntryAct::Pause | EntryAct::Leave) { Prominence::Plain } else { Prominence::Onward })
}
