//! Matching two seeks into a game.

use super::Sought;
use crate::club::games::events::ANSWER_HOLD;
use crate::club::{
    BoardPlace, Club, GameId, NewGame, Origin, PlaceId, Player, PlayerId, Result, Seek, SeekId, SeekState, StoredGame,
    Terms,
};
use crate::game::{BySeat, Color, Millis};
use crate::store::Job;

/// Ratings this near are matched at once, and each further point takes this long. So a gap of 400 takes a minute.
const FIRST_RANGE: i64 = 100;
const WAIT_PER_POINT: Millis = 200;

/// A new player's first game moves their rating by about 160, so it says little.
const FIRST_RANGE_IF_PROVISIONAL: i64 = 400;

/// How often a search is begun again after its choice was taken by another.
const ATTEMPTS: usize = 4;

enum Search {
    Started(Box<StoredGame>),
    /// When the nearest seek comes into range, if there is one.
    NoneUntil(Option<Millis>),
    Closed,
}

fn rating_gap(one: &Seek, other: &Seek) -> i64 {
    (one.rating.value - other.rating.value).abs()
}

/// The range is that of whoever has waited longer.
fn in_range_at(one: &Seek, other: &Seek) -> Millis {
    let is_provisional = one.rating.is_provisional || other.rating.is_provisional;
    let first_range = if is_provisional { FIRST_RANGE_IF_PROVISIONAL } else { FIRST_RANGE };
    let points_outside = if one.rematch_of.is_some() { 0 } else { (rating_gap(one, other) - first_range).max(0) };
    one.created_at.min(other.created_at) + points_outside * WAIT_PER_POINT
}

impl Club {
    /// For a seek that has just been stored, so that of two which come together at least one sees the other.
    pub(super) async fn match_at_once(&self, seek: Seek, chosen: Option<&Seek>) -> Result<Sought> {
        let asker = Some(seek.person.id);
        let search = match chosen {
            Some(other) => self.start_match(&seek, other, asker).await,
            None => self
                .search_for_match(seek.id, asker)
                .await
                .map(|search| if let Search::Started(stored) = search { Some(*stored) } else { None }),
        };
        Ok(match search {
            Ok(Some(stored)) => Sought::Started(stored.into()),
            Ok(None) => Sought::Waiting(seek.into()),
            // The seek is stored, so this is no refusal. Its job tries again.
            Err(error) => {
                tracing::warn!("cannot match a seek at once: {error}");
                Sought::Waiting(seek.into())
            }
        })
    }

    /// The job of an open seek. Tells when to look again: a seek that comes later does its own looking.
    pub(in crate::club) async fn match_or_expire(&self, id: SeekId) -> Result<Option<Millis>> {
        let expires_at = self.seek(id).await?.expires_at;
        if self.now() >= expires_at || !self.allows_seeking() {
            return self.close_seek(id, SeekState::Expired, self.now()).await.map(|_| None);
        }
        Ok(match self.search_for_match(id, None).await? {
            Search::NoneUntil(at) => Some(at.map_or(expires_at, |at| at.min(expires_at))),
            Search::Started(_) | Search::Closed => None,
        })
    }

    async fn search_for_match(&self, id: SeekId, asker: Option<PlayerId>) -> Result<Search> {
        for _ in 0..ATTEMPTS {
            let seek = self.seek(id).await?;
            if seek.state != SeekState::Open {
                return Ok(Search::Closed);
            }
            let now = self.now();
            let nearest = self.store.nearest_seeks(&seek, now).await?;
            let in_range = nearest.iter().filter(|other| in_range_at(&seek, other) <= now);
            let Some(other) = in_range.min_by_key(|other| (rating_gap(&seek, other), other.created_at)) else {
                return Ok(Search::NoneUntil(nearest.iter().map(|other| in_range_at(&seek, other)).min()));
            };
            if let Some(stored) = self.start_match(&seek, other, asker).await? {
                return Ok(Search::Started(stored.into()));
            }
        }
        Ok(Search::NoneUntil(Some(self.now())))
    }

    /// None if either seek has closed. `asker` is the one whose board an answer is about to show.
    async fn start_match(&self, one: &Seek, other: &Seek, asker: Option<PlayerId>) -> Result<Option<StoredGame>> {
        for seek in [one, other] {
            match self.check_free(&seek.venue, [seek.person.id], seek.terms.clock).await {
                Err(error) if !error.is_failure() => {
                    return self.close_seek(seek.id, SeekState::Withdrawn, self.now()).await.map(|_| None);
                }
                result => result?,
            }
        }
        let mut tx = self.store.begin().await?;
        // In one order everywhere, so that two matches do not wait for each other.
        for id in [one.id.min(other.id), one.id.max(other.id)] {
            if !tx.close_seek(id, SeekState::Matched).await? {
                return Ok(None);
            }
        }
        let opens = one.terms.color.map_or_else(fastrand::bool, |color| color == Color::Black);
        let game = if opens { new_game(one, other) } else { new_game(other, one) };
        let stored = self.start_game(&mut tx, game).await?;
        let answered = asker.and_then(|asker| stored.seat_of(asker)).map(|seat| stored.place_of(seat).id);
        for place in [one.id, other.id].map(PlaceId::of_seek) {
            let hold = if answered == Some(place) { ANSWER_HOLD } else { 0 };
            tx.schedule(place, Job::Show, self.now() + hold).await?;
        }
        self.plan_seek_lists(&mut tx).await?;
        self.commit(tx).await?;
        Ok(Some(stored))
    }
}

fn new_game(first: &Seek, second: &Seek) -> NewGame {
    let own_place = BoardPlace::new(PlaceId::of_seek(second.id), second.venue.clone(), BySeat([false, true]));
    NewGame {
        id: GameId(first.id.0),
        players: [first, second].map(|seek| Player::Person(seek.person.clone())),
        terms: Terms { color: Some(Color::Black), ..first.terms.clone() },
        origin: Origin::Seek(BySeat([first.rating, second.rating])),
        venue: first.venue.clone(),
        // A channel has one board for a game.
        second_place: (second.venue.channel != first.venue.channel).then_some(own_place),
    }
}
