//! A season's table: points by place, of which a player's best results count.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::standings::standings;
use crate::club::{ChannelId, Club, EntrantState, Person, PlayerId, Result, Series, Tournament};

/// For the first places. Everyone else who has played gets 1.
pub const SEASON_POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

pub struct Season {
    /// From 1.
    pub number: u32,
    /// How many of its tournaments have been played.
    pub played: u32,
    /// The best first.
    pub rows: Vec<SeasonRow>,
}

pub struct SeasonRow {
    pub person: Person,
    /// From 1. Those with the same points and the same number of wins share it.
    pub rank: u32,
    pub points: u32,
    pub wins: u32,
    pub played: u32,
}

impl Season {
    /// `tournaments` are the season's finished ones, the oldest first.
    fn of(number: u32, tournaments: &[Tournament], counted_results: u32) -> Self {
        let mut ranks = BTreeMap::<PlayerId, (&Person, Vec<u32>)>::new();
        for tournament in tournaments {
            for placing in standings(tournament) {
                let entrant = &tournament.entrants[placing.entrant];
                let has_come = placing
                    .encounters
                    .iter()
                    .any(|game| game.opponent.is_some() && (!game.is_forfeit || game.half_points > Some(0)));
                if let Some(person) =
                    entrant.person.as_ref().filter(|_| has_come && entrant.state != EntrantState::Removed)
                {
                    let known = ranks.entry(person.id).or_insert((person, Vec::new()));
                    // The newest name is shown.
                    known.0 = person;
                    known.1.push(placing.rank);
                }
            }
        }
        let row = |(person, mut ranks): (&Person, Vec<u32>)| {
            ranks.sort_unstable();
            let points = |&rank: &u32| SEASON_POINTS.get(rank as usize - 1).copied().unwrap_or(1);
            SeasonRow {
                person: person.clone(),
                rank: 0,
                points: ranks.iter().take(counted_results as usize).map(points).sum(),
                wins: ranks.iter().filter(|&&rank| rank == 1).count() as u32,
                played: ranks.len() as u32,
            }
        };
        let mut rows: Vec<SeasonRow> = ranks.into_values().map(row).collect();
        let merit = |row: &SeasonRow| Reverse((row.points, row.wins));
        rows.sort_by_key(merit);
        let mut rank = 1;
        for equals in rows.chunk_by_mut(|one, next| merit(one) == merit(next)) {
            equals.iter_mut().for_each(|row| row.rank = rank);
            rank += equals.len() as u32;
        }
        Self { number, played: tournaments.len() as u32, rows }
    }

    pub fn leaders(&self) -> impl Iterator<Item = &Person> {
        self.rows.iter().take_while(|row| row.rank == 1).map(|row| &row.person)
    }
}

impl Club {
    /// It is worked out anew each time, so it follows corrections and erasures.
    pub async fn season(&self, series: &Series, number: u32) -> Result<Season> {
        let mut tournaments = Vec::new();
        for id in self.store.tournaments_of_season(series.id, number).await? {
            tournaments.push(self.tournament(id).await?);
        }
        let counted_results = series.counted_results;
        self.pairers.run(move || Season::of(number, &tournaments, counted_results)).await
    }

    /// The winners of a channel's last tournament, or of its last whole season if that tournament repeats.
    pub(in crate::club) async fn champions(&self, channel: ChannelId) -> Result<Vec<PlayerId>> {
        let Some(id) = self.store.last_finished_tournament(channel).await? else { return Ok(Vec::new()) };
        let tournament = self.tournament(id).await?;
        let Some(series) = &tournament.series else {
            let winners = tournament.entrants.iter().filter(|entrant| entrant.trophy == Some(1));
            return Ok(winners.filter_map(|entrant| entrant.player()).collect());
        };
        let season = self.season(series, series.season - u32::from(!series.ends_season())).await?;
        Ok(season.leaders().map(|person| person.id).collect())
    }
}
