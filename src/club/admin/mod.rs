//! What a server's admins can do about its players. The front end checks that whoever asks is an admin.

mod bans;
mod reports;
mod roles;

use super::games::ratings::newcomer;
use super::{Club, Person, Result, ServerId, Standing};
use crate::game::{Millis, Rule};

pub use reports::may_report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[error("{self:?}")]
pub enum AdminError {
    /// With the ban's end, if it has one.
    Banned(Option<Millis>),
    NotBanned,
    TooManyBans(i64),
    HasPlayed,
    NothingToVoid,
    TooManyToVoid(i64),
    NotReportable,
    TooManyReports(i64),
    ReportsFull,
    NoReport,
    TooManyRoles(i64),
    RoleNotTied,
}

impl Club {
    /// Gives someone who has no rated game yet a rating to start from. It is as provisional as any newcomer's.
    pub async fn set_starting_rating(&self, server: ServerId, person: Person, rule: Rule, rating: u32) -> Result<()> {
        let standing = Standing { person, rule, rating: newcomer(rating.into(), self.now()) };
        let mut tx = self.store.begin().await?;
        tx.share_pool(server.into()).await?;
        if tx.lock_rating(server.into(), &standing).await?.games > 0 {
            return Err(AdminError::HasPlayed.into());
        }
        tx.save_rating(server.into(), &standing).await?;
        self.commit(tx).await
    }
}
