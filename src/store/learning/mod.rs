//! Puzzles, the course, reviews, analysis boards, homework, the explorer and imported records.

pub mod course;
pub mod explorer;
pub mod explorer_index;
pub mod homework;
pub mod imports;
pub mod puzzles;
pub mod reviews;
pub mod runs;
pub mod studies;
