mod data;
mod rig;
mod schema;

pub use data::{Row, data_file, skip, table};
pub use rig::*;
