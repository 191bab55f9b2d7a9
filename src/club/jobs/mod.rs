//! Work that no request waits for, and the threads that do slow work.

pub mod engine_pool;
pub mod heartbeat;
pub mod locks;
pub mod running;
pub mod workers;
