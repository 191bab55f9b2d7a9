//! A player's figures.

use super::{Look, Message, Picture};
use crate::club::{Level, Person, Player, PlayerId, Solver, Standing, Tally, is_provisional};
use crate::discord::api::markdown::bold;
use crate::game::{Millis, Rule};
use crate::screens::tournament::MEDALS;
use crate::screens::{Language, names, puzzle, t};

const RIVALS_SHOWN: usize = 5;

pub struct Stats<'a> {
    pub person: &'a Person,
    pub asker: PlayerId,
    pub standings: Vec<Standing>,
    /// In games between strangers.
    pub global_standings: Vec<Standing>,
    pub tallies: Vec<(Player, Tally)>,
    pub best_level: Option<Level>,
    pub solver: Option<Solver>,
    /// First, second and third places.
    pub trophies: [i64; 3],
    pub curve: Option<(Rule, Vec<f64>)>,
}

/// "1612? · 4 games"
pub(super) fn rating(standing: &Standing, now: Millis, language: Language) -> String {
    let mark = if is_provisional(standing, now) { "?" } else { "" };
    format!("{:.0}{mark} · {}", standing.rating.value, t!(language, "stats-games", count = standing.rating.games))
}

pub(super) fn provisional_note(standings: &[Standing], now: Millis, language: Language) -> Option<String> {
    let any = standings.iter().any(|standing| is_provisional(standing, now));
    any.then(|| format!("-# {}", t!(language, "stats-provisional")))
}

pub fn stats(stats: Stats, now: Millis, look: Look) -> Message {
    let Stats { person, asker, standings, global_standings, mut tallies, best_level, solver, trophies, curve } = stats;
    let language = look.language;
    let score = |Tally { won, drawn, lost }| t!(language, "stats-tally", won = won, drawn = drawn, lost = lost);
    let total = |against_bot: bool| {
        let of_kind = tallies.iter().filter(|(rival, _)| rival.level().is_some() == against_bot);
        of_kind.map(|&(_, tally)| tally).reduce(|sum, tally| sum + tally).map(score)
    };
    let mut lines = vec![format!("### {}", bold(&person.name))];
    lines.extend((tallies.is_empty() && global_standings.is_empty()).then(|| t!(language, "stats-empty")));
    let line = |at: &Standing| format!("{}: {}", language.word("rule", at.rule), rating(at, now, language));
    lines.extend(standings.iter().map(line));
    lines.extend(global_standings.iter().map(|at| t!(language, "stats-global", text = line(at))));
    let medals =
        MEDALS.iter().zip(trophies).filter(|&(_, count)| count > 0).map(|(medal, count)| format!("{medal} {count}"));
    lines.extend(
        medals.reduce(|all, next| format!("{all} · {next}")).map(|text| t!(language, "stats-trophies", text = text)),
    );
    lines.extend(total(false).map(|tally| t!(language, "stats-people", tally = tally)));
    lines.extend(total(true).map(|tally| t!(language, "stats-bot", tally = tally)));
    let best = best_level.map(|level| language.level(&level.to_string()));
    lines.extend(best.map(|level| t!(language, "stats-best-level", level = level)));

    if let Some(solver) = solver {
        lines.push(t!(language, "puzzle-tally", won = solver.solved, lost = solver.rating.games - solver.solved));
        lines.push(puzzle::record(&solver, None, language));
    }

    // Whoever looks another player up wants their own score against them first.
    tallies.retain(|(rival, _)| rival.person().is_some());
    tallies.sort_by_key(|(rival, _)| rival.person().is_none_or(|rival| rival.id != asker));
    lines.extend((!tallies.is_empty()).then(|| t!(language, "stats-head-to-head")));
    let rivals = tallies.iter().take(RIVALS_SHOWN);
    lines
        .extend(rivals.map(|(rival, tally)| format!("- {}: {}", bold(&names::player(rival, language)), score(*tally))));
    lines.extend(provisional_note(&[standings, global_standings].concat(), now, language));

    let people = tallies.iter().filter_map(|(rival, _)| rival.person()).take(RIVALS_SHOWN).chain([person]);
    let Some((rule, curve)) = curve else { return Message::lines(lines).naming(people) };
    let caption = t!(language, "stats-chart", rule = language.word("rule", rule), count = curve.len() - 1);
    let alt_text = format!("{caption}: {}", crate::notation::joined(curve.iter().map(|rating| rating.round())));
    lines.push(format!("-# {caption}"));
    Message::lines(lines).naming(people).picture(Picture::Ratings(curve, look.theme), &alt_text)
}
