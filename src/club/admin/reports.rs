//! Games that a player has asked the admins to look at. Nothing follows from a report by itself.

use std::ops::Range;

use super::AdminError;
use crate::club::{Club, DAY, GameId, PlayerId, Report, Result, ServerId, StoredGame, Venue};
use crate::coach::move_facts::MoveFacts;
use crate::game::Millis;

/// For one person in one server.
const REPORTS_A_DAY: i64 = 3;
const MOST_OPEN_REPORTS: usize = 100;

/// What the facts of one move count as of the engine's time.
const TIME_A_MOVE: Millis = 50;

/// Whether this is the player's own finished game against a person, in this server's ratings or beside them.
pub fn may_report(stored: &StoredGame, player: PlayerId, server: ServerId) -> bool {
    stored.pool == Some(server.into())
        && stored.side_of(player).is_some()
        && !stored.is_running()
        && !stored.is_against_bot()
        && stored.game().is_under_way()
}

impl Club {
    /// A game has one report, however often it is reported.
    pub async fn report(&self, game: GameId, reporter: PlayerId, server: ServerId) -> Result<()> {
        if !may_report(&self.game(game).await?, reporter, server) {
            return Err(AdminError::NotReportable.into());
        }
        let (now, open) = (self.now(), self.store.reports(server).await?);
        let of_today = open.iter().filter(|report| report.reporter == reporter && report.made_at > now - DAY);
        if open.iter().any(|report| report.game == game) {
            Ok(())
        } else if of_today.count() as i64 >= REPORTS_A_DAY {
            Err(AdminError::TooManyReports(REPORTS_A_DAY).into())
        } else if open.len() >= MOST_OPEN_REPORTS {
            Err(AdminError::ReportsFull.into())
        } else {
            Ok(self.store.insert_report(server, Report { game, reporter, made_at: now }).await?)
        }
    }

    /// The oldest first.
    pub async fn reports(&self, server: ServerId) -> Result<Vec<Report>> {
        Ok(self.store.reports(server).await?)
    }

    pub async fn close_report(&self, game: GameId, server: ServerId) -> Result<()> {
        Ok(self.store.delete_report(server, game).await?)
    }

    /// A game that was reported in the admin's server, with the facts of those of these moves that it has.
    pub async fn examine(
        &self,
        game: GameId,
        moves: Range<usize>,
        admin: PlayerId,
        venue: &Venue,
    ) -> Result<(StoredGame, Vec<MoveFacts>)> {
        let reports = self.reports(venue.kind.server().ok_or(AdminError::NoReport)?).await?;
        reports.iter().find(|report| report.game == game).ok_or(AdminError::NoReport)?;
        let stored = self.game(game).await?;
        let position = stored.game().position().clone();
        self.check_game_is_not_live(admin, &position).await?;
        self.charge_engine(TIME_A_MOVE * moves.len() as Millis, admin, venue)?;
        let facts = self
            .analysis_engines
            .run_for(admin, move |_, _| moves.map_while(|index| MoveFacts::of(&position, index)).collect());
        Ok((stored, facts.await?))
    }
}
