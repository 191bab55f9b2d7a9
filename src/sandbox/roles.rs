//! Roles, which are the same in every server of the stand-in.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::error::{ApiError, Reply};
use super::{BOT, Id, PLAYERS, World, bodies};

const MANAGE_ROLES: u64 = 1 << 28;
const MANAGE_SERVER: u64 = 1 << 5;
const KICK_MEMBERS: u64 = 1 << 1;
const VIEW_CHANNEL: u64 = 1 << 10;

/// No user that can act, so that nobody is above the roles.
const OWNER: Id = 999;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Role {
    pub name: String,
    pub permissions: u64,
    pub members: BTreeSet<Id>,
}

/// A role with a higher id stands higher.
pub(super) fn usual_roles() -> BTreeMap<Id, Role> {
    let roles: [(&str, u64, &[Id]); 7] = [
        ("Juniors", 0, &PLAYERS[4..]),
        ("Club", VIEW_CHANNEL, &[]),
        ("Masters", 0, &[]),
        ("Champion", 0, &[]),
        ("Moderators", KICK_MEMBERS, &[]),
        ("gomoku", MANAGE_ROLES, &[BOT]),
        ("Admins", MANAGE_SERVER | MANAGE_ROLES, &PLAYERS[..1]),
    ];
    let role = |(name, permissions, members): (&str, u64, &[Id])| Role {
        name: name.into(),
        permissions,
        members: members.iter().copied().collect(),
    };
    (6001..).zip(roles.map(role)).collect()
}

pub(super) fn role_json(id: Id, role: &Role, position: usize) -> Value {
    json!({
        "id": id.to_string(), "name": role.name, "permissions": role.permissions.to_string(), "position": position,
        "managed": role.members.contains(&BOT), "color": 0, "hoist": false, "mentionable": false, "flags": 0,
    })
}

impl World {
    pub fn role(&mut self, name: &str) -> Option<&mut Role> {
        self.roles.values_mut().find(|role| role.name == name)
    }

    fn roles_of(&self, user: Id) -> impl Iterator<Item = (&Id, &Role)> {
        self.roles.iter().filter(move |(_, role)| role.members.contains(&user))
    }

    pub(super) fn member_json(&self, user: Id) -> Value {
        let permissions = self.roles_of(user).fold(0, |all, (_, role)| all | role.permissions);
        let mut member = bodies::member(self.user_json(user), permissions);
        member["roles"] = self.roles_of(user).map(|(id, _)| id.to_string()).collect();
        member
    }

    pub(super) fn server_json(&self, server: Id) -> Value {
        let everyone = Role { name: "@everyone".into(), permissions: VIEW_CHANNEL, members: BTreeSet::new() };
        let roles = [(&server, &everyone)].into_iter().chain(&self.roles);
        let roles = Vec::from_iter(roles.enumerate().map(|(position, (&id, role))| role_json(id, role, position)));
        json!({ "id": server.to_string(), "owner_id": OWNER.to_string(), "roles": roles })
    }

    pub(super) fn set_role(&mut self, user: Id, id: Id, is_held: bool) -> Reply {
        let may_manage = self.roles_of(BOT).any(|(_, own)| own.permissions & MANAGE_ROLES != 0);
        let is_below = self.roles_of(BOT).any(|(&own, _)| own > id);
        let role = self.roles.get_mut(&id).ok_or(ApiError::new(404, 10011, "Unknown Role"))?;
        if !may_manage || !is_below {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        } else if is_held {
            role.members.insert(user);
        } else {
            role.members.remove(&user);
        }
        Ok(Value::Null)
    }
}
