//! What a server's admins keep: reports, and the roles that the bot gives.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GameId, PlayerId, RoleId};
use crate::game::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub game: GameId,
    pub reporter: PlayerId,
    pub made_at: Millis,
}

/// Who earns a role. It is stored as JSON, so it may gain cases, but never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EarnedBy {
    /// From this rating up to where the next band under this rule begins.
    Rating { rule: String, least: u32 },
    /// The winners of this channel's last tournament, or of its last season if that tournament repeats.
    Champion(ChannelId),
}

/// One person with one role.
pub type Holder = (RoleId, PlayerId);
