//! Links to the board in the browser. Whoever has a link's secret may do what it was made for.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::{Club, ClubError, Link, LinkId, Result, TournamentId};

/// 192 bits.
const SECRET_BYTES: usize = 24;

/// A person keeps their newest links, up to this many.
const KEPT_LINKS: u32 = 100;

/// What becomes of the person's earlier links that allow the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlierLinks {
    Revoke,
    /// They go on working, so that no open page is closed.
    Keep,
}

pub(super) fn new_secret() -> Result<String> {
    let mut bytes = [0; SECRET_BYTES];
    getrandom::fill(&mut bytes).map_err(ClubError::internal)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

fn hash(secret: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(secret))
}

impl Club {
    /// Gives the new link's secret, which cannot be had again.
    pub async fn issue_link(&self, link: &Link, earlier: EarlierLinks) -> Result<String> {
        let secret = new_secret()?;
        let mut tx = self.store.begin().await?;
        if earlier == EarlierLinks::Revoke {
            tx.delete_links_like(link).await?;
        }
        tx.insert_link(LinkId(self.new_id().0), &hash(&secret), link, KEPT_LINKS).await?;
        tx.commit().await?;
        Ok(secret)
    }

    /// None if there is no such link, or it has expired.
    pub async fn open_link(&self, secret: &str) -> Result<Option<(LinkId, Link)>> {
        Ok(self.store.link(&hash(secret), self.now()).await?)
    }

    pub async fn has_link_to_results(&self, tournament: TournamentId) -> Result<bool> {
        Ok(self.store.has_link_to_results(tournament).await?)
    }

    pub async fn end_links_to_results(&self, tournament: TournamentId) -> Result<()> {
        Ok(self.store.delete_links_to_results(tournament).await?)
    }

    pub async fn is_link_valid(&self, id: LinkId) -> Result<bool> {
        Ok(self.store.has_link(id, self.now()).await?)
    }
}
