//! Ways in which a test can make Discord misbehave, and watch what the bot shows meanwhile.

use std::time::Duration;

use super::{Message, World};

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// The request takes effect late, so that later ones overtake it.
    Delay(Duration),
    /// The request takes effect at once, and its answer is late.
    SlowAnswer(Duration),
    /// The request is turned away with this status.
    Status(u16),
    /// The request takes effect, and is answered with this status all the same.
    FalseStatus(u16),
    /// The request hangs for this long, and has no effect.
    Hang(Duration),
    /// The interaction token that the request uses is refused from now on.
    DeadToken,
}

/// Befalls the next request whose method and route contain `matching`.
#[derive(Clone, Debug)]
pub struct Fault {
    pub matching: &'static str,
    pub effect: Effect,
}

/// Chooses what befalls a request that no fault matches, given its method and route.
pub type Weather = Box<dyn FnMut(&str) -> Option<Effect> + Send>;

/// Sees each message as it is made or edited.
pub type Witness = Box<dyn FnMut(&Message) + Send>;

impl World {
    pub(super) fn take_fault(&mut self, request: &str) -> Option<Effect> {
        match self.faults.iter().position(|fault| request.contains(fault.matching)) {
            Some(index) => Some(self.faults.remove(index).effect),
            None => self.weather.as_mut()?(request),
        }
    }
}
