mod board;
mod data;
mod database;
mod page;
mod process;
mod rig;
mod schema;
mod tournament;
mod user;

pub use board::*;
pub use data::{Row, data_file, skip, table};
pub use database::*;
pub use page::Page;
pub use process::*;
pub use rig::*;
pub use tournament::*;
pub use user::*;
