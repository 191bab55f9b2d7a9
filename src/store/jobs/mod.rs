//! Work that is due, and the times when the bot was connected.

pub mod due;
pub mod uptime;
