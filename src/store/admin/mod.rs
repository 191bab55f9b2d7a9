//! What a server's admins keep.

mod bans;
mod reports;
mod roles;
