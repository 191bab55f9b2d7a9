//! Finding a stranger to play: seeks, from their opening to their close.

mod matching;
mod walk_aways;

use crate::club::games::events::ANSWER_HOLD;
use crate::club::{
    Club, ClubError, DAY, GameId, Intent, MINUTE, NewGame, Person, PlaceId, PlayerId, PoolId, Result, Seek, SeekId,
    SeekState, ServerId, StoredGame, Terms, Venue, terms,
};
use crate::game::Millis;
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
#[error("{self:?}")]
pub enum SeekError {
    Off,
    Closed,
    NotYours,
    Blocked,
    AlreadyPlaying,
    /// The person has walked away from games, and must wait until then.
    MustWait(Millis),
}

/// What came of asking for an opponent.
pub enum Sought {
    Waiting(Box<Seek>),
    Started(Box<StoredGame>),
}

/// Who seeks, by the name that strangers may see, and where their board is to be.
pub struct Seeker {
    pub person: Person,
    pub venue: Venue,
}

impl Club {
    pub fn allows_seeking(&self) -> bool {
        self.policy.seeking
    }

    pub async fn seek(&self, id: SeekId) -> Result<Seek> {
        Ok(self.store.seek(id).await?.ok_or(SeekError::Closed)?)
    }

    /// A seek, if it is this person's.
    pub async fn own_seek(&self, id: SeekId, player: PlayerId) -> Result<Seek> {
        Ok(Some(self.seek(id).await?).filter(|seek| seek.person.id == player).ok_or(SeekError::NotYours)?)
    }

    /// Another person's open seek, unless either has blocked the other.
    pub async fn available_seek(&self, id: SeekId, player: PlayerId) -> Result<Seek> {
        Ok(self.store.available_seek(id, player, self.now()).await?.ok_or(SeekError::Closed)?)
    }

    /// The newest seeks that this person could take, each with other terms.
    pub async fn other_seeks(&self, player: PlayerId) -> Result<Vec<Seek>> {
        let mut seeks = self.store.available_seeks(player, self.now(), LISTED_FROM).await?;
        let mut queues = std::collections::HashSet::new();
        seeks.retain(|seek| queues.insert(seek.queue()));
        Ok(seeks)
    }

    /// Seeks a game, in place of the person's open seek.
    pub async fn seek_opponent(&self, seeker: Seeker, terms: Terms) -> Result<Sought> {
        let seek = self.open_seek(seeker, Terms { color: None, ..terms }, None).await?;
        self.match_at_once(seek, None).await
    }

    /// Plays whoever has this seek, however far their ratings are apart. If it has just gone, the person waits on
    /// its terms.
    pub async fn take_seek(&self, seeker: Seeker, other: &Seek) -> Result<Sought> {
        let seek = self.open_seek(seeker, other.terms.clone(), None).await?;
        self.match_at_once(seek, Some(other)).await
    }

    /// Seeks the same stranger again, with the seats swapped. A person has one seek at a time, so unless they have
    /// agreed that this `ends_other_seek`, they are asked first.
    pub async fn seek_rematch(&self, seeker: Seeker, stored: &StoredGame, ends_other_seek: bool) -> Result<Sought> {
        let me = seeker.person.id;
        let seat = stored.seat_of(me).ok_or(ClubError::NotYourGame)?;
        let opponent = stored.players[!seat].person().ok_or(ClubError::OpponentGone)?;
        if stored.is_running() {
            return Err(ClubError::StillRunning);
        } else if self.store.has_blocked(me, opponent.id).await? {
            return Err(SeekError::Blocked.into());
        } else if self.store.has_blocked(opponent.id, me).await? {
            return Err(ClubError::OpponentGone);
        } else if self.rematch_seeker(stored).await? == Some(me) {
            return Err(ClubError::RematchOffered);
        } else if !ends_other_seek && self.store.is_seeking(me, self.now()).await? {
            return Err(ClubError::MustAsk(Intent::RematchInsteadOfSeek(stored.id).into()));
        }
        let seek = self.open_seek(seeker, terms::for_rematch(stored, seat), Some(stored.id)).await?;
        self.match_at_once(seek, None).await
    }

    /// Who is waiting to play this game's stranger again.
    pub async fn rematch_seeker(&self, stored: &StoredGame) -> Result<Option<PlayerId>> {
        if stored.is_running() || !stored.is_between_strangers() {
            return Ok(None);
        }
        Ok(self.store.rematch_seeker(stored.id).await?)
    }

    /// Gives the seek as it then stands: it may have been matched first.
    pub async fn cancel_seek(&self, id: SeekId, player: PlayerId) -> Result<Seek> {
        let seek = self.own_seek(id, player).await?;
        let state = SeekState::Withdrawn;
        if self.close_seek(id, state, self.now() + REFRESH_PAUSE).await? {
            Ok(Seek { state, ..seek })
        } else {
            self.seek(id).await
        }
    }

    /// For a server that has turned seeking off.
    pub async fn withdraw_seeks_from(&self, server: ServerId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let withdrawn = tx.withdraw_seeks_from(server).await?;
        self.plan_closed_seeks(&mut tx, &withdrawn, self.now()).await?;
        self.commit(tx).await
    }

    /// Withdraws the seeks whose games could not run beside a new one.
    pub(in crate::club) async fn withdraw_seeks_for(&self, tx: &mut Tx, game: &NewGame) -> Result<()> {
        for person in game.people().into_iter().filter(|_| !game.terms.clock.is_by_days()) {
            let withdrawn = tx.withdraw_seek_in(person, game.venue.channel).await?;
            self.plan_closed_seeks(tx, &withdrawn, self.now()).await?;
        }
        Ok(())
    }

    /// Keeps a player from ever being matched with this game's stranger again.
    pub async fn block_opponent(&self, game: GameId, player: PlayerId) -> Result<()> {
        let stored = self.game(game).await?;
        let seat = stored.seat_of(player).filter(|_| stored.is_between_strangers()).ok_or(ClubError::NotYourGame)?;
        let opponent = stored.players[!seat].person().ok_or(ClubError::OpponentGone)?;
        Ok(self.store.block(player, opponent.id).await?)
    }

    /// Takes the person's name out of their seek, their games against strangers and the global leaderboard.
    pub async fn make_anonymous(&self, player: PlayerId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.make_anonymous(player).await?;
        Ok(tx.commit().await?)
    }

    /// Puts the person's name back on the global leaderboard. The games that they played as anonymous stay so.
    pub async fn show_name(&self, person: &Person) -> Result<()> {
        Ok(self.store.show_name(person).await?)
    }

    async fn open_seek(
        &self,
        Seeker { person, venue }: Seeker,
        terms: Terms,
        rematch_of: Option<GameId>,
    ) -> Result<Seek> {
        if !self.allows_seeking() {
            return Err(SeekError::Off.into());
        }
        terms::check_playable(&terms)?;
        self.check_free(&venue, [person.id], terms.clock).await?;
        self.check_walk_aways(person.id).await?;
        let now = self.now();
        let seek = Seek {
            id: SeekId(self.new_id().0),
            rating: self.shown_rating(person.id, PoolId::GLOBAL, terms.start.rule()).await?,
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

    async fn replace_open_seek(&self, seek: &Seek) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let replaced = tx.withdraw_seek_of(seek.person.id).await?;
        tx.insert_seek(seek).await?;
        // Asked after the insert, which waits for any match of the person's last seek to commit.
        if !seek.terms.clock.is_slow() && tx.is_playing_a_stranger(seek.person.id).await? {
            return Err(SeekError::AlreadyPlaying.into());
        }
        self.plan_closed_seeks(&mut tx, &replaced, seek.created_at).await?;
        self.plan_seek_lists(&mut tx).await?;
        tx.schedule(seek.id, Job::Match, seek.created_at + ANSWER_HOLD).await?;
        self.commit(tx).await
    }

    /// False if it was closed already.
    async fn close_seek(&self, id: SeekId, state: SeekState, show_at: Millis) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        let was_open = tx.close_seek(id, state).await?;
        if was_open {
            self.plan_closed_seeks(&mut tx, &[id], show_at).await?;
            self.commit(tx).await?;
        }
        Ok(was_open)
    }

    /// A closed seek's own job finds it closed when it comes due.
    async fn plan_closed_seeks(&self, tx: &mut Tx, seeks: &[SeekId], show_at: Millis) -> Result<()> {
        for &seek in seeks {
            tx.schedule(PlaceId::of_seek(seek), Job::Show, show_at).await?;
        }
        if seeks.is_empty() { Ok(()) } else { self.plan_seek_lists(tx).await }
    }

    /// Has the lists in the waiting messages brought up to date, after a seek has come or gone.
    async fn plan_seek_lists(&self, tx: &mut Tx) -> Result<()> {
        Ok(tx.show_newest_seeks(REFRESHED_SEEKS, self.now() + REFRESH_PAUSE).await?)
    }
}
