//! What an operator can watch: counts and timings, and the two pages that show them.

mod metrics;
mod pages;

pub use metrics::{METRICS, count};
pub(crate) use pages::serve;
