//! A season's table, a page at a time.

use crate::club::{Season, Series, Tournament};
use crate::discord::api::Button;
use crate::discord::views::{Control, Message, words};
use crate::screens::{Language, season, t};

/// So many fit a message, however long their names are.
const PAGE: usize = 10;

/// None unless the tournament repeats.
pub(super) fn season_button(tournament: &Tournament, language: Language) -> Option<Control> {
    let button = Button::Season(tournament.id, tournament.series.as_ref()?.season, 0);
    Some(Control::button(t!(language, "button-season"), button))
}

pub fn season_page(
    tournament: &Tournament,
    series: &Series,
    season: &Season,
    page: u16,
    language: Language,
) -> Message {
    let first = usize::from(page) * PAGE;
    let to = |label: String, number, page| Control::button(label, Button::Season(tournament.id, number, page));
    let other = |number: u32| {
        (1..=series.season).contains(&number).then(|| to(t!(language, "season-heading", number = number), number, 0))
    };
    let buttons = [
        page.checked_sub(1).map(|page| to("◀".into(), season.number, page)),
        (first + PAGE < season.rows.len()).then(|| to("▶".into(), season.number, page + 1)),
        other(season.number.saturating_sub(1)),
        other(season.number.saturating_add(1)),
    ];
    words(&season::screen(tournament, series, season, first..first + PAGE, language))
        .row(buttons.into_iter().flatten())
        .naming(season.rows.iter().map(|row| &row.person))
}
