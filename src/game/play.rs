use super::clock::Clock;
use super::opening::Progress;
use super::{
    Action, BySeat, Color, Decision, DrawReason, IllegalMove, Millis, Move, Offer, OfferKind, Opening, Outcome, Point,
    Position, Refusal, Seat, SetupError, Step, Task, TimeControl, WinReason,
};

/// How many offers of one kind a seat may make in vain, in one game.
const VAIN_OFFERS: u8 = 3;

/// A seat's record with one kind of offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Asking {
    unaccepted: u8,
    last_position: Option<u32>,
}

/// A step of an opening that the moves do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningChoice {
    Decided(Decision),
    Offered(Point),
    Kept(Point),
}

/// A position and all that two seats do around it: offers, resignations and time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// The moves that came with the start, which cannot be taken back.
    given_moves: usize,
    opening: Option<Opening>,
    progress: Progress,
    /// The moves and decisions that stand, and who made each.
    turns: Vec<(Seat, Action)>,
    /// Which of those turns earned an increment, and for whom.
    increments: Vec<(usize, Seat)>,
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
            opening: None,
            progress: Progress::default(),
            turns: Vec::new(),
            increments: Vec::new(),
            position_number: 0,
            ending: None,
            offer: None,
            offers_made: 0,
            asking: BySeat::default(),
            taken_back: false,
            clock: Clock::new(control),
        }
    }

    /// A game that begins with an opening. The first seat opens.
    pub fn with_opening(start: Position, control: TimeControl, opening: Opening) -> Result<Self, SetupError> {
        if !opening.suits(start.rule()) || !start.board().is_empty() || start.to_move() != Color::Black {
            return Err(SetupError::Opening);
        }
        Ok(Self { opening: Some(opening), progress: Progress::new(Some(opening)), ..Self::new(start, control) })
    }

    /// The opening that it began with.
    pub fn opening(&self) -> Option<Opening> {
        self.opening
    }

    /// What the opening asks of the seat whose turn it is; none once either is over.
    pub fn task(&self) -> Option<Task> {
        self.progress.task().filter(|_| self.outcome().is_none())
    }

    /// The fifth moves that are on offer, in the order in which they were made.
    pub fn offered_fifths(&self) -> &[Point] {
        &self.progress.offers
    }

    /// How many fifth moves were named, while that matters.
    pub(crate) fn named_fifths(&self) -> Option<u8> {
        self.progress.named.filter(|_| self.task().is_some())
    }

    /// The steps that one seat last took in a row.
    fn latest_turn(&self) -> &[(Seat, Action)] {
        self.turns.chunk_by(|one, next| one.0 == next.0).next_back().unwrap_or_default()
    }

    /// The fifth move that was kept in the latest turn.
    pub(crate) fn kept_fifth(&self) -> Option<Point> {
        let kept = self.progress.kept?;
        self.latest_turn().iter().any(|&(_, action)| action == Action::Play(Move::Place(kept))).then_some(kept)
    }

    /// The colour that was chosen in the latest turn.
    pub(crate) fn chosen_color(&self) -> Option<Color> {
        self.latest_turn().iter().find_map(|&(_, action)| match action {
            Action::Decide(Decision::Take(color)) => Some(color),
            _ => None,
        })
    }

    pub(crate) fn opening_steps(&self) -> &'static [Step] {
        self.progress.steps
    }

    /// How many of the moves came with the start or belong to the opening, and so were not played to win.
    pub(crate) fn arranged_moves(&self) -> usize {
        let mut replay = self.restarted();
        for &(_, action) in &self.turns {
            if replay.progress.actor().is_none() || replay.take(action).is_err() {
                break;
            }
        }
        replay.position.moves().len()
    }

    /// Each with how many moves had been played, and who made it.
    pub(crate) fn opening_choices(&self) -> Vec<(usize, Seat, OpeningChoice)> {
        let mut replay = self.restarted();
        let mut choices = Vec::new();
        for &(seat, action) in &self.turns {
            let choice = match (replay.progress.task(), action) {
                (None, _) => break,
                (_, Action::Decide(decision)) => Some(OpeningChoice::Decided(decision)),
                (Some(Task::Offer(_)), Action::Play(next)) => next.point().map(OpeningChoice::Offered),
                (Some(Task::Keep), Action::Play(next)) => next.point().map(OpeningChoice::Kept),
                _ => None,
            };
            choices.extend(choice.map(|choice| (replay.position.moves().len(), seat, choice)));
            replay.take(action).ok();
        }
        choices
    }

    /// The colour of the player whose turn it is, which in an opening need not be the next stone's.
    pub(crate) fn actor(&self) -> Color {
        self.progress.actor().unwrap_or(self.position.to_move())
    }

    /// Whether the player whose turn it is may make this move.
    pub(crate) fn check(&self, next: Move) -> Result<(), Refusal> {
        self.progress.check(&self.position, next)
    }

    /// The stones and moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Rises with each move, decision and take-back, so it never names two positions.
    pub fn position_number(&self) -> u32 {
        self.position_number
    }

    /// How the game ended; none while it runs.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.or(self.position.outcome())
    }

    /// The seat whose turn it is; none once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.seat_of(self.actor()))
    }

    /// The colour that a seat holds.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.seat_of(Color::Black) { Color::Black } else { Color::White }
    }

    /// The seat that holds a colour.
    pub fn seat_of(&self, color: Color) -> Seat {
        if (color == Color::Black) != self.progress.is_swapped { Seat::First } else { Seat::Second }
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
        Seat::BOTH.into_iter().all(|seat| self.last_turn_of(seat).is_some())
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
            Action::Abandon | Action::AbandonUnwarned => self.forfeit(seat, WinReason::Abandonment, at),
            Action::NoShow => self.end(Outcome::Win(self.color_of(!seat), WinReason::NoShow), at),
            Action::DeclareWin => self.end(Outcome::Win(self.color_of(seat), WinReason::Decision), at),
            Action::DeclareDraw => self.end(Outcome::Draw(DrawReason::Decision), at),
            Action::NobodyCame | Action::DeclareNoResult => self.end(Outcome::CalledOff, at),
            Action::Arrive => {}
            _ if late => return Err(Refusal::OutOfTime),
            Action::Resign => self.forfeit(seat, WinReason::Resignation, at),
            Action::Concede => self.end(Outcome::Win(self.color_of(!seat), WinReason::Resignation), at),
            Action::Play(_) | Action::Decide(_) if seat != mover => return Err(Refusal::NotYourTurn),
            Action::Play(_) | Action::Decide(_) => self.play(seat, action, at)?,
            Action::GiveTime(gift) => self.clock.left[!seat] = self.clock.left[!seat].saturating_add(gift.max(0)),
            Action::Offer(kind) => self.make_offer(seat, kind)?,
            Action::Accept => _ = self.accept(seat, at)?,
            Action::AcceptTakeBack if self.offer.is_some_and(|offer| offer.kind == OfferKind::Undo) => {
                self.accept(seat, at)?.into_iter().for_each(|earner| self.clock.take_increment_back(earner));
            }
            Action::AcceptTakeBack => return Err(Refusal::NoOffer),
            Action::Decline => _ = self.offer.take().ok_or(Refusal::NoOffer)?,
        }
        Ok(())
    }

    fn last_turn_of(&self, seat: Seat) -> Option<usize> {
        self.turns.iter().rposition(|&(by, _)| by == seat)
    }

    /// The board and the opening as they were at the start.
    fn restarted(&self) -> Self {
        Self { position: self.start(), progress: Progress::new(self.opening), turns: Vec::new(), ..self.clone() }
    }

    /// Changes the board and the opening, and nothing else.
    fn take(&mut self, action: Action) -> Result<(), Refusal> {
        let seat = self.seat_of(self.actor());
        match action {
            Action::Play(next) => self.progress.play(&mut self.position, next)?,
            Action::Decide(decision) => self.progress.decide(decision)?,
            _ => return Err(Refusal::NotYourTurn),
        }
        self.turns.push((seat, action));
        Ok(())
    }

    fn running_clock(&self) -> Option<Seat> {
        self.to_move().filter(|_| self.is_under_way() && self.clock.control != TimeControl::Unlimited)
    }

    fn play(&mut self, seat: Seat, action: Action, at: Millis) -> Result<(), Refusal> {
        let running = self.running_clock();
        self.take(action)?;
        self.clock.settle(running, at, 0);
        // Several steps of an opening in a row are one turn, and earn one increment.
        let earner = running.filter(|_| self.seat_of(self.actor()) != seat);
        self.clock.turn_over(earner);
        self.increments.extend(earner.map(|earner| (self.turns.len() - 1, earner)));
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

    fn make_offer(&mut self, seat: Seat, kind: OfferKind) -> Result<(), Refusal> {
        let asking = self.asking[seat][kind as usize];
        if self.offer.is_some() {
            return Err(Refusal::OfferOpen);
        } else if kind == OfferKind::Undo && self.last_turn_of(seat).is_none() {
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

    /// Gives the earner of each increment whose move was taken back.
    fn accept(&mut self, seat: Seat, at: Millis) -> Result<Vec<Seat>, Refusal> {
        let offer = self.offer.take_if(|offer| offer.by != seat).ok_or(Refusal::NoOffer)?;
        self.asking[offer.by][offer.kind as usize].unaccepted -= 1;
        match offer.kind {
            OfferKind::Draw if self.is_under_way() => self.end(Outcome::Draw(DrawReason::Agreement), at),
            OfferKind::Draw => self.end(Outcome::CalledOff, at),
            OfferKind::Undo => {
                self.clock.settle(self.running_clock(), at, 0);
                self.clock.turn_over(None);
                let mut earlier = self.restarted();
                for &(_, action) in &self.turns[..self.last_turn_of(offer.by).unwrap_or(0)] {
                    earlier.take(action)?;
                }
                *self = earlier;
                self.position_number += 1;
                self.taken_back = true;
            }
        }
        let undone = self.increments.extract_if(.., |&mut (turn, _)| turn >= self.turns.len());
        Ok(undone.map(|(_, earner)| earner).collect())
    }
}

#[cfg(test)]
mod tests;
