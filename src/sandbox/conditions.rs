//! The states in which a test can put the stand-in.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What Discord will not take in a message, for as long as this is set.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Refuses {
    /// The app's own emojis on buttons.
    pub emojis: bool,
    /// Components V2.
    pub pad: bool,
    /// Any link button. One whose host has no dot is always refused.
    pub links: bool,
    /// Files, in the server.
    pub uploads: bool,
    /// People's names in the server's public messages, as AutoMod might.
    pub names: bool,
    /// New threads, although the bot seems to have the permission.
    pub threads: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// The request takes effect late, so that later ones overtake it.
    Delay(Duration),
    /// The request takes effect at once, and its answer is late.
    SlowAnswer(Duration),
    /// The request is turned away with this status.
    Status(u16),
    /// Refuses the request with this status and one of Discord's error codes.
    Code(u16, u64),
    /// The request takes effect, and its headers say that the rate limit is used up for this many seconds.
    LastInBucket { reset_seconds: u16 },
    /// The request takes effect, and is answered with this status all the same.
    FalseStatus(u16),
    /// The request hangs for this long, and has no effect.
    Hang(Duration),
    /// The interaction token that the request uses is refused from now on.
    DeadToken,
}

/// Applies to the next request whose method and route contain `matching`.
#[derive(Clone, Debug)]
pub struct Fault {
    pub matching: &'static str,
    pub effect: Effect,
}

/// Chooses the effect for a request that no fault matches, given its method and route.
pub type FaultGenerator = Box<dyn FnMut(&str) -> Option<Effect> + Send>;

/// How the gateway treats connections, for as long as this is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GatewayState {
    #[default]
    Up,
    /// It turns new connections away.
    Down,
    /// Connections stay open, and nothing gets through in either direction.
    Silent,
    /// It closes each connection with this code once the bot has asked for a session.
    Closing(u16),
}

/// How a connection asked for its session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Login {
    Identify,
    /// At the URL that Discord gave for that.
    Resume,
    ResumeElsewhere,
}
