//! A season's table, a page at a time.

use crate::club::{Season, Series, Tournament};
use crate::discord::api::Button;
use crate::discord::views::{Control, Message, page_turns, words};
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
    let to = |number, page| Button::Season(tournament.id, number, page);
    let pages = page_turns(page.into(), first + PAGE < season.rows.len(), |page| to(season.number, page));
    let others = [season.number.saturating_sub(1), season.number.saturating_add(1)]
        .into_iter()
        .filter(|number| (1..=series.season).contains(number))
        .map(|number| Control::button(t!(language, "season-heading", number = number), to(number, 0)));
    words(&season::screen(tournament, series, season, first..first + PAGE, language))
        .row(pages.chain(others))
        .naming(season.rows.iter().map(|row| &row.person))
}
