//! A season's table.

use std::ops::Range;

use super::tournament::{MEDALS, title};
use super::{Language, LineKind, Screen, Span, t};
use crate::club::{SEASON_POINTS, Season, Series, Tournament};

/// `rows` are those of the table to show.
pub fn screen(
    tournament: &Tournament,
    series: &Series,
    season: &Season,
    rows: Range<usize>,
    language: Language,
) -> Screen {
    let is_over = season.played >= series.season_length;
    let champions = Vec::from_iter(season.leaders().map(|person| Span::Name(person.name.clone()).to_string()));
    let status = if is_over && (1..=3).contains(&champions.len()) {
        t!(language, "season-over", name = champions.join(" · "))
    } else {
        t!(language, "season-played", number = season.played, count = series.season_length)
    };
    let lines = season.rows.iter().take(rows.end).skip(rows.start).map(|row| {
        let is_shared = season.rows.iter().filter(|other| other.rank == row.rank).count() > 1;
        let medal = MEDALS.get(row.rank as usize - 1).filter(|_| is_over).map(|medal| format!("{medal} "));
        let place = format!("`{}{}` {}", row.rank, if is_shared { "=" } else { "" }, medal.unwrap_or_default());
        Some(format!("{place}{} · **{}** ({})", Span::Name(row.person.name.clone()), row.points, row.played))
    });
    let points = SEASON_POINTS.map(|points| points.to_string()).join(", ");
    let legend = t!(language, "season-legend", points = points, count = series.counted_results);
    Screen::titled(format!(
        "🏆 {} · **{}**",
        title(tournament, language),
        t!(language, "season-heading", number = season.number)
    ))
    .lines([Some(status)])
    .lines(lines)
    .lines_of(LineKind::Aside, [Some(legend)])
}
