//! How a game's two players stand: their ratings, and the score of their match.

use super::ratings::{FIRST_RATING, is_provisional};
use crate::club::{BotLevel, Club, HOUR, Origin, PlayerId, PoolId, Result, ShownRating, StoredGame};
use crate::game::{BySeat, Millis, Rule, Seat};

/// A longer pause between two games begins a new match.
const LONGEST_PAUSE: Millis = HOUR;

const MOST_GAMES_IN_A_MATCH: u32 = 100;

#[derive(Clone, Copy, Default)]
pub struct Rivalry {
    /// Before the game. None where no ratings are kept.
    pub ratings: BySeat<Option<ShownRating>>,
    /// In half points, this game included. None in the first game of a match.
    pub score: Option<BySeat<u32>>,
}

impl Club {
    pub async fn rivalry(&self, stored: &StoredGame) -> Result<Rivalry> {
        let mut ratings = BySeat([None; 2]);
        let pool = stored.pool.filter(|_| stored.people().count() == 2);
        for seat in Seat::BOTH {
            ratings[seat] = match (stored.origin, pool, stored.players[seat].person()) {
                (Origin::Seek(shown), _, Some(_)) => Some(shown[seat]),
                (_, Some(pool), Some(person)) => {
                    let now = self.shown_rating(person.id, pool, stored.game().position().rule()).await?;
                    let before = stored.ratings[seat].map(|change| change.before.round() as i64);
                    Some(ShownRating { value: before.unwrap_or(now.value), ..now })
                }
                _ => None,
            };
        }
        Ok(Rivalry { ratings, score: self.match_score(stored).await? })
    }

    pub(in crate::club) async fn shown_rating(
        &self,
        player: PlayerId,
        pool: PoolId,
        rule: Rule,
    ) -> Result<ShownRating> {
        let standings = self.archive().standings_of(player, pool).await?;
        let standing = standings.iter().find(|standing| standing.rule == rule);
        Ok(ShownRating {
            value: standing.map_or(FIRST_RATING, |standing| standing.rating.value).round() as i64,
            is_provisional: standing.is_none_or(|standing| is_provisional(standing, self.now())),
        })
    }

    /// A match is a run of games between the same two players, with no other game between them.
    async fn match_score(&self, stored: &StoredGame) -> Result<Option<BySeat<u32>>> {
        let people = Seat::BOTH.into_iter().find_map(|seat| Some((seat, stored.players[seat].person()?)));
        let Some((seat, person)) = people.filter(|_| !stored.is_import() && !stored.is_in_tournament()) else {
            return Ok(None);
        };
        let level = |name: Option<&str>| name?.parse::<BotLevel>().ok();
        let opponent = (stored.players[!seat].person().map(|person| person.id), level(stored.players[!seat].level()));
        let kind = stored.place_of(seat).venue.kind;
        let (mut results, mut next_start) = (Vec::new(), stored.started_at);
        for earlier in self.archive().results_before(person.id, kind, stored.id, MOST_GAMES_IN_A_MATCH).await? {
            // A game against a stranger and one against a friend are kept apart, or the score would tell who the stranger is.
            let is_same_pair = (earlier.opponent, level(earlier.level.as_deref())) == opponent
                && opponent != (None, None)
                && earlier.is_between_strangers == stored.is_between_strangers();
            if !is_same_pair || next_start - earlier.ended_at > LONGEST_PAUSE {
                break;
            }
            next_start = earlier.started_at;
            results.push(earlier.half_points);
        }
        let has_earlier_games = !results.is_empty();
        results.extend(stored.half_points(seat).map(u32::from));
        let own: u32 = results.iter().sum();
        let mut score = BySeat([2 * results.len() as u32 - own; 2]);
        score[seat] = own;
        Ok(has_earlier_games.then_some(score))
    }
}
