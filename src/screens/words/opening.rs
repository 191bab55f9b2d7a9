//! Openings in words.

use super::{Language, t};
use crate::game::{Color, Decision, Pattern, Point, Position, Size, Task, Zone};
use crate::notation::{fold_without_spaces, joined};

impl Language {
    /// "D4 Kagetsu", if the game began with one of renju's patterns.
    pub fn pattern(self, position: &Position) -> Option<String> {
        let pattern = Pattern::of(position)?;
        let names = self.word("patterns", if pattern.is_direct { "direct" } else { "indirect" });
        Some(format!("{} {}", pattern.code(), names.split(' ').nth(pattern.number - 1)?))
    }

    pub fn zone(self, zone: Zone, size: Size) -> String {
        match zone {
            Zone::Anywhere => t!(self, "zone-anywhere"),
            Zone::Within(0) => t!(self, "zone-center", point = size.center().label()),
            Zone::Within(reach) => t!(self, "zone-within", size = square(reach), points = corners(reach, size)),
            Zone::Outside(reach) => t!(self, "zone-outside", size = square(reach), points = corners(reach, size)),
        }
    }

    /// What the player called `name` must do now.
    pub fn task(self, task: &Task, name: String, position: &Position, offers: &[Point]) -> String {
        match task {
            Task::Place(zone) => {
                let key = format!("task-place-{}", position.to_move());
                let text = self.zone(*zone, position.size());
                t!(self, &key, name = name, number = position.moves().len() + 1, text = text)
            }
            Task::Decide(choices) => match choices.last() {
                Some(Decision::Count(most)) => t!(self, "task-count", name = name, count = *most),
                Some(Decision::AddTwo) => t!(self, "task-swap-or-add", name = name),
                Some(Decision::OfferTen) => t!(self, "task-swap-or-offer", name = name),
                _ => t!(self, "task-swap", name = name, color = self.word("color", position.to_move())),
            },
            Task::Offer(count) => t!(self, "task-offer", name = name, number = offers.len() + 1, count = *count),
            Task::Keep => t!(self, "task-keep", name = name),
        }
    }

    /// "On offer: 1 G7, 2 I9", if any are.
    pub fn offered_fifths(self, offers: &[Point]) -> Option<String> {
        let numbered = (1..).zip(offers).map(|(number, point)| format!("({number})\u{a0}{}", point.label()));
        (!offers.is_empty()).then(|| t!(self, "task-on-offer", points = joined(numbered)))
    }

    pub fn decision(self, decision: Decision) -> String {
        match decision {
            Decision::Count(count) => count.to_string(),
            _ => t!(self, &format!("decision-{decision}")),
        }
    }

    /// What to type where an opening offers a list: "black / white", or "1–8".
    pub fn choice_words(self, task: &Task, fifths: &[Point]) -> Option<String> {
        let word = |decision: &Decision| t!(self, &format!("choice-{decision}"));
        Some(match task {
            Task::Keep => format!("1–{}", fifths.len()),
            Task::Decide(choices) => match choices.last()? {
                Decision::Count(most) => format!("1–{most}"),
                _ => choices.iter().map(word).collect::<Vec<_>>().join(" / "),
            },
            _ => return None,
        })
    }

    /// Reads a number, or a choice in any language: by its word, its button's label or its colour.
    pub fn read_decision(text: &str) -> Option<Decision> {
        let typed = fold_without_spaces(text);
        let is_named = |decision: Decision, language: Self| {
            let color = if let Decision::Take(color) = decision { Some(language.word("color", color)) } else { None };
            let names = [t!(language, &format!("choice-{decision}")), language.decision(decision)];
            names.into_iter().chain(color).any(|name| fold_without_spaces(&name) == typed)
        };
        let mut worded = Color::BOTH.map(Decision::Take).into_iter().chain([Decision::AddTwo, Decision::OfferTen]);
        Decision::of_word(&typed)
            .or_else(|| worded.find(|&decision| Self::ALL.iter().any(|&language| is_named(decision, language))))
    }
}

fn square(reach: u8) -> String {
    format!("{0}×{0}", 2 * u16::from(reach) + 1)
}

/// "F10–J6", for those who type their moves or cannot see the shading.
fn corners(reach: u8, size: Size) -> String {
    let inside = size.points().filter(|&point| Zone::Within(reach).holds(point, size));
    let first = inside.clone().next().unwrap_or(size.center()).label();
    let last = inside.last().unwrap_or(size.center()).label();
    format!("{first}–{last}")
}
