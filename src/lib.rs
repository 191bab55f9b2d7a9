//! Five in a row: the rules of Gomoku, Renju and Caro, their record files, an opponent and pictures.
//!
//! The default feature `app` adds the `gomoku` program, which builds a Discord bot from these. To use the library
//! alone, turn the default features off.

// The library has crate-private helpers that only the program calls.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod engine;
pub mod game;
pub mod notation;
pub mod render;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod club;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
#[allow(missing_docs)]
mod config;
#[cfg(feature = "app")]
mod discord;
#[cfg(feature = "app")]
mod lab;
#[cfg(feature = "app")]
mod monitor;
#[cfg(feature = "app")]
#[allow(missing_docs)]
mod sandbox;
#[cfg(feature = "app")]
mod screens;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod tcp;
#[cfg(feature = "app")]
mod terminal;
#[cfg(feature = "app")]
mod web;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internal;
