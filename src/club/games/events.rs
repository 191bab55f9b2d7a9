//! How a change to a game reaches those who subscribe to it.
//!
//! A subscriber that must act once, such as a place with messages, gets a job of its own in the change's
//! transaction, and so hears at least once whichever process dies. A live place hears through `Watchers`.

use crate::club::{BoardPlace, PlaceId, StoredGame};
use crate::game::{Action, Millis};
use crate::store::{Due, Job, Plan};

/// A change that a player asked for is shown by the front end's answer to them. That place's job waits for
/// this long, or until the front end reports that it has answered.
pub const ANSWER_HOLD: Millis = 3500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::club) enum Event {
    Started,
    Changed,
    Ended,
}

impl Event {
    /// A game ends once: to save it again afterwards is only a change.
    pub fn between(before: &StoredGame, after: &StoredGame) -> Self {
        if before.is_running() && after.game().outcome().is_some() { Self::Ended } else { Self::Changed }
    }

    /// Adds each subscriber's jobs to the plan. `answered_in` is the place that an answer is about to show it in.
    pub fn publish(self, plan: &mut Plan, stored: &StoredGame, answered_in: Option<PlaceId>, now: Millis) {
        // A board that Discord refuses, and that nobody plays from, is not worth another try.
        let is_kept_up =
            |place: &&BoardPlace| !place.venue.kind.is_live() && (place.has_players() || !place.is_hidden());
        for place in stored.places().iter().filter(is_kept_up) {
            plan.shows.push((place.id, if answered_in == Some(place.id) { now + ANSWER_HOLD } else { now }));
            if self == Self::Ended && place.has_players() && ended_in_players_absence(stored) {
                plan.jobs.push(Due::new(place.id, Job::Announce, now));
            }
        }
        if let (Self::Ended, Some(tournament)) = (self, stored.tournament()) {
            plan.jobs.push(Due::new(tournament, Job::Advance, now));
        }
    }
}

fn ended_in_players_absence(stored: &StoredGame) -> bool {
    let last_action = stored.log().last().map(|entry| entry.action);
    stored.game().time_control().is_slow()
        && matches!(
            last_action,
            Some(Action::Flag | Action::Abandon | Action::AbandonUnwarned | Action::NoShow | Action::NobodyCame)
        )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::{ChannelId, GameId, Origin, Player, Terms, Venue, VenueKind};
    use crate::game::testing::played;
    use crate::game::{BySeat, Color, Rule, Seat};

    /// Played in place 1, watched in place 2 and in a terminal.
    fn game() -> StoredGame {
        let venue = |kind| Venue { kind, channel: ChannelId(5), shard_key: 0, locale: String::new() };
        let terms = Terms::casual(played(Rule::Freestyle, ""), Color::Black);
        let players = BySeat([Player::Nobody, Player::Nobody]);
        let mut stored =
            StoredGame::new(GameId(1), Origin::Direct, venue(VenueKind::Direct), players, &terms, 0).unwrap();
        stored.add_place(BoardPlace::new(PlaceId(2), venue(VenueKind::Direct), BySeat([false; 2])));
        stored.add_place(BoardPlace::new(PlaceId(3), venue(VenueKind::Local), BySeat([false; 2])));
        stored
    }

    #[test]
    fn each_place_with_messages_gets_a_job_and_only_the_one_that_is_answered_waits() {
        let mut plan = Plan::new(GameId(1));
        Event::Changed.publish(&mut plan, &game(), Some(PlaceId(2)), 10);
        assert_eq!(plan.shows, [(PlaceId(1), 10), (PlaceId(2), 10 + ANSWER_HOLD)]);
    }

    #[test]
    fn the_end_is_announced_once_and_only_to_players() {
        let running = game();
        let mut ended = running.clone();
        ended.apply(Seat::First, Action::NoShow, 5).unwrap();
        ended.ended_at = Some(5);
        let jobs = |before| {
            let mut plan = Plan::new(GameId(1));
            Event::between(before, &ended).publish(&mut plan, &ended, None, 5);
            plan.jobs
        };
        assert_eq!(jobs(&running), [Due::new(PlaceId(1), Job::Announce, 5)]);
        assert_eq!(jobs(&ended), []);
    }
}
