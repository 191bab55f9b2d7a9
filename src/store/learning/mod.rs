//! Puzzles, the course, reviews, analysis boards and imported records.

pub mod course;
pub mod imports;
pub mod puzzles;
pub mod reviews;
pub mod studies;
