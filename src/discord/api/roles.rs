//! A server's roles, and whether one of them may be handed out.

use serde::Deserialize;
use serenity::model::permissions::Permissions;

use super::permissions::read_permissions;
use super::rest::{Failure, Rest, Result};
use crate::club::{PlayerId, RoleId, ServerId};

#[derive(Deserialize)]
struct Role {
    id: String,
    name: String,
    permissions: String,
    position: i64,
    /// By an app, or by Discord itself.
    managed: bool,
}

#[derive(Deserialize)]
struct Server {
    id: String,
    owner_id: String,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<String>,
}

/// As they are now.
pub struct ServerRoles {
    server: Server,
    of_bot: Vec<RoleId>,
}

/// Why the bot does not give a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refused-role-")]
pub enum RoleTrouble {
    Gone,
    /// It is everyone's, or an app's.
    NotForGiving,
    HasPower,
    BotLacksPermission,
    AboveBot,
}

pub(super) fn role_ids(ids: &[String]) -> Vec<RoleId> {
    ids.iter().filter_map(|id| Some(id.parse::<u64>().ok()?.into())).collect()
}

impl ServerRoles {
    pub async fn fetch(rest: &Rest, server: ServerId) -> Result<Self> {
        let unreadable =
            |error: serde_json::Error| Failure::Temporary(format!("cannot read a server's roles: {error}"));
        let own_id = *rest.own_id.get().ok_or(Failure::Temporary("the bot has not logged in yet".into()))?;
        let bot: Member = serde_json::from_value(rest.member(server, own_id).await?).map_err(unreadable)?;
        let server = serde_json::from_value(rest.server(server).await?).map_err(unreadable)?;
        Ok(Self { server, of_bot: role_ids(&bot.roles) })
    }

    fn role(&self, id: RoleId) -> Option<&Role> {
        self.server.roles.iter().find(|role| role.id == id.to_string())
    }

    /// The role that everyone has shares the server's id.
    fn everyone(&self) -> Option<&Role> {
        self.server.roles.iter().find(|role| role.id == self.server.id)
    }

    fn held<'a>(&'a self, roles: &'a [RoleId]) -> impl Iterator<Item = &'a Role> {
        roles.iter().filter_map(|&id| self.role(id)).chain(self.everyone())
    }

    /// An interaction's own permissions would not do, since a channel can add this bit to them.
    fn manage_roles(&self, roles: &[RoleId]) -> bool {
        let needed = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
        self.held(roles).any(|role| read_permissions(&role.permissions).is_some_and(|may| may.intersects(needed)))
    }

    fn are_above(&self, roles: &[RoleId], other: &Role) -> bool {
        self.held(roles).any(|role| role.position > other.position)
    }

    pub fn name(&self, role: RoleId) -> Option<&str> {
        Some(&self.role(role)?.name)
    }

    /// Whether someone with these roles could give and take this role by hand.
    pub fn may_manage(&self, person: PlayerId, theirs: &[RoleId], role: RoleId) -> bool {
        let is_above = self.role(role).is_none_or(|role| self.are_above(theirs, role));
        self.server.owner_id == person.to_string() || self.manage_roles(theirs) && is_above
    }

    /// None if the bot can give the role, and it gives no more power than everyone has.
    pub fn trouble(&self, role: RoleId) -> Option<RoleTrouble> {
        let Some(role) = self.role(role) else { return Some(RoleTrouble::Gone) };
        // Bits that we do not know count too.
        let bits = |role: &Role| role.permissions.parse::<u128>().ok();
        let is_harmless =
            bits(role).zip(self.everyone().and_then(bits)).is_some_and(|(own, common)| own & !common == 0);
        if role.managed || role.id == self.server.id {
            Some(RoleTrouble::NotForGiving)
        } else if !is_harmless {
            Some(RoleTrouble::HasPower)
        } else if !self.manage_roles(&self.of_bot) {
            Some(RoleTrouble::BotLacksPermission)
        } else {
            (!self.are_above(&self.of_bot, role)).then_some(RoleTrouble::AboveBot)
        }
    }

    /// Whether the bot is able to take the role from someone.
    pub fn can_take(&self, role: RoleId) -> bool {
        self.manage_roles(&self.of_bot) && self.role(role).is_some_and(|role| self.are_above(&self.of_bot, role))
    }
}
