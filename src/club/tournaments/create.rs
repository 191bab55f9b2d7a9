//! Announcing a tournament.

use super::draft::next_due;
use crate::club::{
    ANSWER_HOLD, Club, DAY, EntryRules, HOUR, Limit, MINUTE, Phase, PlaceId, PlayerId, Repeat, Result, Series,
    TermsRequest, Tournament, TournamentError, TournamentFormat, TournamentId, UsualTerms, Venue, terms,
};
use crate::game::{Millis, TimeControl};
use crate::store::{Job, Tx};

const USUAL_CLOCK: TimeControl = TimeControl::Increment { base_seconds: 300, increment_seconds: 3 };

/// For one organiser, and for one server.
const LIVE_TOURNAMENTS: Limit = Limit { person: 5, server: 20 };
const LONGEST_NAME: usize = 60;
const LONGEST_TEAM_NAME: usize = 30;
const LATEST_START: Millis = 30 * DAY;

/// A tournament that nobody starts is cancelled after this long. One that repeats makes way for the next sooner.
const LONGEST_OPEN: Millis = 7 * DAY;
const LONGEST_OPEN_IN_SERIES: Millis = HOUR;

const USUAL_SEASON: u32 = 10;

/// The reminder comes this long before the start, or halfway to one that is near.
const REMINDER_LEAD: Millis = 10 * MINUTE;

pub struct NewTournament {
    pub venue: Venue,
    pub organiser: PlayerId,
    pub name: String,
    pub format: TournamentFormat,
    pub terms: TermsRequest,
    pub usual_terms: UsualTerms,
    pub starts_at: Option<Millis>,
    pub has_threads: bool,
    pub entry: EntryRules,
    pub series: Option<NewSeries>,
}

pub struct NewSeries {
    pub every: Repeat,
    pub zone: String,
    pub first_start: Millis,
    pub season_length: Option<u32>,
    pub counted_results: Option<u32>,
}

impl NewSeries {
    fn begun_by(self, id: TournamentId, format: TournamentFormat) -> Result<Series, TournamentError> {
        let Self { every, zone, first_start, season_length, counted_results } = self;
        let season_length = season_length.unwrap_or(USUAL_SEASON);
        // So that everyone can miss one in five.
        let counted_results = counted_results.unwrap_or(season_length - season_length / 5);
        if counted_results > season_length {
            return Err(TournamentError::UnfitSeason);
        }
        Ok(Series {
            id,
            format,
            every,
            zone,
            first_start,
            season_length,
            counted_results,
            start: first_start,
            season: 1,
            number: 1,
            empty_before: 0,
            last_played: None,
        })
    }
}

pub(super) fn open_phase(starts_at: Option<Millis>, repeats: bool, now: Millis) -> Phase {
    Phase::Open {
        starts_at,
        remind_at: starts_at.map(|at| at - REMINDER_LEAD.min((at - now) / 2)),
        expires_at: starts_at.unwrap_or(now) + if repeats { LONGEST_OPEN_IN_SERIES } else { LONGEST_OPEN },
    }
}

fn check_entry(EntryRules { min_rating, max_rating, teams, .. }: &EntryRules) -> Result<(), TournamentError> {
    let is_too_long = |name: &String| name.chars().count() > LONGEST_TEAM_NAME;
    if min_rating.zip(*max_rating).is_some_and(|(least, most)| least > most) {
        Err(TournamentError::UnfitRatings)
    } else if teams.iter().any(is_too_long) || !teams[0].is_empty() && teams[0] == teams[1] {
        Err(TournamentError::UnfitTeams { most: LONGEST_TEAM_NAME })
    } else {
        Ok(())
    }
}

fn suits(clock: TimeControl, format: TournamentFormat) -> bool {
    match clock {
        TimeControl::Unlimited => false,
        TimeControl::Days(_) => !matches!(format, TournamentFormat::Arena { .. }),
        TimeControl::Increment { .. } => true,
    }
}

impl Club {
    /// The caller is to answer with its post. Otherwise a job posts it after `ANSWER_HOLD`.
    pub async fn create_tournament(&self, new: NewTournament) -> Result<Tournament> {
        let NewTournament { venue, organiser, name, format, terms, usual_terms, starts_at, has_threads, entry, series } =
            new;
        let now = self.now();
        let server = venue.kind.server().ok_or(TournamentError::NotInServer)?;
        let usual_clock = if suits(usual_terms.clock, format) { usual_terms.clock } else { USUAL_CLOCK };
        let terms = terms::checked(
            terms.completed_by(UsualTerms { clock: usual_clock, ..usual_terms })?,
            Some(server.into()),
            true,
        )?;
        if !suits(terms.clock, format) {
            return Err(TournamentError::UnfitClock.into());
        } else if name.chars().count() > LONGEST_NAME {
            return Err(TournamentError::LongName { most: LONGEST_NAME }.into());
        } else if starts_at.is_some_and(|at| !(now + 1..=now + LATEST_START).contains(&at)) {
            return Err(TournamentError::UnfitStart.into());
        }
        check_entry(&entry)?;
        let (of_person, of_server) = self.store.count_live_tournaments(organiser, server).await?;
        LIVE_TOURNAMENTS.admits(of_person, of_server).map_err(TournamentError::TooMany)?;

        let id = TournamentId(self.new_id().0);
        let tournament = Tournament {
            id,
            venue,
            organiser: Some(organiser),
            name,
            format,
            terms,
            has_threads,
            counts_unplayed_rounds: true,
            phase: open_phase(starts_at, series.is_some(), now),
            entry,
            series: series.map(|series| series.begun_by(id, format)).transpose()?,
            version: 0,
            ended_at: None,
            entrants: Vec::new(),
            barred: Vec::new(),
            pairings: Vec::new(),
        };
        let mut tx = self.store.begin().await?;
        self.announce(&mut tx, &tournament).await?;
        self.commit(tx).await?;
        Ok(tournament)
    }

    pub(super) async fn announce(&self, tx: &mut Tx, tournament: &Tournament) -> Result<()> {
        match tx.insert_tournament(tournament).await {
            Err(error) if error.is_duplicate() => return Err(TournamentError::ChannelTaken.into()),
            result => result?,
        }
        let now = self.now();
        tx.schedule(tournament.id, Job::Advance, next_due(tournament, now).unwrap_or(now)).await?;
        Ok(tx.schedule_shows(&[(PlaceId::of_tournament(tournament.id), now + ANSWER_HOLD)]).await?)
    }
}
