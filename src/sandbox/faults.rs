//! Ways in which a test can make Discord misbehave.

use std::time::Duration;

use super::World;

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// The request takes effect late, so that later ones overtake it.
    Delay(Duration),
    /// The request takes effect at once, and its answer is late.
    SlowAnswer(Duration),
    /// The request is turned away with this status.
    Status(u16),
}

/// Befalls the next request whose method and route contain `matching`.
#[derive(Clone, Debug)]
pub struct Fault {
    pub matching: &'static str,
    pub effect: Effect,
}

impl World {
    pub(super) fn take_fault(&mut self, request: &str) -> Option<Effect> {
        let index = self.faults.iter().position(|fault| request.contains(fault.matching))?;
        Some(self.faults.remove(index).effect)
    }
}
