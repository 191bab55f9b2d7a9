//! Tests from outside: of the public API against outside data, of the command line, and of the
//! whole bot against the stand-in for Discord.

#![allow(clippy::unwrap_used)]

mod support;

mod admins;
mod analysis;
mod auto_level;
mod backups;
mod browser;
mod challenges;
mod chats;
mod clocks;
mod club_life;
mod coach;
mod command_line;
mod course;
#[cfg(target_os = "linux")]
// Tests start in the order of their names, and this is the longest.
mod crash_simulation;
mod engine;
mod evening;
mod explorer;
mod fallbacks;
mod faults;
mod first_day;
mod formats;
mod front_door;
mod games;
mod gateway;
mod homework;
mod intents;
mod laws;
mod layers;
mod limits;
mod lost_time;
mod machines;
mod menus;
mod mishaps;
mod next_games;
mod offers;
mod openings;
mod operating;
mod outside_data;
mod places;
mod puzzles;
mod quiet_wins;
mod ratings;
#[cfg(target_os = "linux")]
mod record_memory;
mod records;
mod restarts;
mod resume;
mod roles;
mod seasons;
mod secrets;
mod seeks;
mod settings;
mod several_games;
mod shapes;
mod stand_in;
mod strangers;
mod study_board;
mod taps;
mod tcp;
mod terminal;
mod tiles;
mod tournament_entries;
mod tournament_faults;
mod tournament_formats;
mod tournament_results;
mod tournament_standings;
mod tournaments;
mod voids;
mod web;
mod web_blitz;
mod web_browser;
mod web_engines;
mod web_evening;
#[cfg(target_os = "linux")]
mod web_proxies;
mod web_safety;
