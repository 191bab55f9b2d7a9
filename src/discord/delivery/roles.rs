//! Giving roles to those who have earned them, and taking them from those who no longer have.
//!
//! The work compares the two lists now and then, so it also follows voids and corrections, and mends itself after a kill.

use super::Bot;
use crate::club::{Holder, Result, ServerId, Shown};
use crate::discord::api::Failure;
use crate::discord::api::roles::ServerRoles;
use crate::game::Millis;

const INTERVAL: Millis = 2 * 60_000;

/// Discord counts refusals against the bot, and an admin has to mend their cause.
const AFTER_TROUBLE: Millis = 30 * 60_000;

/// So that a job ends well within its time.
const CHANGES_AT_A_TIME: usize = 20;

impl Bot {
    pub(super) async fn bring_roles_up_to_date(&self, server: ServerId) -> Result<Shown> {
        let store = self.club.store();
        let (tied, holders) = (store.roles(server).await?, store.role_holders(server).await?);
        let earned = self.club.earned_roles(server, &tied).await?;
        let to_take = holders.keys().filter(|holder| !earned.contains(holder)).map(|&holder| (holder, false));
        let to_give = earned.iter().filter(|holder| holders.get(holder) != Some(&true)).map(|&holder| (holder, true));
        let changes = Vec::from_iter(to_take.chain(to_give));
        let later = |delay| Ok(Shown::Later(self.club.now() + delay));
        if changes.is_empty() {
            return if tied.is_empty() { Ok(Shown::Done) } else { later(INTERVAL) };
        }
        // A role may have gained a permission since it was tied.
        let roles = match ServerRoles::fetch(&self.rest, server).await {
            Ok(roles) => roles,
            Err(failure) if failure.is_final() => return later(AFTER_TROUBLE),
            Err(failure) => return self.try_later(failure),
        };
        let mut done = 0;
        for (holder @ (role, _), is_held) in changes {
            let is_possible = if is_held { roles.trouble(role).is_none() } else { roles.can_take(role) };
            if !is_held && roles.name(role).is_none() {
                store.delete_role_holder(server, holder).await?;
            } else if done == CHANGES_AT_A_TIME {
                return later(0);
            } else if is_possible {
                match self.change_role(server, holder, is_held).await? {
                    Ok(()) => done += 1,
                    Err(failure) if failure.is_final() => return later(AFTER_TROUBLE),
                    Err(failure) => return self.try_later(failure),
                }
            }
        }
        later(INTERVAL)
    }

    async fn change_role(&self, server: ServerId, holder: Holder, is_held: bool) -> Result<Result<(), Failure>> {
        let store = self.club.store();
        // Until Discord has answered, the person may or may not have the role.
        store.save_role_holder(server, holder, false).await?;
        match self.rest.set_role(server, holder, is_held).await {
            // Someone who has left the server is not asked after again.
            Err(failure) if !failure.is(Failure::UNKNOWN_MEMBER) => return Ok(Err(failure)),
            _ if is_held => store.save_role_holder(server, holder, true).await?,
            _ => store.delete_role_holder(server, holder).await?,
        }
        Ok(Ok(()))
    }
}
