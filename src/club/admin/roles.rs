//! Who has earned which of a server's roles. The front end gives them, and takes them away.

use std::collections::BTreeSet;

use super::AdminError;
use crate::club::{Club, EarnedBy, Holder, PlayerId, Result, RoleId, ServerId};
use crate::store::Job;

const MOST_ROLES: i64 = 10;

impl Club {
    pub async fn tied_roles(&self, server: ServerId) -> Result<Vec<(RoleId, EarnedBy)>> {
        Ok(self.store.roles(server).await?)
    }

    /// Those that the person was given, in every server.
    pub async fn roles_held_by(&self, player: PlayerId) -> Result<Vec<(ServerId, RoleId)>> {
        Ok(self.store.roles_held_by(player).await?)
    }

    /// Has those of a member's earned roles given again that they lack, as they do after leaving and coming back.
    pub async fn note_members_roles(&self, server: ServerId, player: PlayerId, roles: &[RoleId]) -> Result<()> {
        for (given_in, role) in self.store.roles_held_by(player).await? {
            if given_in == server && !roles.contains(&role) {
                self.store.doubt_role_holder(server, (role, player)).await?;
            }
        }
        Ok(())
    }

    /// It replaces what the role was tied to.
    pub async fn tie_role(&self, server: ServerId, role: RoleId, earned_by: &EarnedBy) -> Result<()> {
        let others = self.store.roles(server).await?.into_iter().filter(|&(other, _)| other != role);
        if others.count() as i64 >= MOST_ROLES {
            return Err(AdminError::TooManyRoles(MOST_ROLES).into());
        }
        let mut tx = self.store.begin().await?;
        tx.save_role(server, role, earned_by).await?;
        tx.schedule(server, Job::Roles, self.now()).await?;
        self.commit(tx).await
    }

    /// Those who were given the role then lose it.
    pub async fn untie_role(&self, server: ServerId, role: RoleId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        if !tx.delete_role(server, role).await? {
            return Err(AdminError::RoleNotTied.into());
        }
        tx.schedule(server, Job::Roles, self.now()).await?;
        self.commit(tx).await
    }

    pub async fn earned_roles(&self, server: ServerId, roles: &[(RoleId, EarnedBy)]) -> Result<BTreeSet<Holder>> {
        let mut earned = BTreeSet::new();
        for (role, earned_by) in roles {
            let players = match earned_by {
                EarnedBy::Champion(channel) => self.champions(*channel).await?,
                EarnedBy::Rating { rule, least } => {
                    let next_band = roles.iter().filter_map(|(_, other)| match other {
                        EarnedBy::Rating { rule: its_rule, least: start } if its_rule == rule && start > least => {
                            Some(*start)
                        }
                        _ => None,
                    });
                    self.store.players_rated(server.into(), rule, *least..next_band.min().unwrap_or(u32::MAX)).await?
                }
            };
            earned.extend(players.into_iter().map(|player| (*role, player)));
        }
        Ok(earned)
    }
}
