//! A player's figures.

use super::tournament::MEDALS;
use super::{Language, LineKind, Screen, Span, puzzle, t};
use crate::club::{
    AutoStrength, BotLevel, CourseProgress, Person, Player, PlayerId, Solver, Standing, Tally, is_provisional,
};
use crate::coach::course::Step;
use crate::game::{Millis, Rule};

const RIVALS_SHOWN: usize = 5;

pub struct Stats<'a> {
    pub person: &'a Person,
    pub asker: PlayerId,
    pub standings: Vec<Standing>,
    /// In games between strangers.
    pub global_standings: Vec<Standing>,
    pub tallies: Vec<(Player, Tally)>,
    pub best_level: Option<BotLevel>,
    pub auto_strengths: Vec<(Rule, AutoStrength)>,
    pub solver: Option<Solver>,
    pub best_run: Option<i64>,
    pub course: CourseProgress,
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
    any.then(|| t!(language, "stats-provisional"))
}

impl Stats<'_> {
    /// The people whom they have played most. Whoever looks another player up gets their own score first.
    pub fn rivals(&self) -> Vec<(&Person, Tally)> {
        let mut rivals =
            Vec::from_iter(self.tallies.iter().filter_map(|(rival, tally)| Some((rival.person()?, *tally))));
        rivals.sort_by_key(|(rival, _)| rival.id != self.asker);
        rivals.truncate(RIVALS_SHOWN);
        rivals
    }

    /// What the chart of their rating shows, if there is one.
    pub fn chart_caption(&self, language: Language) -> Option<String> {
        let (rule, curve) = self.curve.as_ref()?;
        Some(t!(language, "stats-chart", rule = language.word("rule", *rule), count = curve.len() - 1))
    }
}

pub fn screen(stats: &Stats, now: Millis, language: Language) -> Screen {
    let Stats { person, standings, global_standings, tallies, best_level, solver, trophies, .. } = stats;
    let score = |Tally { won, drawn, lost }| t!(language, "stats-tally", won = won, drawn = drawn, lost = lost);
    let total = |key, against_bot: bool| {
        let of_kind = tallies.iter().filter(|(rival, _)| rival.level().is_some() == against_bot);
        of_kind
            .map(|&(_, tally)| tally)
            .reduce(|sum, tally| sum + tally)
            .map(|sum| t!(language, key, tally = score(sum)))
    };
    let line = |at: &Standing| format!("{}: {}", language.word("rule", at.rule), rating(at, now, language));
    let medals = MEDALS.iter().zip(trophies).filter(|&(_, &count)| count > 0);
    let medals = medals.map(|(medal, count)| format!("{medal} {count}")).reduce(|all, next| format!("{all} · {next}"));
    let strengths = stats.auto_strengths.iter().map(|(rule, at)| format!("{} {at}", language.word("rule", *rule)));
    let strengths = strengths.reduce(|all, next| format!("{all} · {next}"));
    let rivals = stats.rivals();
    let rival = |&(rival, tally): &(&Person, Tally)| {
        Some(format!("- {}: {}", Span::Name(language.person_name(&rival.name)), score(tally)))
    };
    let note = provisional_note(&[&standings[..], global_standings].concat(), now, language);
    Screen::titled(Span::Name(person.name.clone()).to_string())
        .lines([(tallies.is_empty() && global_standings.is_empty()).then(|| t!(language, "stats-empty"))])
        .lines(standings.iter().map(line).map(Some))
        .lines(global_standings.iter().map(|at| Some(t!(language, "stats-global", text = line(at)))))
        .lines([
            medals.map(|text| t!(language, "stats-trophies", text = text)),
            total("stats-people", false),
            total("stats-bot", true),
            best_level.map(|level| t!(language, "stats-best-level", level = language.level(&level.to_string()))),
            strengths.map(|text| t!(language, "bot-progress", text = text)),
            solver.map(|own| t!(language, "puzzle-tally", won = own.solved, lost = own.rating.games - own.solved)),
            solver.map(|own| puzzle::record(&own, None, language)),
            stats.best_run.map(|best| t!(language, "run-best", count = best)),
            stats
                .course
                .is_begun()
                .then(|| t!(language, "stats-course", number = stats.course.steps_done(), count = Step::ALL.len())),
            (!rivals.is_empty()).then(|| t!(language, "stats-head-to-head")),
        ])
        .lines(rivals.iter().map(rival))
        .lines_of(LineKind::Aside, [note, stats.chart_caption(language)])
}
