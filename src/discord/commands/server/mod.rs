//! `/server`, which is for those who manage one.

mod players;
mod reports;
mod roles;
mod settings;

use super::common::{Answer, CommandGroup, Context};
use crate::club::ServerId;
use crate::screens::Refusal;

pub const GROUP: CommandGroup = CommandGroup {
    name: "server",
    is_for_admins: true,
    subcommands: &[
        settings::SETTINGS,
        settings::PANEL,
        roles::ROLES,
        players::RATING,
        reports::REPORTS,
        players::BAN,
        players::UNBAN,
        players::VOID,
        super::export_all::EXPORT,
    ],
};

impl Context<'_> {
    /// A server can show the command to others too, so the permission is checked here.
    pub fn managed_server(&self) -> Answer<ServerId> {
        let id = self.server_id()?;
        if self.incoming.manages_server { Ok(id) } else { Err(Refusal::Said("refused-not-manager")) }
    }
}
