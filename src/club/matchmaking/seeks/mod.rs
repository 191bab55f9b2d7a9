//! Finding a stranger to play: seeks, from their opening to their close.

mod matching;
mod walk_aways;

use super::events::ANSWER_HOLD;
use super::ratings::{FIRST_RATING, is_provisional};
use super::services::Seeks;
use super::start::NewGame;
use super::{
    ClubError, DAY, GameId, MINUTE, Person, PlaceId, PlayerId, PoolId, Result, Seek, SeekId, SeekState, ServerId,
    ShownRating, Table, Terms, Venue, terms,
};
use crate::game::{Millis, Rule};
use crate::store::{Job, Tx};

/// Nobody sits and waits longer for a game in minutes. It is also well within the life of an interaction's token.
const LIFETIME: Millis = 10 * MINUTE;
const SLOW_LIFETIME: Millis = DAY;

/// Each seek's message lists the others. When one comes or goes, this many of the newest are written again, after a
/// pause in which further changes gather.
const REFRESHED_SEEKS: u32 = 8;
const REFRESH_PAUSE: Millis = 2000;

/// How many of the newest seeks are read to find some with different terms.
const LISTED_FROM: u32 = 24;

/// Why nobody is sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeekError {
    #[error("the operator has turned seeking off")]
    Off,
    #[error("the seek is no longer open")]
    Closed,
    #[error("the seek is someone else's")]
    NotYours,
    #[error("the person has blocked that opponent")]
    Blocked,
    #[error("the person is playing a stranger already")]
    AlreadyPlaying,
    #[error("the person has walked away from games, and must wait until {0}")]
    MustWait(Millis),
}

/// What came of asking for an opponent.
pub enum Sought {
    Waiting(Box<Seek>),
    Started(Box<Table>),
}

/// Who seeks, by the name that strangers may see, and where their board is to be.
pub struct Seeker {
    pub person: Person,
    pub venue: Venue,
}

impl Seeks<'_> {
    pub fn are_on(self) -> bool {
        self.club.policy.seeking
    }

    pub async fn get(self, id: SeekId) -> Result<Seek> {
        Ok(self.club.store.seek(id).await?.ok_or(SeekError::Closed)?)
    }

    /// The same, if it is this person's.
    pub async fn own(self, id: SeekId, player: PlayerId) -> Result<Seek> {
        Ok(Some(self.get(id).await?).filter(|seek| seek.person.id == player).ok_or(SeekError::NotYours)?)
    }

    /// Another person's open seek, unless either has blocked the other.
    pub async fn available(self, id: SeekId, player: PlayerId) -> Result<Seek> {
        Ok(self.club.store.available_seek(id, player, self.club.now()).await?.ok_or(SeekError::Closed)?)
    }

    /// The newest seeks that this person could take, each with other terms.
    pub async fn others(self, player: PlayerId) -> Result<Vec<Seek>> {
        let mut seeks = self.club.store.available_seeks(player, self.club.now(), LISTED_FROM).await?;
        let mut queues = std::collections::HashSet::new();
        seeks.retain(|seek| queues.insert(seek.queue()));
        Ok(seeks)
    }

    /// Seeks a game, in place of the person's open seek.
    pub async fn seek(self, seeker: Seeker, terms: Terms) -> Result<Sought> {
        let seek = self.open(seeker, Terms { color: None, ..terms }, None).await?;
        self.match_at_once(seek, None).await
    }

    /// Plays whoever has this seek, however far their ratings are apart. If it has just gone, the person waits on
    /// its terms.
    pub async fn take(self, seeker: Seeker, other: &Seek) -> Result<Sought> {
        let seek = self.open(seeker, other.terms.clone(), None).await?;
        self.match_at_once(seek, Some(other)).await
    }

    /// Seeks the same stranger again, with the seats swapped.
    pub async fn rematch(self, seeker: Seeker, table: &Table) -> Result<Sought> {
        let me = seeker.person.id;
        let seat = table.seat_of(me).ok_or(ClubError::NotYourGame)?;
        let opponent = table.players[!seat].person().ok_or(ClubError::OpponentGone)?;
        if table.is_running() {
            return Err(ClubError::StillRunning);
        } else if self.club.store.has_blocked(me, opponent.id).await? {
            return Err(SeekError::Blocked.into());
        } else if self.club.store.has_blocked(opponent.id, me).await? {
            return Err(ClubError::OpponentGone);
        } else if self.rematch_seeker(table).await? == Some(me) {
            return Err(ClubError::RematchOffered);
        }
        let seek = self.open(seeker, terms::for_rematch(table, seat), Some(table.id)).await?;
        self.match_at_once(seek, None).await
    }

    /// Who is waiting to play this game's stranger again.
    pub async fn rematch_seeker(self, table: &Table) -> Result<Option<PlayerId>> {
        if table.is_running() || !table.is_between_strangers() {
            return Ok(None);
        }
        Ok(self.club.store.rematch_seeker(table.id).await?)
    }

    /// Gives the seek as it then stands: it may have been matched first.
    pub async fn cancel(self, id: SeekId, player: PlayerId) -> Result<Seek> {
        let seek = self.own(id, player).await?;
        let state = SeekState::Withdrawn;
        if self.close(id, state, self.club.now() + REFRESH_PAUSE).await? {
            Ok(Seek { state, ..seek })
        } else {
            self.get(id).await
        }
    }

    /// For a server that has turned seeking off.
    pub async fn withdraw_all_from(self, server: ServerId) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        let withdrawn = tx.withdraw_seeks_from(server).await?;
        self.plan_closed(&mut tx, &withdrawn, self.club.now()).await?;
        self.club.commit(tx).await
    }

    /// Withdraws the seeks whose games could not run beside a new one.
    pub(super) async fn withdraw_for(self, tx: &mut Tx, game: &NewGame) -> Result<()> {
        for person in game.people().into_iter().filter(|_| !game.terms.clock.is_by_days()) {
            let withdrawn = tx.withdraw_seek_in(person, game.venue.channel).await?;
            self.plan_closed(tx, &withdrawn, self.club.now()).await?;
        }
        Ok(())
    }

    /// Keeps a player from ever being matched with this game's stranger again.
    pub async fn block(self, game: GameId, player: PlayerId) -> Result<()> {
        let table = self.club.table(game).await?;
        let seat = table.seat_of(player).filter(|_| table.is_between_strangers()).ok_or(ClubError::NotYourGame)?;
        let opponent = table.players[!seat].person().ok_or(ClubError::OpponentGone)?;
        Ok(self.club.store.block(player, opponent.id).await?)
    }

    /// Takes the person's name out of their seek, their games against strangers and the global leaderboard.
    pub async fn make_anonymous(self, player: PlayerId) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        tx.make_anonymous(player).await?;
        Ok(tx.commit().await?)
    }

    async fn open(self, Seeker { person, venue }: Seeker, terms: Terms, rematch_of: Option<GameId>) -> Result<Seek> {
        if !self.are_on() {
            return Err(SeekError::Off.into());
        }
        terms::check_playable(&terms)?;
        self.club.games().check_free(&venue, [person.id], terms.clock).await?;
        self.check_walk_aways(person.id).await?;
        let now = self.club.now();
        let seek = Seek {
            id: SeekId(self.club.new_id().0),
            rating: self.rating(person.id, terms.start.rule()).await?,
            state: SeekState::Open,
            created_at: now,
            expires_at: now + if terms.clock.is_slow() { SLOW_LIFETIME } else { LIFETIME },
            venue,
            person,
            terms,
            rematch_of,
        };
        match self.replace_open_seek(&seek).await {
            // The person sent another at the same moment.
            Err(ClubError::Store(error)) if error.is_duplicate() || error.is_deadlock() => {
                self.replace_open_seek(&seek).await?
            }
            result => result?,
        }
        Ok(seek)
    }

    async fn replace_open_seek(self, seek: &Seek) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        let replaced = tx.withdraw_seek_of(seek.person.id).await?;
        tx.insert_seek(seek).await?;
        // Asked after the insert, which waits for any match of the person's last seek to commit.
        if !seek.terms.clock.is_slow() && tx.is_playing_a_stranger(seek.person.id).await? {
            return Err(SeekError::AlreadyPlaying.into());
        }
        self.plan_closed(&mut tx, &replaced, seek.created_at).await?;
        self.plan_refresh(&mut tx).await?;
        tx.schedule(seek.id, Job::Match, seek.created_at + ANSWER_HOLD).await?;
        self.club.commit(tx).await
    }

    async fn rating(self, player: PlayerId, rule: Rule) -> Result<ShownRating> {
        let standings = self.club.archive().standings_of(player, PoolId::GLOBAL).await?;
        let standing = standings.iter().find(|standing| standing.rule == rule);
        Ok(ShownRating {
            value: standing.map_or(FIRST_RATING, |standing| standing.rating.value).round() as i64,
            is_provisional: standing.is_none_or(|standing| is_provisional(standing, self.club.now())),
        })
    }

    /// False if it was closed already.
    async fn close(self, id: SeekId, state: SeekState, show_at: Millis) -> Result<bool> {
        let mut tx = self.club.store.begin().await?;
        let was_open = tx.close_seek(id, state).await?;
        if was_open {
            self.plan_closed(&mut tx, &[id], show_at).await?;
            self.club.commit(tx).await?;
        }
        Ok(was_open)
    }

    /// A closed seek's own job finds it closed when it comes due.
    async fn plan_closed(self, tx: &mut Tx, seeks: &[SeekId], show_at: Millis) -> Result<()> {
        for &seek in seeks {
            tx.schedule(PlaceId::of_seek(seek), Job::Show, show_at).await?;
        }
        if seeks.is_empty() { Ok(()) } else { self.plan_refresh(tx).await }
    }

    /// Has the lists in the waiting messages brought up to date, after a seek has come or gone.
    async fn plan_refresh(self, tx: &mut Tx) -> Result<()> {
        Ok(tx.show_newest_seeks(REFRESHED_SEEKS, self.club.now() + REFRESH_PAUSE).await?)
    }
}
