//! What follows when a tournament that repeats has ended. Nothing here does I/O.

use jiff::tz::TimeZone;

use super::create::open_phase;
use super::draft::Draft;
use crate::club::calendar::next_time;
use crate::club::{MINUTE, News, Series, Tournament, TournamentId};
use crate::game::Millis;

/// A series stops after so many in a row that were never started.
const EMPTY_TO_STOP: u32 = 3;

/// A date that is nearer than this is left out, since nobody could join in time.
const SHORTEST_NOTICE: Millis = 10 * MINUTE;

impl Draft {
    /// The series' next tournament, if this draft has ended the one before.
    pub fn next_in_series(&mut self, id: TournamentId) -> Option<Tournament> {
        let series = self.tournament.series.clone()?;
        let ending = self
            .news
            .iter()
            .find(|news| matches!(news, News::Finished | News::Skipped { .. } | News::Cancelled { .. }))?;
        let series = match ending {
            News::Finished if series.ends_season() => {
                self.news.push(News::SeasonOver);
                Series { season: series.season + 1, number: 1, ..self.after_playing(series) }
            }
            News::Finished => Series { number: series.number + 1, ..self.after_playing(series) },
            News::Skipped { .. } => series,
            News::Cancelled { by: None } if series.empty_before + 1 < EMPTY_TO_STOP => {
                Series { empty_before: series.empty_before + 1, ..series }
            }
            News::Cancelled { by: None } => {
                self.news.push(News::SeriesStopped { organiser: self.tournament.organiser, times: EMPTY_TO_STOP });
                return None;
            }
            _ => return None,
        };
        let after = series.start.max(self.now + SHORTEST_NOTICE);
        let start = next_time(series.every, series.first_start, after, &TimeZone::get(&series.zone).ok()?)?;
        Some(Tournament {
            id,
            format: series.format,
            phase: open_phase(Some(start), true, self.now),
            series: Some(Series { start, ..series }),
            version: 0,
            ended_at: None,
            entrants: Vec::new(),
            barred: Vec::new(),
            pairings: Vec::new(),
            ..self.tournament.clone()
        })
    }

    fn after_playing(&self, series: Series) -> Series {
        Series { empty_before: 0, last_played: Some(self.tournament.id), ..series }
    }
}
