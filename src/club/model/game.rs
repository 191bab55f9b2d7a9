//! A game with its players, its places and its log.

use super::{
    AutoStrength, BoardPlace, ChannelId, GameId, Hidden, Person, PlaceId, Player, PlayerId, PoolId, RatingChange,
    ShownRating, Terms, TournamentId, Venue,
};
use crate::game::record::{GameInfo, Record};
use crate::game::{
    Action, BySeat, Color, DrawReason, Game, Millis, OfferKind, Outcome, Refusal, Ruling, Seat, SetupError,
    TimeControl, WinReason,
};

/// One action in a game's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub seat: Seat,
    pub action: Action,
    pub at: Millis,
}

/// Where a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game has its challenge's id.
    Challenge,
    /// Nobody had to agree to it.
    Direct,
    /// A record that was brought to be looked at, and never played here.
    Import,
    /// A tournament paired its players. An arena has no round to name.
    Round { tournament: TournamentId, round: Option<u32>, board: u32 },
    /// Two strangers' seeks were matched, at these ratings. The game has the first one's id.
    Seek(BySeat<ShownRating>),
}

impl Origin {
    /// The ratings that such a game in this venue can count in.
    pub fn pool(self, venue: &Venue) -> Option<PoolId> {
        if let Self::Seek(_) = self { Some(PoolId::GLOBAL) } else { venue.kind.server().map(PoolId::from) }
    }
}

/// A game with its players and its places.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub origin: Origin,
    pub players: BySeat<Player>,
    /// As agreed: a take-back can still make the game unrated.
    pub rated: bool,
    /// The ratings that it counts in, if it is rated.
    pub pool: Option<PoolId>,
    /// Rises with every change, and guards each write.
    pub version: i64,
    /// The position number at which the last hint was given.
    pub hinted: Option<u32>,
    pub started_at: Millis,
    pub ended_at: Option<Millis>,
    pub ratings: BySeat<Option<RatingChange>>,
    /// What an imported record says about its game.
    pub info: Option<Box<GameInfo>>,
    /// The half points that its tournament counts for it, once it has ended and been scored.
    pub(crate) scored: Option<[u32; 2]>,
    /// Never empty, and the oldest first. Each seat plays from exactly one.
    pub(crate) places: Vec<BoardPlace>,
    pub(crate) game: Game,
    pub(crate) log: Vec<Entry>,
}

impl StoredGame {
    /// With one place, from which both seats play.
    pub fn new(
        id: GameId,
        origin: Origin,
        venue: Venue,
        players: BySeat<Player>,
        terms: &Terms,
        now: Millis,
    ) -> Result<Self, SetupError> {
        let mut place = BoardPlace::new(PlaceId::first_of(id), venue, BySeat([true; 2]));
        // No answer is about to show a tournament's game, so no time counts until its board is posted.
        place.hidden = matches!(origin, Origin::Round { .. }).then_some(Hidden { from: now, until: None });
        Ok(Self {
            id,
            origin,
            players,
            rated: terms.rated,
            pool: origin.pool(&place.venue),
            version: 0,
            hinted: None,
            started_at: now,
            ended_at: (origin == Origin::Import).then_some(now),
            ratings: BySeat([None; 2]),
            info: None,
            scored: None,
            places: vec![place],
            game: terms.game()?,
            log: Vec::new(),
        })
    }

    pub fn places(&self) -> &[BoardPlace] {
        &self.places
    }

    pub fn first_place(&self) -> &BoardPlace {
        &self.places[0]
    }

    /// The place that a seat plays from.
    pub fn place_of(&self, seat: Seat) -> &BoardPlace {
        self.places.iter().find(|place| place.seats[seat]).unwrap_or(self.first_place())
    }

    /// The place that a request is about: the one in its channel, or else the asker's own.
    pub fn place_for(&self, asker: PlayerId, channel: ChannelId) -> &BoardPlace {
        let here = self.places.iter().find(|place| place.venue.channel == channel);
        here.or(self.seat_of(asker).map(|seat| self.place_of(seat))).unwrap_or(self.first_place())
    }

    /// The seats that play from the new place leave their old ones.
    pub fn add_place(&mut self, new: BoardPlace) {
        for place in &mut self.places {
            place.seats = BySeat(Seat::BOTH.map(|seat| place.seats[seat] && !new.seats[seat]));
        }
        self.places.push(new);
    }

    pub fn move_place(&mut self, id: PlaceId, channel: ChannelId) {
        self.places.iter_mut().filter(|place| place.id == id).for_each(|place| place.venue.channel = channel);
    }

    /// Has a seat play from this place, and from no other.
    pub fn move_seat(&mut self, seat: Seat, to: PlaceId) {
        self.places.iter_mut().for_each(|place| place.seats[seat] = place.id == to);
    }

    /// The people who play from a place.
    pub fn people_at(&self, place: &BoardPlace) -> impl Iterator<Item = &Person> {
        self.players.0.iter().zip(place.seats.0).filter_map(|(player, is_here)| player.person().filter(|_| is_here))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// As they were agreed, but for the colour.
    pub fn terms(&self) -> Terms {
        let game = &self.game;
        Terms {
            start: game.start(),
            clock: game.time_control(),
            opening: game.opening(),
            color: None,
            rated: self.rated,
        }
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The only way to change the game, so that it and its log cannot drift apart.
    pub fn apply(&mut self, seat: Seat, action: Action, at: Millis) -> Result<(), Refusal> {
        self.game.apply(seat, action, at)?;
        self.log.push(Entry { seat, action, at });
        Ok(())
    }

    /// Its moves. If it was played here, also its terms and its result.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.position().clone());
        if !self.is_import() {
            record.info.result = self.game.outcome().map(Into::into);
            record.info.set_terms(self.started_at, self.game.time_control(), self.game.opening());
        }
        record
    }

    /// How long each move of the position took, less any time that was excused. A move that was there at the start has 0.
    pub fn move_times(&self) -> Vec<Millis> {
        let Ok(mut game) = self.terms().game() else { return Vec::new() };
        let mut times = vec![0; game.position().moves().len()];
        let mut turn_began = self.started_at;
        for &Entry { seat, action, at } in &self.log {
            game.apply(seat, action, at).ok();
            times.resize(game.position().moves().len(), (at - turn_began).max(0));
            match action {
                Action::Excuse(time) => turn_began += time,
                _ if action.changes_position() => turn_began = at,
                _ => {}
            }
        }
        times
    }

    pub fn is_running(&self) -> bool {
        self.ended_at.is_none()
    }

    pub fn is_import(&self) -> bool {
        self.origin == Origin::Import
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        if let Origin::Round { tournament, .. } = self.origin { Some(tournament) } else { None }
    }

    /// Whether a tournament paired its players.
    pub fn is_in_tournament(&self) -> bool {
        self.tournament().is_some()
    }

    /// Whether its players must learn nothing of each other but a name and a rating.
    pub fn is_between_strangers(&self) -> bool {
        matches!(self.origin, Origin::Seek(_))
    }

    /// Whether the players did not choose each other, so that neither is left to wait long for the other.
    pub fn was_paired(&self) -> bool {
        self.is_in_tournament() || self.is_between_strangers()
    }

    /// Whether a first move that does not come in time loses the game.
    pub fn has_first_move_limit(&self) -> bool {
        self.was_paired() && self.game.time_control() != TimeControl::Unlimited
    }

    /// Whether this is a tournament's game whose second player has had no turn yet, and has not shown that they are
    /// there.
    pub fn awaits_arrival(&self) -> bool {
        let is_sign_of_life = |entry: &Entry| entry.seat == Seat::Second && !matches!(entry.action, Action::Excuse(_));
        self.is_in_tournament() && self.game.to_move() == Some(Seat::First) && !self.log.iter().any(is_sign_of_life)
    }

    /// What is to be shown in place of the game's own outcome, if its tournament counts something else.
    pub fn ruling(&self) -> Option<Ruling> {
        let own = self.tournament_points().filter(|_| self.is_in_tournament())?;
        let win = |seat| Ruling::Corrected(Outcome::Win(self.game.color_of(seat), WinReason::Decision));
        Some(match self.scored.unwrap_or(own) {
            [0, 0] if self.log.last()?.action == Action::NobodyCame => Ruling::NobodyCame,
            [0, 0] => Ruling::BothLose,
            scored if scored == own => return None,
            [_, 0] => win(Seat::First),
            [0, _] => win(Seat::Second),
            _ => Ruling::Corrected(Outcome::Draw(DrawReason::Decision)),
        })
    }

    /// Each seat's half points by the game's own outcome, once it has one. With no result, that is 0–0.
    pub fn tournament_points(&self) -> Option<[u32; 2]> {
        self.game.outcome().map(|_| Seat::BOTH.map(|seat| self.half_points(seat).map_or(0, u32::from)))
    }

    pub fn is_against_bot(&self) -> bool {
        self.players.0.iter().any(|player| player.level().is_some())
    }

    /// The person, and the strength of `auto` in this game and in their next, if this game has changed that. A draw
    /// does not, and nor does a game that began with stones on the board.
    pub fn auto_change(&self) -> Option<(PlayerId, [AutoStrength; 2])> {
        let strength = |seat: Seat| Some((seat, AutoStrength::of_name(self.players[!seat].level()?)?));
        let (seat, before) = Seat::BOTH.into_iter().find_map(strength)?;
        let half_points = self.half_points(seat).filter(|&half| half != 1 && self.game.start().board().is_empty())?;
        Some((self.players[seat].person()?.id, [before, before.after(half_points == 2)]))
    }

    /// A game says nothing of strength if it ends before each side has moved, by an organiser's decision, or
    /// after a warning that reached nobody.
    pub fn is_rated(&self) -> bool {
        let is_played = match self.game.outcome() {
            Some(Outcome::Win(_, WinReason::Decision) | Outcome::Draw(DrawReason::Decision) | Outcome::CalledOff) => {
                false
            }
            Some(_) => self.game.is_under_way(),
            None => true,
        };
        let was_unwarned = self.log.last().is_some_and(|entry| entry.action == Action::AbandonUnwarned);
        self.rated && !self.game.had_take_back() && is_played && !was_unwarned
    }

    pub fn has_changed_ratings_in(&self, pool: PoolId) -> bool {
        self.pool == Some(pool) && self.ratings.0.iter().any(Option::is_some)
    }

    /// Whether the game began on an empty board, and had no take-back and no hint.
    pub fn is_unaided(&self) -> bool {
        self.hinted.is_none() && !self.game.had_take_back() && self.game.start().board().is_empty()
    }

    /// Who has declined the other's offer, and of which kind, if nothing has happened since.
    pub fn just_declined(&self) -> Option<(Seat, OfferKind)> {
        let mut entries = self.log().iter().rev().filter(|entry| !matches!(entry.action, Action::Excuse(_)));
        let answer = entries.next().filter(|entry| entry.action == Action::Decline)?;
        let (by, kind) = entries
            .find_map(|entry| if let Action::Offer(kind) = entry.action { Some((entry.seat, kind)) } else { None })?;
        (by != answer.seat).then_some((answer.seat, kind))
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].person().is_some_and(|person| person.id == player))
    }

    /// The colour that a person played. Whoever imported a record played neither.
    pub fn side_of(&self, player: PlayerId) -> Option<Color> {
        self.seat_of(player).filter(|_| !self.is_import()).map(|seat| self.game.color_of(seat))
    }

    pub fn player(&self, color: Color) -> &Player {
        &self.players[self.game.seat_of(color)]
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.players.0.iter().filter_map(Player::person)
    }

    /// Whether it is this person's turn.
    pub fn awaits(&self, player: PlayerId) -> bool {
        self.mover().and_then(Player::person).is_some_and(|person| person.id == player)
    }

    pub fn mover(&self) -> Option<&Player> {
        self.game.to_move().filter(|_| self.is_running()).map(|seat| &self.players[seat])
    }

    /// 2 for a win, 1 for a draw and 0 for a loss; none if the game has no result.
    pub fn half_points(&self, seat: Seat) -> Option<u8> {
        match self.game.outcome().filter(|_| !self.is_import())? {
            Outcome::Win(color, _) => Some(2 * u8::from(color == self.game.color_of(seat))),
            Outcome::Draw(_) => Some(1),
            Outcome::CalledOff => None,
        }
    }
}
