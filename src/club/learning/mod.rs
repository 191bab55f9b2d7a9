//! Puzzles, the course, reviews, analysis boards, homework, the explorer and imported records.

pub mod collections;
pub mod course;
pub mod explorer;
pub mod explorer_index;
pub mod homework;
pub mod imports;
pub mod puzzle_state;
pub mod puzzles;
pub mod record_memory;
pub mod reviews;
pub mod runs;
pub mod studies;
pub mod study_edits;
