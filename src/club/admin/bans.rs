//! Keeping someone from a server's rated games and tournaments.
//!
//! A ban outlasts the erasure of its player, so it holds only a keyed hash of their id.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::AdminError;
use crate::club::links::new_secret;
use crate::club::{Club, ClubError, DAY, Official, PlayerId, Result, ServerId, Terms, TournamentAct, Venue};
use crate::game::Millis;

const MOST_BANS: i64 = 1000;

fn fingerprint(player: PlayerId, key: &str) -> Result<String> {
    let hash = Hmac::<Sha256>::new_from_slice(key.as_bytes()).map_err(ClubError::internal)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(hash.chain_update(player.0.to_be_bytes()).finalize().into_bytes()))
}

impl Club {
    /// For so many days, or for good. It replaces an earlier ban, and removes the player from the server's tournaments.
    /// Gives its end.
    pub async fn ban(
        &self,
        server: ServerId,
        player: PlayerId,
        days: Option<u32>,
        admin: PlayerId,
    ) -> Result<Option<Millis>> {
        let ends_at = days.map(|days| self.now() + Millis::from(days) * DAY);
        let fingerprint = fingerprint(player, &self.store.keep_ban_key(server, &new_secret()?).await?)?;
        if self.store.count_other_bans(server, &fingerprint).await? >= MOST_BANS {
            return Err(AdminError::TooManyBans(MOST_BANS).into());
        }
        self.store.save_ban(server, &fingerprint, ends_at).await?;
        let by = Official { player: admin, manages_server: true, has_confirmed: true };
        let tournaments = self.store.live_tournaments_of(player, server).await?;
        self.act_in_tournaments(tournaments, TournamentAct::Ban(by, player)).await?;
        Ok(ends_at)
    }

    pub async fn unban(&self, server: ServerId, player: PlayerId) -> Result<()> {
        let key = self.store.ban_key(server).await?.ok_or(AdminError::NotBanned)?;
        let was_banned = self.store.delete_ban(server, &fingerprint(player, &key)?).await?;
        if was_banned { Ok(()) } else { Err(AdminError::NotBanned.into()) }
    }

    pub(in crate::club) async fn check_not_banned(&self, player: PlayerId, server: ServerId) -> Result<()> {
        let Some(key) = self.store.ban_key(server).await? else { return Ok(()) };
        match self.store.ban_end(server, &fingerprint(player, &key)?).await? {
            Some(ends_at) if ends_at.is_none_or(|at| at > self.now()) => Err(AdminError::Banned(ends_at).into()),
            _ => Ok(()),
        }
    }

    /// Refuses a banned player a game that would count in the venue's ratings.
    pub(in crate::club) async fn check_may_play_on(
        &self,
        terms: &Terms,
        player: PlayerId,
        venue: &Venue,
    ) -> Result<()> {
        match venue.kind.server().filter(|_| terms.rated) {
            Some(server) => self.check_not_banned(player, server).await,
            None => Ok(()),
        }
    }
}
