use super::clock::Clock;
use super::{
    Action, BySeat, Color, DrawReason, IllegalMove, Millis, Move, Offer, OfferKind, Outcome, Position, Refusal, Seat,
    TimeControl, WinReason,
};

/// How many offers of one kind a seat may make in vain, in one game.
const VAIN_OFFERS: u8 = 3;

/// A seat's record with one kind of offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Asking {
    unaccepted: u8,
    last_position: Option<u32>,
}

/// A position and all that two seats do around it: offers, resignations and time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// The moves that came with the start, which cannot be taken back.
    given_moves: usize,
    position_number: u32,
    /// An ending that does not stand on the board.
    ending: Option<Outcome>,
    offer: Option<Offer>,
    offers_made: u32,
    asking: BySeat<[Asking; 2]>,
    taken_back: bool,
    clock: Clock,
}

impl Game {
    /// A game that goes on from `start`, usually an empty board.
    pub fn new(start: Position, control: TimeControl) -> Self {
        Self {
            given_moves: start.moves().len(),
            position: start,
            position_number: 0,
            ending: None,
            offer: None,
            offers_made: 0,
            asking: BySeat::default(),
            taken_back: false,
            clock: Clock::new(control),
        }
    }

    /// The stones and moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Rises with each move and take-back, so it never names two positions.
    pub fn position_number(&self) -> u32 {
        self.position_number
    }

    /// How the game ended; none while it runs.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.or(self.position.outcome())
    }

    /// The seat whose turn it is; none once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.seat_of(self.position.to_move()))
    }

    /// The colour that a seat holds.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.seat_of(Color::Black) { Color::Black } else { Color::White }
    }

    /// The seat that holds a colour.
    pub fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => Seat::First,
            Color::White => Seat::Second,
        }
    }

    /// The offer that awaits an answer.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// Whether a move was ever taken back.
    pub fn had_take_back(&self) -> bool {
        self.taken_back
    }

    /// Whether each side has moved. Until then no clock runs and the game can be called off.
    pub fn is_under_way(&self) -> bool {
        self.moves_played() >= 2
    }

    /// The game's time control.
    pub fn time_control(&self) -> TimeControl {
        self.clock.control
    }

    /// A seat's time as of the last action that touched the clock; none without a clock.
    pub fn time_left(&self, seat: Seat) -> Option<Millis> {
        self.clock.control.allowance().map(|_| self.clock.left[seat].max(0))
    }

    /// When the mover's time runs out; none while no clock runs.
    pub fn deadline(&self) -> Option<Millis> {
        self.running_clock().map(|seat| self.clock.since.saturating_add(self.clock.left[seat]))
    }

    /// The moment up to which time has been charged or excused.
    pub(crate) fn clock_settled_at(&self) -> Millis {
        self.clock.since
    }

    /// The position that the game began from.
    pub(crate) fn start(&self) -> Position {
        self.position.after(self.given_moves)
    }

    /// Applies a seat's action at a moment, or says why not and changes nothing.
    pub fn apply(&mut self, seat: Seat, action: Action, at: Millis) -> Result<(), Refusal> {
        let mover = self.to_move().ok_or(IllegalMove::GameOver)?;
        let late = self.deadline().is_some_and(|deadline| at > deadline);
        match action {
            Action::Excuse(excused) => self.clock.settle(self.running_clock(), at, excused),
            Action::Flag if late && seat == mover => self.forfeit(seat, WinReason::Time, at),
            Action::Flag => return Err(Refusal::TimeLeft),
            Action::Abandon => self.forfeit(seat, WinReason::Abandonment, at),
            _ if late => return Err(Refusal::OutOfTime),
            Action::Resign => self.forfeit(seat, WinReason::Resignation, at),
            Action::Play(_) if seat != mover => return Err(Refusal::NotYourTurn),
            Action::Play(next) => self.play(next, at)?,
            Action::Offer(kind) => self.make_offer(seat, kind)?,
            Action::Accept => self.accept(seat, at)?,
            Action::Decline => _ = self.offer.take().ok_or(Refusal::NoOffer)?,
        }
        Ok(())
    }

    fn moves_played(&self) -> usize {
        self.position.moves().len() - self.given_moves
    }

    fn running_clock(&self) -> Option<Seat> {
        self.to_move().filter(|_| self.is_under_way() && self.clock.control != TimeControl::Unlimited)
    }

    fn play(&mut self, next: Move, at: Millis) -> Result<(), Refusal> {
        let running = self.running_clock();
        self.position.play(next)?;
        self.clock.settle(running, at, 0);
        self.clock.turn_over(running);
        self.position_number += 1;
        self.offer = None;
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, reason: WinReason, at: Millis) {
        let win = Outcome::Win(self.color_of(!seat), reason);
        self.end(if self.is_under_way() { win } else { Outcome::CalledOff }, at);
    }

    fn end(&mut self, outcome: Outcome, at: Millis) {
        self.clock.settle(self.running_clock(), at, 0);
        self.ending = Some(outcome);
        self.offer = None;
    }

    /// How many moves go when this seat's last move is taken back.
    fn moves_to_undo(&self, seat: Seat) -> usize {
        if self.to_move() == Some(seat) { 2 } else { 1 }
    }

    fn make_offer(&mut self, seat: Seat, kind: OfferKind) -> Result<(), Refusal> {
        let asking = self.asking[seat][kind as usize];
        if self.offer.is_some() {
            return Err(Refusal::OfferOpen);
        } else if kind == OfferKind::Undo && self.moves_to_undo(seat) > self.moves_played() {
            return Err(Refusal::NothingToUndo);
        } else if asking.last_position == Some(self.position_number) {
            return Err(Refusal::AlreadyAsked);
        } else if asking.unaccepted >= VAIN_OFFERS {
            return Err(Refusal::AskedTooOften);
        }
        self.asking[seat][kind as usize] =
            Asking { unaccepted: asking.unaccepted + 1, last_position: Some(self.position_number) };
        self.offers_made += 1;
        self.offer = Some(Offer { by: seat, kind, number: self.offers_made });
        Ok(())
    }

    fn accept(&mut self, seat: Seat, at: Millis) -> Result<(), Refusal> {
        let offer = self.offer.take_if(|offer| offer.by != seat).ok_or(Refusal::NoOffer)?;
        self.asking[offer.by][offer.kind as usize].unaccepted -= 1;
        match offer.kind {
            OfferKind::Draw if self.is_under_way() => self.end(Outcome::Draw(DrawReason::Agreement), at),
            OfferKind::Draw => self.end(Outcome::CalledOff, at),
            OfferKind::Undo => {
                self.clock.settle(self.running_clock(), at, 0);
                self.clock.turn_over(None);
                for _ in 0..self.moves_to_undo(offer.by) {
                    self.position.undo();
                }
                self.position_number += 1;
                self.taken_back = true;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
