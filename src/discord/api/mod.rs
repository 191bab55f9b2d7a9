//! Talking to Discord: the gateway, REST, rate limits, and what goes over the wire.

mod buckets;
pub mod button;
pub mod check;
pub mod gateway;
pub mod incoming;
pub mod markdown;
mod pace;
pub mod payload;
pub mod permissions;
mod request;
pub mod rest;
mod shards;
pub mod trouble;
mod unreadable;
