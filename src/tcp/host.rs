//! The club's front end for TCP and the terminal: its rooms and their codes.

use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::club::{BotLevel, ChannelId, Club, ClubError, FrontEnd, GroupId, Heard, Result, Shard, Venue, VenueKind};

/// Without the letters and digits that look alike.
const CODE_LETTERS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 6;
const ROOMS: u32 = 1 << (5 * CODE_LENGTH);

/// A room is a channel of the club's, whose number is its code.
pub fn room_code(room: ChannelId) -> String {
    (0..CODE_LENGTH).rev().map(|place| char::from(CODE_LETTERS[(room.0 >> (5 * place)) as usize % 32])).collect()
}

pub fn room_of(code: &str) -> Option<ChannelId> {
    let code: String = crate::notation::fold(code).to_uppercase().split_whitespace().collect();
    let digits = code.bytes().map(|letter| CODE_LETTERS.iter().position(|&known| known == letter));
    (code.len() == CODE_LENGTH)
        .then_some(digits)?
        .try_fold(0, |room, digit| Some(room << 5 | digit? as i64))
        .map(ChannelId)
}

pub struct Host {
    pub club: Arc<Club>,
    pub(super) default_level: BotLevel,
    /// On the player's own machine, a game's clock runs only while it is open.
    is_local: bool,
    /// Its key is never stored, so that no address can be worked out from the database.
    address_hasher: RandomState,
}

impl Host {
    pub fn new(club: Club, default_level: BotLevel, is_local: bool) -> Arc<Self> {
        Arc::new(Self { club: Arc::new(club), default_level, is_local, address_hasher: RandomState::new() })
    }

    /// Keeps the clocks and the computer going until `stop`.
    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        let alive = |shard| Heard::now(shard, 0, self.club.time());
        tokio::select! {
            () = self.club.clone().work(self.clone(), stop) => self.club.close().await,
            never = self.club.heartbeat(|| self.connected_shards().into_iter().map(alive).collect()) => never,
        }
    }

    fn connected_shards(&self) -> Vec<Shard> {
        if !self.is_local {
            return vec![Shard { index: 0, total: 1 }];
        }
        // Locally each room is a shard of its own, which is up while someone is in it.
        self.club.room_watchers.watched().into_iter().map(|room| Shard { index: room.0 as u32, total: ROOMS }).collect()
    }

    /// What an address is counted under.
    pub(super) fn address_key(&self, address: IpAddr) -> GroupId {
        // Odd, since a group of 0 is none.
        GroupId::from(self.address_hasher.hash_one(network_of(address)) | 1)
    }

    pub fn venue(room: ChannelId, address: Option<GroupId>) -> Venue {
        Venue {
            kind: address.map_or(VenueKind::Local, VenueKind::Room),
            channel: room,
            shard_key: room.0,
            locale: String::new(),
        }
    }

    pub(super) async fn new_room(&self) -> Result<ChannelId> {
        loop {
            // Knowing the code is all it takes to join, so it must not follow from earlier ones.
            let room = ChannelId((getrandom::u32().map_err(ClubError::internal)? % ROOMS).into());
            let archive = self.club.archive();
            if archive.latest_in(room).await?.is_none() && archive.challenge_in(room).await?.is_none() {
                return Ok(room);
            }
        }
    }
}

impl FrontEnd for Host {}

/// An IPv6 customer has a whole /64.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_back_however_it_is_typed() {
        for room in [0, 1, 123_456_789, i64::from(ROOMS) - 1].map(ChannelId) {
            assert_eq!(room_of(&format!(" {} ", room_code(room).to_lowercase())), Some(room));
        }
        assert_eq!(["", "ABCDE", "ABCDEFG", "ABCDE0", "ABCDÉ"].map(room_of), [None; 5]);
    }
}
