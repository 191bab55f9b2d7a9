//! A tournament's post, its standings, its news and its export.

mod export;
mod news;
mod post;
mod standings;

pub use export::csv;
pub use news::news;
pub use post::post;
pub use standings::standings_page;

use super::message::{Control, Style};
use crate::club::{Entrant, Person, Phase, Tournament, TournamentFormat, total_rounds};
use crate::discord::api::button::Button;
use crate::discord::api::markdown::{bold, countdown, date_and_time, escape};
use crate::text::{Language, t};

fn title(tournament: &Tournament, language: Language) -> String {
    let name = Some(escape(&tournament.name)).filter(|name| !name.is_empty());
    format!("### 🏆 {}", name.unwrap_or_else(|| language.word("tournament-title", tournament.format)))
}

fn plain_name(entrant: &Entrant, language: Language) -> String {
    entrant.person.as_ref().map_or_else(|| t!(language, "player-forgotten"), |person| person.name.clone())
}

fn name(entrant: &Entrant, language: Language) -> String {
    bold(&plain_name(entrant, language))
}

fn people(tournament: &Tournament) -> impl Iterator<Item = &Person> {
    tournament.entrants.iter().filter_map(|entrant| entrant.person.as_ref())
}

/// What is going on, or what comes next.
fn status(tournament: &Tournament, language: Language) -> String {
    let round = |number: u32| {
        total_rounds(tournament)
            .map_or(number.to_string(), |total| t!(language, "tournament-round-of", round = number, count = total))
    };
    match tournament.phase {
        Phase::Open { starts_at: Some(at), .. } => {
            t!(language, "tournament-starts", time = format!("{} ({})", countdown(at), date_and_time(at)))
        }
        Phase::Open { .. } => t!(language, "tournament-waiting"),
        Phase::Break { until } => {
            t!(language, "tournament-break", round = round(tournament.round() + 1), time = countdown(until))
        }
        Phase::Round => t!(language, "tournament-round", round = round(tournament.round())),
        Phase::Arena { until } => t!(language, "tournament-arena-ends", time = countdown(until)),
        Phase::Finished => t!(language, "tournament-finished"),
        Phase::Cancelled => t!(language, "tournament-cancelled"),
    }
}

/// Join, pause and leave, as far as they can still be used.
fn entry_buttons(tournament: &Tournament, language: Language) -> Vec<Control> {
    let id = tournament.id;
    let has_pauses = matches!(tournament.format, TournamentFormat::Arena { .. }) && !tournament.is_open();
    let buttons = [
        Some(Control::button(t!(language, "button-join"), Button::Join(id)).style(Style::Green)),
        has_pauses.then(|| Control::button(t!(language, "button-pause"), Button::Pause(id))),
        Some(Control::button(t!(language, "button-leave"), Button::Leave(id))),
    ];
    buttons.into_iter().flatten().filter(|_| !tournament.is_over()).collect()
}
