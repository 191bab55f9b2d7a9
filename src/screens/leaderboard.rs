//! The best players of a server, or of games between strangers.

use super::stats::{provisional_note, rating};
use super::{Choice, Language, LineKind, Prominence, Screen, Span, points, t};
use crate::club::{Intent, LeadersPage, PeriodScore, Person, Standing};
use crate::game::{Millis, Rule};

pub const ROWS_A_PAGE: u32 = 10;

/// One page of a leaderboard.
pub struct Leaders<'a> {
    /// Each with their score in words.
    pub rows: Vec<(&'a Person, String)>,
    note: Option<String>,
    has_next: bool,
}

impl<'a> Leaders<'a> {
    /// `leaders` holds one more than a page if another page follows.
    pub fn by_rating(leaders: &'a [Standing], now: Millis, language: Language) -> Self {
        let shown = &leaders[..leaders.len().min(ROWS_A_PAGE as usize)];
        Self {
            rows: shown.iter().map(|standing| (&standing.person, rating(standing, now, language))).collect(),
            note: provisional_note(shown, now, language),
            has_next: leaders.len() > shown.len(),
        }
    }

    /// `leaders` holds one more than a page if another page follows.
    pub fn of_month(leaders: &'a [PeriodScore], language: Language) -> Self {
        let score = |score: &PeriodScore| {
            format!("{}/{} · {:+}", points(score.half_points as u32), score.games, score.rating_change.round())
        };
        Self {
            rows: leaders.iter().take(ROWS_A_PAGE as usize).map(|each| (&each.person, score(each))).collect(),
            note: (!leaders.is_empty()).then(|| t!(language, "leaders-month-note")),
            has_next: leaders.len() > ROWS_A_PAGE as usize,
        }
    }
}

/// `has_both` is whether this place has a server's leaderboard and the global one.
pub fn screen(leaders: &Leaders, page: LeadersPage, has_both: bool, language: Language) -> Screen {
    let title = if page.is_month { "leaders-month" } else { "leaders-heading" };
    let row = |(rank, (person, score)): (u32, &(&Person, String))| {
        Some(format!("`{rank}` {} {score}", Span::Name(language.person_name(&person.name))))
    };
    let choice = |label, page| Choice::labelled(label, Intent::Leaders(page), language);
    let turn = |sign: &str, number| choice(sign.into(), LeadersPage { number, ..page }).shown(Prominence::Main);
    let first = LeadersPage { number: 0, ..page };
    let period = if page.is_month { "button-by-rating" } else { "button-this-month" };
    let pool = if page.is_global { "button-this-server" } else { "button-all-servers" };
    let choices = [
        page.number.checked_sub(1).map(|number| turn("◀", number)),
        page.number.checked_add(1).filter(|_| leaders.has_next).map(|number| turn("▶", number)),
        Some(choice(t!(language, period), LeadersPage { is_month: !page.is_month, ..first })),
        has_both.then(|| choice(t!(language, pool), LeadersPage { is_global: !page.is_global, ..first })),
    ];
    let other_rules = Rule::ALL.into_iter().filter(|&other| other != page.rule);
    Screen::titled(t!(language, title, rule = language.word("rule", page.rule)))
        .lines_of(LineKind::Aside, [page.is_global.then(|| format!("🌐 {}", t!(language, "leaders-global")))])
        .lines([(leaders.rows.is_empty() && !page.is_global).then(|| t!(language, "leaders-empty"))])
        .lines((u32::from(page.number) * ROWS_A_PAGE + 1..).zip(&leaders.rows).map(row))
        .lines_of(LineKind::Aside, [leaders.note.clone()])
        .group(choices.into_iter().flatten())
        .group(other_rules.map(|rule| choice(language.word("rule", rule), LeadersPage { rule, ..first })))
}
