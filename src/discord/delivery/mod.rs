//! Getting a view into a place, and keeping it true.

pub mod fallback;
pub mod ghost;
pub mod locks;
pub mod membership;
pub mod notices;
pub mod painter;
pub mod publish;
pub mod responder;
pub mod strays;
pub mod sync;
pub mod tiles;
pub mod trial;
