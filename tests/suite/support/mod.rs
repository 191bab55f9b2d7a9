mod data;
mod process;
mod rig;
mod schema;
mod user;

pub use data::{Row, data_file, skip, table};
pub use process::*;
pub use rig::*;
pub use user::*;
