//! Challenges and seeks.

pub mod challenges;
pub mod seeks;
pub mod strangers;
