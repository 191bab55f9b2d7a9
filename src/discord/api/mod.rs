//! Talking to Discord: the gateway, REST, rate limits, and what goes over the wire.

pub mod buckets;
pub mod button;
pub mod check;
pub mod incoming;
pub mod markdown;
pub mod pace;
pub mod request;
pub mod rest;
pub mod shards;
pub mod unreadable;
