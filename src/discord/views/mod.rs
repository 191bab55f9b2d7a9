//! Messages, each a pure function of what it shows and of how it should look.

mod analysis;
mod asking;
mod board;
mod coach;
mod course;
pub mod format;
mod keys;
mod leaderboard;
mod lists;
mod menu;
pub mod message;
mod names;
pub mod pad;
pub mod picture;
pub mod preferences;
mod puzzle;
mod replay;
mod review;
mod seek;
mod settings;
mod stats;
pub mod tournament;
mod variations;
mod web;

pub use analysis::{StudyControls, shared_position, study};
pub use asking::{
    announcement, answered_offer, challenge, closed_offer, game_begun, notice, offer, thread_name, unseen_challenge,
};
pub use board::{BoardExtras, board, pad_of, result, shown_position, text_board};
pub use coach::{foul, help, hint};
pub use course::{ExerciseView, course_done, exercise, exercise_result};
pub use leaderboard::{LEADERS_PAGE, LeadersPage, leaderboard, month_leaderboard};
pub use lists::{HISTORY_PAGE, LinkedGame, choose_game, history, running_games, which_game};
pub use menu::{ask_block, ask_resign, ask_void, ghost, menu, void_button, voided};
pub use names::{level_name, plain_name};
pub use puzzle::{ask_give_up, daily_puzzle, puzzle};
pub use replay::{ReplayAt, play_on, replay, step};
pub use review::review;
pub use seek::seek;
pub use settings::{ask_forget, settings};
pub use stats::{Stats, stats};
pub use web::{full_board_button, link};
