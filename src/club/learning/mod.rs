//! Puzzles, the course, reviews, analysis boards and imported records.

pub mod course;
pub mod imports;
pub mod puzzle_state;
pub mod puzzles;
pub mod record_memory;
pub mod reviews;
pub mod studies;
