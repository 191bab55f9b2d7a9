//! Discord's messages, tokens and threads. No other front end uses these.

pub mod posts;
pub mod threads;
