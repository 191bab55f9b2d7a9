//! Announcing a tournament.

use super::draft::LONGEST_OPEN;
use crate::club::{
    ANSWER_HOLD, Club, DAY, Limit, MINUTE, Phase, PlaceId, PlayerId, Result, TermsRequest, Tournament, TournamentError,
    TournamentFormat, TournamentId, UsualTerms, Venue, terms,
};
use crate::game::{Millis, TimeControl};
use crate::store::Job;

const USUAL_CLOCK: TimeControl = TimeControl::Increment { base_seconds: 300, increment_seconds: 3 };

/// For one organiser, and for one server.
const LIVE_TOURNAMENTS: Limit = Limit { person: 5, server: 20 };
const LONGEST_NAME: usize = 60;
const LATEST_START: Millis = 30 * DAY;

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
        let NewTournament { venue, organiser, name, format, terms, usual_terms, starts_at, has_threads } = new;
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
        let (of_person, of_server) = self.store.count_live_tournaments(organiser, server).await?;
        LIVE_TOURNAMENTS.admits(of_person, of_server).map_err(TournamentError::TooMany)?;

        let remind_at = starts_at.map(|at| at - REMINDER_LEAD.min((at - now) / 2));
        let expires_at = starts_at.unwrap_or(now) + LONGEST_OPEN;
        let tournament = Tournament {
            id: TournamentId(self.new_id().0),
            venue,
            organiser: Some(organiser),
            name,
            format,
            terms,
            has_threads,
            counts_unplayed_rounds: true,
            phase: Phase::Open { starts_at, remind_at, expires_at },
            version: 0,
            ended_at: None,
            entrants: Vec::new(),
            barred: Vec::new(),
            pairings: Vec::new(),
        };
        let mut tx = self.store.begin().await?;
        match tx.insert_tournament(&tournament).await {
            Err(error) if error.is_duplicate() => return Err(TournamentError::ChannelTaken.into()),
            result => result?,
        }
        tx.schedule(tournament.id, Job::Advance, remind_at.unwrap_or(expires_at)).await?;
        tx.schedule_shows(&[(PlaceId::of_tournament(tournament.id), now + ANSWER_HOLD)]).await?;
        self.commit(tx).await?;
        Ok(tournament)
    }
}
