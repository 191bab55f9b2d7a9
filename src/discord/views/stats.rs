//! A player's figures, and a server's best.

use super::message::{Control, Message, Style};
use super::names::{MEDALS, level_name, player_name, points};
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{Level, PeriodScore, Person, Player, PlayerId, Solver, Standing, Tally, is_provisional};
use crate::discord::api::button::Button;
use crate::discord::api::markdown::bold;
use crate::game::{Millis, Rule};
use crate::text::{Language, t};

pub const LEADERS_PAGE: u32 = 10;

const RIVALS_SHOWN: usize = 5;

pub struct Stats<'a> {
    pub person: &'a Person,
    pub asker: PlayerId,
    pub standings: Vec<Standing>,
    pub tallies: Vec<(Player, Tally)>,
    pub best_level: Option<Level>,
    pub solver: Option<Solver>,
    /// First, second and third places.
    pub trophies: [i64; 3],
    pub curve: Option<(Rule, Vec<f64>)>,
}

/// "1612? · 4 games"
fn rating(standing: &Standing, now: Millis, language: Language) -> String {
    let mark = if is_provisional(standing, now) { "?" } else { "" };
    format!("{:.0}{mark} · {}", standing.rating.value, t!(language, "stats-games", count = standing.rating.games))
}

fn provisional_note(standings: &[Standing], now: Millis, language: Language) -> Option<String> {
    let any = standings.iter().any(|standing| is_provisional(standing, now));
    any.then(|| format!("-# {}", t!(language, "stats-provisional")))
}

pub fn stats(stats: Stats, now: Millis, look: Look) -> Message {
    let Stats { person, asker, standings, mut tallies, best_level, solver, trophies, curve } = stats;
    let language = look.language;
    let score = |Tally { won, drawn, lost }| t!(language, "stats-tally", won = won, drawn = drawn, lost = lost);
    let total = |against_bot: bool| {
        let of_kind = tallies.iter().filter(|(rival, _)| rival.level().is_some() == against_bot);
        of_kind.map(|&(_, tally)| tally).reduce(|sum, tally| sum + tally).map(score)
    };
    let mut lines = vec![format!("### {}", bold(&person.name))];
    lines.extend(tallies.is_empty().then(|| t!(language, "stats-empty")));
    lines.extend(
        standings.iter().map(|at| format!("{}: {}", language.word("rule", at.rule), rating(at, now, language))),
    );
    let medals =
        MEDALS.iter().zip(trophies).filter(|&(_, count)| count > 0).map(|(medal, count)| format!("{medal} {count}"));
    lines.extend(
        medals.reduce(|all, next| format!("{all} · {next}")).map(|text| t!(language, "stats-trophies", text = text)),
    );
    lines.extend(total(false).map(|tally| t!(language, "stats-people", tally = tally)));
    lines.extend(total(true).map(|tally| t!(language, "stats-bot", tally = tally)));
    let best = best_level.map(|level| level_name(&level.to_string(), language));
    lines.extend(best.map(|level| t!(language, "stats-best-level", level = level)));

    lines.extend(solver.map(|solver| super::puzzle::record(&solver, None, language)));

    // Whoever looks another player up wants their own score against them first.
    tallies.retain(|(rival, _)| rival.person().is_some());
    tallies.sort_by_key(|(rival, _)| rival.person().is_none_or(|rival| rival.id != asker));
    lines.extend((!tallies.is_empty()).then(|| t!(language, "stats-head-to-head")));
    let rivals = tallies.iter().take(RIVALS_SHOWN);
    lines.extend(rivals.map(|(rival, tally)| format!("- {}: {}", bold(&player_name(rival, language)), score(*tally))));
    lines.extend(provisional_note(&standings, now, language));

    let people = tallies.iter().filter_map(|(rival, _)| rival.person()).take(RIVALS_SHOWN).chain([person]);
    let Some((rule, curve)) = curve else { return Message::lines(lines).naming(people) };
    let caption = t!(language, "stats-chart", rule = language.word("rule", rule), count = curve.len() - 1);
    let alt_text = format!("{caption}: {}", crate::notation::joined(curve.iter().map(|rating| rating.round())));
    lines.push(format!("-# {caption}"));
    Message::lines(lines).naming(people).picture(Picture::Ratings(curve, look.theme), &alt_text)
}

/// `leaders` holds one more than a page if another page follows.
pub fn leaderboard(leaders: &[Standing], rule: Rule, page: u16, now: Millis, language: Language) -> Message {
    let shown = &leaders[..leaders.len().min(LEADERS_PAGE as usize)];
    let mut lines = vec![format!("### {}", t!(language, "leaders-heading", rule = language.word("rule", rule)))];
    lines.extend(shown.is_empty().then(|| t!(language, "leaders-empty")));
    let ranked = (u32::from(page) * LEADERS_PAGE + 1..).zip(shown);
    lines.extend(ranked.map(|(rank, at)| format!("`{rank}` {} {}", bold(&at.person.name), rating(at, now, language))));
    lines.extend(provisional_note(shown, now, language));

    let month = Control::button(t!(language, "button-this-month"), Button::MonthLeaders(rule.to_string(), 0));
    let message = Message::lines(lines).naming(shown.iter().map(|standing| &standing.person));
    let pages = Pages { button: Button::Leaders, rule, page, has_next: leaders.len() > shown.len() };
    pages.add_to(message, month, language)
}

/// `leaders` holds one more than a page if another page follows.
pub fn month_leaderboard(leaders: &[PeriodScore], rule: Rule, page: u16, language: Language) -> Message {
    let shown = &leaders[..leaders.len().min(LEADERS_PAGE as usize)];
    let mut lines = vec![format!("### {}", t!(language, "leaders-month", rule = language.word("rule", rule)))];
    lines.extend((u32::from(page) * LEADERS_PAGE + 1..).zip(shown).map(|(rank, score)| {
        let points = points(score.half_points as u32);
        format!("`{rank}` {} {points}/{} · {:+}", bold(&score.person.name), score.games, score.rating_change.round())
    }));
    let note = if shown.is_empty() { "leaders-empty" } else { "leaders-month-note" };
    lines.push(format!("-# {}", t!(language, note)));

    let ratings = Control::button(t!(language, "button-by-rating"), Button::Leaders(rule.to_string(), 0));
    let message = Message::lines(lines).naming(shown.iter().map(|score| &score.person));
    let pages = Pages { button: Button::MonthLeaders, rule, page, has_next: leaders.len() > shown.len() };
    pages.add_to(message, ratings, language)
}

/// The way from one page of a leaderboard to the others.
struct Pages {
    button: fn(String, u16) -> Button,
    rule: Rule,
    page: u16,
    has_next: bool,
}

impl Pages {
    fn add_to(self, message: Message, other_view: Control, language: Language) -> Message {
        let to = |label: String, rule: Rule, page| Control::button(label, (self.button)(rule.to_string(), page));
        let turn = |label: &str, page| to(label.into(), self.rule, page).style(Style::Blue);
        let previous = self.page.checked_sub(1).map(|page| turn("◀", page));
        let next = self.page.checked_add(1).filter(|_| self.has_next).map(|page| turn("▶", page));
        let other_rules = Rule::ALL.into_iter().filter(|&other| other != self.rule);
        message
            .row([previous, next, Some(other_view)].into_iter().flatten())
            .row(other_rules.map(|rule| to(language.word("rule", rule), rule, 0)))
    }
}
