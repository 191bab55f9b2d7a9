//! The best players of a server, or of games between strangers.

use super::stats::{provisional_note, rating};
use super::{Control, Message, Style};
use crate::club::{PeriodScore, Person, Standing};
use crate::discord::api::markdown::bold;
use crate::discord::api::{Button, LeadersPage};
use crate::game::{Millis, Rule};
use crate::screens::{Language, points, t};

pub const LEADERS_PAGE: u32 = 10;

/// `leaders` holds one more than a page if another page follows. `has_both` is whether this place has a server's
/// leaderboard and the global one.
pub fn leaderboard(
    leaders: &[Standing],
    page: LeadersPage,
    has_both: bool,
    now: Millis,
    language: Language,
) -> Message {
    let shown = &leaders[..leaders.len().min(LEADERS_PAGE as usize)];
    let rows = shown.iter().map(|standing| (&standing.person, rating(standing, now, language))).collect();
    let message = page.list(rows, provisional_note(shown, now, language), language);
    page.add_buttons(message, leaders.len() > shown.len(), has_both, language)
}

/// A page of the leaderboard by this month's points.
pub fn month_leaderboard(leaders: &[PeriodScore], page: LeadersPage, has_both: bool, language: Language) -> Message {
    let shown = &leaders[..leaders.len().min(LEADERS_PAGE as usize)];
    let score = |score: &PeriodScore| {
        format!("{}/{} · {:+}", points(score.half_points as u32), score.games, score.rating_change.round())
    };
    let rows = shown.iter().map(|each| (&each.person, score(each))).collect();
    let note = (!shown.is_empty()).then(|| format!("-# {}", t!(language, "leaders-month-note")));
    page.add_buttons(page.list(rows, note, language), leaders.len() > shown.len(), has_both, language)
}

impl LeadersPage {
    fn list(self, rows: Vec<(&Person, String)>, note: Option<String>, language: Language) -> Message {
        let key = if self.is_month { "leaders-month" } else { "leaders-heading" };
        let mut lines = vec![format!("### {}", t!(language, key, rule = language.word("rule", self.rule)))];
        lines.extend(self.is_global.then(|| format!("-# 🌐 {}", t!(language, "leaders-global"))));
        lines.extend((rows.is_empty() && !self.is_global).then(|| t!(language, "leaders-empty")));
        let ranked = (u32::from(self.number) * LEADERS_PAGE + 1..).zip(&rows);
        lines.extend(
            ranked.map(|(rank, (person, score))| {
                format!("`{rank}` {} {score}", bold(&language.person_name(&person.name)))
            }),
        );
        lines.extend(note);
        let people = rows.iter().map(|&(person, _)| person);
        if self.is_global {
            Message::lines(lines).naming_strangers(people)
        } else {
            Message::lines(lines).naming(people)
        }
    }

    fn button(self, label: String) -> Control {
        Control::button(label, Button::Leaders(self))
    }

    fn add_buttons(self, message: Message, has_next: bool, has_both: bool, language: Language) -> Message {
        let turn = |label: &str, number| Self { number, ..self }.button(label.into()).style(Style::Blue);
        let previous = self.number.checked_sub(1).map(|number| turn("◀", number));
        let next = self.number.checked_add(1).filter(|_| has_next).map(|number| turn("▶", number));
        let first = Self { number: 0, ..self };
        let period = if self.is_month { "button-by-rating" } else { "button-this-month" };
        let period = Self { is_month: !self.is_month, ..first }.button(t!(language, period));
        let pool = if self.is_global { "button-this-server" } else { "button-all-servers" };
        let pool = has_both.then(|| Self { is_global: !self.is_global, ..first }.button(t!(language, pool)));
        let other_rules = Rule::ALL.into_iter().filter(|&other| other != self.rule);
        message
            .row([previous, next, Some(period), pool].into_iter().flatten())
            .row(other_rules.map(|rule| Self { rule, ..first }.button(language.word("rule", rule))))
    }
}
