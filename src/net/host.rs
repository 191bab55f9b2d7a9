//! The club's door for TCP and the terminal: rooms, and who is told when one changes.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::club::{
    ChannelId, ChannelVersion, Club, ClubError, Door, GameId, Level, Notice, Result, ServerId, Shard, Shown, Table,
    Venue,
};

/// Without the letters and digits that look alike.
const CODE_LETTERS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 6;
const ROOMS: u32 = 1 << (5 * CODE_LENGTH);

/// How soon a change is noticed that another process made or showed.
const POLL: Duration = Duration::from_millis(100);
const LONGEST_POLL: Duration = Duration::from_secs(10);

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
    pub(super) club: Arc<Club>,
    pub(super) default_level: Level,
    /// On the player's own machine, a game's clock runs only while it is open.
    is_local: bool,
    /// Its key is never stored, so that no address can be worked out from the database.
    address_hasher: RandomState,
    /// A connection is only told that its room changed, and then reads it. So a slow one holds no queue.
    rooms: Mutex<HashMap<ChannelId, watch::Sender<ChannelVersion>>>,
    refreshing: tokio::sync::Mutex<()>,
}

impl Host {
    pub fn new(club: Club, default_level: Level, is_local: bool) -> Arc<Self> {
        Arc::new(Self {
            club: Arc::new(club),
            default_level,
            is_local,
            address_hasher: RandomState::new(),
            rooms: Mutex::default(),
            refreshing: Default::default(),
        })
    }

    /// Keeps the clocks and the computer going until `stop`.
    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        let connected = || {
            self.rooms.lock().retain(|_, room| room.receiver_count() > 0);
            // Locally each room is a shard of its own, which is up while someone is in it.
            let open = self.rooms.lock().keys().map(|&room| Shard { index: room.0 as u32, total: ROOMS }).collect();
            std::future::ready(if self.is_local { open } else { vec![Shard { index: 0, total: 1 }] })
        };
        tokio::select! {
            () = self.club.clone().work(self.clone(), stop) => self.club.close().await,
            never = self.club.clocks().heartbeat(connected) => never,
            never = self.poll_rooms() => never,
        }
    }

    /// What an address is counted under. An IPv6 customer has a whole /64.
    pub(super) fn address_key(&self, address: IpAddr) -> ServerId {
        let network = match address.to_canonical() {
            IpAddr::V4(address) => address.octets().to_vec(),
            IpAddr::V6(address) => address.octets()[..8].to_vec(),
        };
        // Odd, since a server of 0 is none.
        ServerId::from(self.address_hasher.hash_one(network) | 1)
    }

    pub(super) fn venue(room: ChannelId, address: Option<ServerId>) -> Venue {
        Venue { server: address, channel: room, shard_key: room.0, locale: String::new() }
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

    pub(super) async fn subscribe(&self, room: ChannelId) -> watch::Receiver<ChannelVersion> {
        let mut changes = self.rooms.lock().entry(room).or_default().subscribe();
        // Else the next poll would report the first state again. If this fails, that is all that happens.
        self.refresh(&[room]).await.ok();
        changes.mark_changed();
        changes
    }

    /// Any process may take a game's `show` job, but only the one that holds a connection can write to it.
    async fn poll_rooms(&self) -> ! {
        loop {
            tokio::time::sleep(POLL).await;
            let rooms: Vec<ChannelId> = self.rooms.lock().keys().copied().collect();
            // The heartbeat logs a database that is down, and the next poll tries again.
            tokio::time::timeout(LONGEST_POLL, self.refresh(&rooms)).await.ok();
        }
    }

    /// Wakes the connections in those of the rooms that have changed.
    async fn refresh(&self, rooms: &[ChannelId]) -> Result<()> {
        // An older reading must not be stored over a newer one.
        let _one_at_a_time = self.refreshing.lock().await;
        let versions = self.club.archive().channel_versions(rooms).await?;
        let open_rooms = self.rooms.lock();
        for (room, version) in versions {
            if let Some(changes) = open_rooms.get(&room) {
                changes.send_if_modified(|known| std::mem::replace(known, version) != version);
            }
        }
        Ok(())
    }
}

impl Door for Host {
    async fn show(&self, subject: GameId) -> Result<Shown> {
        let room = match self.club.table(subject).await {
            Err(ClubError::UnknownGame) => self.club.challenges().get(subject).await?.venue.channel,
            table => table?.venue.channel,
        };
        self.refresh(&[room]).await?;
        Ok(Shown::Done)
    }

    async fn is_open(&self, _: &Table) -> Result<bool> {
        Ok(true)
    }

    /// Whoever is connected sees the game, and the others cannot be reached.
    async fn notify(&self, _: &Table, _: Notice) -> Result<()> {
        Ok(())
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
